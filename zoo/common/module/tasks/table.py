"""The tasks, by the kinds that recipes and manifests name."""

from zoo.common.module.tasks import encoders, general, whisper
from zoo.common.module.tasks.task import Task

TASKS: dict[str, Task] = {
    "module": general.MODULE,
    "embedder": encoders.EMBEDDER,
    "reranker": encoders.RERANKER,
    "classifier": encoders.CLASSIFIER,
    "transcriber": whisper.TRANSCRIBER,
}
