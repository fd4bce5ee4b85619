"""`--encodings`: a user's files, checked against the model and turned into the choices of an export."""

import re
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path

import numpy as np

from zoo.common.base.encoding import Encoding, Grid, ImportedEncodings, covering
from zoo.common.base.errors import Refused
from zoo.common.base.files import sha256, user_path
from zoo.common.base.host import ANY_HOST
from zoo.common.base.keys import digest
from zoo.common.graph.aimet import Record, read_encodings
from zoo.common.graph.ops import encoding_name, first_rows_name
from zoo.common.llm.model.layers import activation_names
from zoo.common.llm.model.signature import COS, EMBEDS, LOCAL, MASK, SIN, signature
from zoo.common.llm.model.weights import (
    EMBEDDING,
    HADAMARD,
    HEAD,
    all_shapes,
    block_names,
    block_shapes,
    hidden_state_name,
)
from zoo.common.llm.options import LlmOptions
from zoo.common.llm.plan.cuts import finest
from zoo.common.llm.plan.request import PlanRequest
from zoo.common.llm.plan.settings import settle
from zoo.common.llm.runtime import unusual_layers
from zoo.common.llm.scheme import Scheme, matrix_names, overrides_for
from zoo.common.recipe.schema import FP16, Dimensions, Recipe, Size

# Their encodings are fixed, or follow from another tensor's.
_DERIVED = re.compile(
    rf"(split|concat|reshape|transpose|window|updates(\.[a-z]+)?)(_\d+)?|{MASK}|({LOCAL})?({COS}|{SIN})"
    rf"|.*(/softmax|/tanh|\.sigmoid|\.mask\.depth|\.cap|\.{HADAMARD}\.weight)"
)
_TABLE, _HEAD, _COMMON = (f"{name}.weight" for name in (EMBEDDING, HEAD, first_rows_name(HEAD)))
_REMEDY = (
    "Encodings must be for the graphs that --aimet writes for this model. In AIMET, load zoo's encodings first "
    "(load_encodings_to_sim, strict=False) and change them from there: a fresh calibration lays them out otherwise."
)


def with_encodings(recipe: Recipe, dims: Dimensions, options: LlmOptions) -> tuple[Recipe, ImportedEncodings]:
    """The recipe with the widths that the files state, and their encodings."""
    if options.encodings is None:
        return recipe, ImportedEncodings()
    if has := unusual_layers(dims):
        raise Refused(f"This model has {has}, and zoo reads no encodings for those. Leave out --encodings.")
    for flag, value in (("--size-budget", options.size_budget), ("--block-size", options.block_size)):
        if value is not None:
            raise Refused(f"--encodings fixes every width, so {flag} has nothing to choose. Leave one out.")
    path = user_path(options.encodings)
    files = [path] if path.is_file() else sorted(set(path.rglob("*.encodings")) - set(path.rglob(".*/**/*")))
    if not files:
        raise Refused(f"There is no .encodings file at or under {path}. Give a file, or a folder that --aimet wrote.")
    seen: dict[str, set[Encoding]] = defaultdict(set)
    matrices: dict[str, Grid | None] = {}
    origins, covered = {}, set()
    for file in files:
        records, origins[str(file)] = read_encodings(file)
        covered |= _collect(file, dims, records, seen, matrices)

    notes = []
    if differing := sorted(name for name, encodings in seen.items() if len(encodings) > 1):
        notes.append(
            f"{len(differing)} encodings, such as {differing[0]}, differ between tensors or graphs that must share "
            "them. Each is widened to cover them all."
        )
    if left := [block for block in block_names(dims) if block not in covered]:
        notes.append(f"The files do not cover {len(left)} blocks, from {left[0]} on. Those are quantized as usual.")
    tensors = {name: _covering(name, encodings) for name, encodings in seen.items()}
    grids = {name: grid for name, grid in matrices.items() if grid}
    given = ImportedEncodings(tensors, grids, digest([sha256(file) for file in files]), origins, tuple(notes))

    bits = {name: grid.bits if grid else FP16 for name, grid in matrices.items() if name != _COMMON}
    layers = [width for name, width in bits.items() if name != _HEAD]
    caches = [encoding.bits for name, encoding in tensors.items() if name.endswith("_cache")]
    blocks = [grid.block_size for grid in grids.values() if grid.block_size]
    own, usual = recipe.quantization, min(blocks, default=None)
    unusual = {name: grid.block_size for name, grid in grids.items() if grid.bits == 4 and grid.block_size != usual}
    quantization = replace(
        own,
        precision=own.precision if left else "w4a16" if 4 in bits.values() else "w8a16",
        kv_bits=max(caches, default=own.kv_bits),
        block_size=usual if 4 in bits.values() else own.block_size,
        overrides=(*own.overrides, *overrides_for(bits, unusual)),
        size_budget=0.0,
        online_hadamard=any(name.endswith(HADAMARD) for name in tensors) if 4 in layers else own.online_hadamard,
        common_rows=(grids[_COMMON].scale.size if _COMMON in grids else 0) if _HEAD in grids else own.common_rows,
        embedding_bits=tensors[_TABLE].bits if _TABLE in tensors else own.embedding_bits,
    )
    recipe = replace(recipe, quantization=quantization)
    _refuse_other_widths(path, dims, given, bits, options, settle(PlanRequest(recipe, dims, options, ANY_HOST)).scheme)
    return recipe, given


def _collect(
    file: Path,
    dims: Dimensions,
    records: dict[str, Record | None],
    seen: dict[str, set[Encoding]],
    matrices: dict[str, Grid | None],
) -> set[str]:
    """Adds one file's encodings to the rest, and returns the blocks that it covers."""
    shapes, ports, of_matrices = all_shapes(dims), _port_encodings(dims), {*matrix_names(dims), _COMMON}
    if common := records.get(_COMMON):
        shapes |= {_COMMON: (common.scale.size, dims.hidden), _HEAD: (dims.head_rows - common.scale.size, dims.hidden)}
    wanted = {block: {*block_shapes(dims, block), *activation_names(dims, block)} for block in block_names(dims)}
    known, found = {_COMMON}.union(*wanted.values()), set()
    for tensor, record in records.items():
        if _DERIVED.fullmatch(tensor):
            continue
        found.add(name := ports.get(tensor, encoding_name(tensor)))
        if name not in known:
            raise Refused(f"{file} has an encoding for {tensor}, and this model has no such tensor. {_REMEDY}")
        try:
            if name in of_matrices:
                grid = _grid(record, *shapes[name]) if record else None
                if not _same(matrices.setdefault(name, grid), grid):
                    raise ValueError("differs from another file's, and every graph shares the weights")
            elif record:
                seen[name].add(_encoding(name, record))
        except ValueError as error:
            raise Refused(f"In {file}, the encoding of {tensor} {error}. {_REMEDY}") from error
    # The input of a chunk is the output of a block that the file need not cover.
    inner = found - {hidden_state_name(done) for done in range(dims.layers + 1)}
    covered = {block for block, names in wanted.items() if names & inner}
    needed = (name for block in covered for name in wanted[block] - found)
    if missing := sorted(name for name in needed if not name.endswith(HADAMARD)):  # only some layers have that
        raise Refused(f"{file} is incomplete: it lacks {missing[0]} and {len(missing) - 1} more. {_REMEDY}")
    if not covered:
        raise Refused(f"{file} has encodings for no layer of this model. {_REMEDY}")
    return covered


def _port_encodings(dims: Dimensions) -> dict[str, str]:
    sides = (side for chunk in finest(dims.layers) for side in signature(dims, chunk, Size(1, 2), 8))
    return {port.name: port.encoding for side in sides for port in side if port.encoding} | {EMBEDS: EMBEDDING}


def _encoding(name: str, record: Record) -> Encoding:
    if record.scale.size != 1:
        raise ValueError(f"has {record.scale.size} scales, and this tensor takes one")
    encoding, cache = Encoding(float(record.scale[0]), int(record.zero_point[0]), record.bits), name.endswith("_cache")
    if record.bits not in (widths := (8, 16) if cache or name == _TABLE else (16,)):
        raise ValueError(f"has {record.bits} bits, and this tensor takes {' or '.join(map(str, widths))}")
    if cache and encoding.zero_point != 2 ** (record.bits - 1):
        raise ValueError("is not symmetric, as the HTP needs a cache to be")
    return encoding


def _grid(record: Record, outputs: int, inputs: int) -> Grid:
    if record.bits == 16 or (record.zero_point != 2 ** (record.bits - 1)).any():
        raise ValueError("is not symmetric at 4 or 8 bits, as the HTP needs a matrix to be")
    scale, blocks = record.scale, record.block_scale
    if blocks is None and scale.size in (1, outputs):
        return Grid(record.bits, np.resize(scale, outputs))
    count = (scale if blocks is None else blocks).size
    if count % outputs or not count or inputs % (count // outputs) or (blocks is not None and scale.size != outputs):
        raise ValueError(f"has {count} scales, which do not fit {outputs} outputs of {inputs} inputs")
    if blocks is None:  # 0.6.1 has no form for LPBQ, and gives each block's step whole
        steps = scale.reshape(outputs, -1)
        scale = steps.max(1) / 16
        blocks = (steps / scale[:, None]).round().astype(np.float64)
        if not np.allclose(blocks * scale[:, None], steps, rtol=1e-4, atol=0):
            raise ValueError("has a free scale for each block, and the HTP takes only LPBQ")
    return Grid(record.bits, scale, blocks.astype(np.uint8).reshape(outputs, -1), inputs * outputs // count)


def _same(one: Grid | None, other: Grid | None) -> bool:
    if one is None or other is None:
        return one is other
    return all(np.array_equal(a, b) for a, b in zip(vars(one).values(), vars(other).values(), strict=True))


def _covering(name: str, encodings: Iterable[Encoding]) -> Encoding:
    widest, *others = sorted(encodings, key=lambda encoding: (-encoding.bits, -encoding.scale, encoding.zero_point))
    if all(other.zero_point == widest.zero_point for other in others):
        return widest
    if name.endswith("_cache"):
        raise Refused(f"The encodings give {name} both 8 and 16 bits. A cache has one width in every graph.")
    return covering(encodings)


def _refuse_other_widths(
    path: Path, dims: Dimensions, given: ImportedEncodings, bits: dict[str, int], options: LlmOptions, scheme: Scheme
) -> None:
    shapes, remedy = all_shapes(dims), "Check --soc and --kv-bits; --plan without --encodings shows what a chip allows."
    whole, narrow = set(bits) == set(scheme.bits), 4 in bits.values()
    if options.precision and whole and narrow != (options.precision == "w4a16"):
        raise Refused(
            f"{path} has weights from {min(bits.values())} bits, against --precision {options.precision}. "
            "Leave that out."
        )
    for name, width in bits.items():
        stated = width, given.matrices[name].block_size if width != FP16 else None
        if stated != (settled := (scheme.bits[name], scheme.block_for(name, shapes[name][1]))):
            raise Refused(
                f"{path} gives {name} {_form(*stated)}, and this export must give it {_form(*settled)}. {remedy}"
            )
    for at in {name.rsplit(".", 2)[0] for name in bits} - {HEAD}:
        if bool(scheme.hadamard_for(dims, at)) != (f"{at}.{HADAMARD}" in given.tensors):
            raise Refused(f"{path} must have {at}.{HADAMARD} exactly if that layer has 4-bit weights. {_REMEDY}")
    if _TABLE in given.tensors and (width := given.tensors[_TABLE].bits) != scheme.embedding_bits:
        raise Refused(f"{path} gives the embedding {width} bits. Give --embedding-bits {width}.")
    for name, encoding in given.tensors.items():
        if name.endswith("_cache") and encoding.bits != scheme.kv_bits:
            raise Refused(
                f"{path} gives {name} {encoding.bits} bits, and this export's cache has {scheme.kv_bits}. {remedy}"
            )


def _form(bits: int, block_size: int | None) -> str:
    return f"{bits} bits" + (f" in blocks of {block_size}" if block_size else "")
