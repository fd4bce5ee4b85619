"""What a checkpoint's files show it to be, where that is something that zoo does not read."""

import re
from collections.abc import Collection

MLX_ADAPTER = "adapters.safetensors"
_FROM_THE_HUB = "Use the model's repository in transformers' format, which has a config.json"
# A file's name, and what to say of a folder that has it.
_OTHER_WEIGHTS = {
    r".*\.gguf": "GGUF files, which are already converted and quantized. Use the original checkpoint",
    r"consolidated\.\d+\.pth": (
        f"Meta's original format ({{file}}). {_FROM_THE_HUB}, such as meta-llama/Llama-3.2-1B-Instruct; or convert it "
        "with convert_llama_weights_to_hf.py from transformers' source"
    ),
    r"consolidated.*\.safetensors": (
        f"Mistral's original format ({{file}}). {_FROM_THE_HUB} and model*.safetensors; or convert it with "
        "convert_mistral_weights_to_hf.py from transformers' source"
    ),
    r"tf_model.*\.h5|flax_model.*\.msgpack": "TensorFlow or Flax weights ({file}). Use the model's PyTorch weights",
    r".*\.distcp": (
        "a checkpoint of torch.distributed ({file}). Load it into the model, and save that with save_pretrained"
    ),
    r"zero_to_fp32\.py": "a DeepSpeed checkpoint. Run its {file} to gather the weights",
}
_OTHER_TOKENIZERS = re.compile(r"tekken.*\.json|.*\.tiktoken|tiktoken\.model|tokenizer\.model\.v\w+|spiece\.model")
SENTENCE_TRANSFORMERS = (
    "modules.json",
    "1_Pooling/config.json",
    "config_sentence_transformers.json",
    "sentence_bert_config.json",
)


def why_other_weights(name: str, listing: Collection[str]) -> str | None:
    for pattern, what in _OTHER_WEIGHTS.items():
        if file := min((file for file in listing if re.fullmatch(pattern, file)), default=None):
            return f"{name} holds {what.format(file=file)}."
    if MLX_ADAPTER in listing:
        return why_not_mlx(name)
    if voice := min((file for file in listing if file.endswith(".onnx") and f"{file}.json" in listing), default=None):
        return (
            f"{name} holds Piper voices. Give the file of one on this disk, such as {voice}, with its JSON beside it."
        )
    return None


def why_not_mlx(name: str) -> str:
    return (
        f"{name} holds an adapter in MLX's format, and zoo merges only PEFT's. Run `mlx_lm.fuse --model BASE "
        "--adapter-path ADAPTER --save-path FUSED --dequantize`, and export FUSED."
    )


def why_no_tokenizer(name: str, listing: Collection[str]) -> str:
    if other := min(filter(_OTHER_TOKENIZERS.fullmatch, listing), default=None):
        return (
            f"{name} has its tokenizer only as {other}, which zoo does not read. Copy in tokenizer.json and "
            "tokenizer_config.json from the model's repository in transformers' format."
        )
    return f"{name} has no tokenizer. Copy in the base model's tokenizer.json or .model."


def why_not_a_generator(name: str, listing: Collection[str]) -> str | None:
    """The config of an embedder or a reranker often names the text generator that it was trained from."""
    if file := next((file for file in SENTENCE_TRANSFORMERS if file in listing), None):
        return (
            f"{name} is a sentence-transformers model (it has {file}): an embedder or a reranker, which gives vectors "
            "or scores. Export it alone, with no recipe of a language model and not as a draft."
        )
    return None
