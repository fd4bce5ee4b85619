"""`zoo check`: each recipe against the catalogue, the planner, and transformers at toy size."""

import time
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Literal
from xml.etree import ElementTree

from zoo.common import pipeline
from zoo.common.bundle.manifest import Verdict
from zoo.common.catalogue.entries import Entry
from zoo.common.catalogue.shelf import CATALOGUE, Shelf
from zoo.common.checkpoint.config import read_dimensions
from zoo.common.errors import Refused, ZooError, nearest
from zoo.common.plan.cuts import chunks_of
from zoo.common.plan.host import ANY_HOST
from zoo.common.plan.options import Options
from zoo.common.plan.settings import differences
from zoo.common.progress import Progress
from zoo.common.recipe import Recipe
from zoo.common.recipe.thresholds import Thresholds
from zoo.common.toolchains import htp
from zoo.common.units import show_size
from zoo.common.validate.revalidate import validate

STAGE = "Checking"
MAX_RECIPE_LINES = 60
# The error of 4 bits is enough to hide a small mistake, so every toy is also judged at 8.
TOY_THRESHOLDS = {"w8a16": Thresholds(0.005, 0.85, 1.03), "w4a16": Thresholds(0.25, 0.3, 1.4)}


@dataclass(frozen=True)
class Outcome:
    recipe: str
    check: str
    status: Literal["passed", "failed", "skipped"]
    detail: str
    seconds: float


class _Skipped(Exception):
    pass


def check_recipes(shelf: Shelf, names: Sequence[str], real: bool, progress: Progress) -> list[Outcome]:
    catalogue = shelf.catalogue()
    known = sorted({*catalogue, *shelf.recipe_names()})
    if unknown := [name for name in names if name not in known]:
        raise Refused(f"There is no recipe {unknown[0]!r}. The nearest: {nearest(unknown[0], known)}.")
    outcomes = []
    progress.begin(STAGE, len(names or known))
    for name in names or known:
        for title, check in _checks(shelf, name, catalogue.get(name), real):
            outcomes.append(_attempt(name, title, check))
            if outcomes[-1].status == "failed":
                break
        progress.advance(STAGE)
    return outcomes


def _checks(shelf: Shelf, name: str, entry: Entry | None, real: bool) -> Iterator[tuple[str, Callable[[], str]]]:
    """Each is reached only if those before it passed."""
    yield "catalogue", partial(_agrees, shelf, name, entry)
    assert entry is not None
    recipe = shelf.recipe(name)
    yield "plan", partial(_plans, recipe, entry)
    yield "toy", partial(_toy, recipe, entry)
    if real:
        yield "real", partial(_real, recipe, entry)


def _attempt(name: str, title: str, check: Callable[[], str]) -> Outcome:
    started = time.monotonic()
    status: Literal["passed", "failed", "skipped"]
    try:
        status, detail = "passed", check()
    except _Skipped as reason:
        status, detail = "skipped", str(reason)
    except Exception as error:  # one broken recipe must not hide the others' results
        status, detail = "failed", str(error) if isinstance(error, ZooError) else repr(error)
    return Outcome(name, title, status, detail, round(time.monotonic() - started, 2))


def _agrees(shelf: Shelf, name: str, entry: Entry | None) -> str:
    if entry is None:
        raise ZooError(f"{CATALOGUE} has no entry for {name}. Add one.")
    if not shelf.module(name).exists():
        raise ZooError(f"{CATALOGUE} lists {name}, but there is no {shelf.module(name)}. Add it, or remove the entry.")
    recipe, lines = shelf.recipe(name), len(shelf.module(name).read_bytes().splitlines())
    if (recipe.name, recipe.source) != (name, entry.source):
        raise ZooError(
            f"The module says {recipe.name} from {recipe.source}; {CATALOGUE} says {name} from {entry.source}."
        )
    if lines > MAX_RECIPE_LINES:
        raise ZooError(f"The module has {lines} lines, and a recipe has at most {MAX_RECIPE_LINES}.")
    return f"{lines} lines"


def _plans(recipe: Recipe, entry: Entry) -> str:
    plans = [pipeline.plan(recipe, Options(soc=[chip]), ANY_HOST) for chip in entry.chips]
    for chip, plan in zip(entry.chips, plans, strict=True):
        # An export would cut anew and go on, but a recipe should not state a layout that cannot be used.
        if recipe.layout and [size.chunk for size in plan.chunks] != chunks_of(recipe.layout):
            raise ZooError(f"A chunk is too large on {chip}. {plan.notes[-1]}")
    largest = max(size.estimated_bytes for plan in plans for size in plan.chunks)
    return f"{len(plans)} chips, largest chunk about {show_size(largest)}"


def _toy(recipe: Recipe, entry: Entry) -> str:
    from zoo.common.catalogue.toy import shrink, write_random_checkpoint

    toy, figures = shrink(recipe), []
    unavailable = htp.why_unavailable()
    with TemporaryDirectory(prefix="zoo-check-") as scratch:
        checkpoint = write_random_checkpoint(Path(scratch, "checkpoint"), toy.dimensions)
        if impossible := differences(toy.dimensions, read_dimensions(checkpoint)):
            raise ZooError(f"A {toy.dimensions.family} checkpoint would have {'; '.join(impossible)}.")
        options = Options(
            checkpoint=checkpoint,
            output=Path(scratch, "bundle"),
            cache_dir=Path(scratch, "cache"),
            soc=entry.chips[:1],
            effort="fast",
            skip_validate=True,
        )
        for precision in dict.fromkeys([toy.quantization.precision, "w8a16"]):
            own = precision == toy.quantization.precision
            variant = toy if own else replace(toy, quantization=replace(toy.quantization, overrides=()))
            chosen = replace(options, precision=precision, skip_compile=not own)
            limits = TOY_THRESHOLDS[f"w{min(pipeline.plan(variant, chosen).settings.scheme.bits.values())}a16"]
            exported = pipeline.export(variant, chosen, thresholds=limits)
            verdict = validate(exported.folder, "cpu" if unavailable else "htp", windows=2, cache_dir=options.cache_dir)
            figures.append(f"{precision} {_passed(verdict)}")
    if unavailable:
        raise _Skipped(f"Not compiled; on the CPU, {', '.join(figures)}. {unavailable}")
    return f"{', '.join(figures)} on {verdict.ran_on.partition(',')[0]}"


def _real(recipe: Recipe, entry: Entry) -> str:
    with TemporaryDirectory(prefix="zoo-check-") as scratch:
        options = Options(output=scratch, soc=entry.chips[:1])
        verdict = pipeline.export(recipe, options, thresholds=entry.thresholds).verdict
    assert verdict is not None
    return f"{_passed(verdict)} on {verdict.ran_on}"


def _passed(verdict: Verdict) -> str:
    if not verdict.passed:
        raise ZooError(f"Against transformers, on {verdict.ran_on}: {'; '.join(verdict.failures)}.")
    return f"KL {verdict.kl:.4f}"


def junit(outcomes: Sequence[Outcome]) -> bytes:
    counts = {kind: str(sum(o.status == kind for o in outcomes)) for kind in ("failed", "skipped")}
    totals = {"tests": str(len(outcomes)), "failures": counts["failed"], "skipped": counts["skipped"], "errors": "0"}
    suite = ElementTree.Element("testsuite", totals, name="zoo check")
    for outcome in outcomes:
        case = ElementTree.SubElement(suite, "testcase", classname=outcome.recipe, name=outcome.check)
        case.set("time", str(outcome.seconds))
        if outcome.status != "passed":
            ElementTree.SubElement(case, "failure" if outcome.status == "failed" else "skipped", message=outcome.detail)
    return bytes(ElementTree.tostring(suite, encoding="utf-8", xml_declaration=True))
