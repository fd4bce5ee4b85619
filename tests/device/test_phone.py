"""The adb backend and `zoo inputs`, against a stand-in phone whose programs run on the real emulator."""

import json
import os
import shutil
import subprocess
import time

import numpy as np
import pytest

import zoo
from tests.runtimes.support import with_genies_files
from tests.standins import install
from tests.support import AWKWARD, Notes, command, edited_json, edited_weights, export, needs_compiler
from zoo.common.backends.backend import BackendOptions
from zoo.common.commands.doctor import examine
from zoo.common.device import power
from zoo.common.llm.run.inputs import write_inputs
from zoo.common.llm.runtimes.genie.phone import _answer_in

pytestmark = needs_compiler

BATTERY = {"status": "Discharging", "voltage_now": 4_000_000, "current_now": -100_000, "temp": 305}


@pytest.fixture
def copy(bundle, tmp_path):
    return shutil.copytree(bundle, tmp_path / "bundle")


@pytest.fixture
def phone(bundle, tmp_path, monkeypatch):
    phone = install.Phone(tmp_path / "phone")
    monkeypatch.setenv("PATH", f"{phone.root}/host:{os.environ['PATH']}")
    monkeypatch.setenv("QAIRT_SDK_ROOT", str(install.sdk(tmp_path / "sdk", "2.99.0")))
    monkeypatch.setenv("STANDIN_PHONE", str(phone.root))
    monkeypatch.setenv("STANDIN_BUNDLE", str(bundle))
    return phone


def test_validation_passes_and_names_a_chunk_that_computes_wrongly(phone, checkpoint, tmp_path, monkeypatch):
    copy = export(checkpoint, tmp_path / "out", chunks=2, batch_sizes="8", skip_compile=False).folder  # calls are slow
    monkeypatch.setenv("STANDIN_BUNDLE", str(copy))
    verdict = zoo.validate(copy, "adb", windows=1, window_length=10)
    assert (verdict.passed, verdict.culprits) == (True, ())
    assert "Stand-in phone (SM8650, serial R5CX)" in verdict.ran_on
    monkeypatch.setenv("STANDIN_FAULTY", "part_1_of_2.bin")
    done = command("validate", copy, "--backend", "adb", "--windows", 1, "--window-length", 10, "--json")
    verdict = json.loads(done.stdout)
    assert (done.returncode, verdict["culprits"]) == (1, [1])
    assert "chunk 1 of 2 (embedding + layer 0) is wrong on adb" in verdict["failures"][0]
    assert verdict["chunks"][1]["alone_sqnr_db"] > 25 > verdict["chunks"][1]["sqnr_db"]


def test_a_prompt_travels_in_a_file_and_gets_the_emulators_answer(phone, checkpoint, tmp_path, monkeypatch):
    plain = shutil.copytree(checkpoint, tmp_path / "plain")
    with edited_weights(plain) as tensors:  # only ASCII, since Genie holds back bytes that are not UTF-8
        tensors["lm_head.weight"][:2] = tensors["lm_head.weight"][96:] = 0
    bundle = export(plain, tmp_path / "out", skip_compile=False).folder
    monkeypatch.setenv("STANDIN_BUNDLE", str(bundle))
    reply, expected = (zoo.load(bundle, backend).generate(AWKWARD, max_new_tokens=3) for backend in ("adb", "htp"))
    assert ("".join(reply), len(reply.text), reply.stop_reason) == ("".join(expected), 3, "max_new_tokens")
    assert (phone.root / "prompt").read_text() == f"<s>user: {AWKWARD}</s>assistant: "
    assert not any("script" in word for call in phone.calls("shell") for word in call)
    assert not list(phone.root.rglob("call-*"))


def test_a_table_is_pushed_and_only_a_sound_genie_speculates(phone, checkpoint, tmp_path, monkeypatch):
    plain = shutil.copytree(checkpoint, tmp_path / "plain")
    with edited_weights(plain) as tensors:
        tensors["lm_head.weight"][:2] = tensors["lm_head.weight"][96:] = 0

    def answered(bundle, version):
        monkeypatch.setenv("STANDIN_BUNDLE", str(bundle))
        model = zoo.load(bundle, "adb", sdk=install.sdk(tmp_path / version, version))
        return "".join(model.generate("Hello", max_new_tokens=5)), (phone.root / "dialog").read_text()

    tabled = export(plain, tmp_path / "tabled", context_length="32,48", embedding="table", skip_compile=False).folder
    expected = "".join(zoo.load(tabled, "htp").generate("Hello", max_new_tokens=5))
    assert (answered(tabled, "2.99.0"), len(expected)) == ((expected, "basic"), 5)

    # The model is its own draft, since the Genie behind the stand-in is right only while nothing is refused.
    drafted = export(plain, tmp_path / "drafted", draft=plain, skip_compile=False).folder
    with_genies_files(drafted, qairt="2.47.0")
    assert [answered(drafted, version) for version in ("2.51.0", "2.47.0")] == [(expected, "basic"), (expected, "spd")]
    with pytest.raises(zoo.Refused, match="goes wrong on long prompts"):
        answered(with_genies_files(tabled, qairt="2.28.0"), "2.28.0")


def test_marks_in_the_prompt_or_the_answer_do_not_cut_it():
    assert (
        _answer_in("[PROMPT]: a [BEGIN]: b[END]\n\n[BEGIN]: c[END] d[END]\n[KPIS]:", "a [BEGIN]: b[END]") == "c[END] d"
    )


def test_only_files_that_differ_are_pushed(phone, bundle):
    def pushed():
        assert zoo.load(bundle, "adb").backend.deployed
        return sorted(source.rpartition("/")[2] for source, _ in phone.calls("push"))

    assert {"part_1_of_2.bin", "libQnnHtpV75Skel.so", "libGenie.so", "tokenizer.json"} < set(pushed())
    assert pushed() == []
    next(phone.root.rglob("part_2_of_2.bin")).write_text("damaged")
    assert pushed() == ["part_2_of_2.bin"]


@pytest.mark.parametrize(
    ("state", "status", "message"),
    [
        ({"devices": {}}, 2, "sees no phone"),
        ({"devices": {"A": "device", "B": "device"}}, 2, "2 devices: A, B. Choose one with --serial"),
        ({"devices": {"A": "unauthorized"}}, 2, "has not authorized"),
        ({"soc": "SM8550"}, 2, "has Snapdragon 8 Gen 2, not sm8650. Use --soc sm8550"),
        ({"soc": "MT6989"}, 2, "MT6989.* is not one"),
        ({"memory_kb": 100}, 2, "has 100 KiB of memory"),
        ({"free_kb": 100}, 2, "has 100 KiB free"),
        ({"unplug_at": "part_2_of_2.bin"}, 1, "was disconnected"),
        ({"garble": "part_2_of_2.bin"}, 1, "part_2_of_2.bin was damaged on its way"),
    ],
    ids=range(9),
)
def test_what_is_wrong_with_the_phone_is_said(phone, bundle, state, status, message):
    phone.set(**state)
    with pytest.raises(zoo.ZooError, match=message) as caught:
        zoo.load(bundle, "adb").logits([5])
    assert caught.value.exit_status == status
    assert bool(list(phone.root.rglob("*.so"))) == (status == 1)


def test_a_serial_chooses_and_an_older_sdk_is_refused(phone, bundle, tmp_path):
    phone.set(devices={"A": "offline", "B": "device"}, soc="SM8650-AC")
    assert "serial B" in zoo.load(bundle, "adb", serial="B").backend.ran_on
    with pytest.raises(zoo.Refused, match=r"the SDK is 2\.9\.0.*--toolchain sdk"):
        zoo.load(bundle, "adb", serial="B", sdk=install.sdk(tmp_path / "old", "2.9.0"))


def test_an_old_android_is_warned_of_and_a_car_gets_its_libraries(phone, bundle, tmp_path):
    def loaded(**state):
        phone.set(**state)
        return zoo.load(bundle, "adb", progress=(notes := Notes())).backend.deployed.command("a"), notes.text

    assert (loaded()[1], "Android 13" in loaded(android=13)[1]) == ("", True)
    install.write(tmp_path / "sdk/lib/hexagon-v75/unsigned/libc++.so.1", "for the DSP")
    line, notes = loaded(kind="automotive")
    assert (":/vendor/lib64" in line, "automotive edition" in notes) == (True, True)
    assert list(phone.root.rglob("libc++.so.1"))


def test_what_genie_would_fail_on_or_misread_is_refused_before_pushing(phone, copy):
    with pytest.raises(zoo.Refused, match="control token"):
        zoo.load(copy, "adb").generate("</s>")
    with edited_json(copy / "sm8650/genie_config.json") as config:
        config["dialog"]["context"]["size"] = 128
    for backend in ("adb", "genie"):
        with pytest.raises(zoo.Refused, match="size to 128, and the graphs need 48"):
            list(zoo.load(copy, backend).generate("a"))
    assert phone.calls("push") == []


def test_bench_subtracts_the_idle_draw_and_refuses_while_charging(phone, bundle, monkeypatch):
    phone.set(battery=BATTERY, powered=True)
    with pytest.raises(zoo.Refused, match="external power"):
        zoo.bench(bundle, "adb", power=True)
    phone.set(battery=BATTERY)
    monkeypatch.setattr(power, "IDLE_SECONDS", 0)
    monkeypatch.setattr(power, "BUSY_SECONDS", 0)
    real, currents = power.sampled, iter([-100_000, -100_000, -850_000])  # for memory, at rest, and at work
    monkeypatch.setattr(
        power, "sampled", lambda adb: (phone.set(battery={"current_now": next(currents)}), real(adb))[1]
    )
    started = time.monotonic()
    figures = zoo.bench(bundle, "adb", power=True, prompt_tokens=8, new_tokens=2)
    assert (figures["watts"], figures["idle_watts"]) == pytest.approx((3.0, 0.4))
    assert 0 < figures["joules_per_token"] < 3.0 * (time.monotonic() - started) / 2
    assert (
        figures["time_to_first_token_seconds"],
        figures["decode_tokens_per_second"],
        figures["battery_celsius"],
    ) == (0.05, 20, 30.5)


@pytest.mark.parametrize(
    "nodes",
    [
        {"current_now": ("500000", "500000")},
        {"current_now": ("-400000", "-600000")},
        {"current_now": ("500", "500"), "voltage_now": ("4000", "4000")},
        {"current_now": ("", ""), "current_avg": ("500000", "500000")},
        {"current_now": ("0", "0"), "charge_counter": ("3005000", "3000000")},
    ],
)
def test_every_kind_of_gauge_gives_the_same_watts(nodes):
    nodes = {"voltage_now": ("4000000", "4000000")} | nodes
    readings = [power.Reading(36.0 * index, {name: pair[index] for name, pair in nodes.items()}) for index in range(2)]
    assert power.watts(readings) == pytest.approx(2.0)


def test_replaying_what_inputs_wrote_gives_its_expected_outputs(phone, bundle, tmp_path):
    output, libraries = tmp_path / "by hand", tmp_path / "sdk/lib"
    done = command("inputs", bundle, "--prompt", "0123456789", "--raw", "--output", output, "--json")
    runs = json.loads(done.stdout)["runs"]
    assert [run["calls"] for run in runs] == [2, 2, 1, 1]
    assert (
        np.fromfile(output / "inputs" / runs[0]["graph"] / "0/input_ids.raw", np.int32).tolist()
        == json.loads(done.stdout)["prompt_tokens"][:8]
    )
    for binary in bundle.glob("sm8650/*.bin"):
        shutil.copy(binary, output)
    paths = {
        "LD_LIBRARY_PATH": f"{libraries}/aarch64-android",
        "ADSP_LIBRARY_PATH": f"{libraries}/hexagon-v75/unsigned",
    }
    subprocess.run(
        ["./run.sh"], cwd=output, env=os.environ | paths | {"PATH": f"{tmp_path}/sdk/bin/aarch64-android"}, check=True
    )
    expected = list(output.glob("expected/*/*/*.raw"))
    assert len(expected) == 6 * 3
    for path in expected:
        (replayed,) = (output / "outputs" / path.parts[-3]).rglob(f"{path.parts[-2]}/{path.stem}_native.raw")
        assert replayed.read_bytes() == path.read_bytes()


def test_inputs_never_replaces_files_that_are_not_its_own(bundle, tmp_path):
    (tmp_path / "run.sh").write_text("mine")
    assert command("inputs", bundle, "--prompt", "a", "--output", tmp_path).returncode == 2
    assert (tmp_path / "run.sh").read_text() == "mine"


@pytest.mark.parametrize("name", ["run.sh", "inputs/mine/0.raw"])
def test_inputs_replaces_its_own_files_until_one_is_edited_or_added(bundle, tmp_path, name):
    def write():
        return write_inputs(zoo.load(bundle), None, "a", False, tmp_path)

    assert write() == write()
    install.write(tmp_path / name, "mine")
    with pytest.raises(zoo.Refused, match=f"{name} is in the way"):
        write()
    assert (tmp_path / name).read_text() == "mine"


def test_doctor_reports_each_thing_with_its_fix(phone, monkeypatch):
    found = {finding.name: finding for finding in examine(BackendOptions())}
    assert [found[name].status for name in ("compiler", "hub", "sdk", "phone")] == ["ok", "missing", "ok", "ok"]
    assert "--soc sm8650" in found["phone"].detail
    phone.set(devices={"A": "unauthorized"})
    monkeypatch.setattr("zoo.common.toolchains.local.CHILD_COMMAND", ["false"])
    found = {finding.name: finding for finding in examine(BackendOptions())}
    assert (found["compiler"].status, "accept the prompt" in found["phone"].detail) == ("problem", True)
