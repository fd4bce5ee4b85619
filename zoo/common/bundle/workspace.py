"""Writing a bundle without ever harming what its folder holds.

Files are made in a staging folder inside the output folder, and move up only when all are ready. The cache keeps
a receipt for each, not a second copy: a file that matches its receipt is taken from wherever it lies.
"""

import os
import shutil
from collections.abc import Callable, Collection, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from filelock import FileLock, Timeout

from zoo.common.base.cache import Cache
from zoo.common.base.errors import Refused, ZooError
from zoo.common.base.files import appearing, parse_json, write_atomically
from zoo.common.bundle.edits import file_entry, set_aside
from zoo.common.bundle.manifest import MANIFEST, REPORT, FileEntry, M, Manifest
from zoo.common.bundle.reading import read_bundle
from zoo.common.bundle.upgrade import FIRST_BYTES, serialize

STAGING, LOCK = ".zoo-staging", ".zoo-lock"
_PUBLISHING = "publishing"  # present in staging while files move up, so that the next run can finish the move


@dataclass(frozen=True)
class Receipt:
    file: FileEntry
    home: str  # the output folder that it was last made for
    facts: dict[str, Any]


@contextmanager
def locked(output: Path) -> Iterator[None]:
    try:
        held = FileLock(output / LOCK).acquire(blocking=False)
    except Timeout as error:
        raise Refused(f"Another export is writing to {output}. Wait for it, or choose another --output.") from error
    with held:
        yield


def published_manifest(output: Path, shape: type[M]) -> M | None:
    with suppress(ZooError):
        return read_bundle(output, shape).manifest
    return None


def refuse_collisions(output: Path, names: Collection[str]) -> None:
    """An export replaces only files that the folder's own manifest lists, and writes through no link."""
    folders = (output / folder for name in names for folder in Path(name).parents[:-1])
    for path in (output / STAGING, output / LOCK, *folders):
        if path.is_symlink():
            raise Refused(f"{path} is a link, and an export follows none. Remove it, or choose another --output.")
    if (output / STAGING / _PUBLISHING).exists():
        return
    earlier = published_manifest(output, Manifest)
    ours = {*earlier.files, MANIFEST} if earlier else {*names, MANIFEST} if _has_a_cut_manifest(output) else set()
    for name in [*names, MANIFEST]:
        path = output / name
        blocked = [parent for parent in path.parents if os.path.lexists(parent) and not parent.is_dir()]
        if blocked or path.is_dir() or (name not in ours and os.path.lexists(path)):
            raise Refused(
                f"{blocked[0] if blocked else path} is in the way, and is not part of a bundle that zoo can read. "
                "Move it, or choose another --output."
            )


def _has_a_cut_manifest(output: Path) -> bool:
    """One that zoo wrote, and a full disk, a power cut or a broken copy has left short, empty or zeroed."""
    if not (output / MANIFEST).is_file():
        return False
    content = (output / MANIFEST).read_bytes().rstrip(b"\0")
    if len(content) < len(FIRST_BYTES):
        return FIRST_BYTES.startswith(content) and (output / REPORT).is_file()
    with suppress(ValueError):
        return parse_json(content) is None
    return content.startswith(FIRST_BYTES)


@dataclass(frozen=True)
class Workspace:
    output: Path
    cache: Cache
    receipts: dict[str, Receipt] = field(default_factory=dict)
    kept: list[Path] = field(default_factory=list)  # the user's changed files, under their new names
    # Raised before any graph is made anew, where only the folder's own graphs would be acceptable.
    refuse_new_graphs: Refused | None = None

    @property
    def staging(self) -> Path:
        return self.output / STAGING

    def claim(self, names: Collection[str], prefix: str = "") -> None:
        """Starts on these files, and drops the others that an earlier attempt staged with names that start so."""
        if (self.staging / _PUBLISHING).exists():
            self._move_up()
        refuse_collisions(self.output, names)
        for name in self.receipts.keys() - names:
            del self.receipts[name]
        self.staging.mkdir(exist_ok=True)
        for path in sorted(self.staging.rglob("*"), reverse=True):
            if path.is_symlink():
                path.unlink()
            elif path.is_dir():
                with suppress(OSError):
                    path.rmdir()
            elif path.name.startswith(prefix) and path.relative_to(self.staging).as_posix() not in names:
                path.unlink()

    def adopt(self, name: str, key: str) -> bool:
        """Stages the file that this key gave before, if it can still be found."""
        staged, receipt = self.staging / name, self.cache.recall("receipts", key, Receipt)
        if receipt is not None:
            for folder in dict.fromkeys([self.staging, self.output, Path(receipt.home)]):
                found = folder / name
                if found.is_file() and found.stat().st_size == receipt.file.bytes and file_entry(found) == receipt.file:
                    if folder != self.staging:
                        _stage(found, staged, link=folder == self.output)
                    self.receipts[name] = receipt
                    return True
        if self.refuse_new_graphs and name.startswith("onnx/"):
            raise self.refuse_new_graphs
        self.discard(name)
        return False

    def discard(self, name: str) -> None:
        (self.staging / name).unlink(missing_ok=True)
        self.receipts.pop(name, None)

    def record(self, name: str, key: str, facts: dict[str, Any] | None = None) -> None:
        self.receipts[name] = Receipt(file_entry(self.staging / name), str(self.output), facts or {})
        self.cache.remember("receipts", key, self.receipts[name])

    def write(self, name: str, content: bytes | str | Callable[[Path], None]) -> None:
        """Writes a file that is too cheap to need a receipt in the cache."""
        if callable(content):
            with appearing(self.staging / name) as partial:
                content(partial)
        else:
            write_atomically(self.staging / name, content)
        self.receipts[name] = Receipt(file_entry(self.staging / name), str(self.output), {})

    def files(self) -> dict[str, FileEntry]:
        return {name: self.receipts[name].file for name in sorted(self.receipts)}

    def publish(self, manifest: Manifest) -> Path:
        """Returns where the bundle now is: one that failed the gate stays in staging rather than replace a good one."""
        write_atomically(self.staging / MANIFEST, serialize(manifest))
        earlier = published_manifest(self.output, Manifest)
        if manifest.status == "failed" and earlier and earlier.status != "failed":
            return self.staging
        refuse_collisions(self.output, manifest.files)
        (self.staging / _PUBLISHING).touch()
        self._move_up()
        return self.output

    def _move_up(self) -> None:
        """Safe to repeat from any point."""
        if staged := published_manifest(self.staging, Manifest):
            files, earlier = staged.files, published_manifest(self.output, Manifest)
            for name, entry in (earlier or staged).files.items():
                inside = (self.output / name).parent.resolve().is_relative_to(self.output.resolve())
                if inside and (name not in files or (self.staging / name).exists()):
                    if kept := set_aside(self.output / name, entry):
                        self.kept.append(kept)
                    elif name not in files:
                        _remove(self.output / name)
            for name in [*files, MANIFEST]:
                if (self.staging / name).exists():
                    (self.output / name).parent.mkdir(parents=True, exist_ok=True)
                    os.replace(self.staging / name, self.output / name)
        shutil.rmtree(self.staging)


def _stage(found: Path, staged: Path, link: bool) -> None:
    # Never a link to another bundle's file: a change to one would reach both.
    with appearing(staged) as partial:
        if link:
            with suppress(OSError):  # not every file system has hard links
                os.link(found, partial)
        if not partial.exists():
            shutil.copyfile(found, partial)


def _remove(path: Path) -> None:
    if path.is_file():
        path.unlink()
        with suppress(OSError):
            for folder in path.parents:  # the output folder still holds staging, so this stops there at the latest
                folder.rmdir()
