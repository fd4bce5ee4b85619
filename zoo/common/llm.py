"""The language model, as a `Kind`."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from zoo.common.bundle import consistency
from zoo.common.bundle.evidence import with_problems
from zoo.common.bundle.llm import LlmManifest
from zoo.common.bundle.manifest import Verdict
from zoo.common.bundle.reading import Bundle
from zoo.common.checkpoint.config import read_dimensions
from zoo.common.checkpoint.source import Source
from zoo.common.checkpoint.tensors import open_tensors
from zoo.common.checkpoint.tokenizer import open_tokenizer
from zoo.common.decoder.families import family_names, find_family
from zoo.common.decoder.weights import parameter_count
from zoo.common.errors import Refused
from zoo.common.files import read_json_object
from zoo.common.kinds import Export, Run, Trial, refuse_other_weights
from zoo.common.plan.host import Host
from zoo.common.plan.options import Options, refuse_unused
from zoo.common.plan.planner import Plan, make_plan
from zoo.common.recipe import Graph, Override, Quantization, Recipe
from zoo.common.runtime import timing
from zoo.common.runtime.backend import Access, Backend, OwnLoop
from zoo.common.runtime.model import Model
from zoo.common.text.corpus import VALIDATION, read_corpus
from zoo.common.validate.sample import validation_windows

TASK = "text-generation"
BACKENDS = {name: name for name in ("cpu", "htp", "genie", "adb", "hub")}
EXAMPLE = '--prompt "What is the capital of France?"'
# Below this, 4-bit weights cost much quality and save little memory.
FOUR_BIT_PARAMETERS = 2_000_000_000
UNTUNED_GRAPHS = (Graph(128), Graph(1, fold_logits=True))  # folding pays at any real vocabulary

load = Model
contradictions = consistency.contradictions
workload = timing.workload


def recognizes(source: Source) -> bool:
    return read_json_object(source.config_file).get("model_type") in family_names()


def default_recipe(source: Source) -> Recipe:
    dims = read_dimensions(source.config_file)
    quantization = Quantization(
        precision="w4a16" if parameter_count(dims) >= FOUR_BIT_PARAMETERS else "w8a16",
        kv_bits=find_family(dims.family).kv_bits,
        block_size=64,
        overrides=(Override("lm_head.weight", bits=8),),
    )
    return Recipe(source.name.rpartition("/")[2], source.name, dims, graphs=UNTUNED_GRAPHS, quantization=quantization)


def summary(recipe: Recipe) -> str:
    return f"{recipe.quantization.precision}, {recipe.quantization.kv_bits}-bit cache, context {recipe.context_length}"


def plan(recipe: Recipe, source: Source | None, options: Options, host: Host) -> Plan:
    from zoo.common.aimet.adopt import with_encodings

    dims = read_dimensions(source.config_file) if source else recipe.dimensions
    return make_plan(with_encodings(recipe, dims, options)[0], dims, options, host)


def begin(recipe: Recipe, run: Run) -> Export:
    from zoo.common.export.llm import LlmExport

    return LlmExport(recipe, run)


def judge(
    bundle: Bundle[LlmManifest], backend: Backend, source: Callable[[], Source], trial: Trial, access: Access
) -> Verdict:
    refuse_unused(trial, "a language model", used=["text", "windows", "window_length", "prompts"])
    manifest, corpus = bundle.manifest, read_corpus(trial.text or VALIDATION)
    if corpus.digest == manifest.calibration_sha256:
        raise Refused(f"{corpus.name} is the text that calibrated this bundle, and would flatter it. Give another.")
    room = manifest.context_length - min(manifest.batch_sizes) * isinstance(backend, OwnLoop)
    tokenizer, count = bundle.tokenizer(), 1 if backend.slow and trial.windows is None else trial.windows
    sample = manifest.dimensions, room, trial.window_length, count
    windows = validation_windows(corpus, tokenizer, *sample)
    for prompt in trial.prompts:
        Model(bundle, backend, access).generate(prompt)  # refuses a bad one now, and runs nothing
    found = source()
    tensors = open_tensors(found, read_dimensions(found.config_file))
    refuse_other_weights(bundle, found, tensors.dims, tensors.fingerprint(access.cache))
    problems = []
    if found.has_tokenizer():
        original = open_tokenizer(found, tensors.dims, access.cache)
        if validation_windows(corpus, replace(tokenizer, backend=original.backend), *sample) != windows:
            problems.append(f"the bundle's tokenizer reads {corpus.name} as other tokens than the checkpoint's does")

    from zoo.common.validate import gate
    from zoo.common.validate.reference import Reference

    reference = Reference(found.config_file, tensors, manifest.context_length)
    other, sparse = None if backend.name == "cpu" else backend, backend.slow and trial.window_length is None
    return with_problems(gate.judge(bundle, other, reference, corpus, windows, access, trial.prompts, sparse), problems)


def check_plans(recipe: Recipe, chips: Sequence[str]) -> str:
    from zoo.common.catalogue import check_llm

    return check_llm.plans(recipe, chips)


def check_toy(recipe: Recipe, chip: str, scratch: Path) -> Iterator[tuple[str, Any]]:
    from zoo.common.catalogue import check_llm

    return check_llm.toy(recipe, chip, scratch)
