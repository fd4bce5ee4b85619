"""Pieces of answers in the protocol's forms, whole or as a stream's chunks."""

import codecs
import json
import time
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from uuid import uuid4

from zoo.common.llm.serve.jobs import Piece, Score, Task
from zoo.common.serve.endpoint import Json
from zoo.common.text.tokenizer import Tokenizer


def _said(pieces: Sequence[Piece], streamed: bool) -> Json:
    """A message, or more of one. Calls come whole, with the last piece."""
    text, reasoning = "".join(piece.text for piece in pieces), "".join(piece.reasoning for piece in pieces)
    calls = [
        replace(call, arguments=json.dumps(call.arguments, ensure_ascii=False)).as_dict()
        | ({"index": index} if streamed else {})
        for index, call in enumerate(pieces[-1].calls)
    ]
    optional = {"reasoning_content": reasoning, "tool_calls": calls}
    return {"content": None if calls and not text.strip() else text} | {
        key: one for key, one in optional.items() if one
    }


class Writer:
    """For one request."""

    def __init__(self, model: str, tokenizer: Tokenizer, tasks: Sequence[Task], choices_each: int) -> None:
        self._tokenizer, self._tasks, self._chat = tokenizer, tasks, not tasks[0].raw
        prefix = "chatcmpl" if self._chat else "cmpl"
        self._heading = {"id": f"{prefix}-{uuid4().hex}", "created": int(time.time()), "model": model}
        self._prompt_tokens = sum(len(task.prompt.tokens) for task in tasks[::choices_each])
        self._pieces: dict[int, list[Piece]] = defaultdict(list)
        self._offsets: dict[int, int] = defaultdict(int)
        self._decoders = [codecs.getincrementaldecoder("utf-8")("replace") for _ in tasks]

    def add(self, piece: Piece) -> None:
        self._pieces[piece.index].append(piece)

    def whole(self) -> Json:
        choices = []
        for pieces in self._pieces.values():
            text, scores = "".join(one.text for one in pieces), [score for one in pieces for score in one.scores]
            message = {"message": {"role": "assistant", "refusal": None} | _said(pieces, streamed=False)}
            choices.append(self._choice(replace(pieces[-1], text=text, scores=scores), message))
        kind = "chat.completion" if self._chat else "text_completion"
        return self._heading | {"object": kind, "choices": choices, "usage": self._usage()}

    def chunk(self, piece: Piece | None) -> Json:
        """Returns the stream's event for the piece that was added last, or with None for the usage."""
        heading = self._heading | {"object": "chat.completion.chunk" if self._chat else "text_completion"}
        if piece is None:
            return heading | {"choices": [], "usage": self._usage()}
        role = {"role": "assistant"} if len(self._pieces[piece.index]) == 1 else {}
        return heading | {"choices": [self._choice(piece, {"delta": role | _said([piece], streamed=True)})]}

    def _choice(self, piece: Piece, of_chat: Json) -> Json:
        logprobs = None
        if self._tasks[piece.index].alternatives is not None:
            logprobs = self._by_token(piece.scores) if self._chat else self._by_field(piece)
        content = of_chat if self._chat else {"text": piece.text}
        return {"index": piece.index, **content, "logprobs": logprobs, "finish_reason": piece.finish_reason}

    def _by_token(self, scores: Sequence[Score]) -> Json:
        def entry(token: int, logprob: float | None) -> Json:
            return {"token": self._name(token), "logprob": logprob, "bytes": list(self._tokenizer.bytes_of(token))}

        entries = (
            entry(one.token, one.logprob) | {"top_logprobs": [entry(*pair) for pair in one.likeliest]} for one in scores
        )
        return {"content": list(entries), "refusal": None}

    def _by_field(self, piece: Piece) -> Json:
        def likeliest(score: Score) -> Json | None:
            """Lists the likeliest tokens and the chosen one. Of tokens that have one name, the likeliest stands."""
            pairs = [*score.likeliest, (score.token, score.logprob)]
            found: Json = {}
            for token, logprob in pairs:
                found.setdefault(self._name(token), logprob)
            return None if score.logprob is None else found

        offsets, opening = [], self._tasks[piece.index].prompt.opening
        for score in piece.scores:
            offsets.append(self._offsets[piece.index])
            if score.token not in opening:  # which the text does not show
                spelt = self._decoders[piece.index].decode(self._tokenizer.bytes_of(score.token))
                self._offsets[piece.index] += len(spelt)
        return {
            "tokens": [self._name(score.token) for score in piece.scores],
            "token_logprobs": [score.logprob for score in piece.scores],
            "top_logprobs": list(map(likeliest, piece.scores)),
            "text_offset": offsets,
        }

    def _name(self, token: int) -> str:
        return self._tokenizer.bytes_of(token).decode(errors="backslashreplace")

    def _usage(self) -> Json:
        ends = [pieces[-1] for pieces in self._pieces.values()]
        new, cached = sum(end.new_tokens for end in ends), sum(end.cached_tokens for end in ends)
        counts = {"prompt_tokens": self._prompt_tokens, "completion_tokens": new}
        return counts | {"total_tokens": sum(counts.values()), "prompt_tokens_details": {"cached_tokens": cached}}
