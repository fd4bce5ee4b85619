"""The loop of `zoo chat`: its lines, its commands, and what it says between the replies."""

import os
import sys
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

from zoo.cli.terminal import console
from zoo.common.base.errors import Refused
from zoo.common.base.files import user_path

if TYPE_CHECKING:
    from zoo.common.llm.run.model import Model
    from zoo.common.llm.run.reply import Reply

MAX_LINE_CHARACTERS = 20_000_000
_THINKING = {"/think": True, "/think on": True, "/think off": False}
_ENDINGS = {
    "max_new_tokens": "The reply reached --max-new-tokens. Ask it to go on, or start with a larger one.",
    "context_full": "The context is full. Your next line drops the oldest turns, or /reset starts again.",
}


def converse(
    model: "Model", asking: dict[str, Any], read: Callable[["Reply"], dict[str, Any]], images: Sequence[Path]
) -> list[dict[str, Any]]:
    aside, turns, conversation = console(stderr=True), [], model.chat(**asking)
    switch = "/think on or /think off switches its thinking, " if model.tokenizer.thinking_switch else ""
    switch += "/image FILE adds a picture to your next line, " if model.prompter.tower else ""
    switch += "/adapter NAME switches to an adapter or to base, " if model.manifest.adapters else ""
    shown = [_checked_picture(model, str(file)) for file in images]
    commands = f"Ctrl-C stops a reply, /reset starts again, {switch}and /quit or Ctrl-D ends."
    aside.print(f"Running on {model.backend.ran_on}.\n{commands}", style="dim")
    while (line := _next_line()) not in (None, "/quit", "/exit"):
        try:
            if line in ("/help", "/?"):
                aside.print(commands, style="dim")
            elif line == "/reset":
                asking = asking | {"thinking": conversation.thinking}
                conversation, shown = model.chat(**asking), []
                aside.print("[A new conversation.]", style="dim")
            elif line in _THINKING:
                conversation.thinking = model.tokenizer.checked_thinking(_THINKING[line])
                aside.print(f"[Thinking is {'on' if conversation.thinking else 'off'}.]", style="dim")
            elif line.partition(" ")[0] == "/adapter":
                model.use_adapter(line.removeprefix("/adapter").strip())
                aside.print(f"[Now answering with {model.adapter or 'the plain base'}.]", style="dim")
            elif line.partition(" ")[0] == "/image":
                shown.append(_checked_picture(model, line.removeprefix("/image").strip()))
                aside.print("[Your next line comes with that picture.]", style="dim")
            elif line:
                pictures, shown = shown, []
                reply = conversation.say(line, pictures)
                if reply.dropped_turns:
                    dropped = f"the oldest {reply.dropped_turns} of the turns were dropped"
                    aside.print(f"[The context is full: {dropped}. /reset starts again.]", style="yellow")
                turns.append({"prompt": line, "dropped_turns": reply.dropped_turns, **read(reply)})
                if reply.stop_reason in _ENDINGS:
                    aside.print(f"[{_ENDINGS[reply.stop_reason]}]", style="dim")
        except Refused as error:  # one line that is too long must not end the conversation
            aside.print(f"Error: {error}", style="red")
            turns.append({"prompt": line, "error": str(error)})
        except KeyboardInterrupt:
            aside.print("\n[interrupted]", style="dim")
    return turns


def _checked_picture(model: "Model", typed: str) -> Path:
    """A file that is dragged into a terminal comes quoted, or with its spaces escaped."""
    from zoo.common.module.run.pictures import read_picture

    if not model.prompter.tower:
        raise Refused("This bundle reads only text. Export a vision-language model to ask about pictures.")
    if not typed:
        raise Refused("/image needs a file, as in /image photo.jpg.")
    path = user_path(typed)
    if not os.path.exists(path):  # noqa: PTH110 (which raises for a name that is too long)
        path = user_path(typed.strip("\"'").replace("\\ ", " "))
    read_picture(path)
    return path


def _next_line() -> str | None:
    interactive = sys.stdin.isatty() and sys.stdout.isatty()
    if interactive and sys.platform != "win32":
        import readline  # noqa: F401  (gives input() its editing keys and history)
    try:
        line = input("> ") + "\n" if interactive else sys.stdin.readline(MAX_LINE_CHARACTERS)
    except EOFError:
        return None
    except KeyboardInterrupt:  # one that comes just too late for a reply must not lose the conversation
        if not interactive:
            return None
        console(stderr=True).print("\n[/quit or Ctrl-D ends.]", style="dim")
        return ""
    if len(line) >= MAX_LINE_CHARACTERS:
        raise Refused(f"A line of the input has over {MAX_LINE_CHARACTERS} characters. Give a line to a turn.")
    return line.removeprefix("\ufeff").strip() if line else None
