"""What is known of the binaries that ship: that they are the compiler's own, and how their graphs ran."""

from collections.abc import Collection, Iterator, Mapping

from zoo.common.bundle.manifest import BinaryEntry, Manifest, TargetEntry

# Of a compiled graph's worst output against its CPU twin. docs/gate.md has the measurements.
MIN_SQNR_DB = 18.0


def wrong_graphs(sqnr_db: Mapping[str, float]) -> list[str]:
    """The names of the compiled graphs that are too far from their CPU twins."""
    return [name for name, found in sqnr_db.items() if not found >= MIN_SQNR_DB]


def binary_faults(manifest: Manifest) -> Iterator[str]:
    for binary in (binary for target in manifest.folders.values() for binary in target.binaries):
        listed = manifest.files.get(binary.file)
        if listed and (listed.bytes != binary.bytes or binary.sha256 not in (None, listed.sha256)):
            yield f"{binary.file} is not the binary that the compiler made"
        for name in wrong_graphs(binary.emulator_sqnr_db):
            yield (
                f"the graph {name} of {binary.file} is wrong on the emulator: an output has an SQNR of "
                f"{binary.emulator_sqnr_db[name]:.1f} dB against its CPU twin, where at least {MIN_SQNR_DB:g} passes"
            )


def describe_checks(manifest: Manifest, tables_read: Collection[str]) -> tuple[str, ...]:
    """Says exactly what the export has shown of each folder's binaries. Genie read the tables of these chips'."""
    lines = []
    for folder, target in manifest.folders.items():
        lines.append(f"{folder}: {_what_ran(manifest, target)}")
        if folder in tables_read:
            lines.append(f"{folder}: Genie read the table of graphs in each shipped file, and found every graph.")
        if target.weight_sharing:
            lines.append(
                f"{folder}: Nothing has loaded the weights from the shipped files, because the emulator cannot load "
                "shared weights. Only a device can show that they load."
            )
    return tuple(lines)


def _what_ran(manifest: Manifest, target: TargetEntry) -> str:
    ran = [binary for binary in target.binaries if binary.emulator_sqnr_db]
    if not ran:
        judged = any(one.compiled and target.name in one.ran_on for one in manifest.validations)
        how = "The verdicts say how they were judged." if judged else "`zoo validate --backend htp` runs their graphs."
        return f"No graph ran while the binaries were compiled. {how}"
    figures = [figure for binary in ran for figure in binary.emulator_sqnr_db.values()]
    total = sum(len(binary.graphs) for binary in target.binaries)
    count = f"All {total}" if len(figures) == total else f"{len(figures)} of the {total}"
    return (
        f"{count} compiled graphs ran once each on Qualcomm's x86 emulator (not a device), inside the compiler and "
        f"on real inputs. Their worst output has an SQNR of {min(figures):.1f} dB against its CPU twin, where at least "
        f"{MIN_SQNR_DB:g} passes. A SHA-256 ties each shipped file to that compilation.{_sampled(target, ran)}"
    )


def _sampled(target: TargetEntry, ran: Collection[BinaryEntry]) -> str:
    if len(ran) == len(target.binaries):
        return ""
    names = ", ".join(binary.file.rpartition("/")[2] for binary in ran)
    return f" The emulator is too slow for the whole model, so only the graphs of {names} ran."
