"""What a draft gains. docs/replies.md has the reasoning and the measurements."""

from collections.abc import Sequence
from dataclasses import dataclass

ASSUMED_AGREEMENT = 0.65  # until it is measured: about SmolLM2-135M's with 1.7B
CHECK_COST = 1.15  # of a token's, where the compiler has not been asked


@dataclass(frozen=True)
class Calls:
    """What each call costs at one context length, in any one unit."""

    token: float
    check: float
    draft: float

    def speedup(self, agreement: float, length: int) -> float:
        """A round gives the proposals up to the first refusal, and one token more.

        If none was refused, the draft has yet to read its last one, and its next call is a small batch.
        """
        tokens = sum(agreement**kept for kept in range(length + 1))
        drafting = self.draft * (length + agreement**length * (CHECK_COST - 1))
        return tokens * self.token / (drafting + self.check)

    def pays_from(self, longest: int) -> float | None:
        shares = (percent / 100 for percent in range(101))
        return next((a for a in shares if any(self.speedup(a, n) > 1 for n in range(1, longest + 1))), None)


def best_length(contexts: Sequence[Calls], agreement: float, longest: int) -> int:
    return max(range(1, longest + 1), key=lambda length: sum(calls.speedup(agreement, length) for calls in contexts))


def warnings(name: str, speedups: Sequence[float], agreement: float | None) -> list[str]:
    """`speedups` has one for each context length."""
    if min(speedups) >= 1:
        return []
    where = "" if max(speedups) < 1 else " at some context lengths"
    at = f"an assumed {ASSUMED_AGREEMENT:.0%}" if agreement is None else f"the measured {agreement:.0%}"
    return [
        f"The draft {name} would slow the model down{where}, to about {min(speedups):.2f} of its speed, with {at} "
        "of tokens agreed. Choose a smaller or a closer draft, or leave out --draft."
    ]
