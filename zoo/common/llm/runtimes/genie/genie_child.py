"""Genie, through its public C API. It runs as a script of its own, over pickles on the standard streams.

The first request is a config. Each one after it is (reset, tokens, adapter), and gets the logits after the last
token. Genie's sampler is replaced by one that sends the logits and waits to be told the next token.
Tokens that start a sequence may have a text as their first item, which Genie is then asked in place of those tokens.

Or the one request after the config is (text, tokens, adapter). Genie is asked that and made to answer with those,
and the reply is the logits that each was chosen from, with the bytes that Genie wrote.

With a config's file as its argument it takes no requests. It has Genie load that config, and leaves Genie's log.
"""

import ctypes
import json
import os
import pickle
import sys
from pathlib import Path
from typing import Any

import numpy as np
import onnxruntime_qnn

ABORT = 1  # GENIE_DIALOG_ACTION_ABORT
INFO = 3  # GENIE_LOG_LEVEL_INFO

_Sampler = ctypes.CFUNCTYPE(
    None, ctypes.c_uint32, ctypes.POINTER(ctypes.c_float), ctypes.c_uint32, ctypes.POINTER(ctypes.c_int32)
)
_Listener = ctypes.CFUNCTYPE(None, ctypes.c_void_p, ctypes.c_uint32, ctypes.c_int, ctypes.c_void_p)
_TextListener = ctypes.CFUNCTYPE(None, ctypes.c_char_p, ctypes.c_int, ctypes.c_void_p)


def open_genie() -> ctypes.CDLL:
    # On Windows the wheel has a folder of libraries for each processor, which only the package knows.
    name = "Genie.dll" if sys.platform == "win32" else "libGenie.so"
    return ctypes.CDLL(str(Path(onnxruntime_qnn.get_library_path()).with_name(name)))


def log_loading(config_file: Path) -> None:
    genie, log, config, dialog = open_genie(), ctypes.c_void_p(), ctypes.c_void_p(), ctypes.c_void_p()
    genie.GenieLog_create(None, None, INFO, ctypes.byref(log))
    if not genie.GenieDialogConfig_createFromJson(config_file.read_bytes(), ctypes.byref(config)):
        genie.GenieDialogConfig_bindLogger(config, log)
        genie.GenieDialog_create(config, ctypes.byref(dialog))
    ctypes.CDLL(None).fflush(None)
    os._exit(0)


def serve() -> None:
    replies, requests = os.fdopen(os.dup(1), "wb"), os.fdopen(0, "rb")
    os.dup2(2, 1)  # the libraries print to standard output too
    genie, config, dialog = open_genie(), ctypes.c_void_p(), ctypes.c_void_p()
    reset, adapter, applied = False, "base", "base"
    pending: list[Any] = []
    after_text: list[Any] = []

    def call(function: str, *arguments: Any) -> None:
        # The one warning that is asked for is that of an abort.
        if (status := getattr(genie, function)(*arguments)) and not (reset and status > 0):
            print(f"ERROR: {function} returned {status}", file=sys.stderr, flush=True)
            os._exit(1)

    def answer(reply: Any) -> Any:
        try:
            pickle.dump(reply, replies)
            replies.flush()
            return pickle.load(requests)
        except (EOFError, OSError, KeyboardInterrupt):
            os._exit(0)

    def sample(byte_count: int, logits: Any, _count: int, chosen: Any) -> None:
        nonlocal reset, pending, adapter
        row = np.ctypeslib.as_array(logits, (byte_count // 4,))
        if isinstance(text, str):
            after_text.append(row.copy())
        elif not pending:
            reset, pending, adapter = answer(row.copy())
        if reset:
            chosen[0] = 0
            call("GenieDialog_signal", dialog, ABORT)
        else:
            chosen[0] = pending.pop(0)  # a stop token ends the query, and Genie puts it before the next one

    sampler, listener = _Sampler(sample), _Listener(lambda *_: None)
    settings = pickle.load(requests)
    settings["dialog"]["sampler"] = {"version": 1, "type": "custom", "callback-name": "zoo"}
    call("GenieSampler_registerCallback", b"zoo", sampler)
    call("GenieDialogConfig_createFromJson", json.dumps(settings).encode(), ctypes.byref(config))
    call("GenieDialog_create", config, ctypes.byref(dialog))
    text, pending, adapter = answer(None)
    if isinstance(text, str):
        said: list[bytes] = []
        call("GenieDialog_query", dialog, text.encode(), 0, _TextListener(lambda t, *_: said.append(t or b"")), None)
        answer((np.stack(after_text), b"".join(said)))
    while True:
        if reset:
            call("GenieDialog_reset", dialog)
        if adapter != applied:
            call("GenieDialog_applyLora", dialog, b"primary", (applied := adapter).encode())
        tokens, pending, reset = pending, [], False
        if isinstance(tokens[0], str):
            pending = tokens[1:]
            call("GenieDialog_query", dialog, tokens[0].encode(), 0, _TextListener(lambda *_: None), None)
            continue
        call("GenieDialog_tokenQuery", dialog, (ctypes.c_uint32 * len(tokens))(*tokens), len(tokens), 0, listener, None)


if __name__ == "__main__":
    if sys.argv[1:]:
        log_loading(Path(sys.argv[1]))
    else:
        serve()
