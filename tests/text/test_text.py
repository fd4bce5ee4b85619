"""Calibration files and chat templates."""

import gzip
import json

import pytest
from hypothesis import given
from hypothesis import strategies as st
from transformers import AutoTokenizer

import zoo
from tests.support import LLAMA, ROOT, edited_json, export, toy
from zoo.common.base.cache import Cache
from zoo.common.checkpoint.source import find_source
from zoo.common.checkpoint.tokenizer import open_tokenizer
from zoo.common.text import reading
from zoo.common.text.corpus import CALIBRATION, VALIDATION, cut_windows, read_corpus
from zoo.common.text.message import Message

CHAT = [{"role": "user", "content": "Où?\u2028"}, {"role": "assistant", "content": "Ici."}]
TURNS = (Message("user", "Où?\u2028"), Message("assistant", "Ici."))
LINES = "\n".join(json.dumps(record, ensure_ascii=False) for record in ({"text": "Un.\nDeux."}, {"messages": CHAT}))


def tokenizer_of(checkpoint):
    return open_tokenizer(find_source(checkpoint), LLAMA.vocab, Cache.at())


@pytest.mark.parametrize("name", ["data.jsonl", "data.txt"])
@pytest.mark.parametrize("saved", [LINES, "\ufeff" + LINES, LINES.replace("\n", "\r\n"), f"\n{LINES}\n\n \n"])
def test_json_lines_however_they_were_saved(tmp_path, name, saved):
    (tmp_path / name).write_bytes(saved.encode())
    assert read_corpus(tmp_path / name).documents == ("Un.\nDeux.", TURNS)


ROWS = [{"text": "Un.\nDeux."}, {"messages": CHAT}]
IN_PARTS = [{"role": "user", "content": [{"type": "image"}, {"type": "text", "text": "Où?\u2028"}]}, CHAT[1]]


@pytest.mark.parametrize("name", ["data.json", "data.txt"])
@pytest.mark.parametrize(
    "saved",
    [
        json.dumps(ROWS),
        json.dumps(ROWS, indent=2),
        "\n".join(json.dumps(row, indent=1) for row in ROWS),
        json.dumps([ROWS[0], {"text": None}, {"text": None, "messages": IN_PARTS}]),
        json.dumps([ROWS[0], CHAT]),
    ],
    ids=range(5),
)
def test_other_forms_of_the_same_rows(tmp_path, name, saved):
    (tmp_path / name).write_text(saved)
    assert read_corpus(tmp_path / name).documents == ("Un.\nDeux.", TURNS)


def test_a_call_of_a_tool_has_no_text(tmp_path):
    calls = [{"role": "assistant", "content": None}, {"role": "assistant", "tool_calls": []}]
    (tmp_path / "a.jsonl").write_text(json.dumps({"messages": calls}))
    assert read_corpus(tmp_path / "a.jsonl").documents == ((Message("assistant", ""),) * 2,)


def test_a_call_of_a_tool_calibrates_as_its_json(tmp_path):
    calls = [{"function": {"name": "météo"}}]
    (tmp_path / "a.jsonl").write_text(json.dumps([{"role": "assistant", "content": "So.", "tool_calls": calls}]))
    assert read_corpus(tmp_path / "a.jsonl").text == 'So.\n[{"function": {"name": "météo"}}]'


ASKED, RULES = (Message("user", "Add.\n\n1 2"), Message("assistant", "3")), Message("system", "Be brief.")
SHAREGPT = [{"from": "human", "value": "Add.\n\n1 2"}, {"from": "gpt", "value": "3", "weight": 1}]


@pytest.mark.parametrize(
    ("row", "document"),
    [
        ({"id": 7, "conversations": SHAREGPT}, ASKED),
        ({"conversations": SHAREGPT, "system": "Be brief."}, (RULES, *ASKED)),
        ({"conversations": [{"from": "system", "value": "Be brief."}, *SHAREGPT]}, (RULES, *ASKED)),
        ({"conversation": CHAT, "text": None}, TURNS),
        ({"instruction": "Add.", "input": "1 2", "output": "3"}, ASKED),
        ({"instruction": "Add.", "context": "1 2", "response": "3"}, ASKED),
        ({"instruction": "Où?\u2028", "input": "", "output": "Ici.", "history": [["Add.\n\n1 2", "3"]]}, ASKED + TURNS),
        ({"prompt": "The sky is", "completion": " blue."}, "The sky is blue."),
        ({"prompt": CHAT[:1], "completion": CHAT[1:]}, TURNS),
    ],
)
def test_the_forms_that_fine_tuning_data_has(tmp_path, row, document):
    for saved in (json.dumps(row), json.dumps([row], indent=2)):
        (tmp_path / "a.json").write_text(saved)
        assert read_corpus(tmp_path / "a.json").documents == (document,)


@pytest.mark.parametrize("name", ["a.jsonl.gz", "A.JSON.GZ", "a.jsonl"])
@pytest.mark.parametrize("copies", [1, 400])
def test_a_gzipped_file_reads_as_the_file_in_it(tmp_path, monkeypatch, name, copies):
    monkeypatch.setattr(reading, "WHOLE_BYTES", 10_000)
    (tmp_path / "plain.jsonl").write_bytes(content := f"{LINES}\n".encode() * copies)
    (tmp_path / name).write_bytes(gzip.compress(content))
    assert read_corpus(tmp_path / name).documents == read_corpus(tmp_path / "plain.jsonl").documents


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b"version https://git-lfs.github.com/spec/v1\noid sha256:" + b"4d" * 32 + b"\nsize 9\n", "git lfs pull"),
        (b"PAR1\x15\x04", "Parquet"),
        (b"%PDF-1.4\n1 0 obj", "PDF"),
        (gzip.compress(LINES.encode())[:-12], "not a whole gzip file"),
        (gzip.compress(b"a" * 2000), "unpacks to over"),
        (b'{"instruction": "a"}', "Alpaca"),
    ],
    ids=range(6),
)
def test_what_is_no_text_is_named(tmp_path, monkeypatch, content, message):
    monkeypatch.setattr(reading, "MAX_UNPACKED_BYTES", 1000)
    (tmp_path / "data.txt").write_bytes(content)
    with pytest.raises(zoo.Refused, match=message):
        read_corpus(tmp_path / "data.txt")


def test_a_texts_digest_is_the_one_that_bundles_record():
    manifest = json.loads((ROOT / "tests/bundles/format_4/manifest.json").read_text())
    assert read_corpus(CALIBRATION).digest == manifest["calibration_sha256"]


@pytest.mark.parametrize("prose", ['{"a": 1} is an object.', '{"Hello," she said.', '[{"text": "a"}] is a list', "[1]"])
def test_prose_that_starts_like_json(tmp_path, prose):
    (tmp_path / "a.txt").write_text(prose)
    assert read_corpus(tmp_path / "a.txt").documents == (prose,)


@pytest.mark.parametrize(
    "row", [str, lambda text: json.dumps({"text": text}, ensure_ascii=False)], ids=["text", "rows"]
)
def test_a_large_file_is_sampled_from_end_to_end(tmp_path, monkeypatch, row):
    monkeypatch.setattr(reading, "WHOLE_BYTES", 10_000)
    monkeypatch.setattr(reading, "SAMPLES", 9)
    (tmp_path / "a.txt").write_text("".join(f"{row(letter * 100)}\r\n" * 1000 for letter in "é北🙂"), "utf-8-sig")
    documents = read_corpus(tmp_path / "a.txt").documents
    assert (len(documents) <= 10, set("".join(documents)) - {"\n"}) == (True, set("é北🙂"))


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b"", "holds no text"),
        ("é".encode("latin-1"), "not UTF-8"),
        (LINES.encode("utf-16"), "UTF-8"),
        (b'{"text": "a"}\n{"text": ', "line 2, is not valid JSON"),
        (b'{"prompt": "a"}', "line 1, has neither text nor messages"),
        (b'{"messages": [{"role": "user"}]}', "line 1, has neither"),
        (b'{"text": "\\ud83d"}', "line 1"),
        (b'{"text": "short"}', "at least 16"),
        (VALIDATION.read_bytes(), "the quality gate judges by"),
    ],
    ids=range(9),
)
def test_bad_calibration_files_are_refused_before_any_work(checkpoint, tmp_path, quantized, content, message):
    (tmp_path / "data.jsonl").write_bytes(content)
    with pytest.raises(zoo.Refused, match=message):
        export(checkpoint, tmp_path / "bundle", calibration_data=tmp_path / "data.jsonl")
    assert not quantized


def test_the_shipped_texts_share_no_passage():
    calibration, validation = (CALIBRATION.read_text("utf-8"), read_corpus(VALIDATION).documents)
    for document in validation:
        for text in [document] if isinstance(document, str) else [message.content for message in document]:
            escaped = json.dumps(text, ensure_ascii=False)[1:-1]
            assert not any(escaped[start : start + 80] in calibration for start in range(0, len(escaped) - 80, 20))


def test_windows_are_spread_over_a_long_file(checkpoint, tmp_path):
    (tmp_path / "long.txt").write_text("".join(letter * 80_000 for letter in "abcd"))
    tokenizer = tokenizer_of(checkpoint)
    windows = cut_windows(read_corpus(tmp_path / "long.txt"), tokenizer, 50, 4)
    assert [len(window) for window in windows] == [50] * 4
    assert [tokenizer.decode(window)[-1] for window in windows] == list("abcd")


def with_template(folder, template):
    with edited_json(toy(folder) / "tokenizer_config.json") as config:
        config["chat_template"] = template
    return folder


def test_templates_render_as_in_transformers(tmp_path):
    template = """{{ bos_token }}{% if tools is not none %}tools{% endif %}{{ strftime_now('%Y') | length }}
    {% for m in messages %}
        {% if loop.index > 5 %}{% break %}{% endif %}
        {% generation %}{{ m | tojson }}{% endgeneration %}
    {% endfor %}"""
    checkpoint = with_template(tmp_path, template)
    expected = AutoTokenizer.from_pretrained(checkpoint).apply_chat_template(CHAT)["input_ids"]
    assert tokenizer_of(checkpoint).encode_chat(TURNS, reply=False) == expected


def test_a_template_cannot_reach_python(tmp_path):
    checkpoint = with_template(tmp_path, "{{ messages.__class__.__mro__ }}")
    with pytest.raises(zoo.Refused, match="unsafe"):
        tokenizer_of(checkpoint).encode_chat(TURNS, reply=False)


@given(st.lists(st.sampled_from(["<s>", "</s>", "</", "s>", " a", "\n", "北"]), min_size=1).map("".join))
def test_a_message_cannot_write_a_control_token(checkpoint, text):
    tokenizer = tokenizer_of(checkpoint)
    tokens = tokenizer.encode_chat([Message("user", text)], reply=True)
    spelt = AutoTokenizer.from_pretrained(checkpoint)(f"user: {text}", split_special_tokens=True)["input_ids"]
    assert tokens == [0, *spelt, 1, *tokenizer.encode("assistant: ")]
