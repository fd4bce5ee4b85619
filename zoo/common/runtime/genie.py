"""Genie, Qualcomm's LLM runtime, on this host. It keeps the cache, the mask and RoPE; only the sampling is ours."""

import json
import sys
import tempfile
from collections.abc import Sequence
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from zoo.common.bundle.genie import GENIE_CONFIG, genie_files
from zoo.common.bundle.llm import LlmManifest
from zoo.common.bundle.manifest import ChunkEntry, GraphEntry
from zoo.common.bundle.reading import Bundle
from zoo.common.errors import Refused
from zoo.common.runtime.backend import Access, Arrays
from zoo.common.runtime.binaries import Binaries, emulated
from zoo.common.runtime.child import Child

CHILD_COMMAND = [sys.executable, "-P", str(Path(__file__).with_name("genie_child.py"))]


class GenieBackend:
    name = "genie"

    def __init__(self, bundle: Bundle[LlmManifest], access: Access) -> None:
        self._bundle, self._tokenizer, self._binaries = bundle, bundle.tokenizer(), Binaries(self.name, bundle, access)
        if max(bundle.manifest.batch_sizes) == bundle.manifest.context_length:
            raise Refused("Genie leaves a prompt no room beside a batch as long as the context. Use --backend htp.")
        self.slow, self.ran_on = emulated(), f"Genie on {self._binaries.ran_on}"
        self._child: Child | None = None
        self._stops: list[int] = []  # that the child was started with
        self._held: list[int] = []
        self._owner: object = None

    def run(self, chunk: ChunkEntry, graph: GraphEntry, inputs: Arrays) -> Arrays:
        raise Refused("Genie runs whole models, not single graphs. Use --backend htp.")

    def logits(self, tokens: Sequence[int]) -> NDArray[np.float32]:
        """Token by token, since Genie shows only the last row of a batch."""
        self._start(stops=[])
        self._owner = None
        return np.stack([self._ask(index == 0, [token]) for index, token in enumerate(tokens)])

    def next_logits(self, tokens: Sequence[int], done: int, owner: object) -> NDArray[np.float32]:
        self._start(self._tokenizer.stop_tokens)
        new = list(tokens[done:])
        # Genie takes one token at a time until a stop token; only then does it take a batch, which must not be empty.
        turn = next((index for index, token in enumerate(new) if token in self._stops), None)
        follows = owner is self._owner and self._held == list(tokens[:done])
        goes_on = follows and (len(new) == 1 if turn is None else turn < len(new) - 1)
        self._owner = None
        logits = self._ask(not goes_on, new if goes_on else list(tokens))
        self._owner, self._held = owner, list(tokens)
        return logits

    def release(self) -> None:
        child, self._child, self._owner = self._child, None, None
        if child is not None:
            child.close()

    def _ask(self, reset: bool, tokens: list[int]) -> NDArray[np.float32]:
        assert self._child
        logits: NDArray[np.float32] = self._child.ask((reset, tokens), f"Running {self.ran_on}")
        return logits

    def _start(self, stops: list[int]) -> None:
        if self._child and self._child.alive and stops == self._stops:
            return
        self.release()
        manifest, binaries = self._bundle.manifest, self._binaries
        paths = dict.fromkeys(
            str(binaries.find(chunk, graph)[0]) for chunk in manifest.chunks for graph in chunk.graphs
        )
        files = genie_files(
            manifest.dimensions, manifest.context_length, self._tokenizer, binaries.chip, list(paths), binaries.shared
        )
        # The bundle's own config is the one that is tried, where it has one.
        shipped = f"{binaries.chip.name}/{GENIE_CONFIG}"
        config = json.loads(
            self._bundle.edited(shipped).read_bytes() if shipped in manifest.files else files[GENIE_CONFIG]
        )
        dialog = config["dialog"]
        dialog["engine"]["model"]["binary"]["ctx-bins"] = list(paths)
        dialog["context"] |= {"bos-token": -1, "eos-token": stops or -1}
        dialog["max-num-tokens"] = manifest.context_length + 1
        if emulated():  # there is no NPU to wait for, and spinning threads would only slow the emulator
            dialog["engine"]["n-threads"], dialog["engine"]["backend"]["QnnHtp"]["poll"] = 0, False
        with tempfile.TemporaryDirectory(prefix="zoo-genie-", ignore_cleanup_errors=True) as folder:
            for name, content in files.items():
                Path(folder, name).write_bytes(content)
            self._child, self._stops = Child(CHILD_COMMAND, Path(folder)), stops
            self._child.ask(config, f"Loading the bundle in {self.ran_on}")


open_backend = GenieBackend
