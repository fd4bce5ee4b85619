"""Telling what a model thinks from what it answers, by the tags that it writes around the thought."""

from dataclasses import dataclass

# Each opening tag, with the one that closes it.
TAGS = {"<think>": "</think>", "[THINK]": "[/THINK]", "<thought>": "</thought>"}
ALL_TAGS = frozenset({*TAGS, *TAGS.values()})


@dataclass(frozen=True)
class Parted:
    reasoning: str
    content: str


def open_tag(prompt: str) -> str:
    """The tag with which a template has already opened the reply's thought, or nothing."""
    return next(filter(prompt.rstrip().endswith, TAGS), "")


def split_thought(text: str, finished: bool = True) -> Parted:
    """Only a reply's start can be a thought. Until it is `finished`, what later text could change is held back."""
    start = text.lstrip()
    opening = next(filter(start.startswith, TAGS), None)
    if opening is None:
        undecided = not finished and any(tag.startswith(start) for tag in TAGS)
        return Parted("", "" if undecided else text)
    reasoning, closing, content = start.removeprefix(opening).partition(TAGS[opening])
    if not closing and not finished:
        reasoning = reasoning[: len(reasoning) - unfinished_length(reasoning, TAGS[opening])]
    return Parted(reasoning.strip(), content.lstrip())


def unfinished_length(text: str, mark: str) -> int:
    """How much of the text's end could still become the mark."""
    return max(size for size in range(len(mark)) if text.endswith(mark[:size]))
