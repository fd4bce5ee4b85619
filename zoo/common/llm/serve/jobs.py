"""Answering a request that has been checked: stop strings, log-probabilities, and the caches of conversations."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any

import numpy as np

from zoo.common.llm.model.feed import Feed
from zoo.common.llm.run.engine import DecodeState
from zoo.common.llm.run.model import Model
from zoo.common.llm.run.sampling import Logits, Sampling
from zoo.common.llm.serve.steering import Grammars, Steering, Wanted
from zoo.common.text.message import ToolCall
from zoo.common.text.thought import Parted, open_tag, unfinished_length
from zoo.common.text.tokenizer import Prompt

KEPT_CONVERSATIONS = 4


@dataclass(frozen=True)
class Task:
    """One choice of a request."""

    prompt: Prompt
    history: Sequence[Any]  # its messages, or else its tokens. A conversation's next turn starts with the same
    raw: bool
    sampling: Sampling | None  # None asks for no new tokens
    stops: Sequence[str]
    alternatives: int | None  # how many likeliest tokens go with each log-probability; None asks for none at all
    echo: bool = False
    wanted: Wanted | None = None


@dataclass(frozen=True)
class Score:
    token: int
    logprob: float | None  # nothing predicts a prompt's first token
    likeliest: Sequence[tuple[int, float]] = ()


@dataclass(frozen=True)
class Piece:
    """More of a choice. Its last piece says why it ended, and what it cost."""

    index: int
    text: str
    scores: Sequence[Score] = ()
    finish_reason: str | None = None
    new_tokens: int = 0
    cached_tokens: int = 0
    reasoning: str = ""  # more of the thought, which `text` leaves out in a chat
    calls: Sequence[ToolCall] = ()


@dataclass(frozen=True)
class _Kept:
    adapter: str | None
    history: Sequence[Any]
    state: DecodeState


@dataclass
class Answerer:
    model: Model
    _kept: list[_Kept] = field(default_factory=list)  # oldest first

    @cached_property
    def grammars(self) -> Grammars:
        return Grammars(self.model.tokenizer, self.model.manifest.dimensions.vocab)

    def answer(self, tasks: Sequence[Task]) -> Iterator[Piece]:
        for index, task in enumerate(tasks):
            feed = self.model.feed_of(task.prompt)
            state = self._recall(task.history, feed)
            rescored = task.echo and task.alternatives is not None
            cached = 0 if rescored else state.shared_with(feed)
            if task.echo:
                yield Piece(index, task.prompt.text, self._of_prompt(task, state))
            last = Piece(index, "", finish_reason="length")
            for piece in self._reply(index, task, task.sampling, state) if task.sampling else ():
                if piece.finish_reason:
                    last = piece
                else:
                    yield piece
            self._kept = [*self._kept, _Kept(self.model.adapter, task.history, state)][-KEPT_CONVERSATIONS:]
            yield replace(last, cached_tokens=cached)

    def _recall(self, history: Sequence[Any], feed: Feed) -> DecodeState:
        """A conversation goes on in its own cache. Of another's it takes only what cannot change its answer."""
        usable = [kept for kept in self._kept if kept.adapter == self.model.adapter]
        if earlier := [
            one for one in usable if len(one.history) < len(history) and history[: len(one.history)] == one.history
        ]:
            longest = max(earlier, key=lambda kept: len(kept.history))
            self._kept = [kept for kept in self._kept if kept is not longest]
            return longest.state
        nearest = max((kept.state for kept in usable), key=lambda state: state.shared_with(feed), default=None)
        return (nearest and nearest.copy_for(feed)) or self.model.engine.start()

    def _of_prompt(self, task: Task, state: DecodeState) -> list[Score]:
        if task.alternatives is None:
            return []
        tokens = task.prompt.tokens
        rows = (row for rows in self.model.read(tokens, state) for row in rows)
        scores = [_score(row, token, task.alternatives) for token, row in zip(tokens[1:], rows, strict=False)]
        return [Score(tokens[0], None), *scores]

    def _reply(self, index: int, task: Task, sampling: Sampling, state: DecodeState) -> Iterator[Piece]:
        scores: list[Score] = []

        def watch(logits: Logits, token: int) -> None:
            # Evaluations drop the last token of an echo as the new one, so it must be there even if it is a stop token.
            if task.echo or token not in self.model.tokenizer.stop_tokens:
                scores.append(_score(logits, token, task.alternatives or 0))

        random, sent, scored = np.random.default_rng(sampling.seed), Parted("", ""), 0
        watching = None if task.alternatives is None else watch
        steering = Steering(self.grammars, task.wanted, open_tag(task.prompt.text)) if task.wanted else None
        reply, cut = self.model.reply(task.prompt, sampling, random, state, task.raw, watching, steering), None
        held_back = [*task.stops, *([steering.call_mark] if steering and steering.wanted.call else [])]

        def piece_up_to(end: int | None, finished: bool) -> tuple[Piece, Parted]:
            text = reply.text[: steering.text_end if steering and steering.text_end is not None else end]
            parted = Parted("", text) if task.raw else reply.parted(text, finished)
            content, reasoning = parted.content[len(sent.content) :], parted.reasoning[len(sent.reasoning) :]
            return Piece(index, content, scores[scored:], reasoning=reasoning), parted

        for _ in reply:
            if (cut := first_stop(reply.text[: steering.text_end if steering else None], task.stops)) is not None:
                break
            piece, parted = piece_up_to(len(reply.text) - open_stop(reply.text, held_back), finished=False)
            if piece.text or piece.reasoning:
                yield piece
                sent, scored = parted, len(scores)
        calls, ended = steering.calls if steering else [], cut is not None or reply.stop_reason == "stop_token"
        last, reason = piece_up_to(cut, finished=True)[0], "length" if not ended else "tool_calls" if calls else "stop"
        yield replace(last, finish_reason=reason, new_tokens=max(len(reply.tokens), len(scores)), calls=calls)


def first_stop(text: str, stops: Sequence[str]) -> int | None:
    return min((text.index(stop) for stop in stops if stop in text), default=None)


def open_stop(text: str, stops: Sequence[str]) -> int:
    """How much of the text's end could still become a stop string."""
    return max((unfinished_length(text, stop) for stop in stops), default=0)


def _score(logits: Logits, token: int, alternatives: int) -> Score:
    shifted = logits.astype(np.float64) - logits.max()
    logprobs = shifted - np.log(np.exp(shifted).sum())
    best = np.argpartition(-logprobs, alternatives)[:alternatives].tolist() if alternatives else []
    likeliest = sorted(((one, float(logprobs[one])) for one in best), key=lambda pair: (-pair[1], pair[0]))
    return Score(token, float(logprobs[token]), likeliest)
