"""The command line: parse, call, print. Commands import what they need when they run, so that --help is quick."""

from zoo.common.recipe import Recipe


def main() -> None:
    import typer

    from zoo.cli import bundles, export, recipes

    app = typer.Typer(
        help="Export language models to Qualcomm HTP context binaries, and prove that they still answer well.",
        no_args_is_help=True,
        add_completion=False,
        pretty_exceptions_enable=False,
    )
    app.command("export")(export.command(None))
    app.command("run")(bundles.run)
    app.command("validate")(bundles.validate)
    app.command("list")(recipes.list_all)
    app.command("new")(recipes.new)
    app.command("check")(recipes.check)
    app.command("cache")(bundles.cache)
    app(prog_name="zoo")


def run_recipe(recipe: Recipe) -> None:
    """What `python -m zoo.models.<name>.export` does."""
    import typer

    from zoo.cli import export

    app = typer.Typer(add_completion=False, pretty_exceptions_enable=False)
    app.command(help=f"Plan, quantize, compile and validate {recipe.source}.")(export.command(recipe))
    app(prog_name=f"python -m zoo.models.{recipe.name}.export")
