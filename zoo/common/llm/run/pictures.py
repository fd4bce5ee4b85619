"""Prompts that have pictures: their tokens, and the tower's rows in the places of some of those."""

import hashlib
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace

from PIL import Image

from zoo.common.backends.backend import Backend
from zoo.common.base.errors import Refused
from zoo.common.bundle.manifest import Part
from zoo.common.llm.model.feed import Feed, Span
from zoo.common.llm.run.tiles import Tiled, placeholder, span_of, tower_inputs
from zoo.common.recipe.tower import Tower
from zoo.common.text.tokenizer import Prompt

KEPT_ROWS = 8192  # so that a conversation's later turns do not run the tower again


@dataclass(frozen=True)
class PicturePrompt(Prompt):
    tiles: Sequence[Image.Image] = ()


def written_out(pictures: Sequence[Tiled], tower: Tower, rendered: str) -> str:
    """Puts each picture's tokens where the chat template has marked its place."""
    first, *rest = rendered.split(placeholder(tower))
    if len(rest) != len(pictures):
        raise Refused(
            f"The chat template wrote {placeholder(tower)} {len(rest)} times for {len(pictures)} pictures. Export the "
            "checkpoint with the chat_template.jinja of the model that it was trained from, or with --text-only."
        )
    return first + "".join(picture.text + after for picture, after in zip(pictures, rest, strict=True))


def with_spans(tokens: Sequence[int], spans: Iterable[Span], tower: Tower) -> Feed:
    """Lays the spans, in order, over the tokens that stand for pictures' rows."""
    places, placed, used = [index for index, token in enumerate(tokens) if token == tower.token], [], 0
    for span in spans:
        placed.append(replace(span, start=places[used]))
        used += len(span.rows)
    assert used == len(places), "the export checks that the tokenizer has the tower's token"
    return Feed(tokens, placed)


class TowerRunner:
    def __init__(self, part: Part, tower: Tower, backend: Backend, resident: bool) -> None:
        self._part, self._tower, self._backend, self._resident = part, tower, backend, resident
        self._kept: dict[tuple[tuple[int, int], bytes], Span] = {}  # the latest last

    def feed(self, prompt: PicturePrompt, before_chunk: Callable[[], None]) -> Feed:
        keys = [(tile.size, hashlib.sha256(tile.tobytes()).digest()) for tile in prompt.tiles]
        new = {key: tile for key, tile in zip(keys, prompt.tiles, strict=True) if key not in self._kept}
        calls = {key: tower_inputs(tile, self._tower) for key, tile in new.items()}
        for chunk in self._part.chunks if calls else ():
            (graph,) = chunk.graphs
            for values in calls.values():
                before_chunk()
                given = {port.name: port.codes(values[port.name]) for port in graph.inputs}
                codes = self._backend.run(chunk, graph, given)
                del values[graph.inputs[0].name]
                values |= {port.name: port.real(codes[port.name]) for port in graph.outputs}
            if not self._resident:
                self._backend.release()
        spans = {key: self._kept.pop(key) for key in dict.fromkeys(keys) if key not in new}
        spans |= {key: span_of(calls[key], tile, self._tower) for key, tile in new.items()}
        self._kept = dict([*self._kept.items(), *spans.items()][-max(len(spans), KEPT_ROWS // self._tower.rows) :])
        return with_spans(prompt.tokens, (spans[key] for key in keys), self._tower)
