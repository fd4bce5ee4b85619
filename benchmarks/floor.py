"""The floor of an export: the compiler alone, one binary after another, on a bundle's graphs.

python -m benchmarks.floor BUNDLE SCRATCH_FOLDER
"""

import sys
from pathlib import Path

from zoo.common.bundle.reading import open_bundle
from zoo.common.commands.kinds import kind_in
from zoo.common.recipe.chips import find_chip
from zoo.common.toolchains.job import CompileJob, GraphFile
from zoo.common.toolchains.local import compile_binary


def main(folder: Path, scratch: Path) -> None:
    manifest = open_bundle(folder, kind_in(folder).manifest).manifest
    graphs = {
        graph.name: GraphFile(graph.name, folder / graph.file, manifest.parameters_of(graph))
        for chunk in manifest.chunks_for()
        for graph in chunk.graphs
    }
    for target in manifest.targets:
        for binary in target.binaries:
            members = tuple(graphs[name] for name in binary.graphs)
            compile_binary(CompileJob(members, find_chip(target.name), scratch / "floor.bin", scratch / "floor.log"))


if __name__ == "__main__":
    main(Path(sys.argv[1]), Path(sys.argv[2]))
