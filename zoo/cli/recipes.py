"""`zoo list`, `zoo pick`, `zoo new` and `zoo check`."""

from collections import Counter
from contextlib import nullcontext
from dataclasses import asdict
from pathlib import Path
from typing import Annotated

import typer

from zoo.cli.terminal import Bars, Json, Verbose, console, print_json, reported, shown_path
from zoo.common.base.units import show_size
from zoo.common.commands.registry import installed
from zoo.common.recipe.chips import CHIPS

_ESTIMATED = "Sizes and speeds are estimated from the weights' bytes, for an SA8775P. No device has measured them."


def list_all(
    markdown: Annotated[bool, typer.Option("--markdown", help="Print the page docs/models.md.")] = False,
    as_json: Json = False,
    verbose: Verbose = False,
) -> None:
    """Show the recipes and the chips."""
    with reported(as_json, verbose):
        from zoo.cli import show
        from zoo.cli.page import evidence, figures, licence, models_page, shown_figures
        from zoo.common.commands.registry import checkout_at

        registry = checkout_at(Path.cwd()) or installed()
        catalogue = registry.catalogue()
        if markdown:
            print(models_page(registry), end="")
        elif as_json:
            recipes = [
                {"name": name, **entry.model_dump(), **figures(registry.recipe(name))}
                for name, entry in catalogue.items()
            ]
            print_json({"recipes": recipes, "chips": [asdict(chip) | {"arch": chip.arch} for chip in CHIPS]})
        else:
            models = show.table("Recipe", "Source", "Licence", "Size", "Tokens/s", "KL", "Has run")
            for name, entry in catalogue.items():
                models.add_row(
                    name, entry.source, licence(entry), *shown_figures(registry.recipe(name), entry), evidence(entry)
                )
            chips = show.table("Chip", "Also called", "Hexagon", "Shared weights", "LPBQ", "16-bit cache", "fp16")
            for chip in CHIPS:
                abilities = (
                    "yes" if able else "no" for able in (chip.weight_sharing, chip.lpbq, chip.wide_cache, chip.fp16)
                )
                chips.add_row(chip.name, ", ".join((chip.title, *chip.aliases)), chip.arch, *abilities)
            for column in models.columns[:2]:
                column.overflow = "fold"
            measured = "KL is measured on the CPU, with the real weights. Common 4-bit formats have about 0.1."
            console().print(models, _ESTIMATED, measured, chips, sep="\n", soft_wrap=False)


def pick(
    max_size: Annotated[str | None, typer.Option(metavar="1.2G", help="The most memory on the device.")] = None,
    min_speed: Annotated[float | None, typer.Option(metavar="20", help="The fewest tokens a second.")] = None,
    soc: Annotated[str | None, typer.Option(help="The chips, with commas.", show_default="8 Gen 3")] = None,
    context_length: Annotated[str | None, typer.Option(metavar="N", show_default="each recipe's")] = None,
    as_json: Json = False,
    verbose: Verbose = False,
) -> None:
    """List the language models that fit a budget, best first, with the options for each. Nothing is downloaded."""
    with reported(as_json, verbose):
        from zoo import api
        from zoo.cli import show

        choices = api.pick(max_size=max_size, min_speed=min_speed, soc=soc, context_length=context_length)
        if as_json:
            print_json({"choices": choices})
        elif not choices:
            console().print(
                "No recipe meets that budget. Allow more size or less speed, or a shorter --context-length."
            )
        else:
            listing = show.table("Command", "Context", "On the device", "Tokens a second")
            for one in choices:
                figures = str(one.context_length), show_size(one.device_bytes), f"{one.decode_tokens_per_second:.0f}"
                listing.add_row(one.command, *figures)
            console().print(listing, _ESTIMATED, soft_wrap=False)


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
