"""The sizes that get a graph: each batch size at each context length."""

from collections.abc import Collection

from zoo.common.base.errors import Refused
from zoo.common.llm.model.rope import uses_long_factors
from zoo.common.llm.model.window import MAX_WINDOWED_CONTEXT
from zoo.common.llm.options import LlmOptions
from zoo.common.recipe.schema import Dimensions, Recipe, Size

MAX_CONTEXT, MAX_CONTEXTS, MAX_BATCH_SIZES = 131_072, 8, 16
VERIFY_BATCH = 8  # it costs little more than one token, and the compiler fuses a softmax of eight rows


def sizes_for(recipe: Recipe, dims: Dimensions, options: LlmOptions, notes: list[str]) -> list[Size]:
    """Lists the sizes that get a graph: largest batch first, and then longest context."""
    contexts = _context_lengths(recipe, dims, options, notes)
    _refuse_unservable(dims, max(contexts))
    if uses_long_factors(dims.rope, max(contexts)):
        notes.append(
            f"The context is over {dims.rope.original_context}, so longrope's long factors apply throughout, and "
            "shorter conversations get other answers than transformers gives. The quality gate counts that gap."
        )
    batches = _batch_sizes(recipe, contexts, options, notes) | {verify_batch(options, contexts)} - {0}
    return sorted((Size(batch, context) for batch in batches for context in contexts), reverse=True)


def verify_batch(options: LlmOptions, contexts: Collection[int]) -> int:
    """The batch size at which the model verifies proposed tokens, or 0 without speculation."""
    return _suiting(VERIFY_BATCH, contexts) if options.speculation else 0


def _context_lengths(recipe: Recipe, dims: Dimensions, options: LlmOptions, notes: list[str]) -> set[int]:
    longest = min(dims.max_positions, MAX_CONTEXT)
    if options.context_length is None:
        stated = {recipe.context_length, *(graph.size(recipe.context_length).context for graph in recipe.graphs)}
        if max(stated) > recipe.context_length:
            raise Refused(f"A graph of {recipe.name} has a longer context_length than the recipe. Correct it.")
        usual, why = longest, "the checkpoint's max_position_embeddings."
        if uses_long_factors(dims.rope, longest):
            usual = dims.rope.original_context
            why = "the longest at which longrope answers as in transformers. --context-length can ask for more."
        lengths = {min(length, usual) for length in stated}
        if usual < recipe.context_length:
            notes.append(f"The context is {usual}, {why}")
    else:
        lengths = set(options.context_length)
    if outside := sorted(length for length in lengths if not 2 <= length <= longest):
        limit = "the model's max_position_embeddings" if longest == dims.max_positions else "the most that zoo exports"
        has = "has" if len(lengths) > 1 else "is"
        raise Refused(f"--context-length {has} {outside[0]}. It must be from 2 to {longest}, {limit}.")
    if len(lengths) > MAX_CONTEXTS:
        raise Refused(f"There are {len(lengths)} context lengths, and a bundle holds {MAX_CONTEXTS}. Leave some out.")
    return lengths


def _refuse_unservable(dims: Dimensions, context_length: int) -> None:
    if (window := dims.shortest_window) and context_length > max(window, MAX_WINDOWED_CONTEXT):
        raise Refused(
            f"The model's sliding_window, {window}, is shorter than the context, {context_length}, which can then be "
            f"at most {MAX_WINDOWED_CONTEXT}. Use --context-length {max(window, MAX_WINDOWED_CONTEXT)} or less."
        )
    # No family gives such layers, but a recipe can.
    windows, ropes = ({getattr(layer, what) for layer in dims.pattern} - {None} for what in ("window", "rope"))
    if len(windows) > 1 or len(ropes - {dims.rope}) > 1:
        raise Refused(
            "The layers have over one window length or two RoPE tables, which no graph takes. Correct the recipe."
        )


def _batch_sizes(recipe: Recipe, contexts: set[int], options: LlmOptions, notes: list[str]) -> set[int]:
    shortest = min(contexts)
    if options.batch_sizes is None:
        sizes = {_suiting(graph.batch_size, contexts) for graph in recipe.graphs}
        if sizes != {graph.batch_size for graph in recipe.graphs}:
            suited = ", ".join(map(str, sorted(contexts)))
            notes.append(
                f"The recipe's batch sizes were reduced to suit a context of {suited}: Genie cannot run a batch that "
                "is a whole context, or half of one."
            )
    else:
        sizes = set(options.batch_sizes)
    if outside := sorted(size for size in sizes if not 1 <= size <= shortest):
        raise Refused(
            f"The batch size {outside[0]} must be from 1 to the context length, {shortest}. "
            "Change --batch-sizes or --context-length."
        )
    if not 1 <= len(sizes) <= MAX_BATCH_SIZES:
        raise Refused(
            f"There are {len(sizes)} batch sizes, and a bundle holds 1 to {MAX_BATCH_SIZES}. Two are usual: 128,1."
        )
    if 1 not in sizes and not recipe.dimensions.headless:
        notes.append(f"With no batch size 1, each new token costs a whole batch of {min(sizes)}.")
    return sizes


def _suiting(batch: int, contexts: Collection[int]) -> int:
    """Reduces a batch size until it is neither a whole context nor half of one, which Genie cannot run."""
    batch = batch if batch < min(contexts) else max(1, min(contexts) // 4)
    while batch > 1 and 2 * batch in contexts:
        batch //= 2
    return batch
