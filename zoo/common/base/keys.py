"""The cache's keys: a stage's inputs, the source of the modules that it imports, and their libraries' versions.

So an edit to the command line, or an upgrade of OpenVINO, leaves an hour of quantizing in place.
"""

import ast
import hashlib
import json
from dataclasses import asdict
from functools import cache
from importlib import metadata
from pathlib import Path
from typing import Any

from zoo.common.base.files import sha256

TOOLS = ("torch", "transformers", "tokenizers", "aimet-torch", "onnx-ir", "onnxruntime", "onnxruntime-qnn", "openvino")
_ROOT = Path(__file__).parents[3]


@cache
def tool_versions() -> dict[str, str]:
    return {name: found.version for name in ("zoo", *TOOLS) for found in metadata.distributions(name=name)}


def digest(*parts: Any) -> str:
    """The hash of plain values and dataclasses."""
    return hashlib.sha256(json.dumps(parts, default=asdict, sort_keys=True).encode()).hexdigest()


def stage_key(module: str, *inputs: Any) -> str:
    """`module` is the one that does the work. It is read, and not imported."""
    return digest(_code(_ROOT.joinpath(*module.split(".")).with_suffix(".py")), *inputs)[:32]


@cache
def _code(entry: Path) -> str:
    files, libraries = [entry], set[str]()
    for file in files:  # which grows as it is read
        imported, used = _imports(file)
        files += imported.difference(files)
        libraries |= used
    versions = {name: tool_versions().get(name) for name in TOOLS if name.replace("-", "_") in libraries}
    return digest(sorted(map(sha256, files)), versions)


@cache
def _imports(file: Path) -> tuple[set[Path], set[str]]:
    """Our own files, with the scripts beside it that it starts; and the names of all packages."""
    modules, scripts = [], []
    for node in ast.walk(ast.parse(file.read_bytes())):
        if isinstance(node, ast.Import):
            modules += [alias.name for alias in node.names]
        elif isinstance(node, ast.ImportFrom):
            modules += [str(node.module), *(f"{node.module}.{alias.name}" for alias in node.names)]
        elif isinstance(node, ast.Constant) and str(node.value).endswith("_child.py"):
            scripts.append(file.with_name(str(node.value)))
    own = [_ROOT.joinpath(*module.split(".")) for module in modules if module.startswith("zoo.")]
    candidates = [*scripts, *(path / "__init__.py" for path in own), *(path.with_suffix(".py") for path in own)]
    return set(filter(Path.is_file, candidates)), {module.partition(".")[0] for module in modules}
