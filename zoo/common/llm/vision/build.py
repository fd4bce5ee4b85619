"""The tower's step of an export. It comes first, because its rows then calibrate the decoder."""

import hashlib
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import numpy as np

from zoo.common.base.cache import is_sealed, seal
from zoo.common.base.encoding import Arrays
from zoo.common.base.keys import digest, stage_key
from zoo.common.base.records import adapter_of
from zoo.common.bundle.manifest import ChunkEntry, TargetEntry
from zoo.common.bundle.workspace import Workspace
from zoo.common.llm.model.feed import Feed
from zoo.common.llm.model.tensors import Tensors
from zoo.common.llm.model.tower import tower_chunks
from zoo.common.llm.plan.plan import Plan
from zoo.common.llm.plan.tower import tower_graph_files
from zoo.common.llm.run.pictures import PicturePrompt, with_spans
from zoo.common.llm.run.tiles import span_of, tower_inputs
from zoo.common.llm.scheme import window_length
from zoo.common.llm.vision.samples import as_windows, calibration_prompts
from zoo.common.module import binaries
from zoo.common.pipeline.compile import passed_on_emulator
from zoo.common.progress import TOWER, Progress
from zoo.common.recipe import Graph
from zoo.common.text.tokenizer import Tokenizer
from zoo.common.toolchains.toolchain import Compiler

GRAPH_PARAMETERS = (Graph(1),)
_ROWS, _EXAMPLES = "rows.npz", "examples.npz"


@dataclass(frozen=True)
class BuiltTower:
    chunks: tuple[ChunkEntry, ...]
    targets: tuple[TargetEntry, ...]
    windows: list[Feed]  # conversations about pictures, with the float tower's rows in the decoder's basis


def build_tower(
    plan: Plan,
    tensors: Tensors,
    weights_sha256: str,
    tokenizer: Tokenizer,
    compiler: Compiler,
    workspace: Workspace,
    progress: Progress,
) -> BuiltTower:
    settings, tower = plan.settings, plan.settings.dims.tower
    assert tower
    prompts = calibration_prompts(tokenizer, tower, plan.options.samples)
    pixels = [hashlib.sha256(tile.tobytes()).hexdigest() for prompt in prompts for tile in prompt.tiles]
    widths = settings.scheme.kv_bits, all(chip.wide_cache for chip in settings.chips), settings.toolchain.older_opset
    key = stage_key("zoo.common.llm.vision.graphs", weights_sha256, tower, settings.scheme.basis, widths, pixels)
    files, adapter = tower_graph_files(settings), adapter_of(tuple[ChunkEntry, ...])
    with (
        workspace.cache.folder("pictures", key, tensors.dims.family) as kept,
        TemporaryDirectory(prefix=".tower-", dir=workspace.staging) as scratch,
    ):
        if not (all(workspace.adopt(name, digest(key, name)) for name in files) and is_sealed(kept)):
            for name in files:
                workspace.discard(name)  # it may be a link to the published bundle's file
            made = _make(plan, tensors, prompts, Path(scratch), kept, workspace.staging, progress)
            for name in files:
                workspace.record(name, digest(key, name), {"chunks": adapter.dump_python(made, mode="json")})
        chunks = adapter.validate_python(workspace.receipts[files[0]].facts["chunks"])
        calls = iter(_read(kept / _ROWS))
        feeds = [
            with_spans(prompt.tokens, [span_of(next(calls), tile, tower) for tile in prompt.tiles], tower)
            for prompt in prompts
        ]
        targets = _compile(plan, chunks, _read(kept / _EXAMPLES), Path(scratch), compiler, workspace, progress)
    return BuiltTower(chunks, targets, as_windows(feeds, window_length(settings.dims, settings.scheme)))


def _make(
    plan: Plan,
    tensors: Tensors,
    prompts: Sequence[PicturePrompt],
    scratch: Path,
    kept: Path,
    staging: Path,
    progress: Progress,
) -> tuple[ChunkEntry, ...]:
    from zoo.common.llm.vision.graphs import make_chunks

    tower, chunks, examples = plan.settings.dims.tower, [], []
    assert tower
    progress.begin(TOWER, len(tower_chunks(tower)))
    calls = [tower_inputs(tile, tower) for prompt in prompts for tile in prompt.tiles]
    for chunk, example in make_chunks(plan.settings, tensors.read_stored, calls, scratch, staging):
        chunks.append(chunk)
        examples.append(example)
        progress.advance(TOWER)
    _write(kept / _ROWS, [{name: rows for name, rows in call.items() if "features" in name} for call in calls])
    _write(kept / _EXAMPLES, examples)
    seal(kept, [_ROWS, _EXAMPLES])
    return tuple(chunks)


def _compile(
    plan: Plan,
    chunks: Sequence[ChunkEntry],
    examples: Sequence[Arrays],
    scratch: Path,
    compiler: Compiler,
    workspace: Workspace,
    progress: Progress,
) -> tuple[TargetEntry, ...]:
    """The emulator takes minutes for a chunk, so it runs only the first and the last."""
    settings = plan.settings
    by_chip = [
        binaries.products_of(chunks, GRAPH_PARAMETERS, chip, False, compiler, workspace)
        for chip in settings.compiled_for
    ]
    emulated = {chunks[0], chunks[-1]} if compiler.emulates and "validate" not in settings.skipped else set()
    sampled = set()
    for binary, chunk in (pair for products in by_chip for pair in products.items()):
        adopted = workspace.adopt(binary.file, binary.key)
        if (chunk in emulated and not passed_on_emulator(binary, workspace)) or (
            compiler.wants_samples and not adopted
        ):
            workspace.discard(binary.file)
            sampled.add(chunk)
    seen = {chunk.title: example for chunk, example in zip(chunks, examples, strict=True)}
    calls = dict(binaries.sample_calls([one for one in chunks if one in sampled], seen, scratch, workspace))
    how = settings.toolchain.name, compiler, plan.compilers, workspace, progress
    return binaries.compile_targets(by_chip, calls, *how)


def _write(path: Path, calls: Sequence[Arrays]) -> None:
    arrays = {f"{number} {name}": array for number, call in enumerate(calls) for name, array in call.items()}
    np.savez(path, allow_pickle=False, **arrays)


def _read(path: Path) -> list[Arrays]:
    calls: dict[str, dict[str, Any]] = {}
    with np.load(path) as arrays:
        for key in arrays:
            number, name = key.split()
            calls.setdefault(number, {})[name] = arrays[key]
    return list(calls.values())
