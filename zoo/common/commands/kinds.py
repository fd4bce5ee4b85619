"""The kinds of model."""

from pathlib import Path

from zoo.common.base.errors import Refused, ZooError
from zoo.common.bundle.manifest import Manifest
from zoo.common.bundle.reading import read_bundle
from zoo.common.checkpoint.source import Source
from zoo.common.llm import kind as llm
from zoo.common.pipeline.kind import AnyKind
from zoo.common.recipe import AnyRecipe
from zoo.common.vocoder import kind as vocoder

KINDS: dict[str, AnyKind] = {"llm": llm.KIND, "vocoder": vocoder.KIND}


def recipe_for(source: Source) -> AnyRecipe:
    """The first kind explains why it refuses a checkpoint that none recognizes."""
    recognizing: AnyKind = next((kind for kind in KINDS.values() if kind.exporter().recognize(source)), llm.KIND)
    recipe: AnyRecipe = recognizing.exporter().recipe_for(source)
    return recipe


def kind_in(folder: str | Path, wanted: str | None = None) -> AnyKind:
    bundle = read_bundle(folder, Manifest)
    if (kind := KINDS.get(bundle.manifest.kind)) is None:
        raise ZooError(
            f"{bundle.folder} holds a model of the kind {bundle.manifest.kind!r}. Upgrade zoo, or copy it again."
        )
    if wanted not in (None, kind.name):
        raise Refused(f"{bundle.folder} holds a model for {kind.task}. Use `zoo run BUNDLE {kind.example}`.")
    return kind
