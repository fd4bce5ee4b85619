"""Watching how fast the work really goes: to correct the plan's time, and to cut short what would take too long."""

import threading
from collections.abc import Mapping
from time import monotonic

from zoo.common.base.units import show_duration
from zoo.common.progress import Progress

SETTLED_SHARE = 0.15  # of the work. Before that, one odd step would swing the pace
CACHED_SHARE = 0.02  # of its planned time. A step as quick as that was done in an earlier run
WORTH_SAYING_SHARE, WORTH_SAYING_SECONDS = 0.25, 60


class _Relay(Progress):
    def __init__(self, progress: Progress) -> None:
        self._progress, self._started = progress, monotonic()
        self._totals: dict[str, float] = {}

    def begin(self, stage: str, total: float) -> None:
        self._totals[stage] = total
        self._progress.begin(stage, total)

    def note(self, message: str) -> None:
        self._progress.note(message)


class Forecast(_Relay):
    """Says how long the whole export will take, whenever that has moved far from what was last said."""

    def __init__(self, progress: Progress, stage_seconds: Mapping[str, float]) -> None:
        super().__init__(progress)
        self._planned, self._left = stage_seconds, dict(stage_seconds)
        self._said = sum(stage_seconds.values())
        self._last: float | None = None  # the first step is not timed: a download may have come before it
        self._timed_planned = self._timed_actual = 0.0
        self._lock = threading.Lock()

    def advance(self, stage: str, amount: float = 1) -> None:
        self._progress.advance(stage, amount)
        if stage in self._planned:
            with self._lock:
                self._count(stage, self._planned[stage] * amount / self._totals[stage])

    def _count(self, stage: str, planned: float) -> None:
        now, last = monotonic(), self._last
        self._last, self._left[stage] = now, max(0.0, self._left[stage] - planned)
        if last is None or now - last < CACHED_SHARE * planned:
            return
        self._timed_planned += planned
        self._timed_actual += now - last
        if self._timed_planned < SETTLED_SHARE * sum(self._planned.values()):
            return
        left = sum(self._left.values()) * self._timed_actual / self._timed_planned
        whole = now - self._started + left
        if min(left, abs(whole - self._said)) > max(WORTH_SAYING_SHARE * self._said, WORTH_SAYING_SECONDS):
            self.note(
                f"At this pace the export takes about {show_duration(whole)}, not {show_duration(self._said)}. "
                f"{show_duration(left)} of that is left."
            )
            self._said = whole


class OutOfTime(Exception):
    pass


class Deadline(_Relay):
    """For one stage. Raises as soon as its pace shows that it cannot end in time."""

    def __init__(self, progress: Progress, seconds: float) -> None:
        super().__init__(progress)
        self._seconds, self._done = seconds, 0.0

    def advance(self, stage: str, amount: float = 1) -> None:
        self._progress.advance(stage, amount)
        self._done += amount / self._totals[stage]
        taken = monotonic() - self._started
        if self._done < 1 and taken > self._seconds * max(self._done, 2 * SETTLED_SHARE):
            raise OutOfTime
