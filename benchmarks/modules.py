"""The compiler's estimate of each graph of a recipe that is no language model, beside the plain fp16 export's.

python -m benchmarks.modules [RECIPE...] [--voice VOICE.onnx]
"""

import argparse
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, cast

import numpy as np
import torch

import zoo
from zoo.common.bundle.speed import PartSpeeds, show_microseconds
from zoo.common.checkpoint.source import find_source
from zoo.common.commands.registry import installed
from zoo.common.module.graph.simplify import MASK_DEPTH, folded_by_onnxruntime
from zoo.common.module.graph.store import save
from zoo.common.module.graph.trace import trace
from zoo.common.module.tasks.pretrained import pretrained
from zoo.common.recipe import Graph, ModuleRecipe
from zoo.common.recipe.chips import find_chip
from zoo.common.toolchains.job import CompileJob, GraphFile
from zoo.common.toolchains.local import cost_of
from zoo.common.vocoder import graph, piper

CHIP = "sa8775"
RECIPES = ("all_minilm_l6_v2", "ms_marco_minilm_l6_v2", "resnet_50", "whisper_tiny")


class WhisperToken(torch.nn.Module):
    """transformers' decoder on one token, with the caches as its inputs."""

    def __init__(self, whisper: Any) -> None:
        super().__init__()
        self.whisper = whisper

    def forward(self, ids: torch.Tensor, positions: torch.Tensor, mask: torch.Tensor, **held: torch.Tensor) -> Any:
        from transformers import DynamicCache, EncoderDecoderCache

        own, cross = DynamicCache(), DynamicCache()
        for at in range(self.whisper.config.decoder_layers):
            own.update(held[f"key_{at}"], held[f"value_{at}"], at)
            cross.update(held[f"cross_key_{at}"], held[f"cross_value_{at}"], at)
        given = {"attention_mask": mask, "position_ids": positions, "past_key_values": EncoderDecoderCache(own, cross)}
        heard = torch.zeros(1, 1, self.whisper.config.d_model)  # the cross caches stand for it
        return self.whisper.proj_out(self.whisper.model.decoder(ids, encoder_hidden_states=heard, **given)[0])


def plain_modules(recipe: ModuleRecipe) -> Iterator[tuple[torch.nn.Module, dict[str, Any], str]]:
    """transformers' own module for each part, with eager attention and a ready mask; its inputs; and its output."""
    source = find_source(recipe.source)
    if recipe.kind == "classifier":
        pixels = np.zeros(cast(Any, recipe.shapes["pixel_values"]), np.float32)
        yield pretrained(source, "AutoModelForImageClassification"), {"pixel_values": pixels}, "logits"
    elif recipe.kind == "transcriber":
        whisper = pretrained(source, "AutoModelForSpeechSeq2Seq")
        yield whisper.model.encoder, {"input_features": np.zeros((1, 80, 3000), np.float32)}, "last_hidden_state"
        token: dict[str, Any] = {"ids": np.zeros((1, 1), np.int32), "positions": np.zeros((1, 1), np.int64)}
        token["mask"] = np.zeros((1, 1, 1, 256), np.float32)
        for at in range(whisper.config.decoder_layers):
            for name, length in (("key", 255), ("value", 255), ("cross_key", 1500), ("cross_value", 1500)):
                token[f"{name}_{at}"] = np.zeros((1, whisper.config.decoder_attention_heads, length, 64), np.float32)
        yield WhisperToken(whisper), token, "logits"
    else:
        length, embeds = recipe.lengths[0], recipe.kind == "embedder"
        text: dict[str, Any] = {"input_ids": np.zeros((1, length), np.int32)}
        text["attention_mask"] = np.full((1, 1, 1, length), -MASK_DEPTH, np.float32)
        model = pretrained(source, "AutoModel" if embeds else "AutoModelForSequenceClassification")
        yield model, text, "last_hidden_state" if embeds else "logits"


def microseconds(file: Path) -> int:
    source = GraphFile("plain", file, Graph(1))
    return cost_of(
        CompileJob((source,), find_chip(CHIP), file.with_suffix(".bin"), file.with_suffix(".log"))
    ).microseconds


def show(name: str, plain: int, ours: int) -> None:
    print(
        f"{name}: plain fp16 {show_microseconds(plain)}, zoo {show_microseconds(ours)} ({plain / ours:.2f})", flush=True
    )


def compare(recipe: ModuleRecipe) -> None:
    """At the recipe's smallest size."""
    graphs = cast(PartSpeeds, zoo.estimate(recipe, soc=CHIP)).graphs
    smallest = [one for one in graphs if one.context_length == graphs[0].context_length]
    for ours, (module, inputs, output) in zip(smallest, plain_modules(recipe), strict=True):
        with TemporaryDirectory(prefix="zoo-benchmark-") as scratch:
            model = folded_by_onnxruntime(trace(recipe.name, module, inputs, [output]), Path(scratch))
            save({(file := Path(scratch, "plain.onnx")): model}, file.with_suffix(".data"))
            show(f"{recipe.name}, {ours.part}", microseconds(file), ours.microseconds)


def compare_voice(voice: Path) -> None:
    """Its plain decoder has the window in one row."""
    decoder, *others = cast(PartSpeeds, zoo.estimate(voice, soc=CHIP)).graphs
    dims = piper.read_dimensions(source := find_source(voice))
    weights = piper.read_weights(source, dims)
    with TemporaryDirectory(prefix="zoo-benchmark-") as scratch:
        Path(scratch, "plain.data").write_bytes(graph.weight_data(weights))
        plain = graph.emit_window("plain", dims, decoder.batch_size, 1, weights, "plain.data")
        (file := Path(scratch, "plain.onnx")).write_bytes(plain)
        show(f"{source.name}, decoder of {decoder.batch_size} frames", microseconds(file), decoder.microseconds)
    for one in others:
        print(f"{source.name}, {one.part}: {show_microseconds(one.microseconds)}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("recipes", nargs="*")
    parser.add_argument("--voice", type=Path)
    arguments = parser.parse_args()
    print("These are the compiler's estimates for an SA8775P. No device ran them.")
    for name in arguments.recipes or (() if arguments.voice else RECIPES):
        compare(cast(ModuleRecipe, installed().recipe(name)))
    if arguments.voice:
        compare_voice(arguments.voice)


if __name__ == "__main__":
    main()
