"""A picture's file as the pixels that a graph takes."""

from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageOps, UnidentifiedImageError

from zoo.common.base.errors import Refused
from zoo.common.base.files import user_path
from zoo.common.module.manifest import PictureInput

FORMATS = ("JPEG", "PNG", "WEBP", "AVIF", "GIF", "BMP", "TIFF", "PPM")  # Pillow hands some others to programs


def read_picture(path: str | Path) -> Image.Image:
    """As a viewer shows it: upright, and on white where it is transparent."""
    try:
        with Image.open(user_path(path), formats=FORMATS) as opened:
            picture = ImageOps.exif_transpose(opened)
            if picture.mode.startswith("I"):  # 16-bit grey, which converting would clip to white
                picture = Image.fromarray((np.asarray(picture) >> 8).clip(0, 255).astype(np.uint8))
            if picture.has_transparency_data:
                picture = Image.alpha_composite(Image.new("RGBA", picture.size, "white"), picture.convert("RGBA"))
            return picture.convert("RGB")
    except UnidentifiedImageError as error:
        raise Refused(f"{path} is not a picture that zoo reads. Save it as one of {', '.join(FORMATS)}.") from error
    except (OSError, ValueError, Image.DecompressionBombError) as error:
        raise Refused(f"The picture {path} cannot be read: {error}. Check the path, or save it again.") from error


def pixels(picture: Image.Image, steps: PictureInput, shape: tuple[int, ...]) -> NDArray[Any]:
    """Only the part that is kept is resized, so a long strip takes no more memory than a square."""
    (height, width), edge = shape[2:], steps.shortest_edge
    resized = [int(edge * side / min(picture.size)) for side in picture.size] if edge else steps.stretched
    left, top = (resized[0] - width) // 2, (resized[1] - height) // 2
    across, down = picture.width / resized[0], picture.height / resized[1]
    box = (
        left * across,
        top * down,
        min((left + width) * across, picture.width),
        min((top + height) * down, picture.height),
    )
    kept = np.asarray(picture.resize((width, height), steps.resample, box), np.float32)
    return np.ascontiguousarray(((kept / 255 - steps.mean) / steps.std).transpose(2, 0, 1)[None], np.float32)
