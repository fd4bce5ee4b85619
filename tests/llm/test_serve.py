"""`zoo serve`, as the official client and a rude one meet it."""

import http.client
import json
import shutil
import signal
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from dataclasses import replace

import numpy as np
import openai
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy.special import log_softmax

import zoo
from tests.support import command, edited_json, export
from zoo.common.llm.run.model import Model
from zoo.common.llm.run.prompts import Prompter
from zoo.common.llm.run.sampling import Sampling
from zoo.common.llm.serve.endpoints import served
from zoo.common.llm.serve.jobs import Answerer, first_stop, open_stop
from zoo.common.llm.serve.requests import Chat, Defaults
from zoo.common.serve.admission import Admission
from zoo.common.serve.app import Server, Service, listen
from zoo.common.serve.endpoint import Rejected
from zoo.common.text.escaping import Escaper

pytestmark = pytest.mark.filterwarnings("ignore:deprecated")  # the client says so of /v1/completions
HELLO = [{"role": "user", "content": "Hello"}]
THINKS = "{% for m in messages %}{{ m.content }}{% endfor %}{% if enable_thinking is false %}<quick>{% endif %}"


@pytest.fixture(scope="module")
def folder(checkpoint, tmp_path_factory):
    return export(checkpoint, tmp_path_factory.mktemp("served"), context_length=200, chunks=2).folder


@contextmanager
def serving(model, key=None, queue=4, defaults=None, origins=("*",)):
    """Takes a language model, or what is served of any models."""
    with listen("127.0.0.1", 0) as listener:
        endpoints = (
            model if isinstance(model, list) else served(model, defaults or Defaults(Sampling(), max_new_tokens=6))
        )
        server = Server(Service(endpoints, Admission(key, origins=origins), queue))
        (thread := threading.Thread(target=server.run, args=([listener],))).start()
        try:
            url = f"http://127.0.0.1:{listener.getsockname()[1]}/v1"
            with openai.OpenAI(base_url=url, api_key=key or "none", max_retries=0, timeout=60) as client:
                yield client
        finally:
            server.handle_exit(signal.SIGINT, None)
            thread.join()


@pytest.fixture(scope="module")
def client(folder):
    with serving(zoo.load(folder)) as opened:
        yield opened


def connection(client):
    return closing(http.client.HTTPConnection(client.base_url.host, client.base_url.port, timeout=60))


def posted(client, body, path="/v1/completions", headers=None):
    with connection(client) as link:
        link.request("POST", path, body if isinstance(body, bytes) else json.dumps(body), headers or {})
        return (response := link.getresponse()).status, json.loads(response.read())


def test_a_chat_whole_and_streamed_is_what_the_model_says(client, folder):
    text = "".join(reply := zoo.load(folder).generate(HELLO, max_new_tokens=6))
    whole = client.chat.completions.create(model="toy", messages=HELLO, logprobs=True, top_logprobs=2)
    (choice,) = whole.choices
    assert (choice.message.content, choice.finish_reason) == (text, "length")
    assert (whole.usage.prompt_tokens, whole.usage.completion_tokens) == (len(reply.prompt_tokens), 6)
    assert all(one.logprob == one.top_logprobs[0].logprob for one in choice.logprobs.content)
    assert b"".join(bytes(one.bytes) for one in choice.logprobs.content).decode(errors="replace") == text
    options = {"stream": True, "stream_options": {"include_usage": True}}
    *chunks, last = client.chat.completions.create(model="toy", messages=HELLO, **options)
    assert "".join(chunk.choices[0].delta.content for chunk in chunks) == text
    assert (chunks[0].choices[0].delta.role, chunks[-1].choices[0].finish_reason) == ("assistant", "length")
    assert (last.usage.total_tokens, [one.id for one in client.models.list()]) == (whole.usage.total_tokens, ["toy"])


def test_scores_are_those_of_the_models_logits(client, folder):
    model = zoo.load(folder)
    prompts = [list(range(2, 202)), [5]]
    scored = client.completions.create(model="toy", prompt=prompts, echo=True, logprobs=1, max_tokens=0)
    for ids, choice in zip(prompts, scored.choices, strict=True):
        expected = log_softmax(model.logits(ids).astype(np.float64), axis=1)[range(len(ids) - 1), ids[1:]]
        assert choice.logprobs.token_logprobs[0] is None
        assert np.allclose(choice.logprobs.token_logprobs[1:], expected, rtol=0, atol=1e-9)
    (choice,) = client.completions.create(model="toy", prompt="né e", echo=True, logprobs=0, max_tokens=1).choices
    assert (choice.text[:4], choice.logprobs.text_offset) == ("né e", [0, 1, 1, 2, 3, 4])


def test_an_echo_ends_in_the_new_token_even_if_that_is_a_stop_token(folder):
    model = zoo.load(folder)
    model.tokenizer.settings["stop_token_ids"] = [int(model.logits([5, 6])[-1].argmax())]
    with serving(model) as client:
        (choice,) = client.completions.create(model="toy", prompt=[5, 6], echo=True, logprobs=1, max_tokens=1).choices
    assert (len(choice.logprobs.token_logprobs), choice.finish_reason) == (3, "stop")


def test_seeds_choices_and_stop_strings(client):
    def texts(**more):
        asked = client.completions.create(model="toy", prompt="a", temperature=1, max_tokens=40, **more)
        return [chunk.choices[0].text for chunk in asked] if more.get("stream") else [c.text for c in asked.choices]

    first, second = texts(seed=-3, n=2)
    assert texts(seed=-3) == [first] != [second]
    stop = first[9:12]
    assert texts(seed=-3, stop=["never", stop]) == ["".join(texts(seed=-3, stop=stop, stream=True))]
    assert texts(seed=-3, stop=stop) == [first[: first.index(stop)]]


@given(st.text("ab", max_size=12), st.lists(st.text("ab", min_size=1, max_size=4), max_size=3))
def test_what_is_streamed_is_never_taken_back(text, stops):
    sent = 0
    for end in range(len(text) + 1):
        if (cut := first_stop(text[:end], stops)) is not None:
            assert sent <= cut
            break
        sent = max(sent, end - open_stop(text[:end], stops))


def test_a_next_turn_reuses_its_cache_though_others_came_between(client):
    first = client.chat.completions.create(model="toy", messages=[{"role": "user", "content": "First"}])
    client.chat.completions.create(model="toy", messages=HELLO)
    messages = [{"role": "user", "content": "First"}, first.choices[0].message, *HELLO]
    second = client.chat.completions.create(model="toy", messages=messages)
    assert first.usage.prompt_tokens_details.cached_tokens == 0
    assert second.usage.prompt_tokens_details.cached_tokens >= first.usage.prompt_tokens


def test_a_shared_start_is_reused_and_moves_no_bit_of_the_answer(client, folder):
    def asked(client, question):
        messages = [{"role": "system", "content": "Be brief. " * 9}, {"role": "user", "content": question}]
        return client.chat.completions.create(model="toy", messages=messages, logprobs=True)

    first, second, again = (asked(client, question) for question in ("Why?", "How so?", "Why?"))
    with serving(zoo.load(folder)) as fresh:
        assert (asked(fresh, "How so?").choices, again.choices) == (second.choices, first.choices)
    assert [one.usage.prompt_tokens_details.cached_tokens >= 96 for one in (first, second)] == [False, True]


def test_penalties_and_min_p_are_those_of_the_protocol(client, folder):
    def tokens(**more):
        (choice,) = client.completions.create(
            model="toy", prompt=[5], max_tokens=30, logprobs=0, seed=1, **more
        ).choices
        return choice.logprobs.token_logprobs

    model, ids, expected = zoo.load(folder), [5], []
    for _ in range(30):
        row, counts = model.logits(ids)[-1].astype(np.float64), np.bincount(ids[1:], minlength=320)
        ids.append(int((row - 0.5 * (counts > 0) - 0.8 * counts).argmax()))
        expected.append(log_softmax(row)[ids[-1]])
    found = tokens(presence_penalty=0.5, frequency_penalty=0.8)
    assert found == pytest.approx(expected[: len(found)], abs=0.05) and found != tokens()
    assert tokens(temperature=1, extra_body={"min_p": 1}) == tokens() != tokens(temperature=1)


@pytest.mark.parametrize(
    ("body", "status", "words"),
    [
        ({"prompt": "x" * 201}, 400, "context_length_exceeded"),
        ({"prompt": "x" * 200_000}, 400, "context_length_exceeded"),
        ({"prompt": [1, 999]}, 400, "outside the vocabulary"),
        ({"prompt": []}, 400, "non-empty"),
        ({"prompt": "a", "max_tokens": -1}, 400, "max_tokens"),
        ({"prompt": "a", "temperature": "hot"}, 400, "temperature"),
        ({"prompt": "a", "frequency_penalty": 3}, 400, "frequency_penalty is 3"),
        ({"prompt": ["a"] * 257}, 400, "256 choices"),
        ({}, 400, "prompt is missing"),
        (b"{", 400, "JSON"),
        (b'{"prompt": "\\ud800"}', 400, "JSON"),
        (b"[" * 100_000, 400, "JSON"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_bad_request_gets_the_protocols_error(client, body, status, words):
    found, answer = posted(client, body)
    assert (found, answer["error"].keys()) == (status, {"message", "type", "param", "code"})
    assert words in str(answer)


def test_size_path_origin_and_key(client, folder):
    assert posted(client, b"", headers={"Content-Length": str(8 * 2**20 + 1)})[0] == 413
    assert "/v1/completions" in posted(client, {}, "/completions")[1]["error"]["message"]
    assert posted(client, {"prompt": "a"}, headers={"Origin": "http://example.com"})[0] == 403
    with serving(zoo.load(folder), key="secret") as keyed:
        assert keyed.models.retrieve("toy").id == "toy"
        with pytest.raises(openai.AuthenticationError):
            keyed.with_options(api_key="other").completions.create(model="toy", prompt="a")


TOOLS = [{"type": "function", "function": {"name": "f"}}]
CALLING = {"role": "assistant", "tool_calls": [{"id": "1", "type": "function", "function": {"name": "f"}}]}


@pytest.mark.parametrize(
    ("fields", "name"),
    [
        ({"typical_p": 0.1}, "typical_p"),
        ({"min_tokens": 5}, "min_tokens"),
        ({"stop_token_ids": [5]}, "stop_token_ids"),
        ({"guided_json": {"type": "object"}}, "guided_json"),
        ({"tool_choice": "required"}, "tool_choice"),
        ({"continue_final_message": True}, "continue_final_message"),
        ({"functions": [{"name": "f"}]}, "functions"),
        ({"temprature": 0}, "temprature"),
        ({"top_logprobs": 2}, "top_logprobs"),
        ({"reasoning_effort": "high"}, "reasoning_effort"),
        ({"stream": True, "stream_options": {"continuous_usage_stats": True}}, "continuous_usage_stats"),
        ({"messages": [*HELLO, CALLING, *HELLO]}, "tool_calls"),
        ({"messages": [{"role": "user", "content": [{"type": "image_url", "image_url": {}}]}]}, "image_url"),
        ({"messages": [{"role": "narrator", "content": "a"}]}, "narrator"),
    ],
)
def test_a_field_that_would_be_ignored_is_refused_by_name(client, fields, name):
    status, answer = posted(client, {"messages": HELLO} | fields, "/v1/chat/completions")
    assert (status, name in answer["error"]["message"]) == (400, True)


@pytest.mark.parametrize(
    "fields",
    [
        {"tools": TOOLS, "tool_choice": "none"},
        {"tools": [], "tool_choice": "auto", "parallel_tool_calls": True},
        {"user": "a", "metadata": {"a": "b"}, "min_p": 0, "guided_json": None, "reasoning_effort": "none"},
        {"messages": [HELLO[0] | {"tool_calls": None, "annotations": []}]},
    ],
)
def test_a_field_that_asks_for_nothing_is_taken(client, fields):
    plain, other = (posted(client, {"messages": HELLO} | more, "/v1/chat/completions")[1] for more in ({}, fields))
    assert other["choices"] == plain["choices"]


def test_an_assistants_message_needs_no_content(client):
    turns = ([*HELLO, {"role": "assistant", **more}, *HELLO] for more in ({}, {"content": None}, {"content": ""}))
    assert len({client.chat.completions.create(model="toy", messages=one).usage.prompt_tokens for one in turns}) == 1


def test_a_chat_with_no_limit_may_fill_the_context(folder):
    model = zoo.load(folder)
    model.manifest = replace(model.manifest, context_length=1024)
    (task,) = Chat(messages=HELLO).tasks(Answerer(model), Defaults(Sampling()))
    assert len(task.prompt.tokens) + task.sampling.max_new_tokens > 1024


@pytest.mark.parametrize(
    ("messages", "words"),
    [
        ([{"role": "user", "content": ""}] * 5000 + HELLO, "5001 messages"),
        ([HELLO[0] | {"name": "n" * 200_000}], "characters"),
        (HELLO * 150, "characters"),
    ],
    ids=["many", "name", "rendered"],
)
def test_a_prompt_that_cannot_fit_is_refused_before_it_is_tokenized(folder, monkeypatch, messages, words):
    model = zoo.load(folder)
    model.tokenizer.settings["chat_template"] = "{% for m in messages %}{{ 'x' * 1000 }}{{ m.content }}{% endfor %}"
    monkeypatch.delattr(Escaper, "encode")
    with pytest.raises(Rejected, match=words) as refusal:
        Chat(messages=messages).tasks(Answerer(model), Defaults(Sampling()))
    assert refusal.value.code == "context_length_exceeded"


def test_a_request_that_is_being_tokenized_holds_a_place_in_the_queue(folder, monkeypatch):
    model, entered, opened = zoo.load(folder), threading.Event(), threading.Event()
    monkeypatch.setattr(Prompter, "checked_text", lambda _, text: (entered.set(), opened.wait(60), text)[-1])
    with serving(model, queue=0) as client, ThreadPoolExecutor(1) as pool:
        first = pool.submit(posted, client, {"prompt": "a"})
        assert entered.wait(60)
        second = posted(client, {"prompt": [5]})
        opened.set()
        assert (first.result()[0], second[0]) == (200, 429)


@pytest.mark.parametrize(
    ("host", "status"),
    [
        *((host, 403) for host in ("evil.test", "localhost.evil.test:8000", "127.0.0.1.evil.test")),
        *((host, 200) for host in ("localhost:8000", "[::1]:8000", "192.0.2.7", "host.docker.internal", "laptop")),
    ],
)
def test_without_a_key_a_public_name_is_not_served(client, host, status):
    with connection(client) as link:
        link.request("GET", "/v1/models", headers={"Host": host})
        assert link.getresponse().status == status


def test_with_a_key_a_page_of_another_origin_works(folder):
    page = {"Origin": "https://app.test", "Host": "zoo.test"}
    asking = {"Access-Control-Request-Method": "POST", "Access-Control-Request-Headers": "authorization,x-client"}
    requests = [("OPTIONS", asking, 200), ("POST", {"Authorization": "Bearer secret"}, 200), ("POST", {}, 401)]
    with serving(zoo.load(folder), key="secret") as client:
        for method, headers, status in requests:
            with connection(client) as link:
                link.request(method, "/v1/completions", '{"prompt": "a"}', page | headers)
                response = link.getresponse()
                assert (response.status, response.getheader("Access-Control-Allow-Origin")) == (status, "*")


def test_only_a_named_origin_is_let_in_once_one_is_named(folder):
    with serving(zoo.load(folder), key="secret", origins=["https://app.test"]) as client:
        for origin, status in (("https://app.test", 200), ("https://other.test", 400)):
            with connection(client) as link:
                link.request(
                    "OPTIONS", "/v1/completions", None, {"Origin": origin, "Access-Control-Request-Method": "POST"}
                )
                assert link.getresponse().status == status


class Gated:
    """A backend that makes a call only when it is let."""

    def __init__(self, backend):
        self.backend, self.calls, self.entered, self.opened = backend, 0, threading.Event(), threading.Event()
        self.ran_on, self.compiled, self.release = backend.ran_on, backend.compiled, backend.release

    def run(self, *arguments):
        self.calls += 1
        self.entered.set()
        assert self.opened.wait(60)
        return self.backend.run(*arguments)


def test_twenty_clients_get_right_answers_or_busy(folder):
    model = zoo.load(folder)
    expected = ["".join(model.generate(f"{number}", raw=True, max_new_tokens=3)) for number in range(20)]
    model, refused = Model(model.bundle, Gated(model.backend)), []

    def ask(number):
        try:
            return client.completions.create(model="toy", prompt=f"{number}", max_tokens=3).choices[0].text
        except openai.RateLimitError as error:
            refused.append(error.message)
            if len(refused) >= 15:
                model.backend.opened.set()

    with serving(model) as client, ThreadPoolExecutor(20) as pool:
        answers = list(pool.map(ask, range(20)))
    assert [answer == right for answer, right in zip(answers, expected, strict=True) if answer is not None] == [
        True
    ] * 5
    assert all("busy" in message for message in refused)


@pytest.mark.parametrize("stream", [False, True])
def test_a_client_that_leaves_stops_its_work(folder, stream):
    model = zoo.load(folder)
    model = Model(model.bundle, Gated(model.backend))
    with serving(model) as client:
        with connection(client) as link:
            link.request("POST", "/v1/completions", json.dumps({"prompt": "a", "max_tokens": 150, "stream": stream}))
            assert model.backend.entered.wait(60)
        for _ in range(3):  # the server has then seen the connection close
            client.models.list()
        model.backend.opened.set()
        client.completions.create(model="toy", prompt="a", max_tokens=1)
    assert model.backend.calls == 1 + 2


def test_thinking_is_switched_where_the_template_has_that(checkpoint, folder, tmp_path):
    with edited_json(shutil.copytree(checkpoint, tmp_path / "copy") / "tokenizer_config.json") as settings:
        settings["chat_template"] = THINKS
    thinker = export(tmp_path / "copy", tmp_path / "bundle").folder
    done = command("chat", thinker, "--no-thinking", "--max-new-tokens=1", "--json", input="a\n/think on\n/reset\na\n")
    assert [len(turn["prompt_tokens"]) for turn in json.loads(done.stdout)["turns"]] == [8, 1]
    with serving(zoo.load(thinker)) as client:
        for options in ({"reasoning_effort": "none"}, {"chat_template_kwargs": {"enable_thinking": False}}):
            assert (
                client.chat.completions.create(model="toy", messages=HELLO, extra_body=options).usage.prompt_tokens
                == 12
            )
    with pytest.raises(zoo.Refused, match="no switch for thinking"):
        zoo.load(folder).generate("a", thinking=False)


def test_the_command_listens_on_loopback_and_ends_at_ctrl_c(folder):
    line = [sys.executable, "-m", "zoo", "serve", folder, "--port", "0", "--json", "--system", "Be brief."]
    with subprocess.Popen(line, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True) as server:
        try:
            url = json.loads("".join(iter(server.stdout.readline, "}\n")) + "}")["url"]
            client = openai.OpenAI(base_url=url, api_key="none")
            assert client.chat.completions.create(model="toy", messages=HELLO, max_tokens=1).usage.prompt_tokens == 42
            taken = command("serve", folder, "--port", client.base_url.port)
        finally:
            server.send_signal(signal.SIGINT)
        assert (server.wait(30), "Traceback" in server.stderr.read()) == (0, False)
    assert url.startswith("http://127.0.0.1:")
    assert (taken.returncode, "another --host or --port" in taken.stderr) == (2, True)
