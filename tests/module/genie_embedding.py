"""genie_embedding.py TEXT OUTPUT.npy: embeds a text with Genie's public C API, by the working directory's config."""

import ctypes
import os
import sys
from pathlib import Path

import numpy as np
import onnxruntime_qnn

genie = ctypes.CDLL(str(Path(onnxruntime_qnn.__file__).with_name("libGenie.so")))


@ctypes.CFUNCTYPE(
    None, ctypes.POINTER(ctypes.c_uint32), ctypes.c_uint32, ctypes.POINTER(ctypes.c_float), ctypes.c_void_p
)
def save(sizes, rank, data, _):
    np.save(sys.argv[2], np.ctypeslib.as_array(data, tuple(sizes[:rank])))


def call(function, *arguments):
    if status := getattr(genie, function)(*arguments):
        sys.exit(f"{function} returned {status}")


config, embedding = ctypes.c_void_p(), ctypes.c_void_p()
call("GenieEmbeddingConfig_createFromJson", Path("genie_config.json").read_bytes(), ctypes.byref(config))
call("GenieEmbedding_create", config, ctypes.byref(embedding))
call("GenieEmbedding_generate", embedding, sys.argv[1].encode(), save, None)
os._exit(0)
