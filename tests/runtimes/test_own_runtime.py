"""A runtime is a `Runtime` and one entry in the table. Nothing else under zoo/ has to know of it."""

import json
import shutil

import pytest

import zoo
from tests.support import CLOSE_DB, closeness, export, needs_compiler
from zoo.common.backends import table as backends
from zoo.common.llm.runtime import Runtime, unlisted
from zoo.common.llm.runtimes.table import RUNTIMES

MINE = Runtime(
    name="mine",
    title="My app",
    file_names=lambda spec, chunks: ["mine.json"],
    files=lambda folder: {"mine.json": json.dumps({"context": folder.manifest.context_length}).encode()},
    usage=lambda folder: "## My app\n\nCopy `mine.json`.\n",
    refusals=lambda spec: ["My app reads no table."] if spec.table else [],
    contradictions=lambda folder: unlisted(folder, ["mine.json"]),
    engines={"mine": backends.cpu},
)


@needs_compiler
def test_a_runtime_of_ones_own_is_planned_written_checked_and_run(checkpoint, tmp_path, monkeypatch):
    monkeypatch.setitem(RUNTIMES, MINE.name, MINE)
    with pytest.raises(zoo.Refused, match="My app reads no table"):
        zoo.plan(checkpoint, runtime="mine", embedding="table")
    folder = export(checkpoint, tmp_path / "out", runtime="mine", skip_compile=False).folder
    assert {path.name for path in (folder / "sm8650").iterdir()} == {"README.md", "mine.json", "part_1_of_1.bin"}
    assert json.loads((folder / "sm8650/mine.json").read_text()) == {"context": 48}
    assert ("## My app" in (folder / "sm8650/README.md").read_text(), zoo.verify(folder)) == (True, [])
    assert closeness(checkpoint, folder, "mine") > CLOSE_DB
    shutil.rmtree(folder / "sm8650")
    assert "sm8650/mine.json is missing" in zoo.verify(folder)
