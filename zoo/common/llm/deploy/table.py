"""The runtimes that every bundle is written for."""

from collections.abc import Sequence

from zoo.common.bundle.reading import Bundle
from zoo.common.llm.deploy import genie
from zoo.common.llm.manifest import LlmManifest
from zoo.common.recipe.schema import Dimensions, Size

RUNTIMES = (genie.RUNTIME,)


def runtime_notes(dims: Dimensions, sizes: Sequence[Size], table: bool, drafted: bool) -> list[str]:
    """What a runtime cannot do with such a bundle."""
    refusals = [refusal for runtime in RUNTIMES if (refusal := runtime.refusal(dims, sizes))]
    return refusals + [runtime.draft_note(table) for runtime in RUNTIMES if drafted]


def contradictions(bundle: Bundle[LlmManifest]) -> list[str]:
    return [problem for runtime in RUNTIMES for problem in runtime.contradictions(bundle)]
