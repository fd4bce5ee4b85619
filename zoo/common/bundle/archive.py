"""An archive: one chip's files at the top of a ZIP file, and what describes them. It can be checked with no bundle."""

import hashlib
import io
import re
import zipfile
import zlib
from collections import Counter
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import IO, BinaryIO, cast

from zoo.common.base.destination import destination
from zoo.common.base.files import parse_json
from zoo.common.bundle.evidence import failure_of
from zoo.common.bundle.facts import files_for
from zoo.common.bundle.manifest import MANIFEST, Manifest, Status
from zoo.common.bundle.upgrade import deserialize

SUMS, ABOUT = "SHA256SUMS", "bundle"  # the second is a folder, for the manifest and other small files of the bundle
MOST_INDEX_BYTES = 1 << 28


def write_archive(files: Mapping[str, bytes | Path], output: str | Path) -> None:
    """Nothing is compressed: weights barely shrink, and an app unpacks them faster."""
    sums = []
    with (
        destination(output, "--output", "an archive of zoo's", _is_ours) as file,
        zipfile.ZipFile(file, "w") as archive,
    ):
        for name, content in files.items():
            digest, source = hashlib.sha256(), io.BytesIO(content) if isinstance(content, bytes) else content.open("rb")
            with source, archive.open(_entry(name), "w", force_zip64=True) as target:
                while piece := source.read(1 << 24):
                    digest.update(piece)
                    target.write(piece)
            sums.append(f"{digest.hexdigest()}  {name}\n")
        archive.writestr(_entry(SUMS), "".join(sums))


def _entry(name: str) -> zipfile.ZipInfo:
    """With no date, so that the same bundle gives the same bytes."""
    entry = zipfile.ZipInfo(name)
    entry.external_attr = 0o100644 << 16
    return entry


def _is_ours(file: BinaryIO) -> bool:
    return zipfile.is_zipfile(file) and {SUMS, f"{ABOUT}/{MANIFEST}"} <= {*zipfile.ZipFile(file).namelist()}


def is_archive(path: Path) -> bool:
    """The file, or the folder that it was unpacked into."""
    return (path.is_file() and path.name != MANIFEST) or ((path / SUMS).is_file() and not (path / MANIFEST).exists())


def verify_archive(path: Path) -> tuple[list[str], Status | None]:
    """Returns what is wrong, and the status of the bundle that it came from."""
    try:
        if path.is_dir():
            names = [file.relative_to(path).as_posix() for file in path.rglob("*") if file.is_file()]
            shown = [name for name in names if not any(part.startswith(".") for part in name.split("/"))]
            return _verify(shown, lambda name: (path / name).open("rb"), path)
        with zipfile.ZipFile(path) as archive:
            return _verify([name for name in archive.namelist() if not name.endswith("/")], archive.open, path)
    except (zipfile.BadZipFile, zlib.error, EOFError, OSError, RuntimeError, KeyError, TypeError, ValueError) as error:
        return [f"{path.name} is cut short, damaged or no archive of zoo's ({error!s:.200})"], None


def _verify(names: list[str], opened: Callable[[str], IO[bytes]], path: Path) -> tuple[list[str], Status]:
    def read(name: str) -> bytes:
        with opened(name) as file:
            return file.read(MOST_INDEX_BYTES)

    def hashed(name: str) -> str:
        with opened(name) as file:
            return hashlib.file_digest(cast(io.BufferedReader, file), "sha256").hexdigest()

    listed = {name: digest for digest, name in re.findall(r"(?m)^([0-9a-f]{64})  (.+)$", read(SUMS).decode())}
    manifest = deserialize(parse_json(read(f"{ABOUT}/{MANIFEST}")), Manifest, path)
    # The manifest vouches for the chip's files too, so that a list which was made again does not hide a change.
    exported = files_for(manifest, read(f"{ABOUT}/chip").decode())
    wanted = listed | {name: entry.sha256 for name, entry in exported.items()}
    problems = [f"{name} is missing" for name in wanted if name not in names]
    problems += [
        f"{name} does not belong in it"
        for name, count in Counter(names).items()
        if count > 1 or name not in (*wanted, SUMS)
    ]
    problems += [
        f"{name} has changed since it was packed" for name in wanted if name in names and hashed(name) != wanted[name]
    ]
    return problems + ([f"its bundle {failure}"] if (failure := failure_of(manifest)) else []), manifest.status
