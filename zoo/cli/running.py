"""`zoo run` and `zoo chat`."""

import sys
from pathlib import Path
from typing import Annotated, Any

import typer

from zoo.cli.terminal import (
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
    visible,
)
from zoo.common.base.errors import Refused

System = Annotated[str | None, typer.Option(help="A system prompt.")]
MaxNewTokens = Annotated[int, typer.Option(help="The longest answer.")]
Temperature = Annotated[float, typer.Option(help="0 always takes the likeliest token.")]
TopK = Annotated[int, typer.Option(help="Sample from this many tokens; 0 is all.")]
TopP = Annotated[float, typer.Option(help="Sample from the likeliest tokens that add up to this.")]
Seed = Annotated[int | None, typer.Option(help="Makes sampling repeatable.")]
LowMemory = Annotated[bool, typer.Option("--low-memory", help="Keep one chunk loaded at a time.")]
Staged = Annotated[bool, typer.Option("--staged", help="Free the prompt graphs before loading the token graphs.")]

MAX_LINE_CHARACTERS = 20_000_000

_SAMPLING = ("system", "max_new_tokens", "temperature", "top_k", "top_p", "seed")
_LOADING = ("low_memory", "staged", "soc", "serial", "sdk", "cache_dir")


def run(
    bundle: BundleFolder,
    prompt: Annotated[str | None, typer.Option(help="What to ask a language model.")] = None,
    mel: Annotated[Path | None, typer.Option(metavar="FILE.npy", help="For a vocoder: frames by bins.")] = None,
    wav: Annotated[Path | None, typer.Option(metavar="FILE.wav", help="Where its audio goes.")] = None,
    backend: BackendName = "cpu",
    raw: Raw = False,
    system: System = None,
    max_new_tokens: MaxNewTokens = 256,
    temperature: Temperature = 0.0,
    top_k: TopK = 0,
    top_p: TopP = 1.0,
    seed: Seed = None,
    low_memory: LowMemory = False,
    staged: Staged = False,
    soc: Soc = None,
    serial: Serial = None,
    sdk: SdkFolder = None,
    cache_dir: CacheDir = None,
    as_json: Json = False,
    verbose: Verbose = False,
) -> None:
    """Answer a prompt, or turn a mel spectrogram into audio."""
    given = dict(locals())
    with reported(as_json, verbose):
        if prompt is None and mel and wav:
            from zoo.common.vocoder.model import read_mel

            with _load("vocoder", given) as vocoder:
                samples, rate = vocoder.write_wav(read_mel(mel), wav), vocoder.sampling_rate
            result: dict[str, Any] = {"wav": str(wav), "samples": samples, "sampling_rate": rate}
            ran_on, summary = vocoder.backend.ran_on, f"{samples / rate:.1f} s of audio in {shown_path(wav)}"
        elif prompt is not None and not (mel or wav):
            with _load("llm", given) as model:
                result = _read(model.generate(prompt, raw=raw, **{name: given[name] for name in _SAMPLING}), as_json)
            ran_on, summary = model.backend.ran_on, f"{len(result['tokens'])} tokens, {result['stop_reason']}"
            if (accepted := result["draft_acceptance"]) is not None:
                summary += f", {accepted:.0%} of the draft's accepted"
        else:
            raise Refused("Give --prompt for a language model, or both --mel and --wav for a vocoder.")
        if as_json:
            print_json(result | {"backend": backend, "ran_on": ran_on})
        else:
            console(stderr=True).print(f"[{summary}; ran on {ran_on}]", style="dim")


def chat(
    bundle: BundleFolder,
    backend: BackendName = "cpu",
    system: System = None,
    max_new_tokens: MaxNewTokens = 256,
    temperature: Temperature = 0.0,
    top_k: TopK = 0,
    top_p: TopP = 1.0,
    seed: Seed = None,
    low_memory: LowMemory = False,
    staged: Staged = False,
    soc: Soc = None,
    serial: Serial = None,
    sdk: SdkFolder = None,
    cache_dir: CacheDir = None,
    as_json: Json = False,
    verbose: Verbose = False,
) -> None:
    """Hold a conversation, a line of standard input to a turn."""
    given = dict(locals())
    with reported(as_json, verbose), _load("llm", given) as model:
        aside, turns, sampling = console(stderr=True), [], {name: given[name] for name in _SAMPLING}
        conversation = model.chat(**sampling)
        aside.print(f"Running on {model.backend.ran_on}. /reset starts again, and /quit or Ctrl-D ends.", style="dim")
        while (line := _next_line()) not in (None, "/quit", "/exit"):
            try:
                if line == "/reset":
                    conversation = model.chat(**sampling)
                elif line:
                    reply = conversation.say(line)
                    if reply.dropped_turns:
                        aside.print(
                            f"[The context is full: the oldest {reply.dropped_turns} of the turns were dropped.]",
                            style="yellow",
                        )
                    turns.append({"prompt": line, "dropped_turns": reply.dropped_turns, **_read(reply, as_json)})
                    if reply.stop_reason != "stop_token":
                        aside.print(f"[{reply.stop_reason}]", style="dim")
            except Refused as error:  # one line that is too long must not end the conversation
                aside.print(f"Error: {error}", style="red")
                turns.append({"prompt": line, "error": str(error)})
            except KeyboardInterrupt:
                aside.print("\n[interrupted]", style="dim")
        if as_json:
            print_json({"turns": turns, "backend": backend, "ran_on": model.backend.ran_on})


def _load(kind: str, given: dict[str, Any]) -> Any:
    from zoo import api

    notes = Bars(live=False)
    model = api.load(
        given["bundle"], given["backend"], kind=kind, progress=notes, **{name: given[name] for name in _LOADING}
    )
    if model.manifest.status == "failed":
        notes.note("This bundle failed the quality gate. Do not trust its answers.")
    return model


def _read(reply: Any, as_json: bool) -> dict[str, Any]:
    for piece in reply:
        if not as_json:
            print(visible(piece), end="", flush=True)
    if not as_json:
        print(flush=True)
    return {
        name: getattr(reply, name) for name in ("text", "tokens", "stop_reason", "prompt_tokens", "draft_acceptance")
    }


def _next_line() -> str | None:
    interactive = sys.stdin.isatty() and sys.stdout.isatty()
    if interactive and sys.platform != "win32":
        import readline  # noqa: F401  (gives input() its editing keys and history)
    try:
        line = input("> ") + "\n" if interactive else sys.stdin.readline(MAX_LINE_CHARACTERS)
    except (EOFError, KeyboardInterrupt):
        return None
    if len(line) >= MAX_LINE_CHARACTERS:
        raise Refused(f"A line of the input has over {MAX_LINE_CHARACTERS} characters. Give a line to a turn.")
    return line.removeprefix("\ufeff").strip() if line else None
