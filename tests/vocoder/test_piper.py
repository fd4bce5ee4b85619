"""Piper voices. The toys have transformers' VITS decoder, exported under Piper's names."""

import json
import re
import shutil
import warnings
import wave

import numpy as np
import onnx
import onnxruntime
import pytest
import torch
from onnxruntime.transformers.float16 import convert_float_to_float16
from transformers import VitsConfig
from transformers.models.vits.modeling_vits import VitsHifiGan

import zoo
from tests.support import ROOT, command, edited_json, needs_compiler, sqnr_db
from zoo.common.toolchains import local


class Unpaired(torch.nn.Module):
    def __init__(self, block):
        super().__init__()
        self.convs = block.convs1

    def forward(self, x):
        for convolution in self.convs:
            x = x + convolution(torch.nn.functional.leaky_relu(x, 0.1))
        return x


class Voice(torch.nn.Module):
    """Three frames for each phoneme."""

    def __init__(self, speakers, paired):
        super().__init__()
        sizes = {"upsample_rates": [4, 2], "upsample_kernel_sizes": [8, 6], "upsample_initial_channel": 16}
        blocks = {"resblock_kernel_sizes": [3, 5], "resblock_dilation_sizes": [[1, 2], [2, 6]]}
        config = VitsConfig(flow_size=12, speaker_embedding_size=5 * bool(speakers), **sizes, **blocks)
        self.phonemes, self.dec = torch.nn.Embedding(64, 36), VitsHifiGan(config)
        self.emb_g = torch.nn.Embedding(speakers, 5) if speakers else None
        if not paired:
            self.dec.resblocks = torch.nn.ModuleList(map(Unpaired, self.dec.resblocks))
        self.dec.ups = self.dec._modules.pop("upsampler")
        self.dec.__dict__["upsampler"] = self.dec.ups

    def forward(self, ids, lengths, scales, sid=None):
        latent = self.phonemes(ids).reshape(1, -1, 12).transpose(1, 2) * scales[1] * (lengths > 0)
        return self.dec(latent, None if sid is None else self.emb_g(sid)[..., None])[:, None]


class WholeVoice(Voice):
    """With a text encoder before the durations, and a flow after them."""

    def __init__(self, speakers, paired):
        super().__init__(speakers, paired)
        self.enc_p = torch.nn.ModuleDict(
            {"mix": torch.nn.Conv1d(36, 8, 3, padding=1), "proj": torch.nn.Conv1d(8, 36, 1)}
        )
        self.flow = torch.nn.ModuleList([torch.nn.Conv1d(6, 5, 5, padding=2), torch.nn.Conv1d(5, 6, 3, padding=1)])

    def forward(self, ids, lengths, scales, sid):
        present = (torch.arange(ids.shape[1]) < lengths[:, None]).float()[:, None]
        encoded = self.enc_p.mix(self.phonemes(ids).transpose(1, 2) * present) * present
        prior = self.enc_p.proj(encoded).transpose(1, 2).reshape(1, -1, 12).transpose(1, 2) * scales[1]
        mask, speaker = (prior[:, :1] < 1e9).float(), self.emb_g(sid)[..., None]
        kept, moved = prior.flip(1).split(6, 1)
        latent = torch.cat([kept, moved - self.flow[1]((self.flow[0](kept) * mask + speaker) * mask)], 1)
        return self.dec(latent * mask, speaker)[:, None]


def fed(ids, speaker=None):
    given = {"input": np.array([ids]), "input_lengths": np.array([len(ids)]), "scales": np.float32([0, 1, 0])}
    return given if speaker is None else given | {"sid": np.array([speaker])}


def written(folder, speakers=0, paired=True, voice=Voice):
    torch.manual_seed(0)
    example, file = fed([1, 2, 3], 0 if speakers else None), folder / "xx_XX-toy-low.onnx"
    with warnings.catch_warnings(action="ignore"):
        torch.onnx.export(
            voice(speakers, paired).eval(),
            tuple(map(torch.tensor, example.values())),
            file,
            input_names=list(example),
            output_names=["output"],
            dynamic_axes={"input": {1: "phonemes"}, "output": {3: "time"}},
            opset_version=15,
            dynamo=False,
        )
    config = {"audio": {"sample_rate": 16000}, "speaker_id_map": {"7": 0, "alto": 2} if speakers else {}}
    config["inference"] = {"noise_scale": 0.667, "length_scale": 1, "noise_w": 0.8}
    config["phoneme_id_map"] = {symbol: [index] for index, symbol in enumerate("_^$ həlˈoʊ")}  # noqa: RUF001
    (folder / f"{file.name}.json").write_text(json.dumps(config))
    return file


@pytest.mark.parametrize(("speakers", "paired"), [(0, False), (3, True)])
def test_the_two_halves_speak_as_the_whole_voice_does(tmp_path, speakers, paired):
    file = written(tmp_path, speakers, paired)
    soc = "sm8650" if speakers and not local.why_unavailable() else None
    exported = zoo.export(file, output=tmp_path / "bundle", window=16, soc=soc)
    assert (exported.manifest.name, exported.manifest.status) == ("xx_XX-toy-low", "passed")
    assert (exported.manifest.dimensions.paired, zoo.verify(exported.folder)) == (paired, [])
    whole, encoder = map(onnxruntime.InferenceSession, (file, exported.folder / "voice/encoder.onnx"))
    with zoo.load(exported.folder) as vocoder:
        assert vocoder.sampling_rate == 16000
        for count, (name, number) in zip((1, 4, 37), (("alto", 2), (1, 1), ("7", 0)), strict=True):
            given = fed(list(range(count)), number if speakers else None)
            audio = vocoder.synthesize(encoder.run(None, given)[0], name if speakers else None)
            expected = whole.run(None, given)[0].ravel()
            assert np.abs(audio - expected).max() < 1e-5 < expected.std() / 100
        with pytest.raises(zoo.Refused, match="no speaker 'bass'"):
            vocoder.synthesize(np.zeros((5, 12)), "bass")
    assert zoo.validate(exported.folder).passed


def test_a_voice_speaks_as_piper_does(tmp_path):
    piper = pytest.importorskip("piper")
    file, text = written(tmp_path), "Hello. Hello hello!"
    with edited_json(file.with_suffix(".onnx.json")) as config:
        config |= {"num_symbols": 64, "num_speakers": 1, "espeak": {"voice": "en-us"}}
    folder = zoo.export(file, output=tmp_path / "bundle", window=16).folder
    sentences = [one.audio_float_array for one in piper.PiperVoice.load(file).synthesize(text)]
    with zoo.load(folder) as voice:
        assert len(sentences) == 2 and np.abs(voice.speak(text) - np.concatenate(sentences)).max() < 1e-4
        assert len(voice.speak("hello\0" * 200)) == pytest.approx(len(voice.speak("hello " * 100)) * 2, rel=0.02)
        with pytest.raises(zoo.Refused, match="nothing to say"):
            voice.speak(" ")
    assert command("run", folder, "--prompt", text, "--wav", tmp_path / "said.wav").returncode == 0
    with wave.open(str(tmp_path / "said.wav")) as said:
        assert said.getnframes() == sum(map(len, sentences))


@needs_compiler
def test_the_text_encoder_and_the_flow_run_on_the_npu(tmp_path):
    file = written(tmp_path, speakers=3, voice=WholeVoice)
    with edited_json(file.with_suffix(".onnx.json")) as config:
        config |= {"num_symbols": 64, "num_speakers": 3, "espeak": {"voice": "en-us"}}
    result = zoo.export(file, output=tmp_path / "bundle", window=16, soc="sm8650")
    assert [one.part for one in result.manifest.estimates[0].graphs] == ["decoder", "text_encoder", "flow"]
    assert result.manifest.validations[1].front_sqnr_db > 40 and zoo.verify(result.folder) == []
    with zoo.load(result.folder) as on_cpu, zoo.load(result.folder, "htp") as on_npu:
        assert sqnr_db(on_cpu.speak("Hello hello", "alto"), on_npu.speak("Hello hello", "alto")) > 35


def test_the_program_in_the_docs_writes_a_wav(tmp_path, monkeypatch):
    zoo.export(written(tmp_path), output=tmp_path / "build/en_US-ljspeech-medium")
    (program,) = (
        code
        for code in re.findall(r"```python\n(.*?)```", (ROOT / "docs/vocoder.md").read_text(), re.S)
        if "phoneme" in code
    )
    monkeypatch.chdir(tmp_path)
    exec(program, {})
    with wave.open("hello.wav") as file:
        assert (file.getframerate(), file.getnframes() > 300) == (16000, True)


@needs_compiler
def test_the_command_line_takes_a_voice_and_a_speaker(tmp_path):
    assert command("export", written(tmp_path, 3), cwd=tmp_path).returncode == 0
    np.save(tmp_path / "latent.npy", np.ones((9, 12)))
    for speaker in ("0", "alto"):
        flags = "--mel", "latent.npy", "--wav", f"{speaker}.wav", "--speaker", speaker
        assert command("run", "build/xx_XX-toy-low", *flags, cwd=tmp_path).returncode == 0
    assert (tmp_path / "0.wav").read_bytes() != (tmp_path / "alto.wav").read_bytes()


def test_what_is_no_whole_voice_is_refused_with_the_cause(tmp_path):
    file, config = written(tmp_path), tmp_path / "xx_XX-toy-low.onnx.json"
    whole, saved = file.read_bytes(), config.read_text()

    def refused(cause, target=file):
        with pytest.raises(zoo.Refused, match=cause):
            zoo.plan(target)

    assert zoo.plan(config).dims == zoo.plan(file).dims
    refused("holds Piper voices", tmp_path)
    refused("There is no file", tmp_path / "other.onnx")
    config.write_text("{}")
    refused("sample_rate")
    config.unlink()
    refused("has no xx_XX-toy-low.onnx.json")
    (tmp_path / f"xx_toy_low_{config.name}").write_text("\ufeff" + saved)
    assert zoo.plan(file).dims.sampling_rate == 16000
    file.write_bytes(whole[:5000])
    refused("cut short")
    shutil.copyfile(ROOT / "tests/bundles/format_1_vocoder/onnx/window.onnx", file)
    refused("as no Piper voice does")
    file.write_bytes(whole.replace(b"dec.", b"gen."))
    refused("has no HiFi-GAN decoder")


@pytest.fixture(scope="module")
def three_speakers(tmp_path_factory):
    return written(tmp_path_factory.mktemp("voice"), speakers=3)


@pytest.fixture
def voice(three_speakers, tmp_path):
    return shutil.copytree(three_speakers.parent, tmp_path / "voice") / three_speakers.name


def in_fp16(model, keep_io_types=True):
    return convert_float_to_float16(model, keep_io_types=keep_io_types)


def cut(model, half):
    """At the decoder's inputs: the frames, and the speaker's vector."""
    seam = [node.input[0] for node in model.graph.node if node.input[-1:] in (["dec.conv_pre.bias"], ["dec.cond.bias"])]
    model.graph.value_info.extend(onnx.helper.make_tensor_value_info(n, onnx.TensorProto.FLOAT, None) for n in seam)
    ends = (seam, ["output"]) if half == "decoder" else ([port.name for port in model.graph.input], seam)
    return onnx.utils.Extractor(model).extract_model(*ends)


def as_streaming_decoder(model):
    decoder = cut(model, "decoder")
    return onnx.compose.add_prefix(decoder, "gen.", rename_inputs=False, rename_outputs=False)


def as_streaming_encoder(model):
    encoder = cut(model, "encoder")
    encoder.graph.node.append(onnx.helper.make_node("Identity", ["scales"], ["y_mask"]))
    encoder.graph.output.append(onnx.helper.make_tensor_value_info("y_mask", onnx.TensorProto.FLOAT, None))
    return encoder


def with_a_language(model):
    model.graph.input.append(onnx.helper.make_tensor_value_info("langid", onnx.TensorProto.INT64, [1]))
    return model


def with_an_unknown_operation(model):
    next(node for node in model.graph.node if node.op_type == "Mul").op_type = "FusedMul"
    return model


@pytest.mark.parametrize(
    ("alter", "cause"),
    [
        (in_fp16, "converted to fp16"),
        (lambda model: in_fp16(model, keep_io_types=False), "converted to fp16"),
        (lambda model: cut(model, "decoder"), "half a voice: only its decoder"),
        (as_streaming_decoder, "half a voice: only its decoder"),
        (as_streaming_encoder, "half a voice: only its encoder"),
        (with_a_language, "takes input, input_lengths, langid"),
        (with_an_unknown_operation, "ONNX Runtime cannot run .*FusedMul"),
    ],
)
def test_an_altered_voice_is_refused_before_anything_is_written(voice, tmp_path, alter, cause):
    onnx.save(alter(onnx.load(voice)), voice)
    with pytest.raises(zoo.Refused, match=cause):
        zoo.export(voice, output=tmp_path / "bundle", skip_validate=True)
    assert not (tmp_path / "bundle").exists()


def test_a_folder_with_the_voices_json_as_its_config_is_named_as_a_voice(voice):
    shutil.copy(f"{voice}.json", voice.with_name("config.json"))
    for target in (voice.parent, voice.with_name("config.json")):
        with pytest.raises(zoo.Refused, match=f"holds a Piper voice. Name the voice's own file .*{voice.name}"):
            zoo.plan(target)
    voice.rename(training := voice.with_name("epoch=9-step=100.ckpt"))
    for target in (voice.parent, training):
        with pytest.raises(zoo.Refused, match="make one with Piper's export"):
            zoo.plan(target)


def test_the_default_speaker_and_the_loudness_are_pipers(voice, tmp_path):
    with edited_json(voice.with_suffix(".onnx.json")) as config:
        config["default_speaker_id"] = 1
    folder, given = zoo.export(voice, output=tmp_path / "bundle", window=16).folder, fed(list(range(20)), 1)
    expected = onnxruntime.InferenceSession(voice).run(None, given)[0].ravel()
    (frames,) = onnxruntime.InferenceSession(folder / "voice/encoder.onnx").run(None, given)
    vocoder, peak = zoo.load(folder), np.abs(expected).max()
    assert np.abs(vocoder.synthesize(frames) - expected).max() < 1e-5
    assert np.abs(vocoder.synthesize(frames, 0) - expected).max() > 1e-3
    assert peak < 0.9
    for normalize, gain in ((None, 1 / peak), (False, 1)):
        vocoder.write_wav(frames, tmp_path / "a.wav", normalize=normalize)
        with wave.open(str(tmp_path / "a.wav")) as file:
            assert np.abs(np.frombuffer(file.readframes(10**6), "<i2") - expected * gain * 32767).max() < 3


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"default_speaker_id": 3}, "default_speaker_id as speaker 3"),
        ({"default_speaker_id": "alto"}, "default_speaker_id is 'alto'"),
        ({"speaker_id_map": {"bass": 7}}, "bass as speaker 7"),
    ],
)
def test_a_speaker_that_the_voice_lacks_is_refused(voice, change, cause):
    with edited_json(voice.with_suffix(".onnx.json")) as config:
        config |= change
    with pytest.raises(zoo.Refused, match=cause):
        zoo.plan(voice)


def test_a_voice_whose_only_json_is_config_json(voice):
    config = voice.with_suffix(".onnx.json").rename(voice.with_name("config.json"))
    assert (zoo.plan(voice).dims.sampling_rate, zoo.plan(voice).dims.speakers) == (16000, 3)
    config.write_text('{"model_type": "vits", "sampling_rate": 22050}')
    with pytest.raises(zoo.Refused, match="reads only Piper voices"):
        zoo.plan(voice)
