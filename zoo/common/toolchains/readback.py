"""Holding a binary that another toolchain made to what was asked for.

A converter may rename, transpose or requantize without a word.
"""

from collections.abc import Iterator, Mapping, Sequence

import numpy as np

from zoo.common.base.errors import ZooError
from zoo.common.bundle.manifest import TensorEntry
from zoo.common.toolchains.job import CompileJob


def checked_graphs(job: CompileJob, found: Mapping[str, Sequence[TensorEntry]], maker: str) -> dict[str, str]:
    """`found` has the inputs and outputs of each graph, in the binary's order. So has the result."""
    problems = [f"it lacks the graph {graph.name}" for graph in job.graphs if graph.name not in found]
    for graph in () if problems else job.graphs:
        assert graph.entry
        problems += _differences(graph.name, graph.entry.inputs + graph.entry.outputs, found[graph.name])
    if problems:
        raise ZooError(
            f"{maker} made a {job.binary.name} that is not what was asked for: {'; '.join(problems[:3])}. "
            "Use a newer QAIRT, or --toolchain local."
        )
    return {name: name for name in found}


def _differences(graph: str, wanted: Sequence[TensorEntry], found: Sequence[TensorEntry]) -> Iterator[str]:
    left = {tensor.name: tensor for tensor in found}
    for tensor in wanted:
        if (actual := left.pop(tensor.name, None)) is None:
            yield f"{graph} lacks {tensor.name}"
        elif (actual.dtype, actual.shape) != (tensor.dtype, tensor.shape):
            forms = (f"{one.dtype} {list(one.shape)}" for one in (actual, tensor))
            yield f"{tensor.name} of {graph} is {', not '.join(forms)}"
        elif tensor.encoding and not (
            actual.encoding
            and actual.encoding.zero_point == tensor.encoding.zero_point
            and np.isclose(actual.encoding.scale, tensor.encoding.scale, 1e-5, 0)
        ):
            yield f"{tensor.name} of {graph} has the encoding {actual.encoding}, not {tensor.encoding}"
    yield from (f"{graph} has the extra tensor {name}" for name in left)
