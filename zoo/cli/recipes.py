"""`zoo list`, `zoo new` and `zoo check`."""

from collections import Counter
from contextlib import nullcontext
from dataclasses import asdict
from pathlib import Path
from typing import Annotated

import typer

from zoo.cli.terminal import Bars, Json, Verbose, console, print_json, reported, shown_path
from zoo.common.commands.registry import installed
from zoo.common.recipe.chips import CHIPS


def list_all(
    markdown: Annotated[bool, typer.Option("--markdown", help="Print the page docs/models.md.")] = False,
    as_json: Json = False,
    verbose: Verbose = False,
) -> None:
    """Show the recipes and the chips."""
    with reported(as_json, verbose):
        from zoo.cli import show
        from zoo.cli.page import evidence, licence, models_page
        from zoo.common.commands.registry import checkout_at

        registry = checkout_at(Path.cwd()) or installed()
        catalogue = registry.catalogue()
        if markdown:
            print(models_page(registry), end="")
        elif as_json:
            recipes = [{"name": name, **entry.model_dump()} for name, entry in catalogue.items()]
            print_json({"recipes": recipes, "chips": [asdict(chip) | {"arch": chip.arch} for chip in CHIPS]})
        else:
            models = show.table("Recipe", "Source", "Licence", "Has run")
            for name, entry in catalogue.items():
                models.add_row(name, entry.source, licence(entry), evidence(entry))
            chips = show.table("Chip", "Also called", "Hexagon", "Shared weights", "LPBQ", "16-bit cache", "fp16")
            for chip in CHIPS:
                abilities = (
                    "yes" if able else "no" for able in (chip.weight_sharing, chip.lpbq, chip.wide_cache, chip.fp16)
                )
                chips.add_row(chip.name, ", ".join((chip.title, *chip.aliases)), chip.arch, *abilities)
            for column in models.columns[:2]:
                column.overflow = "fold"
            console().print(models, chips, soft_wrap=False)


def new(
    name: Annotated[str, typer.Argument(help="The recipe's name, such as my_model_1b.")],
    checkpoint: Annotated[str, typer.Option(metavar="DIR|HUB_ID", help="Only its config.json is read.")],
    revision: Annotated[str | None, typer.Option(help="A branch, tag or commit on the Hub.")] = None,
    source: Annotated[
        str | None, typer.Option(metavar="HUB_ID", help="Where others find the model, if --checkpoint is a folder.")
    ] = None,
    as_json: Json = False,
    verbose: Verbose = False,
) -> None:
    """Add a recipe to the checkout in the working directory."""
    with reported(as_json, verbose):
        from zoo.common.commands.scaffold import add_recipe

        added = add_recipe(Path.cwd(), name, checkpoint, revision, source)
        if as_json:
            print_json({"name": name, "files": list(map(str, added.files))})
        else:
            console().print(f"Wrote {' and '.join(map(shown_path, added.files))}.")
            if not added.published:
                console().print("Its source is a folder, so it works only here. `zoo check` will ask for a Hub id.")
            console().print(f"Next: zoo check {name}")


def check(
    names: Annotated[list[str] | None, typer.Argument(help="The recipes to check.", show_default="all")] = None,
    real: Annotated[bool, typer.Option("--real", help="Also download the real weights and run the gate.")] = False,
    junit: Annotated[Path | None, typer.Option(metavar="FILE", help="Also write a JUnit report.")] = None,
    as_json: Json = False,
    verbose: Verbose = False,
) -> None:
    """Check recipes with no weights and no network: those of the checkout in the working directory, if there is one."""
    with reported(as_json, verbose):
        from zoo.cli import show
        from zoo.common.commands import check as checking
        from zoo.common.commands.registry import checkout_at

        with checking.junit_file(junit) if junit else nullcontext() as report, Bars() as bars:
            outcomes = checking.check_recipes(checkout_at(Path.cwd()) or installed(), names or [], real, bars)
            if report:
                report.write(checking.junit(outcomes))
        counts = Counter(outcome.status for outcome in outcomes)
        if as_json:
            print_json({"passed": not counts["failed"], "checks": outcomes})
        else:
            results = show.table("Recipe", "Check", "Result", "Detail")
            for outcome in outcomes:
                style = {"failed": "red", "skipped": "yellow"}.get(outcome.status)
                results.add_row(outcome.recipe, outcome.check, outcome.status, outcome.detail, style=style)
            console().print(results, soft_wrap=False)
            console().print(f"{counts['passed']} passed, {counts['failed']} failed, {counts['skipped']} skipped")
        raise typer.Exit(1 if counts["failed"] else 0)
