"""A vision tower's chunks, ports and sizes, from its dimensions alone."""

import math
from dataclasses import dataclass
from itertools import pairwise

from zoo.common.recipe.tower import Tower

VISION = "vision"  # its role in a bundle, and the start of its graphs' names
PIXELS, IMAGE_FEATURES = "pixel_values", "image_features"  # as Genie names them
CHUNK_PARAMETERS = 90_000_000  # in a chunk's layers. Tracing and quantizing hold several float copies of them


@dataclass(frozen=True)
class TowerChunk:
    name: str
    layers: range
    inputs: tuple[str, ...]
    outputs: tuple[str, ...]


def deepstack_ports(tower: Tower) -> list[str]:
    return [f"deepstack_features_{index}" for index in range(len(tower.deepstack))]


def tower_chunks(tower: Tower) -> list[TowerChunk]:
    count = min(tower.layers, math.ceil(tower.layers * layer_parameters(tower) / CHUNK_PARAMETERS))
    edges, chunks = [tower.layers * index // count for index in range(count + 1)], []
    for number, (first, end) in enumerate(pairwise(edges), start=1):
        layers = range(first, end)
        windowed = [bool(tower.window) and layer not in tower.full_layers for layer in layers]
        wanted = {
            f"{VISION}_hidden_{first}" if first else PIXELS: True,
            "position_weights": tower.position_side and not first,
            **dict.fromkeys(("patch_cos", "patch_sin"), not tower.side),
            "patch_mask": not tower.side and not all(windowed),
            "window_mask": any(windowed),
        }
        taps = (port for port, layer in zip(deepstack_ports(tower), tower.deepstack, strict=True) if layer in layers)
        outputs = (IMAGE_FEATURES if end == tower.layers else f"{VISION}_hidden_{end}", *taps)
        name = f"{VISION}_{number}_of_{count}" if count > 1 else VISION
        chunks.append(TowerChunk(name, layers, tuple(port for port in wanted if wanted[port]), outputs))
    return chunks


def layer_parameters(tower: Tower) -> int:
    return tower.hidden * (4 * tower.hidden + (3 if tower.design == "qwen2_5_vl" else 2) * tower.ffn)


def projector_parameters(tower: Tower, width: int) -> int:
    """Of one projector to a decoder of that width. Each tap of a deepstack has another."""
    merged = tower.hidden * tower.merge**2
    return {"idefics3": merged * width, "gemma3": tower.hidden * width}.get(tower.design, merged * (merged + width))


def tower_parameters(tower: Tower, width: int) -> int:
    embedding = tower.hidden * (3 * tower.patch**2 + (tower.patches if tower.side else tower.position_side**2))
    projectors = (1 + len(tower.deepstack)) * projector_parameters(tower, width)
    return embedding + tower.layers * layer_parameters(tower) + projectors
