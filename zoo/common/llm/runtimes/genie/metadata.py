"""metadata.json, which Qualcomm's ChatApp and GenieX read beside Genie's files."""

import json
import re
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import asdict, dataclass
from typing import Any

from zoo.common.base.errors import Refused
from zoo.common.bundle.manifest import TargetEntry, TensorEntry
from zoo.common.llm.manifest import LlmManifest
from zoo.common.llm.model.rope import known_to_genie, local_rope
from zoo.common.llm.runtime import unusual_layers
from zoo.common.text.corpus import TEMPLATE_DATE
from zoo.common.text.message import Message
from zoo.common.text.tokenizer import Tokenizer

METADATA, CHAT_FORMAT = "metadata.json", "chat_format.properties"
PLAIN_SYSTEM_PROMPT = "You are a helpful assistant."
_GENIEX_GRAPH = re.compile(r"(?:[A-Za-z]+_)?ar\d+_cl\d+_\d+_of_\d+")
_SYSTEM, _FIRST, _ANSWER, _SECOND = "Sysmark", "Firstmark", "Answermark", "Secondmark"


@dataclass(frozen=True)
class PromptParts:
    """ChatApp sends the system's part once. For each turn it then sends the user's, and the assistant's prefix."""

    system_prefix: str
    default_system_prompt: str
    system_suffix: str
    user_prefix: str
    user_suffix: str
    assistant_prefix: str

    def opening(self) -> str:
        return self.system_prefix + self.default_system_prompt + self.system_suffix

    def turn(self, text: str) -> str:
        return self.user_prefix + text + self.user_suffix + self.assistant_prefix


def metadata(manifest: LlmManifest, tokenizer: Tokenizer) -> dict[str, Any]:
    """The keys of `model_files` are graphs: GenieX does not know the binaries' names, and ChatApp reads none.

    Where GenieX would answer wrongly there are none, and it then refuses the folder.
    """

    def described(tensors: Iterable[TensorEntry]) -> dict[str, Any]:
        return {tensor.name: {"shape": tensor.shape, "dtype": tensor.dtype} for tensor in tensors}

    graphs = (graph for chunk in manifest.chunks for graph in chunk.graphs)
    files = {graph.name: {"inputs": described(graph.inputs), "outputs": described(graph.outputs)} for graph in graphs}
    parts = prompt_parts(tokenizer)
    return {
        "model_id": model_id(manifest),
        "model_name": manifest.name,
        "model_files": {} if misleads_geniex(manifest) else files,
        "genie": {"chat_template": asdict(parts)} if parts else {},
    }


def model_id(manifest: LlmManifest) -> str:
    return re.sub(r"[^a-z0-9]+", "_", manifest.name.lower()).strip("_") or "model"


def why_not_chat_app(manifest: LlmManifest, parts: PromptParts | None) -> str | None:
    if parts is None:
        return "the model has no chat template that is made of fixed parts"
    if manifest.adapters:
        return "it gives Genie no full paths to the adapters, and cannot switch them"
    if manifest.chunks[0].table:
        return "it gives Genie no full path to the embedding table. Export with `--embedding npu`"
    return None


def misleads_geniex(manifest: LlmManifest) -> str | None:
    """What some version of it would load, and then run wrongly."""
    dims = manifest.dimensions
    if local_rope(dims) or dims.rope.kind == "linear" or not known_to_genie(dims.rope):
        return "it does not compute this model's RoPE"
    if has := unusual_layers(dims):
        return f"it has not been seen to run {has}"
    if len(manifest.batch_sizes) > 2:
        return "it takes at most two batch sizes. Export with `--batch-sizes 128,1` and no speculation, which adds one"
    return None


def why_not_geniex(manifest: LlmManifest, target: TargetEntry) -> str | None:
    if reason := misleads_geniex(manifest):
        return reason
    own = {graph.name for chunk in manifest.chunks for graph in chunk.graphs}
    inside = (name for binary in target.binaries for graph, name in binary.graphs.items() if graph in own)
    if not all(map(_GENIEX_GRAPH.fullmatch, inside)):
        return (
            "the local compiler ends each graph's name with a hash, which it refuses. Export with `--toolchain sdk` "
            "or `--toolchain hub`, and a QAIRT no newer than GenieX's own"
        )
    return None


def prompt_parts(tokenizer: Tokenizer) -> PromptParts | None:
    """None where there is no chat template, or no fixed parts make the prompts that it makes."""
    with suppress(Refused, ValueError):
        if tokenizer.has_template and _makes_the_same_prompts(parts := _derived(tokenizer), tokenizer):
            return parts
    return None


def chat_format_files(tokenizer: Tokenizer) -> dict[str, bytes]:
    """The chat format as Java's Properties, for an app with no Jinja. It lists what a user's text must not spell."""
    if (parts := prompt_parts(tokenizer)) is None:
        return {}
    _, between, _ = re.split(f"{_ANSWER}|{_SECOND}", _rendered(tokenizer, [_FIRST, _ANSWER, _SECOND]))
    values = asdict(parts) | {"assistant_suffix": between.removesuffix(parts.user_prefix)}
    values |= {"control_tokens": "\n".join(filter(str.strip, tokenizer.escaped_tokens))}
    lines = (f"{key}={json.dumps(value)[1:-1]}\n".replace(" ", "\\ ") for key, value in values.items())
    return {CHAT_FORMAT: "".join(lines).encode()}


def _derived(tokenizer: Tokenizer) -> PromptParts:
    """The template is given marks for messages, and the parts are what it writes around them."""
    before, after = _rendered(tokenizer, [_FIRST]).split(_FIRST)
    _, closing = _rendered(tokenizer, [_FIRST, _ANSWER], reply=False).split(_ANSWER)
    _, between, _ = re.split(f"{_ANSWER}|{_SECOND}", _rendered(tokenizer, [_FIRST, _ANSWER, _SECOND]))
    _, unanswered = _rendered(tokenizer, [_FIRST], reply=False).split(_FIRST)

    def without_last_eos(ending: str, whole: str) -> str:
        """Some templates end a conversation that asks for no reply with one more token."""
        return ending if whole.startswith(ending) else ending.removesuffix(tokenizer.settings.get("eos_token", ""))

    user_prefix = between.removeprefix(without_last_eos(closing, between))
    user_suffix = without_last_eos(unanswered, after)
    turn, head = (user_prefix, user_suffix, after.removeprefix(user_suffix)), before.removesuffix(user_prefix)
    with suppress(Refused, ValueError):
        prefix, suffix, _ = re.split(f"{_SYSTEM}|{_FIRST}", _rendered(tokenizer, [_FIRST], _SYSTEM))
        if suffix.endswith(user_prefix):
            suffix = suffix.removesuffix(user_prefix)
            own = re.fullmatch(f"{re.escape(prefix)}(.*){re.escape(suffix)}", head, re.DOTALL)
            return PromptParts(prefix, own[1] if own else PLAIN_SYSTEM_PROMPT, suffix, *turn)
    return PromptParts(head, "", "", *turn)  # it has no system turn, or folds that into the user's


def _makes_the_same_prompts(parts: PromptParts, tokenizer: Tokenizer) -> bool:
    turns, system = ["What is 2 + 2?", "It is 4.", "And twice that?"], parts.default_system_prompt or None
    first = (_rendered(tokenizer, turns[:1], given) for given in (None, system))
    return parts.opening() + parts.turn(turns[0]) in first and _rendered(tokenizer, turns).endswith(
        parts.turn(turns[2])
    )


def _rendered(tokenizer: Tokenizer, turns: list[str], system: str | None = None, reply: bool = True) -> str:
    messages = [Message("assistant" if index % 2 else "user", text) for index, text in enumerate(turns)]
    opening = [Message("system", system)] if system else []
    return tokenizer.chat_prompt(opening + messages, reply=reply, now=TEMPLATE_DATE).text
