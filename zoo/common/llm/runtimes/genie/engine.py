"""Genie, Qualcomm's LLM runtime, on this host. It keeps the cache, the mask and RoPE; only the sampling is ours."""

import json
import sys
import tempfile
from collections.abc import Sequence
from functools import cached_property
from pathlib import Path
from typing import Any

import numpy as np

from zoo.common.backends.backend import BackendOptions
from zoo.common.backends.binaries import Binaries
from zoo.common.base.child import Child
from zoo.common.base.errors import Refused
from zoo.common.bundle.reading import Bundle
from zoo.common.llm.manifest import AdapterEntry, LlmManifest
from zoo.common.llm.model.feed import Feed
from zoo.common.llm.options import BASE
from zoo.common.llm.run.engine import TRIED_TEXT, DecodeState, RuntimeState, TokenLimits
from zoo.common.llm.run.sampling import Logits
from zoo.common.llm.runtimes.genie import adapters
from zoo.common.llm.runtimes.genie.files import (
    GENIE_CONFIG,
    SPD_CONFIG,
    TOKENIZER,
    binaries_of,
    can_speculate,
    end_tokens,
    genie_files,
    refuse_unloadable,
    spd_section,
    why_not_genie,
)
from zoo.common.text.message import Message
from zoo.common.text.tokenizer import Prompt
from zoo.common.toolchains.local import emulated
from zoo.common.toolchains.logs import explain_exit

CHILD_COMMAND = [sys.executable, "-P", str(Path(__file__).with_name("genie_child.py"))]
REFUSALS = 3  # a spoilt cache shows at the third


def genie_limits(manifest: LlmManifest) -> TokenLimits:
    context, batches = manifest.context_length, manifest.batch_sizes
    return TokenLimits("Genie", context - max(batches), context - min(batches))


class GenieEngine:
    name, compiled = "genie", True

    def __init__(self, bundle: Bundle[LlmManifest], options: BackendOptions) -> None:
        self._bundle, self._tokenizer, self._binaries = bundle, bundle.tokenizer(), Binaries(self.name, bundle, options)
        if reason := why_not_genie(bundle.manifest.dimensions, bundle.manifest.sizes):
            raise Refused(f"{reason} Use --backend htp.")
        refuse_unloadable(bundle, self._binaries.chip.name)
        self.slow, self.ran_on = emulated(), f"Genie on {self._binaries.ran_on}"
        self.limits = genie_limits(bundle.manifest)
        if bundle.manifest.speculation:
            proposer = "lookahead" if bundle.manifest.looks_ahead else "draft"
            options.progress.note(f"Genie runs the model without its {proposer}, as {GENIE_CONFIG} says.")
        self._adapter = BASE
        self._child: Child | None = None
        self._stops: list[int] = []  # that the child was started with
        self.reader: DecodeState | None = None

    def start(self) -> DecodeState:
        return RuntimeState(self)

    def use_adapter(self, entry: AdapterEntry | None) -> None:
        if (name := entry.name if entry else BASE) != self._adapter:
            self._adapter, self.reader = name, None

    def last_row(self, tokens: list[int], done: int, several: bool) -> Logits:
        """Genie takes one token at a time until a stop token. Only then does it take a batch, which needs a token."""
        manifest = self._bundle.manifest
        by_text = manifest.dimensions.layer_embedding > 0  # a token query would leave those unfilled
        stops = [] if several or by_text else self._tokenizer.stop_tokens
        if not (self._child and self._child.alive and stops == self._stops):
            self._open({"bos-token": -1, "eos-token": end_tokens(manifest, stops)}, manifest.context_length + 1)
            self._stops, done = stops, 0
        new = tokens[done:]
        turn = next((index for index, token in enumerate(new) if token in stops), None)
        goes_on = done and (len(new) == 1 if turn is None else turn < len(new) - 1)
        starting = self._with_text_first(tokens) if by_text and not goes_on else tokens
        return np.asarray(self._ask_child((not goes_on, new if goes_on else starting)))

    def _with_text_first(self, tokens: list[int]) -> list[int | str]:
        """Spells out as many of the first tokens as a text can stand for."""
        backend = self._tokenizer.backend
        for count in range(len(tokens), 0, -1):
            text = backend.decode(tokens[:count], skip_special_tokens=False)
            if "\0" not in text and backend.encode(text, add_special_tokens=False).ids == tokens[:count]:
                return [text, *tokens[count:]]
        raise Refused("Genie takes this model's prompt only as text, and no text starts so. Use --backend htp.")

    def text_faults(self) -> list[str]:
        """Through the text interface that apps use: a question in the chat format, and a dictated answer."""
        manifest, tokenizer, text = self._bundle.manifest, self._tokenizer, TRIED_TEXT
        tokens, context = tokenizer.encode(text), manifest.context_length
        room = context - max(len(tokens) + 1, *manifest.batch_sizes)
        short = Prompt(text, opening := [] if tokenizer.has_template else tokenizer.opening, opening + tokens)
        prompts = tokenizer.chat_prompt([Message("user", text)], reply=True), short
        if (prompt := next((one for one in prompts if len(one.tokens) <= room), None)) is None:
            return []  # the context is too short to hold even that
        wanted = self.start().next_logits(Feed(prompt.tokens))
        self._open({"eos-token": end_tokens(manifest, [])}, len(tokens))
        logits, said = self._ask_child((prompt.text, tokens))
        self.release()
        faults = []
        if not np.array_equal(logits[0], wanted):
            faults.append(f"Genie reads the prompt {text!r} as other tokens than the model's tokenizer does")
        said, meant = said.decode(errors="replace").strip(), tokenizer.decode(tokens).strip()
        if said not in (meant, text.strip()):  # a tokenizer need not give back the text that it was given
            faults.append(f"Genie writes {meant!r} as {said!r}, by the chip's {TOKENIZER}; a new export mends that")
        return faults

    def caveat(self) -> str | None:
        """Tries speculation, with one wrong proposal after another. Which wrong token it is must not matter."""
        manifest = self._bundle.manifest
        if not can_speculate(manifest):
            return None
        answer, seen = range(REFUSALS + 1), []
        for wrong in (len(answer), len(answer) + 1):
            self._open({"eos-token": -1}, len(answer), SPD_CONFIG)
            # The sampler is asked by the two models in turn.
            logits, _ = self._ask_child(("a", [token for right in answer for token in (right, wrong)]))
            seen.append(logits[::2])
        self.release()
        if np.array_equal(*seen):
            return "This Genie's speculation is sound: refused tokens leave no trace."
        return f"This Genie cannot speculate: a refused token spoils its cache. {GENIE_CONFIG} runs the model alone."

    def release(self) -> None:
        child, self._child, self.reader = self._child, None, None
        if child is not None:
            child.close()

    def _adapters_folder(self, path: str) -> Path:
        """The chip's own, if the bundle has one."""
        chip, bundle = self._binaries.chip.name, self._bundle
        own = {name: write for name, write in adapters.files(bundle).items() if name.startswith(f"{path}/")}
        if chip in bundle.manifest.folders:
            (folder,) = {bundle.file(f"{chip}/{name}").parent for name in own}
            return folder.absolute()
        for name, write in own.items():
            (file := Path(self._scratch.name, name)).parent.mkdir(parents=True, exist_ok=True)
            write(file)
        return Path(self._scratch.name, path)

    @cached_property
    def _scratch(self) -> tempfile.TemporaryDirectory[str]:
        return tempfile.TemporaryDirectory(prefix="zoo-genie-", ignore_cleanup_errors=True)

    def _ask_child(self, request: tuple[bool | str, Sequence[int | str]]) -> Any:
        assert self._child
        return self._child.ask((*request, self._adapter), f"Running {self.ran_on}")

    def _open(self, context: dict[str, Any], max_tokens: int, config_name: str = GENIE_CONFIG) -> None:
        self.release()
        manifest, binaries = self._bundle.manifest, self._binaries
        models = manifest.models[::-1] if config_name == SPD_CONFIG else [manifest]
        graphs = ((chunk, graph) for model in models for chunk in model.chunks for graph in chunk.graphs)
        paths = {graph.name: str(binaries.find(chunk, graph)[0]) for chunk, graph in graphs}
        files = genie_files(manifest, self._tokenizer, binaries.chip, paths, binaries.shared)
        # The bundle's own are the ones that are tried, where it has them.
        for name in (config_name, TOKENIZER):
            if (shipped := f"{binaries.chip.name}/{name}") in manifest.files:
                files[name] = self._bundle.edited(shipped).read_bytes()
        config = json.loads(files[config_name])
        dialog = config["dialog"]
        dialog["context"], dialog["max-num-tokens"] = dialog["context"] | context, max_tokens
        if table := manifest.chunks[0].table:
            dialog["embedding"]["lut-path"] = str(self._bundle.file(table).absolute())
        if table := manifest.chunks[0].layer_table:
            dialog["perlayer-embedding"]["lut-path"] = str(self._bundle.file(table).absolute())
        if config_name == SPD_CONFIG:
            dialog["spd"] = spd_section(length=1)
        for model, engine in zip(models, dialog["engine"] if len(models) > 1 else [dialog["engine"]], strict=True):
            engine["model"]["binary"]["ctx-bins"] = binaries_of(model, paths)
            for adapter in engine["model"]["binary"].get("lora", {}).get("adapters", ()):
                adapter["path"] = str(self._adapters_folder(adapter["path"]))
            if emulated():  # there is no NPU to wait for, and spinning threads would only slow the emulator
                engine["n-threads"], engine["backend"]["QnnHtp"]["poll"] = 0, False
        with tempfile.TemporaryDirectory(prefix="zoo-genie-", ignore_cleanup_errors=True) as folder:
            for name, content in files.items():
                Path(folder, name).write_bytes(content)
            self._child = Child(CHILD_COMMAND, explain_exit, Path(folder))
            self._child.ask(config, f"Loading the bundle in {self.ran_on}")
