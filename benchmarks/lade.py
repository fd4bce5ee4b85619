"""What Genie's `lade` gains: its real answers on Qualcomm's emulator, with each call priced by the compiler's estimate.

python -m benchmarks.lade BUNDLE    exported with --lookahead --no-weight-sharing. No device runs anything
"""

import ctypes
import json
import multiprocessing
import os
import sys
import time
from multiprocessing.connection import Connection
from pathlib import Path
from typing import Any

import numpy as np

import zoo
from benchmarks.lookahead import TASKS
from zoo.common.llm.runtimes.genie.files import LADE_CONFIG
from zoo.common.llm.runtimes.genie.genie_child import open_genie
from zoo.common.text.message import Message

TOKENS = 40
# Genie does not count its calls. One takes seconds on the emulator, and its tokens come together.
LEAST_CALL_SECONDS = 0.3
_Listener = ctypes.CFUNCTYPE(None, ctypes.POINTER(ctypes.c_uint32), ctypes.c_uint32, ctypes.c_int, ctypes.c_void_p)


def ask_genie(folder: Path, prompt: list[int], results: Connection) -> None:
    """Sends each token with its time. `lade` cannot be aborted, so this process ends in the middle of the query."""
    os.chdir(folder)
    settings = json.loads(Path(LADE_CONFIG).read_text())
    engine = settings["dialog"]["engine"]
    engine["n-threads"], engine["backend"]["QnnHtp"]["poll"] = 0, False  # spinning threads would slow the emulator
    said: list[tuple[int, float]] = []

    def end() -> None:
        results.send(said)
        os._exit(0)

    def hear(tokens: Any, count: int, *_: Any) -> None:
        said.extend((token, time.perf_counter()) for token in tokens[:count])
        if len(said) > TOKENS:
            end()

    genie, config, dialog = open_genie(), ctypes.c_void_p(), ctypes.c_void_p()
    assert not genie.GenieDialogConfig_createFromJson(json.dumps(settings).encode(), ctypes.byref(config))
    assert not genie.GenieDialog_create(config, ctypes.byref(dialog))
    ids = (ctypes.c_uint32 * len(prompt))(*prompt)
    genie.GenieDialog_tokenQuery(dialog, ids, len(prompt), 0, _Listener(hear), None)
    end()


def answer(folder: Path, prompt: list[int]) -> tuple[list[int], int]:
    """Gives the tokens, and the count of calls after the prompt's, which gives the first token."""
    received, sent = multiprocessing.Pipe(duplex=False)
    multiprocessing.get_context("spawn").Process(target=ask_genie, args=(folder, prompt, sent)).start()
    sent.close()
    tokens, times = zip(*received.recv(), strict=True)
    return list(tokens), int((np.diff(times) > LEAST_CALL_SECONDS).sum())


def main() -> None:
    bundle = Path(sys.argv[1])
    *_, check, token = zoo.estimate(bundle, soc="sa8775").graphs
    print(f"A token takes {token.microseconds} us, and a check {check.microseconds}, by the estimate for an SA8775P.")
    with zoo.load(bundle, kind="llm") as model:
        for name, asked in TASKS.items():
            prompt = model.tokenizer.encode_chat([Message(role="user", content=asked[0])], reply=True)
            said, calls = answer(next(bundle.glob(f"*/{LADE_CONFIG}")).parent, prompt)
            same = (model.logits(prompt + said)[len(prompt) - 1 : -1].argmax(1) == said).sum()
            gain = (len(said) - 1) * token.microseconds / (calls * check.microseconds)
            print(f"{name}: {len(said) - 1} tokens in {calls} calls, {gain:.2f} x")
            print(f"  {same} of {len(said)} are the CPU's top token: {model.tokenizer.decode(said)!r}", flush=True)


if __name__ == "__main__":
    main()
