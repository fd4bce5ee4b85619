"""Keeping a message's text from being read as control tokens: it passes through the template in disguise."""

import json
import re
from collections.abc import Collection, Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import Any
from uuid import uuid4

import tokenizers

MARK = uuid4().hex  # which no text holds


def any_of(texts: Iterable[str]) -> re.Pattern[str]:
    """Matches the longest of them."""
    return re.compile("|".join(map(re.escape, sorted(texts, key=len, reverse=True))) or "(?!)")


@dataclass(frozen=True)
class Escaper:
    backend: tokenizers.Tokenizer
    controls: dict[str, int]

    def hidden(self, text: str, kept: Collection[str] = ()) -> str:
        """The text with each control token in disguise, apart from those that are `kept`."""
        return self._control.sub(lambda hit: hit[0] if hit[0] in kept else _disguised(hit[0]), text)

    def hidden_json(self, value: Any) -> Any:
        """The same for every text in lists and dicts."""
        if isinstance(value, dict):
            return {self.hidden_json(key): self.hidden_json(item) for key, item in value.items()}
        if isinstance(value, list | tuple):
            return list(map(self.hidden_json, value))
        return self.hidden(value) if isinstance(value, str) else value

    def hidden_name(self, role: str) -> str:
        """Templates put a role between brackets of their own, so even a part of a control token is hidden."""
        return role if re.fullmatch(r"[\w-]*", role) else _disguised(role)

    def shown(self, text: str) -> str:
        return re.sub(rf"{MARK}\[([0-9a-f]+)\]", lambda hit: bytes.fromhex(hit[1]).decode(), text)

    def encode(self, rendered: str) -> list[int]:
        """The tokens of a template's output. Only what is spelt out there in the open becomes a control token."""
        if MARK not in rendered:
            tokens, ids = self.backend.encode(rendered, add_special_tokens=False).ids, set(self.controls.values())
            # A normalizer can make a control token of other characters, such as capitals or wide brackets.
            if sum(token in ids for token in tokens) <= len(self._control.findall(rendered)):
                return list(tokens)
        literal, meanings = self._literal
        marked = self.shown(self._control.sub(lambda hit: f"{MARK}<{self.controls[hit[0]]}>", rendered))
        encoded = literal.encode(marked, add_special_tokens=False)
        return [token for found in encoded.ids for token in meanings.get(found, [found])]

    @cached_property
    def _control(self) -> re.Pattern[str]:
        return any_of(self.controls)

    @cached_property
    def _literal(self) -> tuple[tokenizers.Tokenizer, dict[int | None, list[int]]]:
        """A copy that reads control tokens as text, and has a mark for each instead; and what its tokens stand for."""
        saved, originals = self.backend.to_str(), self.backend.get_added_tokens_decoder()
        copy = tokenizers.Tokenizer.from_str(saved)
        copy.add_special_tokens(list(self.controls))
        copy.encode_special_tokens = True
        marks = {}
        for index in self.controls.values():
            traits = {name: getattr(originals[index], name) for name in ("lstrip", "rstrip", "normalized")}
            marks[index] = tokenizers.AddedToken(f"{MARK}<{index}>", **traits)
        copy.add_tokens(list(marks.values()))
        meanings = {copy.token_to_id(mark.content): [index] for index, mark in marks.items()}
        # The vocabulary itself may have a control token as a piece. Text that finds it so is spelt letter by letter.
        model = json.loads(saved)["model"]
        for text, index in self.controls.items():
            stands_for_unknown = text == model.get("unk_token") or index == model.get("unk_id")
            if not stands_for_unknown and copy.model.token_to_id(text) == index:
                meanings[index] = [piece.id for letter in text for piece in copy.model.tokenize(letter)]
        return copy, meanings


def _disguised(text: str) -> str:
    return f"{MARK}[{text.encode().hex()}]"
