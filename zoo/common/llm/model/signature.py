"""A chunk's inputs and outputs. Every shape derives from the dimensions and the graph's size.

The names are the ones that Genie requires.
"""

import re
from dataclasses import dataclass, replace
from itertools import compress

from zoo.common.graph.ops import Port, Role
from zoo.common.llm.model.weights import (
    DEEPSTACK,
    EMBEDDING,
    HEAD,
    deepstack_layers,
    hidden_state_name,
    layer_name,
    logits_name,
)
from zoo.common.recipe.schema import Dimensions, PortShapes, Recipe, Size

IDS, MASK, COS, SIN, LOGITS = "input_ids", "attention_mask", "position_ids_cos", "position_ids_sin", "logits"
EMBEDS = "inputs_embeds"
LOCAL = "swa_"  # starts the names of the ports of a second RoPE table
ROPE = "rope"  # one encoding for cos and sin: Genie quantizes both with that of cos


@dataclass(frozen=True)
class Chunk:
    """Layers [first, end), and whether the embedding comes before them and the head after."""

    first: int
    end: int
    embedding: bool
    head: bool
    table: bool = False  # the embedding comes before them, but as a table on the CPU

    @property
    def layers(self) -> range:
        return range(self.first, self.end)

    @property
    def blocks(self) -> list[str]:
        before, after = [EMBEDDING] if self.embedding else [], [HEAD] if self.head else []
        return [*before, *map(layer_name, self.layers), *after]

    def describe(self) -> str:
        layers = f"layer {self.first}" if len(self.layers) == 1 else f"layers {self.first}-{self.end - 1}"
        return " + ".join(compress(("embedding", layers, "head"), (self.embedding, self.layers, self.head)))


def size_name(size: Size) -> str:
    return f"{'token' if size.batch == 1 else 'prompt'}_ar{size.batch}_cl{size.context}"


def graph_name(size: Size, number: int, count: int) -> str:
    """Genie 2.47 and 2.49 put the parts in the order of their names, so 01_of_10 has its zero."""
    return f"{size_name(size)}_{number:0{len(str(count))}}_of_{count}"


def signature(dims: Dimensions, chunk: Chunk, size: Size, kv_bits: int) -> tuple[list[Port], list[Port]]:
    batch, context = size.batch, size.context

    def hidden(done: int) -> Port:
        name = EMBEDS if chunk.table and not done else f"hidden_state_{done}"
        return Port(name, (1, batch, dims.hidden), "uint16", hidden_state_name(done), "hidden")

    def cache(layer: int, side: str, tokens: int) -> list[Port]:
        keys, values = f"past_key_{layer}_{side}", f"past_value_{layer}_{side}"
        at, dtype = layer_name(layer), f"uint{kv_bits}"
        return [
            Port(keys, (dims.kv_heads, 1, dims.head_dim, tokens), dtype, f"{at}.key_cache", "keys", layer),
            Port(values, (dims.kv_heads, 1, tokens, dims.head_dim), dtype, f"{at}.value_cache", "values", layer),
        ]

    def angles(name: str, role: Role, local: bool) -> Port:
        return Port(
            LOCAL + name if local else name, (1, 1, batch, dims.head_dim // 2), "uint16", ROPE, role, local=local
        )

    inputs = [Port(IDS, (1, batch), "int32", None, "tokens") if chunk.embedding else hidden(chunk.first)]
    logits = Port(LOGITS, (1, batch, dims.head_rows), "uint16", logits_name(dims), "logits")
    outputs = [logits if chunk.head else hidden(chunk.end)]
    if chunk.layers:
        inputs.append(Port(MASK, (1, 1, batch, context), "uint16", MASK, "mask"))
    for local in sorted({rope != dims.rope for layer in chunk.layers if (rope := dims.layer(layer).rope)}):
        inputs += [angles(COS, "cos", local), angles(SIN, "sin", local)]
    for layer in chunk.layers:
        if layer < deepstack_layers(dims):
            encoding = f"{layer_name(layer)}.{DEEPSTACK}"
            inputs.append(Port(f"{DEEPSTACK}_{layer}", (1, batch, dims.hidden), "uint16", encoding, "deepstack", layer))
        if batch < context:  # a graph that takes the whole context has no past
            inputs += cache(layer, "in", context - batch)
        outputs += cache(layer, "out", batch)
    return inputs, outputs


def port_shapes(recipe: Recipe) -> PortShapes:
    """Returns the shapes as a recipe states them. A size that no model has shows where B and C go."""
    dims, size = replace(recipe.dimensions, tower=recipe.tower), Size(10**9, 3 * 10**9)
    letters = {size.batch: "B", size.context: "C", size.context - size.batch: "C-B"}
    table = recipe.embedding == "table"
    chunks = Chunk(0, dims.layers, not table, False, table), Chunk(dims.layers, dims.layers, False, True)
    ports = [port for chunk in chunks for side in signature(dims, chunk, size, 8) for port in side]
    return {re.sub(r"\d+|cos|sin", "*", port.name): tuple(letters.get(n, n) for n in port.shape) for port in ports}
