"""`zoo serve` with a real bundle on this CPU: schemas, tools, and the gain from a shared system prompt.

python -m benchmarks.serve BUNDLE    the prompts are model-written
"""

import json
import statistics
import subprocess
import sys
import time
from typing import Any, Literal

import jsonschema
import openai
from langchain_openai import ChatOpenAI
from pydantic import BaseModel, Field, SecretStr

import zoo

REPLIES, SYSTEM_TOKENS, PAIRS = 100, 300, 5


class Weather(BaseModel, extra="forbid"):
    """Gives the weather in a city."""

    city: str
    unit: Literal["celsius", "fahrenheit"]


class Review(BaseModel, extra="forbid"):
    stars: int = Field(ge=1, le=5)
    again: bool


class Part(BaseModel, extra="forbid"):
    code: str = Field(pattern=r"^[A-Z]{2}-[0-9]{3}$")
    price: float | None


class Colours(BaseModel, extra="forbid"):
    names: list[str] = Field(min_length=1, max_length=3)


ASKED: dict[type[BaseModel], str] = {
    Weather: "What is the weather in Lisbon?",
    Review: "Rate this in JSON: the soup was cold, but the staff were kind.",
    Part: "Make up a spare part, in JSON.",
    Colours: "Name some colours, in JSON.",
}


def schemas(client: openai.OpenAI) -> None:
    ended = valid = 0
    for shape, question in ASKED.items():
        form: Any = {
            "type": "json_schema",
            "json_schema": {"name": "a", "schema": (schema := shape.model_json_schema())},
        }
        asked: Any = {
            "messages": [{"role": "user", "content": question}],
            "temperature": 1,
            "seed": 0,
            "max_tokens": 80,
        }
        for choice in client.chat.completions.create(
            model="any", response_format=form, n=REPLIES // len(ASKED), **asked
        ).choices:
            if choice.finish_reason == "stop":
                ended += 1
                valid += jsonschema.Draft202012Validator(schema).is_valid(json.loads(choice.message.content))
    print(f"Of {REPLIES} sampled replies, {ended} ended by themselves, and {valid} of those satisfy their schemas.")


def tools(url: str) -> None:
    chat = ChatOpenAI(base_url=url, api_key=SecretStr("none"), model="any", temperature=0, max_completion_tokens=80)
    print("with_structured_output:", repr(chat.with_structured_output(Review).invoke(ASKED[Review])))
    bound = chat.bind_tools([Weather])
    called = bound.invoke(ASKED[Weather])
    print("bind_tools:", called.tool_calls, [*bound.stream(ASKED[Weather])][-2].tool_calls)
    results = [
        {"role": "tool", "tool_call_id": call["id"], "content": "21 degrees, sunny"} for call in called.tool_calls
    ]
    print("Then:", bound.invoke([ASKED[Weather], called, *results]).content)


def shared_prompt(client: openai.OpenAI, bundle: str) -> None:
    tokenizer, ratios = zoo.load(bundle, kind="llm").tokenizer, []

    def first_token(system: str, question: str) -> float:
        started = time.perf_counter()
        messages: Any = [{"role": "system", "content": system}, {"role": "user", "content": question}]
        client.chat.completions.create(model="any", messages=messages, max_tokens=1)
        return time.perf_counter() - started

    for number in range(PAIRS):
        system = tokenizer.decode(tokenizer.encode(f"{number}. " + "Answer briefly and kindly. " * 99)[:SYSTEM_TOKENS])
        ratios.append(first_token(system, "Why is the sky blue?") / first_token(system, "How do magnets work?"))
    print(f"A second question reaches its first token {statistics.median(ratios):.2f} times as fast, by the median.")


def main() -> None:
    line = [sys.executable, "-m", "zoo", "serve", sys.argv[1], "--port", "0", "--json"]
    with subprocess.Popen(line, stdout=subprocess.PIPE, text=True) as server:
        try:
            assert server.stdout
            url = json.loads("".join(iter(server.stdout.readline, "}\n")) + "}")["url"]
            tools(url)
            shared_prompt(client := openai.OpenAI(base_url=url, api_key="none"), sys.argv[1])
            schemas(client)
        finally:
            server.terminate()


if __name__ == "__main__":
    main()
