"""What a user would do without zoo: torch.onnx on the transformers model, then ONNX Runtime's static QNN quantization.

    python -m benchmarks.stock CHECKPOINT SCRATCH_FOLDER

It makes less than an export does: one graph, with no KV cache, and nothing compiled.
"""

import sys
from pathlib import Path
from typing import Any

import numpy as np
import torch
from transformers import AutoModelForCausalLM

import zoo  # noqa: F401  (turns ONNX Runtime's telemetry off)

BATCH_SIZE, CALIBRATION_TOKENS = 128, 2048  # as many as `--effort fast` reads


class LogitsOnly(torch.nn.Module):
    def __init__(self, model: Any) -> None:
        super().__init__()
        self.model = model

    def forward(self, input_ids: torch.Tensor) -> Any:
        return self.model(input_ids=input_ids, use_cache=False).logits


class RandomPrompts:
    def __init__(self, vocab: int) -> None:
        self._prompts = iter(
            np.random.default_rng(0).integers(vocab, size=(CALIBRATION_TOKENS // BATCH_SIZE, 1, BATCH_SIZE))
        )

    def get_next(self) -> dict[str, Any] | None:
        prompt = next(self._prompts, None)
        return None if prompt is None else {"input_ids": prompt}


def main(checkpoint: Path, scratch: Path) -> None:
    from onnxruntime.quantization import QuantType, quantize
    from onnxruntime.quantization.execution_providers.qnn import get_qnn_qdq_config

    model = AutoModelForCausalLM.from_pretrained(checkpoint, dtype=torch.float32, attn_implementation="eager")
    vocab, graph = model.config.vocab_size, scratch / "float.onnx"
    example = (torch.zeros(1, BATCH_SIZE, dtype=torch.long),)
    torch.onnx.export(LogitsOnly(model).eval(), example, graph, input_names=["input_ids"], verbose=False)
    del model
    config = get_qnn_qdq_config(
        graph, RandomPrompts(vocab), activation_type=QuantType.QUInt16, weight_type=QuantType.QInt8, per_channel=True
    )
    quantize(graph, scratch / "quantized.onnx", config)


if __name__ == "__main__":
    main(Path(sys.argv[1]), Path(sys.argv[2]))
