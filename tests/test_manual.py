"""The manual's commands and links. A command runs on toys where it can; a recipe's export is planned."""

import re
import shlex
import shutil

import pytest
import typer
from typer.testing import CliRunner

from tests.checkpoint.test_adapters import trained
from tests.support import ROOT, needs_compiler, toy
from zoo.cli import application
from zoo.common.commands.registry import installed

PAGES = sorted([*ROOT.glob("*.md"), *ROOT.glob("docs/*.md"), *ROOT.glob("examples/*/*.md")])
# These need a phone, an account, a cluster, another host, the user's own files, or minutes of the compiler.
ONLY_PARSED = re.compile(
    r"\b(adb|hub|sdk|scheduler|serve|estimate|tune|doctor|new|check|explain|checkpoint|encodings|samples)\b"
    r"|\.(txt|jsonl?|npy|npz|jpg|m4a|onnx)\b|owner/|--adapter "
)


def commands(page):
    blocks = "\n".join(re.findall(r"(?s)```sh\n(.*?)```", page.read_text("utf-8"))).replace("\\\n", " ")
    blocks = re.sub(r"(?m)^python -m zoo\.models\.(\w+)\.export", r"zoo export \1", blocks)
    return [shlex.split(line, comments=True) for line in re.findall(r"(?m)^\S*zoo (.*)", blocks)]


def run(words):
    done = CliRunner().invoke(application(), words, input="Hello\n")
    assert done.exit_code == 0, (words, done.output, done.exception)


@pytest.fixture(scope="module")
def folder(tmp_path_factory, bundle):
    shutil.copytree(bundle, (folder := tmp_path_factory.mktemp("reader")) / "build/smollm2_135m")
    return folder


@needs_compiler
@pytest.mark.parametrize("page", [page for page in PAGES if commands(page)], ids=lambda page: page.name)
def test_each_command_runs_or_at_least_parses(page, folder, checkpoint, monkeypatch):
    monkeypatch.chdir(folder)
    group = typer.main.get_command(application())
    for words in commands(page):
        group.commands[words[0]].make_context(words[0], words[1:])
        if ONLY_PARSED.search(line := " ".join(words).replace("-fine-tune", "")) or "./" in line:
            continue
        if words[0] == "export" and words[1] in installed().recipe_names():
            run([*words, "--plan", *["--max-host-memory", "1000G"] * ("memory" not in line)])
        elif words[0] in ("list", "pick") or (folder / words[1]).exists():
            run(words + ["--max-new-tokens", "2"] * (words[0] in ("run", "chat")))


@needs_compiler
@pytest.mark.parametrize("page", ["walkthrough.md", "adapters.md"])
def test_a_walkthrough_runs_from_its_first_command_to_its_last(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    base = toy(tmp_path / "base")
    for name in ("my-fine-tune", "dates", "orders", "clock"):
        trained(base, tmp_path / name, target_modules=["q_proj", "v_proj"])
    small = [
        "--context-length",
        "96",
        "--batch-sizes",
        "16,1",
        "--effort",
        "fast",
        "--skip-estimate",
        "--max-kl",
        "0.1",
    ]
    for words in commands(ROOT / "docs" / page):
        more = [*small, *["--checkpoint", str(base)] * ("--adapters" in words)] if words[0] == "export" else []
        run(words + more)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_each_link_leads_to_a_file_and_a_heading(page):
    for path, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
        target = page.parent / path if path else page
        assert target.exists()
        if anchor:
            headings = re.findall(r"(?m)^#+ (.*)", target.read_text("utf-8"))
            assert anchor in [re.sub(r"[^\w -]", "", one).lower().replace(" ", "-") for one in headings]
