"""qnn-net-run and genie-t2t-run, on the real emulator and the real Genie.

The emulator cannot load shared weights, so a binary is known by its hash in $STANDIN_BUNDLE, and its twin is run.
"""

import argparse
import ctypes
import json
import os
import sys
from pathlib import Path

import numpy as np

from zoo.common.backends.backend import BackendOptions
from zoo.common.backends.binaries import Binaries
from zoo.common.base.files import sha256
from zoo.common.bundle.manifest import Manifest
from zoo.common.bundle.reading import open_bundle

bundle = open_bundle(os.environ["STANDIN_BUNDLE"], Manifest)
graphs = {graph.name: (chunk, graph) for chunk in bundle.manifest.chunks_for() for graph in chunk.graphs}
parser = argparse.ArgumentParser(allow_abbrev=False)


def graphs_in(path):
    for binary in bundle.manifest.targets[0].binaries:
        if bundle.manifest.files[binary.file].sha256 == sha256(Path(path)):
            return list(binary.graphs)
    sys.exit("[ERROR] Could not create context from binary for context index = 0 : err 5005")


def open_npu():
    if not any(Path(folder, "libQnnHtpV75Stub.so").exists() for folder in os.getenv("LD_LIBRARY_PATH", "").split(":")):
        sys.exit("libQnnHtp.so: cannot open shared object file")
    if not any(Path(folder, "libQnnHtpV75Skel.so").exists() for folder in os.environ["ADSP_LIBRARY_PATH"].split(";")):
        sys.exit("[ERROR] Failed to load skel, error: 4000")
    del os.environ["LD_LIBRARY_PATH"]  # its libraries are empty files


def net_run():
    from zoo.common.backends.htp import HtpBackend

    for flag in ("--backend", "--retrieve_context", "--input_list", "--output_dir"):
        parser.add_argument(flag, required=True)
    for flag in ("--use_native_input_files", "--use_native_output_files"):
        parser.add_argument(flag, action="store_true")
    given, backend = parser.parse_args(), HtpBackend(bundle, BackendOptions())
    names = graphs_in(given.retrieve_context)
    for name, listing in zip(names, given.input_list.split(","), strict=True):
        chunk, graph = graphs[name]
        for number, line in enumerate([] if listing == "__" else Path(listing).read_text().splitlines()):
            files = dict(item.split(":=") for item in line.split(" "))
            inputs = {
                t.name: np.fromfile(files[t.name], t.dtype if given.use_native_input_files else "float32").reshape(
                    t.shape
                )
                for t in graph.inputs
            }
            folder = Path(given.output_dir, name if len(names) > 1 else "", f"Result_{number}")
            folder.mkdir(parents=True)
            for tensor, array in backend.run(chunk, graph, inputs).items():
                array = (
                    np.roll(array, 1, -1) if Path(given.retrieve_context).name == os.getenv("STANDIN_FAULTY") else array
                )
                array.tofile(folder / f"{tensor}{'_native' * given.use_native_output_files}.raw")
    backend.release()


def genie_t2t_run():
    import onnxruntime_qnn

    for flag in ("-c", "--prompt_file", "--profile"):
        parser.add_argument(flag, required=True)
    given, binaries = parser.parse_args(), Binaries("genie", bundle, BackendOptions())
    settings, prompt = json.loads(Path(given.c).read_text()), Path(given.prompt_file).read_bytes()
    Path(os.environ["STANDIN_PHONE"], "prompt").write_bytes(prompt)
    Path(os.environ["STANDIN_PHONE"], "dialog").write_text(settings["dialog"]["type"])
    engines = settings["dialog"]["engine"]
    for files in (engine["model"]["binary"] for engine in (engines if isinstance(engines, list) else [engines])):
        held = (graphs[name] for file in files["ctx-bins"] for name in graphs_in(file))
        files["ctx-bins"] = [str(binaries.find(*graph)[0]) for graph in held]
    genie, pieces = ctypes.CDLL(str(Path(onnxruntime_qnn.__file__).with_name("libGenie.so"))), []
    listener = ctypes.CFUNCTYPE(None, ctypes.c_char_p, ctypes.c_int, ctypes.c_void_p)(
        lambda text, *_: pieces.append(text or b"")
    )
    config, dialog = ctypes.c_void_p(), ctypes.c_void_p()
    assert genie.GenieDialogConfig_createFromJson(json.dumps(settings).encode(), ctypes.byref(config)) == 0
    assert genie.GenieDialog_create(config, ctypes.byref(dialog)) == 0
    assert genie.GenieDialog_query(dialog, prompt, 0, listener, None) == 0
    sys.stdout.buffer.write(b"[PROMPT]: " + prompt + b"\n\n[BEGIN]: " + b"".join(pieces) + b"[END]\n")
    figures = {"time-to-first-token": 50_000, "prompt-processing-rate": 400, "token-generation-rate": 20}
    figures |= {"num-prompt-tokens": len(prompt), "num-generated-tokens": settings["dialog"]["max-num-tokens"]}
    query = {
        "type": "GenieDialog_query",
        "duration": 1,
        **{name: {"value": value, "unit": ""} for name, value in figures.items()},
    }
    Path(given.profile).write_text(json.dumps({"components": [{"events": [{"type": "GenieDialog_create"}, query]}]}))
    sys.stdout.flush()
    os._exit(0)


open_npu()
{"qnn-net-run": net_run, "genie-t2t-run": genie_t2t_run}[Path(sys.argv.pop(1)).name]()
