"""`zoo --version`, `zoo explain`, `zoo doctor` and `zoo cache`."""

from dataclasses import asdict
from importlib import metadata
from pathlib import Path
from typing import Annotated

import typer

from zoo.cli.terminal import CacheDir, Json, SdkFolder, Serial, Verbose, console, print_json, reported
from zoo.common.base.units import show_size


def _print_version(wanted: bool) -> None:
    if wanted:
        print(f"zoo {metadata.version('zoo')}")
        raise typer.Exit


def version(
    _: Annotated[bool, typer.Option("--version", callback=_print_version, help="Print zoo's version.")] = False,
) -> None:
    """Holds the options that come before any command."""


def explain(
    log: Annotated[
        Path, typer.Argument(help="A log of the compiler, the SDK, Genie, AI Hub or OpenVINO; - for standard input.")
    ],
    as_json: Json = False,
    verbose: Verbose = False,
) -> None:
    """Name the first real cause in a log, and its remedy."""
    with reported(as_json, verbose):
        from zoo.common.toolchains import logs

        found = logs.explain(logs.read_log(log))
        if as_json:
            print_json(asdict(found))
        else:
            console().print(found.cause, style="bold red" if found.failed else "bold green")
            console().print(*([f"  {found.line:.400}"] if found.line else []), found.remedy, sep="\n")


def doctor(
    serial: Serial = None,
    sdk: SdkFolder = None,
    cache_dir: CacheDir = None,
    as_json: Json = False,
    verbose: Verbose = False,
) -> None:
    """Show what this host and an attached phone can do."""
    with reported(as_json, verbose):
        from zoo import api
        from zoo.cli import show
        from zoo.common.commands.doctor import examine

        findings = examine(api.backend_options(cache_dir=cache_dir, serial=serial, sdk=sdk))
        passed = all(finding.status != "problem" for finding in findings)
        if as_json:
            print_json({"passed": passed, "checks": findings})
        else:
            listing = show.table("Check", "Result", "Detail")
            for finding in findings:
                listing.add_row(
                    *asdict(finding).values(), style={"problem": "red", "missing": "yellow"}.get(finding.status)
                )
            console().print(listing, soft_wrap=False)
            console().print("The SDK and a phone are needed only for --toolchain sdk and --backend adb.")
        raise typer.Exit(0 if passed else 1)


def cache(
    clear: Annotated[bool, typer.Option("--clear", help="Remove all that no export is using.")] = False,
    cache_dir: CacheDir = None,
    as_json: Json = False,
    verbose: Verbose = False,
) -> None:
    """Show or clear the work that is kept between exports. Bundles do not depend on it."""
    with reported(as_json, verbose):
        from zoo.cli import show
        from zoo.common.base.cache import Cache

        kept = Cache.at(cache_dir)
        freed = sum(entry.bytes for entry in kept.clear()) if clear else 0
        entries = kept.entries()
        total = sum(entry.bytes for entry in entries)
        if as_json:
            print_json({"folder": str(kept.root), "bytes": total, "freed_bytes": freed, "entries": entries})
            return
        listing = show.table("Kind", "Of", "Size")
        for entry in entries:
            listing.add_row(entry.kind, entry.label, show_size(entry.bytes))
        if entries:
            console().print(listing, soft_wrap=False)
        ending = f"Freed {show_size(freed)}." if clear else "`zoo cache --clear` frees it."
        console().print(f"{kept.root} holds {show_size(total)}. {ending}")
