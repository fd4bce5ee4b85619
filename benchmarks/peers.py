"""Bundles of one Llama-family model beside what a user would pick instead, on the same windows.

python -m benchmarks.peers TEXT BUNDLE...    needs llama.cpp's llama-quantize on the PATH

A peer's weights are read back into transformers, so its activations stay float. A bundle's are quantized too.
"""

import argparse
import shutil
import subprocess
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import gguf
import torch
from torch import Tensor

import zoo
from benchmarks.quality import float_model, scored, text_windows
from zoo.common.quantize.rounding import round_matrix

GGUF_TYPES = ("Q4_0", "Q4_K_M")
PLAIN_BLOCK = 64


@torch.no_grad()
def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("text", type=Path)
    parser.add_argument("bundles", nargs="+", type=Path)
    parser.add_argument("--windows", type=int, default=8)
    arguments = parser.parse_args()
    if not shutil.which("llama-quantize"):
        parser.error("llama-quantize is not on the PATH. conda-forge has it, as llama.cpp.")
    windows = text_windows(arguments.bundles[0], arguments.text, arguments.windows)
    model = float_model(arguments.bundles[0])
    expected = [model(torch.tensor([window])).logits[0] for window in windows]

    def report(title: str, size: int, logits: Callable[[Sequence[int]], Any]) -> None:
        actual = (torch.as_tensor(logits(window)) for window in windows)
        print(f"{title}: {scored(windows, expected, actual)}, {size / 1e6:.0f} MB of weights", flush=True)

    for title, size in peers(model):
        report(title, size, lambda window: model(torch.tensor([window])).logits[0])
    model.to("meta")
    for bundle in arguments.bundles:
        report(
            str(bundle),
            sum(path.stat().st_size for path in bundle.glob("onnx/*.data")),
            zoo.load(bundle, kind="llm").logits,
        )


def peers(model: Any) -> Iterator[tuple[str, int]]:
    """Puts each peer's weights into the model in turn, and gives its title and bytes."""
    names = gguf.get_tensor_name_map(gguf.MODEL_ARCH.LLAMA, model.config.num_hidden_layers)
    weights = {str(names.get_name(name, [".weight"])): weight for name, weight in model.named_parameters()}
    with TemporaryDirectory(prefix="zoo-benchmark-") as scratch:
        whole, rounded = Path(scratch, "f16.gguf"), Path(scratch, "rounded.gguf")
        write_gguf(whole, model.config, weights)
        yield f"Plain rounding, LPBQ {PLAIN_BLOCK}", sum(round_plainly(*item) for item in weights.items())
        for kind in GGUF_TYPES:
            subprocess.run(["llama-quantize", whole, rounded, kind], check=True, capture_output=True)
            for tensor in gguf.GGUFReader(rounded).tensors:
                weights[tensor.name].copy_(torch.tensor(gguf.dequantize(tensor.data, tensor.tensor_type)))
            yield f"llama.cpp {kind}", rounded.stat().st_size


def round_plainly(name: str, weight: Tensor) -> int:
    """In place, to the nearest code, with the vocabulary's matrices at 8 bits. Returns the bytes."""
    if weight.ndim == 1:
        return 2 * weight.numel()
    matrix = round_matrix(weight, *((4, PLAIN_BLOCK) if name.startswith("blk.") else (8, None)))
    matrix.dequantize(into=weight)
    return weight.numel() * matrix.bits // 8 + (0 if matrix.block_scale is None else matrix.block_scale.numel())


def write_gguf(path: Path, config: Any, weights: dict[str, Tensor]) -> None:
    """Only what llama-quantize reads. It rounds each row alone, so queries and keys need not be in its order."""
    writer = gguf.GGUFWriter(path, "llama")
    writer.add_block_count(config.num_hidden_layers)
    writer.add_context_length(config.max_position_embeddings)
    writer.add_embedding_length(config.hidden_size)
    writer.add_feed_forward_length(config.intermediate_size)
    writer.add_head_count(config.num_attention_heads)
    writer.add_head_count_kv(config.num_key_value_heads)
    writer.add_layer_norm_rms_eps(config.rms_norm_eps)
    for name, weight in weights.items():
        writer.add_tensor(name, (weight.half() if weight.ndim == 2 else weight).numpy())
    writer.write_header_to_file()
    writer.write_kv_data_to_file()
    writer.write_tensors_to_file()
    writer.close()


if __name__ == "__main__":
    main()
