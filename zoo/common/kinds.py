"""The kinds of model. Shared code asks a kind for what is particular to it, and never checks which kind it is."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from importlib import import_module
from pathlib import Path
from typing import Any, Protocol

from zoo.common.bundle.manifest import Manifest, Verdict
from zoo.common.bundle.reading import Bundle
from zoo.common.bundle.workspace import Workspace
from zoo.common.cache import Cache
from zoo.common.checkpoint.source import Source
from zoo.common.display import Table
from zoo.common.errors import Refused
from zoo.common.plan.host import Host
from zoo.common.plan.options import Options
from zoo.common.progress import Progress, Stopwatch
from zoo.common.runtime.backend import Access, Backend

KINDS = {"llm": "zoo.common.llm", "vocoder": "zoo.common.vocoder.kind"}


class AnyPlan(Protocol):
    def as_json(self) -> dict[str, Any]: ...

    def describe(self, with_tensors: bool) -> Sequence[str | Table]:
        """The first line is the heading."""

    @property
    def notes(self) -> tuple[str, ...]: ...


@dataclass(frozen=True)
class Run:
    """What any export is given."""

    source: Source
    options: Options
    thresholds: Any  # the catalogue's, or None
    output: Path
    cache: Cache
    host: Host
    progress: Progress
    stopwatch: Stopwatch
    on_plan: Callable[[Any], None]


class Export(Protocol):
    """One export under way. Its plan may change as it goes."""

    @property
    def plan(self) -> AnyPlan: ...

    def file_names(self) -> list[str]: ...

    def prepare(self) -> None:
        """Reads and checks every input."""

    def build(self, workspace: Workspace) -> Manifest: ...
    def judge(self, bundle: Bundle[Any]) -> Sequence[Verdict]: ...

    def advice(self, failed: bool) -> list[str]:
        """For the end of the export."""


@dataclass(frozen=True, kw_only=True)
class Trial:
    """What `zoo validate` and `zoo bench` may be asked beside the defaults. Each kind reads what applies to it."""

    text: str | Path | None = None
    windows: int | None = None
    window_length: int | None = None
    prompts: Sequence[str] = ()
    prompt_tokens: int | None = None
    new_tokens: int | None = None
    mel: str | Path | None = None


@dataclass(frozen=True)
class Workload:
    """What `zoo bench` times."""

    run: Callable[[], dict[str, float]]  # returns its figures, of which "units" is how much it made
    unit: str
    conditions: dict[str, Any]


class Kind(Protocol):
    TASK: str
    BACKENDS: Mapping[str, str]  # as users name them, to the module that runs them
    EXAMPLE: str  # options of `zoo run`

    def recognizes(self, source: Source) -> bool: ...
    def default_recipe(self, source: Source) -> Any: ...
    def plan(self, recipe: Any, source: Source | None, options: Options, host: Host) -> AnyPlan: ...
    def begin(self, recipe: Any, run: Run) -> Export: ...
    def load(self, bundle: Bundle[Any], backend: str, access: Access, **options: Any) -> Any: ...
    def judge(
        self, bundle: Bundle[Any], backend: Backend, source: Callable[[], Source], trial: Trial, access: Access
    ) -> Verdict: ...
    def contradictions(self, bundle: Bundle[Any]) -> Iterator[str]: ...
    def workload(self, model: Any, trial: Trial) -> Workload: ...
    def check_plans(self, recipe: Any, chips: Sequence[str]) -> str: ...
    def check_toy(self, recipe: Any, chip: str, scratch: Path) -> Iterator[tuple[str, Verdict]]: ...
    def summary(self, recipe: Any) -> str: ...


def kind_named(name: str) -> Kind:
    kind: Any = import_module(KINDS[name])
    return kind  # type: ignore[no-any-return]


def kind_of(source: Source) -> Kind:
    """The first kind explains why it refuses a checkpoint that none recognizes."""
    kinds = list(map(kind_named, KINDS))
    return next((kind for kind in kinds if kind.recognizes(source)), kinds[0])


def backend_module(manifest: Manifest, name: str) -> str:
    backends = kind_named(manifest.kind).BACKENDS
    if name not in backends:
        raise Refused(f"There is no backend {name!r} for this bundle. Choose {', '.join(backends)}.")
    return backends[name]


def refuse_other_kind(bundle: Bundle[Any], wanted: str) -> None:
    if bundle.manifest.kind != wanted:
        kind = kind_named(bundle.manifest.kind)
        raise Refused(f"{bundle.folder} holds a model for {kind.TASK}. Use `zoo run BUNDLE {kind.EXAMPLE}`.")


def refuse_other_weights(bundle: Bundle[Any], source: Source, dimensions: Any, weights_sha256: str) -> None:
    if (dimensions, weights_sha256) != (bundle.manifest.dimensions, bundle.manifest.source.weights_sha256):
        raise Refused(
            f"{source.folder} does not hold the config and weights that this bundle was exported from. "
            "Give those with --checkpoint, or export again."
        )
