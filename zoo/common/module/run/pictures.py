"""A picture's file as the pixels that a graph takes."""

import io
import warnings
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageOps, UnidentifiedImageError

from zoo.common.base.errors import Refused
from zoo.common.module.manifest import PictureInput
from zoo.common.text.picture import Picture

MOST_PIXELS = 150_000_000
FORMATS = ("JPEG", "PNG", "WEBP", "AVIF", "GIF", "BMP", "TIFF", "PPM")  # Pillow hands some others to programs


def read_picture(given: str | Path | Picture) -> Image.Image:
    """As a viewer shows it: upright, and on white where it is transparent."""
    file = given if isinstance(given, Picture) else Picture.read(given)
    too_large = Refused(f"The picture {file.name} has over {MOST_PIXELS // 10**6} million pixels. Save it smaller.")
    try:
        with (
            warnings.catch_warnings(action="ignore", category=Image.DecompressionBombWarning),
            Image.open(io.BytesIO(file.content), formats=FORMATS) as opened,
        ):
            if opened.width * opened.height > MOST_PIXELS:
                raise too_large
            picture = ImageOps.exif_transpose(opened)
            if picture.mode.startswith("I"):  # 16-bit grey, which converting would clip to white
                picture = Image.fromarray((np.asarray(picture) >> 8).clip(0, 255).astype(np.uint8))
            if picture.has_transparency_data:
                picture = Image.alpha_composite(Image.new("RGBA", picture.size, "white"), picture.convert("RGBA"))
            return picture.convert("RGB")
    except UnidentifiedImageError as error:
        cause = f"The file {file.name} is not a picture that zoo reads"
        raise Refused(f"{cause}. Save it as one of {', '.join(FORMATS)}.") from error
    except Image.DecompressionBombError as error:
        raise too_large from error
    except (OSError, ValueError, SyntaxError) as error:
        raise Refused(f"The picture {file.name} cannot be read: {error}. Save it again.") from error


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
