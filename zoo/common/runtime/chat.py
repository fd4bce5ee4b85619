"""A conversation that keeps its cache from turn to turn."""

from typing import TYPE_CHECKING

import numpy as np

from zoo.common.runtime.loop import Memory
from zoo.common.runtime.reply import Reply
from zoo.common.runtime.sampling import Sampling

if TYPE_CHECKING:
    from zoo.common.runtime.model import Model


class Conversation:
    def __init__(self, model: "Model", system: str | None, sampling: Sampling) -> None:
        self._model, self._sampling, self._random = model, sampling, np.random.default_rng(sampling.seed)
        self._opening = [{"role": "system", "content": model.checked_text(system)}] if system else []
        self._turns: list[tuple[str, Reply]] = []
        self._memory = Memory()

    @property
    def messages(self) -> list[dict[str, str]]:
        return self._messages(self._turns)

    def say(self, text: str) -> Reply:
        """A reply that is not read to its end stays in the conversation as far as it was read."""
        model, asked = self._model, {"role": "user", "content": self._model.checked_text(text)}
        context = model.manifest.context_length
        room = min(model.prompt_room, context - min(self._sampling.max_new_tokens, context // 4))
        for dropped in range(len(self._turns) + 1):
            prompt = model.tokenizer.chat_prompt([*self._messages(self._turns[dropped:]), asked], reply=True)
            if len(prompt.tokens) <= room:
                break
        reply = model.reply(prompt, self._sampling, self._random, self._memory, raw=False)
        reply.dropped_turns, self._turns = dropped, [*self._turns[dropped:], (text, reply)]
        return reply

    def _messages(self, turns: list[tuple[str, Reply]]) -> list[dict[str, str]]:
        pairs = [(("user", text), ("assistant", reply.text)) for text, reply in turns]
        return self._opening + [{"role": role, "content": content} for pair in pairs for role, content in pair]
