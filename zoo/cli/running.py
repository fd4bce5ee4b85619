"""`zoo run`, `zoo chat` and `zoo serve`."""

import signal
from contextlib import suppress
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
    with_options_of,
)
from zoo.common.base.errors import Refused

_SAMPLING = ("max_new_tokens", "temperature", "top_k", "top_p", "seed")
_ASKING = ("system", "thinking", *_SAMPLING)
_LOADING = ("low_memory", "staged", "soc", "serial", "sdk", "cache_dir")


def _shared(
    backend: BackendName = "cpu",
    system: Annotated[str | None, typer.Option(help="A system prompt.")] = None,
    thinking: Annotated[
        bool | None, typer.Option(help="For a model that can think before it answers.", show_default="its template's")
    ] = None,
    max_new_tokens: Annotated[int, typer.Option(help="The longest answer.")] = 256,
    temperature: Annotated[float, typer.Option(help="0 always takes the likeliest token.")] = 0.0,
    top_k: Annotated[int, typer.Option(help="Sample from this many tokens; 0 is all.")] = 0,
    top_p: Annotated[float, typer.Option(help="Sample from the likeliest tokens that add up to this.")] = 1.0,
    seed: Annotated[int | None, typer.Option(help="Makes sampling repeatable.")] = None,
    low_memory: Annotated[bool, typer.Option("--low-memory", help="Keep one chunk loaded at a time.")] = False,
    staged: Annotated[
        bool, typer.Option("--staged", help="Free the prompt graphs before loading the token graphs.")
    ] = False,
    soc: Soc = None,
    serial: Serial = None,
    sdk: SdkFolder = None,
    cache_dir: CacheDir = None,
    as_json: Json = False,
    verbose: Verbose = False,
) -> None:
    """The options that these commands have in common."""


@with_options_of(_shared)
def run(
    bundle: BundleFolder,
    prompt: Annotated[str | None, typer.Option(help="What to ask a language model.")] = None,
    raw: Raw = False,
    mel: Annotated[Path | None, typer.Option(metavar="FILE.npy", help="For a vocoder: frames by bins.")] = None,
    wav: Annotated[Path | None, typer.Option(metavar="FILE.wav", help="Where its audio goes.")] = None,
    speaker: Annotated[str | None, typer.Option(metavar="NAME|N", help="Of a voice that has several.")] = None,
    **given: Any,
) -> None:
    """Answer a prompt, or turn a mel spectrogram into audio."""
    as_json = given["as_json"]
    with reported(as_json, given["verbose"]):
        if prompt is None and mel and wav:
            from zoo.common.vocoder.model import read_mel

            with _load(bundle, "vocoder", given) as vocoder:
                samples, rate = vocoder.write_wav(read_mel(mel), wav, speaker), vocoder.sampling_rate
            result: dict[str, Any] = {"wav": str(wav), "samples": samples, "sampling_rate": rate}
            ran_on, summary = vocoder.backend.ran_on, f"{samples / rate:.1f} s of audio in {shown_path(wav)}"
        elif prompt is not None and not (mel or wav or speaker):
            with _load(bundle, "llm", given) as model:
                result = _read(model.generate(prompt, raw=raw, **_only(_ASKING, given)), as_json)
            ran_on, summary = model.backend.ran_on, f"{len(result['tokens'])} tokens, {result['stop_reason']}"
            if (accepted := result["draft_acceptance"]) is not None:
                summary += f", {accepted:.0%} of the draft's accepted"
        else:
            raise Refused("Give --prompt for a language model, or both --mel and --wav for a vocoder.")
        if as_json:
            print_json(result | {"backend": given["backend"], "ran_on": ran_on})
        else:
            console(stderr=True).print(f"[{summary}; ran on {ran_on}]", style="dim")


@with_options_of(_shared)
def chat(bundle: BundleFolder, **given: Any) -> None:
    """Hold a conversation, a line of standard input to a turn."""
    from zoo.cli.chatting import converse

    as_json = given["as_json"]
    with reported(as_json, given["verbose"]), _load(bundle, "llm", given) as model:
        turns = converse(model, _only(_ASKING, given), lambda reply: _read(reply, as_json))
        if as_json:
            print_json({"turns": turns, "backend": given["backend"], "ran_on": model.backend.ran_on})


@with_options_of(_shared)
def serve(
    bundle: BundleFolder,
    port: Annotated[int, typer.Option(help="0 takes any that is free.")] = 8000,
    host: Annotated[str, typer.Option(help="0.0.0.0 lets other machines in.")] = "127.0.0.1",
    api_key: Annotated[str | None, typer.Option(help="Clients must then send it.", envvar="ZOO_API_KEY")] = None,
    queue: Annotated[int, typer.Option(min=0, help="How many requests may wait. More are told that it is busy.")] = 16,
    **given: Any,
) -> None:
    """Answer over the OpenAI protocol. The sampling options are the defaults for a request."""
    with reported(given["as_json"], given["verbose"]):
        from zoo.common.llm.run.sampling import Sampling
        from zoo.common.llm.serve.app import Server, Service, listen
        from zoo.common.llm.serve.requests import Defaults

        if api_key == "" or not host:
            raise Refused(f"{'--api-key' if host else '--host'} is empty. Give one, or leave it out.")
        defaults = Defaults(Sampling(**_only(_SAMPLING, given)), given["system"], given["thinking"])
        with _load(bundle, "llm", given) as model, listen(host, port) as listener:
            model.chat(system=defaults.system, thinking=defaults.thinking)  # which refuses bad ones now
            address, port = listener.getsockname()[:2]
            url, aside = f"http://{f'[{address}]' if ':' in address else address}:{port}/v1", console(stderr=True)
            aside.print(f"Serving {model.manifest.name} at {url}, on {model.backend.ran_on}. Ctrl-C ends it.")
            if api_key is None and address != "::1" and not address.startswith("127."):
                aside.print("Note: Anyone who can reach this port can use it. --api-key limits that.", style="yellow")
            if given["as_json"]:
                print_json({"url": url, "model": model.manifest.name, "ran_on": model.backend.ran_on})
            signal.signal(signal.SIGTERM, signal.default_int_handler)  # so that the backend is released then too
            with suppress(KeyboardInterrupt):
                Server(Service(model, defaults, api_key, queue)).run([listener])


def _only(names: tuple[str, ...], given: dict[str, Any]) -> dict[str, Any]:
    return {name: given[name] for name in names}


def _load(bundle: Path, kind: str, given: dict[str, Any]) -> Any:
    from zoo import api

    notes = Bars(live=False)
    model = api.load(bundle, given["backend"], kind=kind, progress=notes, **_only(_LOADING, given))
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
