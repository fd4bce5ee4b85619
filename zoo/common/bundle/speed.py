"""The compiler's estimate of a bundle's speed, as the manifest holds it."""

from dataclasses import dataclass, field

from zoo.common.base.display import Table
from zoo.common.base.units import show_size
from zoo.common.recipe.chips import chip_title

READING_TOKENS_PER_SECOND = 6  # about 270 words a minute
_HEADINGS = ("Time of a call", "Bytes read", "Spilled to main memory")


@dataclass(frozen=True)
class GraphSpeed:
    """One call, through all the chunks."""

    batch_size: int
    context_length: int
    microseconds: int
    read_bytes: int
    spill_bytes: int

    def cells(self) -> list[str]:
        return [show_microseconds(self.microseconds), show_size(self.read_bytes), show_size(self.spill_bytes)]


@dataclass(frozen=True)
class PartSpeed(GraphSpeed):
    part: str


@dataclass(frozen=True)
class DraftedSpeed:
    """A reply with a draft, within one context length."""

    context_length: int
    draft_microseconds: int  # of a token
    decode_tokens_per_second: float
    speedup: float  # over the model alone
    pays_from: float | None  # the least agreement at which some length gains, if any does


@dataclass(frozen=True)
class DraftSpeed:
    name: str
    agreement: float  # how often its likeliest token is the model's
    measured: bool  # or else that is assumed
    length: int  # that the speeds are for
    best_length: int
    contexts: tuple[DraftedSpeed, ...]

    def lines(self) -> list[str]:
        how = "as measured on the CPU" if self.measured else "which is assumed and not measured"
        best = "the best length" if self.length == self.best_length else f"where {self.best_length} would be best"
        lines = [
            f"With the draft {self.name} proposing {self.length} at a time, {best}, and agreeing on "
            f"{self.agreement:.0%} of tokens, {how}:"
        ]
        for one in self.contexts:
            pays = "It cannot pay." if one.pays_from is None else f"It pays from {one.pays_from:.0%}."
            lines.append(
                f"  At context {one.context_length}, {one.decode_tokens_per_second:,.1f} tokens a second: "
                f"{one.speedup:.2f} times the speed without it. {pays}"
            )
        return lines


@dataclass(frozen=True)
class Speed:
    """The compiler's estimate for one chip. It is never shown without saying that it is one."""

    soc: str  # the chip that was asked for; the spills are its own
    estimated_for: str  # the chip that was simulated
    graphs: tuple[GraphSpeed, ...]  # largest batch first, and then longest context
    prompt_tokens_per_second: float  # at the longest context
    decode_tokens_per_second: float
    caveat: str
    draft: DraftSpeed | None = field(default=None, kw_only=True)
    vision: PartSpeed | None = field(default=None, kw_only=True)  # one call of a tower, through all its chunks

    def headline(self) -> str:
        if not self.decode_tokens_per_second:  # a decoder that embeds or reranks
            return f"Estimated speed for {chip_title(self.soc)}: {self.prompt_tokens_per_second:,.0f} tokens a second."
        longest, *shorter = (graph for graph in self.graphs if graph.batch_size == self.graphs[-1].batch_size)
        within = ", ".join(f"{1e6 / graph.microseconds:,.1f} within {graph.context_length}" for graph in shorter)
        return (
            f"Estimated speed for {chip_title(self.soc)}: {self.prompt_tokens_per_second:,.0f} tokens a second for a "
            f"prompt, and {self.decode_tokens_per_second:,.1f} for a reply"
            + (f" at context {longest.context_length}; {within}." if shorter else ".")
            + f" People read about {READING_TOKENS_PER_SECOND}."
        )

    def table(self) -> Table:
        rows = [[str(graph.batch_size), str(graph.context_length), *graph.cells()] for graph in self.graphs]
        return Table(["Batch size", "Context", *_HEADINGS], rows)

    def remarks(self) -> list[str]:
        lines = self.draft.lines() if self.draft else []
        if self.vision:
            lines.append(
                f"  The vision tower takes {show_microseconds(self.vision.microseconds)} for each call, which gives up "
                f"to {self.vision.context_length} of a picture's tokens."
            )
        return lines


@dataclass(frozen=True)
class PartSpeeds:
    """The same, for any other model than a language model: a call of each graph."""

    soc: str
    estimated_for: str  # the spills are this chip's too
    graphs: tuple[PartSpeed, ...]  # smallest first within each part
    caveat: str

    def headline(self) -> str:
        smallest = {graph.part: graph for graph in reversed(self.graphs)}
        calls = (f"{show_microseconds(one.microseconds)} for the {part}" for part, one in reversed(smallest.items()))
        return f"Estimated time of a call on {chip_title(self.soc)}: {', '.join(calls)}."

    def table(self) -> Table:
        rows = [[one.part, str(one.batch_size), str(one.context_length or ""), *one.cells()] for one in self.graphs]
        return Table(["Part", "Batch size", "Length", *_HEADINGS], rows)

    def remarks(self) -> list[str]:
        return []


def caveat_of(soc: str, estimated_for: str, uncosted_operations: int) -> str:
    caveat = f"This is the compiler's estimate for {estimated_for}."
    if estimated_for != soc:
        caveat += f" It has no estimate for {soc}, so that similar chip stands in, and yours will differ."
    caveat += " No device ran this, and the runtime's own work is left out."
    if uncosted_operations:
        caveat += f" So are {uncosted_operations} operations that the compiler has no cost for."
    return caveat


def show_microseconds(microseconds: int) -> str:
    return f"{microseconds / 1000:.{3 if microseconds < 1000 else 2}f} ms"
