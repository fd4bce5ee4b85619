"""`zoo verify`: a bundle's files against its manifest, and its configs against its graphs. No model runs."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import Any

import onnx

from zoo.common.bundle.binaries import binary_faults
from zoo.common.bundle.edits import describe_edit
from zoo.common.bundle.evidence import failure_of, status_of
from zoo.common.bundle.manifest import M, Manifest
from zoo.common.bundle.reading import Bundle
from zoo.common.recipe.chips import CHIPS, CHUNK_LIMIT_BYTES


def verify(
    bundle: Bundle[M],
    of_kind: Callable[[Bundle[M]], Iterable[str]],
    small_files: Callable[[Bundle[M]], Mapping[str, bytes]],
) -> list[str]:
    """`small_files` writes the configs again, so that an edit can be named."""
    manifest, gaps = bundle.manifest, list(bundle.manifest.gaps())
    faults = {name: fault for name in manifest.files if (fault := bundle.fault(name))}
    if not gaps and (configs := [name for name in faults if name.endswith(".json") and not bundle.unreadable(name)]):
        originals = small_files(bundle)
        for name in configs:
            if edit := describe_edit(bundle.folder / name, manifest.files[name], originals.get(name)):
                faults[name] = f"{name} {edit}"
    problems = list(faults.values())
    if manifest.status != (status := status_of(manifest.validations)):
        problems.append(f"the manifest's status is {manifest.status}, and its verdicts make it {status}")
    problems += gaps or contradictions(bundle, of_kind)
    return [*problems, f"the bundle {failure}"] if (failure := failure_of(manifest)) else problems


def contradictions(bundle: Bundle[M], of_kind: Callable[[Bundle[M]], Iterable[str]]) -> list[str]:
    """Between the manifest, the graphs and the runtime's files. The gate fails a bundle that has any."""
    manifest: Manifest = bundle.manifest
    problems = [*_unlisted(manifest), *_targets(manifest), *binary_faults(manifest)]
    chunks = (chunk for part in manifest.all_parts for chunk in part.chunks)
    for graph in (graph for chunk in chunks for graph in chunk.graphs if not bundle.fault(graph.file)):
        found = onnx.load_model_from_string((bundle.folder / graph.file).read_bytes()).graph
        stated = {tensor.name: (tensor.shape, tensor.dtype, tensor.encoding) for tensor in graph.inputs + graph.outputs}
        actual = dict(_ports(found))
        for name in sorted(stated.keys() | actual.keys()):
            shape, dtype, encoding = stated.get(name, (None, None, None))
            if (shape, dtype, encoding and (encoding.scale, encoding.zero_point)) != actual.get(name):
                problems.append(f"{graph.file} and the manifest disagree about {name}")
    return problems + list(of_kind(bundle))


def _ports(graph: onnx.GraphProto) -> Iterator[tuple[str, tuple[Any, ...]]]:
    constants = {tensor.name: tensor for tensor in graph.initializer}
    coders = {node.input[0]: node for node in graph.node if node.op_type == "DequantizeLinear"}
    coders |= {node.output[0]: node for node in graph.node if node.op_type == "QuantizeLinear"}
    for port in [*graph.input, *graph.output]:
        tensor, coder = port.type.tensor_type, coders.get(port.name)
        encoding = coder and tuple(onnx.numpy_helper.to_array(constants[name]).item() for name in coder.input[1:])
        dtype = onnx.helper.tensor_dtype_to_np_dtype(tensor.elem_type).name
        yield port.name, (tuple(size.dim_value for size in tensor.shape.dim), dtype, encoding)


def _unlisted(manifest: Manifest) -> Iterator[str]:
    chunks = (chunk for part in manifest.all_parts for chunk in part.chunks)
    used = [name for chunk in chunks for name in (chunk.weight_file, *(graph.file for graph in chunk.graphs))]
    used += [binary.file for target in manifest.folders.values() for binary in target.binaries]
    return (f"the manifest uses {name} but has no hash for it" for name in used if name not in manifest.files)


def _targets(manifest: Manifest) -> Iterator[str]:
    asked = () if "compile" in manifest.skipped else manifest.options["soc"]
    present = {name.partition("/")[0] for name in manifest.files} & {chip.name for chip in CHIPS}
    for name in sorted({*asked, *present} - {*manifest.chips}):
        yield f"the bundle was compiled for {name}, but the manifest has no target for it"
    for runtime, target in ((one.runtime, target) for one in manifest.all_parts for target in one.targets):
        graphs = sorted(graph.name for chunk in manifest.chunks_for(runtime) for graph in chunk.graphs)
        if sorted(name for binary in target.binaries for name in binary.graphs) != graphs:
            yield f"the binaries of {target.name} do not hold each graph once"
        for chip in CHIPS:
            if chip.name == target.name and (chip.soc_model, chip.arch) != (target.soc_model, target.arch):
                stated = f"{target.soc_model}, {target.arch}"
                yield f"the manifest has {chip.name} as {stated}; it is {chip.soc_model}, {chip.arch}"
        yield from (f"{binary.file} is over 2 GiB" for binary in target.binaries if binary.bytes > CHUNK_LIMIT_BYTES)
