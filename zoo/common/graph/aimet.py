"""AIMET's `.encodings` files. Formats 0.6.1, 1.0.0 and 2.0.0 are read, and 1.0.0, its default, is written."""

import json
import re
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from zoo.common.base.encoding import Encoding, Grid
from zoo.common.base.errors import Refused, ZooError
from zoo.common.base.files import parse_json
from zoo.common.base.units import GIB, show_size

Entry = Encoding | Grid | None  # None is fp16

VERSIONS = ("0.6.1", "1.0.0", "2.0.0")
MAX_BYTES = 2 * GIB


@dataclass(frozen=True)
class Record:
    """One tensor's entry in any format: real = scale * (code - zero_point), for unsigned codes."""

    bits: int
    scale: NDArray[np.float32]  # flat; where there are blocks, each channel's lie together
    zero_point: NDArray[np.float64]
    block_scale: NDArray[np.float64] | None = None  # flat, in the same order


def write_encodings(
    path: Path, activations: Mapping[str, Entry], parameters: Mapping[str, Entry], origin: dict[str, str]
) -> None:
    grids = [entry for entry in parameters.values() if isinstance(entry, Grid)]
    settings = {
        "activation_bitwidth": 16,
        "param_bitwidth": min((grid.bits for grid in grids), default=8),
        "dtype": "int",
        "is_symmetric": True,
        "per_channel_quantization": True,
        "quant_scheme": "min_max",
    }
    heading = {"version": "1.0.0", "producer": {"package": "zoo", "made_with": origin}, "quantizer_args": settings}
    # An entry to a line, and one in memory at a time: a large chunk has millions of block scales.
    with path.open("w", encoding="utf-8", newline="\n") as file:
        file.write(json.dumps(heading)[:-1])
        for key, entries in (("activation_encodings", activations), ("param_encodings", parameters)):
            file.write(f',\n"{key}": [')
            for index, (name, entry) in enumerate(entries.items()):
                file.write(("," if index else "") + "\n" + json.dumps({"name": name, **_described(entry)}))
            file.write("\n]")
        file.write("}\n")


def _described(entry: Entry) -> dict[str, Any]:
    if entry is None:
        return {"dtype": "FLOAT", "enc_type": "PER_TENSOR", "bw": 16}
    if isinstance(entry, Encoding):
        numbers = {"scale": [entry.scale], "offset": [-entry.zero_point]}
        symmetric = entry.zero_point == 2 ** (entry.bits - 1)
        return {"dtype": "INT", "enc_type": "PER_TENSOR", "bw": entry.bits, "is_sym": symmetric, **numbers}
    bits = entry.bits if entry.block_scale is None else 8
    described = {"dtype": "INT", "enc_type": "PER_CHANNEL", "bw": bits, "is_sym": True, "scale": entry.scale.tolist()}
    described["offset"] = [-(2 ** (bits - 1))] * len(entry.scale)
    if entry.block_scale is not None:
        described |= {"enc_type": "LPBQ", "compressed_bw": entry.bits, "block_size": entry.block_size}
        described["per_block_int_scale"] = entry.block_scale.ravel().tolist()
    return described


def read_encodings(path: Path) -> tuple[dict[str, Record | None], dict[str, str]]:
    """Each tensor's record, or None for fp16; and what zoo made the file with, if it says."""
    if (size := path.stat().st_size) > MAX_BYTES:
        raise Refused(f"{path} is larger than {show_size(MAX_BYTES)}. Export with more --chunks.")
    try:
        content = parse_json(path.read_bytes())
    except ValueError as error:
        raise Refused(
            f"{path} is cut short or is not JSON: {error}, of {size} bytes. Copy or export it again."
        ) from error
    version = content.get("version") if isinstance(content, dict) else None
    if version not in VERSIONS:
        raise Refused(f"{path} has the version {version!r}. Export it from AIMET as {', '.join(VERSIONS)}.")
    parsers: tuple[Callable[[Any], Record | None], ...] = _from_0_6_1, _from_1_0_0, _from_2_0_0
    parse = parsers[VERSIONS.index(version)]
    records: dict[str, Record | None] = {}
    place = "its list of encodings"
    try:
        for name, entry in _entries(content):
            place = f"the entry of {name}"
            if name in records:
                raise ValueError("it is there twice")
            records[name] = _checked(parse(entry))
            place = f"the entry after {name}"
    except (KeyError, IndexError, TypeError, ValueError, AttributeError, OverflowError) as error:
        cause = f"{error} is missing" if isinstance(error, KeyError) else str(error)
        raise Refused(f"In {path}, {place} is malformed for version {version}: {cause}. Export it again.") from error
    if not records:
        raise Refused(f"{path} holds no encodings. Export it again.")
    producer = content.get("producer")
    origin = producer.get("made_with") if isinstance(producer, dict) else None
    return records, origin if isinstance(origin, dict) else {}


def _entries(content: dict[str, Any]) -> Iterator[tuple[str, Any]]:
    for key in ["encodings"] if content["version"] == "2.0.0" else ["activation_encodings", "param_encodings"]:
        if content["version"] == "0.6.1":
            yield from content[key].items()
        else:
            yield from ((str(entry["name"]), entry) for entry in content[key])


def _record(bits: Any, scale: Any, zero_point: Any, block_scale: Any = None) -> Record:
    blocks = None if block_scale is None else np.array(block_scale, np.float64).ravel()
    return Record(int(bits), np.array(scale, np.float32).ravel(), np.array(zero_point, np.float64).ravel(), blocks)


def _from_0_6_1(channels: list[dict[str, Any]]) -> Record | None:
    if channels[0].get("dtype") == "float":
        return _float(channels[0]["bitwidth"])
    return _record(channels[0]["bitwidth"], [one["scale"] for one in channels], [-one["offset"] for one in channels])


def _from_1_0_0(entry: dict[str, Any]) -> Record | None:
    if entry["dtype"] == "FLOAT":
        return _float(entry["bw"])
    zero_point = -np.array(entry["offset"], np.float64) - np.array(entry.get("zero_point_shift", 0))
    if entry["enc_type"] != "LPBQ":
        return _record(entry["bw"], entry["scale"], zero_point)
    zero_point /= 2 ** (entry["bw"] - entry["compressed_bw"])
    return _record(entry["compressed_bw"], entry["scale"], zero_point, entry["per_block_int_scale"])


def _from_2_0_0(entry: dict[str, Any]) -> Record | None:
    if not (match := re.fullmatch(r"(int|uint|float)(\d+)", entry["output_dtype"])):
        raise ValueError(f"its output_dtype is {entry['output_dtype']}")
    kind, bits = match[1], int(match[2])
    if kind == "float":
        return _float(bits)
    zero_point = np.array(entry.get("y_zero_point", 0)) + (2 ** (bits - 1) if kind == "int" else 0)
    # This format keeps a matrix's own layout, [inputs, outputs].
    if "per_block_int_scale" in entry:
        return _record(bits, entry["per_channel_float_scale"], zero_point, np.array(entry["per_block_int_scale"]).T)
    return _record(bits, np.array(entry["y_scale"]).T, zero_point)


def _float(bits: int) -> Record | None:
    if bits != 16:
        raise ValueError(f"it is a float of {bits} bits, and the HTP has only 16")
    return None


def _checked(record: Record | None) -> Record | None:
    if record is None:
        return None
    if record.bits not in (4, 8, 16):
        raise ValueError(f"it has {record.bits} bits, not 4, 8 or 16")
    if not (record.scale.size and np.isfinite(record.scale).all() and (record.scale > 0).all()):
        raise ValueError("a scale is missing, or is not a positive number")
    if record.zero_point.size not in (1, record.scale.size):
        raise ValueError(f"it has {record.scale.size} scales but {record.zero_point.size} offsets")
    for values, low, high, what in (
        (record.zero_point, 0, 2**record.bits - 1, "zero point"),
        (record.block_scale, 1, 16, "block scale"),
    ):
        if values is not None and not ((values >= low) & (values <= high) & (values == values.round())).all():
            raise ValueError(f"a {what} is not a whole number from {low} to {high}")
    return record


def check_folder(folder: Path) -> None:
    """Before it is sent anywhere: a service finds such faults only after a long upload and a queue."""
    import onnx_ir as ir

    files = {path.suffix: path for path in folder.iterdir()}
    if sorted(path.suffix for path in folder.iterdir()) != [".data", ".encodings", ".onnx"]:
        raise ZooError(f"{folder} must hold one .onnx, .data and .encodings file, and nothing else. Remove the rest.")
    read_encodings(files[".encodings"])
    stored = (value.const_value for value in ir.load(files[".onnx"]).graph.initializers.values())
    ends = [(tensor.offset or 0) + tensor.nbytes for tensor in stored if isinstance(tensor, ir.ExternalTensor)]
    if max(ends) > files[".data"].stat().st_size:
        raise ZooError(f"{files['.data']} is cut short. Run the export again.")
