"""Encodings of activations, from what AIMET's analyzers saw of them."""

import math
from collections import defaultdict
from typing import Any

import numpy as np
import torch
from aimet_torch.quantization.encoding_analyzer import MinMaxEncodingAnalyzer, SqnrEncodingAnalyzer

from zoo.common.base.encoding import Encoding, span
from zoo.common.base.errors import ZooError
from zoo.common.quantize.eager import Seen

# Calibration never sees the largest value that users will. At 16 bits, room for it costs less than one clipped value.
HEADROOM = 1.5
# A score this far under its row's best has a weight that rounds to zero, even summed over a long context.
NEGLIGIBLE_SCORE = 22.0


class Ranges:
    def __init__(self, kv_bits: int = 16) -> None:
        self._kv_bits = kv_bits
        # Numbers, not tensors: small tensors that outlive a window would pin its large ones' memory in the heap.
        self._extremes: dict[str, list[float]] = defaultdict(list)
        self._row_peaks: dict[str, list[float]] = defaultdict(list)
        self._narrow: dict[str, Any] = defaultdict(lambda: SqnrEncodingAnalyzer(()))

    def add(self, seen: Seen) -> None:
        for name, extremes in seen.results:
            if not all(map(math.isfinite, extremes.tolist())):
                raise ZooError(f"{name} overflowed float32 during calibration. The checkpoint is damaged: use another.")
            self._extremes[name] += extremes.tolist()
        for name, peaks in seen.row_peaks:
            self._row_peaks[name] += map(float, peaks.aminmax())
        for name, cached in seen.caches:
            if self._kv_bits == 16:
                self._extremes[name] += map(float, cached.aminmax())
            else:
                self._narrow[name].update_stats(cached.cpu())

    def encodings(self) -> dict[str, Encoding]:
        # Symmetric: the HTP wants that of a MatMul's second operand, and RoPE flips signs at positions not seen here.
        found = {name: _symmetric(_min_max(seen), 16, HEADROOM) for name, seen in self._extremes.items()}
        found |= {name: _symmetric(analyzer, 8, 1.0) for name, analyzer in self._narrow.items()}
        depths: dict[str, float] = defaultdict(float)
        for name, peaks in self._row_peaks.items():
            low, high = map(float, _min_max(peaks).compute_encodings(65535, is_symmetric=False))
            spare = (high - low) * (HEADROOM - 1) / 2 + 2
            low, high = low - spare - NEGLIGIBLE_SCORE, high + spare
            # Scores under `low` do not matter and may clip. The mask must push even the highest down to there.
            found[name] = span(low, high)
            mask = f"{name.rpartition('.')[0]}.mask"
            depths[mask] = max(depths[mask], high - low)
        return found | {name: span(-depth, 0) for name, depth in depths.items()}


def _min_max(seen: list[float]) -> Any:
    analyzer = MinMaxEncodingAnalyzer(())
    analyzer.update_stats(torch.tensor(seen))
    return analyzer


def _symmetric(analyzer: Any, bits: int, headroom: float) -> Encoding:
    _, high = analyzer.compute_encodings(2**bits - 1, is_symmetric=True)
    half = 2 ** (bits - 1)
    return Encoding(float(np.float32(max(float(high), 1e-20) * headroom / (half - 1))), half, bits)
