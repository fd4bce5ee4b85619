"""Runs Genie's pipeline on the node configs of the working directory, through its public C API.

    genie_pipeline.py STEPS OUTPUT.npy PART...

Each part is text, or a .npy file of one tile's pixels. Only the sampler is replaced, by one that saves the logits.
"""

import ctypes
import json
import os
import sys
from pathlib import Path

import numpy as np
import onnxruntime_qnn

steps, output, *parts = sys.argv[1:]
genie, seen = ctypes.CDLL(str(Path(onnxruntime_qnn.__file__).with_name("libGenie.so"))), []
Floats, Ints = ctypes.POINTER(ctypes.c_float), ctypes.POINTER(ctypes.c_int32)


@ctypes.CFUNCTYPE(None, ctypes.c_uint32, Floats, ctypes.c_uint32, Ints)
def sample(byte_count, logits, _count, chosen):
    seen.append(np.ctypeslib.as_array(logits, (byte_count // 4,)).copy())
    chosen[0] = int(seen[-1].argmax())


@ctypes.CFUNCTYPE(ctypes.c_int, ctypes.c_char_p, ctypes.c_int, ctypes.c_void_p)
def on_text(*_):
    return 0


def call(function, *arguments):
    if status := getattr(genie, function)(*arguments):
        sys.exit(f"{function} returned {status}")


def made(kind, settings):
    config, handle = ctypes.c_void_p(), ctypes.c_void_p()
    call(f"Genie{kind}Config_createFromJson", settings.encode(), ctypes.byref(config))
    call(f"Genie{kind}_create", config, ctypes.byref(handle))
    return handle


call("GenieSampler_registerCallback", b"save", sample)
settings = json.loads(Path("genie_text_generator.json").read_text())
settings["text-generator"] |= {"sampler": {"version": 1, "type": "custom", "callback-name": "save"}}
settings["text-generator"]["max-num-tokens"] = int(steps)
pipeline, generator = made("Pipeline", ""), made("Node", json.dumps(settings))
images, texts = (made("Node", Path(f"genie_{name}_encoder.json").read_text()) for name in ("image", "text"))
call("GenieNode_setTextCallback", generator, 2, on_text)
for node in (images, texts, generator):
    call("GeniePipeline_addNode", pipeline, node)
call("GeniePipeline_connect", pipeline, images, 201, generator, 1)
call("GeniePipeline_connect", pipeline, texts, 101, generator, 1)
for part in parts:
    node, port, data = (images, 200, np.load(part).tobytes()) if part.endswith(".npy") else (texts, 100, part.encode())
    call("GenieNode_setData", node, port, data, ctypes.c_size_t(len(data)), None)
call("GeniePipeline_execute", pipeline, None)
np.save(output, np.stack(seen))
os._exit(0)
