"""What a user meets in a terminal, and in the small install."""

import os
import re
import select
import signal
import subprocess
import sys
from functools import cache
from importlib.metadata import packages_distributions, requires

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from tests.module.support import exported, written
from tests.support import ROOT, export
from zoo.common.module.samples.choosing import PICTURES, SPEECH


def with_what_they_need(names):
    for name in names:  # which grows
        needed = map(Requirement, requires(name) or ())
        names += {canonicalize_name(one.name) for one in needed if not one.marker or one.marker.evaluate()} - {*names}
    return names


@cache
def absent_packages():
    """Those that `make runner` does not install."""
    whole, bare = (group.split("|") for group in re.findall(r"grep -E '\^\((.*?)\)", (ROOT / "Makefile").read_text()))
    kept = {"zoo", *bare, *with_what_they_need(whole)}
    absent = [
        name for name, owners in packages_distributions().items() if kept.isdisjoint(map(canonicalize_name, owners))
    ]
    assert {"torch", "aimet_torch", "transformers"} < {*absent}
    return absent


def in_the_small_install(*arguments):
    absent = absent_packages()
    program = (
        f"import sys; sys.modules |= dict.fromkeys({absent}); import zoo.common.serve.app, zoo.cli; zoo.cli.main()"
    )
    return subprocess.run([sys.executable, "-c", program, *map(str, arguments)], capture_output=True, text=True)


def test_the_small_install_runs_a_bundle_and_says_what_more_needs(bundle):
    assert in_the_small_install("run", bundle, "--prompt", "Hi", "--max-new-tokens", 2).returncode == 0
    assert in_the_small_install("verify", bundle).returncode == 0
    for arguments in (["export", "smollm2_135m"], ["export", "smollm2_135m", "--plan"]):
        done = in_the_small_install(*arguments)
        assert (done.returncode, "`pip install .`" in done.stderr) == (2, True)


@pytest.mark.parametrize(
    ("recipe", "given"),
    [
        ("resnet_50", ("--image", PICTURES.validation / "coffee.jpg")),
        ("whisper_tiny", ("--audio", SPEECH.validation / "austen_0880.opus")),
    ],
)
def test_it_runs_the_other_models_too(tmp_path, recipe, given):
    done = in_the_small_install("run", exported(written(recipe, tmp_path / "in"), tmp_path / "out").folder, *given)
    assert done.returncode == 0, done.stderr


@pytest.mark.skipif(sys.platform == "win32", reason="it has no pseudo-terminals")
def test_a_chat_in_a_terminal_has_history_and_outlives_ctrl_c(checkpoint, tmp_path):
    folder = export(checkpoint, tmp_path, context_length=256).folder
    ours, theirs = os.openpty()
    line = [sys.executable, "-m", "zoo", "chat", folder, "--max-new-tokens", "2"]
    chat = subprocess.Popen(line, stdin=theirs, stdout=theirs, stderr=theirs, env=os.environ | {"TERM": "xterm"})

    def until(ending):
        shown = b""
        while not re.search(ending, shown, re.DOTALL):
            assert select.select([ours], [], [], 60)[0], shown
            shown += os.read(ours, 4096)
        return shown

    try:
        until(rb"ends\..*> $")
        os.write(ours, b"zebra\r")
        until(rb"max-new-tokens.*> $")
        os.write(ours, b"half a line")
        until(b"half a line")
        while not select.select([ours], [], [], 0.5)[0]:  # Python misses one that comes while readline handles a key
            chat.send_signal(signal.SIGINT)
        until(rb"Ctrl-D ends.*> $")
        os.write(ours, b"\x1b[A")
        until(b"zebra")
        os.write(ours, b"\x15/quit\r")
        assert chat.wait(60) == 0
    finally:
        chat.kill()
        os.close(ours)
        os.close(theirs)
