"""Writing a part's graphs into a bundle, and describing them for its manifest."""

import math
from collections.abc import Mapping, Sequence
from pathlib import Path

import numpy as np
import onnx_ir as ir

from zoo.common.base.encoding import Arrays, Encoding
from zoo.common.bundle.manifest import ChunkEntry, GraphEntry, TensorEntry
from zoo.common.graph.aimet import write_encodings
from zoo.common.module.graph.edit import shape_of
from zoo.common.module.graph.encodings import Encodings
from zoo.common.module.graph.older import in_older_opset
from zoo.common.module.graph.quantize import quantize
from zoo.common.module.graph.store import save
from zoo.common.pipeline.compile import aimet_files
from zoo.common.recipe.schema import Size
from zoo.common.toolchains.toolchain import Toolchain


def write_part(
    part: str,
    models: Sequence[ir.Model],
    sizes: Sequence[Size],
    encodings: Encodings | None,
    means: Arrays,
    folder: Path,
    floats_for: Toolchain | None,
) -> ChunkEntry:
    """Without encodings the graphs stay float. With `floats_for`, each also gets an .aimet folder."""
    files = {}
    for model in models:
        name = str(model.graph.name)
        files[folder / f"onnx/{name}.onnx"] = model
        if encodings:
            quantized = quantize(model, encodings, means)
            files[folder / f"onnx/{name}.onnx"] = quantized.model
            if floats_for:
                graph, weights, listed = (folder / file for file in aimet_files(name))
                save({graph: in_older_opset(model) if floats_for.older_opset else model}, weights)
                own = {key: one for key, one in encodings.stored.items() if key in quantized.activations}
                write_encodings(listed, own, quantized.parameters, {})
    save(files, weights := folder / f"onnx/{part}.data")
    weight_bytes = weights.stat().st_size // (1 if encodings else 2)
    return chunk_of(part, list(files.values()), sizes, encodings.stored if encodings else {}, weight_bytes)


def chunk_of(
    part: str, models: Sequence[ir.Model], sizes: Sequence[Size], encodings: Mapping[str, Encoding], weight_bytes: int
) -> ChunkEntry:
    def ports(values: Sequence[ir.Value]) -> tuple[TensorEntry, ...]:
        described = ((str(one.name), tuple(size or 0 for size in shape_of(one)), one.dtype) for one in values)
        return tuple(
            TensorEntry(name, shape, dtype.numpy().name, encodings.get(name))
            for name, shape, dtype in described
            if dtype
        )

    def entry(size: Size, model: ir.Model) -> GraphEntry:
        name, inputs, outputs = str(model.graph.name), ports(model.graph.inputs), ports(model.graph.outputs)
        return GraphEntry(name, f"onnx/{name}.onnx", size.batch, inputs, outputs, size.context)

    graphs = tuple(map(entry, sizes, models))
    buffers = sum(
        math.prod(port.shape) * np.dtype(port.dtype).itemsize for port in graphs[-1].inputs + graphs[-1].outputs
    )
    return ChunkEntry(part, f"onnx/{part}.data", graphs, weight_bytes + buffers, buffers)
