"""The context binaries that this host can load, for the `htp` and `genie` backends.

A Snapdragon loads those that ship. The emulator crashes on shared weights, so it gets a twin: the same graphs, each
compiled alone, once, into the cache.
"""

import shutil
from pathlib import Path
from typing import Any

from zoo.common.backends.backend import BackendOptions
from zoo.common.base.cache import is_sealed, read_record, seal, write_record
from zoo.common.base.errors import Refused
from zoo.common.base.files import appearing
from zoo.common.base.keys import stage_key
from zoo.common.bundle.manifest import ChunkEntry, GraphEntry, Manifest
from zoo.common.bundle.reading import Bundle
from zoo.common.recipe.chips import DEFAULT_CHIP, Chip, find_chip
from zoo.common.toolchains import local
from zoo.common.toolchains.job import CompileJob, GraphFile


def chosen_chip(manifest: Manifest, soc: str | None) -> Chip:
    names = manifest.options["soc"] or [DEFAULT_CHIP]
    chip = find_chip(soc or names[0])
    if manifest.options["soc"] and chip.name not in names:
        raise Refused(f"The bundle is for {', '.join(names)}, not {chip.name}. Export it with --soc {chip.name}.")
    return chip


class Binaries:
    def __init__(self, backend: str, bundle: Bundle[Any], options: BackendOptions) -> None:
        if reason := local.why_unavailable():
            raise Refused(f"The {backend} backend cannot run. {reason} Or use --backend cpu.")
        self._bundle, self._options, self._told = bundle, options, False
        self.chip = chosen_chip(bundle.manifest, options.soc)
        targets = bundle.manifest.folders.values()
        shipped = [binary for one in targets if one.name == self.chip.name for binary in one.binaries]
        loadable = [binary for binary in shipped if len(binary.graphs) == 1 or not local.emulated()]
        self._shipped = {name: binary for binary in loadable for name in binary.graphs}
        self.shared = any(len(binary.graphs) > 1 for binary in loadable)
        where = "Qualcomm's HTP emulator on x86 (not a device)" if local.emulated() else "this host's HTP"
        which = (
            "the bundle's own binaries" if shipped and loadable == shipped else "the bundle's graphs compiled unshared"
        )
        self.ran_on = f"{where}, {which} for {self.chip.name}"

    def find(self, chunk: ChunkEntry, graph: GraphEntry) -> tuple[Path, str]:
        """The binary, in a folder of the cache, and the graph's name inside it."""
        manifest: Manifest = self._bundle.manifest
        shipped = self._shipped.get(graph.name)
        parameters = manifest.parameters_of(graph)
        sources = [shipped.file] if shipped else [graph.file, chunk.weight_file]
        paths = [self._bundle.file(name) for name in sources]
        key = stage_key(
            local.__name__, [manifest.files[name] for name in sources], self.chip, None if shipped else parameters
        )
        with self._options.cache.folder("unshared", key, f"{manifest.name}, {graph.name}") as folder:
            binary, names = folder / "graph.bin", read_record(folder / "names.json", dict[str, str])
            if names is None or not is_sealed(folder):
                if shipped:
                    with appearing(binary) as partial:
                        shutil.copyfile(paths[0], partial)
                    names = shipped.graphs
                else:
                    self._tell()
                    source = GraphFile(graph.name, paths[0], parameters)
                    names = local.compile_binary(CompileJob((source,), self.chip, binary, folder / "log")).graphs
                write_record(folder / "names.json", names)
                seal(folder, [binary.name])
        return binary, names[graph.name]

    def file_name(self, graph: GraphEntry) -> str:
        """The same for all the graphs of one binary."""
        return Path(shipped.file).name if (shipped := self._shipped.get(graph.name)) else f"{graph.name}.bin"

    def _tell(self) -> None:
        if not self._told:
            self._options.progress.note(
                "Compiling an unshared twin of the bundle for this backend, once, into the cache."
            )
        self._told = True
