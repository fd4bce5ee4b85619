"""The kinds of model."""

import os
from collections.abc import Mapping
from dataclasses import fields
from pathlib import Path
from typing import Any

from zoo.common.base.errors import Refused, ZooError, from_keywords, refuse_without
from zoo.common.base.files import user_path
from zoo.common.base.options import flag_of
from zoo.common.bundle.manifest import MANIFEST, Manifest
from zoo.common.bundle.reading import read_bundle
from zoo.common.checkpoint.source import HUB_ID, Source, find_files
from zoo.common.headless import kind as headless
from zoo.common.llm import kind as llm
from zoo.common.module import kind as module
from zoo.common.pipeline.kind import AnyKind
from zoo.common.pipeline.options import CommonOptions
from zoo.common.recipe import AnyRecipe
from zoo.common.vocoder import kind as vocoder

# A checkpoint is of the first kind that recognizes it.
KINDS: dict[str, AnyKind] = {kind.name: kind for kind in (*headless.KINDS, llm.KIND, vocoder.KIND, *module.KINDS)}


def recipe_for(source: Source) -> AnyRecipe:
    """The language model explains why it refuses a checkpoint that none recognizes."""
    recognizing: AnyKind = next((kind for kind in KINDS.values() if kind.exporter().recognize(source)), llm.KIND)
    recipe: AnyRecipe = recognizing.exporter().recipe_for(source)
    return recipe


def located(bundle: str | Path) -> Path:
    """A bundle's folder. One on the Hub is downloaded first, unless its owner's name is a folder here."""
    path, name = user_path(bundle), str(bundle).replace(os.sep, "/")
    owner = name.partition("/")[0]
    if not HUB_ID.fullmatch(name.partition("@")[0]) or owner == "build" or Path(owner).exists():
        return path
    refuse_without("huggingface_hub")
    if MANIFEST not in (source := find_files(name)).listing:
        raise Refused(f"{name} is not a bundle: it has no {MANIFEST}. If it is a checkpoint, run `zoo export {name}`.")
    source.fetch([MANIFEST])
    source.fetch(list(read_bundle(source.folder, Manifest).manifest.files))
    return source.folder


def kind_in(folder: str | Path, wanted: str | None = None) -> AnyKind:
    bundle = read_bundle(folder, Manifest)
    if (kind := KINDS.get(bundle.manifest.kind)) is None:
        raise ZooError(
            f"{bundle.folder} holds a model of the kind {bundle.manifest.kind!r}. Upgrade zoo, or copy it again."
        )
    if wanted not in (None, kind.name, kind.name.removeprefix("decoder_")):
        raise Refused(f"{bundle.folder} holds a model for {kind.task}. Use `zoo run BUNDLE {kind.example}`.")
    return kind


def options_for(kind: AnyKind, given: Mapping[str, Any]) -> CommonOptions:
    """Parses an export's options. One that belongs to another kind is refused, unless it has its default."""
    own = {field.name for field in fields(kind.options)}
    foreign = {
        one.name: one.default for other in KINDS.values() for one in fields(other.options) if one.name not in own
    }
    if name := next((name for name in foreign if given.get(name, foreign[name]) != foreign[name]), None):
        raise Refused(f"{flag_of(name)} does not apply to {kind.title}. Leave it out.")
    return from_keywords(kind.options, {name: value for name, value in given.items() if name not in foreign})
