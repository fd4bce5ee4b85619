"""The harm that each tensor's rounding does, measured once for a checkpoint and a scheme."""

import shutil

from zoo.common.cache import Cache, read_record, work_key, write_record
from zoo.common.export.inputs import Inputs
from zoo.common.plan.mixing import Harm
from zoo.common.progress import Progress


def harm_of(inputs: Inputs, cache: Cache, progress: Progress, offered: dict[str, int] | None = None) -> Harm:
    with cache.folder("measured", work_key(inputs.quantization_key, offered or {}), inputs.label) as folder:
        if (harm := read_record(folder / "harm.json", Harm)) is None:
            from zoo.common.quantize.harm import measure_harm

            scratch = folder / "activations"
            shutil.rmtree(scratch, ignore_errors=True)
            scratch.mkdir()
            try:
                write_record(folder / "harm.json", harm := measure_harm(inputs.calibration, scratch, progress, offered))
            finally:
                shutil.rmtree(scratch)
        return harm
