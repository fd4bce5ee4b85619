"""What cannot be had with layers that keep a state, or that share a cache or have embeddings of their own."""

from collections.abc import Iterator, Sequence

from zoo.common.llm.options import LlmOptions
from zoo.common.llm.runtime import unusual_layers
from zoo.common.llm.scheme import Scheme
from zoo.common.recipe import Dimensions
from zoo.common.recipe.chips import Chip
from zoo.common.recipe.schema import FP16, Size


def design_refusals(
    dims: Dimensions, options: LlmOptions, scheme: Scheme, sizes: Sequence[Size], chips: Sequence[Chip]
) -> Iterator[str]:
    if (has := unusual_layers(dims)) is None:
        return
    floats = {"--aimet": options.aimet, f"--toolchain {options.toolchain}": options.toolchain != "local"}
    for flag in (flag for flag, given in floats.items() if given):
        yield f"This model has {has}, and zoo writes no float model with encodings for those. Leave out {flag}."
    if FP16 in scheme.bits.values():
        yield f"This model has {has}, whose matrices must be integers. Give the recipe's overrides 4 or 8 bits."
    if dims.layer_embedding and options.embedding == "npu":
        yield "This model's embeddings for each layer are a table, and so must its first be. Leave out --embedding."
    if not dims.state:
        return
    if options.speculation:
        yield f"This model has {has}, which cannot take back a proposed token. Export it without speculation."
    if min(sizes).batch > 1:
        yield f"This model has {has}, which cannot read a token twice to fill a batch. Add 1 to --batch-sizes."
    for chip in (chip for chip in chips if not (chip.wide_cache and chip.fp16)):
        yield f"This model has {has}, which need Hexagon v73 and fp16. Leave {chip.name} out of --soc."
