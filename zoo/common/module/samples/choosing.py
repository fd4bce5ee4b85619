"""Which samples calibrate, and which judge. No sample does both."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any, TypeVar

from zoo.common.base.errors import Refused
from zoo.common.base.files import sha256, user_path
from zoo.common.base.keys import digest
from zoo.common.base.units import evenly
from zoo.common.module.manifest import OWN_PICTURES, OWN_SPEECH, OWN_TEXTS, USERS_SAMPLES
from zoo.common.text import corpus

T = TypeVar("T")
MOST_SAMPLES = 96  # of a user's. More are thinned evenly
_HERE = Path(__file__).parent


@dataclass(frozen=True)
class Samples:
    name: str
    items: Sequence[Any]
    sha256: str | None  # of all that the user gave


@dataclass(frozen=True)
class Medium:
    own_name: str
    calibration: Path
    validation: Path
    read: Callable[[Path], list[Any]]

    def to_calibrate(self, given: str | Path | None) -> Samples:
        """zoo's own widen the ranges beside the user's, which may be few or alike."""
        own = self.read(self.calibration)
        if given is None:
            return Samples(self.own_name, own, None)
        items = self._users(given)
        return Samples(USERS_SAMPLES, [*split(items, given)[0], *own], _hash(items))

    def to_judge(self, given: str | Path | None, calibrated_on: str | None) -> Samples:
        if given is None:
            return Samples(self.own_name, self.read(self.validation), None)
        items = self._users(given)
        hashed = _hash(items)
        return Samples(USERS_SAMPLES, split(items, given)[1] if hashed == calibrated_on else items, hashed)

    def _users(self, given: str | Path) -> list[Any]:
        return evenly(self.read(user_path(given)), MOST_SAMPLES)


def split(items: Sequence[T], origin: object) -> tuple[list[T], list[T]]:
    """The last of every four judges, or the last of all if there are fewer."""
    if len(items) < 2:
        raise Refused(f"{origin} has {len(items)} of the 2 samples that it takes to calibrate and to judge. Give more.")
    judging = range(min(3, len(items) - 1), len(items), 4)
    return [item for at, item in enumerate(items) if at not in judging], [items[at] for at in judging]


def _hash(items: Sequence[str | Path]) -> str:
    return digest([item if isinstance(item, str) else sha256(item) for item in items])


def _passages(path: Path) -> list[str]:
    """Each paragraph, or each line of a file that has no blank ones."""
    text = corpus.read_corpus(path).text
    pieces = re.split(r"\n\s*\n", text)
    return list(dict.fromkeys(filter(None, map(str.strip, pieces if pieces[1:] else text.splitlines()))))


def _files(what: str, suffixes: str, path: Path) -> list[Path]:
    named = (file for file in sorted(path.rglob("*")) if file.suffix.lower()[1:] in suffixes.split())
    if not (files := [path] if path.is_file() else [one for one in named if one.is_file() and one.name[0] != "."]):
        raise Refused(
            f"There are no {what} in {path}. Give a folder of files that end in {', '.join(suffixes.split())}."
        )
    return files


TEXTS = Medium(OWN_TEXTS, corpus.CALIBRATION, corpus.VALIDATION, _passages)
PICTURES = Medium(
    OWN_PICTURES,
    _HERE / "pictures/calibration",
    _HERE / "pictures/validation",
    partial(_files, "pictures", "jpg jpeg png webp avif gif bmp tif tiff ppm"),
)
SPEECH = Medium(
    OWN_SPEECH,
    _HERE / "speech/calibration",
    _HERE / "speech/validation",
    partial(_files, "recordings", "wav mp3 m4a aac flac ogg opus webm mp4 aiff wma amr"),
)
