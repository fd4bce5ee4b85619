"""The files that a plan calls for, each with a key made of exactly what it depends on."""

from dataclasses import dataclass

from zoo.common.bundle import genie
from zoo.common.bundle.manifest import TOKENIZER_FOLDER
from zoo.common.cache import work_key
from zoo.common.decoder.signature import Chunk, graph_name, size_name
from zoo.common.export.compiling import BinaryProduct, GraphProduct, Product
from zoo.common.plan.planner import Plan
from zoo.common.plan.sizes import ChunkSize
from zoo.common.text import tokenizer


@dataclass(frozen=True)
class ChunkProducts:
    chunk: Chunk
    weights: Product
    graphs: tuple[GraphProduct, ...]
    binaries: tuple[BinaryProduct, ...]
    size: ChunkSize

    @property
    def all(self) -> list[Product]:
        return [self.weights, *self.graphs, *(file for graph in self.graphs for file in graph.aimet), *self.binaries]


def products_of(plan: Plan, quantization_key: str, compiler: str = "") -> list[ChunkProducts]:
    settings, products = plan.settings, []
    for number, size in enumerate(plan.chunks, start=1):
        part = f"part_{number}_of_{len(plan.chunks)}"
        weights = Product(f"onnx/{part}.data", work_key(quantization_key, size.chunk, part))
        graphs = {}
        for graph in settings.graphs:
            name = graph_name(graph.batch_size, settings.context_length, number, len(plan.chunks))
            files = [f"aimet/{name}.aimet/{name}.{suffix}" for suffix in ("onnx", "data", "encodings")]
            aimet = tuple(
                Product(file, work_key(weights.key, file, settings.toolchain == "sdk"))
                for file in files
                if settings.aimet
            )
            graphs[graph] = GraphProduct(f"onnx/{name}.onnx", work_key(weights.key, name, graph), graph, aimet)
        binaries = []
        for chip in () if "compile" in settings.skipped else settings.chips:
            for group in settings.binaries(chip):
                members = tuple(graphs[graph] for graph in group)
                alone = part.replace("part", size_name(group[0].batch_size, settings.context_length))
                file = f"{chip.name}/{part if len(members) == len(graphs) else alone}.bin"
                binaries.append(
                    BinaryProduct(
                        file, work_key([(m.key, m.parameters) for m in members], chip, file, compiler), chip, members
                    )
                )
        products.append(ChunkProducts(size.chunk, weights, tuple(graphs.values()), tuple(binaries), size))
    return products


def file_names(plan: Plan) -> list[str]:
    """Every file of the bundle but its manifest and its report."""
    chips = () if "compile" in plan.settings.skipped else plan.settings.chips
    return [
        *(product.file for chunk in products_of(plan, "") for product in chunk.all),
        *(f"{TOKENIZER_FOLDER}/{name}" for name in tokenizer.FILES),
        *(f"{chip.name}/{name}" for chip in chips for name in genie.FILES),
    ]
