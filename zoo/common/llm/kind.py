"""The language model, as a `Kind`."""

from typing import TYPE_CHECKING

from zoo.common.backends import table as backends
from zoo.common.bundle.manifest import TOKENIZER_FOLDER
from zoo.common.bundle.reading import Bundle
from zoo.common.llm.manifest import LlmManifest, LlmVerdict
from zoo.common.llm.run.model import Model
from zoo.common.llm.run.timing import workload
from zoo.common.llm.runtime import Folder
from zoo.common.llm.runtimes.genai.engine import GenaiBackend
from zoo.common.llm.runtimes.genie.engine import GenieBackend
from zoo.common.llm.runtimes.genie.phone import PhoneBackend
from zoo.common.llm.runtimes.powerserve import engine as powerserve
from zoo.common.llm.runtimes.table import contradictions, folder_files
from zoo.common.pipeline.kind import Exporter, Kind
from zoo.common.recipe import Recipe
from zoo.common.recipe.thresholds import Thresholds
from zoo.common.text import tokenizer

if TYPE_CHECKING:
    from zoo.common.llm.gather import Inputs
    from zoo.common.llm.plan.plan import Plan


def _exporter() -> "Exporter[Recipe, Plan, Inputs, LlmManifest]":
    from zoo.common.llm.export import EXPORTER

    return EXPORTER


def _small_files(bundle: Bundle[LlmManifest]) -> dict[str, bytes]:
    if not bundle.manifest.chips or any(bundle.fault(f"{TOKENIZER_FOLDER}/{name}") for name in tokenizer.FILES):
        return {}
    folders = [Folder(bundle, chip, bundle.tokenizer()) for chip in bundle.manifest.chips]
    files = {f"{folder.chip}/{name}": content for folder in folders for name, content in folder_files(folder).items()}
    return {name: content for name, content in files.items() if isinstance(content, bytes)}


KIND = Kind(
    name=Recipe.kind,
    task="text-generation",
    example='--prompt "What is the capital of France?"',
    manifest=LlmManifest,
    verdict=LlmVerdict,
    thresholds=Thresholds,
    backends={
        "cpu": powerserve.what_ships(backends.cpu, powerserve.on_cpu),
        "htp": powerserve.what_ships(backends.htp, powerserve.on_htp),
        "genie": GenieBackend,
        "adb": PhoneBackend,
        "hub": backends.hub,
        "genai": GenaiBackend,
        "powerserve": powerserve.on_htp,
        "powerserve-cpu": powerserve.on_cpu,
    },
    load=Model,
    contradictions=contradictions,
    workload=workload,
    exporter=_exporter,
    small_files=_small_files,
)
