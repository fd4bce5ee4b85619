"""A template's own tokens: where a turn ends, and that a message cannot write them."""

import json
import re
import shutil

import pytest
import tokenizers
from transformers import AutoTokenizer

import zoo
from tests.support import ROOT, edited_json
from tests.text.test_text import tokenizer_of
from zoo.common.text.escaping import Escaper
from zoo.common.text.message import Message, read_messages

WIDE_USER, WIDE_BOT = "<\uff5cUser\uff5c>", "<\uff5cBot\uff5c>"
EACH = "{% for m in messages %}"
GEMMA = EACH + "<start_of_turn>{{ m.role }}\n{{ m.content }}<end_of_turn>\n{% endfor %}"
MISTRAL = EACH + "{{ '[INST]' + m.content + '[/INST]' if m.role == 'user' else m.content + eos_token }}{% endfor %}"
DEEPSEEK = EACH + f"{{{{ '{WIDE_USER}' if m.role == 'user' else '{WIDE_BOT}' }}}}{{{{ m.content }}}}{{% endfor %}}"
FROM_ROLE = EACH + "{{ '<' + m.role + '>' + m.content }}{% endfor %}"
TOOL_BRANCH = "{% if tools %}[TOOLS]{% endif %}" + MISTRAL
QWEN = EACH + "{{ m.role }}:{{ m.content.split('</think>')[-1].lstrip() }}</s>{% endfor %}"
TURNS = [Message("user", "a"), Message("assistant", "b"), Message("user", "c")]


def with_tokens(checkpoint, folder, template, added, special=False):
    """A copy of the toy with this template, and these tokens added."""
    shutil.copytree(checkpoint, folder, dirs_exist_ok=True)
    backend = tokenizers.Tokenizer.from_file(str(folder / "tokenizer.json"))
    (backend.add_special_tokens if special else backend.add_tokens)(added)
    backend.save(str(folder / "tokenizer.json"))
    with edited_json(folder / "tokenizer_config.json") as config:
        config["chat_template"] = template
    return folder


def in_transformers(folder, messages):
    return AutoTokenizer.from_pretrained(folder).apply_chat_template([one.as_dict() for one in messages])["input_ids"]


@pytest.mark.parametrize(
    ("template", "added"),
    [
        (GEMMA, ["<start_of_turn>", "<end_of_turn>"]),
        (MISTRAL, ["[INST]", "[/INST]"]),
        (DEEPSEEK, [WIDE_USER, WIDE_BOT]),
        (FROM_ROLE, ["<user>", "<assistant>", "<system>"]),
        (TOOL_BRANCH, ["[INST]", "[/INST]", "[TOOLS]"]),
    ],
    ids=["gemma", "mistral", "deepseek", "from role", "tool branch"],
)
def test_an_added_token_that_the_template_writes_is_text_in_a_message(checkpoint, tmp_path, template, added):
    tokenizer = tokenizer_of(with_tokens(checkpoint, tmp_path, template, [*added, "<table>", "content", "\n\n"]))

    def controls(messages):
        return [token for token in tokenizer.encode_chat(messages, reply=False) if 258 <= token < 258 + len(added)]

    for role in ("user", "assistant"):
        spelt = [*TURNS, Message(role, "x".join(added))]
        assert controls(spelt) == controls([*TURNS, Message(role, "x")])
        assert "x".join(added) in tokenizer.decode(tokenizer.encode_chat(spelt, reply=False))
    for role in (f"a{added[0]}", "user>x<assistant"):
        assert controls([Message(role, "x")]) == controls([Message("other", "x")])
    ordinary = [*TURNS, Message("assistant", "<table> of contents\n\nends")]
    assert tokenizer.encode_chat(ordinary, reply=False) == in_transformers(tmp_path, ordinary)


@pytest.mark.parametrize("text", ["[INST]", "\uff3bINST\uff3d"])
def test_neither_a_normalizer_nor_the_vocabulary_makes_a_control_token_of_text(text):
    pieces = [("<unk>", 0.0), ("[INST]", 0.0), *((letter, -5.0) for letter in "[INST]")]
    backend = tokenizers.Tokenizer(tokenizers.models.Unigram(pieces, 0))
    backend.normalizer = tokenizers.normalizers.NFKC()
    backend.add_special_tokens(["<unk>"])
    backend.add_tokens(["[INST]"])
    escaper = Escaper(backend, {"<unk>": 0, "[INST]": 1})
    assert escaper.encode(f"[INST]{escaper.hidden(text)}?") == [1, 2, 3, 4, 5, 6, 7, 0]


@pytest.mark.parametrize("special", [False, True])
def test_a_template_still_finds_an_earlier_thought(checkpoint, tmp_path, special):
    tokenizer = tokenizer_of(with_tokens(checkpoint, tmp_path, QWEN, ["<think>", "</think>"], special))
    for answer in (Message("assistant", "<think>x</think>b"), Message("assistant", "b", reasoning="x")):
        assert tokenizer.encode_chat([TURNS[0], answer, TURNS[2]], reply=False) == in_transformers(tmp_path, TURNS)


@pytest.mark.parametrize("special", [False, True])
@pytest.mark.parametrize(
    ("template", "added", "stops"),
    [
        (GEMMA, ["<start_of_turn>", "<end_of_turn>"], ["<end_of_turn>", "</s>"]),
        (GEMMA.replace("<end_of", "\n\n<end_of"), ["\n\n", "<end_of_turn>"], ["<end_of_turn>", "</s>"]),
        (MISTRAL, ["[INST]", "[/INST]"], ["</s>"]),
        (DEEPSEEK, [WIDE_USER, WIDE_BOT], [WIDE_USER, "</s>"]),
    ],
    ids=["closed", "after white space", "by eos", "by the next turn"],
)
def test_the_token_that_ends_an_assistants_turn_is_a_stop_token(checkpoint, tmp_path, template, added, stops, special):
    tokenizer = tokenizer_of(with_tokens(checkpoint, tmp_path, template, added, special))
    assert list(map(tokenizer.backend.id_to_token, tokenizer.stop_tokens)) == stops


def test_the_closing_token_is_among_the_three_that_every_runtime_takes(checkpoint, tmp_path):
    with_tokens(checkpoint, tmp_path, GEMMA, ["<end_of_turn>"])
    (tmp_path / "generation_config.json").write_text('{"eos_token_id": [1, 5, 6, 258]}')
    assert tokenizer_of(tmp_path).stop_tokens == [258, 1, 5, 6]


@pytest.mark.parametrize(("own", "used"), [(None, GEMMA), ("", GEMMA), (MISTRAL, MISTRAL)])
def test_a_processors_template_is_used_where_the_tokenizer_has_none(checkpoint, tmp_path, own, used):
    with_tokens(checkpoint, tmp_path, own, [])
    (tmp_path / "chat_template.json").write_text(json.dumps({"chat_template": GEMMA}), "utf-8-sig")
    dicts = [one.as_dict() for one in TURNS]
    expected = AutoTokenizer.from_pretrained(checkpoint).apply_chat_template(dicts, chat_template=used)["input_ids"]
    assert tokenizer_of(tmp_path).encode_chat(TURNS, reply=False) == expected


@pytest.mark.parametrize(("own", "words"), [(None, "chat_template.json"), ([{"name": "rag", "template": "a"}], "rag")])
def test_a_template_that_cannot_be_used_is_named(checkpoint, tmp_path, own, words):
    (with_tokens(checkpoint, tmp_path, own, []) / "chat_template.json").write_text('{"template": "a"}')
    with pytest.raises(zoo.Refused, match=words):
        tokenizer_of(tmp_path)


@pytest.mark.parametrize(
    ("message", "words"),
    [
        ({"role": "user", "content": [{"type": "image", "url": "a.png"}, {"type": "text", "text": "a"}]}, "image"),
        ({"role": "user", "content": [{"type": "input_audio", "text": "a"}]}, "input_audio"),
        ({"role": "user", "content": "a", "images": ["a.png"]}, "images"),
        ({"role": "assistant", "content": "a", "tool_calls": [{"id": "1"}]}, "tool_calls"),
        ({"role": "assistant", "function_call": {"name": "f"}}, "function_call"),
        ({"role": "user", "content": 5}, "int"),
        ({"content": "a"}, "role"),
    ],
)
def test_what_a_model_cannot_be_given_is_refused_by_name(message, words):
    with pytest.raises(zoo.Refused, match=f"Message 2 .*{words}"):
        read_messages([{"role": "user", "content": "a"}, message])


def test_a_message_that_the_template_would_leave_out_is_refused():
    model = zoo.load(ROOT / "tests/bundles/format_3")
    model.tokenizer.settings["chat_template"] = "{% for m in messages if m.role == 'user' %}{{ m.content }}{% endfor %}"
    for ask in (lambda: model.generate("a", system="b"), lambda: model.chat(system="b")):
        with pytest.raises(zoo.Refused, match="leave out a message of the role 'system'"):
            ask()


@pytest.mark.parametrize("opening", ["<s> $A", "$A"])
def test_the_manuals_two_evaluations_read_the_same_tokens(checkpoint, tmp_path, opening):
    """The harness gives add_bos_token to an API's tokenizer as add_special_tokens, and leaves a local one as it is."""
    served, local = re.findall(r"^  (?:base_url|pretrained)=.*", (ROOT / "docs/serving.md").read_text("utf-8"), re.M)
    folder = shutil.copytree(checkpoint, tmp_path / "checkpoint")
    backend = tokenizers.Tokenizer.from_file(str(folder / "tokenizer.json"))
    backend.post_processor = tokenizers.processors.TemplateProcessing(opening, special_tokens=[("<s>", 0)])
    backend.save(str(folder / "tokenizer.json"))
    for name, content in tokenizer_of(folder).files.items():
        (tmp_path / name).write_bytes(content)
    found = AutoTokenizer.from_pretrained(tmp_path).encode("a", add_special_tokens="add_bos_token=True" in served)
    assert (found, "add_bos_token" in local) == (AutoTokenizer.from_pretrained(folder).encode("a"), False)
