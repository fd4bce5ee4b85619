"""What a vision tower adds to a plan: its files, and its costs. docs/pictures.md has the method."""

from dataclasses import dataclass

from zoo.common.base.units import GIB, show_size
from zoo.common.llm.model.tower import layer_parameters, tower_chunks, tower_parameters
from zoo.common.llm.plan.settings import Settings
from zoo.common.pipeline.compile import aimet_files
from zoo.common.recipe import Tower

# By the compiler's estimate for an SA8775P, fitted to SmolVLM's tower.
PRODUCTS_A_MICROSECOND = 4.1e6
IDLE_MEMORY, BYTES_A_PARAMETER = int(1.5 * GIB), 18  # of the export, for its largest chunk
HOST_SECONDS_A_PRODUCT = 5e-9  # to calibrate, compile, emulate and judge, for each product of one call


@dataclass(frozen=True)
class TowerCosts:
    device_bytes: int = 0
    host_bytes: int = 0
    disk_bytes: int = 0
    host_seconds: float = 0
    call_microseconds: int = 0


def tower_costs(settings: Settings) -> TowerCosts:
    if (tower := settings.dims.tower) is None:
        return TowerCosts()
    weights, chunks = tower_parameters(tower, settings.dims.hidden), tower_chunks(tower)
    largest = weights - (tower.layers - max(len(chunk.layers) for chunk in chunks)) * layer_parameters(tower)
    # Beside the weights lie the code, a layer's activations, and a few heads' scores.
    device = int(1.1 * weights) + 2 * tower.patches * (4 * tower.hidden + 2 * tower.ffn + 4 * tower.patches)
    disk = weights * (1 + len(settings.compiled_for) + 4 * settings.aimet) + 12 * largest
    products = _products(tower)
    host = IDLE_MEMORY + BYTES_A_PARAMETER * largest
    return TowerCosts(device, host, disk, products * HOST_SECONDS_A_PRODUCT, int(products / PRODUCTS_A_MICROSECOND))


def _products(tower: Tower) -> int:
    return tower.layers * tower.patches * (layer_parameters(tower) + 2 * tower.patches * tower.hidden)


def picture_json(settings: Settings) -> dict[str, int] | None:
    if (tower := settings.dims.tower) is None:
        return None
    costs = tower_costs(settings)
    return {
        "tokens": tower.most_tokens,
        "calls": tower.most_calls,
        "microseconds": tower.most_calls * costs.call_microseconds,
        "device_bytes": costs.device_bytes,
    }


def picture_lines(settings: Settings) -> list[str]:
    if (cost := picture_json(settings)) is None:
        return []
    calls = "one call" if cost["calls"] == 1 else f"{cost['calls']} calls"
    return [
        f"  A picture takes up to {cost['tokens']} of the context's {settings.context_length} tokens, and {calls} of "
        f"the vision tower: about {cost['microseconds'] / 1000:,.0f} ms on an SA8775P, going by its arithmetic. The "
        f"tower takes {show_size(cost['device_bytes'])} of the device's memory, and --text-only leaves it out."
    ]


def _graph_names(settings: Settings) -> list[str]:
    return [chunk.name for chunk in tower_chunks(settings.dims.tower)] if settings.dims.tower else []


def tower_graph_files(settings: Settings) -> list[str]:
    names = _graph_names(settings)
    floats = [file for name in names if settings.aimet for file in aimet_files(name)]
    return [*(f"onnx/{name}.{suffix}" for name in names for suffix in ("onnx", "data")), *floats]


def tower_binary_files(settings: Settings) -> list[str]:
    return [f"{chip.name}/{name}.bin" for chip in settings.compiled_for for name in _graph_names(settings)]
