"""A file that a user names for a command to write. It takes the place only of a file of its own kind."""

import os
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import BinaryIO

from zoo.common.base.errors import Refused
from zoo.common.base.files import appearing, user_path


@contextmanager
def destination(given: str | Path, option: str, kind: str, is_kind: Callable[[BinaryIO], bool]) -> Iterator[BinaryIO]:
    """An open file that becomes `given` if the block ends well. A path that will not do is refused before the block.

    `kind` names what is written, as "a WAV file" does, and `is_kind` tells whether an existing file is one.
    """
    path = Path(os.path.realpath(user_path(given)))  # a link stays, and leads to the new file
    with ExitStack() as stack:
        try:
            if reason := _why_not_replace(path, kind, is_kind):
                raise Refused(f"{option} {given} {reason}. Give another name.")
            file = stack.enter_context(stack.enter_context(appearing(path)).open("wb"))
        except OSError as error:
            raise Refused(f"{option} {given} cannot be written: {error}. Give another name.") from error
        yield file


def _why_not_replace(path: Path, kind: str, is_kind: Callable[[BinaryIO], bool]) -> str | None:
    if not path.exists():
        return None
    if not path.is_file():
        return "is a folder" if path.is_dir() else "is a device or a pipe, and not a file"
    if not os.access(path, os.W_OK):
        return "is write-protected"
    with path.open("rb") as file:
        return None if not path.stat().st_size or is_kind(file) else f"would replace a file that is not {kind}"
