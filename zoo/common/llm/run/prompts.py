"""Turning messages into a prompt, with every refusal made before any work."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from functools import partial
from typing import Any

from zoo.common.base.errors import Refused
from zoo.common.llm.run.pictures import PicturePrompt, written_out
from zoo.common.llm.run.tiles import Tiled, placeholder, tiled
from zoo.common.module.run.pictures import read_picture
from zoo.common.recipe.tower import Tower
from zoo.common.text.message import Message, ReadPicture, read_messages
from zoo.common.text.picture import Picture, local_picture
from zoo.common.text.tokenizer import Prompt, Tokenizer, refuse_unless_text
from zoo.common.text.tools import Tools

CHARACTERS_A_TOKEN = 32  # eight times what prose has


class TooLong(Refused):
    pass


@dataclass(frozen=True)
class Prompter:
    tokenizer: Tokenizer
    context_length: int
    tower: Tower | None = None

    def read_messages(self, given: Any, read_picture: ReadPicture = local_picture) -> tuple[Message, ...]:
        """Each message takes a token at least, so more than the context holds are refused before they are read."""
        if isinstance(given, list | tuple) and len(given) > self.context_length:
            raise self._too_long(f"{len(given)} messages")
        return read_messages(given, read_picture if self.tower else None)

    def chat_prompt(
        self, messages: Sequence[Message], system: str | None, thinking: bool | None, tools: Tools = ()
    ) -> Prompt:
        messages = [Message("system", self.checked_text(system)), *messages] if system else messages
        if not (messages[-1].pictures or messages[-1].tool_call_id):
            self.checked_text(messages[-1].content)
        self.checked_text("".join(one.role + one.content + one.reasoning + one.name for one in messages))
        prompt = self.rendered(messages, thinking=thinking, tools=tools)
        self.refuse_unwritten(messages)
        return prompt

    def rendered(
        self,
        messages: Sequence[Message],
        reply: bool = True,
        thinking: bool | None = None,
        now: datetime | None = None,
        tools: Tools = (),
    ) -> Prompt:
        render = partial(self.tokenizer.chat_prompt, messages, reply=reply, now=now, thinking=thinking, tools=tools)
        if not (given := [picture for message in messages for picture in message.pictures]):
            return render(check=self.checked_text)
        if self.tower is None:
            raise Refused("This bundle reads only text. Leave the picture out, or export a vision-language model.")
        pictures = self._tiled(given, self.tower)
        prompt = render(check=self.checked_text, with_pictures=partial(written_out, pictures, self.tower))
        return PicturePrompt(**vars(prompt), tiles=[tile for picture in pictures for tile in picture.tiles])

    def _tiled(self, given: Sequence[Picture], tower: Tower) -> list[Tiled]:
        """Decoding stops as soon as the pictures cannot fit."""
        pictures, rows = [], 0
        for picture in given:
            pictures.append(one := tiled(read_picture(picture), tower))
            rows += len(one.tiles) * tower.rows if tower.side else one.text.count(placeholder(tower))
            if rows > self.context_length and len(given) > 1:
                raise self._too_long(f"{len(given)} pictures of up to {tower.most_tokens} tokens each")
        return pictures

    def refuse_unwritten(self, messages: Sequence[Message]) -> None:
        if (role := self.tokenizer.unwritten_role(messages)) is not None:
            raise Refused(
                f"This model's chat template would leave out a message of the role {role!r:.60}. "
                "Put its text in a user's message."
            )

    def checked_text(self, given: Any) -> str:
        """Tokenizing takes a hundred times a text's size in memory, so one that cannot fit is refused before it."""
        text = refuse_unless_text(given)
        if len(text) > max(CHARACTERS_A_TOKEN * self.context_length, 100_000):
            raise self._too_long(f"{len(text)} characters")
        return text

    def _too_long(self, size: str) -> TooLong:
        context = self.context_length
        return TooLong(f"The prompt has {size}, and the bundle's context holds {context} tokens. Shorten it.")
