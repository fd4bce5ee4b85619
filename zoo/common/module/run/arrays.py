"""Any module: arrays in, and arrays out."""

from typing import Any, cast

import numpy as np
from numpy.typing import ArrayLike, NDArray

from zoo.common.base.encoding import Arrays
from zoo.common.base.errors import Refused
from zoo.common.bundle.manifest import TensorEntry
from zoo.common.module.graph.session import RUNTIME_ERRORS
from zoo.common.module.manifest import ArrayInput
from zoo.common.module.run.hosted import Hosted

MOST_CLIPPED = 0.02  # of an input's length as a vector


class Module(Hosted):
    def run(self, /, **arrays: ArrayLike) -> dict[str, NDArray[Any]]:
        """Runs the parts in order, in the smallest graphs that the arrays fit. A smaller batch is padded."""
        names = self._ports.names
        wanted = {names[port.name]: port for port in self.inputs()}
        if arrays.keys() != wanted.keys():
            raise Refused(f"The model takes {', '.join(wanted)}, and was given {', '.join(arrays) or 'nothing'}.")
        given = {
            port.name: checked(name, arrays[name], port.dtype if port.encoding is None else "float32")
            for name, port in wanted.items()
        }
        sizes = range(len(self.manifest.chunks[0].graphs))
        if (size := next((size for size in sizes if self.fits(given, size)), None)) is None:
            forms = (", ".join(f"{names[port.name]} {list(port.shape)}" for port in self.inputs(one)) for one in sizes)
            shapes = ", ".join(f"{names[name]} {list(array.shape)}" for name, array in given.items())
            raise Refused(f"No graph takes {shapes}. The bundle has graphs for {'; or '.join(forms)}.")
        for port in self.inputs(size):
            _refuse_clipping(names[port.name], port, given[port.name])
        axes, batch = self._ports.batch_axes, self.manifest.chunks[0].graphs[size].batch_size
        rows = min(self._batch_sizes(given), default=batch)
        values = {name: _with_rows(array, axes.get(name), batch) for name, array in given.items()}
        for chunk in self.manifest.chunks:
            try:
                values |= self.call(chunk, chunk.graphs[size], values)
            except RUNTIME_ERRORS as error:
                raise Refused(f"The graph cannot take these values: {error!s:.300}. Check any indices.") from error
        read = {port.name for chunk in self.manifest.chunks for port in chunk.graphs[size].inputs}
        return {names[name]: _with_rows(values[name], axes.get(name), rows) for name in values if name not in read}

    def inputs(self, size: int = 0) -> list[TensorEntry]:
        """The ports that no part's output feeds."""
        graphs = [chunk.graphs[size] for chunk in self.manifest.chunks]
        made = {port.name for graph in graphs for port in graph.outputs}
        return list({port.name: port for graph in graphs for port in graph.inputs if port.name not in made}.values())

    def fits(self, given: Arrays, size: int = 0) -> bool:
        for port in self.inputs(size):
            shape, axis = list(given[port.name].shape), self._ports.batch_axes.get(port.name)
            if axis is not None and axis < len(shape) and 0 < shape[axis] < port.shape[axis]:
                shape[axis] = port.shape[axis]
            if tuple(shape) != port.shape:
                return False
        return len(self._batch_sizes(given)) < 2

    @property
    def _ports(self) -> ArrayInput:
        return cast(ArrayInput, self.manifest.processing.input)

    def _batch_sizes(self, given: Arrays) -> set[int]:
        return {given[name].shape[axis] for name, axis in self._ports.batch_axes.items() if name in given}


def checked(name: str, given: ArrayLike, dtype: str) -> NDArray[Any]:
    try:
        array = np.asarray(given)
    except ValueError as error:
        raise Refused(f"The rows of {name} differ in length. Give an array.") from error
    if array.dtype.kind not in "biuf" or not np.isfinite(array).all():
        raise Refused(f"{name} must hold finite numbers, and holds {array.dtype} values that are not all such.")
    converted = array.astype(dtype, copy=False)
    if converted.dtype.kind != "f" and (converted != array).any():
        raise Refused(f"The model takes {name} as {dtype}, which cannot hold the values that it was given.")
    return converted


def _with_rows(array: NDArray[Any], axis: int | None, count: int) -> NDArray[Any]:
    """Pads with its own rows, which keep within the calibrated ranges as zeros might not."""
    return array if axis is None else array.take(range(count), axis, mode="wrap")


def _refuse_clipping(name: str, port: TensorEntry, values: NDArray[Any]) -> None:
    if port.encoding:
        low, high = port.encoding.dequantize(np.array([0, 2**port.encoding.bits - 1]))
        if np.linalg.norm(values - values.clip(low, high)) > MOST_CLIPPED * np.linalg.norm(values):
            raise Refused(
                f"{name} reaches from {values.min():.4g} to {values.max():.4g}, and the graph holds only {low:.4g} to "
                f"{high:.4g}. Scale it as the samples were, or export again with samples like it."
            )
