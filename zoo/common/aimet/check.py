"""Checking an `.aimet` folder without the code that writes one, which needs torch."""

from pathlib import Path

import onnx_ir as ir

from zoo.common.aimet.formats import read_encodings
from zoo.common.errors import ZooError


def check_folder(folder: Path) -> None:
    """Before it is sent anywhere: a service finds such faults only after a long upload and a queue."""
    files = {path.suffix: path for path in folder.iterdir()}
    if sorted(path.suffix for path in folder.iterdir()) != [".data", ".encodings", ".onnx"]:
        raise ZooError(f"{folder} must hold one .onnx, .data and .encodings file, and nothing else. Remove the rest.")
    read_encodings(files[".encodings"])
    stored = (value.const_value for value in ir.load(files[".onnx"]).graph.initializers.values())
    ends = [(tensor.offset or 0) + tensor.nbytes for tensor in stored if isinstance(tensor, ir.ExternalTensor)]
    if max(ends) > files[".data"].stat().st_size:
        raise ZooError(f"{files['.data']} is cut short. Run the export again.")
