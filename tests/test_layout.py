"""What import-linter's layers leave open."""

from graphlib import TopologicalSorter

import grimp

from tests.support import ROOT


def test_no_file_is_in_an_import_cycle():
    graph = grimp.build_graph("zoo", cache_dir=None)
    imports = {module: graph.find_modules_directly_imported_by(module) for module in graph.modules}
    assert len(list(TopologicalSorter(imports).static_order())) == len(imports) > 100


def test_no_file_is_too_long():
    assert [path.name for path in (ROOT / "zoo").rglob("*.py") if len(path.read_bytes().splitlines()) > 400] == []
