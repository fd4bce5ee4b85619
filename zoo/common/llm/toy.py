"""Random-weight checkpoints, named and shaped by transformers: toys for checking, and full sizes for benchmarks."""

import json
import re
import zlib
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import Any

import tokenizers
import torch
from safetensors.torch import save_file
from transformers import AutoConfig, AutoModelForCausalLM, AutoModelForImageTextToText

from zoo.common.base.errors import ZooError
from zoo.common.base.host import ANY_HOST
from zoo.common.llm.model.config import read_dimensions
from zoo.common.llm.model.families.family import FULL
from zoo.common.llm.model.families.table import find_family
from zoo.common.llm.model.rope import local_rope, turning_pairs
from zoo.common.llm.model.stored import VISION
from zoo.common.llm.model.tensors import stored_name
from zoo.common.llm.options import LlmOptions
from zoo.common.llm.plan.request import PlanRequest
from zoo.common.llm.plan.settings import settle
from zoo.common.llm.vision import toy as towers
from zoo.common.llm.vision.config import PROCESSOR_FILES
from zoo.common.pipeline.kind import EvalOptions, Toy
from zoo.common.pipeline.planning import differences
from zoo.common.recipe import Dimensions, Layer, Layout, Recipe, Tower
from zoo.common.recipe.thresholds import Thresholds
from zoo.common.toolchains import local

TOY_LAYERS, TOY_CONTEXT, TOY_BATCH, TOY_WINDOW, TOY_FFN = 2, 64, 24, 12, 192
# The error of 4 bits is enough to hide a small mistake, so every toy is also judged at 8.
TOY_THRESHOLDS = {4: Thresholds(0.25, 0.3, 1.4), 8: Thresholds(0.005, 0.85, 1.03)}
PICTURE_GAIN = 16  # as in trained models, a picture's rows come out far larger than a token's
TAP_OUTLIER = 4
SHARD_BYTES = 1 << 30
SPECIAL_TOKENS = ("<s>", "</s>")
CHAT_TEMPLATE = (
    "{{ bos_token }}{% for m in messages %}{{ m.role }}: {{ m.content }}{{ eos_token }}{% endfor %}"
    "{% if add_generation_prompt %}assistant: {% endif %}"
)
# Standard deviations of the outputs, for inputs of size 1. Attention is sharp, so that a mistake in RoPE or the mask
# shows in the logits; and the logits are spread, so that it shows in KL.
GAINS = {"q_proj": 1.3, "k_proj": 1.3, "qkv_proj": 1.3, "lm_head": 1.5, "o_proj": 0.7, "down_proj": 0.7}


def toys(recipe: Recipe, chip: str, folder: Path) -> Iterator[Toy[Recipe]]:
    small = shrink(recipe)
    whole = replace(small.dimensions, tower=small.tower)
    if impossible := differences(small.dimensions, read_dimensions(write_random_checkpoint(folder, whole))):
        raise ZooError(f"A {small.dimensions.family} checkpoint would have {'; '.join(impossible)}.")
    plain = replace(small, quantization=replace(small.quantization, precision="w8a16", overrides=()))
    for variant in [small] if small.precision == plain.precision else [small, plain]:
        options = LlmOptions(
            checkpoint=folder, soc=(chip,), effort="fast", skip_estimate=True, skip_compile=variant is plain
        )
        scheme = settle(PlanRequest(variant, small.dimensions, options, ANY_HOST)).scheme
        limits = TOY_THRESHOLDS[min(scheme.bits.values())]
        figure, backend = f"{variant.precision} KL {{0.kl:.4f}}".format, "cpu" if local.why_unavailable() else "htp"
        yield Toy(variant, options, figure, [backend], EvalOptions(windows=2), limits)


def shrink(recipe: Recipe) -> Recipe:
    """The same family, traits and decisions at a size that exports in seconds."""
    dims, quantization = recipe.dimensions, recipe.quantization
    rope = dims.rope
    head_dim, heads = 32, 2 * min(dims.heads // dims.kv_heads, 3)
    if rope.kind == "llama3":
        rope = replace(rope, original_context=TOY_CONTEXT // 2)  # so that the scaling matters within the toy's context
    if rope.kind == "longrope":
        rope = replace(rope, original_context=TOY_CONTEXT * 2)
    # Two layers must show all that the pattern has, and a window that the recipe's context outgrows.
    window = dims.sliding_window and (
        TOY_WINDOW if dims.sliding_window < recipe.context_length else max(dims.sliding_window, TOY_CONTEXT)
    )
    distinct = list(dict.fromkeys(dims.pattern))

    def small(layer: Layer) -> Layer:
        return replace(
            layer,
            window=layer.window and window,
            rope=rope if layer.rope == dims.rope else layer.rope,
            shares=None if layer.shares is None else distinct.index(dims.layer(layer.shares)),
            head_dim=layer.head_dim and head_dim // 2,
            kv_heads=None,
            ffn=layer.ffn and 2 * TOY_FFN,
        )

    pattern = tuple(dict.fromkeys(map(small, distinct)))
    hidden = heads * head_dim // (1 if dims.hidden == dims.heads * dims.head_dim else 2)
    multipliers = dims.multipliers
    if multipliers.embedding == dims.hidden**0.5:
        scores = multipliers.scores if multipliers.scores in (None, 1) else (head_dim + 8) ** -0.5
        multipliers = replace(multipliers, embedding=hidden**0.5, scores=scores)
    state = dims.state
    if state and state.heads:
        state = replace(
            state, heads=hidden // 16, key_heads=1 if state.key_heads == 1 else hidden // 16, key_dim=32, value_dim=32
        )
    toy = replace(
        dims,
        layers=max(TOY_LAYERS, len(pattern)),
        hidden=hidden,
        heads=heads,
        kv_heads=2,
        head_dim=head_dim,
        ffn=TOY_FFN,
        state=state,
        layer_embedding=dims.layer_embedding and 16,
        vocab=320,
        max_positions=512,
        rope=rope,
        sliding_window=window,
        pattern=pattern,
        multipliers=multipliers,
        tied=dims.tied and multipliers.embedding == 1,  # one random matrix cannot suit two multipliers
    )
    overrides = tuple(
        replace(
            override,
            pattern=re.sub(r"^layers\.[^.]+\.", "layers.*.", override.pattern),
            layers=override.layers and tuple({layer % dims.layers % TOY_LAYERS for layer in override.layers}),
        )
        for override in quantization.overrides
    )
    largest, smallest = (pick(recipe.graphs, key=lambda graph: graph.batch_size) for pick in (max, min))
    resized = ((largest, TOY_BATCH), (smallest, 1))
    graphs = tuple(replace(graph, batch_size=size, context_length=None) for graph, size in resized)
    return replace(
        recipe,
        dimensions=toy,
        context_length=TOY_CONTEXT * (4 if recipe.tower else 1),
        tower=recipe.tower and towers.small_tower(recipe.tower, 2 * turning_pairs(rope, head_dim)),
        graphs=graphs,
        quantization=replace(quantization, block_size=quantization.block_size and 32, overrides=overrides),
        layout=replace(recipe.layout or Layout(()), layers=(1,) * toy.layers),
    )


def config_for(dims: Dimensions) -> dict[str, Any]:
    rope = dims.rope
    parameters: dict[str, Any] = {"rope_type": rope.kind, "rope_theta": float(rope.theta)}
    if rope.kind != "default":
        parameters["factor"] = float(rope.factor)
    if rope.kind == "llama3":
        parameters |= {"low_freq_factor": rope.low_freq_factor, "high_freq_factor": rope.high_freq_factor}
    if rope.kind == "yarn":
        parameters |= {"beta_slow": rope.low_freq_factor, "beta_fast": rope.high_freq_factor, "truncate": rope.truncate}
    if rope.attention_factor:
        parameters["attention_factor"] = rope.attention_factor
    if rope.share != 1:
        parameters["partial_rotary_factor"] = rope.share
    if rope.kind == "longrope":
        pairs = range(turning_pairs(rope, dims.head_dim))
        parameters["short_factor"] = rope.short_factors or [1 + pair / 4 for pair in pairs]
        parameters["long_factor"] = rope.long_factors or [2.0 + pair for pair in pairs]
    original = {"original_max_position_embeddings": rope.original_context} if rope.original_context else {}
    return {
        "model_type": dims.family,
        "architectures": [find_family(dims.family).architecture],
        "num_hidden_layers": dims.layers,
        "hidden_size": dims.hidden,
        "num_attention_heads": dims.heads,
        "num_key_value_heads": dims.kv_heads,
        "head_dim": dims.head_dim,
        "intermediate_size": dims.ffn,
        "vocab_size": dims.vocab,
        "max_position_embeddings": dims.max_positions,
        "rms_norm_eps": dims.eps,
        "tie_word_embeddings": dims.tied,
        "attention_bias": "o_proj" in dims.biases,
        "mlp_bias": "up_proj" in dims.biases,
        "sliding_window": dims.sliding_window,
        "use_sliding_window": dims.sliding_window is not None,
        "max_window_layers": 0,
        "hidden_act": "silu" if dims.activation == "silu" else "gelu_pytorch_tanh",
        "rope_parameters": {FULL: parameters | original} if local_rope(dims) else parameters | original,
        **original,
        "bos_token_id": 0,
        "eos_token_id": 1,
        "pad_token_id": None,
        **find_family(dims.family).own_keys(dims),
    }


def write_random_checkpoint(folder: Path, dims: Dimensions, seed: int = 0, dtype: torch.dtype = torch.float32) -> Path:
    """One shard is in memory at a time."""
    folder.mkdir(parents=True, exist_ok=True)
    config = towers.whole_config(dims.tower, config_for(dims)) if dims.tower else config_for(dims)
    (folder / "config.json").write_text(json.dumps(config, indent=2))
    _write_byte_tokenizer(folder, dims.tower)
    if dims.tower:
        (folder / PROCESSOR_FILES[0]).write_text(json.dumps(towers.processor_config(dims.tower)))
    with torch.device("meta"):
        auto = AutoModelForImageTextToText if dims.tower else AutoModelForCausalLM
        model = auto.from_config(AutoConfig.from_pretrained(folder))
    shards: list[dict[str, torch.Size]] = [{}]
    scalars = ((name, buffer) for name, buffer in model.named_buffers() if name.endswith("layer_scalar"))
    for name, parameter in (*model.named_parameters(), *scalars):
        if sum(shape.numel() for shape in shards[-1].values()) * dtype.itemsize > SHARD_BYTES:
            shards.append({})
        shards[-1][name] = parameter.shape
    weight_map: dict[str, str] = {}
    for number, shard in enumerate(shards, start=1):
        file = f"model-{number:05}-of-{len(shards):05}.safetensors" if len(shards) > 1 else "model.safetensors"
        tensors = {name: _random(name, shape, seed, dims).to(dtype) for name, shape in shard.items()}
        save_file(tensors, folder / file, metadata={"format": "pt"})
        weight_map |= dict.fromkeys(shard, file)
    if len(shards) > 1:
        (folder / "model.safetensors.index.json").write_text(json.dumps({"metadata": {}, "weight_map": weight_map}))
    return folder


def _random(name: str, shape: torch.Size, seed: int, dims: Dimensions) -> torch.Tensor:
    noise = torch.randn(shape, generator=torch.Generator().manual_seed(zlib.crc32(f"{seed} {name}".encode())))
    module = name.split(".")[-2]
    if stored_name(name).startswith(VISION) and len(shape) > 1:
        if re.search(r"position_embedding|pos_embed", name):
            return noise
        last = re.search(r"projection|merger.*(mlp\.2|fc2)", name)
        return noise.mul_((PICTURE_GAIN if last else 1) / shape[1:].numel() ** 0.5)
    if (own_draw := _like_trained(name, noise, dims)) is not None:
        return own_draw
    if name.endswith("bias"):
        return noise * 0.5
    if len(shape) == 1:
        offset = 0 if re.search(r"vis(ion|ual)|linear_attn", name) else find_family(dims.family).norm_offset
        return 1 - offset + noise * 0.2
    # A trained model's weights suit its multipliers. Without that, a toy's logits would be too flat to show a fault.
    own = dims.multipliers
    if module == "embed_tokens" and not dims.tied:
        return noise.div_(own.embedding)
    module = {"embed_tokens": "lm_head", "output_linear": "down_proj", "out_proj": "o_proj"}.get(module, module)
    multipliers = {"lm_head": own.logits, "o_proj": own.residual, "down_proj": own.residual}
    multipliers["q_proj"] = own.scores * dims.head_dim**0.5 if own.scores and not dims.value_norm else 1
    return noise.mul_(GAINS.get(module, 1.0) / multipliers.get(module, 1) / shape[1] ** 0.5)


def _like_trained(name: str, noise: torch.Tensor, dims: Dimensions) -> torch.Tensor | None:
    """Heads that forget within a token beside heads that remember a thousand, and a few channels that stand out."""
    if name.endswith("A_log"):
        return torch.log(1 + 15 * torch.special.ndtr(noise))
    if name.endswith("dt_bias"):
        return torch.logspace(-3.5, -0.5, len(noise)).expm1().log()
    if noise.ndim == 3:
        return noise.mul_(noise.shape[2] ** -0.5).mul_(
            torch.where(torch.special.ndtr(noise[..., :1]) > 0.98, TAP_OUTLIER, 1)
        )
    if name.endswith("q_norm.weight") and dims.value_norm:  # whose scores are not scaled
        return (1 + noise * 0.2).mul_(1.5 * len(noise) ** -0.5)
    return None


def _write_byte_tokenizer(folder: Path, tower: Tower | None) -> None:
    byte_level = tokenizers.pre_tokenizers.ByteLevel
    vocabulary = {token: index for index, token in enumerate([*SPECIAL_TOKENS, *sorted(byte_level.alphabet())])}
    tokenizer = tokenizers.Tokenizer(tokenizers.models.BPE(vocabulary, []))
    tokenizer.pre_tokenizer = byte_level(add_prefix_space=False)
    tokenizer.decoder = tokenizers.decoders.ByteLevel()
    tokenizer.add_special_tokens([*SPECIAL_TOKENS, *(towers.special_tokens(tower) if tower else ())])
    tokenizer.save(str(folder / "tokenizer.json"))
    bos, eos = SPECIAL_TOKENS
    settings = {"bos_token": bos, "eos_token": eos, "chat_template": CHAT_TEMPLATE}
    settings |= towers.tokenizer_settings(tower) if tower else {}
    (folder / "tokenizer_config.json").write_text(
        json.dumps({"tokenizer_class": "PreTrainedTokenizerFast", **settings})
    )
