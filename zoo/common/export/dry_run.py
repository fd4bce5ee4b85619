"""`--dry-run`: the commands that the SDK would be given."""

import shlex
from pathlib import Path

from zoo.common.bundle.workspace import Workspace
from zoo.common.cache import Cache
from zoo.common.device.net_run import INPUT_LIST
from zoo.common.export.compiling import compile_job
from zoo.common.export.products import products_of
from zoo.common.plan.options import Options
from zoo.common.plan.planner import Plan
from zoo.common.toolchains import sdk


def sdk_commands(plan: Plan, options: Options) -> list[str]:
    """SAMPLES and WORK stand for temporary folders."""
    programs, commands = sdk.find_programs(options.sdk, options.sdk_python), []
    workspace = Workspace(options.output_folder(plan.name), Cache.at(options.cache_dir))
    for binary in (binary for chunk in products_of(plan, "") for binary in chunk.binaries):
        samples = {graph.name: Path("SAMPLES", graph.name, INPUT_LIST) for graph in binary.graphs}
        for step in sdk.steps(programs, compile_job(binary, [], samples, workspace), Path("WORK")):
            commands.append(f"(cd {step.folder} && {shlex.join(step.command)})")
    return commands
