"""Cutting short a stage that would take too long."""

from time import monotonic

from zoo.common.progress import Progress

SETTLED_SHARE = 0.3  # of the work. Before that, one odd step would swing the pace


class OutOfTime(Exception):
    pass


class Deadline(Progress):
    """Passes one stage's progress on, and raises as soon as its pace shows that it cannot end in time."""

    def __init__(self, progress: Progress, seconds: float) -> None:
        self._progress, self._seconds, self._started = progress, seconds, monotonic()
        self._done, self._total = 0.0, 1.0

    def begin(self, stage: str, total: float) -> None:
        self._total = total
        self._progress.begin(stage, total)

    def advance(self, stage: str, amount: float = 1) -> None:
        self._progress.advance(stage, amount)
        self._done += amount / self._total
        if self._done < 1 and monotonic() - self._started > self._seconds * max(self._done, SETTLED_SHARE):
            raise OutOfTime
