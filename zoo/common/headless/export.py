"""The language model's export, with the stages that differ for a headless decoder."""

import io
from collections.abc import Callable, Mapping
from dataclasses import dataclass, fields, replace
from typing import Any, ClassVar

import numpy as np
from numpy.typing import NDArray

from zoo.common.backends.backend import Backend, BackendOptions
from zoo.common.base.errors import Refused
from zoo.common.base.host import Host
from zoo.common.base.options import refuse_unused
from zoo.common.bundle.reading import Bundle
from zoo.common.bundle.workspace import Workspace
from zoo.common.checkpoint.source import Source
from zoo.common.checkpoint.tensors import read_headers, read_tensor
from zoo.common.checkpoint.tokenizer import transformers_tokenizer
from zoo.common.headless.model import POOLINGS, SCORE, HeadlessDecoder, HeadlessManifest, pooled
from zoo.common.llm import export as llm
from zoo.common.llm.gather import Inputs
from zoo.common.llm.model.families.table import find_family
from zoo.common.llm.model.tensors import dimensions_of, open_tensors
from zoo.common.llm.options import LlmOptions
from zoo.common.llm.plan.plan import Plan
from zoo.common.module.gate import verdict_on
from zoo.common.module.manifest import ModuleVerdict, Processing, TextInput
from zoo.common.module.samples.choosing import TEXTS
from zoo.common.module.tasks import encoders, measures
from zoo.common.module.tasks.encoder_trial import as_given, texts_for
from zoo.common.module.tasks.stated import Pooling, read_pooling
from zoo.common.pipeline.kind import Built, EvalOptions, ExportContext, Exporter, refuse_other_weights
from zoo.common.recipe import Graph, Quantization, Recipe

TEXT_COUNT, MOST_TOKENS = 9, 512  # at the gate
SLOW_COUNT, SLOW_TOKENS = 2, 64
_FOR_REPLIES = (
    "lookahead",
    "adapters",
    "runtime",
    "draft",
    "draft_length",
    "min_speed",
    "max_size",
    "max_kl",
    "size_budget",
    "adapter",
)
_FOR_PICTURES = ("text_only", "picture_tokens", "samples")
_SAMPLING = ("temperature", "top_k", "top_p", "repetition_penalty")


@dataclass(frozen=True)
class EmbedderRecipe(Recipe):
    kind: ClassVar[str] = "decoder_embedder"


@dataclass(frozen=True)
class RerankerRecipe(Recipe):
    kind: ClassVar[str] = "decoder_reranker"


def plan_for(recipe: Recipe, source: Source | None, options: LlmOptions, host: Host) -> Plan:
    refuse_unused(
        options, "a decoder that embeds or reranks", vars(options).keys() - {*_FOR_REPLIES, *_FOR_PICTURES, *_SAMPLING}
    )
    if source:
        _pooling(recipe, source)
    return llm.plan_for(recipe, source, options, host)


def _pooling(recipe: Recipe, source: Source) -> Pooling:
    pooling = Pooling("lasttoken") if isinstance(recipe, RerankerRecipe) else read_pooling(source)
    if pooling.mode not in POOLINGS:
        raise Refused(f"{source.name} pools by {pooling.mode}, and zoo has only {', '.join(POOLINGS)} for a decoder.")
    return pooling


def _score(source: Source, hidden: int) -> NDArray[np.float32]:
    for header in (one for name in source.weight_files() for one in read_headers(source.folder / name)):
        if (header.key, header.shape) == ("score.weight", (1, hidden)):
            return read_tensor(header, slice(None)).numpy()
    raise Refused(f"{source.name} lacks the tensor score.weight, [1, {hidden}]. Save the whole model, with its head.")


def gather(plan: Plan, run: ExportContext) -> Mapping[str, Inputs]:
    inputs = llm.gather_parts(plan, run)
    if isinstance(plan.recipe, RerankerRecipe):
        _score(run.source, plan.settings.dims.hidden)
    return inputs


def build(
    plan: Plan, inputs: Mapping[str, Inputs], run: ExportContext, workspace: Workspace
) -> Built[Plan, HeadlessManifest]:
    built, reranks = llm.build(plan, inputs, run, workspace), isinstance(plan.recipe, RerankerRecipe)
    pooling, dims = _pooling(plan.recipe, run.source), built.manifest.dimensions
    if reranks:
        np.save(content := io.BytesIO(), _score(run.source, dims.hidden))
        workspace.write(SCORE, content.getvalue())
    steps = TextInput(dims.vocab, 0, pooling.prefix, pooling.lower_case)
    described: dict[str, Any] = {
        field.name: getattr(built.manifest, field.name) for field in fields(built.manifest)
    } | {
        "kind": plan.recipe.kind,
        "processing": Processing(steps, pooling.normalize, pooling=pooling.mode),
        "thresholds": (encoders.RERANKER if reranks else encoders.EMBEDDER).thresholds,
        "files": workspace.files(),
    }
    return Built(built.plan, HeadlessManifest(**described), built.judged_on, EvalOptions(), built.advice)


def judge(
    bundle: Bundle[HeadlessManifest],
    backend: Backend,
    source: Callable[[], Source],
    evaluation: EvalOptions,
    options: BackendOptions,
) -> ModuleVerdict:
    from zoo.common.llm.gate.reference import Reference

    refuse_unused(evaluation, "a decoder that embeds or reranks", ["samples", "text"])
    manifest, samples = bundle.manifest, TEXTS.to_judge(evaluation.samples or evaluation.text, None)
    tensors = open_tensors(found := source(), dimensions_of(found))
    refuse_other_weights(bundle, found, tensors.dims, tensors.fingerprint(options.cache))
    reranks, tokenizer = manifest.kind == RerankerRecipe.kind, transformers_tokenizer(found)
    count, room = (SLOW_COUNT, SLOW_TOKENS) if backend.slow else (TEXT_COUNT, MOST_TOKENS)
    with HeadlessDecoder(bundle, backend) as model:
        items = texts_for(model, samples.items, count, min(room, model.most_tokens), reranks)
        results = model.outputs(items)
    ids = [tokenizer(*as_given(model.input, item))["input_ids"][0] for item in items]
    longest = max(map(len, ids))  # no token sees the padding after it
    hidden = Reference(found.config_file, tensors).run(
        [one + [0] * (longest - len(one)) for one in ids], lambda *_: None
    )
    expected = np.stack(
        [pooled(rows[: len(one)].numpy(), manifest.processing.pooling) for rows, one in zip(hidden, ids, strict=True)]
    )
    pairs = list(zip(expected @ _score(found, tensors.dims.hidden).T if reranks else expected, results, strict=True))
    measured = (measures.of_scores if reranks else measures.of_embeddings)(pairs)
    return verdict_on(measured, manifest.thresholds, backend, samples, len(pairs))


def exporter_of(shape: type[Recipe]) -> Exporter[Recipe, Plan, Any, Any]:
    def recognize(source: Source) -> bool:
        return llm.recognize(source) and f"decoder_{encoders.kind_of(source)}" == shape.kind

    def recipe_for(source: Source) -> Recipe:
        dims = dimensions_of(replace(source, headless=True))
        quantization = Quantization("w8a16", find_family(dims.family).kv_bits, size_budget=0)
        return shape(source.name.rpartition("/")[2], source.name, dims, graphs=(Graph(128),), quantization=quantization)

    usual: Exporter[Recipe, Plan, Any, Any] = llm.EXPORTER
    return replace(
        usual,
        recognize=recognize,
        recipe_for=recipe_for,
        plan=plan_for,
        file_names=lambda plan: [*usual.file_names(plan), *([SCORE] if shape is RerankerRecipe else ())],
        gather=gather,
        build=build,
        judge=judge,
        diagnose=lambda *_: ["Try --kv-bits 16, or --calibration-data with text like what the model will see."],
        read_tables=lambda *_: None,
        retry=lambda *_: None,
    )
