"""What --lookahead gains: a float model's greedy answers on the CPU, with each call priced by the compiler's estimate.

python -m benchmarks.lookahead [RECIPE]    by default smollm2_1_7b. No device runs anything
"""

import sys
from typing import cast

import torch
from transformers import AutoModelForCausalLM, AutoTokenizer

import zoo
from benchmarks.draft import PROMPTS
from zoo.common.commands.registry import installed
from zoo.common.llm.run.speculation import guess
from zoo.common.recipe import Recipe

TOKENS = 112
# All of these are model-written.
_NOTES = (
    "Our team have finished the first round of testing on the new booking system. Most of the feedback were "
    "positive, but several user reported that the calendar loads slow on older phones. We plans to fix this "
    "before the launch in March, and will send a update to all customer next week.",
    "The museum will be closed on Monday for repairs to the roof. Visitors who has already bought tickets can "
    "uses them on any other day this month, or ask for a refund at the front desk. The cafe and the gift shop "
    "stays open as usual.",
    "Thank you for you're order. The two oak shelves will arrive on Friday between nine and noon. Our driver will"
    " call you a hour before he arrive. If nobody are at home, he will leave them with a neighbour and put a note"
    " threw the door.",
)
_RECORDS = (
    "Invoice 20417 from Northgate Timber Supplies, dated 14 May 2024, lists 12 oak boards at 38.50 each, 4 tins of "
    "clear varnish at 12.95 each and 200 brass screws at 0.08 each. Payment is due by 13 June 2024.",
    "The night train leaves Central Station at 21:40 from platform 9, stops at Riverside Junction at 23:05 and at "
    "Hillcrest Parkway at 02:15, and reaches Harbour Terminal at 06:50. The dining car closes at 22:30.",
    "The trial enrolled 412 adults with high blood pressure at nine clinics. After twelve weeks, the mean pressure "
    "fell by 11 points in the treated group and by 3 in the other. The commonest side effects were "
    "headache and dry cough.",
)
_CODE = (
    "def total_price(items, tax_rate):\n    total = 0\n    for item in items:\n        if item['quantity'] > 0:\n"
    "            total += item['price'] * item['quantity']\n    return round(total * (1 + tax_rate), 2)",
    "def count_words(path):\n    counts = {}\n    with open(path) as file:\n        for line in file:\n"
    "            for word in line.lower().split():\n                counts[word] = counts.get(word, 0) + 1\n"
    "    return counts",
    "class Stack:\n    def __init__(self):\n        self.items = []\n\n    def push(self, item):\n"
    "        self.items.append(item)\n\n    def pop(self):\n        return self.items.pop()",
)
_CHANGES = "Add type hints to", "Rename counts to tally in", "Add a peek method to"
TASKS = {
    "editing": [f"Correct the grammar. Give only the corrected text.\n\n{text}" for text in _NOTES],
    "extraction": [f"List each fact in this text, quoting its words.\n\n{text}" for text in _RECORDS],
    "code": [f"{change} this code.\n\n```python\n{code}\n```" for change, code in zip(_CHANGES, _CODE, strict=True)],
    "open chat": list(PROMPTS),
}


def calls(prompt: list[int], answer: list[int], length: int) -> tuple[int, int]:
    """Counts the calls that take one token, and those that check a guess. The prompt gives the first token."""
    done, single, checks = 1, 0, 0
    while done < len(answer):
        guessed = guess(prompt + answer[:done], length)
        done += 1 + [*(a == b for a, b in zip(guessed, answer[done:], strict=False)), False].index(False)
        single, checks = single + (not guessed), checks + bool(guessed)
    return single, checks


def main() -> None:
    recipe = cast(Recipe, installed().recipe(sys.argv[1] if sys.argv[1:] else "smollm2_1_7b"))
    tokenizer = AutoTokenizer.from_pretrained(recipe.source, padding_side="left")
    chats = [[{"role": "user", "content": prompt}] for prompts in TASKS.values() for prompt in prompts]
    given = tokenizer.apply_chat_template(chats, add_generation_prompt=True, padding=True, return_tensors="pt")
    model = AutoModelForCausalLM.from_pretrained(recipe.source, dtype=torch.float32)
    rows = model.generate(**given, max_new_tokens=TOKENS, do_sample=False)[:, given["input_ids"].shape[1] :].tolist()
    del model
    prompts = (ids[mask.bool()].tolist() for ids, mask in zip(given["input_ids"], given["attention_mask"], strict=True))
    answers = zip(
        prompts, (row[: [*row, end].index(end) + 1] for row in rows for end in [tokenizer.eos_token_id]), strict=True
    )
    *_, check, token = zoo.estimate(recipe, lookahead=True, soc="sa8775", tune=False).graphs
    print(f"A token takes {token.microseconds} us, and a check {check.microseconds}, by the estimate for an SA8775P.")
    for name, asked in TASKS.items():
        own = [next(answers) for _ in asked]
        single, checks = map(sum, zip(*(calls(*pair, check.batch_size - 1) for pair in own), strict=True))
        tokens, spent = (
            sum(len(answer) - 1 for _, answer in own),
            single * token.microseconds + checks * check.microseconds,
        )
        print(f"{name}: {tokens} tokens in {single} + {checks} calls, {tokens * token.microseconds / spent:.2f} x")


if __name__ == "__main__":
    main()
