"""`zoo add-adapter`: an adapter that was trained after the export joins a bundle. Nothing is compiled."""

from dataclasses import replace
from pathlib import Path

from zoo.common.backends.backend import BackendOptions
from zoo.common.backends.cpu import CpuBackend
from zoo.common.base.errors import Refused, ZooError
from zoo.common.base.files import write_atomically
from zoo.common.bundle.edits import file_entry
from zoo.common.bundle.manifest import UNCOMPILED
from zoo.common.bundle.reading import Bundle, open_bundle
from zoo.common.bundle.workspace import locked
from zoo.common.checkpoint.source import Source
from zoo.common.checkpoint.tensors import fingerprint
from zoo.common.llm.building.adapters import as_npz, codes_of, entry_of
from zoo.common.llm.kind import KIND
from zoo.common.llm.manifest import FOLD_FILE, AdapterFigures, LlmManifest
from zoo.common.llm.model.adapter_base import other_base_warnings, refuse_other_base
from zoo.common.llm.model.switchable import Switchable, open_switchable, with_room_for
from zoo.common.llm.model.tensors import dimensions_of, open_tensors
from zoo.common.llm.options import adapter_names
from zoo.common.llm.plan.sample import validation_windows
from zoo.common.llm.run.model import Model
from zoo.common.llm.runtimes.genie.files import GENIE_CONFIG, SPD_CONFIG
from zoo.common.llm.runtimes.table import chip_files
from zoo.common.pipeline.kind import refuse_other_weights
from zoo.common.pipeline.validate import original_source, record
from zoo.common.text.corpus import VALIDATION, read_corpus


def add_adapter(
    folder: str | Path, place: str, checkpoint: str | Path | None, options: BackendOptions
) -> AdapterFigures:
    """Leaves the bundle as it was, unless the adapter passes the gate."""
    with locked(open_bundle(folder, LlmManifest).folder):
        bundle = open_bundle(folder, LlmManifest)
        manifest, (name,), cache = bundle.manifest, adapter_names([place]), options.cache
        _refuse_misfit(manifest, adapter := open_switchable(name, place, manifest.dimensions))
        refuse_other_base(
            adapted := replace(base := original_source(KIND, manifest, checkpoint, None, cache), adapter=adapter.source)
        )
        for warning in other_base_warnings(adapted):
            options.progress.note(warning)
        entry = entry_of(adapter, fingerprint(adapter.adapter.files, cache), cache)
        codes = codes_of(adapter, manifest.dimensions, bundle.file(FOLD_FILE), manifest.chunks)
        write_atomically(file := bundle.folder / entry.file, as_npz(codes))
        try:
            files = manifest.files | {entry.file: file_entry(file)}
            bundle = replace(bundle, manifest=replace(manifest, adapters=(*manifest.adapters, entry), files=files))
            figures = _judged(bundle, adapter, base, options)
            verdicts = (
                replace(one, adapters=(*one.adapters, figures)) if one.backend == UNCOMPILED else one
                for one in manifest.validations
            )
            bundle = replace(bundle, manifest=replace(bundle.manifest, validations=tuple(verdicts)))
            # Only what lists the adapters is written again.
            changed = {
                key: one
                for key, one in chip_files(bundle).items()
                if key.endswith((GENIE_CONFIG, SPD_CONFIG)) or f"/adapters/{name}/" in key
            }
            record(KIND, bundle, options.progress, changed)
        except BaseException:
            file.unlink()
            raise
    return figures


def _refuse_misfit(manifest: LlmManifest, adapter: Switchable) -> None:
    room, needed = manifest.dimensions.lora, with_room_for([adapter], manifest.dimensions).lora
    names = [one.name for one in manifest.adapters]
    if adapter.name.lower() in map(str.lower, names):
        raise Refused(f"The bundle already has an adapter called {adapter.name}. Rename the new one's folder.")
    if room is None or needed is None:
        cause = "was exported without --adapters"
    elif needed.rank > room.rank:
        cause = f"has room for rank {room.rank}, and {adapter.name} has {needed.rank}"
    elif others := sorted({*needed.places} - {*room.places}):
        cause = f"has room for adapters in {', '.join(room.places)}, and {adapter.name} also changes {others[0]}"
    else:
        return
    raise Refused(f"The bundle {cause}. Export it again with --adapters {','.join([*names, adapter.name])}.")


def _judged(bundle: Bundle[LlmManifest], adapter: Switchable, base: Source, options: BackendOptions) -> AdapterFigures:
    from zoo.common.llm.gate.adapters import judge_adapter

    manifest = bundle.manifest
    planned = manifest.dimensions
    tensors = open_tensors(base, replace(dimensions_of(base), tower=planned.tower, lora=planned.lora))
    refuse_other_weights(bundle, base, tensors.dims, tensors.fingerprint(options.cache))
    with Model(bundle, CpuBackend(bundle.file, repeated=True)) as model:
        sample = manifest.dimensions, manifest.context_length, None, None
        windows = validation_windows(read_corpus(VALIDATION), model.tokenizer, *sample)
        figures, failures = judge_adapter(model, adapter, base.config_file, tensors, windows)
    if failures:
        raise ZooError(
            f"The adapter failed the quality gate, and the bundle is unchanged: {'; '.join(failures)}. Export the "
            "model again with it among the --adapters, so that the ranges are calibrated with it."
        )
    return figures
