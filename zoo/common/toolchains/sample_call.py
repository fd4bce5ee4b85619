"""One real call of a graph, kept in a folder so that a compiler in another process can repeat it."""

import math
from dataclasses import dataclass
from pathlib import Path
from typing import Self

import numpy as np

from zoo.common.base.encoding import Arrays
from zoo.common.bundle.manifest import GraphEntry
from zoo.common.toolchains import net_run

MAX_SQNR_DB = 150.0


@dataclass(frozen=True)
class SampleCall:
    folder: Path

    @classmethod
    def write(cls, folder: Path, graph: GraphEntry, inputs: Arrays, outputs: Arrays) -> Self:
        call = cls(folder)
        folder.mkdir(parents=True)
        np.savez(call.inputs, allow_pickle=False, **inputs)
        np.savez(folder / "expected.npz", allow_pickle=False, **{t.name: outputs[t.name] for t in graph.outputs})
        return call

    @property
    def inputs(self) -> Path:
        return self.folder / "inputs.npz"

    @property
    def input_list(self) -> Path:
        return self.folder / net_run.INPUT_LIST

    def write_input_list(self, graph: GraphEntry) -> None:
        """Writes the inputs for the SDK's converter, which reads every file as float32, token ids too."""
        with np.load(self.inputs) as codes:
            floats = {port.name: port.real(codes[port.name]).astype(np.float32) for port in graph.inputs}
        net_run.write_inputs(self.folder, ".", [floats])

    def sqnr_db(self, outputs: Path) -> float:
        """Of the worst of these outputs against the CPU's. Codes serve, since both sides have one encoding."""
        with np.load(self.folder / "expected.npz") as expected, np.load(outputs) as found:
            return min(_sqnr_db(expected[name], found[name]) for name in expected)


def _sqnr_db(expected: np.typing.NDArray[np.integer], found: np.typing.NDArray[np.integer]) -> float:
    noise = np.square(expected.astype(np.float64) - found.reshape(expected.shape)).mean()
    # An output that barely varies may still be a code off, by rounding alone.
    return round(10 * math.log10(max(expected.var(), 100) / noise), 1) if noise else MAX_SQNR_DB
