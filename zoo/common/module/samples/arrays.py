"""A .npz file of examples: an array for each port, with one more leading axis."""

import zipfile
import zlib
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from zoo.common.base.errors import Refused
from zoo.common.base.files import user_path
from zoo.common.base.units import GIB, show_size

MOST_BYTES = 4 * GIB


def read_arrays(given: str | Path) -> dict[str, NDArray[Any]]:
    path, remedy = user_path(given), "Write it with numpy.savez(file, NAME=array), with an array for each input"
    if not zipfile.is_zipfile(path):
        raise Refused(f"{given} is missing, or is not a .npz file. {remedy}.")
    try:
        with np.load(path) as archive:
            if sum(member.file_size for member in archive.zip.infolist()) > MOST_BYTES:
                raise Refused(f"{given} unpacks to over {show_size(MOST_BYTES)}. A hundred samples are plenty.")
            return {name: np.asarray(archive[name]) for name in archive.files}
    except (OSError, ValueError, EOFError, zipfile.BadZipFile, zlib.error) as error:
        raise Refused(f"{given} cannot be read as arrays of numbers: {error}. {remedy}.") from error


def by_sample(arrays: dict[str, NDArray[Any]], origin: object) -> list[dict[str, NDArray[Any]]]:
    if len(counts := {array.shape[:1] for array in arrays.values()}) != 1 or counts == {()}:
        shapes = ", ".join(f"{name} {list(array.shape)}" for name, array in arrays.items()) or "nothing"
        raise Refused(f"{origin} holds {shapes}. The first axis of each array must count the same samples.")
    return [{name: array[at] for name, array in arrays.items()} for at in range(*counts.pop())]
