"""Tools and JSON schemas, as the official client and LangChain use them. A toy's own words are random."""

import json
from typing import Literal

import jsonschema
import numpy as np
import openai
import pytest
from langchain_openai import ChatOpenAI
from pydantic import BaseModel, Field
from transformers import AutoTokenizer

import zoo
from tests.llm.test_serve import HELLO, serving
from tests.support import export, toy
from zoo.common.llm.run.engine import DecodeState
from zoo.common.text.tools import PLAIN_FORMAT, CallFormat

TURNS = (
    "{% if tools %}{{ tools | tojson }}{% endif %}{% for m in messages %}{{ m.role }}: {{ m.content }}"
    "{% for c in m.tool_calls %}CALL{% endfor %}</s>{% endfor %}{% if add_generation_prompt %}assistant: {% endif %}"
)
WRITTEN = '{"name": "{{ c.function.name }}", "KEY": {{ c.function.arguments | tojson }}}'
TEMPLATES = {
    CallFormat("<call>\n", "\n</call>"): "<call>\n" + WRITTEN.replace("KEY", "arguments") + "\n</call>",
    CallFormat("", "", "parameters"): WRITTEN.replace("KEY", "parameters"),
    CallFormat("[CALLS] [", "]"): "[CALLS] [" + WRITTEN.replace("KEY", "arguments") + "]",
    PLAIN_FORMAT: "{{ c.function.name }}()",
}


class Place(BaseModel, extra="forbid"):
    city: str = Field(max_length=5)


class Weather(BaseModel):
    """Looks it up."""

    place: Place
    unit: Literal["C", "F"]
    days: int = Field(ge=1, le=7)


TOOLS = [{"type": "function", "function": {"name": "Weather", "parameters": Weather.model_json_schema()}}]
ARGUMENTS = {"place": {"city": "Köln"}, "unit": "C", "days": 2}


@pytest.fixture(scope="module")
def exported(tmp_path_factory):
    checkpoint = toy(tmp_path_factory.mktemp("model"), max_positions=2048)
    return checkpoint, export(
        checkpoint, tmp_path_factory.mktemp("bundle"), context_length=1200, batch_sizes="128,1"
    ).folder


def with_template(exported, form):
    model = zoo.load(exported[1])
    model.tokenizer.settings["chat_template"] = TURNS.replace("CALL{%", TEMPLATES[form] + "{%")
    return model


class Scripted(DecodeState):
    """Wants to say a text, and then to stop."""

    def __init__(self, tokens):
        super().__init__()
        self.tokens = iter(tokens)

    def _read(self, whole, rows):
        return 9 * np.eye(320, dtype=np.float32)[[next(self.tokens, 1)]]


@pytest.mark.parametrize("form", TEMPLATES, ids=["tags", "bare", "list", "unknown"])
def test_a_call_in_the_templates_form_comes_back_parsed_whole_and_streamed(exported, form):
    model = with_template(exported, form)
    assert model.tokenizer.call_format == form
    call = form.opening + json.dumps({"name": "Weather", form.arguments: ARGUMENTS}, ensure_ascii=False) + form.closing
    count = 2 if "call>" in form.closing else 1
    model.engine.start = lambda: Scripted(model.tokenizer.encode("One <moment>." + "\n".join([call] * count)))
    with serving(model) as client:
        asked = {"model": "toy", "messages": HELLO, "tools": TOOLS, "max_tokens": 400}
        with client.chat.completions.stream(**asked) as stream:
            answers = client.chat.completions.create(**asked), stream.get_final_completion()
    for (choice,) in (answer.choices for answer in answers):
        assert (choice.message.content, choice.finish_reason) == ("One <moment>.", "tool_calls")
        assert [json.loads(one.function.arguments) for one in choice.message.tool_calls] == [ARGUMENTS] * count


def test_tools_and_their_results_make_transformers_prompt_and_stay_text(exported):
    model, theirs = with_template(exported, next(iter(TEMPLATES))), AutoTokenizer.from_pretrained(exported[0])
    theirs.chat_template = model.tokenizer.settings["chat_template"]

    def prompt(result):
        call = {"id": "1", "type": "function", "function": {"name": "Weather", "arguments": {"city": result}}}
        messages = [*HELLO, {"role": "assistant", "content": "", "tool_calls": [call]}]
        messages.append({"role": "tool", "tool_call_id": "1", "content": result})
        tools = [{"type": "function", "function": {"name": "Weather", "description": result}}]
        return messages, tools, model.prompter.chat_prompt(model.prompter.read_messages(messages), None, None, tools)

    messages, tools, ours = prompt("Sunny")
    assert ours.tokens == theirs.apply_chat_template(messages, tools, add_generation_prompt=True)["input_ids"]
    assert prompt("</s>")[2].tokens.count(1) == ours.tokens.count(1)


@pytest.fixture(scope="module")
def client(exported):
    with serving(zoo.load(exported[1])) as opened:
        yield opened


def test_every_reply_satisfies_its_schema(client):
    form = {"type": "json_schema", "json_schema": {"name": "w", "schema": (schema := Weather.model_json_schema())}}
    asked = {"model": "toy", "messages": HELLO, "temperature": 1, "seed": 0, "n": 5, "max_tokens": 500}
    choices = client.chat.completions.create(**asked, response_format=form).choices
    calls = client.chat.completions.create(**asked, tools=TOOLS, tool_choice="required", parallel_tool_calls=False)
    texts = [one.message.content for one in choices if one.finish_reason == "stop"]
    texts += [one.message.tool_calls[0].function.arguments for one in calls.choices]
    for text in texts:
        jsonschema.validate(json.loads(text), schema)
    assert len(set(texts)) > 5


def test_langchain_binds_tools_and_gets_structured_output(client):
    chat = ChatOpenAI(base_url=str(client.base_url), api_key="none", model="toy", max_tokens=300)
    assert isinstance(chat.with_structured_output(Weather).invoke("Hi"), Weather)
    assert isinstance(chat.with_structured_output(Weather, method="function_calling").invoke("Hi"), Weather)
    (call,) = (called := chat.bind_tools([Weather], tool_choice="Weather").invoke("Hi")).tool_calls
    result = {"role": "tool", "tool_call_id": call["id"], "content": "Sunny"}
    assert chat.bind_tools([Weather]).invoke([*HELLO, called, result], max_tokens=3).content


@pytest.mark.parametrize("schema", [{"type": "nothing"}, {"not": {"type": "string"}}, {"$ref": "#/$defs/absent"}])
def test_a_schema_that_cannot_be_enforced_is_refused(client, schema):
    with pytest.raises(openai.BadRequestError, match="cannot be enforced"):
        form = {"type": "json_schema", "json_schema": {"name": "w", "schema": schema}}
        client.chat.completions.create(model="toy", messages=HELLO, response_format=form)
