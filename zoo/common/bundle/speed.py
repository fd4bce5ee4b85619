"""The compiler's estimate of a model's speed on one chip. It is never shown without saying that it is one."""

from dataclasses import dataclass

from zoo.common.base.display import Table
from zoo.common.base.units import show_size


@dataclass(frozen=True)
class GraphSpeed:
    """One call, through all the chunks."""

    batch_size: int
    context_length: int
    microseconds: int
    read_bytes: int
    spill_bytes: int


@dataclass(frozen=True)
class Speed:
    soc: str  # the chip that was asked for; the spills are its own
    estimated_for: str  # the chip that was simulated
    graphs: tuple[GraphSpeed, ...]
    prompt_tokens_per_second: float
    decode_tokens_per_second: float
    caveat: str

    def headline(self) -> str:
        return (
            f"By the compiler's estimate for {self.estimated_for}: {self.prompt_tokens_per_second:,.0f} tokens a "
            f"second for a prompt, and {self.decode_tokens_per_second:,.1f} for a reply."
        )

    def table(self) -> Table:
        headings = ["Batch size", "Context", f"Estimate for {self.estimated_for}", "Read", f"Spilt on {self.soc}"]
        rows = [
            [
                str(graph.batch_size),
                str(graph.context_length),
                show_microseconds(graph.microseconds),
                *map(show_size, (graph.read_bytes, graph.spill_bytes)),
            ]
            for graph in self.graphs
        ]
        return Table(headings, rows)


def show_microseconds(microseconds: int) -> str:
    return f"{microseconds / 1000:.{3 if microseconds < 1000 else 2}f} ms"
