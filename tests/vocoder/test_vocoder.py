"""HiFi-GAN's windows against one whole pass in PyTorch."""

import json
import os
import shutil
import subprocess
import sys
import wave
from dataclasses import replace

import numpy as np
import openvino
import pytest
import torch
from hypothesis import given, settings
from hypothesis import strategies as st
from transformers import SpeechT5HifiGan

import zoo
from tests.support import command, edited_json, edited_weights, needs_compiler
from zoo.common.recipe import HifiGan
from zoo.common.vocoder import shape
from zoo.common.vocoder.model import read_mel, synthetic_mel
from zoo.common.vocoder.reference import float_model
from zoo.common.vocoder.toy import write_random_vocoder
from zoo.models.hifigan.export import RECIPE

TOY = replace(RECIPE.dimensions, channels=32)
V1 = HifiGan(80, 22050, 32, (8, 8, 2, 2), (16, 16, 4, 4), (3, 7, 11), ((1, 3, 5),) * 3)
V3 = HifiGan(80, 22050, 16, (8, 8, 4), (16, 16, 8), (3, 5, 7), ((1, 2), (2, 6), (3, 12)), paired=False)


@pytest.fixture(scope="module")
def speecht5(tmp_path_factory):
    return write_random_vocoder(tmp_path_factory.mktemp("speecht5"), TOY)


@pytest.fixture(scope="module")
def vocoder(speecht5, tmp_path_factory):
    return zoo.export("hifigan", checkpoint=speecht5, output=tmp_path_factory.mktemp("vocoder")).folder


def error(checkpoint, bundle, frames, **options):
    mel = synthetic_mel(frames, 80)
    expected = SpeechT5HifiGan.from_pretrained(checkpoint)(torch.tensor(mel)).detach().numpy()
    audio = zoo.load(bundle, **options).synthesize(mel)
    assert (audio.shape, audio.dtype, np.abs(expected).max() > 0.1) == ((frames * 256,), np.float32, True)
    return np.abs(audio - expected).max() / np.abs(expected).max()


@pytest.mark.parametrize("frames", [1, 37, 100, 127, 128, 129, 153, 154, 256, 257, 500, 1300])
def test_any_length_equals_one_whole_pass(speecht5, vocoder, frames):
    assert error(speecht5, vocoder, frames) < 1e-4


def test_too_short_an_overlap_would_fail(speecht5, tmp_path, monkeypatch):
    real = shape.margins
    monkeypatch.setattr(shape, "margins", lambda dims: [real(dims)[0] // 3, *real(dims)[1:]])
    with pytest.raises(zoo.GateFailed, match="worst sample"):
        zoo.export("hifigan", checkpoint=speecht5, output=tmp_path)
    assert error(speecht5, tmp_path, 300, allow_failed=True) > 1e-4
    monkeypatch.undo()
    assert "the receptive field needs" in zoo.verify(tmp_path)[0]


@settings(max_examples=15)
@given(
    st.lists(st.tuples(st.integers(1, 5), st.integers(0, 3)), min_size=1, max_size=3),
    st.sampled_from([3, 5]),
    st.integers(1, 4),
    st.booleans(),
)
def test_the_overlap_is_exactly_what_the_gradient_reaches(stages, kernel, dilation, paired):
    rates, kernels = tuple(rate for rate, _ in stages), tuple(rate + 2 * more for rate, more in stages)
    dims = HifiGan(2, 100, 8, rates, kernels, (kernel,), ((1, dilation),), paired)
    model, reach = float_model(dims).double(), shape.overlap(dims)
    for tensor in model.parameters():
        tensor.fill_(0.05)
    mel = torch.full((2 * reach + 11, 2), 0.01, dtype=torch.double, requires_grad=True)
    with model.conv_post.register_forward_hook(lambda _module, _inputs, output: output * 1e-30):
        model(mel).view(len(mel), -1)[reach + 5].sum().backward()
    assert mel.grad[:, 0].nonzero()[[0, -1], 0].tolist() == [5, 2 * reach + 5]


@pytest.mark.filterwarnings("ignore:.*weight_norm")
@pytest.mark.parametrize("dims", [V1, V3], ids=["v1", "v3"])
def test_the_original_format_with_its_weight_norm(tmp_path, dims):
    from safetensors.torch import load_file

    model = float_model(dims)
    model.load_state_dict(load_file(write_random_vocoder(tmp_path / "made", dims) / "model.safetensors"))
    for module in model.modules():
        if isinstance(module, torch.nn.Conv1d | torch.nn.ConvTranspose1d):
            torch.nn.utils.weight_norm(module).weight_v.data *= 3
    state = {
        name.replace("upsampler", "ups"): t for name, t in model.state_dict().items() if name not in ("mean", "scale")
    }
    torch.save({"generator": state}, tmp_path / "g_02500000", _use_new_zipfile_serialization=False)
    config = {
        "resblock": "1" if dims.paired else "2",
        "num_mels": 80,
        "sampling_rate": 22050,
        "upsample_rates": dims.upsample_rates,
    }
    config |= {"upsample_kernel_sizes": dims.upsample_kernels, "upsample_initial_channel": dims.channels}
    config |= {"resblock_kernel_sizes": dims.resblock_kernels, "resblock_dilation_sizes": dims.resblock_dilations}
    (tmp_path / "config.json").write_text(json.dumps(config))
    folder, mel = zoo.export(tmp_path, output=tmp_path / "out", window=16).folder, synthetic_mel(40, 80) * 2 - 5
    assert np.abs(zoo.load(folder).synthesize(mel) - model(torch.tensor(mel)).detach().numpy()).max() < 5e-5

    shutil.copy(tmp_path / "g_02500000", tmp_path / "g_00000001")
    with pytest.raises(zoo.Refused, match="several generators"):
        zoo.export(tmp_path, output=tmp_path / "out")
    assert zoo.validate(zoo.export(tmp_path / "g_00000001", output=tmp_path / "out").folder).passed


def test_every_form_of_a_mel_and_the_stream_give_the_same_audio(vocoder):
    model, mel = zoo.load(vocoder), synthetic_mel(140, 80)
    audio = model.synthesize(mel)
    for form in (mel[None], mel.T, mel.T[None], mel.astype(np.float64), mel.tolist(), np.asfortranarray(mel)):
        assert np.array_equal(model.synthesize(form), audio)
    pieces = list(model.stream(mel))
    assert [len(piece) for piece in pieces] == [128 * 256, 12 * 256]
    assert np.array_equal(np.concatenate(pieces), audio)


@pytest.mark.parametrize(
    ("mel", "message"),
    [
        (np.zeros((0, 80)), "empty"),
        (np.zeros((9, 81)), r"shape \[9, 81\]"),
        (np.zeros((2, 9, 80)), r"shape \[2, 9, 80\]"),
        (np.zeros(80), "shape"),
        (np.zeros((9, 80), complex), "real numbers"),
        (np.insert(np.zeros((9, 80)), 4, np.nan, axis=0), "Frame 4 .* NaN"),
    ],
)
def test_a_bad_mel_is_refused(vocoder, mel, message):
    with pytest.raises(zoo.Refused, match=message):
        zoo.load(vocoder).stream(mel)


def test_many_lengths_take_one_compile_on_a_named_device(vocoder, monkeypatch):
    compiles, real = [], openvino.Core.compile_model
    monkeypatch.setattr(
        openvino.Core, "compile_model", lambda core, model, *how: compiles.append(how) or real(core, model, *how)
    )
    model = zoo.load(vocoder)
    for frames in np.random.default_rng(0).integers(1, 300, 50):
        assert len(model.synthesize(synthetic_mel(frames, 80))) == frames * 256
    assert [(device, config["INFERENCE_PRECISION_HINT"]) for device, config in compiles] == [("CPU", "f32")]


def test_run_writes_a_wav_without_torch(vocoder, bundle, tmp_path):
    np.save(tmp_path / "mel.npy", mel := synthetic_mel(37, 80))
    files = ["--mel", tmp_path / "mel.npy", "--wav", tmp_path / "é a.wav"]
    done = subprocess.run(
        [sys.executable, "-X", "importtime", "-m", "zoo", "run", vocoder, *files],
        capture_output=True,
        text=True,
        check=True,
    )
    assert not any(line.endswith(" torch") for line in done.stderr.splitlines())
    with wave.open(str(tmp_path / "é a.wav")) as file:
        rate, samples = file.getframerate(), np.frombuffer(file.readframes(10**6), "<i2") / 32768
    assert (rate, np.abs(samples - zoo.load(vocoder).synthesize(mel)).max() < 2e-5) == (16_000, True)
    assert "--prompt" in command("run", bundle, *files).stderr
    assert "--mel" in command("run", vocoder, "--prompt", "a").stderr


def test_the_shared_commands_work_for_it(vocoder):
    assert zoo.verify(vocoder) == []
    assert zoo.bench(vocoder, runs=1)["times_real_time"] > 0
    assert "Error along time" in (vocoder / "report.html").read_text()
    with pytest.raises(zoo.Refused, match="--windows does not apply to a vocoder"):
        zoo.validate(vocoder, windows=2)
    for option, flag in (("low_memory", "--low-memory"), ("staged", "--staged")):
        with pytest.raises(zoo.Refused, match=f"{flag} does not apply to a vocoder"):
            zoo.load(vocoder, **{option: True})
    (figures,) = zoo.load(vocoder).manifest.validations[0].figures()
    assert "(at most 0.0001)" in figures
    assert "dB (at least 35)" in figures


@needs_compiler
def test_a_soc_adds_a_binary_that_is_validated_on_the_emulator(speecht5, tmp_path):
    manifest = zoo.export("hifigan", checkpoint=speecht5, output=tmp_path, soc="8gen3", window=8).manifest
    assert [(verdict.passed, "emulator" in verdict.ran_on) for verdict in manifest.validations] == [
        (True, False),
        (True, True),
    ]
    assert "own binaries" in manifest.validations[1].ran_on
    assert zoo.verify(tmp_path) == []


def test_a_memory_budget_picks_the_window():
    free, tight = (zoo.plan("hifigan", max_host_memory=budget).as_json() for budget in ("1G", "280M"))
    assert tight["window"] < free["window"] == 128
    assert tight["overlap_share"] > free["overlap_share"] > 0
    assert tight["host_peak_bytes"] <= 280 * 2**20


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"max_host_memory": "100M"}, "a larger --max-host-memory"),
        ({"openvino_device": "AUTO"}, "Name one"),
        ({"soc": "888"}, "cannot compute in fp16"),
        ({"precision": "w4a16"}, "f32 or f16"),
        ({"batch_sizes": "8,1"}, "--batch-sizes does not apply"),
        ({"effort": "fast"}, "--effort does not apply"),
        ({"skip_diagnosis": True}, "--skip-diagnosis does not apply"),
        ({"skip_diagnosis": True}, "--skip-diagnosis does not apply"),
        ({"max_kl": 0.1}, "--max-kl does not apply"),
        ({"temperature": 0.0}, "--temperature does not apply"),
    ],
)
def test_options_that_cannot_work_are_refused(options, message):
    with pytest.raises(zoo.Refused, match=message):
        zoo.plan("hifigan", **options)


def test_a_checkpoint_that_is_wrong_or_silent_is_refused(speecht5, tmp_path):
    copy = shutil.copytree(speecht5, tmp_path / "copy")
    with edited_weights(copy) as tensors:
        tensors["conv_post.weight"] *= 0
        tensors["conv_post.bias"] *= 0
    with pytest.raises(zoo.Refused, match="silent"):
        zoo.export(copy, output=tmp_path / "out")
    with edited_json(copy / "config.json") as config:
        config["upsample_initial_channel"] = 64
    with pytest.raises(zoo.Refused, match=r"conv_pre\.weight has shape"):
        zoo.export(copy, output=tmp_path / "out")


def test_the_sampling_rate_comes_from_the_named_config_and_is_never_guessed(speecht5, tmp_path):
    folder = shutil.copytree(speecht5, tmp_path / "voice")
    with edited_json(shutil.copy(folder / "config.json", folder / "config_24k.json")) as config:
        config["sampling_rate"] = 24_000
    with edited_json(folder / "config.json") as config:
        del config["sampling_rate"]
    assert zoo.plan(folder / "config_24k.json").dims.sampling_rate == 24_000
    with pytest.raises(zoo.Refused, match="does not state its sampling_rate"):
        zoo.plan(folder)


def test_a_mel_in_another_container_is_read_or_named(tmp_path):
    mel = synthetic_mel(5, 80)
    np.savez(tmp_path / "one.npz", mel)
    np.savez_compressed(tmp_path / "named.npz", pitch=mel[0], mel=mel)
    assert all(np.array_equal(read_mel(tmp_path / name), mel) for name in ("one.npz", "named.npz"))
    np.savez(tmp_path / "two.npz", a=mel, b=mel)
    torch.save(torch.tensor(mel), tmp_path / "mel.pt")
    np.savetxt(tmp_path / "mel.csv", mel)
    for name, message in {"two.npz": "holds a, b", "mel.pt": "a PyTorch file", "mel.csv": "another format"}.items():
        with pytest.raises(zoo.Refused, match=message):
            read_mel(tmp_path / name)


def test_audio_replaces_only_audio(vocoder, tmp_path):
    np.save(tmp_path / "mel.npy", mel := synthetic_mel(5, 80))
    with zoo.load(vocoder) as model:
        assert model.write_wav(mel, tmp_path / "a.wav") == model.write_wav(mel, tmp_path / "a.wav")
        with pytest.raises(zoo.Refused, match="not a WAV file"):
            model.write_wav(mel, tmp_path / "mel.npy")
    assert np.array_equal(np.load(tmp_path / "mel.npy"), mel)


@pytest.mark.parametrize(
    "content",
    [b"RIFF\x24\0\0\0WEBPVP8 ", b"RIFF\x24\0\0\0AVI LIST", b"RIFF", b"fLaC\0\0\0\x22WAVE"],
    ids=["webp", "avi", "cut", "flac"],
)
def test_a_file_that_only_starts_as_a_wav_does_is_kept(vocoder, tmp_path, content):
    (kept := tmp_path / "kept.wav").write_bytes(content)
    with pytest.raises(zoo.Refused, match="not a WAV file"):
        zoo.load(vocoder).write_wav(synthetic_mel(5, 80), kept)
    assert (kept.read_bytes(), list(tmp_path.iterdir())) == (content, [kept])


@pytest.mark.skipif(sys.platform == "win32", reason="it has no named pipes among its files")
def test_a_link_and_a_pipe_stay_what_they_are(vocoder, tmp_path):
    model, mel, link, pipe = zoo.load(vocoder), synthetic_mel(5, 80), tmp_path / "link.wav", tmp_path / "pipe"
    link.symlink_to(tmp_path / "audio.wav")
    os.mkfifo(pipe)
    model.write_wav(mel, link)
    for path, message in ((pipe, "a pipe"), (tmp_path, "a folder"), (link / "a.wav", "cannot be written")):
        with pytest.raises(zoo.Refused, match=message):
            model.write_wav(mel, path)
    assert (link.is_symlink(), pipe.is_fifo(), (tmp_path / "audio.wav").stat().st_size) == (True, True, 44 + 2560)


def test_a_host_without_openvino_is_told_so_at_once(speecht5, vocoder, tmp_path, monkeypatch):
    monkeypatch.setitem(sys.modules, "openvino", None)
    with pytest.raises(zoo.Refused, match=r"Windows on Arm.*--backend htp"):
        zoo.load(vocoder)
    with pytest.raises(zoo.Refused, match="pip install openvino"):
        zoo.export(speecht5, output=tmp_path / "bundle")
    assert (zoo.verify(vocoder), (tmp_path / "bundle").exists()) == ([], False)


def test_the_name_of_a_users_mel_does_not_travel_with_the_bundle(vocoder, tmp_path):
    copy = shutil.copytree(vocoder, tmp_path / "copy")
    np.save(tmp_path / "customer_acme.npy", synthetic_mel(140, 80))
    assert zoo.validate(copy, mel=tmp_path / "customer_acme.npy").text == "customer_acme.npy"
    shipped = (copy / "manifest.json").read_text() + (copy / "report.html").read_text()
    assert ("acme" in shipped, shipped.count("a synthetic mel") > 1, "140 frames" in shipped) == (False, True, True)
