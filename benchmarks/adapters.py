"""Trains LoRA adapters for SmolLM2-135M on tasks whose answers can be checked, and switches between them in one bundle.

python -m benchmarks.adapters FOLDER    keeps the adapters and the bundle there. Everything runs on this CPU
"""

import random
import sys
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

import torch
from peft import LoraConfig, PeftModel, get_peft_model
from transformers import AutoModelForCausalLM, AutoTokenizer

import zoo
from zoo.common.base.files import folder_size
from zoo.models.smollm2_135m.export import RECIPE

STEPS, BATCH, TRIED = 60, 8, 100
_MONTHS = "January February March April May June July August September October November December".split()  # noqa: SIM905
_THINGS = "apples chairs lamps books tickets bottles pencils towels plates batteries".split()  # noqa: SIM905
Task = Callable[[random.Random], tuple[str, str]]


def dates(draw: random.Random) -> tuple[str, str]:
    year, month, day = draw.randint(1950, 2049), draw.randint(1, 12), draw.randint(1, 28)
    return f"We met on {_MONTHS[month - 1]} {day}, {year}.", f"{year}-{month:02}-{day:02}"


def orders(draw: random.Random) -> tuple[str, str]:
    count, thing, room = draw.randint(2, 99), draw.choice(_THINGS), draw.randint(100, 999)
    return f"Send {count} {thing} to room {room}.", f"{room}:{thing}:{count}"


def swaps(draw: random.Random) -> tuple[str, str]:
    things = draw.sample(_THINGS, 3)
    return " ".join(things), " ".join(reversed(things))


def clock(draw: random.Random) -> tuple[str, str]:
    hour, minute, things = draw.randint(1, 11), draw.randint(0, 59), draw.choice(_THINGS)
    return f"The {things} come at {hour}:{minute:02}.", f"{hour}h{minute:02} {things}"


ATTENTION = ["q_proj", "v_proj"]
# The last is trained after the export.
TASKS: list[tuple[Task, int, list[str]]] = [
    (dates, 16, ATTENTION),
    (orders, 8, ATTENTION),
    (swaps, 16, ["v_proj"]),
    (clock, 8, ATTENTION),
]


def examples(task: Task) -> tuple[list[tuple[str, str]], list[tuple[str, str]]]:
    """To train on, and other ones to try."""
    draw = random.Random(0)
    distinct = list(dict.fromkeys(task(draw) for _ in range(20 * STEPS * BATCH)))
    return distinct[TRIED:][: STEPS * BATCH], distinct[:TRIED]


def asked(tokenizer: Any, question: str) -> str:
    messages = [{"role": "system", "content": "Convert."}, {"role": "user", "content": question}]
    return str(tokenizer.apply_chat_template(messages, tokenize=False, add_generation_prompt=True))


def train(task: Task, rank: int, places: list[str], tokenizer: Any, folder: Path) -> None:
    torch.manual_seed(0)
    base = AutoModelForCausalLM.from_pretrained(RECIPE.source, dtype=torch.float32)
    model = get_peft_model(base, LoraConfig(r=rank, lora_alpha=2 * rank, target_modules=places, task_type="CAUSAL_LM"))
    optimizer, rows = torch.optim.AdamW(model.parameters(), lr=2e-3), examples(task)[0]
    schedule = torch.optim.lr_scheduler.LinearLR(optimizer, 1, 0.05, STEPS)
    for batch in (rows[start : start + BATCH] for start in range(0, len(rows), BATCH)):
        answers = [tokenizer.encode(answer + tokenizer.eos_token) for _, answer in batch]
        texts = [
            tokenizer.encode(asked(tokenizer, one[0])) + answer for one, answer in zip(batch, answers, strict=True)
        ]
        given, longest = tokenizer.pad({"input_ids": texts}, return_tensors="pt"), max(map(len, answers))
        wanted = torch.tensor([[-100] * (longest - len(answer)) + answer for answer in answers])
        logits = model(**given, logits_to_keep=longest + 1).logits[:, :-1]
        torch.nn.functional.cross_entropy(logits.flatten(0, 1), wanted.flatten()).backward()
        optimizer.step()
        optimizer.zero_grad()
        schedule.step()
    model.save_pretrained(str(folder))


def float_accuracy(task: Task, tokenizer: Any, folder: Path) -> float:
    model: Any = PeftModel.from_pretrained(
        AutoModelForCausalLM.from_pretrained(RECIPE.source, dtype=torch.float32), folder
    )
    questions, answers = zip(*examples(task)[1], strict=True)
    given = tokenizer([asked(tokenizer, question) for question in questions], padding=True, return_tensors="pt")
    said = model.generate(**given, max_new_tokens=16, do_sample=False)[:, given["input_ids"].shape[1] :]
    return sum(map(str.__eq__, tokenizer.batch_decode(said, skip_special_tokens=True), answers)) / TRIED


def accuracy(task: Task, model: Any, count: int = TRIED) -> float:
    replies = (
        (model.generate(one, system="Convert.", max_new_tokens=16), answer) for one, answer in examples(task)[1][:count]
    )
    return sum("".join(reply) == answer for reply, answer in replies) / count


def main() -> None:
    folder, tokenizer = Path(sys.argv[1]), AutoTokenizer.from_pretrained(RECIPE.source, padding_side="left")
    for task, rank, places in TASKS:
        if not (folder / task.__name__).exists():
            train(task, rank, places, tokenizer, folder / task.__name__)
    *first, last = (folder / task.__name__ for task, _, _ in TASKS)
    exported = zoo.export(RECIPE, adapters=first, output=(bundle := folder / "bundle"), tune=False)
    print(*(exported.verdict.figures() if exported.verdict else ()), sep="\n")
    before, started = folder_size(bundle), time.perf_counter()
    print(zoo.add_adapter(bundle, last).line())
    print(f"It joined in {time.perf_counter() - started:.0f} s, and added {folder_size(bundle) / before - 1:.1%}.")
    with zoo.load(bundle, kind="llm") as model:
        for task, _, _ in TASKS:
            model.use_adapter(None)
            plain, floats = accuracy(task, model, TRIED // 10), float_accuracy(task, tokenizer, folder / task.__name__)
            model.use_adapter(task.__name__)
            print(
                f"{task.__name__}: {accuracy(task, model):.0%}; PEFT in float {floats:.0%}; no adapter {plain:.0%}",
                flush=True,
            )
    speeds = (zoo.estimate(RECIPE, adapters=adapters, tune=False) for adapters in (None, first))
    print("A token without and with room for adapters, in us:", *(speed.graphs[-1].microseconds for speed in speeds))


if __name__ == "__main__":
    main()
