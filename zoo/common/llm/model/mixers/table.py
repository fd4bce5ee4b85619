"""The mixers, by the name that a `Layer` gives."""

from zoo.common.llm.model.mixers.attention import ATTENTION
from zoo.common.llm.model.mixers.convolution import CONVOLUTION
from zoo.common.llm.model.mixers.delta_net import DELTA_NET
from zoo.common.llm.model.mixers.mamba import MAMBA
from zoo.common.llm.model.mixers.mixer import Mixer
from zoo.common.recipe.schema import MixerName

MIXERS: dict[MixerName, Mixer] = {
    "attention": ATTENTION,
    "convolution": CONVOLUTION,
    "delta_net": DELTA_NET,
    "mamba": MAMBA,
}
