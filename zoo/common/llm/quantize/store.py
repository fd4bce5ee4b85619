"""Quantized blocks in the cache. Quantizing goes on from the last one finished, and loads torch only if it must."""

import shutil
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from zoo.common.base.cache import is_sealed, read_record, seal, write_record
from zoo.common.base.encoding import QuantizedBlock, StoredBlock
from zoo.common.base.files import appearing, sha256
from zoo.common.base.keys import stage_key
from zoo.common.llm.model.weights import block_names
from zoo.common.llm.quantize.job import Calibration


@dataclass(frozen=True)
class _Record:
    index: QuantizedBlock
    sha256: str


def quantization_key(job: Calibration, weights_sha256: str) -> str:
    more = job.rope_tables, job.reach, job.adapters_sha256
    windows = [window.identities() for window in job.windows]
    return stage_key(
        __name__, weights_sha256, job.tensors.dims, job.scheme, windows, more, job.device, job.given.sha256
    )


def quantized_blocks(folder: Path, job: Calibration) -> Iterator[StoredBlock]:
    """Every block in order, each as soon as it is on disk."""
    names = block_names(job.tensors.dims)
    done = _finished(folder, names)
    yield from done
    if len(done) == len(names):
        return

    from zoo.common.llm.quantize.blocks import quantize_block

    for position, name in list(enumerate(names))[len(done) :]:
        before, after = _activations(folder, position), _activations(folder, position + 1)
        (folder / f"{name}.json").unlink(missing_ok=True)
        after.mkdir(exist_ok=True)
        with appearing(folder / f"{name}.bin") as partial:
            index = quantize_block(job, name, before, after, partial)
        seal(after, [path.name for path in after.glob("*.raw")])
        # The record is written last, so it vouches for the weights and the activations alike.
        write_record(folder / f"{name}.json", _Record(index, sha256(folder / f"{name}.bin")))
        for spent in folder.glob("activations_*"):
            if spent != after or name == names[-1]:
                shutil.rmtree(spent)
        yield StoredBlock(name, index, folder / f"{name}.bin", reused=False)


def _finished(folder: Path, names: list[str]) -> list[StoredBlock]:
    done = []
    for name in names:
        record, file = read_record(folder / f"{name}.json", _Record), folder / f"{name}.bin"
        if record is None or not file.exists() or sha256(file) != record.sha256:
            break
        done.append(StoredBlock(name, record.index, file, reused=True))
    if len(done) == len(names) or (done and is_sealed(_activations(folder, len(done)))):
        return done
    # Without the activations there is no going on from the middle; stale records must not vouch for new ones.
    for name in names:
        (folder / f"{name}.json").unlink(missing_ok=True)
    return []


def _activations(folder: Path, blocks_done: int) -> Path:
    return folder / f"activations_{blocks_done}"
