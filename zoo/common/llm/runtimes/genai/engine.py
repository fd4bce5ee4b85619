"""onnxruntime-genai on this host. It runs the bundle's stages and keeps the cache; only the sampling is ours."""

import os
import shutil
import sys
from collections.abc import Mapping, Sequence
from contextlib import suppress
from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import numpy as np

from zoo.common.backends.backend import BackendOptions
from zoo.common.backends.binaries import Binaries
from zoo.common.base.child import Child
from zoo.common.base.errors import Refused, ZooError
from zoo.common.base.files import parse_json
from zoo.common.bundle.reading import Bundle
from zoo.common.llm.manifest import TABLE, LlmManifest
from zoo.common.llm.run.engine import TRIED_TEXT, DecodeState, RuntimeState, TokenLimits
from zoo.common.llm.run.sampling import Logits
from zoo.common.llm.runtime import Folder, json_bytes
from zoo.common.llm.runtimes.genai import files as genai
from zoo.common.text.message import Message
from zoo.common.toolchains.local import emulated
from zoo.common.toolchains.logs import explain_exit

CHILD_COMMAND = [sys.executable, "-P", str(Path(__file__).with_name("genai_child.py"))]


class GenaiEngine:
    name, compiled = "genai", True

    def __init__(self, bundle: Bundle[LlmManifest], options: BackendOptions) -> None:
        manifest = bundle.manifest
        if not find_spec("onnxruntime_genai"):
            raise Refused(f'onnxruntime-genai is not installed. Run `pip install "onnxruntime-genai>={genai.OLDEST}"`.')
        if reason := genai.size_refusal(manifest.sizes):
            raise Refused(f"{reason} Or use --backend htp.")
        self._bundle, self._tokenizer, self._binaries = bundle, bundle.tokenizer(), Binaries(self.name, bundle, options)
        self._cache, self._pad = options.cache, genai.padding_token(self._tokenizer, manifest.dimensions)
        self._ships = f"{self._binaries.chip.name}/{genai.CONFIG}" in manifest.files
        folder = Folder(bundle, self._binaries.chip.name, self._tokenizer)
        if self._ships and (problem := next(iter(genai.contradictions(folder)), None)):
            raise Refused(f"{problem}. Undo that edit, or export again.")
        if not self._ships:
            options.progress.note("The bundle has no files for onnxruntime-genai, so they are made for this run alone.")
        self._batch, most = max(manifest.batch_sizes), genai.max_length(manifest.sizes)
        self.slow, self.ran_on = emulated(), f"onnxruntime-genai on {self._binaries.ran_on}"
        self.limits = TokenLimits("onnxruntime-genai", most, most)
        self._child: Child | None = None
        self._scratch: TemporaryDirectory[str] | None = None
        self.reader: DecodeState | None = None
        self._length = 0  # as the runtime counts it, with the padding
        self._ended = False  # it has chosen a stop token, and will choose no more until it is given a prompt

    def start(self) -> DecodeState:
        return RuntimeState(self)

    def last_row(self, tokens: list[int], done: int, several: bool) -> Logits:
        new, follows = tokens[done:], done and self._child is not None and self._child.alive
        if follows and len(new) == 1 and not self._ended and self._length < self.limits.total:
            return self._force(new[0])
        if follows and self._length + self._padded(new) <= self.limits.total:
            return self._append("append", new)
        return self._start(tokens)

    def text_faults(self) -> list[str]:
        """Through the runtime's own tokenizer and its reading of the chat template, as apps use them."""
        tokenizer, tokens, faults = self._tokenizer, self._tokenizer.encode(TRIED_TEXT), []
        self._open()  # a bundle that does not load is no fault of the text's
        try:
            theirs, ours = self._prompts()
            if theirs != ours:
                faults.append(f"onnxruntime-genai's tokenizer reads {TRIED_TEXT!r} otherwise than the model's does")
            if (said := self._ask("say", tokens).strip()) not in (TRIED_TEXT, tokenizer.decode(tokens).strip()):
                faults.append(f"onnxruntime-genai writes {TRIED_TEXT!r} as {said!r}")
        except ZooError as error:
            faults.append(f"onnxruntime-genai cannot use the tokenizer or its chat template ({error})")
        return faults

    def caveat(self) -> str | None:
        return None

    def _prompts(self) -> tuple[list[int], list[int]]:
        """The runtime's tokens for one question, and the model's own."""
        theirs = self._ask("ask", (TRIED_TEXT, self._tokenizer.has_template))
        return theirs, self._tokenizer.encode_chat([Message("user", TRIED_TEXT)], reply=True)

    def release(self) -> None:
        child, self._child, self.reader = self._child, None, None
        if child is not None:
            child.close()
        if self._scratch is not None:
            self._scratch.cleanup()

    def _start(self, tokens: list[int]) -> Logits:
        """Where padding would use up the last of the context, what is past the whole batches goes in singly."""
        whole, self._length = len(tokens) - len(tokens) % self._batch, 0
        if (
            not whole
            or self._padded(tokens) < self.limits.total
            or {*tokens[whole:-1]} & {*self._tokenizer.stop_tokens}
        ):
            whole = len(tokens)
        logits = self._append("start", tokens[:whole])
        for token in tokens[whole:]:
            logits = self._force(token)
        return logits

    def _append(self, action: str, tokens: list[int]) -> Logits:
        if self._pad in (tokens[-1], *tokens[self._batch - 1 :: self._batch]):
            raise Refused(
                f"The prompt holds the token {self._pad}, which onnxruntime-genai takes for padding. Leave it out."
            )
        self._length, self._ended = self._length + self._padded(tokens), False
        return np.asarray(self._ask(action, tokens))

    def _force(self, token: int) -> Logits:
        self._length, self._ended = self._length + 1, token in (self._tokenizer.stop_tokens or [self._pad])
        return np.asarray(self._ask("force", token))

    def _padded(self, tokens: Sequence[int]) -> int:
        return len(tokens) + -len(tokens) % self._batch

    def _ask(self, action: str, argument: Any) -> Any:
        return self._open().ask((action, argument), f"Running {self.ran_on}")

    def _open(self) -> Child:
        if self._child is None or not self._child.alive:
            self.release()
            self._cache.root.mkdir(parents=True, exist_ok=True)
            self._scratch = TemporaryDirectory(prefix=".genai-", dir=self._cache.root, ignore_cleanup_errors=True)
            self._lay_out(Path(self._scratch.name))
            self._child = Child(CHILD_COMMAND, explain_exit)
            self._child.ask(self._scratch.name, f"Loading the bundle in {self.ran_on}")
        return self._child

    def _lay_out(self, folder: Path) -> None:
        """The chip's own files where it has them, around the binaries that this host can load."""
        from zoo.common.llm.runtimes.genai.stages import pointed_at

        bundle, manifest, binaries = self._bundle, self._bundle.manifest, {}
        for size in genai.used_sizes(manifest.sizes):
            for chunk in manifest.chunks:
                path, inner = self._binaries.find(chunk, graph := chunk.graph(size))
                binaries[graph.name] = self._binaries.file_name(graph), inner
                _place(path, folder / binaries[graph.name][0])
        if table := manifest.chunks[0].table:
            _place(bundle.file(table), folder / TABLE)
        files = genai.genai_files(manifest, self._tokenizer, binaries)
        for name in files if self._ships else ():
            shipped = f"{self._binaries.chip.name}/{name}"
            files[name] = (bundle.edited if name.endswith(".json") else bundle.file)(shipped).read_bytes()
        files[genai.CONFIG] = _without_absent_stages(files)
        for name, place in binaries.items():
            files[genai.stage_file(name)] = pointed_at(files[genai.stage_file(name)], *place)
        for name, content in files.items():
            (folder / name).write_bytes(content)


def _without_absent_stages(files: Mapping[str, bytes]) -> bytes:
    """The idle ones, which matter only to a second load of binaries that share weights."""
    config = parse_json(files[genai.CONFIG])
    decoder = config["model"]["decoder"]
    running = {name: one for name, one in decoder["pipeline"][0].items() if one["filename"] in files}
    decoder["pipeline"] = [running]
    return json_bytes(config)


def _place(source: Path, target: Path) -> None:
    """ONNX Runtime follows no symbolic link out of a model's folder."""
    with suppress(OSError):
        os.link(source, target)
    if not target.exists():
        shutil.copyfile(source, target)
