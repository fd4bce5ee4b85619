"""What a user can ask of a vocoder's export."""

from dataclasses import dataclass

from zoo.common.pipeline.options import CommonOptions


@dataclass(frozen=True, kw_only=True)
class VocoderOptions(CommonOptions):
    window: int | None = None
    openvino_device: str | None = None
    skip_estimate: bool = False
