"""The online Hadamard, the head's common rows and the 8-bit embedding, in every program that reads them."""

import json
from dataclasses import replace

import numpy as np
import onnx
import pytest

import zoo
from tests.support import CLOSE_DB, LLAMA, closeness, edited_weights, export, needs_compiler, sqnr_db, tokens, toy
from zoo.common.llm.model.feed import Feed
from zoo.common.recipe import Graph, Override, Quantization, Recipe, Rope

DIMS = replace(LLAMA, ffn=192, rope=Rope())  # three blocks of 64, and a RoPE that PowerServe has
GRAPHS = (Graph(8), Graph(1, fold_logits=True))
# One narrow matrix in each layer brings the Hadamard in, and leaves the toy close enough to float to show a mistake.
NEARLY_WIDE = Quantization("w8a16", overrides=(Override("k_proj.weight", 4),))


def recipe(quantization):
    return Recipe("toy", "nobody/toy", DIMS, 48, GRAPHS, quantization)


def weights_of(folder):
    graphs = (onnx.load(path, load_external_data=False).graph for path in folder.glob("onnx/token_*.onnx"))
    return {
        one.name: (onnx.TensorProto.DataType.Name(one.data_type), *one.dims) for g in graphs for one in g.initializer
    }


@pytest.fixture(scope="module")
def checkpoint(tmp_path_factory):
    return toy(tmp_path_factory.mktemp("checkpoint"), DIMS)


def test_the_hadamard_keeps_the_function_and_spreads_a_loud_column(tmp_path):
    with edited_weights(checkpoint := toy(tmp_path / "loud", DIMS)) as tensors:
        for name in (name for name in tensors if "k_proj" in name):
            tensors[name] *= 0.1  # so that its four bits cost next to nothing
    exact = export(checkpoint, tmp_path / "exact", recipe(NEARLY_WIDE)).folder
    assert weights_of(exact)["layers.1.hadamard.weight"] == ("INT8", 64, 64)
    assert closeness(checkpoint, exact) > CLOSE_DB

    with edited_weights(checkpoint) as tensors:
        for layer in range(DIMS.layers):
            tensors[f"model.layers.{layer}.mlp.down_proj.weight"][:, 5] *= 20
    narrow = Quantization("w8a16", overrides=(Override("down_proj.weight", 4),))
    plain, rotated = (
        closeness(
            checkpoint, export(checkpoint, tmp_path / f"{on}", recipe(replace(narrow, online_hadamard=on))).folder
        )
        for on in (False, True)
    )
    assert rotated > plain + 1


def test_the_heads_first_rows_keep_8_bits(checkpoint, tmp_path):
    wide = zoo.load(export(checkpoint, tmp_path / "wide", recipe(Quantization())).folder).logits(tokens(40))
    folder = export(
        checkpoint, tmp_path / "narrow", recipe(Quantization(overrides=(Override("lm_head.weight", 4),)))
    ).folder
    narrow, stored = zoo.load(folder).logits(tokens(40)), weights_of(folder)
    assert (stored["lm_head.first_rows.weight"], stored["lm_head.weight"]) == (("INT8", 64, 64), ("INT4", 64, 256))
    assert np.allclose(wide[:, :64], narrow[:, :64], atol=0.01)
    assert 25 > sqnr_db(wide[:, 64:], narrow[:, 64:]) > 15


@pytest.mark.parametrize("bits", [8, 16])
def test_the_embedding_has_the_bits_asked_for_in_the_graph_and_as_a_table(checkpoint, tmp_path, bits):
    given = {} if bits == 8 else {"embedding_bits": 16}
    inside, table = (export(checkpoint, tmp_path / one, embedding=one, **given) for one in ("npu", "table"))
    assert weights_of(inside.folder)["embedding.weight"][0] == f"UINT{bits}"
    size = (table.folder / "onnx/embedding_table.bin").stat().st_size
    assert size == table.plan.as_json()["table_bytes"] == DIMS.vocab * DIMS.hidden * bits // 8
    assert (inside.manifest.format_version, table.manifest.format_version) == (1, 5 if bits == 8 else 3)
    assert np.array_equal(*(zoo.load(one.folder).logits(tokens(20)) for one in (inside, table)))
    assert closeness(checkpoint, table.folder) > CLOSE_DB


def test_an_embedding_with_huge_rows_keeps_16_bits_unless_the_user_chose(tmp_path):
    with edited_weights(checkpoint := toy(tmp_path / "spread")) as tensors:
        tensors["model.embed_tokens.weight"][300] *= 50
    usual, chosen = export(checkpoint, tmp_path / "usual"), export(checkpoint, tmp_path / "chosen", embedding_bits=8)
    assert [one.manifest.options["embedding_bits"] for one in (usual, chosen)] == [16, 8]
    assert closeness(checkpoint, usual.folder) > CLOSE_DB > closeness(checkpoint, chosen.folder)


def test_another_width_of_embedding_is_refused():
    with pytest.raises(zoo.Refused, match="--embedding-bits is '4'"):
        zoo.plan("smollm2_135m", embedding_bits=4)


@needs_compiler
@pytest.mark.parametrize("embedding", ["npu", "table"])
def test_every_runtime_gives_the_logits_of_the_graphs(checkpoint, tmp_path, embedding):
    options = {"runtime": "genie,genai,powerserve", "skip_compile": False, "skip_validate": False, "max_kl": 1.0}
    exported = export(checkpoint, tmp_path, recipe(Quantization("w4a16")), embedding=embedding, **options)
    found = {}
    for backend in ("cpu", "htp", "genie", "genai", "powerserve"):
        with zoo.load(exported.folder, backend) as model:
            found[backend] = model.engine.start().extend(Feed(tokens(12)), rows=4 if "gen" in backend else 12)[-4:]
    assert min(sqnr_db(found["cpu"], logits) for name, logits in found.items() if name != "cpu") > CLOSE_DB
    assert np.array_equal(found["genie"], found["genai"])
    assert (exported.manifest.status, zoo.verify(exported.folder)) == ("passed", [])


def test_encodings_bring_all_three_back(checkpoint, tmp_path):
    first = export(checkpoint, tmp_path / "first", recipe(Quantization("w4a16")), aimet=True)
    other = Quantization(online_hadamard=False, common_rows=0, embedding_bits=16)
    again = export(checkpoint, tmp_path / "again", recipe(other), encodings=first.folder / "aimet")
    graphs = [{name: file for name, file in one.manifest.files.items() if "onnx/" in name} for one in (first, again)]
    assert graphs[0] == graphs[1]
    assert json.loads((again.folder / "manifest.json").read_text())["options"]["common_rows"] == 64
