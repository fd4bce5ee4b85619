"""report.html: one page that needs nothing else."""

import math
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import Any

import jinja2

from zoo.common.base.display import Curve
from zoo.common.base.units import show_size
from zoo.common.bundle.facts import facts_for
from zoo.common.bundle.manifest import Manifest
from zoo.common.recipe.chips import CHUNK_LIMIT_BYTES

WIDTH, HEIGHT = 640, 170  # of a plot, without its axes


def render_report(manifest: Manifest) -> str:
    return _template().render(
        manifest=manifest,
        facts=facts_for,
        limit=CHUNK_LIMIT_BYTES,
        size=show_size,
        plot=_plot,
        width=WIDTH,
        height=HEIGHT,
    )


@cache
def _template() -> jinja2.Template:
    # Names, prompts and answers are users' text, so everything is escaped.
    environment = jinja2.Environment(
        autoescape=True, trim_blocks=True, lstrip_blocks=True, undefined=jinja2.StrictUndefined
    )
    return environment.from_string(Path(__file__).with_name("report.html.jinja").read_text(encoding="utf-8"))


def _plot(curve: Curve) -> dict[str, Any]:
    xs, ys = zip(*curve.points, strict=True)
    x_ticks, y_ticks = _ticks(xs, whole=all(isinstance(x, int) for x in xs)), _ticks(ys, whole=False)

    def place(value: float, ticks: list[float], length: int) -> float:
        return round((value - ticks[0]) / (ticks[-1] - ticks[0]) * length, 1)

    return {
        "points": [(place(x, x_ticks, WIDTH), HEIGHT - place(y, y_ticks, HEIGHT)) for x, y in curve.points],
        "x_ticks": [(place(tick, x_ticks, WIDTH), f"{tick:g}") for tick in x_ticks],
        "y_ticks": [(HEIGHT - place(tick, y_ticks, HEIGHT), f"{tick:g}") for tick in y_ticks],
    }


def _ticks(values: Sequence[float], whole: bool) -> list[float]:
    """Round numbers that take in all the values."""
    rough = max((max(values) - min(values)) / 6, 1 if whole else 1e-3)
    power = 10.0 ** math.floor(math.log10(rough))
    step = next(power * factor for factor in (1, 2, 5, 10) if power * factor >= rough)
    first = math.floor(min(values) / step)
    return [index * step for index in range(first, max(math.ceil(max(values) / step), first + 1) + 1)]
