"""The command line: parse, call, print. Commands import what they need when they run, so that --help is quick."""

from collections.abc import Callable

from zoo.common.recipe import AnyRecipe


def main() -> None:
    import typer

    from zoo.cli import bundles, export, host, recipes, running, speed
    from zoo.cli.terminal import StrictCommand

    app = typer.Typer(
        help="Export models for on-device NPUs, and prove that they still answer well.",
        no_args_is_help=True,
        add_completion=False,
        pretty_exceptions_enable=False,
    )
    app.command("export", cls=StrictCommand)(export.command(None))
    commands: list[Callable[..., None]] = [speed.estimate, speed.tune]
    commands += [running.run, running.chat, running.serve, bundles.validate, bundles.verify, bundles.inputs]
    commands += [bundles.bench, recipes.list_all, recipes.new, recipes.check, host.explain, host.doctor, host.cache]
    for command in commands:
        app.command(command.__name__.removesuffix("_all"), cls=StrictCommand)(command)
    app(prog_name="zoo")


def run_recipe(recipe: AnyRecipe) -> None:
    """What `python -m zoo.models.<name>.export` does."""
    import typer

    from zoo.cli import export
    from zoo.cli.terminal import StrictCommand

    app = typer.Typer(add_completion=False, pretty_exceptions_enable=False)
    app.command(cls=StrictCommand, help=f"Plan, export and validate {recipe.source}.")(export.command(recipe))
    app(prog_name=f"python -m zoo.models.{recipe.name}.export")
