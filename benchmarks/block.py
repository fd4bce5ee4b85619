"""AIMET's SeqMSE and AdaScale beside zoo's rounding, on one block of SmolLM2-135M at 4 bits with a scale per channel.

python -m benchmarks.block [--iterations N]

All get the same rotated first layer and the same 16 windows, and are judged on the validation text.
"""

import argparse
import copy
import time
from collections.abc import Callable
from functools import partial
from typing import Any

import torch
from aimet_torch import QuantizationSimModel
from aimet_torch.adascale.adascale_optimizer import apply_adascale
from aimet_torch.seq_mse import apply_seq_mse
from transformers import AutoModelForCausalLM

from zoo.common.base.cache import Cache
from zoo.common.checkpoint.source import find_source
from zoo.common.checkpoint.tokenizer import open_tokenizer
from zoo.common.quantize.compensate import measure, round_compensated
from zoo.common.quantize.rotation import rotate
from zoo.common.quantize.rounding import round_matrix
from zoo.common.text.corpus import CALIBRATION, VALIDATION, cut_windows, read_corpus
from zoo.models.smollm2_135m.export import RECIPE

LENGTH = 512


class Block(torch.nn.Module):
    def __init__(self, model: Any) -> None:
        super().__init__()
        self.model = model

    def forward(self, embeddings: torch.Tensor) -> Any:
        mask = torch.full((LENGTH, LENGTH), -1e4).triu(1)[None, None]
        return self.model(inputs_embeds=embeddings, attention_mask=mask, use_cache=False)[0]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--iterations", type=int, default=300, help="of AdaScale")
    iterations = parser.parse_args().iterations
    model: Any = AutoModelForCausalLM.from_pretrained(
        RECIPE.source, dtype=torch.float32, attn_implementation="eager"
    ).model
    tokenizer = open_tokenizer(find_source(RECIPE.source), RECIPE.dimensions.vocab, Cache.at())
    seen, unseen = (
        [
            rotate(model.embed_tokens.weight.data[None, window])
            for window in cut_windows(read_corpus(path), tokenizer, LENGTH, 16)
        ]
        for path in (CALIBRATION, VALIDATION)
    )
    block = rotated_first_layer(model)
    methods: dict[str, Callable[[], Any]] = {
        "nearest code with clipping": partial(ours, block, seen, compensated=False),
        "SeqMSE": partial(theirs, block, seen, partial(apply_seq_mse, num_candidates=20)),
        f"AdaScale, {iterations} steps": partial(
            theirs, block, seen, partial(apply_adascale, num_iterations=iterations)
        ),
        "compensated rounding": partial(ours, block, seen, compensated=True),
    }
    for name, method in methods.items():
        started = time.monotonic()
        rounded, seconds = method(), time.monotonic() - started
        with torch.no_grad():
            pairs = [(block(x), rounded(x)) for x in unseen]
        noise = torch.cat([(a - b).square().sum(-1) / a.square().sum(-1) for a, b in pairs]).mean()
        print(f"{name}: SQNR {-10 * noise.log10():.1f} dB in {seconds:.0f} s", flush=True)


def rotated_first_layer(model: Any) -> Block:
    model.layers, model.config.num_hidden_layers, model.norm, model.embed_tokens = (
        model.layers[:1],
        1,
        torch.nn.Identity(),
        None,
    )
    layer = model.layers[0].requires_grad_(False)
    attention, mlp = layer.self_attn, layer.mlp
    readers = {
        layer.input_layernorm: (attention.q_proj, attention.k_proj, attention.v_proj),
        layer.post_attention_layernorm: (mlp.gate_proj, mlp.up_proj),
    }
    for norm, linears in readers.items():
        for linear in linears:
            linear.weight.copy_(rotate(linear.weight * norm.weight))
        norm.weight.fill_(1)
    for linear in (attention.o_proj, mlp.down_proj):
        linear.weight.copy_(rotate(linear.weight.T).T)
    return Block(model).eval()


@torch.no_grad()
def ours(block: Block, windows: list[torch.Tensor], compensated: bool) -> Block:
    """Without the drift, which is about earlier blocks."""
    rounded = copy.deepcopy(block)
    for linear in (module for module in rounded.modules() if isinstance(module, torch.nn.Linear)):
        matrix = round_matrix(linear.weight, 4, None)
        if compensated:
            inputs = inputs_of(linear, rounded, windows)
            moments = measure([(x, torch.zeros_like(x)) for x in inputs].__getitem__, range(len(inputs)), None)
            matrix = round_compensated(linear.weight, moments, True, 4, None, None)
        matrix.dequantize(into=linear.weight)
    return rounded


def inputs_of(linear: torch.nn.Module, block: Block, windows: list[torch.Tensor]) -> list[torch.Tensor]:
    inputs: list[torch.Tensor] = []
    with linear.register_forward_pre_hook(lambda _, given: inputs.append(given[0][0])):
        list(map(block, windows))
    return inputs


def theirs(block: Block, windows: list[torch.Tensor], optimize: Callable[..., None]) -> Any:
    simulator = QuantizationSimModel(block, windows[0], default_param_bw=4, config_file="htp_v73")
    for module in simulator.qmodules():
        for quantizers in (module.input_quantizers, module.output_quantizers):
            for index in range(len(quantizers)):
                quantizers[index] = None
        if not isinstance(module, torch.nn.Linear):
            module.param_quantizers.update(dict.fromkeys(module.param_quantizers))
    optimize(simulator, windows, forward_fn=lambda model, x: model(x))
    simulator.compute_encodings(lambda model: model(windows[0]))
    return simulator.model


if __name__ == "__main__":
    main()
