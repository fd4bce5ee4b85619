"""The ONNX models of a pipeline in onnxruntime-genai. They do what zoo's own loop does, to the bit.

The runtime gives only the ids, and for each layer two buffers of [1, heads, context - 1, head size] that are written
in place. Keys lie in theirs transposed, as the graphs take them.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
import onnx
from onnx import ValueInfoProto, numpy_helper, parser

from zoo.common.backends.htp import context_node, declared
from zoo.common.bundle.manifest import GraphEntry, TensorEntry
from zoo.common.llm.manifest import TABLE, TOKEN_AXES, LlmManifest, encoding_of
from zoo.common.llm.model.signature import IDS, MASK
from zoo.common.recipe.schema import Dimensions, Size

CARRIED = {"held_next": "held"}  # from one call to the next: how many tokens the cache holds


@dataclass(frozen=True)
class Stage:
    model: bytes
    inputs: list[str]
    outputs: list[str]


def positions(manifest: LlmManifest, size: Size, pad: int) -> Stage:
    """What the chunks need beside the cache, and where in it the new keys and values go."""
    dims, batch, slots = manifest.dimensions, size.batch, size.context - 1
    ports = {port.name: port for chunk in manifest.chunks for port in chunk.graph(size).inputs}
    angles = [port for port in ports.values() if port.role in ("cos", "sin")]
    past, heads = size.context - batch, np.arange(dims.kv_heads).reshape(-1, 1, 1) * slots * dims.head_dim
    counting = f"""
        padded = Equal({IDS}, pad)
        marks = Where(padded, zero, ordinals)
        count = ReduceMax<keepdims=0>(marks, one)
    """
    lines = f"""
        {counting if batch > 1 else "count = Identity(one)"}
        held_next = Add(held, count)
        last = Sub(count, one)
        room = Sub(slots, held)
        kept = Min(count, room)
        places = Add(held, rows)

        cached = Less(columns, held)
        visible = Or(cached, causal)
        bits = Cast<to={onnx.TensorProto.INT32}>(visible)
        codes = Mul(bits, attend)
        {MASK} = Cast<to={onnx.TensorProto.UINT16}>(codes)

        filled = Slice(places, zero, kept, two)
        key_offsets = Add(key_rows, filled)
        value_rows = Mul(filled, head_size)
        value_offsets = Add(value_heads, value_rows)
    """
    constants: dict[str, Any] = {
        "held": [0],
        "zero": [0],
        "one": [1],
        "two": [2],
        "final": [-1],
        "slots": [slots],
        "head_size": [dims.head_dim],
        "pad": np.int32(pad),
        "attend": np.int32(65535),
        "rows": np.arange(batch)[None, None],
        "ordinals": np.arange(1, batch + 1),
        "columns": np.pad(np.arange(past), (0, batch), constant_values=size.context),
        "causal": np.pad(np.tri(batch, dtype=bool), ((0, 0), (past, 0)))[None, None],
        "key_rows": heads[..., None] + np.arange(dims.head_dim)[:, None] * slots,
        "value_heads": heads,
    }
    buffer = _buffer_shape(dims, size)
    strides = [np.prod(buffer[axis + 1 :], dtype=np.int64) for axis in range(len(buffer))]
    for role, depth in (("key", 4), ("value", 3)):  # keys are written by the element, and values by the row
        lines += f"""
            {role}_column = Unsqueeze({role}_offsets, final)
            {role}_quotients = Div({role}_column, {role}_strides)
            slots_of_{role}s = Mod({role}_quotients, {role}_sides)
        """
        constants |= {f"{role}_strides": strides[:depth], f"{role}_sides": buffer[:depth]}
    for port in angles:
        lines += f"{port.name} = Gather({port.name}_table, places)\n"
        constants[f"{port.name}_table"] = manifest.rope_tables.codes(port, np.arange(size.context))
    made = [ports[MASK], *angles]
    if manifest.chunks[0].table:
        made.append(entering := manifest.chunks[0].graph(size).inputs[0])
        lines += f"""
            stored_rows = Gather(table, {IDS})
            narrow_rows = Cast<to={onnx.TensorProto.INT32}>(stored_rows)
            wide_rows = Mul(narrow_rows, widening)
            {entering.name} = Cast<to={onnx.TensorProto.UINT16}>(wide_rows)
        """
        constants["widening"] = np.int32(1 << (16 - (width := manifest.chunks[0].table_bits)))
        stored = onnx.TensorProto.UINT8 if width == 8 else onnx.TensorProto.UINT16
        table = onnx.TensorProto(name="table", data_type=stored, dims=(dims.vocab, dims.hidden))
        table.data_location = onnx.TensorProto.EXTERNAL
        table.external_data.add(key="location", value=TABLE)
        constants["table"] = table
    outputs = [*map(_count, ("held_next", "last")), *_cache_places(dims), *map(_declared, made)]
    return _stage([declared(IDS, "int32", (1, batch)), _count("held")], _nodes(lines), outputs, constants)


def around_binary(graph: GraphEntry, dims: Dimensions, binary: str, name_in_binary: str) -> Stage:
    """One graph of a binary, reading its cache from the runtime's buffers and adding to them."""
    (reads, given), (writes, results) = (_caches_and_others(side) for side in (graph.inputs, graph.outputs))
    before, after = "", ""
    constants: dict[str, Any] = {"zero": [0], "past": [graph.context_length - graph.batch_size]}
    inputs, outputs = [*map(_declared, given), *(_cache_places(dims) if reads else ())], [*map(_declared, results)]
    for read, write in zip(reads, writes, strict=True):
        role, axis, buffer = read.role, TOKEN_AXES[read.role], f"{read.role}_{read.layer}"
        whole = (*read.shape[:axis], graph.context_length - 1, *read.shape[axis + 1 :])
        constants |= {f"{role}_shape": whole, f"{role}_axis": [axis]}
        if whole == read.shape:  # so a token's call copies nothing
            before += f"{read.name} = Reshape({buffer}, {role}_shape)\n"
        else:
            before += f"{buffer}_whole = Reshape({buffer}, {role}_shape)\n"
            before += f"{read.name} = Slice({buffer}_whole, zero, past, {role}_axis)\n"
        after += f"{buffer}_new = Slice({write.name}, zero, kept, {role}_axis)\n"
        after += f"{buffer}_next = ScatterND({buffer}, slots_of_{role}, {buffer}_new)\n"
        inputs.append(declared(buffer, read.dtype, _buffer_shape(dims, graph.size)))
        outputs.append(declared(f"{buffer}_next", read.dtype, _buffer_shape(dims, graph.size)))
    nodes = [*_nodes(before), context_node(graph, name_in_binary, binary), *_nodes(after)]
    return _stage(inputs, nodes, outputs, constants, inner=[*map(_declared, reads + writes)])


def bare(graph: GraphEntry, binary: str, name_in_binary: str) -> Stage:
    """One graph of a binary, with its own ports."""
    node = context_node(graph, name_in_binary, binary)
    return _stage([*map(_declared, graph.inputs)], [node], [*map(_declared, graph.outputs)], {})


def scores(logits: TensorEntry, name: str) -> Stage:
    """The last real token's logits, as floats."""
    encoding, vocab = encoding_of(logits), logits.shape[-1]
    lines = f"""
        row = Gather<axis=1>({logits.name}, last)
        {name} = DequantizeLinear(row, scale, zero_point)
    """
    inputs = [declared(logits.name, logits.dtype, (1, "batch", vocab)), _count("last")]
    constants = {"scale": np.float32(encoding.scale), "zero_point": np.uint16(encoding.zero_point)}
    return _stage(inputs, _nodes(lines), [declared(name, "float32", (1, 1, vocab))], constants)


def pointed_at(stage: bytes, binary: str, name_in_binary: str) -> bytes:
    """The same stage around another binary of its graph."""
    model = onnx.load_model_from_string(stage)
    for node in (node for node in model.graph.node if node.op_type == "EPContext"):
        node.name = name_in_binary
        for attribute in node.attribute:
            if value := {"ep_cache_context": binary, "partition_name": name_in_binary}.get(attribute.name):
                attribute.s = value.encode()
    return bytes(model.SerializeToString())


def _buffer_shape(dims: Dimensions, size: Size) -> tuple[int, ...]:
    return 1, dims.kv_heads, size.context - 1, dims.head_dim


def _cache_places(dims: Dimensions) -> list[ValueInfoProto]:
    """The runtime takes any input whose name starts with "keys_" for a layer's buffer."""
    return [
        _count("kept"),
        declared("slots_of_keys", "int64", (dims.kv_heads, 1, dims.head_dim, "kept", 4)),
        declared("slots_of_values", "int64", (dims.kv_heads, 1, "kept", 3)),
    ]


def _caches_and_others(ports: Sequence[TensorEntry]) -> tuple[list[TensorEntry], list[TensorEntry]]:
    return [port for port in ports if port.role in TOKEN_AXES], [port for port in ports if port.role not in TOKEN_AXES]


def _count(name: str) -> ValueInfoProto:
    return declared(name, "int64", (1,))


def _declared(port: TensorEntry) -> ValueInfoProto:
    return declared(port.name, port.dtype, port.shape)


def _nodes(lines: str) -> list[onnx.NodeProto]:
    return [parser.parse_node(line) for line in lines.splitlines() if line.strip()]


def _stage(
    inputs: Sequence[ValueInfoProto],
    nodes: Sequence[onnx.NodeProto],
    outputs: Sequence[ValueInfoProto],
    constants: Mapping[str, Any],
    inner: Sequence[ValueInfoProto] = (),
) -> Stage:
    read = {name for node in nodes for name in node.input}
    tensors = [
        value if isinstance(value, onnx.TensorProto) else numpy_helper.from_array(np.asarray(value), name)
        for name, value in constants.items()
        if name in read
    ]
    graph = onnx.helper.make_graph(nodes, "stage", inputs, outputs, tensors, value_info=inner)
    opsets = [onnx.helper.make_opsetid("", 21), onnx.helper.make_opsetid("com.microsoft", 1)]
    model = onnx.helper.make_model(graph, opset_imports=opsets, ir_version=10, producer_name="zoo")
    return Stage(model.SerializeToString(), [one.name for one in inputs], [one.name for one in outputs])
