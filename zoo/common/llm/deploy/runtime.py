"""What an export needs of another's program that runs a whole bundle."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass

from zoo.common.bundle.manifest import TargetEntry
from zoo.common.bundle.reading import Bundle
from zoo.common.llm.manifest import LlmManifest
from zoo.common.recipe.schema import Dimensions, Size
from zoo.common.text.tokenizer import Tokenizer


@dataclass(frozen=True)
class Runtime:
    name: str
    file_names: Callable[[bool], Sequence[str]]  # in a chip's folder, given whether there is a draft
    draft_note: Callable[[bool], str]  # what it makes of a draft, given whether the embedding is a table
    refusal: Callable[[Dimensions, Sequence[Size]], str | None]
    files: Callable[[LlmManifest, TargetEntry, Tokenizer], Mapping[str, bytes]]
    contradictions: Callable[[Bundle[LlmManifest]], Iterable[str]]
