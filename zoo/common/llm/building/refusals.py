"""What to change when the compiler refuses a chunk: the cut if it is too large, and else the form of its graphs."""

from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

from zoo.common.base.errors import ZooError
from zoo.common.base.keys import digest
from zoo.common.base.units import show_size
from zoo.common.bundle.workspace import Workspace
from zoo.common.llm.building.products import ChunkProducts
from zoo.common.llm.gather import Inputs
from zoo.common.llm.plan.forms import changed_forms, without_refused
from zoo.common.llm.plan.plan import Plan
from zoo.common.llm.plan.request import CompilerLimits
from zoo.common.llm.plan.sizes import ChunkSize
from zoo.common.pipeline.compile import compile_job
from zoo.common.progress import Progress
from zoo.common.recipe import Graph
from zoo.common.toolchains.job import CompileFailed, TooLarge

RECUT_MARGIN = 0.05


def with_smaller_chunks(limits: CompilerLimits, size: ChunkSize, cause: TooLarge, progress: Progress) -> CompilerLimits:
    """Lowers the limit on a chunk by the ratio that the compiler reported."""
    if len(size.chunk.blocks) == 1:
        raise ZooError(
            f"{cause}\nThat chunk is only {size.chunk.describe()}, and cannot be cut. "
            "Use smaller --batch-sizes or --context-length, or --precision w4a16."
        ) from cause
    progress.note(
        f"The chunk of {size.chunk.describe()} needs {show_size(cause.needed)} by the compiler's count, over its limit "
        f"of {show_size(cause.limit)}. Cutting again; nothing is quantized again."
    )
    share = min(cause.limit / cause.needed, 1) * (1 - RECUT_MARGIN)
    return replace(limits, chunk_bytes=int(size.estimated_bytes * share))


def with_plainer_forms(limits: CompilerLimits, plan: Plan, refused: set[Graph]) -> CompilerLimits | None:
    """Gives each refused graph a plainer form. Returns None if there is none to try."""
    if (graphs := without_refused(plan.settings.graphs, refused, plan.settings.verify_batch)) is None:
        return None
    notes = changed_forms(plan.settings.graphs, graphs, plan.settings.context_length)
    return replace(limits, graphs=graphs, notes=(*limits.notes, *notes))


def refused_graphs(plan: Plan, chunk: ChunkProducts, inputs: Inputs, workspace: Workspace) -> set[Graph]:
    """A binary fails as a whole, so each of its graphs is compiled alone to learn which are at fault."""
    if plan.settings.toolchain.float_inputs:  # it has only the plain form
        return set()
    unmade = [binary for binary in chunk.all_binaries if binary.file not in workspace.receipts]
    alone = [replace(one, key=digest(one.key, graph.key), graphs=(graph,)) for one in unmade for graph in one.graphs]
    with (
        TemporaryDirectory(prefix=".alone-", dir=workspace.staging) as scratch,
        inputs.compiler.pool(plan.compilers, plan.compilers, workspace.staging) as pool,
    ):
        jobs = [replace(compile_job(one, [], {}, workspace), binary=Path(scratch, f"{one.key}.bin")) for one in alone]
        outcomes = [(job.graphs[0].parameters, pool.submit(job)) for job in jobs]
        return {graph for graph, outcome in outcomes if isinstance(outcome.exception(), CompileFailed)}
