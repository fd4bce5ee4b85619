"""The runtimes that every bundle is written for."""

from zoo.common.bundle.reading import Bundle
from zoo.common.llm.deploy import genie
from zoo.common.llm.manifest import LlmManifest

RUNTIMES = (genie.RUNTIME,)


def contradictions(bundle: Bundle[LlmManifest]) -> list[str]:
    return [problem for runtime in RUNTIMES for problem in runtime.contradictions(bundle)]
