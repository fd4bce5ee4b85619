"""A forked child must end, and be seen to end, as one that Python starts anew."""

import os
import shutil
import subprocess
import sys

import psutil
import pytest

from tests import warm
from tests.support import needs_compiler
from zoo.common.recipe import Graph
from zoo.common.recipe.chips import find_chip
from zoo.common.toolchains import local
from zoo.common.toolchains.job import CompileJob, GraphFile

pytestmark = [needs_compiler, pytest.mark.skipif(sys.platform != "linux", reason="only Linux forks them")]


@pytest.mark.parametrize(
    "ending",
    [
        "",
        "sys.exit(3)",
        "sys.exit('why')",
        "1 / 0",
        "os._exit(4)",
        "os.kill(os.getpid(), 9)",
        "raise KeyboardInterrupt",
    ],
)
def test_it_gives_what_plain_python_does(tmp_path, ending):
    shown = "input(), sys.argv[1:], os.getcwd(), os.environ['GIVEN']"
    script = "import atexit, os, sys\nsys.stdout.reconfigure(errors='replace')\n"
    script += f"atexit.register(print, 'last')\nprint({shown}, flush=True)\n{ending}"
    (tmp_path / "script.py").write_text(script)
    options = {"input": b"typed\n", "cwd": tmp_path, "env": os.environ | {"GIVEN": "é"}, "capture_output": True}
    lines = ([*python, "script.py", "a b"] for python in ([sys.executable], warm.python("qnn")))
    plain, forked = (subprocess.run(line, **options) for line in lines)
    assert (forked.returncode, forked.stdout) == (plain.returncode, plain.stdout)
    assert forked.stderr.splitlines()[-1:] == plain.stderr.splitlines()[-1:]


def test_killing_the_client_kills_it(tmp_path):
    (tmp_path / "script.py").write_text("import os, signal\nprint(os.getpid(), flush=True)\nsignal.pause()")
    with subprocess.Popen([*warm.python("qnn"), tmp_path / "script.py"], stdout=subprocess.PIPE) as client:
        forked = psutil.Process(int(client.stdout.readline()))
        client.kill()
    forked.wait(60)
    assert forked.pid != client.pid


def test_only_equal_input_is_spared_the_compiler(bundle, tmp_path):
    folder = shutil.copytree(bundle / "onnx", tmp_path / "onnx")
    graph = folder / "token_ar1_cl48_2_of_2.onnx"

    def binary(chip="sm8650"):
        files = (GraphFile("graph", graph, Graph(1)),)
        local.compile_binary(CompileJob(files, find_chip(chip), tmp_path / "graph.bin", tmp_path / "log"))
        return (tmp_path / "graph.bin").read_bytes()

    usual = binary()
    assert binary() == usual != binary("sm8550")
    content = (weights := folder / "part_2_of_2.data").read_bytes()
    weights.write_bytes(content[:2000] + bytes(64) + content[2064:])
    assert binary() != usual
