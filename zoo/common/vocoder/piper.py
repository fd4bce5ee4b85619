"""A Piper voice: one ONNX file from phonemes to audio, which ends in a HiFi-GAN decoder, and the JSON beside it."""

import re
from dataclasses import dataclass
from itertools import count, takewhile
from pathlib import Path
from typing import Any

import numpy as np
import onnx
import onnxruntime as ort
from google.protobuf.message import DecodeError
from numpy.typing import NDArray
from onnx.utils import Extractor
from pydantic import AliasPath, BaseModel, Field, PositiveInt, ValidationError

from zoo.common.base.errors import Refused, describe_invalid
from zoo.common.base.files import read_json_object
from zoo.common.base.units import GIB, show_size
from zoo.common.checkpoint.source import Source
from zoo.common.checkpoint.tensors import refuse_unless_finite
from zoo.common.module.graph.session import RUNTIME_ERRORS
from zoo.common.recipe import HifiGan
from zoo.common.vocoder.checkpoint import Weights, refuse_unjoinable
from zoo.common.vocoder.manifest import ENCODED, LATENT
from zoo.common.vocoder.shape import SPEAKERS, weight_shapes

MAX_BYTES = GIB
PROJECTION = "enc_p.proj."  # the convolution that reads the encoded text
NO_NOISE = (0.0, 1.0, 0.0)  # as Piper's scales
_INPUTS, _SPEAKER = frozenset({"input", "input_lengths", "scales"}), "sid"
_HALF_FLOATS = {onnx.TensorProto.FLOAT16: "fp16", onnx.TensorProto.BFLOAT16: "bfloat16"}
_REMEDY = "Give the float voice that Piper's export wrote."


class Config(BaseModel):
    """What a voice's JSON says of its decoder."""

    sampling_rate: PositiveInt = Field(validation_alias=AliasPath("audio", "sample_rate"))
    speaker_id_map: dict[str, int] = {}
    default_speaker_id: int = 0


@dataclass(frozen=True)
class Voice:
    file: Path
    config: Config
    model: onnx.ModelProto
    tensors: dict[str, onnx.TensorProto]
    convolutions: dict[str, onnx.NodeProto]  # of the decoder, by transformers' names

    def array(self, name: str) -> NDArray[np.float32]:
        return np.asarray(onnx.numpy_helper.to_array(self.tensors[name]), np.float32)

    def shape(self, convolution: str) -> tuple[int, ...]:
        return tuple(self.tensors[self.convolutions[convolution].input[1]].dims)

    def setting(self, convolution: str, name: str) -> int:
        return next((one.ints[0] for one in self.convolutions[convolution].attribute if one.name == name), 1)

    def numbered(self, pattern: str) -> list[str]:
        return list(takewhile(self.convolutions.__contains__, map(pattern.format, count())))


def is_voice(source: Source) -> bool:
    """Whether an ONNX file was named, or a folder whose config is a voice's JSON."""
    return _is_onnx(str(source.chosen)) or "phoneme_id_map" in read_json_object(source.config_file)


def _is_onnx(name: str) -> bool:
    return name.lower().endswith(".onnx")


def weight_file(source: Source) -> str:
    if source.chosen and _is_onnx(source.chosen):
        return source.chosen
    files = sorted(filter(_is_onnx, source.listing))
    remedy = (
        f"Name the voice's own file on this disk: {' or '.join(files[:5])}."
        if files
        else "It has no .onnx file, and zoo reads no training checkpoint: make one with Piper's export, and name that."
    )
    raise Refused(f"{source.name} holds a Piper voice. {remedy}")


def read_config(source: Source) -> Config:
    try:
        return Config.model_validate(read_json_object(source.config_file))
    except ValidationError as error:
        raise Refused(
            f"{source.config_file}: {describe_invalid(error)}. Of ONNX files zoo reads only Piper voices. "
            f"Put the JSON that came with the voice beside it, as {source.chosen}.json."
        ) from error


def open_voice(source: Source) -> Voice:
    file, config = source.folder / weight_file(source), read_config(source)
    if file.stat().st_size > MAX_BYTES:
        raise Refused(f"{file} is over {show_size(MAX_BYTES)}, as no Piper voice is. {_REMEDY}")
    try:
        model = onnx.load_model_from_string(file.read_bytes())
    except DecodeError as error:
        raise Refused(f"{file} is cut short, or is a Git LFS pointer and no ONNX file. Download it again.") from error
    tensors = {tensor.name: tensor for tensor in model.graph.initializer}
    if any(tensor.external_data for tensor in tensors.values()):
        raise Refused(f"{file} keeps its weights in other files, as no Piper voice does. {_REMEDY}")
    _refuse_altered(file, model.graph, tensors)
    copies = (node for node in model.graph.node if node.op_type == "Identity" and node.input[0] in tensors)
    tensors |= {node.output[0]: tensors[node.input[0]] for node in copies}  # torch saves equal tensors once
    convolutions = {
        re.sub(r"^ups\.", "upsampler.", found[1]): node
        for node in model.graph.node
        if node.op_type in ("Conv", "ConvTranspose") and set(node.input[1:]) <= tensors.keys()
        if (found := re.fullmatch(r"dec\.(.+)\.(weight|bias)", node.input[-1]))
    }
    if not {"conv_pre", "upsampler.0", "conv_post"} <= convolutions.keys():
        raise Refused(f"{file} has no HiFi-GAN decoder of a Piper voice in it, or a quantized one. {_REMEDY}")
    if (inputs := _inputs(model.graph)) != (expected := _INPUTS | {_SPEAKER} if "cond" in convolutions else _INPUTS):
        raise Refused(
            f"{file} takes {', '.join(sorted(inputs))}, where Piper's takes {', '.join(sorted(expected))}. {_REMEDY}"
        )
    return Voice(file, config, model, tensors, convolutions)


def _inputs(graph: onnx.GraphProto) -> set[str]:
    return {port.name for port in graph.input} - {tensor.name for tensor in graph.initializer}


def _refuse_altered(file: Path, graph: onnx.GraphProto, tensors: dict[str, onnx.TensorProto]) -> None:
    """Refuses a voice that was cut in two or converted to 16-bit floats."""
    has_decoder = any("dec.conv_pre." in name for name in tensors)
    has_encoder = any(port.type.tensor_type.elem_type == onnx.TensorProto.INT64 for port in graph.input)
    is_decoder, is_encoder = has_decoder and not has_encoder, "y_mask" in {port.name for port in graph.output}
    if is_decoder or is_encoder:
        raise Refused(
            f"{file} is half a voice: only its {'decoder' if is_decoder else 'encoder'}, as Piper's streaming export "
            "writes. Give the whole voice, which is one .onnx file; zoo cuts it itself."
        )
    types = {tensor.data_type for name, tensor in tensors.items() if "dec." in name}
    if halved := [name for data_type, name in _HALF_FLOATS.items() if data_type in types]:
        raise Refused(
            f"{file} has been converted to {halved[0]}. Give the float32 voice that it was made from; "
            "--precision f16 or --soc then computes in fp16."
        )


def read_dimensions(source: Source) -> HifiGan:
    voice = open_voice(source)
    stages, paired = voice.numbered("upsampler.{}"), "resblocks.0.convs1.0" in voice.convolutions
    group = "convs1" if paired else "convs"
    firsts = voice.numbered(f"resblocks.{{}}.{group}.0")
    blocks = [voice.numbered(first.removesuffix("0") + "{}") for first in firsts[: len(firsts) // len(stages)]]
    entering = voice.convolutions[stages[0]].input[0]
    slopes = [one.f for node in voice.model.graph.node if entering in node.output for one in node.attribute]
    if not blocks or len(slopes) != 1 or ("cond" in voice.convolutions) != ("emb_g.weight" in voice.tensors):
        raise Refused(f"The decoder in {voice.file} is not the HiFi-GAN that Piper has. {_REMEDY}")
    dims = HifiGan(
        mel_bins=voice.shape("conv_pre")[1],
        sampling_rate=voice.config.sampling_rate,
        channels=voice.shape("conv_pre")[0],
        upsample_rates=tuple(voice.setting(stage, "strides") for stage in stages),
        upsample_kernels=tuple(voice.shape(stage)[-1] for stage in stages),
        resblock_kernels=tuple(voice.shape(block[0])[-1] for block in blocks),
        resblock_dilations=tuple(tuple(voice.setting(step, "dilations") for step in block) for block in blocks),
        paired=paired,
        slope=round(slopes[0], 6),
        speakers=voice.tensors["emb_g.weight"].dims[0] if "cond" in voice.convolutions else 0,
    )
    refuse_unjoinable(dims, voice.file)
    numbers = {"default_speaker_id": voice.config.default_speaker_id, **voice.config.speaker_id_map}
    if dims.speakers and (absent := [name for name, number in numbers.items() if number not in range(dims.speakers)]):
        raise Refused(
            f"{source.config_file} gives {absent[0]} as speaker {numbers[absent[0]]}, and {voice.file.name} has only "
            f"0 to {dims.speakers - 1}. Give the JSON that came with the voice."
        )
    return dims


def read_weights(source: Source, dims: HifiGan) -> Weights:
    voice = open_voice(source)
    found: Weights = {}
    for name, node in voice.convolutions.items():
        weight, *bias = map(voice.array, node.input[1:])
        found |= {f"{name}.weight": weight, f"{name}.bias": bias[0] if bias else np.zeros(len(weight), np.float32)}
    if dims.speakers:  # a speaker only adds a vector to what the first convolution gives
        found[SPEAKERS] = voice.array("emb_g.weight") @ found.pop("cond.weight")[..., 0].T + found.pop("cond.bias")
    shapes = weight_shapes(dims)
    if odd := sorted(shapes.items() ^ {name: array.shape for name, array in found.items()}.items()):
        raise Refused(f"The decoder in {voice.file} differs from HiFi-GAN at {odd[0][0]}. {_REMEDY}")
    for name, array in found.items():
        refuse_unless_finite(array.min(), array.max(), name, voice.file)
    return {name: found[name] for name in shapes}


def halves(voice: Voice) -> tuple[bytes, bytes]:
    """Piper's own graph, cut before the decoder: from its inputs to [1, frames, channels], and from there to audio."""
    graph, first = voice.model.graph, voice.convolutions["conv_pre"]
    frames = onnx.helper.make_tensor_value_info(
        LATENT, onnx.TensorProto.FLOAT, (1, "frames", voice.shape("conv_pre")[1])
    )
    turns = [([first.input[0]], [LATENT]), ([LATENT], [f"{LATENT}.by_channel"])]
    whole = onnx.ModelProto()
    whole.CopyFrom(voice.model)
    place = list(graph.node).index(first)
    whole.graph.node[place].input[0] = f"{LATENT}.by_channel"
    for offset, (inputs, outputs) in enumerate(turns):
        whole.graph.node.insert(place + offset, onnx.helper.make_node("Transpose", inputs, outputs, perm=[0, 2, 1]))
    whole.graph.value_info.append(frames)
    inputs, cutter = [port.name for port in graph.input if port.name not in voice.tensors], Extractor(whole)
    encoder = cutter.extract_model(inputs, [LATENT])
    decoder = cutter.extract_model([LATENT, *{_SPEAKER}.intersection(inputs)], [graph.output[0].name])
    return encoder.SerializeToString(), decoder.SerializeToString()


def babble(count: int) -> list[int]:
    """The ids of the letters' phonemes in no order, with a pad between each two."""
    return [one for letter in np.random.default_rng(0).integers(14, 38, count).tolist() for one in (letter, 0)]


class PiperReference:
    """The voice's own graph in ONNX Runtime, as Piper runs it. The last speaker speaks."""

    sample_name = ENCODED

    def __init__(self, source: Source, dims: HifiGan) -> None:
        self._voice = open_voice(source)
        self._encoder, self._decoder = map(ort.InferenceSession, halves(self._voice))
        self._speaker: dict[str, Any] = {_SPEAKER: np.array([dims.speakers - 1])} if dims.speakers else {}

    def encoded(self, ids: list[int]) -> NDArray[np.float32]:
        return np.asarray(self._encoder.run(None, self._given(ids))[0][0])

    def encoded_text(self, ids: list[int]) -> NDArray[np.float32]:
        whole = onnx.ModelProto()
        whole.CopyFrom(self._voice.model)
        name = next(node.input[0] for node in whole.graph.node if node.input and node.input[-1].startswith(PROJECTION))
        whole.graph.output.add(name=name)
        return np.asarray(ort.InferenceSession(whole.SerializeToString()).run([name], self._given(ids))[0])

    def _given(self, ids: list[int]) -> dict[str, Any]:
        given = {"input": np.array([ids]), "input_lengths": np.array([len(ids)])}
        return given | {"scales": np.array(NO_NOISE, np.float32)} | self._speaker

    def sample(self, frames: int) -> NDArray[np.float32]:
        latent = self.encoded(babble(max(frames // 4, 8)))
        return np.asarray(latent[np.arange(frames) % len(latent)])

    def audio(self, mel: NDArray[np.float32]) -> NDArray[np.float32]:
        return np.asarray(self._decoder.run(None, {LATENT: mel[None]} | self._speaker)[0]).ravel()


def refuse_unless_runs(source: Source, dims: HifiGan) -> None:
    """Runs both halves on a few frames. The encoder ships as it is, and the gate needs the decoder."""
    try:
        reference = PiperReference(source, dims)
        reference.audio(reference.sample(8))
    except RUNTIME_ERRORS as error:
        raise Refused(f"ONNX Runtime cannot run {source.path}: {error!s:.300}. {_REMEDY}") from error
