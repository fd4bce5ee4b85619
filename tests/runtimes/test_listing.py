"""What a chip's folder says of itself, and what `zoo verify` needs the manifest to list."""

import shutil
from dataclasses import replace

import pytest

import zoo
from tests.support import ROOT, edited_json, needs_compiler
from zoo.common.bundle.reading import open_bundle
from zoo.common.llm.manifest import LlmManifest
from zoo.common.llm.runtime import Folder
from zoo.common.llm.runtimes.table import folder_files

BUNDLES = ROOT / "tests/bundles"


def without(folder, copy, pattern):
    """A copy that lacks these files, and whose manifest does not miss them."""
    shutil.copytree(folder, copy)
    with edited_json(copy / "manifest.json") as manifest:
        for path in list(copy.glob(pattern)):
            path.unlink()
            del manifest["files"][path.relative_to(copy).as_posix()]
    return copy


@needs_compiler
@pytest.mark.parametrize(
    ("pattern", "named"),
    [
        ("sm8650/*.json", "sm8650/genie_config.json"),
        ("sm8650/metadata.json", "sm8650/metadata.json"),
        ("sm8650/tokenizer.json", "sm8650/tokenizer.json"),
        ("tokenizer/*", "tokenizer/tokenizer_config.json"),
    ],
)
def test_a_runtimes_files_must_be_listed(bundle, tmp_path, pattern, named):
    assert f"the manifest has no hash for {named}" in zoo.verify(without(bundle, tmp_path / "copy", pattern))


@pytest.mark.parametrize(
    ("name", "file"),
    [("format_1_compiled", "sm8450/htp_backend_ext_config.json"), ("format_4", "sm8650/powerserve/model.json")],
)
def test_so_must_those_of_a_released_bundle(tmp_path, name, file):
    assert zoo.verify(BUNDLES / name) == []
    assert zoo.verify(without(BUNDLES / name, tmp_path / "copy", file)) == [f"the manifest has no hash for {file}"]


@pytest.mark.parametrize(
    ("name", "gone", "change"),
    [
        ("format_1_compiled", "nothing", {"targets": []}),
        ("format_1_compiled", "sm*/*", {"targets": []}),
        ("format_1_compiled", "nothing", {"targets": [], "skipped": {"compile": "--skip-compile"}}),
        ("format_1_vocoder", "nothing", {"targets": []}),
        ("format_4", "nothing", {"powerserve": None}),
    ],
)
def test_a_compiled_chip_must_have_its_target(tmp_path, name, gone, change):
    with edited_json(without(BUNDLES / name, tmp_path / "copy", gone) / "manifest.json") as manifest:
        manifest |= change
    assert "the bundle was compiled for sm8650, but the manifest has no target for it" in zoo.verify(tmp_path / "copy")


def test_one_runtimes_binaries_do_not_stand_for_anothers(tmp_path):
    with edited_json(shutil.copytree(BUNDLES / "format_4", tmp_path / "copy") / "manifest.json") as manifest:
        manifest["options"]["runtimes"] = ["genie", "powerserve"]
    assert zoo.verify(tmp_path / "copy") == ["the manifest has no binaries in sm8650, which genie needs"]


@pytest.mark.parametrize(
    ("status", "words"),
    [("passed", "passed validation on"), ("failed", "Do not ship it"), ("unvalidated", "Run `zoo validate`")],
)
def test_the_readme_opens_with_the_status(status, words):
    released = open_bundle(BUNDLES / "format_1_compiled", LlmManifest)
    passed = released.manifest.validations[0]
    failed = replace(passed, passed=False, failures=("KL is 1.16",))
    verdicts = {"passed": (passed,), "failed": (passed, failed), "unvalidated": ()}[status]
    judged = replace(released, manifest=replace(released.manifest, status=status, validations=verdicts))
    text, again = (folder_files(Folder(judged, "sm8650", judged.tokenizer()))["README.md"] for _ in range(2))
    title, _, statement, *_ = text.decode().splitlines()
    assert (title.endswith(f": {status}"), words in statement) == (True, True)
    assert (b"KL is 1.16" in text, text) == (status == "failed", again)
