"""A folder with two sets of weights. Saving in another form leaves the earlier set, which may be the one read."""

import math
from collections.abc import Callable, Mapping, Sequence

from zoo.common.base.cache import Cache
from zoo.common.base.errors import Refused
from zoo.common.base.files import read_json_object
from zoo.common.base.keys import stage_key
from zoo.common.checkpoint.source import ADAPTER_WEIGHTS, WEIGHT_ENTRIES, Source
from zoo.common.checkpoint.tensors import FLOAT_TYPES, Header, file_stamp, read_headers, read_tensor

SLICE_VALUES = 1 << 23
# How far a value may be from the same one in another type: a step of the coarser, and the least step of fp16.
_STEPS = {"BF16": 2**-7, "F16": 2**-10, "F32": 2**-23, "F64": 2**-52}
_TYPES = {"torch.bfloat16": "BF16", "torch.float16": "F16", "torch.float32": "F32", "torch.float64": "F64"}
_LEAST_STEP = 2**-24
_OFTEN_LEFT_OUT = ("inv_freq", "lm_head.weight")  # a buffer, and a tied matrix


def refuse_differing_weights(source: Source, renamed: Callable[[str], str], cache: Cache) -> None:
    """Of a model or an adapter. `renamed` gives the name by which a tensor is paired with that of another set."""
    entries = [name for name in (*WEIGHT_ENTRIES, *ADAPTER_WEIGHTS) if name in source.listing]
    entries = [name for name in entries if (name in ADAPTER_WEIGHTS) == source.is_adapter]
    if len(entries) < 2 or read_json_object(source.config_file).get("transformers_weights"):
        return
    read, *others = entries
    for other in others:
        # The Hub adds safetensors to a repository by converting its PyTorch files, which are not worth a download.
        if source.revision and (".bin" in read) != (".bin" in other):
            continue
        if tensor := _differing(source, source.files_of(read), _whole_set(source, other), renamed, cache):
            raise Refused(
                f"{source.name} holds two sets of weights, {read} and {other}, which differ in {tensor}. One is "
                "probably left from an earlier save. Move the one that you do not want out of the folder."
            )


def _whole_set(source: Source, entry: str) -> list[str]:
    """None of its files, where it is only what remains of one, such as an index whose shards were deleted."""
    try:
        return source.files_of(entry)
    except Refused:
        return []


def _differing(
    source: Source, read: Sequence[str], other: Sequence[str], renamed: Callable[[str], str], cache: Cache
) -> str:
    if not other or read == other:
        return ""
    source.fetch([*read, *other])
    key = stage_key(__name__, [[file_stamp(source.folder / name) for name in files] for files in (read, other)])
    if (found := cache.recall("hashes", key, str)) is None:
        ours = _headers(source, read, renamed)
        try:
            theirs = _headers(source, other, renamed)
        except Refused:  # such as the Git LFS pointer of a form that was not pulled
            return ""
        lacking = (name for name in sorted(ours.keys() ^ theirs.keys()) if not name.endswith(_OFTEN_LEFT_OUT))
        changed = (name for name in ours if name in theirs and not _same(ours[name], theirs[name]))
        cache.remember("hashes", key, found := next(lacking, "") or next(changed, ""))
    return found


def _headers(source: Source, files: Sequence[str], renamed: Callable[[str], str]) -> Mapping[str, Header]:
    return {renamed(header.key): header for name in files for header in read_headers(source.folder / name)}


def _same(one: Header, other: Header) -> bool:
    if one.shape != other.shape or not {one.dtype, other.dtype} <= FLOAT_TYPES:
        return one.shape == other.shape
    if not one.shape or not math.prod(one.shape):  # no weight is a scalar or empty
        return True
    types = {_TYPES.get(header.dtype, header.dtype) for header in (one, other)}
    relative, absolute = (max(map(_STEPS.__getitem__, types)), _LEAST_STEP) if len(types) > 1 else (0, 0)
    count = max(1, SLICE_VALUES // math.prod(one.shape[1:]))
    slices = (slice(start, min(start + count, one.shape[0])) for start in range(0, one.shape[0], count))
    return all(read_tensor(one, rows).allclose(read_tensor(other, rows), relative, absolute) for rows in slices)
