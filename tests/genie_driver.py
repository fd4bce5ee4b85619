"""Runs Qualcomm's Genie on the genie_config.json of the working directory, through its public C API.

    genie_driver.py TOKEN_IDS_AS_JSON STEPS OUTPUT.npy

Only the sampler is replaced, by one that saves the logits and takes the largest. With text for the first argument
and a list of token ids for the second, Genie is asked that text and made to answer with those, and its text is saved.
A fourth argument is the answer's length, where a draft takes some of those tokens.
With an OUTPUT.json the config's own sampler stays, and the tokens that it chose are saved.
"""

import ctypes
import json
import os
import sys
from pathlib import Path

import numpy as np
import onnxruntime_qnn

prompt, steps, output = json.loads(sys.argv[1]), json.loads(sys.argv[2]), sys.argv[3]
genie = ctypes.CDLL(str(Path(onnxruntime_qnn.__file__).with_name("libGenie.so")))
seen, said, forced = [], [], steps if isinstance(prompt, str) else None


@ctypes.CFUNCTYPE(
    None, ctypes.c_uint32, ctypes.POINTER(ctypes.c_float), ctypes.c_uint32, ctypes.POINTER(ctypes.c_int32)
)
def sample(byte_count, logits, _count, chosen):
    seen.append(np.ctypeslib.as_array(logits, (byte_count // 4,)).copy())
    chosen[0] = forced[len(seen) - 1] if forced else int(seen[-1].argmax())


@ctypes.CFUNCTYPE(None, ctypes.POINTER(ctypes.c_uint32), ctypes.c_uint32, ctypes.c_int, ctypes.c_void_p)
def on_tokens(ids, count, *_):
    said.extend(ids[:count])


@ctypes.CFUNCTYPE(None, ctypes.c_char_p, ctypes.c_int, ctypes.c_void_p)
def on_text(text, *_):
    said.append(text or b"")


def call(function, *arguments):
    if (status := getattr(genie, function)(*arguments)) < 0:  # a full context is a warning, which is positive
        sys.exit(f"{function} returned {status}")


settings = json.loads(Path("genie_config.json").read_text())
if not output.endswith(".json"):
    settings["dialog"]["sampler"] = {"version": 1, "type": "custom", "callback-name": "save"}
settings["dialog"]["max-num-tokens"] = int(sys.argv[4]) if sys.argv[4:] else len(forced) if forced else steps
if isinstance(engine := settings["dialog"]["engine"], dict):  # spinning threads would only slow the emulator
    engine["n-threads"], engine["backend"]["QnnHtp"]["poll"] = 0, False
config, dialog = ctypes.c_void_p(), ctypes.c_void_p()
call("GenieSampler_registerCallback", b"save", sample)
call("GenieDialogConfig_createFromJson", json.dumps(settings).encode(), ctypes.byref(config))
call("GenieDialog_create", config, ctypes.byref(dialog))
if forced:
    call("GenieDialog_query", dialog, prompt.encode(), 0, on_text, None)
    Path(output).write_bytes(b"".join(said))
else:
    call("GenieDialog_tokenQuery", dialog, (ctypes.c_uint32 * len(prompt))(*prompt), len(prompt), 0, on_tokens, None)
    if seen:
        np.save(output, np.stack(seen))
    else:
        Path(output).write_text(json.dumps(said))
os._exit(0)
