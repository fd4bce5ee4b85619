"""What a kind of model gives the shared code, which is handed a kind and never asks which it is."""

import os
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Generic, Protocol, TypeVar

from zoo.common.backends.backend import BackendOptions, Loaded, Runner
from zoo.common.backends.binaries import chosen_chip
from zoo.common.base.cache import Cache
from zoo.common.base.display import Table
from zoo.common.base.errors import Refused
from zoo.common.base.host import Host
from zoo.common.bundle.manifest import M, Verdict
from zoo.common.bundle.reading import Bundle
from zoo.common.bundle.workspace import Workspace
from zoo.common.checkpoint.source import Source, find_source
from zoo.common.pipeline.options import CommonOptions
from zoo.common.pipeline.planning import differences
from zoo.common.progress import Progress, Stopwatch
from zoo.common.recipe import AnyRecipe
from zoo.common.recipe.schema import PortShapes


class AnyPlan(Protocol):
    def as_json(self) -> dict[str, Any]: ...

    def describe(self, with_tensors: bool) -> Sequence[str | Table]:
        """The first line is the heading."""

    @property
    def notes(self) -> tuple[str, ...]: ...


R = TypeVar("R", bound=AnyRecipe)
P = TypeVar("P", bound=AnyPlan)
G = TypeVar("G")  # the inputs, as gathered
L = TypeVar("L", bound=Loaded)
FindSource = Callable[[str | Path, str | None], Source]  # from a place and a revision


@dataclass(frozen=True)
class ExportContext:
    """What any export is given."""

    source: Source
    thresholds: Any  # the catalogue's, or None
    output: Path
    cache: Cache
    progress: Progress
    stopwatch: Stopwatch
    on_plan: Callable[[Any], None]


@dataclass(frozen=True, kw_only=True)
class EvalOptions:
    """What `zoo validate` and `zoo bench` may be asked beside the defaults. Each kind reads what applies to it."""

    text: str | Path | None = None
    windows: int | None = None
    window_length: int | None = None
    prompts: Sequence[str] | None = ()  # with None, nothing is answered
    prompt_tokens: int | None = None
    new_tokens: int | None = None
    mel: str | Path | None = None
    samples: str | Path | None = None
    adapter: str | None = None  # the only one to judge, of those that a bundle switches between


@dataclass(frozen=True)
class Workload:
    """What `zoo bench` times."""

    run: Callable[[], dict[str, float]]  # returns its figures, of which "units" is how much it made
    unit: str
    conditions: dict[str, Any]


@dataclass(frozen=True)
class Built(Generic[P, M]):
    plan: P  # measuring, tuning and the compiler may each have changed it
    manifest: M
    judged_on: Sequence[str]  # backends
    evaluation: EvalOptions
    advice: Sequence[str]  # for the end of an export that does not fail


@dataclass(frozen=True)
class Toy(Generic[R]):
    """A recipe shrunk, for `zoo check` to export and validate."""

    recipe: R
    options: CommonOptions
    figure: Callable[[Any], str]  # from its verdict
    backends: Sequence[str]
    evaluation: EvalOptions = field(default_factory=EvalOptions)
    thresholds: Any = None


@dataclass(frozen=True, kw_only=True)
class Exporter(Generic[R, P, G, M]):
    recognize: Callable[[Source], bool]
    recipe_for: Callable[[Source], R]
    shapes: Callable[[R], PortShapes]
    plan: Callable[[R, Source | None, Any, Host], P]  # given the kind's own options
    file_names: Callable[[P], list[str]]
    gather: Callable[[P, ExportContext], G]
    build: Callable[[P, G, ExportContext, Workspace], Built[P, M]]
    judge: Callable[[Bundle[M], Any, Callable[[], Source], EvalOptions, BackendOptions], Verdict]
    diagnose: Callable[[P, G, ExportContext], list[str]]
    check_plans: Callable[[R, Sequence[str]], str]
    toys: Callable[[R, str, Path], Iterable[Toy[R]]]
    weights_sha256: Callable[[G, ExportContext], str]
    # What a runtime finds wrong with the graphs that a chip's binaries list; None where none can read them.
    read_tables: Callable[[Bundle[M], str], list[str] | None] = lambda bundle, chip: None
    # Settles the options that a budget decides, given a way to plan with any options.
    within_budgets: Callable[[Any, Callable[[Any], P]], Any] = lambda options, planning: options
    # After a failed gate: the options to try next, given the user's and the last ones; and what they change, in words.
    retry: Callable[[Any, Any, P, M], tuple[Any, str] | None] = lambda asked, tried, plan, manifest: None
    cost: Callable[[P], str] = lambda plan: ""  # in a few words, to compare two tries


@dataclass(frozen=True)
class Kind(Generic[R, P, M, L]):
    name: str
    title: str  # for messages, such as "a vocoder"
    task: str
    options: type[CommonOptions]
    example: str  # options of `zoo run`
    manifest: type[M]
    verdict: type[Verdict]
    thresholds: Any  # their type
    backends: Callable[[], Mapping[str, Callable[[Bundle[M], BackendOptions], Runner]]]
    load: Callable[[Bundle[M], Any, bool, bool], L]  # given one of `backends`, `low_memory` and `staged`
    contradictions: Callable[[Bundle[M]], Iterable[str]]
    workload: Callable[[L, EvalOptions], Workload]
    exporter: Callable[[], Exporter[R, P, Any, M]]  # imports what running does not need
    # The configs and READMEs of the chips' folders by their names in the bundle, as its manifest would give them now.
    small_files: Callable[[Bundle[M]], Mapping[str, bytes]] = lambda bundle: {}
    for_apps: Callable[[Bundle[M]], Mapping[str, bytes]] = lambda bundle: {}  # more files for an archive
    find_source: FindSource = find_source

    def open_backend(self, name: str, bundle: Bundle[M], options: BackendOptions) -> Runner:
        if name not in (backends := self.backends()):
            raise Refused(f"There is no backend {name!r} for this bundle. Choose {', '.join(backends)}.")
        if options.soc is not None:
            chosen_chip(bundle.manifest, options.soc)  # also where the backend is the same for every chip
        if name != "adb" and (options.sdk or options.serial not in (None, os.environ.get("ANDROID_SERIAL"))):
            raise Refused(f"--sdk and --serial are for a phone, not --backend {name}. Leave them out, or use adb.")
        return backends[name](bundle, options)


AnyKind = Kind[Any, Any, Any, Any]


def refuse_other_weights(bundle: Bundle[Any], source: Source, dimensions: Any, weights_sha256: str) -> None:
    if differences(bundle.manifest.dimensions, dimensions) or weights_sha256 != bundle.manifest.source.weights_sha256:
        raise Refused(
            f"{source.folder} does not hold the config and weights that this bundle was exported from. "
            "Give those with --checkpoint, or export again."
        )
