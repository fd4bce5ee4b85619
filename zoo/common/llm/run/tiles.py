"""A picture as its model's own processor prepares it: its size, its tiles, their pixels and the tokens around them."""

import math
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from zoo.common.base.encoding import Arrays
from zoo.common.llm.model.feed import Span
from zoo.common.llm.model.tower import IMAGE_FEATURES, PIXELS, deepstack_ports
from zoo.common.recipe.tower import Tower

MASK_DEPTH = 100
_AROUND, _ROW = "<fake_token_around_image>", "<image>"


@dataclass(frozen=True)
class Tiled:
    tiles: list[Image.Image]  # one for each call of the tower
    text: str  # that replaces the one token which the chat template writes for a picture


def placeholder(tower: Tower) -> str:
    return {"idefics3": _ROW, "gemma3": "<start_of_image>"}.get(tower.design, "<|image_pad|>")


def tiled(picture: Image.Image, tower: Tower) -> Tiled:
    if tower.design == "idefics3":
        return _in_a_grid(picture, tower)
    if tower.design == "gemma3":
        text = f"\n\n<start_of_image>{'<image_soft_token>' * tower.rows}<end_of_image>\n\n"
        return Tiled([picture.resize((tower.side, tower.side), tower.resample)], text)
    across, down = _own_shape(*picture.size, tower)
    cell = tower.patch * tower.merge
    return Tiled([picture.resize((across * cell, down * cell), tower.resample)], placeholder(tower) * (across * down))


def _in_a_grid(picture: Image.Image, tower: Tower) -> Tiled:
    """It is resized twice, to its longest edge and then to whole tiles. Once would give slightly other pixels."""
    side, wide = tower.side, picture.width >= picture.height

    def resized(longer: int, rounding: int) -> Image.Image:
        ratio = picture.width / picture.height
        shorter = max(1, math.ceil(int(longer / ratio if wide else longer * ratio) / rounding) * rounding)
        return picture.resize((longer, shorter) if wide else (shorter, longer), tower.resample)

    picture = resized(tower.longest_edge, 2)
    if tower.splits:
        picture = resized(tower.tiles_across * side, side)
        picture = picture.resize((max(picture.width, side), max(picture.height, side)), tower.resample)
    whole, rows = picture.resize((side, side), tower.resample), _ROW * tower.rows
    ending = f"{_AROUND}<global-img>{rows}{_AROUND}"
    if tower.tiles_across == 1:
        return Tiled([whole], ending)
    across, down = range(picture.width // side), range(picture.height // side)
    tiles = [picture.crop((x * side, y * side, (x + 1) * side, (y + 1) * side)) for y in down for x in across]
    lines = ("".join(f"{_AROUND}<row_{y + 1}_col_{x + 1}>{rows}" for x in across) for y in down)
    return Tiled([*tiles, whole], "\n".join([*lines, "", ending]))


def _own_shape(width: int, height: int, tower: Tower) -> tuple[int, int]:
    """Returns how many rows a picture gets across and down: about its own shape, and no more than a call has."""
    cell = tower.patch * tower.merge
    most = tower.rows * cell**2
    least, sides = min(tower.least_pixels, most), (width, height)
    cells = [round(side / cell) for side in sides]
    if math.prod(cells) > tower.rows:
        cells = [math.floor(side / math.sqrt(width * height / most) / cell) for side in sides]
    elif math.prod(cells) * cell**2 < least:
        cells = [math.ceil(side * math.sqrt(least / (width * height)) / cell) for side in sides]
    cells = [max(1, count) for count in cells]
    while math.prod(cells) > tower.rows:  # rounding a thin strip up can pass the limit
        cells[cells.index(max(cells))] -= 1
    return cells[0], cells[1]


def grid_of(tile: Image.Image, tower: Tower) -> tuple[int, int]:
    """Returns the tile's rows down and across."""
    return tile.height // tower.patch // tower.merge, tile.width // tower.patch // tower.merge


def tower_inputs(tile: Image.Image, tower: Tower) -> dict[str, NDArray[Any]]:
    """Returns every input of one call."""
    pixels = ((np.asarray(tile, np.float32) / 255 - tower.mean) / tower.std).transpose(2, 0, 1)
    if tower.side:
        return {PIXELS: np.ascontiguousarray(pixels[None], np.float32)}
    (down, across), merge, size = grid_of(tile, tower), tower.merge, tower.patch
    # The patches that become one row lie together.
    patches = pixels.reshape(3, down, merge, size, across, merge, size).transpose(1, 4, 2, 5, 0, 3, 6)
    row, column, below, beside = np.indices((down, across, merge, merge)).reshape(4, -1)
    y, x, quarter = row * merge + below, column * merge + beside, tower.hidden // tower.heads // 4
    angles = np.hstack([np.outer(axis, tower.rope_theta ** -(np.arange(quarter) / quarter)) for axis in (y, x)])
    inputs = {PIXELS: patches.reshape(len(y), -1), "patch_cos": np.cos(angles), "patch_sin": np.sin(angles)}
    if tower.position_side:
        of_y, of_x = (_interpolating(axis, tower.position_side) for axis in (y, x))
        inputs["position_weights"] = (of_y[:, :, None] * of_x[:, None]).reshape(len(y), -1)
    padding = (0, tower.patches - len(y))
    inputs = {name: np.pad(array, (padding, (0, 0))) for name, array in inputs.items()}
    inputs["patch_mask"] = np.pad(np.zeros(len(y)), padding, constant_values=-MASK_DEPTH)[None]
    if tower.window:
        windows = np.pad(row // tower.window * across + column // tower.window, padding, constant_values=-1)
        inputs["window_mask"] = (windows != windows[:, None]) * -MASK_DEPTH
    return {name: array.astype(np.float32) for name, array in inputs.items()}


def _interpolating(indices: NDArray[np.int64], side: int) -> NDArray[np.float64]:
    """The weight of each of `side` learnt positions in each patch's, by linear interpolation between the ends."""
    places = indices * (side - 1) / max(1, indices.max())
    return np.asarray(np.maximum(0, 1 - np.abs(places[:, None] - np.arange(side))))


def span_of(results: Arrays, tile: Image.Image, tower: Tower) -> Span:
    """Makes a call's outputs into rows for the decoder, which start at 0."""
    down, across = grid_of(tile, tower)
    count, places = down * across, None
    if tower.rope_sections:
        places = np.zeros((count, 4), np.int64)
        places[:, 1:3], places[-1, 3] = np.indices((down, across)).reshape(2, -1).T, max(down, across)
    deepstack = [results[name][0, :count] for name in deepstack_ports(tower)]
    ahead = np.arange(count)[::-1] if tower.bidirectional else None
    return Span(0, results[IMAGE_FEATURES][0, :count], np.stack(deepstack, 1) if deepstack else None, places, ahead)
