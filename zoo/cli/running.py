"""`zoo run`, `zoo chat` and `zoo serve`."""

import signal
from collections.abc import Collection, Sequence
from contextlib import ExitStack, suppress
from dataclasses import asdict
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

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
    visible,
    with_options_of,
)
from zoo.common.base.errors import Refused
from zoo.common.base.options import flag_of

if TYPE_CHECKING:
    from zoo.common.llm.run.model import Model
    from zoo.common.llm.run.sampling import Sampling
    from zoo.common.pipeline.kind import AnyKind
    from zoo.common.serve.endpoint import Served

_SAMPLING = ("max_new_tokens", "temperature", "top_k", "top_p", "repetition_penalty", "seed")
_TEMPLATE = ("system", "thinking")
DESCRIBE = "Describe this picture."  # asked of --image alone
_LOADING = ("low_memory", "staged", "allow_failed", "soc", "serial", "sdk", "cache_dir", "adapter", "lookahead")
_REPLY = ("text", "reasoning_content", "content", "tokens", "stop_reason", "prompt_tokens", "draft_acceptance", "calls")
Images = Annotated[
    list[Path] | None,
    typer.Option(metavar="FILE", help="A picture to ask about, classify or embed. Repeat it to ask about several."),
]
_BUNDLES = partial(typer.Option, show_default="the bundle's")


def _shared(
    backend: BackendName = "cpu",
    system: Annotated[str | None, typer.Option(help="A system prompt.")] = None,
    thinking: Annotated[
        bool | None, typer.Option(help="For a model that can think before it answers.", show_default="its template's")
    ] = None,
    max_new_tokens: Annotated[
        int | None, typer.Option(help="The longest answer.", show_default="256; in a served chat, all that fits")
    ] = None,
    temperature: Annotated[float | None, _BUNDLES(help="0 always takes the likeliest token.")] = None,
    top_k: Annotated[int | None, _BUNDLES(help="Sample from this many tokens; 0 is all.")] = None,
    top_p: Annotated[float | None, _BUNDLES(help="Sample from the likeliest tokens that add up to this.")] = None,
    repetition_penalty: Annotated[float | None, _BUNDLES(help="Over 1, makes repeated tokens less likely.")] = None,
    seed: Annotated[int | None, typer.Option(help="Makes sampling repeatable.")] = None,
    adapter: Annotated[str | None, typer.Option(metavar="NAME", help="One of the bundle's adapters.")] = None,
    lookahead: Annotated[
        bool | None, typer.Option(help="Guess tokens from the text so far.", show_default="if it was exported so")
    ] = None,
    low_memory: Annotated[bool, typer.Option("--low-memory", help="Keep one chunk loaded at a time.")] = False,
    staged: Annotated[
        bool, typer.Option("--staged", help="Free the prompt graphs before loading the token graphs.")
    ] = False,
    allow_failed: AllowFailed = False,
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
    prompt: Annotated[str | None, typer.Option(help="The text to answer, embed, classify or speak.")] = None,
    raw: Raw = False,
    passage: Annotated[list[str] | None, typer.Option(help="For a reranker. Repeat it for each passage.")] = None,
    image: Images = None,
    audio: Annotated[Path | None, typer.Option(metavar="FILE", help="Speech for Whisper to write down.")] = None,
    language: Annotated[str | None, typer.Option(metavar="de", help="Of that speech.", show_default="found")] = None,
    inputs: Annotated[Path | None, typer.Option(metavar="FILE.npz", help="For any other module: its arrays.")] = None,
    outputs: Annotated[Path | None, typer.Option(metavar="FILE.npz", help="Where its results go.")] = None,
    mel: Annotated[Path | None, typer.Option(metavar="FILE.npy", help="For a vocoder: frames by bins.")] = None,
    wav: Annotated[Path | None, typer.Option(metavar="FILE.wav", help="Where its audio, or a voice's, goes.")] = None,
    speaker: Annotated[str | None, typer.Option(metavar="NAME|N", help="Of a voice that has several.")] = None,
    normalize: Annotated[
        bool | None,
        typer.Option(help="Scale the audio to a peak of 1, as Piper does.", show_default="for a Piper voice"),
    ] = None,
    **given: Any,
) -> None:
    """Run a bundle once: answer, embed, rerank, classify, transcribe or speak."""
    own = {name: value for name, value in locals().items() if name not in ("bundle", "given")} | {"raw": raw or None}
    asked = {name: value for name, value in (own | _only((*_TEMPLATE, *_SAMPLING), given)).items() if value is not None}
    as_json = given["as_json"]
    with reported(as_json, given["verbose"]):
        from zoo.cli.tasks import RUNNERS
        from zoo.common.commands.kinds import kind_in, located

        kind, summary = kind_in(bundle := located(bundle)), ""
        if runner := RUNNERS.get(kind.name):
            _refuse_other_options(asked, runner.forms, runner.optional, bundle, kind)
            with _load(bundle, kind.name, given) as model:
                result, lines = runner.run(model, **asked)
            for line in () if as_json else lines:
                print(visible(line))
        else:
            _refuse_other_options(
                asked, [("prompt",), ("image",)], ("image", "raw", *_TEMPLATE, *_SAMPLING), bundle, kind
            )
            with _load(bundle, kind.name, given) as model:
                reply = model.generate(_with_pictures(model, prompt, image, raw), raw=raw, **_asking(model, given))
                result = _read(reply, as_json)
            summary = f"{len(result['tokens'])} tokens, {result['stop_reason']}"
            accepted = result["draft_acceptance"]
            proposed = "the guesses" if model.manifest.looks_ahead else "the draft's"
            summary += "; " if accepted is None else f", {accepted:.0%} of {proposed} accepted; "
        if as_json:
            print_json(result | _provenance(model, given))
        else:
            console(stderr=True).print(f"[{summary}ran on {model.backend.ran_on}]", style="dim")


@with_options_of(_shared)
def chat(bundle: BundleFolder, image: Images = None, **given: Any) -> None:
    """Hold a conversation, a line of standard input to a turn."""
    from zoo.cli.chatting import converse

    as_json = given["as_json"]
    with reported(as_json, given["verbose"]), _load(bundle, "llm", given) as model:
        turns = converse(model, _asking(model, given), lambda reply: _read(reply, as_json), image or [])
        if as_json:
            print_json({"turns": turns} | _provenance(model, given))


@with_options_of(_shared)
def serve(
    bundles: Annotated[list[Path], typer.Argument(help="The folders that exports wrote, or their ids on the Hub.")],
    port: Annotated[int, typer.Option(help="0 takes any that is free.")] = 8000,
    host: Annotated[str, typer.Option(help="0.0.0.0 lets other machines in.")] = "127.0.0.1",
    api_key: Annotated[str | None, typer.Option(help="Clients must then send it.", envvar="ZOO_API_KEY")] = None,
    origin: Annotated[
        list[str] | None,
        typer.Option(metavar="https://app.test", help="With a key: the web pages that may ask.", show_default="any"),
    ] = None,
    queue: Annotated[int, typer.Option(min=0, help="How many requests may wait. More are told that it is busy.")] = 16,
    **given: Any,
) -> None:
    """Answer over the OpenAI protocol. The sampling options are the defaults for a request."""
    with reported(given["as_json"], given["verbose"]), ExitStack() as stack:
        from zoo.common.serve.admission import Admission
        from zoo.common.serve.app import Server, Service, listen

        if api_key == "" or not host:
            raise Refused(f"{'--api-key' if host else '--host'} is empty. Give one, or leave it out.")
        if origin and api_key is None:
            raise Refused("A web page may not use a server that has no key. Add --api-key, or leave out --origin.")
        models = [stack.enter_context(_load(bundle, None, given)) for bundle in bundles]
        served = [one for model in models for one in _served(model, given)]
        service = Service(served, Admission(api_key, host, [one.rstrip("/") for one in origin or ["*"]]), queue)
        address, port = (listener := stack.enter_context(listen(host, port))).getsockname()[:2]
        url, aside = f"http://{f'[{address}]' if ':' in address else address}:{port}/v1", console(stderr=True)
        names = [one.card["id"] for one in served]
        aside.print(f"Serving {', '.join(names)} at {url}, on {models[0].backend.ran_on}. Ctrl-C ends it.")
        if api_key is None and address != "::1" and not address.startswith("127."):
            aside.print("Note: Anyone who can reach this port can use it. --api-key limits that.", style="yellow")
        if given["as_json"]:
            print_json({"url": url, "model": names[0], "models": names} | _provenance(models[0], given))
        signal.signal(signal.SIGTERM, signal.default_int_handler)  # so that the backends are released then too
        with suppress(KeyboardInterrupt):
            Server(service).run([listener])


def _served(model: Any, given: dict[str, Any]) -> "list[Served]":
    from zoo.common.llm.serve.endpoints import served
    from zoo.common.llm.serve.requests import Defaults
    from zoo.common.module.run.served import embeddings, rerank, transcriptions
    from zoo.common.vocoder.served import speech

    if (kind := model.manifest.kind.removeprefix("decoder_")) == "llm":
        defaults = Defaults(_sampling(model, given), given["system"], given["thinking"], given["max_new_tokens"])
        model.chat(system=defaults.system, thinking=defaults.thinking)  # which refuses bad ones now
        return served(model, defaults)
    others = {"embedder": embeddings, "reranker": rerank, "transcriber": transcriptions, "vocoder": speech}
    if kind not in others:
        raise Refused(f"The OpenAI protocol has no route for a {kind}, such as {model.manifest.name}. Use `zoo run`.")
    return [others[kind](model)]


def _with_pictures(model: "Model", prompt: str | None, files: list[Path] | None, raw: bool) -> Any:
    if not files:
        return prompt
    if raw or not model.prompter.tower:
        cause = "--raw leaves out the chat template, which places a picture" if raw else "This bundle reads only text"
        raise Refused(f"{cause}. Leave out --image.")
    pictures = [{"type": "image", "path": file} for file in files]
    return [{"role": "user", "content": [*pictures, {"type": "text", "text": prompt or DESCRIBE}]}]


def _only(names: tuple[str, ...], given: dict[str, Any]) -> dict[str, Any]:
    return {name: given[name] for name in names}


def _load(bundle: Path, kind: str | None, given: dict[str, Any]) -> Any:
    from zoo import api

    return api.load(bundle, given["backend"], kind=kind, progress=Bars(live=False), **_only(_LOADING, given))


def _refuse_other_options(
    asked: Collection[str], forms: Sequence[Sequence[str]], optional: Sequence[str], bundle: Path, kind: "AnyKind"
) -> None:
    if not (form := next((form for form in forms if set(form) <= set(asked)), None)):
        needed = ", or ".join(" and ".join(map(flag_of, form)) for form in forms)
        raise Refused(f"{bundle} holds a model for {kind.task}. Give {needed}, as in `zoo run BUNDLE {kind.example}`.")
    for name in (name for name in asked if name not in (*form, *optional)):
        raise Refused(f"{flag_of(name)} does not apply to {kind.title} with {flag_of(form[0])}. Leave it out.")


def _sampling(model: "Model", given: dict[str, Any]) -> "Sampling":
    """The bundle's settings, apart from those that the command was given."""
    from zoo.common.llm.run.sampling import Sampling

    return Sampling(**model.sampling).overridden(**_only(_SAMPLING, given))


def _asking(model: "Model", given: dict[str, Any]) -> dict[str, Any]:
    return _only(_TEMPLATE, given) | asdict(_sampling(model, given))


def _provenance(model: Any, given: dict[str, Any]) -> dict[str, Any]:
    return {"status": model.manifest.status, "backend": given["backend"], "ran_on": model.backend.ran_on}


def _read(reply: Any, as_json: bool) -> dict[str, Any]:
    for piece in reply:
        if not as_json:
            print(visible(piece), end="", flush=True)
    if not as_json:
        print(flush=True)
    return {name: getattr(reply, name) for name in _REPLY}
