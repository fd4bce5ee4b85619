"""Conversations about pictures: some to calibrate, and others to judge."""

import io
import textwrap
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import cycle
from pathlib import Path

from PIL import Image, ImageDraw

from zoo.common.base.files import read_json_object
from zoo.common.base.units import evenly
from zoo.common.llm.model.feed import Feed
from zoo.common.llm.run.pictures import PicturePrompt
from zoo.common.llm.run.prompts import Prompter
from zoo.common.module.run.pictures import read_picture
from zoo.common.module.samples.choosing import PICTURES
from zoo.common.recipe import Tower
from zoo.common.text.corpus import CALIBRATION, TEMPLATE_DATE, read_corpus
from zoo.common.text.message import Message
from zoo.common.text.picture import Picture
from zoo.common.text.tokenizer import Tokenizer

EXCHANGES = PICTURES.calibration.with_name("exchanges.json")
MOST_CALIBRATED, MOST_JUDGED = 24, 6
ZOOMED_EVERY, ZOOMED_TOKENS = 3, 400  # each tile is a call of the tower, so only some pictures are cut up
PAGE_SIDE, PAGE_LINES = 768, 24


@dataclass(frozen=True)
class Exchange:
    picture: Picture
    question: str
    answer: str

    def prompt(self, tokenizer: Tokenizer, tower: Tower, answered: bool = True) -> PicturePrompt:
        turns = [Message.asking(self.question, [self.picture]), Message("assistant", self.answer)]
        prompter = Prompter(tokenizer, 0, tower)
        prompt = prompter.rendered(turns if answered else turns[:1], not answered, now=TEMPLATE_DATE)
        assert isinstance(prompt, PicturePrompt)
        return prompt


def smallest(tower: Tower) -> Tower:
    """The same graphs, with a picture as one call."""
    return tower.within(0) if tower.side else tower


def calibration_prompts(tokenizer: Tokenizer, tower: Tower, given: str | Path | None) -> list[PicturePrompt]:
    files = evenly(PICTURES.to_calibrate(given).items, MOST_CALIBRATED)
    exchanges = [*_exchanges(files, PICTURES.calibration), *_sharp_exchanges(files)]
    zoomed = tower.within(ZOOMED_TOKENS) if tower.side else tower
    return [
        one.prompt(tokenizer, smallest(tower) if (len(exchanges) - 1 - index) % ZOOMED_EVERY else zoomed)
        for index, one in enumerate(exchanges)
    ]


def judging_exchanges(given: str | Path | None, calibrated_on: str | None) -> list[Exchange]:
    return _exchanges(evenly(PICTURES.to_judge(given, calibrated_on).items, MOST_JUDGED), PICTURES.validation)


def _exchanges(files: Sequence[Path], own: Path) -> list[Exchange]:
    """A user's picture borrows the words about one of ours. Two models can be compared along any answer."""
    written = read_json_object(EXCHANGES)
    stems = zip(files, cycle(sorted(path.stem for path in own.iterdir())), strict=False)
    return [Exchange(Picture.read(file), *written[file.stem if file.parent == own else stem]) for file, stem in stems]


def _sharp_exchanges(files: Sequence[Path]) -> list[Exchange]:
    """Our photographs are small, and so blurred once enlarged. People also show large ones, and pages of print."""
    mosaic, cell = Image.new("RGB", (PAGE_SIDE, PAGE_SIDE)), PAGE_SIDE // 3
    for index, file in enumerate(files[-9:]):
        mosaic.paste(read_picture(file).resize((cell, cell)), (index % 3 * cell, index // 3 * cell))
    lines = textwrap.wrap(read_corpus(CALIBRATION).text[:4000], 64)[:PAGE_LINES]
    page = Image.new("RGB", (PAGE_SIDE, PAGE_SIDE), "white")
    ImageDraw.Draw(page).multiline_text((24, 24), "\n".join(lines), "black", font_size=22)
    return [
        Exchange(_as_file(mosaic), "What is this?", "It is a grid of nine different pictures, in three rows of three."),
        Exchange(_as_file(page), "Write out the text.", " ".join(lines[:6])),
    ]


def _as_file(image: Image.Image) -> Picture:
    image.save(content := io.BytesIO(), "BMP")
    return Picture(content.getvalue(), "made by zoo")


def as_windows(feeds: Sequence[Feed], length: int) -> list[Feed]:
    """Each conversation starts a window, or else follows others that leave it room. More of them fill the rest."""
    windows, pending = list[Feed](), list(feeds)
    while pending:
        window = pending.pop(0)
        while pending and len(window) + len(pending[0]) <= length:
            window += pending.pop(0)
        while len(window) < length:
            window += feeds[(len(windows) + len(window)) % len(feeds)]
        windows.append(window[:length])
    return windows
