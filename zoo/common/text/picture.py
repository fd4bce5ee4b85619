"""A picture in a message: the bytes of its file, from a data URL or from this machine. Nothing is ever fetched."""

import base64
import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from zoo.common.base.errors import Refused
from zoo.common.base.files import user_path
from zoo.common.base.units import MIB, show_size

PICTURE_TYPES = ("image", "image_url", "input_image")
MOST_BYTES = 256 * MIB
_DATA_URL = re.compile(r"data:[^,]{0,200};base64,", re.IGNORECASE)


@dataclass(frozen=True)
class Picture:
    content: bytes = field(repr=False)
    name: str = field(compare=False)  # for a refusal

    @classmethod
    def read(cls, path: str | Path) -> "Picture":
        try:
            with user_path(path).open("rb") as file:
                content = file.read(MOST_BYTES + 1)
        except (OSError, ValueError) as error:
            raise Refused(f"The picture {path} cannot be read: {error}. Check the path.") from error
        if len(content) > MOST_BYTES:
            raise Refused(f"The picture {path} is over {show_size(MOST_BYTES)}. Save it smaller.")
        return cls(content, str(path))


def inline_picture(part: Mapping[str, Any], place: str) -> Picture:
    """For a server, whose clients must not reach its files or its network."""
    given = part.get("image_url") or part.get("url")
    url = given.get("url") if isinstance(given, Mapping) else given
    if not isinstance(url, str) or not (start := _DATA_URL.match(url)):
        raise Refused(
            f"{place} has a picture that is not a data URL, and zoo fetches no address. "
            "Send the file itself, as data:image/jpeg;base64,... in image_url."
        )
    try:
        return Picture(base64.b64decode(url[start.end() :], altchars=b"-_"), f"in {place.lower()}")
    except ValueError as error:
        raise Refused(f"{place} has a picture whose base64 is damaged ({error}). Encode the file again.") from error


def local_picture(part: Mapping[str, Any], place: str) -> Picture:
    if isinstance(path := part.get("path"), str | Path):
        return Picture.read(path)
    if not part.keys() & {"image_url", "url"}:
        raise Refused(f'{place} has a picture with no file. Give {{"type": "image", "path": "photo.jpg"}}.')
    return inline_picture(part, place)
