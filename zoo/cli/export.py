"""`zoo export`, and the same command for one recipe's module."""

import inspect
from collections.abc import Callable
from functools import partial, update_wrapper
from typing import Annotated, Any

import typer

from zoo.cli.flags import export_flags
from zoo.cli.terminal import Bars, Json, Verbose, console, print_json, reported, with_options
from zoo.common.recipe import AnyRecipe


@with_options(export_flags())
def export(
    target: Annotated[
        str, typer.Argument(help="A recipe's name; the folder or Hub id of a checkpoint or adapter; or FILE.onnx.")
    ],
    plan: Annotated[bool, typer.Option("--plan", help="Print the plan and stop.")] = False,
    dry_run: Annotated[
        bool, typer.Option("--dry-run", help="Print the plan and the SDK's commands, and stop.")
    ] = False,
    as_json: Json = False,
    verbose: Verbose = False,
    **options: Any,
) -> None:
    """Make a bundle: quantize a model, compile it for the chip, and compare its answers with the original's."""
    with reported(as_json, verbose):
        from zoo import api
        from zoo.cli import show

        if plan or dry_run:
            from zoo.common.llm.building.products import dry_run_commands
            from zoo.common.llm.plan.plan import Plan

            planned = api.plan(target, **options)
            commands = dry_run_commands(planned) if dry_run and isinstance(planned, Plan) else []
            if as_json:
                print_json(planned.as_json() | ({"commands": commands} if commands else {}))
            else:
                show.plan(console(), planned, with_tensors=plan)
                show.parts(console(), commands)
            return
        try:
            with Bars() as bars:
                exported = api.export(
                    target, progress=bars, on_plan=partial(show.plan, console(stderr=True)), **options
                )
        except api.GateFailed as failure:
            exported = failure.exported
        if as_json:
            print_json(show.export_json(exported))
        else:
            show.exported(console(), exported)
        raise typer.Exit(1 if exported.manifest.status == "failed" else 0)


def command(recipe: AnyRecipe | None) -> Callable[..., None]:
    """With a recipe, the command takes no target."""
    if recipe is None:
        return export
    bound = update_wrapper(partial(export, target=recipe), export)
    parameters = list(inspect.signature(export).parameters.values())[1:]
    bound.__signature__ = inspect.Signature(parameters)  # type: ignore[attr-defined]
    return bound
