"""`zoo export`, and the same command for one recipe's module."""

import inspect
from collections.abc import Callable
from functools import partial, update_wrapper
from pathlib import Path
from typing import Annotated

import typer

from zoo.cli.terminal import Bars, CacheDir, Json, Verbose, console, print_json, reported
from zoo.common.recipe import AnyRecipe

_MODEL = partial(typer.Option, rich_help_panel="Model", show_default=False)
_GRAPHS = partial(typer.Option, rich_help_panel="Graphs (by default, as the recipe says)", show_default=False)
_WORK = partial(typer.Option, rich_help_panel="Work", show_default=False)
_SAMPLING = partial(
    typer.Option,
    rich_help_panel="Sampling (by default, as the checkpoint's generation config says)",
    show_default=False,
)
_COMPILE = partial(typer.Option, rich_help_panel="Compiling", show_default=False)


def export(
    target: Annotated[
        str, typer.Argument(help="A recipe's name; the folder or Hub id of a checkpoint or adapter; or VOICE.onnx.")
    ],
    checkpoint: Annotated[str | None, _MODEL(metavar="DIR|HUB_ID", help="Other weights than the recipe's.")] = None,
    revision: Annotated[str | None, _MODEL(help="A branch, tag or commit on the Hub.")] = None,
    output: Annotated[Path | None, _MODEL(help="The bundle's folder.", show_default="build/<name>")] = None,
    soc: Annotated[
        str | None, _MODEL(help='Chips, with commas: 8550, "8 Gen 3".', show_default="sm8650; a vocoder, none")
    ] = None,
    batch_sizes: Annotated[str | None, _GRAPHS(help="Tokens that each graph takes at once, such as 128,1.")] = None,
    context_length: Annotated[
        str | None, _GRAPHS(help="Tokens of prompt and answer together. With 512,4096, short chats run faster.")
    ] = None,
    precision: Annotated[
        str | None, _GRAPHS(metavar="w4a16|w8a16", help="Weight and activation widths; for a vocoder, f32 or f16.")
    ] = None,
    kv_bits: Annotated[int | None, _GRAPHS(metavar="8|16", help="Width of the KV cache.")] = None,
    chunks: Annotated[int | None, _GRAPHS(help="How many chunks hold decoder layers.")] = None,
    weight_sharing: Annotated[bool, _GRAPHS(help="One binary per chunk, or one per graph.")] = True,
    tune: Annotated[
        bool | None,
        _GRAPHS(help="Search for the fastest forms.", show_default="unless the recipe has them, or --effort fast"),
    ] = None,
    window: Annotated[int | None, _GRAPHS(help="A vocoder's frames per call.")] = None,
    openvino_device: Annotated[str | None, _GRAPHS(metavar="CPU|GPU|NPU", help="A vocoder's device.")] = None,
    calibration_data: Annotated[Path | None, _WORK(help="Plain text, or JSON Lines of text or messages.")] = None,
    effort: Annotated[
        str, _WORK(metavar="best|fast", help="How hard to work on rounding.", show_default=True)
    ] = "best",
    size_budget: Annotated[
        str | None, _WORK(metavar="5%|200M|0", help="What may be added to widen the tensors that do most harm.")
    ] = None,
    device: Annotated[str, _WORK(metavar="cpu|cuda|auto", help="Where to quantize.", show_default=True)] = "cpu",
    aimet: Annotated[bool, _WORK("--aimet", help="Also write float ONNX models with AIMET encodings.")] = False,
    encodings: Annotated[Path | None, _WORK(help="Use these AIMET encodings: a file, or a folder of them.")] = None,
    max_host_memory: Annotated[str | None, _WORK(metavar="6G", help="Memory to plan for.", show_default="free")] = None,
    device_ram: Annotated[str | None, _WORK(metavar="12G", help="Refuse what a device this size cannot load.")] = None,
    toolchain: Annotated[
        str, _COMPILE(metavar="local|sdk|hub", help="hub uploads the model.", show_default=True)
    ] = "local",
    sdk: Annotated[
        Path | None, _COMPILE(help="Your QAIRT SDK.", show_default="$QAIRT_SDK_ROOT or $QNN_SDK_ROOT")
    ] = None,
    sdk_python: Annotated[str | None, _COMPILE(help="The Python that the SDK's converter needs.")] = None,
    qairt_version: Annotated[
        str | None, _COMPILE(metavar="2.50", help="The version that AI Hub compiles with.")
    ] = None,
    dry_run: Annotated[bool, _COMPILE("--dry-run", help="Print the plan and the SDK's commands, and stop.")] = False,
    jobs: Annotated[int | None, _COMPILE(help="The most compilers to run side by side.")] = None,
    scheduler: Annotated[str | None, _COMPILE(metavar="ADDRESS", help="Compile on this Dask cluster.")] = None,
    skip_compile: Annotated[bool, _WORK("--skip-compile", help="Write the graphs but no binaries.")] = False,
    skip_validate: Annotated[bool, _WORK("--skip-validate", help="Leave out the quality gate.")] = False,
    skip_diagnosis: Annotated[
        bool, _WORK("--skip-diagnosis", help="If it fails, do not look for the worst tensors.")
    ] = False,
    skip_estimate: Annotated[bool, _WORK("--skip-estimate", help="Do not estimate the speed on the NPU.")] = False,
    plan: Annotated[bool, typer.Option("--plan", help="Print the plan and stop.")] = False,
    cache_dir: CacheDir = None,
    as_json: Json = False,
    verbose: Verbose = False,
    block_size: Annotated[
        str | None, _GRAPHS(metavar="64|channel", help="The LPBQ block of 4-bit weights, or one scale per channel.")
    ] = None,
    embedding: Annotated[str | None, _GRAPHS(metavar="npu|table", help="table looks tokens up on the CPU.")] = None,
    draft: Annotated[
        str | None,
        _MODEL(metavar="RECIPE|CHECKPOINT|auto", help="A small model that proposes tokens. auto is the recipe's own."),
    ] = None,
    draft_length: Annotated[
        int | None, _MODEL(metavar="1..7", help="How many it proposes at a time.", show_default="the fastest")
    ] = None,
    adapter: Annotated[str | None, _MODEL(metavar="DIR|HUB_ID", help="A LoRA adapter to merge in.")] = None,
    runtime: Annotated[
        str | None, _MODEL(metavar="genie,genai,powerserve", help="Whose files to write.", show_default="genie")
    ] = None,
    overwrite: Annotated[
        bool, _MODEL("--overwrite", help="Replace a bundle of other weights, or drop binaries that the folder has.")
    ] = False,
    max_kl: Annotated[
        float | None, _WORK(help="Your own limit on the KL divergence from the float model. The report shows it.")
    ] = None,
    temperature: Annotated[float | None, _SAMPLING(help="0 always takes the likeliest token.")] = None,
    top_k: Annotated[int | None, _SAMPLING(help="Sample from this many of the likeliest tokens.")] = None,
    top_p: Annotated[float | None, _SAMPLING(help="Sample from the likeliest tokens that add up to this.")] = None,
    repetition_penalty: Annotated[float | None, _SAMPLING(help="Over 1, makes repeated tokens less likely.")] = None,
) -> None:
    """Plan, quantize, compile and validate a model."""
    own = ("target", "plan", "dry_run", "as_json", "verbose")
    options = {name: value for name, value in locals().items() if name not in (*own, "own")}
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
                console().print(*commands, sep="\n", end="\n" * bool(commands))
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
    bound = update_wrapper(partial(export, target=recipe), export)  # type: ignore[arg-type]
    parameters = list(inspect.signature(export).parameters.values())[1:]
    bound.__signature__ = inspect.Signature(parameters)  # type: ignore[attr-defined]
    return bound
