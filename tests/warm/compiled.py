"""compiled.py SCRIPT ARGUMENTS: runs the compiler's script, but compiles equal input only once in a run of the tests.

What is kept is what the real compiler wrote, under a hash of all that it reads. A failure is never kept. A test of
whether compiling twice gives the same bytes must ask for the fixture `compiling_anew`.
"""

import hashlib
import json
import os
import runpy
import shutil
import sys
from contextlib import suppress
from pathlib import Path


def key_of(request):
    graphs, read = json.loads(request.read_text().replace(str(request.parent), "")), [Path(sys.argv[0])]
    for graph, given in zip(graphs, json.loads(request.read_text()), strict=True):
        model = Path(graph["path"])
        content = model.read_bytes()
        named = (file for file in sorted(model.parent.iterdir()) if os.fsencode(file.name) in content)
        read += [model, *filter(Path.is_file, named)]  # its weights
        if graph.pop("inputs"):
            read.append(Path(given["inputs"]))
    hashes = [hashlib.sha256(file.read_bytes()).hexdigest() for file in read]
    return hashlib.sha256(json.dumps([graphs, hashes]).encode()).hexdigest()


def run_script():
    return runpy.run_path(sys.argv[0])["main"]()


def compile_once(request, store):
    kept = store / key_of(request)
    if kept.exists():
        shutil.copytree(kept, request.parent, dirs_exist_ok=True)
        return 0
    if (status := run_script()) == 0:
        partial = shutil.copytree(request.parent, store / str(os.getpid()), ignore=shutil.ignore_patterns(request.name))
        with suppress(OSError):  # another worker was first
            partial.rename(kept)
    return status


del sys.argv[0]
store = os.environ.get("WARM_COMPILED")
status = compile_once(Path(sys.argv[2]), Path(store)) if store and sys.argv[1] == "compile" else run_script()
sys.stderr.flush()
os._exit(status)
