"""What a bundle's draft gains: its real answers on the CPU, timed by the compiler's estimate. No device runs anything.

python -m benchmarks.draft BUNDLE [--tokens 64]
"""

import argparse
from typing import cast

import numpy as np

import zoo
from zoo.common.backends.backend import BackendOptions
from zoo.common.backends.table import cpu
from zoo.common.bundle.speed import Speed
from zoo.common.llm.draft.payoff import CHECK_COST, Calls
from zoo.common.llm.model.feed import Feed
from zoo.common.llm.run.graphs import GraphEngine
from zoo.common.llm.run.schedule import schedule

# Model-written, and in neither the calibration text nor the gate's.
PROMPTS = (
    "Explain in a few sentences why the sky is blue.",
    "Write a Python function that checks whether a number is prime.",
    "Write a short email asking a colleague to move our meeting to Thursday.",
    "What is 17 times 24? Work it out step by step.",
    "Give me three tips for sleeping better.",
    "Tell a short story about a lighthouse keeper.",
    "What is the difference between a virus and a bacterium?",
    "How do I list the largest files in a folder on Linux?",
)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("bundle")
    parser.add_argument("--tokens", type=int, default=64, help="the longest answer")
    arguments = parser.parse_args()
    model = zoo.load(arguments.bundle, kind="llm")
    draft = model.manifest.speculation
    assert draft, "The bundle has no draft."

    replies = [model.generate(prompt, max_new_tokens=arguments.tokens) for prompt in PROMPTS]
    for prompt, reply in zip(PROMPTS, replies, strict=True):
        print(f"{prompt} {''.join(reply)[:60]!r}: {reply.draft_acceptance:.0%} accepted", flush=True)
    model.close()
    engine = GraphEngine(model.bundle, cpu(model.bundle, BackendOptions(repeated=False)), low_memory=True)

    def agrees(index: int, prompt: list[int], answer: list[int]) -> list[bool]:
        """Where a model that reads the answer in batches would have written the same."""
        reader, read = model.manifest.models[index], prompt + answer[:-1]
        logits = engine.logits(reader, Feed(read), schedule(reader.sizes, 0, len(read)), {}, len(prompt) - 1)
        return list(logits.argmax(1) == answer)

    own, drafts = ([agrees(index, reply.prompt_tokens, reply.tokens) for reply in replies] for index in (0, 1))
    tokens, turned = sum(map(len, own)), sum(row.count(False) for row in own)
    print(f"Read in batches on the CPU, the model itself has another top token at {turned} of {tokens}.")
    print(f"The draft agrees on {np.concatenate(drafts).mean():.1%}; the export measured {draft.agreement}.")
    report(cast(Speed, zoo.estimate(arguments.bundle)), drafts, draft.verify_batch)


def report(speed: Speed, agreements: list[list[bool]], verify_batch: int) -> None:
    assert speed.draft
    own = {(graph.batch_size, graph.context_length): graph.microseconds for graph in speed.graphs}
    for one in speed.draft.contexts:
        calls = Calls(own[1, one.context_length], own[verify_batch, one.context_length], one.draft_microseconds)
        print(f"\nContext {one.context_length}, by the compiler's estimate for {speed.estimated_for}: {calls}")
        for length in range(1, verify_batch):
            kept = np.concatenate([rounds(agreed[1:], length) for agreed in agreements])
            drafting = calls.draft * (length + (CHECK_COST - 1) * np.mean(kept == length))
            rate = (kept.mean() + 1) * 1e6 / (drafting + calls.check)
            expected = calls.speedup(speed.draft.agreement, length)
            print(
                f"  length {length}: {kept.mean() / length:.0%} accepted, {rate:.1f} tokens/s, "
                f"{rate * calls.token / 1e6:.2f} x; the export expects {expected:.2f}"
            )


def rounds(agreed: list[bool], length: int) -> list[int]:
    """How many proposals each round of a greedy answer keeps."""
    kept, done = [], 0
    while done < len(agreed):
        kept.append([*agreed[done : done + length], False].index(False))
        done += kept[-1] + 1
    return kept


if __name__ == "__main__":
    main()
