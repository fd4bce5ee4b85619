"""The two ways in which a command ends badly. Their messages give the value, the rule and the remedy."""

import errno
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from difflib import get_close_matches
from importlib.util import find_spec
from inspect import signature
from typing import TYPE_CHECKING, Any, TypeVar

if TYPE_CHECKING:
    from pydantic import ValidationError

T = TypeVar("T")


class ZooError(Exception):
    """The work ran and failed."""

    exit_status = 1


class Refused(ZooError):
    """The input was refused."""

    exit_status = 2


@contextmanager
def full_disk_explained(*folders: object) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        if error.errno not in (errno.ENOSPC, errno.EDQUOT):
            raise
        raise ZooError(
            f"The disk is full (writing under {' and '.join(map(str, folders))}). Free some space and run the same "
            "command: it goes on from where it stopped."
        ) from error


class NotInstalled(Refused):
    """The work needs a library that this install lacks."""


def not_installed(module: str) -> NotInstalled:
    """`make runner` installs only what running a bundle needs, and some hosts have no wheel for more."""
    name = module.partition(".")[0]
    remedy = "For all of zoo, run `pip install .` in its checkout, or `make install` and then .venv/bin/zoo."
    if name in ("torch", "aimet_torch"):
        remedy += " pip finds no PyTorch for Windows on Arm: for such a laptop, export on another host."
    elif name == "piper":
        remedy = "Run `pip install piper-tts`. It makes a voice's phonemes, and is under the GPL."
    elif name == "openvino":
        remedy = (
            "Run `pip install openvino`. It has no wheel for Windows on Arm or for Intel Macs: export the vocoder on "
            "another host. With --soc, a Snapdragon then runs it by --backend htp."
        )
    return NotInstalled(f"This needs {name}, which is not installed. {remedy}")


def refuse_without(module: str) -> None:
    """Refuses at once if a library is missing that would be imported only after long work."""
    if not find_spec(module):
        raise not_installed(module)


def nearest(name: str, known: Iterable[str]) -> str:
    """The known names most like a misspelt one, for a message."""
    return ", ".join(get_close_matches(name, list(known), n=3, cutoff=0))


def from_keywords(make: Callable[..., T], given: Mapping[str, Any]) -> T:
    """Calls `make` with the keywords that a public function passes on, and refuses an unknown one."""
    known = signature(make).parameters
    if unknown := [name for name in given if name not in known]:
        raise Refused(f"There is no option {unknown[0]!r} here. Leave it out, or use one of {', '.join(known)}.")
    return make(**given)


def describe_invalid(error: "ValidationError") -> str:
    """pydantic's complaints on one line, each with the key that it is about."""
    complaints = []
    for problem in error.errors(include_url=False)[:5]:
        key = ".".join(map(str, problem["loc"]))
        if problem["type"] == "extra_forbidden":
            complaints.append(f"unknown key {key}")
        elif problem["type"] == "missing":
            complaints.append(f"{key} is missing")
        else:
            complaints.append(f"{key} is {problem['input']!r:.60} ({problem['msg']})" if key else problem["msg"])
    return "; ".join(complaints)
