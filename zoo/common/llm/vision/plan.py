"""Whether an export has a tower, how large its pictures may be, and what the decoder then needs."""

from dataclasses import replace

from zoo.common.base.errors import Refused
from zoo.common.checkpoint.source import Source
from zoo.common.llm.options import LlmOptions
from zoo.common.llm.vision.config import read_tower, why_no_tower
from zoo.common.recipe import Dimensions, Graph, Recipe, Tower

USUAL_ROWS = 256  # where a picture may have any size: 448 by 448 pixels for Qwen2-VL
ANSWER_TOKENS = 256
USUAL_PICTURES = 2  # that a context holds beside a question and its answer, where no recipe says


def usual_tower(tower: Tower) -> Tower:
    return tower if tower.side else replace(tower, rows=min(tower.rows, USUAL_ROWS))


def context_for(tower: Tower) -> int:
    return 1 << (USUAL_PICTURES * usual_tower(tower).most_tokens + 2 * ANSWER_TOKENS).bit_length()


def with_tower(
    recipe: Recipe, dims: Dimensions, source: Source | None, options: LlmOptions
) -> tuple[Recipe, Dimensions, list[str]]:
    """Returns the recipe and the dimensions to plan with, and notes."""
    left_out = "Only the text model is exported: the bundle takes no images."
    own = None if options.text_only or dims.headless else read_tower(source, dims) if source else recipe.tower
    why = why_no_tower(source) if source and not options.text_only else None
    if own and (others := {name.lower() for name in options.runtime or ()} & {"genai", "powerserve"}):
        own, why = None, f"zoo gives {min(others)} only text. Leave it out of --runtime to export the vision tower."
    if own is None:
        for flag, given in (("--picture-tokens", options.picture_tokens), ("--samples", options.samples)):
            if given is not None:
                raise Refused(f"{flag} is for pictures, and this export reads only text. {why or 'Leave it out.'}")
        return replace(recipe, tower=None), dims, [f"{left_out} {why}"] if why else []
    if options.embedding == "npu" or options.embedding_bits == 8:
        raise Refused(
            "A picture's rows take the place of tokens' and are far larger, so the embedding must be a 16-bit table. "
            "Leave out --embedding and --embedding-bits, or give --text-only."
        )
    context = max(options.context_length or [min(recipe.context_length, dims.max_positions)])
    tower, notes = _sized(own, recipe, options.picture_tokens, context)
    recipe = replace(recipe, embedding="table", quantization=replace(recipe.quantization, embedding_bits=16))
    return _with_batch_for(tower, recipe, options, context), replace(dims, tower=tower), notes


def _sized(own: Tower, recipe: Recipe, asked: int | None, context: int) -> tuple[Tower, list[str]]:
    if asked is not None:
        wanted = own.within(asked)
    else:
        wanted = own.within(recipe.tower.most_tokens) if recipe.tower else usual_tower(own)
    if asked is not None and wanted.most_tokens > asked:
        raise Refused(f"--picture-tokens is {asked}, and this model's smallest picture takes {wanted.most_tokens}.")
    room = context - min(ANSWER_TOKENS, context // 2)
    fitting = wanted.within(room)
    if fitting.most_tokens > room or (asked and fitting != wanted):
        tokens = (wanted if asked else fitting).most_tokens
        raise Refused(
            f"A picture takes {tokens} tokens, which leaves a context of {context} too little for an answer. "
            f"Give --context-length {1 << (tokens + min(ANSWER_TOKENS, tokens) - 1).bit_length()}, or --text-only."
        )
    shrunk = (
        f"Pictures get {fitting.most_tokens} tokens and not {wanted.most_tokens}, so that a context of {context} has "
        "room for an answer. They lose detail; a longer --context-length keeps it."
    )
    return fitting, [shrunk] if fitting != wanted else []


def _with_batch_for(tower: Tower, recipe: Recipe, options: LlmOptions, context: int) -> Recipe:
    if not tower.bidirectional:
        return recipe
    shortest = min(options.context_length or [graph.size(context).context for graph in recipe.graphs])
    if max(options.batch_sizes or [tower.rows]) < tower.rows or shortest <= 2 * tower.rows:
        raise Refused(
            f"This model reads a picture's {tower.rows} tokens in one call. Give --batch-sizes {tower.rows},1 and "
            f"contexts over {2 * tower.rows}, or --text-only."
        )
    largest = max(graph.batch_size for graph in recipe.graphs)

    def grown(graph: Graph) -> Graph:
        return replace(graph, batch_size=tower.rows) if graph.batch_size == largest else graph

    return recipe if largest >= tower.rows else replace(recipe, graphs=tuple(map(grown, recipe.graphs)), tuned_for=())
