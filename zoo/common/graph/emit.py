"""A static graph for one chunk and batch size, over the weight file that all of the chunk's graphs share."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace

import onnx_ir as ir

from zoo.common.decoder import layers
from zoo.common.decoder.attention import PLAIN, KeysValues, Positions
from zoo.common.decoder.signature import COS, MASK, SIN, Chunk, Port, cache_port_names
from zoo.common.decoder.weights import layer_name
from zoo.common.encoding import MASK_ENCODING, Encoding, QuantizedBlock, StoredTensor
from zoo.common.graph.forms import fold_logits, joined_encodings
from zoo.common.graph.qdq import Codes, QdqOps
from zoo.common.recipe import Dimensions, Graph


def joined_index(blocks: Iterable[QuantizedBlock]) -> dict[str, StoredTensor]:
    """Where each tensor lies once the blocks' files are joined."""
    index: dict[str, StoredTensor] = {}
    start = 0
    for block in blocks:
        index |= {name: replace(tensor, offset=start + tensor.offset) for name, tensor in block.tensors.items()}
        start += block.size
    return index


def emit_quantized(
    name: str,
    dims: Dimensions,
    chunk: Chunk,
    ports: tuple[Sequence[Port], Sequence[Port]],
    form: Graph,
    encodings: Mapping[str, Encoding],
    stored: Mapping[str, StoredTensor],
    weight_file: str,
) -> bytes:
    """`encodings` are the plain form's, as calibration found them."""
    own = dict(encodings)
    for index in chunk.layers:
        own |= joined_encodings(dims, layer_name(index), form, encodings)
    return emit_graph(name, dims, chunk, ports, own, QdqOps(own, stored, weight_file), form)


def emit_graph(
    name: str,
    dims: Dimensions,
    chunk: Chunk,
    ports: tuple[Sequence[Port], Sequence[Port]],
    encodings: Mapping[str, Encoding],
    ops: QdqOps,
    form: Graph = PLAIN,
) -> bytes:
    input_ports, output_ports = ports
    # Token ids have no encoding; nothing reads the one that stands in for it.
    inputs = {
        port.name: Codes(ops.declare(ir.Value(), port), port.shape, encodings.get(port.encoding or "", MASK_ENCODING))
        for port in input_ports
    }
    hidden = inputs[input_ports[0].name]
    if chunk.embedding:
        hidden = layers.embed(ops, hidden)
    caches: list[Codes] = []
    for index in chunk.layers:
        keys, values = cache_port_names(index, "in")
        past = KeysValues(inputs[keys], inputs[values]) if keys in inputs else None
        positions = Positions(inputs[MASK], inputs[COS], inputs[SIN])
        at = layer_name(index)
        # The other forms work on integers.
        hidden, new = layers.layer(
            ops, dims, at, hidden, positions, past, PLAIN if ops.in_fp16(f"{at}.q_proj") else form
        )
        caches += [new.keys, new.values]
    if chunk.head:
        logits = layers.head(ops, dims, hidden)
        hidden = fold_logits(ops, logits) if form.fold_logits else logits
    results = [hidden, *caches]

    for result, port in zip(results, output_ports, strict=True):
        if (result.shape, result.encoding) != (port.shape, encodings[port.encoding or ""]):
            raise AssertionError(f"{name} computes {port.name} as {result.shape}, {result.encoding}; expected {port}")
    graph = ir.Graph(
        [codes.value for codes in inputs.values()],
        [ops.declare(result.value, port) for result, port in zip(results, output_ports, strict=True)],
        nodes=ops.nodes,
        initializers=list(ops.initializers.values()),
        opset_imports={"": ops.opset[0]},
        name=name,
    )
    model = ir.serde.serialize_model(ir.Model(graph, ir_version=ops.opset[1], producer_name="zoo"))
    return bytes(model.SerializeToString(deterministic=True))
