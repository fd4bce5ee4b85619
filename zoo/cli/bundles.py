"""`zoo validate`, `zoo verify`, `zoo inputs` and `zoo bench`."""

from dataclasses import asdict
from pathlib import Path
from typing import Annotated, Any

import typer

from zoo.cli.terminal import (
    AllowFailed,
    BackendName,
    Bars,
    BundleFolder,
    CacheDir,
    Json,
    Raw,
    SdkFolder,
    Serial,
    Soc,
    Verbose,
    console,
    print_json,
    reported,
    shown_path,
)

Mel = Annotated[Path | None, typer.Option(metavar="FILE.npy", help="For a vocoder, instead of a synthetic mel.")]


def validate(
    bundle: BundleFolder,
    backend: BackendName = "cpu",
    text: Annotated[Path | None, typer.Option(help="Plain text or JSON Lines, instead of zoo's own.")] = None,
    prompts: Annotated[
        list[str] | None, typer.Option("--prompt", help="Also answer this, beside the float model.")
    ] = None,
    mel: Mel = None,
    checkpoint: Annotated[str | None, typer.Option(help="Where the float model is, if it has moved.")] = None,
    windows: Annotated[int | None, typer.Option(help="How many windows to take, evenly spaced.")] = None,
    window_length: Annotated[int | None, typer.Option(help="Tokens in each.")] = None,
    soc: Soc = None,
    serial: Serial = None,
    sdk: SdkFolder = None,
    cache_dir: CacheDir = None,
    as_json: Json = False,
    verbose: Verbose = False,
    adapter: Annotated[
        str | None,
        typer.Option(help="The only one to judge, of those that it switches between; or where a merged one has moved."),
    ] = None,
    samples: Annotated[
        Path | None, typer.Option(metavar="FILE|DIR", help="Pictures, recordings or arrays, instead of zoo's own.")
    ] = None,
) -> None:
    """Compare a bundle with the float model, name any chunk at fault, and write the verdict into its report."""
    prompts = prompts or []
    options = _passed_on(locals())
    with reported(as_json, verbose):
        from zoo import api
        from zoo.cli import show

        with Bars() as bars:
            verdict = api.validate(progress=bars, **options)
        if as_json:
            print_json(asdict(verdict))
        else:
            show.verdict(console(), verdict, with_details=True)
            console().print(f"Report: {shown_path(bundle / 'report.html')}")
        raise typer.Exit(0 if verdict.passed else 1)


def add_adapter(
    bundle: BundleFolder,
    adapter: Annotated[str, typer.Argument(help="The folder or Hub id of a LoRA adapter.")],
    checkpoint: Annotated[str | None, typer.Option(help="Where the float model is, if it has moved.")] = None,
    cache_dir: CacheDir = None,
    as_json: Json = False,
    verbose: Verbose = False,
) -> None:
    """Add an adapter to a bundle that was exported with --adapters. It is judged, and nothing is compiled."""
    options = _passed_on(locals())
    with reported(as_json, verbose):
        from zoo import api

        figures = api.add_adapter(progress=Bars(live=False), **options)
        if as_json:
            print_json(asdict(figures))
        else:
            console().print(
                f"{figures.line()}. That ran on the CPU.", f"Use it with --adapter {figures.name}.", sep="\n"
            )


def verify(bundle: BundleFolder, as_json: Json = False, verbose: Verbose = False) -> None:
    """Check the hashes of a bundle or an archive, and a bundle's configs against its graphs. No model runs."""
    with reported(as_json, verbose):
        from zoo import api
        from zoo.common.base.files import user_path
        from zoo.common.bundle.archive import is_archive
        from zoo.common.bundle.edits import EDITED

        problems, status = api.verified(bundle)
        if as_json:
            print_json({"passed": not problems, "status": status, "problems": problems})
        elif problems:
            console().print(*(f"{problem}." for problem in problems), sep="\n", style="red")
            if all(EDITED in problem for problem in problems):
                console().print("If you meant that, the bundle is fine. To undo it, rerun the export.")
            elif status == "failed":
                console().print("Do not deploy it. Its report.html has the figures.")
            else:
                console().print("Copy the bundle again, or rerun the export.")
        else:
            configs = "" if is_archive(user_path(bundle)) else ", and the configs agree with the graphs"
            console().print(f"Every file matches its hash{configs}. No model was run.")
            console().print(f"The bundle's status is {status}.")
        raise typer.Exit(1 if problems else 0)


def pack(
    bundle: BundleFolder,
    output: Annotated[Path, typer.Option(metavar="FILE.zip", help="The archive to write.")],
    soc: Annotated[str | None, typer.Option(help="The chip, if the bundle is for several.")] = None,
    licence: Annotated[
        str | None, typer.Option(metavar="mit", help="For the model card.", show_default="its source's")
    ] = None,
    as_json: Json = False,
    verbose: Verbose = False,
) -> None:
    """Write one chip's files as an archive to hand over, with a model card."""
    options = _passed_on(locals())
    with reported(as_json, verbose):
        from zoo import api
        from zoo.common.base.files import user_path
        from zoo.common.base.units import show_size

        chip, size = api.pack(**options), user_path(output).stat().st_size
        if as_json:
            print_json({"output": str(output), "soc": chip, "bytes": size})
        else:
            console().print(
                f"Wrote {shown_path(output)}: {show_size(size)}, for {chip}. Its README.md is the model card."
            )


def inputs(
    bundle: BundleFolder,
    prompt: Annotated[str, typer.Option(help="What to ask.")],
    output: Annotated[Path, typer.Option(help="The folder to write.")],
    raw: Raw = False,
    backend: Annotated[
        str, typer.Option(help="Where the expected outputs come from: htp, or cpu, which is quicker.")
    ] = "htp",
    allow_failed: AllowFailed = False,
    soc: Soc = None,
    cache_dir: CacheDir = None,
    as_json: Json = False,
    verbose: Verbose = False,
) -> None:
    """Write qnn-net-run's input files, input lists and commands for a prompt, and the outputs to expect."""
    with reported(as_json, verbose):
        from zoo import api
        from zoo.common.llm.run.inputs import SCRIPT, write_inputs

        options = {"cache_dir": cache_dir, "soc": soc, "allow_failed": allow_failed}
        with api.load(bundle, backend, kind="llm", progress=Bars(live=False), **options) as model:
            index = write_inputs(model, soc, prompt, raw, output)
        if as_json:
            print_json({"status": model.manifest.status} | index)
        else:
            console().print(*(run["command"] for run in index["runs"]), sep="\n")
            console(stderr=True).print(
                f"Those are in {shown_path(output / SCRIPT)}. Run it in its folder, with the .bin files of "
                f"{shown_path(bundle / index['soc'])} beside it. "
                f"The expected outputs are from {index['expected_from']}."
            )


def bench(
    bundle: BundleFolder,
    backend: BackendName = "cpu",
    prompt_tokens: Annotated[int | None, typer.Option(help="The prompt's length.", show_default="128")] = None,
    new_tokens: Annotated[int | None, typer.Option(help="The answer's.", show_default="32; on the emulator 4")] = None,
    mel: Mel = None,
    runs: Annotated[int | None, typer.Option(help="Timed runs, after one that loads the model.")] = None,
    power: Annotated[bool, typer.Option("--power", help="Also sample the phone's battery.")] = False,
    allow_failed: AllowFailed = False,
    soc: Soc = None,
    serial: Serial = None,
    sdk: SdkFolder = None,
    cache_dir: CacheDir = None,
    as_json: Json = False,
    verbose: Verbose = False,
) -> None:
    """Measure the time to the first token, the rates and the memory; on a phone, the power too."""
    options = _passed_on(locals())
    with reported(as_json, verbose):
        from zoo import api
        from zoo.cli import show

        with Bars() as bars:
            figures = api.bench(progress=bars, **options)
        if as_json:
            print_json(figures)
        else:
            show.figures(console(), figures)


def _passed_on(given: dict[str, Any]) -> dict[str, Any]:
    return {name: value for name, value in given.items() if name not in ("as_json", "verbose")}
