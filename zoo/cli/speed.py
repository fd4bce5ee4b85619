"""`zoo estimate` and `zoo tune`. They take the export's options."""

from typing import Annotated, Any

import typer

from zoo.cli.export import export
from zoo.cli.terminal import Bars, console, print_json, reported, with_options_of


@with_options_of(export, but=("plan", "dry_run", "skip_estimate"))
def estimate(
    target: Annotated[str, typer.Argument(help="A recipe's name, a checkpoint folder, a Hub id or a bundle.")],
    as_json: bool,
    verbose: bool,
    **options: Any,
) -> None:
    """Show the compiler's estimate of the speed on the NPU. For a language model, no weights are read.

    It takes the export's options, and names those that have no effect on the estimate. A bundle takes only --soc,
    --jobs, --max-host-memory and --cache-dir.
    """
    with reported(as_json, verbose):
        from zoo import api
        from zoo.cli import show

        with Bars() as bars:
            estimated = api.estimate(target, progress=bars, **options)
        if as_json:
            print_json(estimated.as_json())
        else:
            show.speeds(console(), [estimated, *estimated.other_chips])
            show.notes(console(), estimated.notes)


@with_options_of(export, but=("plan", "dry_run", "skip_estimate", "tune"))
def tune(
    target: Annotated[str, typer.Argument(help="A recipe's name, a checkpoint folder or a Hub id.")],
    as_json: bool,
    verbose: bool,
    **options: Any,
) -> None:
    """Search for the fastest form of each graph, and print it for a recipe. No weights are read.

    It takes the export's options, and names those that have no effect on the search.
    """
    with reported(as_json, verbose):
        from zoo import api
        from zoo.cli import show

        with Bars() as bars:
            tuned = api.tune(target, progress=bars, **options)
        if as_json:
            print_json(tuned.as_json())
        else:
            show.parts(console(), [tuned.table(), "For a recipe with this context and quantization:", tuned.lines()])
            show.notes(console(), tuned.notes)
