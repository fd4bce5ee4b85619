"""`zoo run`, `zoo validate` and `zoo cache`."""

from dataclasses import asdict
from pathlib import Path
from typing import Annotated

import typer

from zoo.cli.terminal import Bars, CacheDir, Json, Verbose, console, print_json, reported
from zoo.common.units import show_size

BundleFolder = Annotated[Path, typer.Argument(help="The folder that an export wrote.")]
BackendName = Annotated[str, typer.Option(help="cpu, or htp: the emulator on x86, the NPU on a Snapdragon host.")]


def run(
    bundle: BundleFolder,
    prompt: Annotated[str, typer.Option(help="What to ask.")],
    backend: BackendName = "cpu",
    raw: Annotated[bool, typer.Option("--raw", help="Continue the text, with no chat template.")] = False,
    max_new_tokens: Annotated[int, typer.Option(help="The longest answer.")] = 256,
    temperature: Annotated[float, typer.Option(help="0 always takes the likeliest token.")] = 0.0,
    seed: Annotated[int | None, typer.Option(help="Makes sampling repeatable.")] = None,
    low_memory: Annotated[bool, typer.Option("--low-memory", help="Keep one chunk loaded at a time.")] = False,
    cache_dir: CacheDir = None,
    as_json: Json = False,
    verbose: Verbose = False,
) -> None:
    """Answer a prompt."""
    with reported(as_json, verbose):
        from zoo.common.runtime.model import Model

        notes = Bars()
        with Model(bundle, backend, low_memory=low_memory, cache_dir=cache_dir, progress=notes) as model:
            if model.manifest.status == "failed":
                notes.note("This bundle failed the quality gate. Do not trust its answers.")
            reply = model.generate(prompt, raw=raw, max_new_tokens=max_new_tokens, temperature=temperature, seed=seed)
            for piece in reply:
                if not as_json:
                    print(piece, end="", flush=True)
        ran_on = model.backend.ran_on
        if as_json:
            result = {"text": reply.text, "tokens": reply.tokens, "stop_reason": reply.stop_reason}
            print_json(result | {"prompt_tokens": reply.prompt_tokens, "backend": backend, "ran_on": ran_on})
        else:
            print(flush=True)
            console(stderr=True).print(
                f"[{len(reply.tokens)} tokens, {reply.stop_reason}; ran on {ran_on}]", style="dim"
            )


def validate(
    bundle: BundleFolder,
    backend: BackendName = "cpu",
    text: Annotated[Path | None, typer.Option(help="Plain text or JSON Lines, instead of zoo's own.")] = None,
    checkpoint: Annotated[str | None, typer.Option(help="Where the float model is, if it has moved.")] = None,
    windows: Annotated[int | None, typer.Option(help="How many windows to take, evenly spaced.")] = None,
    window_length: Annotated[int | None, typer.Option(help="Tokens in each.")] = None,
    cache_dir: CacheDir = None,
    as_json: Json = False,
    verbose: Verbose = False,
) -> None:
    """Compare a bundle with the float model, and record the verdict in its manifest."""
    with reported(as_json, verbose):
        from zoo import api
        from zoo.cli import show

        with Bars() as bars:
            verdict = api.validate(
                bundle,
                backend,
                text=text,
                checkpoint=checkpoint,
                windows=windows,
                window_length=window_length,
                cache_dir=cache_dir,
                progress=bars,
            )
        if as_json:
            print_json(asdict(verdict))
        else:
            show.verdict(console(), verdict)
        raise typer.Exit(0 if verdict.passed else 1)


def cache(
    clear: Annotated[bool, typer.Option("--clear", help="Remove all that no export is using.")] = False,
    cache_dir: CacheDir = None,
    as_json: Json = False,
    verbose: Verbose = False,
) -> None:
    """Show or clear the work that is kept between exports. Bundles do not depend on it."""
    with reported(as_json, verbose):
        from zoo.cli import show
        from zoo.common.cache import Cache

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
