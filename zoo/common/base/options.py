"""Dataclasses of options. Each value is parsed as it arrives, by the function that its annotation names."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass, fields
from typing import Annotated, Any

from zoo.common.base.errors import Refused
from zoo.common.base.units import parse_size


def flag_of(name: str) -> str:
    return "--" + {"weight_sharing": "no-weight-sharing", "prompts": "prompt"}.get(name, name).replace("_", "-")


def _names(value: Any, _flag: str) -> tuple[str, ...]:
    """Reads a list, or text with commas."""
    items = map(str, value) if isinstance(value, Iterable) and not isinstance(value, str) else str(value).split(",")
    return tuple(item.strip() for item in items if item.strip())


def _numbers(value: Any, flag: str) -> tuple[int, ...]:
    if not (given := _names(value, flag)) or not all(number.isdecimal() and len(number) < 20 for number in given):
        raise Refused(f"{flag} is {value!r:.100}. Give whole numbers and commas, such as 128,1 or 512,4096.")
    return tuple(map(int, given))


Names = Annotated[tuple[str, ...] | None, _names]
Numbers = Annotated[tuple[int, ...] | None, _numbers]
ByteCount = Annotated[int | None, parse_size]
Word = Annotated[str | None, lambda value, _flag: str(value).strip().lower()]


@dataclass(frozen=True, kw_only=True)
class Parsed:
    def __post_init__(self) -> None:
        for field in fields(self):
            for parse in getattr(field.type, "__metadata__", ()):
                if (value := getattr(self, field.name)) is not None:
                    object.__setattr__(self, field.name, parse(value, flag_of(field.name)))


def changed(options: Any, apart_from: Collection[str] = ()) -> list[str]:
    """Returns the flags of the options that differ from their defaults."""
    others = (field for field in fields(options) if field.name not in apart_from)
    return [flag_of(field.name) for field in others if getattr(options, field.name) not in (field.default, [])]


def refuse_unused(options: Any, model: str, used: Collection[str]) -> None:
    if unused := changed(options, apart_from=used):
        raise Refused(f"{unused[0]} does not apply to {model}. Leave it out.")


def check_jobs(jobs: int | None) -> None:
    if jobs is not None and jobs < 1:
        raise Refused(f"--jobs is {jobs}. It must be at least 1.")
