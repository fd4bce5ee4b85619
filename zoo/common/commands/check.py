"""`zoo check`: each recipe against the catalogue, the planner, and transformers at toy size."""

import re
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import BinaryIO, Literal
from xml.etree import ElementTree

from zoo.common.backends.backend import BackendOptions
from zoo.common.base.cache import Cache
from zoo.common.base.destination import destination
from zoo.common.base.errors import NotInstalled, Refused, ZooError, nearest, refuse_without
from zoo.common.bundle.manifest import Verdict
from zoo.common.bundle.reading import open_bundle
from zoo.common.commands.entries import Entry
from zoo.common.commands.kinds import KINDS
from zoo.common.commands.registry import CATALOGUE, RecipeRegistry
from zoo.common.pipeline import export as pipeline
from zoo.common.pipeline.validate import validate
from zoo.common.progress import Progress
from zoo.common.recipe import AnyRecipe
from zoo.common.recipe.render import render
from zoo.common.toolchains import local

STAGE = "Checking"
MAX_RECIPE_LINES = 60


@dataclass(frozen=True)
class Outcome:
    recipe: str
    check: str
    status: Literal["passed", "failed", "skipped"]
    detail: str
    seconds: float


class _Skipped(Exception):
    pass


def check_recipes(registry: RecipeRegistry, names: Sequence[str], real: bool, progress: Progress) -> list[Outcome]:
    refuse_without("torch")
    catalogue = registry.catalogue()
    known = sorted({*catalogue, *registry.recipe_names()})
    if unknown := [name for name in names if name not in known]:
        raise Refused(f"There is no recipe {unknown[0]!r}. The nearest: {nearest(unknown[0], known)}.")
    outcomes = []
    progress.begin(STAGE, len(names or known))
    for name in names or known:
        for title, check in _checks(registry, name, catalogue.get(name), real):
            outcomes.append(_attempt(name, title, check))
            if outcomes[-1].status == "failed":
                break
        progress.advance(STAGE)
    return outcomes


def _checks(
    registry: RecipeRegistry, name: str, entry: Entry | None, real: bool
) -> Iterator[tuple[str, Callable[[], str]]]:
    """Yields a recipe's checks. Each is reached only if those before it passed."""
    yield "catalogue", partial(_agrees, registry, name, entry)
    assert entry is not None
    recipe = registry.recipe(name)
    yield "plan", partial(_plans, recipe, entry)
    yield "toy", partial(_toy, recipe, entry)
    if real:
        yield "real", partial(_real, recipe, entry)
    yield "source", partial(_published, recipe.source)  # last, so that a private recipe can have the others


def is_hub_id(source: str) -> bool:
    """Whether it has the form owner/model. An export would take a folder of that name first."""
    return bool(re.fullmatch(r"\w[\w.-]*/\w[\w.-]*(@.+)?", source, re.ASCII)) and not Path(source).exists()


def _published(source: str) -> str:
    if not is_hub_id(source):
        raise ZooError(
            f"Its source, {source}, is a path, which no other machine has. Write the model's Hub id, owner/model, in "
            f"the module and in {CATALOGUE}; an export can still take a local copy with --checkpoint."
        )
    return source


def _attempt(name: str, title: str, check: Callable[[], str]) -> Outcome:
    started = time.monotonic()
    status: Literal["passed", "failed", "skipped"]
    try:
        status, detail = "passed", check()
    except (_Skipped, NotInstalled) as reason:
        status, detail = "skipped", str(reason)
    except Exception as error:  # one broken recipe must not hide the others' results
        status, detail = "failed", str(error) if isinstance(error, ZooError) else repr(error)
    return Outcome(name, title, status, detail, round(time.monotonic() - started, 2))


def _agrees(registry: RecipeRegistry, name: str, entry: Entry | None) -> str:
    if entry is None:
        raise ZooError(f"{CATALOGUE} has no entry for {name}. Add one.")
    if not registry.module(name).exists():
        raise ZooError(
            f"{CATALOGUE} lists {name}, but there is no {registry.module(name)}. Add it, or remove the entry."
        )
    recipe, lines = registry.recipe(name), len(registry.module(name).read_bytes().splitlines())
    if (recipe.name, recipe.source) != (name, entry.source):
        raise ZooError(
            f"The module says {recipe.name} from {recipe.source}; {CATALOGUE} says {name} from {entry.source}."
        )
    if (task := KINDS[recipe.kind].task) != entry.task:
        raise ZooError(f"The module is for {task}; {CATALOGUE} says {entry.task}.")
    if lines > MAX_RECIPE_LINES:
        raise ZooError(f"The module has {lines} lines, and a recipe has at most {MAX_RECIPE_LINES}.")
    return f"{lines} lines"


def _plans(recipe: AnyRecipe, entry: Entry) -> str:
    exporter = KINDS[recipe.kind].exporter()
    if recipe.shapes != (shapes := exporter.shapes(recipe)):
        fault = "Its shapes are not what its dimensions give" if recipe.shapes else "It states no shapes"
        raise ZooError(f"{fault}. Write:\n    shapes={render(shapes, ' ' * 4)},")
    return exporter.check_plans(recipe, entry.chips)


def _toy(recipe: AnyRecipe, entry: Entry) -> str:
    kind, figures = KINDS[recipe.kind], []
    with TemporaryDirectory(prefix="zoo-check-") as scratch:
        output, given = Path(scratch, "bundle"), BackendOptions(Cache.at(Path(scratch, "cache")))
        for toy in kind.exporter().toys(recipe, entry.chips[0], Path(scratch, "checkpoint")):
            options = replace(
                toy.options, output=output, overwrite=True, cache_dir=given.cache.root, skip_validate=True
            )
            folder = pipeline.export(kind, toy.recipe, options, thresholds=toy.thresholds).folder
            for backend in toy.backends:
                verdict = validate(kind, open_bundle(folder, kind.manifest), backend, None, toy.evaluation, given)
                figures.append(toy.figure(_passed(verdict)))
    if unavailable := local.why_unavailable():
        raise _Skipped(f"Not compiled; on the CPU, {', '.join(figures)}. {unavailable}")
    return f"{', '.join(figures)} on {verdict.ran_on.partition(',')[0]}"


def _real(recipe: AnyRecipe, entry: Entry) -> str:
    with TemporaryDirectory(prefix="zoo-check-") as scratch:
        kind = KINDS[recipe.kind]
        options = kind.options(output=scratch, soc=(entry.chips[0],))
        verdicts = pipeline.export(kind, recipe, options, thresholds=entry.thresholds).manifest.validations
    return "; ".join(f"{verdict.figures()[0]} on {verdict.ran_on}" for verdict in map(_passed, verdicts))


def _passed(verdict: Verdict) -> Verdict:
    if not verdict.passed:
        raise ZooError(f"Against transformers, on {verdict.ran_on}: {'; '.join(verdict.failures)}.")
    return verdict


def junit_file(path: Path) -> AbstractContextManager[BinaryIO]:
    return destination(path, "--junit", "a JUnit report", _is_junit)


def _is_junit(file: BinaryIO) -> bool:
    try:
        _, root = next(ElementTree.iterparse(file, events=("start",)))
    except (ElementTree.ParseError, ValueError, LookupError):  # the last two are for an encoding that it cannot read
        return False
    return root.tag in ("testsuite", "testsuites")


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
