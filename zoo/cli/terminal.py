"""What every command shares: results on standard output, progress and errors on standard error."""

import inspect
import io
import json
import re
import shlex
import sys
import time
import traceback
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import asdict
from pathlib import Path
from typing import Annotated, Any, get_origin

import typer
from rich import progress as bars
from rich.console import Console
from rich.text import Text
from typer.core import TyperCommand

from zoo.common.base.errors import Refused, ZooError, not_installed
from zoo.common.base.units import show_duration
from zoo.common.progress import Progress

Json = Annotated[bool, typer.Option("--json", help="Print one JSON object.")]
Verbose = Annotated[bool, typer.Option("--verbose", help="Show a traceback with an error.")]
CacheDir = Annotated[
    Path | None, typer.Option(help="Where finished work is kept.", show_default="$ZOO_CACHE or ~/.cache/zoo")
]
BundleFolder = Annotated[Path, typer.Argument(help="The folder that an export wrote.")]
BackendName = Annotated[
    str,
    typer.Option(
        help="Where to run it. cpu needs nothing. htp, genie, genai and powerserve use the NPU, or on x86 its slow "
        "emulator. adb is a phone, and hub a device that Qualcomm hosts."
    ),
]
Soc = Annotated[str | None, typer.Option(help="Which of the bundle's chips.", show_default="the first, or the phone's")]
Serial = Annotated[str | None, typer.Option(help="Which phone, if adb sees several.", envvar="ANDROID_SERIAL")]
SdkFolder = Annotated[
    Path | None, typer.Option(help="Your QAIRT SDK.", show_default="$QAIRT_SDK_ROOT or $QNN_SDK_ROOT")
]
Raw = Annotated[bool, typer.Option("--raw", help="Continue the text, with no chat template.")]
AllowFailed = Annotated[bool, typer.Option("--allow-failed", help="Load a bundle that failed the quality gate.")]

Command = Callable[..., None]

INTERRUPTED = 130
LOG_EVERY_SECONDS = 30
_CONTROLS = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")


def with_options_of(source: Command, but: Sequence[str] = ()) -> Callable[[Command], Command]:
    return with_options([one for one in inspect.signature(source).parameters.values() if one.name not in but])


def with_options(shared: Sequence[inspect.Parameter]) -> Callable[[Command], Command]:
    """Gives a command these options, after its own. Those that it does not name reach it as keywords."""

    def give(command: Command) -> Command:
        own = [one for one in inspect.signature(command).parameters.values() if get_origin(one.annotation) is Annotated]
        parameters = [*own, *(one for one in shared if one.name not in {mine.name for mine in own})]
        command.__signature__ = inspect.Signature(parameters)  # type: ignore[attr-defined]
        command.__annotations__ = {parameter.name: parameter.annotation for parameter in parameters}
        return command

    return give


class StrictCommand(TyperCommand):
    """Refuses an option that is given twice with two values, of which the parser would keep only the last."""

    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        parser, given = self.make_parser(ctx), list(args)
        rest = super().parse_args(ctx, args)
        order, resilient = parser.parse_args(list(given))[2], ctx.resilient_parsing
        ctx.resilient_parsing = True  # the start of a command line may end inside an option
        for option in (option for option in order if order.count(option) > 1 and not option.multiple):
            starts = (parser.parse_args(given[:end])[0] for end in range(len(given) + 1))
            first, *others = dict.fromkeys(found[option.name] for found in starts if option.name in found)
            if others:
                with reported("--json" in given, verbose=False):
                    flag = "/".join([*option.opts, *option.secondary_opts])
                    raise Refused(f"{flag} is given twice, as {first} and as {others[0]}. Give it once.")
        ctx.resilient_parsing = resilient
        return rest


def visible(text: str) -> str:
    """Names, answers and logs come from outside, and must not steer the terminal."""
    return _CONTROLS.sub(lambda found: ascii(found[0])[1:-1], text.replace("\r\n", "\n"))


class _Console(Console):
    def render_str(self, text: str, **options: Any) -> Text:
        return super().render_str(visible(text), **options)


def console(stderr: bool = False) -> Console:
    # Markup is off because paths and model output are text, whatever brackets they hold.
    width = None if (sys.stderr if stderr else sys.stdout).isatty() else 160
    return _Console(stderr=stderr, markup=False, highlight=False, emoji=False, soft_wrap=True, width=width)


def print_json(result: dict[str, Any]) -> None:
    print(json.dumps(result, indent=2, default=asdict), flush=True)


def shown_path(path: Path) -> str:
    """As it could be typed in a shell here."""
    return shlex.quote(str(path.relative_to(Path.cwd()) if path.is_relative_to(Path.cwd()) else path))


@contextmanager
def reported(as_json: bool, verbose: bool) -> Iterator[None]:
    """Turns an error into its message and exit status."""
    if isinstance(sys.stdout, io.TextIOWrapper):  # an answer may hold what the terminal's encoding lacks
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        yield
    except (typer.Exit, BrokenPipeError):
        raise
    except (Exception, KeyboardInterrupt) as error:
        if verbose:
            console(stderr=True).print(traceback.format_exc())
        message, status = _ending(error)
        console(stderr=True).print(f"Error: {message}", style="red")
        if as_json:
            print_json({"error": message, "exit_status": status})
        raise typer.Exit(status) from None


def _ending(error: BaseException) -> tuple[str, int]:
    if isinstance(error, ZooError):
        return str(error), error.exit_status
    if isinstance(error, KeyboardInterrupt):
        return "Interrupted. An export goes on from where it stopped if you run the same command.", INTERRUPTED
    if isinstance(error, ModuleNotFoundError):
        return str(not_installed(str(error.name))), Refused.exit_status
    if isinstance(error, OSError):
        return f"{error}. Check the path, its permissions and the free space.", 1
    if isinstance(error, MemoryError):
        return "The host ran out of memory. Close other programs, or give a lower --max-host-memory.", 1
    return f"{error!r:.500} was not expected. Please report it, with the output of --verbose.", 1


class Bars(Progress):
    """Bars with the time left in a terminal; in a log, a line now and then."""

    def __init__(self, live: bool = True) -> None:
        self._console = console(stderr=True)
        self._live = live and self._console.is_terminal
        self._bars = bars.Progress(
            bars.TextColumn("{task.description:<11}"),
            bars.BarColumn(),
            bars.TaskProgressColumn(),
            bars.TimeRemainingColumn(elapsed_when_finished=True),
            bars.TextColumn("{task.fields[tail]}"),
            console=self._console,
            speed_estimate_period=3600,  # one step can take minutes
            redirect_stdout=False,
            disable=not self._live,
        )
        self._tasks: dict[str, bars.TaskID] = {}
        self._logged = time.monotonic()

    def __enter__(self) -> "Bars":
        return self

    def __exit__(self, *_: object) -> None:
        if self._tasks and self._live:
            self._bars.stop()

    def begin(self, stage: str, total: float) -> None:
        self._bars.start()
        if stage in self._tasks:
            self._bars.remove_task(self._tasks[stage])
        self._tasks[stage] = self._bars.add_task(stage, total=total, tail="left")
        self._bars.advance(self._tasks[stage], 0)  # a first sample, so that one finished step gives a speed

    def advance(self, stage: str, amount: float = 1) -> None:
        self._bars.advance(self._tasks[stage], amount)
        task = next(task for task in self._bars.tasks if task.id == self._tasks[stage])
        if task.finished:
            self._bars.update(task.id, tail="done")
        if not self._live and (task.finished or time.monotonic() - self._logged > LOG_EVERY_SECONDS):
            self._logged = time.monotonic()
            left = f", about {show_duration(task.time_remaining)} left" if task.time_remaining else ""
            self._console.print(f"{stage}: {task.percentage:.0f}% after {show_duration(task.elapsed or 0)}{left}")

    def note(self, message: str) -> None:
        self._console.print(f"Note: {message}", style="yellow")
