"""The command line: parse, call, print. Commands import what they need when they run, so that --help is quick."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from zoo.common.recipe import AnyRecipe

if TYPE_CHECKING:
    import typer


def main() -> None:
    application()(prog_name="zoo")


def application() -> "typer.Typer":
    import typer

    from zoo.cli import bundles, export, host, recipes, running, speed
    from zoo.cli.examples import epilog
    from zoo.cli.terminal import StrictCommand

    app = typer.Typer(
        callback=host.version,
        help="Turn a Hugging Face model into files for a Snapdragon's NPU, and check that it still answers well.",
        epilog=epilog("zoo"),
        no_args_is_help=True,
        add_completion=False,
        pretty_exceptions_enable=False,
    )
    app.command("export", cls=StrictCommand, epilog=epilog("export"))(export.command(None))
    commands: list[Callable[..., None]] = [speed.estimate, speed.tune]
    commands += [running.run, running.chat, running.serve, bundles.validate, bundles.verify, bundles.inputs]
    commands += [
        bundles.pack,
        bundles.add_adapter,
        bundles.bench,
        recipes.list_all,
        recipes.pick,
        recipes.new,
        recipes.check,
    ]
    commands += [host.explain, host.doctor, host.cache]
    for command in commands:
        name = command.__name__.removesuffix("_all").replace("_", "-")
        app.command(name, cls=StrictCommand, epilog=epilog(name))(command)
    return app


def run_recipe(recipe: AnyRecipe) -> None:
    """What `python -m zoo.models.<name>.export` does."""
    import typer

    from zoo.cli import export
    from zoo.cli.terminal import StrictCommand

    app = typer.Typer(add_completion=False, pretty_exceptions_enable=False)
    name, about = f"python -m zoo.models.{recipe.name}.export", f"Plan, export and validate {recipe.source}."
    example = f'Example: {name} --soc "Galaxy S24" --plan'
    app.command(cls=StrictCommand, help=about, epilog=example)(export.command(recipe))
    app(prog_name=name)
