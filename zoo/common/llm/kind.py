"""The language model, as a `Kind`."""

from collections.abc import Mapping
from typing import TYPE_CHECKING

from zoo.common.llm.draft.speculate import with_draft
from zoo.common.llm.manifest import LlmManifest, LlmVerdict
from zoo.common.llm.options import LlmOptions
from zoo.common.llm.run.model import Model
from zoo.common.llm.run.timing import workload
from zoo.common.llm.runtimes.genie.metadata import chat_format_files
from zoo.common.llm.runtimes.table import chip_files, contradictions, engines
from zoo.common.pipeline.kind import Exporter, Kind
from zoo.common.recipe import Recipe
from zoo.common.recipe.thresholds import Thresholds

if TYPE_CHECKING:
    from zoo.common.llm.gather import Inputs
    from zoo.common.llm.plan.plan import Plan


def _exporter() -> "Exporter[Recipe, Plan, Mapping[str, Inputs], LlmManifest]":
    from zoo.common.llm.export import EXPORTER

    return EXPORTER


KIND = Kind(
    name=Recipe.kind,
    title="a language model",
    task="text-generation",
    example='--prompt "What is the capital of France?"',
    options=LlmOptions,
    manifest=LlmManifest,
    verdict=LlmVerdict,
    thresholds=Thresholds,
    backends=engines,
    load=lambda *given: with_draft(Model(*given)),
    contradictions=contradictions,
    workload=workload,
    exporter=_exporter,
    for_apps=lambda bundle: chat_format_files(bundle.tokenizer()),
    small_files=lambda bundle: {name: one for name, one in chip_files(bundle).items() if isinstance(one, bytes)},
)
