"""What an edit or an upgrade throws out of the cache."""

import shutil

import pytest

from tests.support import ROOT
from zoo.common.base import keys

STAGES = {
    "quantize": "zoo.common.llm.quantize.store",
    "emit": "zoo.common.llm.emit",
    "compile": "zoo.common.toolchains.local",
}


@pytest.fixture
def changed_by(tmp_path, monkeypatch):
    def current():
        keys._code.cache_clear()
        keys._imports.cache_clear()
        return {stage: keys.stage_key(module) for stage, module in STAGES.items()}

    def changed(change):
        before = current()
        change()
        return " ".join(stage for stage, key in current().items() if key != before[stage])

    shutil.copytree(ROOT / "zoo", tmp_path / "zoo", ignore=shutil.ignore_patterns("__pycache__"))
    monkeypatch.setattr(keys, "_ROOT", tmp_path)
    return changed


@pytest.mark.parametrize(
    ("file", "stages"),
    [
        ("cli/export.py", ""),
        ("common/llm/plan/planner.py", ""),
        ("common/vocoder/graph.py", ""),
        ("common/quantize/compensate.py", "quantize"),  # imported inside a function, two steps away
        ("common/graph/qdq.py", "emit"),
        ("common/llm/model/mixers/attention.py", "quantize emit"),
        ("common/toolchains/qnn_child.py", "compile"),  # started, and not imported
    ],
)
def test_an_edit(changed_by, tmp_path, file, stages):
    path = tmp_path / "zoo" / file
    assert changed_by(lambda: path.write_text(path.read_text() + "# edited")) == stages


@pytest.mark.parametrize(
    ("library", "stages"), [("openvino", ""), ("aimet-torch", "quantize"), ("onnxruntime-qnn", "compile")]
)
def test_an_upgrade(changed_by, monkeypatch, library, stages):
    assert changed_by(lambda: monkeypatch.setitem(keys.tool_versions(), library, "99")) == stages
