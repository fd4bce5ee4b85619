"""Results in a form that the terminal and the report both lay out, whatever kind of model they are about."""

from collections.abc import Sequence
from dataclasses import dataclass


@dataclass(frozen=True)
class Table:
    headings: Sequence[str]
    rows: Sequence[Sequence[str]]
    title: str = ""


@dataclass(frozen=True)
class Curve:
    title: str
    x_label: str
    y_label: str
    points: Sequence[tuple[float, float]]
