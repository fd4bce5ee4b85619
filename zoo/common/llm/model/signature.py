"""A chunk's inputs and outputs. Every shape derives from the dimensions and the graph's size.

The names are the ones that Genie requires.
"""

import math
import re
from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cache
from itertools import compress

import numpy as np

from zoo.common.graph.ops import Port, Role, lora_names
from zoo.common.llm.model.mixers.attention import cache_ports, cache_width, with_width
from zoo.common.llm.model.mixers.mixer import layer_name
from zoo.common.llm.model.rope import rope_head_dim
from zoo.common.llm.model.weights import (
    DEEPSTACK,
    EMBEDDING,
    HEAD,
    LAYER_EMBEDDING,
    deepstack_layers,
    hidden_state_name,
    logits_name,
    lora_places,
    mixer_of,
)
from zoo.common.recipe.schema import Dimensions, PortShapes, Recipe, Size

IDS, MASK, COS, SIN, LOGITS = "input_ids", "attention_mask", "position_ids_cos", "position_ids_sin", "logits"
EMBEDS, LAYER_EMBEDS = "inputs_embeds", "per_layer_inputs"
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

    def angles(name: str, role: Role, local: bool) -> Port:
        shape = 1, 1, batch, rope_head_dim(dims, local) // 2
        return Port(LOCAL + name if local else name, shape, "uint16", ROPE, role, local=local)

    def joined(layer: int, like: int) -> list[Port]:
        return cache_ports(dims.of_layer(like), layer, context, kv_bits, side=None)

    inputs = [Port(IDS, (1, batch), "int32", None, "tokens") if chunk.embedding else hidden(chunk.first)]
    logits = Port(LOGITS, (1, batch, dims.head_rows), "uint16", logits_name(dims), "logits")
    outputs, own = [logits if chunk.head else hidden(chunk.end)], {index: dims.layer(index) for index in chunk.layers}
    # A layer with a state reads the mask only to tell padding, which a lone token never is.
    if any(layer.mixer == "attention" or batch > 1 for layer in own.values()):
        inputs.append(Port(MASK, (1, 1, batch, context), "uint16", MASK, "mask"))
    for local in sorted({layer.rope != dims.rope for layer in own.values() if layer.rope}):
        inputs += [angles(COS, "cos", local), angles(SIN, "sin", local)]
    if own and dims.layer_embedding:
        shape = 1, batch, dims.layers, dims.layer_embedding
        inputs.append(Port(LAYER_EMBEDS, shape, "uint16", LAYER_EMBEDDING, "layer_embeddings"))
    earlier = {layer.shares: index for index, layer in own.items() if layer.shares not in (None, *own)}
    inputs += [port for source, reader in earlier.items() for port in joined(source or 0, reader)]
    later = {dims.layer(index).shares for index in range(chunk.end, dims.layers)}
    for layer in chunk.layers:
        if layer < deepstack_layers(dims):
            encoding = f"{layer_name(layer)}.{DEEPSTACK}"
            inputs.append(Port(f"{DEEPSTACK}_{layer}", (1, batch, dims.hidden), "uint16", encoding, "deepstack", layer))
        past, new = mixer_of(dims.of_layer(layer)).ports(dims.of_layer(layer), layer, size, kv_bits)
        inputs += [*past, *lora_ports(dims, layer)]
        outputs += [*new, *(joined(layer, layer) if layer in later else ())]
    width = cache_width(dims)
    return [with_width(port, width) for port in inputs], [with_width(port, width) for port in outputs]


def lora_ports(dims: Dimensions, layer: int) -> list[Port]:
    rank = dims.lora.rank if dims.lora else 0
    return [
        Port(name.replace(".", "_"), shape, "uint8", name, "lora", layer)
        for matrix, (outputs, inputs) in lora_places(dims, layer).items()
        for name, shape in zip(lora_names(matrix), [(inputs, rank), (rank, outputs)], strict=True)
    ]


def held_bytes(dims: Dimensions, layers: Iterable[int], tokens: int, kv_bits: int) -> int:
    """What those layers keep of so many tokens, in their caches and their states."""
    return sum(_held_bytes(dims.of_layer(layer), tokens, kv_bits) for layer in layers)


@cache
def _held_bytes(dims: Dimensions, tokens: int, kv_bits: int) -> int:
    ports, _ = mixer_of(dims).ports(dims, 0, Size(1, tokens + 1), kv_bits)
    return sum(math.prod(port.shape) * np.dtype(port.dtype).itemsize for port in ports)


def port_shapes(recipe: Recipe) -> PortShapes:
    """Returns the shapes as a recipe states them. A size that no model has shows where B and C go."""
    dims, size = replace(recipe.dimensions, tower=recipe.tower), Size(10**9, 3 * 10**9)
    letters = {size.batch: "B", size.context: "C", size.context - size.batch: "C-B"}
    table = recipe.embedding == "table"
    chunks = Chunk(0, dims.layers, not table, False, table), Chunk(dims.layers, dims.layers, False, True)
    ports = [port for chunk in chunks for side in signature(dims, chunk, size, 8) for port in side]
    return {re.sub(r"\d+|cos|sin", "*", port.name): tuple(letters.get(n, n) for n in port.shape) for port in ports}
