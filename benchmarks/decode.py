"""Greedy decoding on the cpu backend against transformers' own, and the memory of many answers in a row.

python -m benchmarks.decode BUNDLE [CHECKPOINT] [--repeats N]
"""

import argparse
import time
from collections.abc import Callable
from typing import Any

import psutil

import zoo

PROMPT, TOKENS, ROUNDS = "1, 2, 3, 4,", 40, 3


def main() -> None:
    import torch
    from transformers import AutoModelForCausalLM

    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("bundle")
    parser.add_argument("checkpoint", nargs="?", help="if the bundle was not exported from the Hub")
    parser.add_argument("--repeats", type=int, default=0, help="also answer this many times; for a toy")
    arguments = parser.parse_args()
    model = zoo.load(arguments.bundle, kind="llm")
    source = arguments.checkpoint or model.manifest.source.name
    floats: Any = AutoModelForCausalLM.from_pretrained(source, dtype=torch.float32)

    def ours() -> int:
        reply = model.generate(PROMPT, raw=True, max_new_tokens=TOKENS)
        list(reply)
        return len(reply.tokens)

    def theirs() -> int:
        prompt = torch.tensor([model.generate(PROMPT, raw=True).prompt_tokens])
        floats.generate(prompt, do_sample=False, min_new_tokens=TOKENS, max_new_tokens=TOKENS, pad_token_id=0)
        return TOKENS

    # Taking turns, so that a busy moment falls on both. The first round loads the graphs.
    rates = [(rate(ours), rate(theirs)) for _ in range(1 + ROUNDS)][1:]
    zoo_rate, float_rate = map(max, zip(*rates, strict=True))
    print(f"zoo {zoo_rate:.1f} tokens/s, transformers {float_rate:.1f}: {zoo_rate / float_rate:.2f} x its speed")
    if arguments.repeats:
        sizes = [psutil.Process().memory_info().rss for _ in range(arguments.repeats) if ours() >= 0]
        print(f"Memory grew by {(sizes[-1] - sizes[0]) / 2**20:.1f} MiB over {arguments.repeats} answers")


def rate(generate: Callable[[], int]) -> float:
    started = time.perf_counter()
    return generate() / (time.perf_counter() - started)


if __name__ == "__main__":
    main()
