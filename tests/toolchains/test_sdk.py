"""`--toolchain sdk`, against stand-ins for the SDK's programs."""

import json

import numpy as np
import onnxruntime
import pytest

import zoo
from tests.llm.test_aimet import first_call
from tests.standins import install
from tests.support import CLOSE_DB, Notes, command, export, float_logits, sqnr_db, tokens
from tests.toolchains.test_compiler import TOO_LARGE


@pytest.fixture
def sdk(tmp_path, monkeypatch):
    monkeypatch.delenv("QAIRT_SDK_ROOT", raising=False)
    monkeypatch.setenv("QNN_SDK_ROOT", str(install.sdk(tmp_path / "an sdk", "2.28.0")))
    return tmp_path / "an sdk"


@pytest.fixture
def through_sdk(checkpoint, tmp_path, sdk):
    usual = {"toolchain": "sdk", "skip_compile": False, "batch_sizes": "8", "cache_dir": tmp_path / "cache"}
    return lambda **options: export(checkpoint, tmp_path / "out put", **usual | options)


def test_it_gives_a_whole_bundle_though_a_step_prints_error(through_sdk, checkpoint):
    exported = through_sdk(batch_sizes="8,1", soc="8gen2", progress=(notes := Notes()))
    assert "2.28.0 is older than 2.29" in notes.text
    (target,) = exported.manifest.targets
    assert (zoo.verify(exported.folder), target.qairt, target.weight_sharing) == ([], "2.28.0", True)
    settings = json.loads((exported.folder / target.binaries[0].file).read_text())["settings"]
    assert settings["devices"] == [{"dsp_arch": "v73", "soc_model": 43}]
    assert not list(exported.folder.rglob("*.so"))

    # The float model in the form for older converters is still the model.
    graph, inputs, _ = first_call(exported.folder)
    session = onnxruntime.InferenceSession(next(exported.folder.rglob(f"*.aimet/{graph.name}.onnx")))
    assert sqnr_db(float_logits(checkpoint, tokens(8)), np.array(session.run(["logits"], inputs)[0][0])) > CLOSE_DB


def test_it_takes_contexts_a_table_and_a_draft(through_sdk, checkpoint):
    exported = through_sdk(context_length="24,48", embedding="table", draft=checkpoint)
    graphs = {binary.file: len(binary.graphs) for binary in exported.manifest.targets[0].binaries}
    assert graphs == {"sm8650/part_1_of_1.bin": 2, "sm8650/draft_part_1_of_1.bin": 2}
    assert zoo.verify(exported.folder) == []


@pytest.mark.parametrize(
    ("variable", "value", "message"),
    [
        (
            "MISBEHAVIOUR",
            "'lib' in program and 'trial' not in given.cpp and sys.exit(0)",
            "qnn-model-lib-generator .* exited normally but did not write",
        ),
        ("MISBEHAVIOUR", "'onnx' in program and os.kill(os.getpid(), 9)", "qnn-onnx-converter .* killed .* memory"),
        ("CHANGE", "[1, 8, 320]|[1, 320, 8]", r"logits .* \[1, 320, 8\]"),
        ("CHANGE", "-65535|-32768", "attention_mask .* has the encoding"),
        ("CHANGE", "past_key_1_in|past_key_1", "lacks past_key_1_in"),
    ],
    ids=range(5),
)
def test_a_step_is_judged_by_what_it_wrote(through_sdk, monkeypatch, variable, value, message):
    monkeypatch.setenv(f"STANDIN_{variable}", value)
    with pytest.raises(zoo.ZooError, match=message):
        through_sdk()


def test_too_large_leads_to_a_new_cut(through_sdk, monkeypatch, quantized):
    monkeypatch.setenv("STANDIN_MISBEHAVIOUR", f"'1_of_1' in getattr(given, 'model', '') and sys.exit({TOO_LARGE!r})")
    exported = through_sdk()
    assert (len(exported.manifest.chunks) > 1, len(quantized), zoo.verify(exported.folder)) == (True, 4, [])


def test_an_sdk_that_is_missing_or_cannot_start_is_refused_at_once(through_sdk, sdk, monkeypatch, quantized):
    install.write(
        sdk / "bin/x86_64-linux-clang/qnn-onnx-converter", "#!/bin/sh\necho \"No module named 'libPyIrGraph'\"; exit 1"
    )
    with pytest.raises(zoo.Refused, match=r"qnn-onnx-converter .*QAIRT_SDK_ROOT.* cannot start.*--sdk-python"):
        through_sdk()
    monkeypatch.delenv("QNN_SDK_ROOT")
    with pytest.raises(zoo.Refused, match="--sdk DIR, QAIRT_SDK_ROOT or QNN_SDK_ROOT"):
        through_sdk()
    assert quantized == []


def test_the_plan_counts_four_bits_as_a_byte():
    local, sdk = (zoo.plan("llama_v2_7b", toolchain=name, max_host_memory="64G") for name in ("local", "sdk"))
    assert sdk.chunks[2].weight_bytes == pytest.approx(2 * local.chunks[2].weight_bytes, rel=0.06)


def test_a_dry_run_prints_the_commands_and_writes_nothing(checkpoint, sdk, tmp_path):
    done = command("export", checkpoint, "--toolchain", "sdk", "--dry-run", "--output", tmp_path / "out", "--json")
    programs = [line.split("/qnn-")[1].split("'")[0] for line in json.loads(done.stdout)["commands"]]
    assert programs == [
        *["onnx-converter", "model-lib-generator"] * 2,
        "context-binary-generator",
        "context-binary-utility",
    ]
    assert not (tmp_path / "out").exists()


def test_what_the_sdk_needs_is_tried_before_any_work(through_sdk, sdk, monkeypatch, quantized):
    monkeypatch.setenv("STANDIN_MISBEHAVIOUR", "'onnx' in program and [].items()")  # it takes the list for a map
    with pytest.raises(zoo.Refused, match=r"(?s)cannot compile a trial graph.*encodings 0.6.1"):
        through_sdk()
    monkeypatch.setenv("PATH", "")
    (sdk / "bin/x86_64-linux-clang/clang++").unlink()
    with pytest.raises(zoo.Refused, match=r"needs clang\+\+ on the PATH"):
        through_sdk()
    assert quantized == []
