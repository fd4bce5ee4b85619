"""Sizes and durations as people type and read them, and even samples."""

import math
import re
from collections.abc import Sequence
from typing import TypeVar

from zoo.common.base.errors import Refused

KIB, MIB, GIB = 1 << 10, 1 << 20, 1 << 30
T = TypeVar("T")


def parse_size(text: str | int, option: str) -> int:
    """Bytes in a size such as 6G or 512MiB. Units are powers of 1024, as memory is sold."""
    if isinstance(text, int):
        return text
    match = re.fullmatch(r"\s*(\d+(?:\.\d+)?)\s*([KMGT])(?:I?B)?\s*", text.upper())
    if not match or not float(match[1]):
        raise Refused(f"{option} {text!r} is not a size. Give a positive number and a unit, such as 6G or 512M.")
    return int(float(match[1]) * KIB ** ("KMGT".index(match[2]) + 1))


def show_size(size: float) -> str:
    if size >= GIB:
        return f"{size / GIB:.2f} GiB"
    if size >= MIB:
        return f"{size / MIB:.{0 if size >= 10 * MIB else 1}f} MiB"
    return f"{math.ceil(size / KIB)} KiB" if size else "0"


def show_duration(seconds: float) -> str:
    return f"{seconds / 60:.0f} min" if seconds >= 120 else f"{seconds:.0f} s"


def evenly(items: Sequence[T], count: int) -> list[T]:
    return list(items) if len(items) <= count else [items[i * len(items) // count] for i in range(count)]
