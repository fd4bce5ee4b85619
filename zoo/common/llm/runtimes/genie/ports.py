"""What Genie needs of the graphs' ports, and would not report."""

from collections import defaultdict
from collections.abc import Iterator
from pathlib import PurePosixPath

from zoo.common.base.encoding import Encoding
from zoo.common.llm.manifest import DecoderPart, LlmManifest
from zoo.common.llm.model.signature import COS, MASK, SIN, signature
from zoo.common.llm.model.weights import layer_table_bits


def graph_contradictions(manifest: LlmManifest) -> Iterator[str]:
    """Every bundle's graphs have Genie's ports, whichever runtimes it was written for."""
    for model in manifest.models:
        yield from _graphs(model)
        yield from _tables(manifest, model)


def _tables(manifest: LlmManifest, model: DecoderPart) -> Iterator[str]:
    dims, first = model.dimensions, model.chunks[0]
    widths = {first.table: (dims.hidden, first.table_bits)}
    widths |= {first.layer_table: (dims.layers * dims.layer_embedding, layer_table_bits(dims))}
    for table, (width, bits) in ((table, form) for table, form in widths.items() if table):
        if (own := manifest.files.get(table)) is None or own.bytes != dims.vocab * width * bits // 8:
            yield f"the manifest does not list {table} as {dims.vocab} rows of {width} {bits}-bit codes"
        copies = (f"{target.name}/{PurePosixPath(table).name}" for target in manifest.targets)
        yield from (f"{copy} is not a copy of {table}" for copy in copies if manifest.files.get(copy) != own)


def _graphs(manifest: DecoderPart) -> Iterator[str]:
    encodings: dict[str, set[Encoding | None]] = defaultdict(set)
    for chunk in manifest.chunks:
        for graph in chunk.graphs:
            needed = signature(manifest.dimensions, chunk.chunk, graph.size, manifest.options["kv_bits"])
            for ports, tensors in zip(needed, (graph.inputs, graph.outputs), strict=True):
                wanted, found = ({(t.name, t.shape, t.dtype) for t in side} for side in (ports, tensors))
                for name, shape, dtype in sorted(wanted - found):
                    yield f"{graph.name} lacks {name} as {dtype} {list(shape)}, so Genie would not connect it"
            for tensor in graph.inputs + graph.outputs:
                encodings[tensor.name.removesuffix("_in").removesuffix("_out").replace(SIN, COS)].add(tensor.encoding)
    for name, found_encodings in encodings.items():
        if len(found_encodings) > 1:
            names = f"{COS} and {SIN}" if name == COS else name
            yield f"{names} must have one encoding everywhere, and has {len(found_encodings)}"
    if any(encoding is None or encoding.zero_point != 65535 for encoding in encodings[MASK]):
        yield f"{MASK} must have the zero point 65535, the code that Genie writes for 'attend'"
