"""A static graph for one chunk and size: QDQ over the chunk's weight file, or an .aimet folder."""

from collections.abc import Iterable, Mapping, Sequence
from copy import copy
from dataclasses import dataclass, replace
from pathlib import Path

import onnx_ir as ir

from zoo.common.base.encoding import MASK_ENCODING, Encoding, QuantizedBlock, StoredBlock, StoredTensor, covering, span
from zoo.common.graph.aimet import Entry, write_encodings
from zoo.common.graph.floats import FloatOps, OlderOps, write_float
from zoo.common.graph.logits import fold_logits
from zoo.common.graph.ops import Port, Role, counterparts
from zoo.common.graph.qdq import Codes, QdqOps
from zoo.common.llm.manifest import HELD, JOINED, TOKEN_AXES
from zoo.common.llm.model import layers
from zoo.common.llm.model.mixers.attention import cache_width, regrouped, scores_name, stacks
from zoo.common.llm.model.mixers.mixer import PLAIN, LayerInputs, layer_name
from zoo.common.llm.model.signature import Chunk
from zoo.common.llm.model.window import within_window
from zoo.common.recipe import Dimensions, Graph

_ANGLES: tuple[Role, Role] = "cos", "sin"


@dataclass(frozen=True)
class GraphSpec:
    name: str
    dims: Dimensions
    chunk: Chunk
    ports: tuple[Sequence[Port], Sequence[Port]]
    encodings: dict[str, Encoding]  # the plain form's, as calibration found them
    float_ports: tuple[Sequence[Port], Sequence[Port]] | None = None  # that it has in place of `ports`


def joined_index(blocks: Iterable[QuantizedBlock]) -> dict[str, StoredTensor]:
    """Returns where each tensor lies once the blocks' files are joined."""
    index: dict[str, StoredTensor] = {}
    start = 0
    for block in blocks:
        index |= {name: replace(tensor, offset=start + tensor.offset) for name, tensor in block.tensors.items()}
        start += block.size
    return index


def emit_quantized(spec: GraphSpec, form: Graph, stored: Mapping[str, StoredTensor], weight_file: str) -> bytes:
    own = copy(spec.encodings)
    for index in (index for index in spec.chunk.layers if spec.dims.layer(index).mixer == "attention"):
        own |= joined_encodings(spec.dims.of_layer(index), layer_name(index), form, spec.encodings)
    return _emit(spec, QdqOps(own, stored, weight_file), form)


def _emit(spec: GraphSpec, ops: QdqOps, form: Graph) -> bytes:
    input_ports, output_ports = spec.ports
    outer_inputs, outer_outputs = spec.float_ports or spec.ports
    values = {port: ops.declare(ir.Value(), port) for port in outer_inputs}
    inputs = {}
    for port in input_ports:
        # Token ids have no encoding; nothing reads the one that stands in for it.
        encoding = spec.encodings[port.encoding] if port.encoding else MASK_ENCODING
        codes = (
            _quantized(ops, port, encoding, values)
            if spec.float_ports
            else Codes(values[port], port.shape, encoding, port.dtype == "float16")
        )
        inputs[port.role, port.local if port.layer is None else port.layer] = codes
        if port.role == "lora":
            ops.adapter[port.encoding or ""] = codes
    outputs: dict[Port, ir.Value] = {}
    results = _results(spec, ops, form, inputs)
    for port in output_ports:
        result = results[port.role, port.layer]
        if result.shape != port.shape or (port.encoding and result.encoding != spec.encodings[port.encoding]):
            raise AssertionError(f"{spec.name} computes {result.shape}, {result.encoding}; expected {port}")
        outputs |= (
            _floats(ops, port, result, outer_outputs) if spec.float_ports else {port: ops.declare(result.value, port)}
        )
    graph = ir.Graph(
        list(values.values()),
        [outputs[port] for port in outer_outputs],
        nodes=ops.nodes,
        initializers=list(ops.initializers.values()),
        opset_imports={"": ops.opset[0]},
        name=spec.name,
    )
    model = ir.serde.serialize_model(ir.Model(graph, ir_version=ops.opset[1], producer_name="zoo"))
    return bytes(model.SerializeToString(deterministic=True))


def _quantized(ops: QdqOps, port: Port, encoding: Encoding, floats: Mapping[Port, ir.Value]) -> Codes:
    """One of the usual inputs, from its float counterparts: one for each head of a cache."""
    heads = []
    for head in counterparts(port, floats):
        codes = ops.from_float(floats[head], head, encoding)
        codes = ops.reshape(codes, (*[1] * (len(port.shape) - 2), *head.shape))
        heads.append(ops.part(codes, 3, 0, port.shape[-1]) if head.shape[-1] > port.shape[-1] else codes)
    return ops.concat(heads, axis=0)


def _floats(ops: QdqOps, port: Port, result: Codes, floats: Sequence[Port]) -> dict[Port, ir.Value]:
    """Keys come out untransposed. Two transposes in a row would be merged into a form that does not compile."""
    heads = counterparts(port, floats)
    rows = result
    if port.role == "keys":
        rows = ops.transpose(ops.reshape(result, (-1, *result.shape[2:])), (0, 2, 1))
    parts = ops.split(ops.reshape(rows, (-1, rows.shape[-1])), len(heads), axis=0)
    return {head: ops.to_float(part, head) for head, part in zip(heads, parts, strict=True)}


def _results(
    spec: GraphSpec, ops: QdqOps, form: Graph, inputs: Mapping[tuple[Role, int], Codes]
) -> dict[tuple[Role, int | None], Codes]:
    """`inputs` are by role, and by layer or else whether they are of the second RoPE table."""
    dims, chunk = spec.dims, spec.chunk
    hidden = layers.embed(ops, inputs["tokens", False]) if chunk.embedding else inputs["hidden", False]
    found: dict[tuple[Role, int | None], Codes] = dict(inputs.items())
    mask = inputs.get(("mask", False), hidden)  # nothing reads what stands in for an input that a layer lacks
    masks: dict[int | None, Codes] = {None: mask}  # by window
    looks_ahead = bool(dims.tower and dims.tower.bidirectional)
    has_state = any(dims.layer(index).mixer != "attention" for index in chunk.layers)
    real = ops.real_rows(mask) if has_state and hidden.shape[1] > 1 else None
    wanted = {dims.layer(index).shares for index in chunk.layers} | {
        port.layer for port in spec.ports[1] if port.role in JOINED.values()
    }
    for index in chunk.layers:
        layer, at, embedding = dims.layer(index), layer_name(index), None
        past = {role: inputs[role, index] for role in HELD if (role, index) in inputs}
        if layer.shares is not None:
            past = {role: found[joined, layer.shares] for role, joined in JOINED.items()}
        if layer.window and layer.window not in masks:
            masks[layer.window] = within_window(ops, mask, layer.window, looks_ahead)
        if dims.layer_embedding:
            own_rows = ops.part(inputs["layer_embeddings", False], 2, index, index + 1)
            embedding = ops.reshape(own_rows, (1, -1, dims.layer_embedding))
        cos, sin = (inputs.get((role, layer.rope != dims.rope), mask) for role in _ANGLES)
        wide = past | {
            role: regrouped(ops, role, past[role], dims.of_layer(index).head_dim) for role in JOINED if role in past
        }
        given = LayerInputs(masks[layer.window], cos, sin, wide, real, inputs.get(("deepstack", index)), embedding)
        own = PLAIN if layer.mixer == "attention" and ops.in_fp16(f"{at}.q_proj") else form  # the others need integers
        hidden, new = layers.layer(ops, dims, at, hidden, given, own)
        new |= {role: regrouped(ops, role, new[role], cache_width(dims)) for role in JOINED if role in new}
        found |= {(role, index): codes for role, codes in new.items()}
        for role, joined in JOINED.items() if index in wanted else ():
            found[joined, index] = ops.concat([*([past[role]] if past else []), new[role]], TOKEN_AXES[role])
    if chunk.head:
        logits = layers.head(ops, dims, hidden)
        found["logits", None] = fold_logits(ops, logits) if form.fold_logits else logits
    return found | {("hidden", None): hidden}


def write_aimet_folder(
    spec: GraphSpec, blocks: Sequence[StoredBlock], origin: dict[str, str], older_opset: bool, files: Sequence[Path]
) -> None:
    """The weights are the rounded ones, so that any tool that rounds them by their encodings finds the same codes."""
    model_file, weight_file, encodings_file = files
    parameters: dict[str, Entry] = {}
    stored: dict[str, StoredTensor] = {}
    with weight_file.open("wb") as file:
        for block in blocks:
            for tensor in (name for name in block.index.tensors if name.endswith((".weight", ".bias"))):
                parameters[tensor], stored[tensor] = write_float(file, block, tensor)
    ops = (OlderOps if older_opset else FloatOps)(spec.encodings, stored, f"{spec.name}.data")
    model_file.write_bytes(_emit(spec, ops, PLAIN))
    found = {str(value.name): entry for value, entry in ops.entries.items()}
    parameters |= {name: found.pop(name) for name in list(found) if name in ops.initializers}
    write_encodings(encodings_file, found, parameters, origin)


def joined_encodings(dims: Dimensions, at: str, form: Graph, encodings: Mapping[str, Encoding]) -> dict[str, Encoding]:
    """Heads that share a softmax get a range that covers their own, and a mask deep enough for that."""
    if form.heads_per_softmax == 1:
        return {}
    scores = {
        scores_name(at, heads): covering([encodings[scores_name(at, range(head, head + 1))] for head in heads])
        for heads in stacks(dims, form)
    }
    widest = max(encoding.scale for encoding in (*scores.values(), encodings[f"{at}.mask"]))
    return scores | {f"{at}.mask": span(-65535 * widest, 0)}
