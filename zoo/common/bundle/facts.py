"""What an app's developer needs to know of one chip's folder. The report and an archive's model card open with it."""

from zoo.common.base.units import show_size
from zoo.common.bundle.evidence import is_summary
from zoo.common.bundle.manifest import FileEntry, Manifest
from zoo.common.recipe.chips import chip_title


def files_for(manifest: Manifest, chip: str) -> dict[str, FileEntry]:
    """By their names inside the chip's folder."""
    own = (name for name in manifest.files if name.startswith(f"{chip}/") and not is_summary(name))
    return {name.removeprefix(f"{chip}/"): manifest.files[name] for name in own}


def facts_for(manifest: Manifest, chip: str) -> dict[str, str]:
    target = next(target for target in manifest.folders.values() if target.name == chip)
    size = sum(entry.bytes for entry in files_for(manifest, chip).values())
    buffers = sum(chunk.buffer_bytes for chunk in manifest.chunks_for())
    places = dict.fromkeys(verdict.ran_on for verdict in manifest.validations if verdict.passed)
    facts = {
        "Chip": f"{chip_title(chip)}, Hexagon {target.arch}",
        "Size on disk": show_size(size),
        "Memory": f"About {show_size(size + buffers)} with everything loaded, by estimate",
        "QAIRT": f"{target.qairt} or later" if target.qairt else "As new as the one that compiled it",
        "Precision": manifest.options["precision"],
        "Context": f"{context} tokens" if (context := manifest.options.get("context_length")) else "",
        "Speed": " ".join(f"{speed.headline()} {speed.caveat}" for speed in manifest.estimates if speed.soc == chip),
        "Quality gate": manifest.status.capitalize(),
        "Has run on": "; ".join(places) or "Nothing has judged it",
    }
    return {name: value for name, value in facts.items() if value}
