"""How the stages tell whoever is watching what they do. This one says nothing; the command line's draws bars."""


class Progress:
    def begin(self, stage: str, total: float) -> None:
        """A stage starts, or starts again, with that much to do."""

    def advance(self, stage: str, amount: float = 1) -> None:
        """Part of a stage is done. It may be called from any thread."""

    def note(self, message: str) -> None:
        """Something that the user should know."""
