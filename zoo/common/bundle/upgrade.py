"""All that depends on a format's number: reading manifest.json of any format, and writing the oldest that will do.

On disk, the main part's keys are the manifest's own. A draft is under `draft`, and the graphs that a runtime has
for itself are under that runtime's name.
"""

import re
from dataclasses import replace
from pathlib import Path
from typing import Any

from pydantic_core import to_json

from zoo.common.base.errors import Refused
from zoo.common.base.records import adapter_of
from zoo.common.bundle.manifest import MAIN, M, Manifest

FORMAT_VERSION = 6  # the newest
FIRST_BYTES = b'{\n "format_version"'
# The first format whose readers handle each of a manifest's `features`.
_SINCE = {"another basis": 2, "other inputs": 3, "other layers": 3, "several contexts": 3, "speculation": 3}
_SINCE |= {"a runtime's own graphs": 4, "several speakers": 4, "an 8-bit table": 5, "static modules": 5}
_SINCE |= {"a vision tower": 6, "other mixers": 6, "adapters": 6, "lookahead": 6}
_OF_A_DRAFT = ("name", "source", "dimensions", "options", "graph_parameters", "chunks")
_SPECULATION = {"verify_batch": "checking_batch", "length": "length", "agreement": "agreement"}
# Format 1 tells a port's role only by the start of its name.
_ROLES = {"input_ids": "tokens", "hidden_state": "hidden", "logits": "logits", "attention": "mask"}
_ROLES |= {"position_ids_cos": "cos", "position_ids_sin": "sin", "past_key": "keys", "past_value": "values"}


def with_oldest_format(manifest: M) -> M:
    return replace(manifest, format_version=max((_SINCE[feature] for feature in manifest.features()), default=1))


def deserialize(stored: Any, shape: type[M], folder: Path) -> M:
    if (version := stored["format_version"]) > FORMAT_VERSION:
        raise Refused(f"{folder} has format version {version}; this zoo reads up to {FORMAT_VERSION}. Upgrade zoo.")
    return adapter_of(shape).validate_python(_with_parts(stored) if stored["kind"] == "llm" else stored)


def serialize(manifest: Manifest) -> bytes:
    whole = adapter_of(type(manifest)).dump_python(manifest, mode="json")
    stored = {"format_version": manifest.format_version} | whole
    for key in ("role", "runtime", "parts", "speculation"):
        stored.pop(key, None)
    if manifest.kind == "llm":
        stored |= {"draft": None, "powerserve": None}
        if whole["speculation"] and all(part["runtime"] for part in whole["parts"]):
            stored["lookahead"] = whole["speculation"]
    for part in whole["parts"]:
        if part["runtime"]:
            stored[part["runtime"]] = {key: part[key] for key in ("chunks", "targets")}
        else:
            speculation = {key: whole["speculation"][name] for name, key in _SPECULATION.items()}
            stored["draft"] = {key: part[key] for key in _OF_A_DRAFT} | speculation
    return to_json(stored, indent=1)


def _with_parts(stored: dict[str, Any]) -> dict[str, Any]:
    for graph in (graph for chunk in stored["chunks"] for graph in chunk["graphs"]):
        graph["context_length"] = graph.get("context_length") or stored["context_length"]
        for port in (port for port in graph["inputs"] + graph["outputs"] if not port.get("role")):
            port["role"] = next((role for start, role in _ROLES.items() if port["name"].startswith(start)), None)
            port["layer"] = (layer := re.fullmatch(r"past_\w+_(\d+)_\w+", port["name"])) and int(layer[1])
    runtimes = stored["options"].get("runtimes", ())
    parts = [stored | stored[name] | {"role": MAIN, "runtime": name} for name in runtimes if stored.get(name)]
    if not (draft := stored.get("draft")):
        return stored | {"parts": parts, "speculation": stored.get("lookahead")}
    parts.append(draft | {"role": "draft", "context_length": stored["context_length"], "targets": []})
    return stored | {"parts": parts, "speculation": {name: draft[key] for name, key in _SPECULATION.items()}}
