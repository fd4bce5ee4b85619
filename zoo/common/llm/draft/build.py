"""The draft's steps in an export: checking its tokenizer, and measuring how often it agrees with its model."""

from collections.abc import Sequence

import numpy as np

from zoo.common.base.keys import stage_key
from zoo.common.base.units import evenly
from zoo.common.bundle.reading import Bundle
from zoo.common.checkpoint.tokenizer import open_tokenizer
from zoo.common.llm.draft.plan import draft_of, other_vocabulary
from zoo.common.llm.gather import Inputs
from zoo.common.llm.manifest import DecoderPart, LlmManifest
from zoo.common.llm.model.feed import Feed
from zoo.common.llm.plan.parts import about_part
from zoo.common.llm.plan.plan import Plan
from zoo.common.llm.plan.sample import AGREEMENT_TOKENS, PIECE_TOKENS
from zoo.common.llm.run.loop import Codes, KvCache, SideInputs, look_up, run_chunk
from zoo.common.llm.run.schedule import schedule
from zoo.common.pipeline.export import source_of
from zoo.common.pipeline.kind import ExportContext
from zoo.common.progress import MEASURING


def refuse_other_tokens(plan: Plan, run: ExportContext) -> None:
    """Refuses a draft whose tokenizer gives any token another id, before any weights are downloaded."""
    if draft := draft_of(plan):
        own = open_tokenizer(run.source, plan.settings.dims.vocab, run.cache)
        with about_part(draft.role, draft.name):
            drafts = open_tokenizer(source_of(draft.recipe, draft.options), plan.settings.dims.vocab, run.cache)
        if differing := own.differing_token(drafts):
            raise other_vocabulary(draft.name, f"Its tokenizer and the model's do not give {differing!r} the same id")


def agreement_of(bundle: Bundle[LlmManifest], inputs: Inputs, run: ExportContext) -> float:
    """Measures how often both models have the same likeliest token, on calibration text, since it chooses a setting."""
    manifest = bundle.manifest
    windows = [window.ids[: min(manifest.context_length, PIECE_TOKENS)] for window in inputs.calibration.windows]
    windows = evenly(windows, AGREEMENT_TOKENS // len(windows[0]))
    graphs = {name: entry for name, entry in manifest.files.items() if name.startswith("onnx/")}
    if (agreement := run.cache.recall("agreements", key := stage_key(__name__, graphs, windows), float)) is None:
        run.progress.begin(MEASURING, len(manifest.chunks_for()))
        own, drafts = (_likeliest(bundle, model, windows, run) for model in manifest.models)
        run.cache.remember("agreements", key, agreement := round(float(np.mean(own == drafts)), 3))
    run.stopwatch.lap("measuring")
    return agreement


def _likeliest(
    bundle: Bundle[LlmManifest], model: DecoderPart, windows: Sequence[Sequence[int]], run: ExportContext
) -> Codes:
    """Returns the likeliest token after each token of the windows. One chunk is loaded at a time."""
    from zoo.common.backends.cpu import CpuBackend

    backend = CpuBackend(bundle.file, repeated=False)
    steps = schedule(model.sizes, 0, len(windows[0]))
    flowing = [look_up(model.chunks[0], bundle.file, np.array(window, np.int32)) for window in windows]
    sides = [SideInputs.of(model, bundle.file, Feed(window)) for window in windows]
    caches = [KvCache() for _ in windows]
    for chunk in model.chunks:
        results = (
            run_chunk(side, backend, chunk, steps, entering, kv)
            for side, entering, kv in zip(sides, flowing, caches, strict=True)
        )
        flowing = [codes.argmax(1) if chunk.head else codes for codes in results]
        backend.release()
        run.progress.advance(MEASURING)
    return np.concatenate(flowing)
