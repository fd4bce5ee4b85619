"""The two kinds of headless decoder."""

import time
from dataclasses import replace
from pathlib import Path
from typing import Any

from zoo.common.backends import table as backends
from zoo.common.base.options import refuse_unused
from zoo.common.checkpoint.source import Source, find_source
from zoo.common.headless.model import DecoderEmbedder, DecoderReranker, HeadlessDecoder, HeadlessManifest
from zoo.common.llm import kind as llm
from zoo.common.module import kind as module
from zoo.common.pipeline.kind import AnyKind, EvalOptions, Workload


def _find_source(checkpoint: str | Path, revision: str | None) -> Source:
    return replace(find_source(checkpoint, revision), headless=True)


def workload(model: HeadlessDecoder, evaluation: EvalOptions) -> Workload:
    refuse_unused(evaluation, "a decoder that embeds or reranks", used=[])

    def run() -> dict[str, float]:
        started = time.perf_counter()
        model.outputs([("Hello",)])
        return {"short_text_seconds": time.perf_counter() - started, "units": 1}

    return Workload(run, "text", {})


def _kind(like: str, load: type[HeadlessDecoder]) -> AnyKind:
    def exporter() -> Any:
        from zoo.common.headless.export import EmbedderRecipe, RerankerRecipe, exporter_of

        return exporter_of(EmbedderRecipe if like == "embedder" else RerankerRecipe)

    return replace(
        next(kind for kind in module.KINDS if kind.name == like),
        name=f"decoder_{like}",
        options=llm.KIND.options,
        manifest=HeadlessManifest,
        backends=lambda: {"cpu": backends.cpu, "htp": backends.htp},
        load=load,
        contradictions=llm.KIND.contradictions,
        workload=workload,
        exporter=exporter,
        small_files=llm.KIND.small_files,
        find_source=_find_source,
    )


KINDS = (_kind("embedder", DecoderEmbedder), _kind("reranker", DecoderReranker))
