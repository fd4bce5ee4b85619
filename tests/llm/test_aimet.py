"""`--aimet` and `--encodings`, with AIMET's own code as the judge and as the writer of other formats."""

import json
import shutil

import numpy as np
import onnx
import onnxruntime
import pytest

import zoo
from tests.support import LLAMA, edited_json, export, hashes, sqnr_db, tokens, toy
from zoo.common.backends.backend import Recording
from zoo.common.llm.model.families.family import QKV
from zoo.common.llm.run.model import Model
from zoo.common.recipe import Graph, Override, Quantization, Recipe

QUANTIZATION = Quantization("w4a16", block_size=32, overrides=(Override("o_proj.weight", 8),), size_budget=0)
RECIPE = Recipe("toy", "nobody/toy", LLAMA, 48, (Graph(8), Graph(1)), QUANTIZATION)


@pytest.fixture(scope="module")
def biased(tmp_path_factory):
    return toy(tmp_path_factory.mktemp("biased"), family="qwen2", biases=QKV)


@pytest.fixture(scope="module")
def written(biased, tmp_path_factory):
    return export(biased, tmp_path_factory.mktemp("aimet"), RECIPE, aimet=True, effort="best").folder


@pytest.fixture
def encodings(written, tmp_path):
    return shutil.copy(next(written.rglob("token*.encodings")), tmp_path / "mine.encodings")


def first_call(folder):
    """A graph, its inputs as real numbers, and our logits."""
    model = zoo.load(folder)
    model = Model(model.bundle, Recording(model.backend))
    logits = model.logits(tokens(8))
    graph, inputs, _ = model.backend.calls[0]
    return (
        graph,
        {t.name: t.encoding.dequantize(inputs[t.name]) if t.encoding else inputs[t.name] for t in graph.inputs},
        logits,
    )


def test_a_fresh_calibration_is_told_to_start_from_zoos_encodings(biased, encodings, tmp_path):
    with edited_json(encodings) as content:
        del content["activation_encodings"][10:20]
    with pytest.raises(zoo.Refused, match="load zoo's encodings first"):
        export(biased, tmp_path / "out", RECIPE, encodings=encodings, effort="best")


def test_each_folder_has_three_files_and_an_encoding_for_every_tensor(written):
    folders = sorted(written.glob("aimet/*.aimet"))
    assert len(folders) == 2
    for folder in folders:
        data, encodings, model = sorted(folder.iterdir())
        assert (data.suffix, encodings.suffix, model.suffix) == (".data", ".encodings", ".onnx")
        onnx.checker.check_model(model, full_check=True)
        graph, content = onnx.load(model).graph, json.loads(encodings.read_text())
        floats = {name for node in graph.node for name in node.output} | {port.name for port in graph.input[1:]}
        assert {entry["name"] for entry in content["activation_encodings"]} == floats
        assert {entry["name"] for entry in content["param_encodings"]} == {
            t.name for t in graph.initializer if t.data_type == 1
        }


def test_aimets_simulator_gets_our_numbers(written):
    aimet_onnx = pytest.importorskip("aimet_onnx")
    graph, inputs, ours = first_call(written)
    model = next(written.rglob(f"*.aimet/{graph.name}.onnx"))
    simulator = aimet_onnx.QuantizationSimModel(
        onnx.load(model), param_type="int8", activation_type="int16", dummy_input=inputs
    )
    aimet_onnx.quantsim.load_encodings_to_sim(simulator, str(model.with_suffix(".encodings")), strict=False)
    simulated = simulator.session.run(None, inputs)[0][0]  # it renames the outputs
    unrounded = onnxruntime.InferenceSession(model).run(["logits"], inputs)[0][0]
    assert sqnr_db(ours, simulated + 1e-9) > 55 > sqnr_db(ours, unrounded)


@pytest.mark.parametrize("version", ["0.6.1", "1.0.0", "2.0.0"])
def test_every_format_gives_the_same_model_again(biased, written, encodings, tmp_path, version):
    formats = pytest.importorskip("aimet_onnx._encoding")
    shapes = {t.name: tuple(t.dims) for t in onnx.load(next(written.rglob("*.aimet/token*.onnx"))).graph.initializer}

    def converted(entry):
        if version == "0.6.1" and entry["enc_type"] == "LPBQ":  # as aimet-torch writes it: each block's step, whole
            steps = (
                np.reshape(entry["per_block_int_scale"], (len(entry["scale"]), -1))
                * np.float32(entry["scale"])[:, None]
            )
            return [
                {"bitwidth": 4, "dtype": "int", "is_symmetric": "True", "scale": s, "offset": -8}
                for s in steps.ravel().tolist()
            ]
        axes = {"default_channel_axis": 1, "default_block_axis": 0}
        return formats.EncodingBase.from_qnn_encoding_dict(
            entry, shapes.get(entry["name"]), **axes
        ).to_qnn_encoding_dict(version)

    content = json.loads(encodings.read_text())
    parts = {
        key: {entry["name"]: converted(entry) for entry in content[key]}
        for key in ("activation_encodings", "param_encodings")
    }
    if version != "0.6.1":
        parts = {key: [{"name": name, **entry} for name, entry in part.items()] for key, part in parts.items()}
    if version == "2.0.0":
        parts = {"encodings": parts["activation_encodings"] + parts["param_encodings"]}
    encodings.write_text(json.dumps({"version": version, **parts}), encoding="utf-8-sig")
    again = export(biased, tmp_path / "again", encodings=encodings, effort="best")  # from a recipe that says 8 bits
    assert hashes(again.folder / "onnx") == hashes(written / "onnx")


def entry_of(content, name):
    return next(
        entry for key in ("activation_encodings", "param_encodings") for entry in content[key] if entry["name"] == name
    )


def test_a_tuned_encoding_is_used(biased, encodings, tmp_path):
    with edited_json(encodings) as content:
        entry_of(content, "logits")["scale"] = [0.125]
    exported = export(biased, tmp_path / "tuned", encodings=encodings, effort="best")
    assert not (zoo.load(exported.folder).logits(tokens(5)) % 0.125).any()


def changed(name, /, **changes):
    return lambda content: entry_of(content, name).update(changes)


@pytest.mark.parametrize(
    ("change", "message"),
    [
        (lambda content: content.update(version="3.0"), "version '3.0'"),
        (lambda content: content.pop("param_encodings"), "'param_encodings' is missing"),
        (lambda content: content["param_encodings"].pop(3), "incomplete: it lacks"),
        (changed("logits", name="/model/Add_output_0"), "Add_output_0, and this model has no such tensor"),
        (changed("logits", scale=[float("nan")]), "logits is malformed.*not a positive number"),
        (changed("logits", bw=8, offset=[-128]), "logits has 8 bits"),
        (changed("past_key_0_in", offset=[-3]), "past_key_0_in is not symmetric"),
        (changed("layers.0.o_proj.weight", scale=[1] * 7, offset=[-128] * 7), "7 scales, which do not fit 64 outputs"),
        (
            changed("layers.0.q_proj.weight", per_block_int_scale=[17] * 128),
            "block scale is not a whole number from 1 to 16",
        ),
        (
            lambda content: content["producer"]["made_with"].update({"--checkpoint": "0"}),
            "made with another --checkpoint",
        ),
    ],
    ids=range(10),
)
def test_a_malformed_or_mismatched_file_is_refused_by_name(biased, encodings, tmp_path, quantized, change, message):
    with edited_json(encodings) as content:
        change(content)
    with pytest.raises(zoo.Refused, match=f"mine.encodings.*{message}"):
        export(biased, tmp_path / "out", encodings=encodings, effort="best", cache_dir=tmp_path)
    assert quantized == []


def test_a_file_cut_anywhere_is_refused(biased, encodings):
    whole = encodings.read_bytes().strip()
    for length in [0, len(whole) - 1, *np.random.default_rng(0).integers(len(whole), size=20)]:
        encodings.write_bytes(whole[:length])
        with pytest.raises(zoo.Refused, match=r"mine\.encodings is cut short"):
            zoo.plan(biased, encodings=encodings)


def test_encodings_that_the_chip_cannot_use_are_refused(biased, encodings):
    with pytest.raises(zoo.Refused, match="4 bits in blocks of 32, and this export must give it 4 bits"):
        zoo.plan(biased, encodings=encodings, soc="sa8295")
