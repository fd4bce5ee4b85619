"""A residual stream whose step is set by one token a thousand times the rest, as Granite's first is."""

import re

import numpy as np
import onnx
import onnx_ir as ir
import onnxruntime
import pytest

from tests.llm.test_logits import BACKENDS
from tests.support import closeness, edited_weights, export, hashes, toy
from zoo.common.base.encoding import span
from zoo.common.graph.ops import Port
from zoo.common.graph.qdq import Codes, QdqOps

STREAM, UPDATE = span(-1400, 1400), span(-0.5, 2)


def worst_error(add, updates):
    """Of a stream that starts at zero, in its own steps."""
    ops = QdqOps({"sum": STREAM}, {}, "")
    stream = start = Codes(ops.declare(ir.Value(), Port("start", (256,), "uint16", None, "hidden")), (256,), STREAM)
    for codes in updates:
        stream = add(ops, "sum", stream, ops.constant("update", codes, UPDATE))
    graph = ir.Graph(
        [start.value],
        [stream.value],
        nodes=ops.nodes,
        initializers=list(ops.initializers.values()),
        opset_imports={"": ops.opset[0]},
        name="sums",
    )
    model = ir.serde.serialize_model(ir.Model(graph, ir_version=ops.opset[1])).SerializeToString()
    (found,) = onnxruntime.InferenceSession(model).run(None, {"start": STREAM.quantize(np.zeros(256))})
    return np.abs(STREAM.dequantize(found) - UPDATE.dequantize(updates).sum(0)).max() / STREAM.scale


def test_roundings_do_not_pile_up():
    updates = np.random.default_rng(0).integers(0, 65536, (50, 256), np.uint16)
    assert worst_error(QdqOps.residual, updates) < 0.75 < 4 < worst_error(QdqOps.add, updates)


def sums_apart(exported):
    graph = onnx.load(exported.folder / exported.manifest.chunks[0].graphs[0].file, load_external_data=False).graph
    return sum(
        node.op_type == "Add" and re.fullmatch(r"updates(_\d+)?", node.output[0]) is not None for node in graph.node
    )


def test_an_even_stream_gains_no_work(checkpoint, tmp_path):
    assert sums_apart(export(checkpoint, tmp_path)) == 0


@pytest.mark.parametrize("backend", BACKENDS)
def test_norms_read_such_a_stream_finely(tmp_path, backend, monkeypatch):
    checkpoint = toy(tmp_path / "checkpoint", layers=3)
    with edited_weights(checkpoint) as tensors:
        tensors["model.embed_tokens.weight"][101:104] *= 3000
    fine = export(checkpoint, tmp_path / "fine", kv_bits=16).folder
    monkeypatch.setattr(QdqOps, "_finer", lambda _, stream: stream)
    coarse = export(checkpoint, tmp_path / "coarse", kv_bits=16, cache_dir=tmp_path / "cache").folder
    assert closeness(checkpoint, fine, backend) > closeness(checkpoint, coarse, backend) + 2


@pytest.mark.parametrize("backend", BACKENDS)
def test_such_a_model_matches_transformers_and_its_encodings_come_back(tmp_path, backend):
    checkpoint = toy(tmp_path / "checkpoint", layers=3)
    with edited_weights(checkpoint) as tensors:
        tensors["model.embed_tokens.weight"][101:104] *= 1000
    exported = export(checkpoint, tmp_path / "first", kv_bits=16, aimet=backend == "cpu")
    assert sums_apart(exported) == 5
    assert closeness(checkpoint, exported.folder, backend) > 20
    if backend == "cpu":
        again = export(checkpoint, tmp_path / "again", encodings=exported.folder)
        assert hashes(again.folder / "onnx") == hashes(exported.folder / "onnx")
