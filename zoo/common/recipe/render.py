"""A recipe's values as Python."""

import json
from collections.abc import Mapping
from dataclasses import MISSING, fields, is_dataclass
from itertools import groupby
from typing import Any

from zoo.common.recipe.schema import Dimensions, Quantization, Recipe


def render(value: Any, indent: str = "") -> str:
    """Laid out as the formatter would leave it."""
    if isinstance(value, str):
        return repr(value) if value.count('"') > value.count("'") else json.dumps(value, ensure_ascii=False)
    inner = indent + "    "
    if isinstance(value, tuple):
        whole = all(isinstance(item, int) for item in value)
        items = _with_ranges(value) if whole else _with_repeats(value, inner)
        return _listed("", items, indent, len(", ".join(items)) > 90, lone_comma=True)
    if isinstance(value, Mapping):
        return "{\n" + "".join(f"{inner}{render(key)}: {render(item)},\n" for key, item in value.items()) + indent + "}"
    if not is_dataclass(value):
        return repr(value)
    # A recipe's main decisions are spelt out even where they are the default, to be edited.
    decisions = ("context_length", "graphs", "quantization", "precision", "kv_bits")
    always = decisions if isinstance(value, Recipe | Quantization) else ("precision",)
    arguments = [
        f"{field.name}={render(getattr(value, field.name), inner)}"
        for field in fields(value)
        if field.default is MISSING or field.name in always or getattr(value, field.name) != field.default
    ]
    tall = isinstance(value, Recipe | Dimensions | Quantization) or len(", ".join(arguments)) > 90
    return _listed(type(value).__name__, arguments, indent, tall, lone_comma=False)


def _with_ranges(numbers: tuple[int, ...]) -> list[str]:
    """Spelt out, an override of most layers would take a line for each."""
    items = []
    for _, pairs in groupby(enumerate(numbers), key=lambda pair: pair[1] - pair[0]):
        run = [number for _, number in pairs]
        items += [f"*range({run[0]}, {run[-1] + 1})"] if len(run) > 5 else list(map(str, run))
    return items


def _with_repeats(values: tuple[Any, ...], indent: str) -> list[str]:
    """A layer that repeats is written once, with its count. Numbers and names read better spelt out."""
    items = []
    for value, run in groupby(values):
        item, count = render(value, indent), len(list(run))
        items += [f"*[{item}] * {count}"] if count > 1 and is_dataclass(value) else [item] * count
    return items


def _listed(name: str, items: list[str], indent: str, tall: bool, lone_comma: bool) -> str:
    if tall:
        return name + "(\n" + "".join(f"{indent}    {item},\n" for item in items) + indent + ")"
    return f"{name}({', '.join(items)}{',' if lone_comma and len(items) == 1 else ''})"
