"""The files and the flags of qnn-net-run."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np

from zoo.common.base.encoding import Arrays
from zoo.common.base.errors import ZooError
from zoo.common.bundle.manifest import BinaryEntry, GraphEntry, TargetEntry

INPUT_LIST = "input_list.txt"


def write_inputs(folder: Path, seen_as: str, calls: Sequence[Arrays]) -> None:
    """A line of the list is one call. `seen_as` is the folder's path from where the program will run."""
    lines = []
    for number, inputs in enumerate(calls):
        write_arrays(folder / str(number), inputs)
        lines.append(" ".join(f"{name}:={seen_as}/{number}/{name}.raw" for name in inputs) + "\n")
    (folder / INPUT_LIST).write_bytes("".join(lines).encode())


def write_arrays(folder: Path, arrays: Arrays) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    for name, array in arrays.items():
        (folder / f"{name}.raw").write_bytes(array.tobytes())


def binary_of(target: TargetEntry, graph: GraphEntry) -> BinaryEntry:
    return next(binary for binary in target.binaries if graph.name in binary.graphs)


def arguments(binary: BinaryEntry, binary_path: str, graph: GraphEntry, inputs: str, outputs: str) -> list[str]:
    # Each graph of the binary has a place in the list, and __ skips it.
    lists = ",".join(f"{inputs}/{INPUT_LIST}" if name == graph.name else "__" for name in binary.graphs)
    # Without the native flags every file is read as float32, token ids too, and nothing warns.
    native = ["--use_native_input_files", "--use_native_output_files"]
    files = ["--retrieve_context", binary_path, "--input_list", lists, "--output_dir", outputs]
    return ["--backend", "libQnnHtp.so", *files, *native]


def read_outputs(folder: Path, graph: GraphEntry) -> Arrays:
    """Of the first call. Whether there is a folder per graph, and a suffix, depends on the SDK."""
    outputs = {}
    for tensor in graph.outputs:
        files = [path for suffix in ("_native", "") for path in folder.rglob(f"Result_0/{tensor.name}{suffix}.raw")]
        size = int(np.prod(tensor.shape)) * np.dtype(tensor.dtype).itemsize
        if not files or files[0].stat().st_size != size:
            raise ZooError(
                f"qnn-net-run did not write {tensor.name} of {graph.name} as {size} bytes of {tensor.dtype}."
            )
        outputs[tensor.name] = np.fromfile(files[0], tensor.dtype).reshape(tensor.shape)
    return outputs
