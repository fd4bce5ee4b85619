"""Where an export's graphs get their forms from."""

from collections.abc import Collection, Sequence
from dataclasses import astuple, replace
from typing import Literal, get_args

from zoo.common.base.errors import Refused
from zoo.common.llm.model.mixers.attention import stack_sizes
from zoo.common.llm.options import LlmOptions
from zoo.common.recipe.chips import Chip, find_chip
from zoo.common.recipe.schema import Dimensions, Graph, Recipe, RopeForm, Size
from zoo.common.toolchains import local
from zoo.common.toolchains.toolchain import Toolchain

Tuning = Literal["held", "search", "stated", "plain"]

LOWEST_LEVEL = 2  # that a refused graph is tried at

TUNING_LINES: dict[Tuning, str] = {
    "held": "The graphs are tuned for this shape and chip.",
    "search": "The fastest form of each graph will be searched for first; --no-tune skips that.",
    "stated": "The graphs are not tuned for this shape and chip; --tune searches for faster forms.",
    "plain": "The graphs have the plain form: the faster ones are proved only on the local compiler.",
}


def tuning_of(
    recipe: Recipe, options: LlmOptions, toolchain: Toolchain, chips: Sequence[Chip], own_shape: bool
) -> Tuning:
    if toolchain.float_inputs:
        if options.tune:
            raise Refused(f"--tune measures the local compiler, not --toolchain {options.toolchain}. Leave one out.")
        return "plain"
    unavailable = local.why_unavailable()
    if options.tune:
        if unavailable:
            raise Refused(f"Tuning needs the compiler. {unavailable}")
        return "search"
    tuned_for = {find_chip(name).soc_model for name in recipe.tuned_for}
    if own_shape and options.encodings is None and all(chip.soc_model in tuned_for for chip in chips):
        return "held"
    hurried = options.tune is False or options.effort == "fast" or options.skip_compile
    return "stated" if hurried or unavailable else "search"


def with_one_vtcm(graphs: Sequence[Graph], chips: Sequence[Chip], notes: list[str]) -> tuple[Graph, ...]:
    """Graphs that reserve unequal amounts load together, and then fail to run with error 1100."""
    wanted = {graph.vtcm_mb for graph in graphs}
    if (least := min(filter(None, wanted), default=None)) is None:
        return tuple(graphs)
    if least < 0:
        raise Refused(f"A graph's vtcm_mb is {least}. Give megabytes, or None for all that the chip has.")
    if len(wanted) > 1:
        notes.append(f"The graphs differ in vtcm_mb, and could then not run together. All get {least}.")
    notes += [f"vtcm_mb is {least}, and {c.name} has {c.vtcm_mb}: it gets that." for c in chips if c.vtcm_mb < least]
    return tuple(replace(graph, vtcm_mb=least) for graph in graphs)


def nearest_graph(recipe: Recipe, size: Size, longest: int) -> Graph:
    """A size that the recipe does not list takes the parameters of the nearest that it does."""

    def distance(graph: Graph) -> list[float]:
        pairs = zip(astuple(graph.size(recipe.context_length)), astuple(size), strict=True)
        return [max(stated / wanted, wanted / stated) for stated, wanted in pairs]

    nearest = min(recipe.graphs, key=distance)
    resized = replace(nearest, batch_size=size.batch, context_length=None if size.context == longest else size.context)
    # The compiler may not fuse a masked softmax of other rows: at 100 it takes eight times as long as the plain form.
    return resized if size.batch == nearest.batch_size or size.batch % 8 == 0 else resized.plain()


def verifying_as_tokens(graphs: Sequence[Graph], verify_batch: int) -> tuple[Graph, ...]:
    """In the token graph's form, a check gives the token graph's logits to the bit, and so the same greedy answer."""
    tokens = {graph.context_length: graph for graph in graphs}  # the smallest batch comes last
    return tuple(
        replace(tokens[graph.context_length], batch_size=verify_batch) if graph.batch_size == verify_batch else graph
        for graph in graphs
    )


def plainer(graph: Graph) -> Graph | None:
    """The form to try when the compiler refuses this one: the plain form, and then that at a lower level."""
    if graph != graph.plain():
        return graph.plain()
    return replace(graph, optimization=graph.optimization - 1) if graph.optimization > LOWEST_LEVEL else None


def without_refused(graphs: Sequence[Graph], refused: Collection[Graph], verify_batch: int) -> tuple[Graph, ...] | None:
    """Replaces each refused form with a plainer one. Returns None if one of them has no plainer form."""
    tokens = {graph.context_length: graph for graph in graphs}  # the smallest batch comes last
    # The graph that verifies proposed tokens has the token graph's form, so the two give way together.
    changing = {tokens[graph.context_length] if graph.batch_size == verify_batch else graph for graph in refused}
    changes = {graph: form for graph in changing if (form := plainer(graph))}
    if not changes or len(changes) < len(changing):
        return None
    return verifying_as_tokens([changes.get(graph, graph) for graph in graphs], verify_batch)


def changed_forms(refused: Sequence[Graph], taken: Sequence[Graph], longest: int) -> list[str]:
    """Tells the user of each graph that has given way to a plainer one."""
    return [
        f"The compiler refused a faster form for batch size {new.batch_size} at context {new.size(longest).context}, "
        f"so that graph has the plain form at level {new.optimization}. --tune searches for the fastest that compiles."
        for old, new in zip(refused, taken, strict=True)
        if old != new
    ]


def fitted(graph: Graph, dims: Dimensions) -> Graph:
    """A recipe's form also serves a checkpoint with other heads."""
    if graph.rope not in get_args(RopeForm) or graph.optimization not in range(4) or graph.heads_per_softmax < 1:
        raise Refused(
            f"{graph} is no form. rope is {' or '.join(get_args(RopeForm))}, optimization 0, 1, 2 or 3, and "
            "heads_per_softmax at least 1. Correct the recipe."
        )
    return replace(graph, heads_per_softmax=max(n for n in stack_sizes(dims) if n <= graph.heads_per_softmax))
