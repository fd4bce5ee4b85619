"""The files of the adapters that a bundle can switch between."""

import io
from collections.abc import Iterable, Sequence
from pathlib import Path

import numpy as np

from zoo.common.base.cache import Cache
from zoo.common.base.encoding import Arrays, StoredBlock
from zoo.common.bundle.manifest import Origin
from zoo.common.bundle.workspace import Workspace
from zoo.common.llm.manifest import FOLD_FILE, AdapterEntry, DecoderChunk, encoding_of, lora_inputs
from zoo.common.llm.model.switchable import Switchable
from zoo.common.llm.quantize.job import Calibration
from zoo.common.recipe import Dimensions


def write_adapters(
    job: Calibration, blocks: Iterable[StoredBlock], chunks: Sequence[DecoderChunk], workspace: Workspace
) -> tuple[AdapterEntry, ...]:
    if not job.adapters:
        return ()
    record = {
        name: np.fromfile(block.file, np.float32, stored.length // 4, offset=stored.offset).reshape(stored.shape)
        for block in blocks
        for name, stored in block.index.tensors.items()
        if " " in name
    }
    workspace.write(FOLD_FILE, as_npz(record))
    entries = tuple(entry_of(*pair, workspace.cache) for pair in zip(job.adapters, job.adapters_sha256, strict=True))
    for adapter, entry in zip(job.adapters, entries, strict=True):
        workspace.write(entry.file, as_npz(codes_of(adapter, job.tensors.dims, workspace.staging / FOLD_FILE, chunks)))
    return entries


def entry_of(adapter: Switchable, weights_sha256: str, cache: Cache) -> AdapterEntry:
    if adapter.source.revision is None:  # for `zoo validate`, since a bundle holds no path
        cache.remember("origins", weights_sha256, str(adapter.source.path))
    return AdapterEntry(adapter.name, Origin(adapter.source.name, adapter.source.revision), weights_sha256)


def codes_of(adapter: Switchable, dims: Dimensions, fold_file: Path, chunks: Sequence[DecoderChunk]) -> Arrays:
    import torch

    from zoo.common.llm.quantize.branches import adapter_codes

    with np.load(fold_file) as saved:
        record = {name: torch.from_numpy(saved[name]) for name in saved}
    return adapter_codes(adapter, dims, record, {port.name: encoding_of(port) for port in lora_inputs(chunks)})


def as_npz(arrays: Arrays) -> bytes:
    np.savez(buffer := io.BytesIO(), allow_pickle=False, **arrays)
    return buffer.getvalue()
