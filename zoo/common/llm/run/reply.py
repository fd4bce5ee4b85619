"""An answer as it comes."""

from collections.abc import Generator, Iterator

from zoo.common.llm.run.sampling import Sampler
from zoo.common.text.thought import Parted, split_thought
from zoo.common.text.tokenizer import Tokenizer


class Reply(Iterator[str]):
    """The text, piece by piece. `tokens`, `text` and `stop_reason` fill in as it is read."""

    def __init__(
        self,
        prompt: list[int],
        tokenizer: Tokenizer,
        source: Generator[int | str, None, str],
        raw: bool,
        sampler: Sampler | None = None,
        open_tag: str = "",
    ) -> None:
        """`source` yields tokens, or text where no tokens are to be had, and returns why it stopped.

        `open_tag` is the one with which the prompt has opened a thought.
        """
        self._open_tag = open_tag
        self.prompt_tokens = prompt
        self.tokens: list[int] = []  # without the stop token
        self.text = ""
        self.stop_reason: str | None = None  # stop_token, max_new_tokens or context_full
        self.dropped_turns = 0  # of a conversation, to make room for this reply
        # A SentencePiece decoder drops the space that starts a text, but a continuation needs it.
        self._before = prompt if raw else []
        self._tokenizer, self._pieces, self._sampler = tokenizer, self._stream(source), sampler

    @property
    def draft_acceptance(self) -> float | None:
        """The share of a draft's proposals that stood, if it made any."""
        return self._sampler.acceptance if self._sampler else None

    @property
    def calls(self) -> int | None:
        """How many passes through the model it has taken so far. The prompt counts as one."""
        return (self._sampler.calls or None) if self._sampler else None

    @property
    def reasoning_content(self) -> str:
        """The thought that `text` starts with, if any, without its tags."""
        return self.parted(self.text, self.stop_reason is not None).reasoning

    @property
    def content(self) -> str:
        """The answer: `text` without the thought."""
        return self.parted(self.text, self.stop_reason is not None).content

    def parted(self, start: str, finished: bool) -> Parted:
        """Splits a start of `text` into thought and answer."""
        return split_thought(self._open_tag + start, finished)

    def __next__(self) -> str:
        return next(self._pieces)

    def _stream(self, source: Generator[int | str, None, str]) -> Iterator[str]:
        given = ""
        while self.stop_reason is None:
            try:
                item = next(source)
            except StopIteration as ending:
                self.stop_reason = ending.value
            else:
                given += item if isinstance(item, str) else ""
                self.tokens += self._tokenizer.encode(item) if isinstance(item, str) else [item]
            if piece := (given or self._settled())[len(self.text) :]:
                self.text += piece
                yield piece

    def _settled(self) -> str:
        """Returns the text that no later token can change. A character may span tokens."""
        end = len(self.tokens)
        # A run of byte tokens is decoded as a whole, and one bad byte spoils those before it.
        while not self.stop_reason and end and self._may_join(self.tokens[end - 1]):
            end -= 1
        before, text = self._tokenizer.decode(self._before), self._tokenizer.decode(self._before + self.tokens[:end])
        text = text.removeprefix(before)
        return text if self.stop_reason else text.rstrip("\ufffd")

    def _may_join(self, token: int) -> bool:
        return not self._tokenizer.decode([token]) or self._tokenizer.is_byte_token(token)
