"""The float model: transformers' own forward pass, from ids to logits. zoo only loads and drops its weights."""

import re
from collections.abc import Callable, Mapping, Sequence
from contextlib import ExitStack
from functools import partial
from itertools import takewhile
from pathlib import Path
from typing import Any

import torch
from torch import Tensor
from transformers import MODEL_FOR_CAUSAL_LM_MAPPING, AutoModelForCausalLM, AutoModelForImageTextToText, DynamicCache
from transformers.modeling_outputs import MoeModelOutputWithPast

from zoo.common.backends.backend import RESIDENT_PARAMETERS
from zoo.common.checkpoint.config import transformers_config
from zoo.common.llm.model.rope import uses_long_factors
from zoo.common.llm.model.stored import LAYER_EMBEDDING_PARTS, STORED_EMBEDDING, STORED_HEAD, VISION, locate
from zoo.common.llm.model.tensors import Tensors, stored_name
from zoo.common.llm.model.weights import FINAL_NORM, parameter_count, vocabulary_slices
from zoo.common.llm.plan.sample import PIECE_TOKENS
from zoo.common.module.tasks.pretrained import quietly


class _Finished(MoeModelOutputWithPast):  # type: ignore[misc]
    """The result of a body that has run. A multimodal model asks it for more, and gets None."""

    def __getattr__(self, name: str) -> None:
        return None


class Reference:
    def __init__(self, config_file: Path, tensors: Tensors, adapter: Path | None = None) -> None:
        self._tensors, whole = tensors, transformers_config(config_file)
        alone = not tensors.dims.tower and type(text := whole.get_text_config()) in MODEL_FOR_CAUSAL_LM_MAPPING
        attention = "eager" if tensors.dims.attention_cap else "sdpa"  # which would leave the cap out
        self._keeps_layers = False
        with torch.device("meta"), quietly():
            build: Any = (AutoModelForCausalLM if alone else AutoModelForImageTextToText).from_config
            self._model = build(
                text if alone else whole, attn_implementation=attention, dtype=torch.float32, trust_remote_code=False
            ).eval()
        self._body = body = self._model.model if alone else self._model.get_decoder()
        # Buffers are computed, and on the meta device have no values.
        for module in self._model.modules():
            for name, buffer in list(module.named_buffers(recurse=False)):
                setattr(module, name, torch.empty_like(buffer, device="cpu"))
        self._model.initialize_weights()
        if adapter:
            _apply_adapter(self._model, adapter)
        if tensors.dims.tower:
            self._open_tower()
        body.embed_tokens.register_forward_pre_hook(partial(self._load_used_rows, STORED_EMBEDDING))
        if tensors.dims.layer_embedding:
            table, *others = (name.removesuffix(".weight") for name in LAYER_EMBEDDING_PARTS)
            self._module(table).register_forward_pre_hook(partial(self._load_used_rows, f"{table}.weight"))
            for name in others:
                self._load_for_each_call(self._module(name), name)
        self._model.lm_head.forward = self._head_in_slices
        for index, layer in enumerate(body.layers):
            for feed_forward in (
                module for name, module in layer.named_children() if name.endswith(("mlp", "feed_forward"))
            ):
                feed_forward.forward = partial(_in_pieces, feed_forward.forward)
            self._load_for_each_call(layer, f"model.layers.{index}")
        norm = locate(tensors.dims, f"{FINAL_NORM}.weight")[0].removesuffix(".weight")
        self._norm = self._module(norm)
        self._load_for_each_call(self._norm, norm)

    @torch.no_grad()
    @quietly()
    def run(self, windows: Sequence[Sequence[int]], watch: Callable[[int, Tensor], None]) -> Tensor:
        """What `logits` takes. `watch` gets the count of layers done and the hidden state, while no layer is loaded."""
        ids, rope = torch.tensor(windows), self._tensors.dims.rope
        with ExitStack() as hooks:
            for done, module in enumerate([*self._body.layers, self._norm]):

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
    @quietly()
    def read_pictures(self, inputs: Mapping[str, Tensor]) -> tuple[Tensor, Tensor]:
        """From a processor's tokens and pixels: what enters the decoder, and what `logits` takes."""
        entering: list[Tensor] = []
        with self._body.layers[0].register_forward_pre_hook(lambda _, given: entering.append(given[0][0].clone())):
            final: Tensor = self._model.model(**inputs, use_cache=False).last_hidden_state[0]
        return entering[0], final

    @torch.no_grad()
    def logits(self, final: Tensor) -> Tensor:
        """The rest of the same pass for some of its rows, since the logits of a whole context take gigabytes."""
        outer = self._model.model
        outer.forward = lambda *_, **__: _Finished(last_hidden_state=final[None])
        try:
            logits: Tensor = self._model(inputs_embeds=final[None]).logits[0]
            return logits
        finally:
            del outer.forward

    @torch.no_grad()
    @quietly()
    def answers(self, prompts: Sequence[Sequence[int]], count: int, stop_tokens: Sequence[int]) -> list[list[int]]:
        """Greedy. They are one batch, so that all go through a layer while it is loaded."""
        longest, cache, chosen = max(map(len, prompts)), DynamicCache(config=self._body.config), []
        ids = torch.tensor([[-1] * (longest - len(prompt)) + list(prompt) for prompt in prompts])
        present = ids >= 0
        # Reading every layer again for each token would be most of the work.
        self._keeps_layers = parameter_count(self._tensors.dims) <= RESIDENT_PARAMETERS
        for left in reversed(range(count)):
            self._keeps_layers &= left > 0
            positions = (present.cumsum(1) - 1).clamp(min=0)[:, -ids.shape[1] :]
            given = {"input_ids": ids.clamp(min=0), "attention_mask": present, "position_ids": positions}
            step = self._model(**given, cache=cache, use_cache=True, logits_to_keep=1)
            chosen.append(ids := step.logits.argmax(-1))
            present = torch.nn.functional.pad(present, (0, 1), value=True)
        return [list(takewhile(lambda t: t not in stop_tokens, reply)) for reply in torch.cat(chosen, 1).tolist()]

    def _module(self, stored: str) -> Any:
        return self._body.get_submodule(stored.removeprefix("model."))

    def _open_tower(self) -> None:
        """Its layers are loaded for each call, and the little else stays."""
        modules = {stored_name(f"{name}."): module for name, module in self._model.named_modules()}
        layers = [name for name in modules if re.fullmatch(r"tower\.(encoder\.layers|blocks)\.\d+\.", name)]
        for name in layers:
            self._load_for_each_call(modules[name], name.removesuffix("."))
        names = {key: stored_name(key) for key, _ in self._model.named_parameters()}
        rest = {key: name for key, name in names.items() if name.startswith(VISION) and not name.startswith((*layers,))}
        state = {key: self._tensors.read_stored(name) for key, name in rest.items()}
        self._model.load_state_dict(state, strict=False, assign=True)

    def _load_for_each_call(self, module: Any, prefix: str) -> None:
        of_peft = {name: tensor for name, tensor in module.state_dict().items() if ".lora_" in name}

        def load(*_: Any) -> None:
            if any(parameter.is_meta for parameter in module.parameters()):
                names = {
                    name: f"{prefix}.{name}".replace(".base_layer", "") for name in module.state_dict().keys() - of_peft
                }
                state = {name: self._tensors.read_stored(stored) for name, stored in names.items()}
                module.load_state_dict(state | of_peft, assign=True)

        def drop(*_: Any) -> None:
            if not self._keeps_layers:
                module.to("meta")

        module.register_forward_pre_hook(load)
        module.register_forward_hook(drop)

    def _load_used_rows(self, name: str, embedding: Any, arguments: tuple[Tensor]) -> Tensor:
        """Returns the ids of the tokens in that smaller table."""
        used, renumbered = arguments[0].unique(return_inverse=True)
        embedding.weight = torch.nn.Parameter(self._tensors.read_rows(name, used), requires_grad=False)
        embedding.padding_idx = None
        return torch.as_tensor(renumbered)

    def _head_in_slices(self, hidden: Tensor) -> Tensor:
        logits = torch.empty(*hidden.shape[:-1], self._tensors.dims.vocab)
        for rows in vocabulary_slices(self._tensors.dims):
            logits[..., rows] = hidden @ self._tensors.read_stored(STORED_HEAD, rows).T
        return logits


def _in_pieces(feed_forward: Any, hidden: Tensor) -> Tensor:
    """It treats each token alone, and its inner activations are the largest of a layer."""
    return torch.cat([feed_forward(piece) for piece in hidden.flatten(0, 1).split(PIECE_TOKENS)]).view_as(hidden)


def _apply_adapter(model: Any, folder: Path) -> None:
    """PEFT reads the settings and builds its layers. It would leave their weights on the meta device, as the base's."""
    from peft import PeftConfig, get_peft_model, load_peft_weights

    settings = PeftConfig.from_pretrained(str(folder))
    settings.init_lora_weights, settings.base_model_name_or_path = True, None
    get_peft_model(model, settings, low_cpu_mem_usage=True).eval()
    saved = load_peft_weights(str(folder), device="cpu")
    saved = {stored_name(key.removeprefix("base_model.model.")): tensor.float() for key, tensor in saved.items()}
    keys = (key for key in model.state_dict() if ".lora_" in key)
    state = {key: saved[stored_name(key.replace(".default.", "."))] for key in keys}
    model.load_state_dict(state, strict=False, assign=True)
