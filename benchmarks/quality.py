"""How close a bundle is to the float model, through `zoo.load(bundle).logits`; and what each technique buys.

python -m benchmarks.quality TEXT BUNDLE...     bundles that were exported from the Hub
python -m benchmarks.quality TEXT --techniques  exports SmolLM2-135M at 4 bits, adding one technique at a time
python -m benchmarks.quality TEXT --weights     exports it with each form of 4-bit weights
"""

import argparse
import math
import time
from collections.abc import Iterable, Iterator, Sequence
from contextlib import ExitStack
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any
from unittest.mock import patch

import numpy as np
import torch
from transformers import AutoModelForCausalLM

import zoo
from zoo.common.llm.quantize import fold, layer
from zoo.common.quantize import compensate, rotation, rounding
from zoo.common.quantize.rounding import Matrix, round_matrix
from zoo.common.quantize.sketch import Sketch
from zoo.common.recipe import Override, Quantization, Recipe
from zoo.common.text.corpus import VALIDATION, Corpus, cut_windows, read_corpus
from zoo.models.smollm2_135m.export import RECIPE

LENGTH = 512


def _no_rotation(size: int) -> tuple[torch.Tensor, ...]:
    return torch.ones(size), torch.eye(size // math.gcd(size, 64)), torch.eye(math.gcd(size, 64))


def _nearest(weight: torch.Tensor, _: Sketch, *form: Any) -> Matrix:
    return round_matrix(weight, *form)


# Each technique in the order that it is added, with what stands in for it until then.
TECHNIQUES: dict[str, dict[Any, Any]] = {
    "Nearest code, one scale per channel": {},
    "+ compensation in the strongest directions": {(layer, "round_sketched"): _nearest},
    "+ clipping search": {(rounding, "CHANNEL_CLIPS"): (1.0,)},
    "+ rotation": {(rotation, "_factors"): _no_rotation},
    "+ LPBQ": {"block_size": None},
    "+ balanced values, smoothed outliers": {
        (fold, name): lambda *_: None for name in ("balance_values", "smooth_feed_forward")
    },
    "+ compensation in all": {"effort": "fast"},
    "+ mending the drift": {(compensate, "DRIFT_SHARE"): 0.0},
    "+ mixed precision": {"size_budget": 0},
    "+ the online Hadamard and an 8-bit embedding, which is the default": {
        "online_hadamard": False,
        "embedding_bits": 16,
    },
}

# Each with its LPBQ block and the head's override.
WEIGHTS = {
    "LPBQ 32, 8-bit head": (32, Override("lm_head.weight", 8)),
    "LPBQ 64, 8-bit head": (64, Override("lm_head.weight", 8)),
    "Per channel, 8-bit head": (None, Override("lm_head.weight", 8)),
    "LPBQ 32, the head too": (32, Override("lm_head.weight", 4)),
    "LPBQ 32, 4-bit head per channel": (32, Override("lm_head.weight", 4, block_size="channel")),
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument(
        "text", type=Path, help="plain text that calibration did not see, such as WikiText-2's test split"
    )
    parser.add_argument("bundles", nargs="*", type=Path)
    parser.add_argument("--techniques", nargs="*", type=int, metavar="ROW", help="all rows, or those given")
    parser.add_argument("--weights", action="store_true", help="what each form of 4-bit weights costs")
    parser.add_argument("--windows", type=int, default=32)
    parser.add_argument("--kinds", action="store_true", help="also on the chats and the code of zoo's validation text")
    arguments = parser.parse_args()
    for bundle in arguments.bundles:
        print(f"{bundle}: {on_text(bundle, arguments.text, arguments.windows)}", flush=True)
        for kind, windows in own_windows(bundle) if arguments.kinds else ():
            print(f"  {kind}: {compare(bundle, windows)}", flush=True)
    for row in () if arguments.techniques is None else arguments.techniques or range(len(TECHNIQUES)):
        with TemporaryDirectory(prefix="zoo-benchmark-") as scratch:
            started = time.monotonic()
            bundle, seconds = export_up_to(row, Path(scratch)), time.monotonic() - started
            print(
                f"{list(TECHNIQUES)[row]}: {on_text(bundle, arguments.text, arguments.windows)}; {seconds:.0f} s",
                flush=True,
            )
    for title in WEIGHTS if arguments.weights else ():
        with TemporaryDirectory(prefix="zoo-benchmark-") as scratch:
            bundle = _export(with_weights(RECIPE, title), Path(scratch))
            print(f"{title}: {on_text(bundle, arguments.text, arguments.windows)}", flush=True)


def with_weights(recipe: Recipe, title: str) -> Recipe:
    block_size, head = WEIGHTS[title]
    weights = Quantization("w4a16", 8, block_size, (head,), size_budget=0)
    return replace(recipe, quantization=replace(weights, online_hadamard=False, common_rows=0, embedding_bits=16))


def export_up_to(row: int, scratch: Path, recipe: Recipe = RECIPE) -> Path:
    absent = {key: value for later in list(TECHNIQUES.values())[row + 1 :] for key, value in later.items()}
    decisions = {
        name: absent.pop(name) for name in ("block_size", "online_hadamard", "embedding_bits") if name in absent
    }
    quantization = replace(recipe.quantization, precision="w4a16", **decisions)
    options = {name: absent.pop(name) for name in ("effort", "size_budget") if name in absent}
    with ExitStack() as patches:
        for (module, name), stand_in in absent.items():
            patches.enter_context(patch.object(module, name, stand_in))
        return _export(replace(recipe, quantization=quantization), scratch, **options)


def _export(recipe: Recipe, scratch: Path, **options: Any) -> Path:
    options |= {"overwrite": True}  # each variant takes the place of the last
    return zoo.export(
        recipe, output=scratch / "bundle", cache_dir=scratch, skip_compile=True, skip_validate=True, **options
    ).folder


def on_text(bundle: Path, text: Path, count: int) -> str:
    return compare(bundle, text_windows(bundle, text, count))


def text_windows(bundle: Path, text: Path, count: int) -> list[list[int]]:
    tokens = zoo.load(bundle, kind="llm").tokenizer.encode(text.read_text(encoding="utf-8"))
    return [tokens[start : start + LENGTH] for start in np.linspace(0, len(tokens) - LENGTH, count, dtype=int)]


def own_windows(bundle: Path) -> Iterator[tuple[str, list[list[int]]]]:
    kinds: dict[str, list[Any]] = {"chat": [], "code": [], "other text": []}
    for document in read_corpus(VALIDATION).documents:
        is_code = isinstance(document, str) and document.count("\n  ") + document.count("\n\t") >= 5
        kinds["code" if is_code else "other text" if isinstance(document, str) else "chat"].append(document)
    for kind, documents in kinds.items():
        yield kind, cut_windows(Corpus(Path(kind), tuple(documents)), zoo.load(bundle, kind="llm").tokenizer, LENGTH, 4)


def float_model(bundle: Path) -> Any:
    source = zoo.load(bundle, kind="llm").manifest.source
    return AutoModelForCausalLM.from_pretrained(source.name, revision=source.revision, dtype=torch.float32)


@torch.no_grad()
def compare(bundle: Path, windows: Sequence[Sequence[int]]) -> str:
    model, floats = zoo.load(bundle, kind="llm"), float_model(bundle)
    expected = (floats(torch.tensor([window])).logits[0] for window in windows)
    return scored(windows, expected, (torch.from_numpy(model.logits(window)) for window in windows))


def scored(
    windows: Sequence[Sequence[int]], float_logits: Iterable[torch.Tensor], logits: Iterable[torch.Tensor]
) -> str:
    rows = []
    for window, *sides in zip(windows, float_logits, logits, strict=True):
        following, (expected, actual) = torch.tensor(window)[1:, None], (side.log_softmax(-1) for side in sides)
        losses = [-float(side[:-1].gather(1, following).mean()) for side in (actual, expected)]
        rows.append([float((expected.exp() * (expected - actual)).sum(-1).mean()), *losses])
    kl, loss, float_loss = np.mean(rows, axis=0)
    more = math.exp(loss - float_loss) - 1
    return (
        f"KL {kl:.4f}, perplexity {math.exp(loss):.2f} against {math.exp(float_loss):.2f} ({more:+.1%}), "
        f"{len(windows)} windows"
    )


if __name__ == "__main__":
    main()
