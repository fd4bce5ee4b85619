"""The float model: transformers' own forward pass, from ids to logits. zoo only loads and drops its weights."""

from collections.abc import Callable, Sequence
from contextlib import ExitStack
from functools import partial
from itertools import takewhile
from pathlib import Path
from typing import Any

import torch
from torch import Tensor
from transformers import AutoModelForCausalLM, DynamicCache
from transformers.modeling_outputs import MoeModelOutputWithPast

from zoo.common.backends.backend import RESIDENT_PARAMETERS
from zoo.common.checkpoint.config import transformers_config
from zoo.common.llm.model.rope import uses_long_factors
from zoo.common.llm.model.stored import STORED_EMBEDDING, STORED_HEAD
from zoo.common.llm.model.tensors import Tensors
from zoo.common.llm.model.weights import parameter_count, vocabulary_slices
from zoo.common.llm.plan.sample import PIECE_TOKENS


class Reference:
    def __init__(self, config_file: Path, tensors: Tensors) -> None:
        self._tensors, config = tensors, transformers_config(config_file).get_text_config()
        attention = "eager" if tensors.dims.attention_cap else "sdpa"  # which would leave the cap out
        self._keeps_layers = False
        with torch.device("meta"):
            build: Any = AutoModelForCausalLM.from_config
            self._model = build(
                config, attn_implementation=attention, dtype=torch.float32, trust_remote_code=False
            ).eval()
        self._body = body = self._model.model
        # Buffers are computed, and on the meta device have no values.
        if body.rotary_emb is not None:
            body.rotary_emb = type(body.rotary_emb)(config)
        if hasattr(body.embed_tokens, "embed_scale"):
            body.embed_tokens.embed_scale = torch.tensor(body.embed_tokens.scalar_embed_scale)
        body.embed_tokens.register_forward_pre_hook(self._load_used_rows)
        self._model.lm_head.forward = self._head_in_slices
        for index, layer in enumerate(body.layers):
            for feed_forward in (module for name, module in layer.named_children() if name.endswith("mlp")):
                feed_forward.forward = partial(_in_pieces, feed_forward.forward)
            self._load_for_each_call(layer, f"model.layers.{index}")
        self._load_for_each_call(body.norm, "model.norm")

    @torch.no_grad()
    def run(self, windows: Sequence[Sequence[int]], watch: Callable[[int, Tensor], None]) -> Tensor:
        """What `logits` takes. `watch` gets the count of layers done and the hidden state, while no layer is loaded."""
        ids, rope = torch.tensor(windows), self._tensors.dims.rope
        with ExitStack() as hooks:
            for done, module in enumerate([*self._body.layers, self._body.norm]):

                def entering(_: Any, arguments: tuple[Tensor, ...], done: int = done) -> None:
                    watch(done, arguments[0])

                hooks.enter_context(module.register_forward_pre_hook(entering, prepend=True))
            final: Tensor = self._body(input_ids=ids, use_cache=False).last_hidden_state
        # longrope picks its table by the length of the text. Each row must be what transformers says of the text up to
        # that row, as a user would get it, so the early rows come from a pass that ends before the table changes.
        if uses_long_factors(rope, ids.shape[1]):
            short = ids[:, : rope.original_context]
            final[:, : rope.original_context] = self._body(input_ids=short, use_cache=False).last_hidden_state
        return final

    @torch.no_grad()
    def logits(self, final: Tensor) -> Tensor:
        """The rest of the same pass for some of its rows, since the logits of a whole context take gigabytes."""
        self._body.forward = lambda **_: MoeModelOutputWithPast(last_hidden_state=final[None])
        try:
            logits: Tensor = self._model().logits[0]
            return logits
        finally:
            del self._body.forward

    @torch.no_grad()
    def answers(self, prompts: Sequence[Sequence[int]], count: int, stop_tokens: Sequence[int]) -> list[list[int]]:
        """Greedy. They are one batch, so that all go through a layer while it is loaded."""
        longest, cache, chosen = max(map(len, prompts)), DynamicCache(), []
        ids = torch.tensor([[-1] * (longest - len(prompt)) + list(prompt) for prompt in prompts])
        present = ids >= 0
        # Reading every layer again for each token would be most of the work.
        self._keeps_layers = parameter_count(self._tensors.dims) <= RESIDENT_PARAMETERS
        for left in reversed(range(count)):
            self._keeps_layers &= left > 0
            positions = (present.cumsum(1) - 1).clamp(min=0)[:, -ids.shape[1] :]
            step = self._model(ids.clamp(min=0), present, positions, cache=cache, use_cache=True, logits_to_keep=1)
            chosen.append(ids := step.logits.argmax(-1))
            present = torch.nn.functional.pad(present, (0, 1), value=True)
        return [list(takewhile(lambda t: t not in stop_tokens, reply)) for reply in torch.cat(chosen, 1).tolist()]

    def _load_for_each_call(self, module: Any, prefix: str) -> None:
        def load(*_: Any) -> None:
            if any(parameter.is_meta for parameter in module.parameters()):
                state = {name: self._tensors.read_stored(f"{prefix}.{name}") for name in module.state_dict()}
                module.load_state_dict(state, assign=True)

        def drop(*_: Any) -> None:
            if not self._keeps_layers:
                module.to("meta")

        module.register_forward_pre_hook(load)
        module.register_forward_hook(drop)

    def _load_used_rows(self, embedding: Any, arguments: tuple[Tensor]) -> Tensor:
        """Returns the ids of the tokens in that smaller table."""
        used, renumbered = arguments[0].unique(return_inverse=True)
        slices = vocabulary_slices(self._tensors.dims)
        wanted = ((rows, used[(used >= rows.start) & (used < rows.stop)] - rows.start) for rows in slices)
        table = [self._tensors.read_stored(STORED_EMBEDDING, rows)[here] for rows, here in wanted if len(here)]
        embedding.weight, embedding.padding_idx = torch.nn.Parameter(torch.cat(table), requires_grad=False), None
        return torch.as_tensor(renumbered)

    def _head_in_slices(self, hidden: Tensor) -> Tensor:
        logits = torch.empty(*hidden.shape[:-1], self._tensors.dims.vocab)
        for rows in vocabulary_slices(self._tensors.dims):
            logits[..., rows] = hidden @ self._tensors.read_stored(STORED_HEAD, rows).T
        return logits


def _in_pieces(feed_forward: Any, hidden: Tensor) -> Tensor:
    """It treats each token alone, and its inner activations are the largest of a layer."""
    return torch.cat([feed_forward(piece) for piece in hidden.flatten(0, 1).split(PIECE_TOKENS)]).view_as(hidden)
