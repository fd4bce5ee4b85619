"""The files that a plan calls for, each with a key made of exactly what it depends on."""

from dataclasses import dataclass, field, replace
from pathlib import Path

from zoo.common.base.cache import Cache
from zoo.common.base.keys import digest, stage_key
from zoo.common.bundle.manifest import README, TOKENIZER_FOLDER
from zoo.common.bundle.workspace import Workspace
from zoo.common.llm.manifest import FOLD_FILE, LAYER_TABLE, TABLE, adapter_file
from zoo.common.llm.model.signature import Chunk, graph_name, size_name
from zoo.common.llm.plan.plan import Plan
from zoo.common.llm.plan.settings import Settings
from zoo.common.llm.plan.sizes import ChunkSize
from zoo.common.llm.plan.tower import tower_binary_files, tower_graph_files
from zoo.common.pipeline.compile import BinaryProduct, GraphProduct, Product, aimet_files, compile_job
from zoo.common.text import tokenizer
from zoo.common.toolchains.sample_call import SampleCall


@dataclass(frozen=True)
class ChunkProducts:
    chunk: Chunk
    weights: Product
    graphs: tuple[GraphProduct, ...]
    binaries: tuple[BinaryProduct, ...]
    size: ChunkSize
    tables: tuple[Product, ...]  # the embedding before it: once for zoo's loop, and once in each chip's folder
    ported: dict[str, "ChunkProducts"] = field(default_factory=dict)  # by runtime: the same, with its own ports

    @property
    def all(self) -> list[Product]:
        graphs = [graph for one in (self, *self.ported.values()) for graph in one.graphs]
        return [
            self.weights,
            *self.tables,
            *graphs,
            *(file for one in graphs for file in one.aimet),
            *self.all_binaries,
        ]

    @property
    def all_binaries(self) -> list[BinaryProduct]:
        return [binary for one in (self, *self.ported.values()) for binary in one.binaries]


def products_of(plan: Plan, quantization_key: str, compiler: str = "") -> list[ChunkProducts]:
    settings, products = plan.settings, []
    for number, size in enumerate(plan.chunks, start=1):
        part = f"{plan.prefix}part_{number}_of_{len(plan.chunks)}"
        weights = Product(f"onnx/{part}.data", stage_key("zoo.common.llm.emit", quantization_key, size.chunk, part))
        graphs = {}
        for graph, shape in zip(settings.graphs, settings.sizes, strict=True):
            name = plan.prefix + graph_name(shape, number, len(plan.chunks))
            files = aimet_files(name)
            opset = settings.toolchain.older_opset
            aimet = tuple(Product(file, digest(weights.key, file, opset)) for file in files if settings.aimet)
            graphs[graph] = GraphProduct(f"onnx/{name}.onnx", digest(weights.key, name, graph), graph, aimet)
        binaries = []
        for chip in settings.usual_binaries_for:
            for group in settings.binaries(chip, size.chunk):
                members = tuple(graphs[graph] for graph in group)
                alone = part.replace("part", size_name(group[0].size(settings.context_length)))
                file = f"{chip.name}/{part if len(members) == len(graphs) else alone}.bin"
                binaries.append(BinaryProduct(file, digest(members, chip, file, compiler), chip, members))
        folders = ["onnx", *(chip.name for chip in settings.usual_binaries_for)] if size.chunk.table else []
        names = (TABLE, LAYER_TABLE) if settings.dims.layer_embedding else (TABLE,)
        copies = (f"{folder}/{plan.prefix}{name}" for folder in folders for name in names)
        tables = tuple(Product(file, digest(quantization_key, file)) for file in copies)
        usual = ChunkProducts(size.chunk, weights, tuple(graphs.values()), tuple(binaries), size, tables)
        runtimes = () if size.chunk.embedding else settings.ported
        products.append(replace(usual, ported={one: _ported(usual, settings, one, part, compiler) for one in runtimes}))
    return products


def _ported(chunk: ChunkProducts, settings: Settings, runtime: str, part: str, compiler: str) -> ChunkProducts:
    graphs = tuple(
        GraphProduct(
            f"onnx/{runtime}_{graph.name}.onnx", digest(graph.key, runtime, settings.sizes), graph.parameters, ()
        )
        for graph in chunk.graphs
    )
    files = {chip: f"{chip.name}/{settings.ported[runtime].folder}/{part}.bin" for chip in settings.compiled_for}
    binaries = (BinaryProduct(file, digest(graphs, chip, file, compiler), chip, graphs) for chip, file in files.items())
    return replace(chunk, graphs=graphs, binaries=tuple(binaries))


def file_names(plan: Plan) -> list[str]:
    """Names every file of the bundle but its manifest and its report."""
    settings = plan.settings
    beside = {name: None for one in settings.runtimes for name in one.file_names(settings.spec, len(plan.chunks))}
    return [
        *(product.file for chunk in _of_all_parts(plan) for product in chunk.all),
        *([FOLD_FILE, *map(adapter_file, settings.spec.adapters)] if settings.spec.adapters else []),
        *tower_graph_files(settings),
        *tower_binary_files(settings),
        *(f"{TOKENIZER_FOLDER}/{name}" for name in tokenizer.FILES),
        *(f"{chip.name}/{name}" for chip in settings.compiled_for for name in (README, *beside)),
    ]


def _of_all_parts(plan: Plan) -> list[ChunkProducts]:
    return [chunk for part in (plan, *plan.parts) for chunk in products_of(part, "")]


def dry_run_commands(plan: Plan) -> list[str]:
    """SAMPLES and WORK stand for temporary folders."""
    workspace, jobs = Workspace(plan.options.output_folder(plan.name), Cache.at(plan.options.cache_dir)), []
    for binary in (binary for chunk in _of_all_parts(plan) for binary in chunk.all_binaries):
        samples = {graph.name: SampleCall(Path("SAMPLES", graph.name)) for graph in binary.graphs}
        jobs.append(compile_job(binary, [], samples, workspace))
    return plan.settings.toolchain.commands(plan.options, jobs)
