"""LoRA adapters that are switched at run time: finding them, and their matrices by the decoder's names."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

from zoo.common.base.errors import Refused
from zoo.common.checkpoint.adapter import Adapter, Update, open_adapter
from zoo.common.checkpoint.source import ADAPTER_CONFIG, Source, find_source
from zoo.common.checkpoint.tensors import read_tensor
from zoo.common.llm.model.adapter_fit import fitted
from zoo.common.llm.model.mixers.mixer import layer_name
from zoo.common.llm.model.stored import locate, text_key
from zoo.common.llm.model.tensors import as_the_decoder_takes
from zoo.common.llm.model.weights import projection_shapes
from zoo.common.recipe.schema import Dimensions, Lora

if TYPE_CHECKING:
    from torch import Tensor

MOST_RANK = 256


@dataclass(frozen=True)
class Switchable:
    name: str
    source: Source
    adapter: Adapter

    def updates(self, dims: Dimensions) -> Iterator[tuple[str, Update]]:
        """Yields each of the decoder's matrices that it changes. Several may lie in one fused matrix of its own."""
        for layer in range(dims.layers):
            for matrix in (f"{layer_name(layer)}.{name}" for name in projection_shapes(dims.of_layer(layer))):
                if isinstance(update := self.adapter.updates.get(locate(dims, f"{matrix}.weight")[0]), Update):
                    yield matrix, update

    def factors(self, dims: Dimensions, matrix: str) -> "tuple[Tensor, Tensor] | None":
        """A as [rank, inputs] and B as [outputs, rank], whose product is added to that matrix."""
        stored, rows, _ = locate(dims, name := f"{matrix}.weight")
        if not isinstance(update := self.adapter.updates.get(stored), Update):
            return None
        return read_tensor(update.a, slice(None)), as_the_decoder_takes(
            dims, name, read_tensor(update.b, rows) * update.scale
        )


def open_switchable(name: str, place: str, dims: Dimensions) -> Switchable:
    adapter = open_adapter(source := find_source(place, config=ADAPTER_CONFIG), text_key)
    own = Switchable(name, source, fitted(adapter, dims))
    plain = {locate(dims, f"{matrix}.weight")[0] for matrix, update in own.updates(dims) if not update.magnitude}
    if other := min({*adapter.saved, *adapter.updates} - plain, default=None):
        raise Refused(
            f"The adapter {name} changes {other} by more than a plain LoRA product in a layer's matrix, as DoRA, a "
            "bias or a trained embedding does. It cannot be switched at run time: merge it, with --adapter."
        )
    return own


def open_all(places: Mapping[str, str], dims: Dimensions) -> tuple[Switchable, ...]:
    return tuple(open_switchable(name, place, dims) for name, place in places.items())


def with_room_for(adapters: Sequence[Switchable], dims: Dimensions) -> Dimensions:
    """Gives the dimensions the largest rank of any, and every matrix that any touches in any layer."""
    if not (updates := [pair for adapter in adapters for pair in adapter.updates(dims)]):
        return dims
    if (rank := max(update.a.shape[0] for _, update in updates)) > MOST_RANK:
        raise Refused(f"An adapter has rank {rank}, and zoo switches up to {MOST_RANK}. Merge it, with --adapter.")
    return replace(dims, lora=Lora(rank, tuple(sorted({matrix.rpartition(".")[2] for matrix, _ in updates}))))
