"""The three nodes of Genie's pipeline, which puts a tower's rows among a prompt's tokens."""

from collections.abc import Mapping
from typing import Any

from zoo.common.llm.model.tower import VISION, tower_chunks
from zoo.common.recipe import Dimensions

NODES = {node: f"genie_{node.replace('-', '_')}.json" for node in ("image-encoder", "text-encoder", "text-generator")}


def why_no_pipeline(dims: Dimensions) -> str | None:
    """Of a model that has a tower: why Genie would not answer rightly about a picture."""
    assert dims.tower
    if dims.tower.bidirectional:
        return "it would not let a picture's rows attend to the later ones, as this model needs"
    if dims.tower.rope_sections:
        return "it would feed the tower no mask, and a picture's rows no positions that suit the picture's shape"
    return "it takes a tower as one graph, and this one needs several" if tower_chunks(dims.tower)[1:] else None


def node_configs(dims: Dimensions, dialog: Mapping[str, Any], binaries: Mapping[str, str]) -> dict[str, Any]:
    """By their files' names. There are none for a model that Genie cannot show a picture."""
    if not dims.tower or why_no_pipeline(dims) or VISION not in binaries:
        return {}
    backend = dialog["engine"]["backend"]
    htp = {key: backend["QnnHtp"][key] for key in ("version", "use-mmap", "spill-fill-bufsize", "allow-async-init")}
    model = {"version": 1, "type": "binary", "binary": {"version": 1, "ctx-bins": [binaries[VISION]]}}
    table = {key: value for key, value in dialog["embedding"].items() if key != "type"}
    nodes = {
        "image-encoder": {
            "engine": {"version": 1, "mode": "image", "backend": backend | {"QnnHtp": htp}, "model": model}
        },
        "text-encoder": {"type": "lut", "lut": table, "tokenizer": dialog["tokenizer"]},
        "text-generator": dialog,
    }
    return {NODES[node]: {node: {"version": 1, **config}} for node, config in nodes.items()}


def pictures_usage(dims: Dimensions) -> str:
    if not dims.tower:
        return ""
    if reason := why_no_pipeline(dims):
        return (
            f"\nGive Genie only text: {reason}. For pictures your app runs the graphs itself, as zoo's "
            "docs/pictures.md says.\n"
        )
    return (
        f"\nFor pictures, make a pipeline of the nodes in {', '.join(f'`{name}`' for name in NODES.values())}. Give "
        f"the image encoder each tile as float32 [1, 3, {dims.tower.side}, {dims.tower.side}], which holds "
        f"(RGB / 255 - {list(dims.tower.mean)}) / {list(dims.tower.std)}. zoo's docs/pictures.md has the calls, and "
        "the text around the tiles.\n"
    )
