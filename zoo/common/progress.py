"""How the stages tell whoever is watching what they do. This one says nothing; the command line's draws bars."""

import time

MEASURING, TUNING, QUANTIZING = "Measuring", "Tuning", "Quantizing"
COMPILING, ESTIMATING, VALIDATING = "Compiling", "Estimating", "Validating"
TOWER, PICTURES = "Vision tower", "Judging pictures"


class Progress:
    def begin(self, stage: str, total: float) -> None:
        """A stage starts, or starts again, with that much to do."""

    def advance(self, stage: str, amount: float = 1) -> None:
        """Part of a stage is done. It may be called from any thread."""

    def note(self, message: str) -> None:
        """Something that the user should know."""


class Stopwatch:
    """Wall time by stage. Each lap runs from the end of the one before."""

    def __init__(self) -> None:
        self.seconds: dict[str, float] = {}
        self._last = time.monotonic()

    def lap(self, stage: str) -> None:
        now = time.monotonic()
        self.seconds[stage] = round(self.seconds.get(stage, 0) + now - self._last, 2)
        self._last = now
