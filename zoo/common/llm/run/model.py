"""A bundle that answers: what `zoo.load` returns."""

from collections.abc import Callable, Generator, Iterator, Mapping, Sequence
from dataclasses import asdict, replace
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from zoo.common.backends.backend import Backend, Loaded
from zoo.common.base.errors import Refused, from_keywords
from zoo.common.bundle.reading import Bundle
from zoo.common.llm.manifest import LlmManifest
from zoo.common.llm.model.feed import Feed
from zoo.common.llm.options import BASE
from zoo.common.llm.run.engine import DecodeState, Engine, RuntimeEngine, Switches, TextEngine
from zoo.common.llm.run.graphs import GraphEngine
from zoo.common.llm.run.pictures import PicturePrompt, TowerRunner
from zoo.common.llm.run.prompts import Prompter, TooLong
from zoo.common.llm.run.reply import Reply
from zoo.common.llm.run.sampling import Constraint, Logits, Sampler, Sampling
from zoo.common.llm.run.speculation import Speculator, looking_ahead
from zoo.common.text.message import Message
from zoo.common.text.picture import Picture
from zoo.common.text.thought import open_tag
from zoo.common.text.tokenizer import Prompt

READ_TOKENS = 256  # whose logits are in memory together


class Model(Loaded):
    def __init__(
        self,
        bundle: Bundle[LlmManifest],
        backend: Backend | RuntimeEngine,
        low_memory: bool = False,
        staged: bool = False,
    ) -> None:
        self.bundle, self.manifest, self.tokenizer, self.backend = bundle, bundle.manifest, bundle.tokenizer(), backend
        self.before_work: Callable[[], None] = lambda: None  # called often, so that by raising it can stop a reply
        self.speculator: Speculator | None = None
        self.adapter: str | None = None
        # What the backend can do is found out here, once. The engine is either a runtime or zoo's loop over the graphs.
        self.runtime: RuntimeEngine | None = None
        self.graphs: GraphEngine | None = None
        self.engine: Engine
        if isinstance(backend, RuntimeEngine):
            self.engine = self.runtime = backend
        else:
            self.engine = self.graphs = GraphEngine(bundle, backend, low_memory, staged)
            self.graphs.before_chunk = lambda: self.before_work()
        self.text_engine = backend if isinstance(backend, TextEngine) else None  # it then writes the replies
        manifest = self.manifest
        tower, self._tower = manifest.dimensions.tower, None
        if tower and manifest.vision and self.graphs and not self.text_engine:
            self._tower = TowerRunner(manifest.vision, tower, self.graphs.backend, self.graphs.resident)
        self.limits = self.text_engine.text_limits if self.text_engine else self.engine.limits
        self.use_lookahead(manifest.looks_ahead and self.graphs is not None and not self.text_engine)

    @property
    def prompter(self) -> Prompter:
        return Prompter(self.tokenizer, self.manifest.context_length, self.manifest.dimensions.tower)

    @property
    def sampling(self) -> dict[str, Any]:
        """The bundle's own settings, as keywords for `generate` and `chat`. Without any, those are greedy."""
        return asdict(self.tokenizer.sampling)

    def use_adapter(self, name: str | None) -> None:
        """Switches to one of the bundle's adapters, or with None to the plain base. A conversation is read again."""
        entry = None if name in (None, BASE) else self.manifest.adapter(str(name))
        if isinstance(self.engine, Switches) and not self.text_engine:
            self.engine.use_adapter(entry)
        elif entry:
            raise Refused(f"zoo switches no adapters with --backend {self.backend.name}. Use cpu, htp or genie.")
        self.adapter = entry.name if entry else None

    def use_lookahead(self, wanted: bool) -> None:
        """A bundle that was exported with --lookahead starts with it."""
        if wanted and not (self.manifest.looks_ahead and self.graphs and not self.text_engine):
            raise Refused("Lookahead needs a bundle that was exported with --lookahead, and --backend cpu or htp.")
        if self.manifest.looks_ahead:
            self.speculator = looking_ahead(self.manifest) if wanted else None

    def logits(self, token_ids: Sequence[int] | NDArray[np.integer]) -> Logits:
        """Returns the logits after each token, [len(token_ids), vocabulary], from an empty cache."""
        tokens = self.checked_tokens(token_ids, self.engine.limits.total)
        return self.engine.start().extend(Feed(tokens), len(tokens))

    def read(self, tokens: list[int], state: DecodeState) -> Iterator[Logits]:
        """Yields the rows of `logits`, some whole batches at a time. The state comes to hold the tokens."""
        each = READ_TOKENS + -READ_TOKENS % max(self.manifest.batch_sizes)
        for start in range(state.rewind(0), len(tokens), each):
            self.before_work()
            yield state.extend(piece := Feed(tokens[start : start + each]), len(piece))

    def generate(
        self,
        prompt: str | Sequence[Mapping[str, Any]],
        *,
        raw: bool = False,
        system: str | None = None,
        thinking: bool | None = None,
        **sampling: Any,
    ) -> Reply:
        """Yields text as it comes. `raw` leaves out the chat template; the other keywords are those of `Sampling`."""
        settings = from_keywords(Sampling, sampling)
        if raw and system:
            raise Refused("--raw leaves out the chat template, so --system has no place. Put it in the prompt.")
        if raw and thinking is not None:
            raise Refused("--raw leaves out the chat template, which is what switches thinking. Leave one out.")
        if raw:
            asked = self.tokenizer.raw_prompt(self.prompter.checked_text(prompt))
        else:
            messages = [Message("user", prompt)] if isinstance(prompt, str) else self.prompter.read_messages(prompt)
            asked = self.prompter.chat_prompt(messages, system, thinking)
        return self.reply(asked, settings, np.random.default_rng(settings.seed), self.engine.start(), raw)

    def chat(self, *, system: str | None = None, thinking: bool | None = None, **sampling: Any) -> "Conversation":
        return Conversation(self, system, from_keywords(Sampling, sampling), thinking)

    def feed_of(self, prompt: Prompt) -> Feed:
        """Runs the tower on the prompt's pictures, if it has any."""
        if not isinstance(prompt, PicturePrompt):
            return Feed(prompt.tokens)
        if self._tower is None:
            raise Refused(f"zoo gives --backend {self.backend.name} only text. For pictures, use cpu or htp.")
        return self._tower.feed(prompt, lambda: self.before_work())

    def reply(
        self,
        prompt: Prompt,
        sampling: Sampling,
        random: np.random.Generator,
        state: DecodeState,
        raw: bool,
        watch: Callable[[Logits, int], None] | None = None,
        constraint: Constraint | None = None,
    ) -> Reply:
        """Starts a reply. Tokens that the state already holds are not computed again."""
        tokens = self.checked_tokens(prompt.tokens, self.limits.prompt)
        sampler = Sampler(sampling, random, self.tokenizer.stop_tokens, watch, constraint, len(tokens))
        source: Generator[int | str, None, str]
        if self.text_engine is None or isinstance(prompt, PicturePrompt):
            source = self.tokens_after(prompt, sampler, state)
        elif constraint or sampling.min_p or sampling.presence_penalty or sampling.frequency_penalty:
            raise Refused("genie-t2t-run has no tools, JSON schemas, min_p or added penalties. Leave them out.")
        elif tokens == prompt.opening + self.tokenizer.encode(prompt.text):
            source = self._answer(self.text_engine, prompt.text, prompt.opening, len(tokens), sampling)
        else:
            raise Refused(
                "A message spells out a control token, and genie-t2t-run would read it as one. Reword it, or use --raw."
            )
        continued = raw or not self.tokenizer.has_template
        return Reply(tokens, self.tokenizer, source, continued, sampler, open_tag(prompt.text))

    def tokens_after(self, prompt: Prompt, sampler: Sampler, state: DecodeState) -> Generator[int, None, str]:
        history, end = list(prompt.tokens), len(prompt.tokens) + sampler.sampling.max_new_tokens
        spans = self.feed_of(prompt).spans
        while len(history) < end:
            if len(history) > self.limits.total:
                return "context_full"
            self.before_work()
            feed, tokens = Feed(history, spans), []
            if (
                self.speculator
                and not (sampler.watch or sampler.constraint)
                and state.shared_with(feed) == len(history) - 1
            ):
                tokens = self.speculator(history, end - len(history), sampler, state)
            tokens = tokens or [sampler.choose(state.next_logits(feed), history)]
            sampler.calls += 1
            for token in tokens:
                if token in sampler.stop_tokens:
                    return "stop_token"
                history.append(token)
                yield token
        return "max_new_tokens"

    def _answer(
        self, backend: TextEngine, text: str, opening: list[int], length: int, sampling: Sampling
    ) -> Generator[str, None, str]:
        limit = min(sampling.max_new_tokens, self.limits.total - length + 1)
        answer = backend.answer(text, opening, replace(sampling, max_new_tokens=limit))
        yield answer.text
        if answer.profile["num-generated-tokens"] < limit:
            return "stop_token"
        return "max_new_tokens" if limit == sampling.max_new_tokens else "context_full"

    def checked_tokens(self, token_ids: Sequence[int] | NDArray[np.integer], room: int) -> list[int]:
        ids, context, vocab = np.asarray(token_ids), self.manifest.context_length, self.manifest.dimensions.vocab
        if ids.ndim != 1 or not ids.size or ids.dtype.kind not in "iu":
            raise Refused(
                f"Token ids must be a flat, non-empty list of integers, not {ids.dtype} of shape {ids.shape}."
            )
        if len(ids) > room:
            limit = f", of which {self.limits.runtime} gives a prompt {room}" if room < context else ""
            raise TooLong(
                f"The prompt has {len(ids)} tokens, and the bundle's context holds {context}{limit}. "
                "Shorten it, or export with a larger --context-length."
            )
        if outside := [token for token in ids.tolist() if not 0 <= token < vocab]:
            raise Refused(
                f"The token id {outside[0]} is outside the vocabulary, 0 to {vocab - 1}. Check the tokenizer."
            )
        return list(ids.tolist())


class Conversation:
    def __init__(self, model: Model, system: str | None, sampling: Sampling, thinking: bool | None = None) -> None:
        self.thinking = model.tokenizer.checked_thinking(thinking)
        self._model, self._sampling, self._random = model, sampling, np.random.default_rng(sampling.seed)
        self._opening = [Message("system", model.prompter.checked_text(system))] if system else []
        model.prompter.refuse_unwritten([*self._opening, Message("user", "")])
        self._turns: list[tuple[Message, Reply]] = []
        self._state = model.engine.start()

    @property
    def messages(self) -> list[dict[str, Any]]:
        return [message.as_dict() for message in self._messages(self._turns)]

    def say(self, text: str, images: Sequence[str | Path] = ()) -> Reply:
        """`images` are files, shown before the text. A reply stays in the conversation as far as it was read."""
        model, files = self._model, [images] if isinstance(images, str | Path) else images
        asked = Message.asking(model.prompter.checked_text(text), [Picture.read(file) for file in files])
        context = model.limits.total
        room = min(model.limits.prompt, context - min(self._sampling.max_new_tokens, context // 4))
        for dropped in range(len(self._turns) + 1):
            try:
                prompt = model.prompter.rendered([*self._messages(self._turns[dropped:]), asked], True, self.thinking)
            except TooLong:
                if dropped == len(self._turns):
                    raise
                continue
            if len(prompt.tokens) <= room:
                break
        reply = model.reply(prompt, self._sampling, self._random, self._state, raw=False)
        reply.dropped_turns, self._turns = dropped, [*self._turns[dropped:], (asked, reply)]
        return reply

    def _messages(self, turns: list[tuple[Message, Reply]]) -> list[Message]:
        return self._opening + [one for asked, reply in turns for one in (asked, Message("assistant", reply.text))]
