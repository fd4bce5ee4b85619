"""Whether a text is fit to pass a bundle. Any text can fail one."""

from collections.abc import Sequence

from zoo.common.base.cache import Cache
from zoo.common.base.units import evenly
from zoo.common.text.corpus import CALIBRATION, Corpus, read_corpus

FEWEST_DISTINCT_TOKENS = 16
RUN_TOKENS, COUNTED_TOKENS = 8, 2048
LEAST_NEW_RUNS = 0.25  # of all runs of tokens. In prose nearly every run is new
PASSAGES, PASSAGE_CHARACTERS = 64, 40
MOST_CALIBRATED = 0.5  # of the passages


def remember_calibration(cache: Cache, corpus: Corpus) -> None:
    """The bundle holds only its hash, since it is the user's own. So the cache keeps it, to know it when it returns."""
    cache.remember("calibrations", corpus.digest, corpus.text)


def why_too_weak(corpus: Corpus, windows: Sequence[Sequence[int]], calibration_sha256: str, cache: Cache) -> str | None:
    tokens = [token for window in windows for token in window]
    runs = {tuple(tokens[start : start + RUN_TOKENS]) for start in range(len(tokens))}
    if len(set(tokens)) < FEWEST_DISTINCT_TOKENS or len(runs) < LEAST_NEW_RUNS * min(len(tokens), COUNTED_TOKENS):
        return "The text repeats a few tokens, which even a broken model can predict. Give a few pages of varied text."
    own = read_corpus(CALIBRATION)
    calibration = (
        own.text if own.digest == calibration_sha256 else cache.recall("calibrations", calibration_sha256, str)
    )
    if calibration and _share_within(_flattened(corpus.text), _flattened(calibration)) > MOST_CALIBRATED:
        return "Most of the text calibrated this bundle, and so flatters it. Give text that calibration never saw."
    return None


def _share_within(text: str, other: str) -> float:
    starts = evenly(range(max(1, len(text) - PASSAGE_CHARACTERS)), PASSAGES)
    return sum(text[start : start + PASSAGE_CHARACTERS] in other for start in starts) / len(starts)


def _flattened(text: str) -> str:
    return " ".join(text.casefold().split())
