"""The runtimes that every bundle is written for."""

from collections.abc import Sequence

from zoo.common.bundle.reading import Bundle
from zoo.common.llm.deploy import genie
from zoo.common.llm.manifest import LlmManifest
from zoo.common.recipe.schema import Dimensions, Size

RUNTIMES = (genie.RUNTIME,)


def runtime_refusals(dims: Dimensions, sizes: Sequence[Size]) -> list[str]:
    return [refusal for runtime in RUNTIMES if (refusal := runtime.refusal(dims, sizes))]


def contradictions(bundle: Bundle[LlmManifest]) -> list[str]:
    return [problem for runtime in RUNTIMES for problem in runtime.contradictions(bundle)]
