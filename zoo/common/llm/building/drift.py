"""Saying early that a model is drifting too far from float, so that nobody waits for the gate to say so."""

from collections.abc import Iterable, Iterator

from zoo.common.base.encoding import StoredBlock
from zoo.common.llm.plan.settings import Settings
from zoo.common.progress import Progress

FAR_OFF_DB = 12.0  # within the first half of the layers; docs/gate.md has the reason


def watched(blocks: Iterable[StoredBlock], settings: Settings, progress: Progress) -> Iterator[StoredBlock]:
    warned, layers = False, settings.dims.layers
    for layers_done, block in enumerate(blocks):  # the embedding comes first
        sqnr_db = block.index.sqnr_db
        if not warned and sqnr_db is not None and layers_done <= layers / 2 and not sqnr_db >= FAR_OFF_DB:
            warned = True
            progress.note(
                f"After {layers_done} of {layers} layers the model is already far from float: {sqnr_db:.1f} dB, where "
                f"good ones keep over {FAR_OFF_DB:.0f}. It may well fail the gate. Ctrl-C stops it; then try "
                f"{' or '.join(_remedies(settings))}."
            )
        yield block


def _remedies(settings: Settings) -> Iterator[str]:
    if not settings.scheme.compensated:
        yield "--effort best"
    if settings.precision != "w8a16":
        yield "--precision w8a16"
    yield "other --calibration-data"
