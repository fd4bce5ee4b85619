"""A model and its draft as one manifest, and how often the two agree."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from zoo.common.base.keys import stage_key
from zoo.common.base.units import evenly
from zoo.common.bundle.reading import Bundle
from zoo.common.llm.gather import Inputs
from zoo.common.llm.manifest import Draft, LlmManifest
from zoo.common.llm.plan.sample import AGREEMENT_TOKENS, PIECE_TOKENS
from zoo.common.llm.run.loop import Codes, look_up, run_chunk, schedule
from zoo.common.pipeline.kind import ExportContext
from zoo.common.progress import MEASURING


def joined(model: LlmManifest, draft: LlmManifest, checking_batch: int) -> LlmManifest:
    """The length is the longest possible, until the agreement is known."""
    pairs = zip(model.targets, draft.targets, strict=True)
    targets = tuple(replace(own, binaries=own.binaries + other.binaries) for own, other in pairs)
    about = draft.name, draft.source, draft.dimensions, draft.options, draft.graph_parameters, draft.chunks
    return replace(model, targets=targets, draft=Draft(*about, checking_batch, checking_batch - 1, None))


def agreement_of(bundle: Bundle[LlmManifest], inputs: Inputs, run: ExportContext) -> float:
    """On calibration text, since the draft's length is chosen by it."""
    manifest = bundle.manifest
    windows = [window[: min(manifest.context_length, PIECE_TOKENS)] for window in inputs.calibration.windows]
    windows = evenly(windows, AGREEMENT_TOKENS // len(windows[0]))
    graphs = {name: entry for name, entry in manifest.files.items() if name.startswith("onnx/")}
    if (agreement := run.cache.recall("agreements", key := stage_key(__name__, graphs, windows), float)) is None:
        run.progress.begin(MEASURING, len(manifest.all_chunks))
        own, drafts = (_likeliest(replace(bundle, manifest=model), windows, run) for model in manifest.models)
        run.cache.remember("agreements", key, agreement := round(float(np.mean(own == drafts)), 3))
    run.stopwatch.lap("measuring")
    return agreement


def _likeliest(bundle: Bundle[LlmManifest], windows: Sequence[Sequence[int]], run: ExportContext) -> Codes:
    """Returns the likeliest token after each token of the windows. One chunk is loaded at a time."""
    from zoo.common.backends.cpu import CpuBackend

    model, backend = bundle.manifest, CpuBackend(bundle.file, repeated=False)
    steps = schedule(model.sizes, 0, len(windows[0]))
    flowing = [look_up(model.chunks[0], bundle.file, np.array(window, np.int32)) for window in windows]
    for chunk in model.chunks:
        results = (run_chunk(model.rope_tables, backend, chunk, steps, entering, {}) for entering in flowing)
        flowing = [codes.argmax(1) if chunk.head else codes for codes in results]
        backend.release()
        run.progress.advance(MEASURING)
    return np.concatenate(flowing)
