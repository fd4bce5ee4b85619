"""Finding the first real cause in a log. Severity labels mislead both ways, and one number means many things."""

import json
import re
import sys
from collections.abc import Iterator
from contextlib import nullcontext
from dataclasses import dataclass
from pathlib import Path

from zoo.common.base.errors import Refused
from zoo.common.base.units import KIB, MIB, show_size
from zoo.common.recipe.chips import CHUNK_LIMIT_BYTES
from zoo.common.toolchains.signatures import signatures

SIGKILL = 9
MAX_LOG_BYTES = 256 * MIB
UNKNOWN = "zoo does not know this error."
_PIECE = 2000
_COMPRESSED = (b"\x1f\x8b", b"PK\x03\x04", b"BZh", b"\xfd7zXZ", b"\x28\xb5\x2f\xfd", b"7z\xbc\xaf")
_JSON_ESCAPE = re.compile(r'\\(["\\/nrt]|u[0-9a-fA-F]{4})')
_WARNING = re.compile(r"\[W:|<W>|\[ ?WARN(ING)? ?\]|\bWARN(ING)?\b|Warning: |\bwarning: | W [\w/]+ *: ")
_ERROR = re.compile(
    r"\[E:|<E>|\b(errors?|fatal|fail|failed|failure|aborted|segmentation fault|killed|core dumped|panic(ked)?)\b|"
    r"(?-i:Error|Exception|Traceback)\b|\b(could not|cannot|unable to|terminate called)\b|\brc : -?[1-9]",
    re.I,
)
# Failures that are told without any of those words. These count after them, and not within a warning.
_TROUBLE = re.compile(
    r"\b(can't|couldn't|denied|not (found|permitted|supported|executable)|no such file|unsupported|invalid|refused|"
    r"timed out|out of memory|illegal instruction|bus error|floating point exception|abort|crash(ed)?|has died|"
    r"read-only file system|no devices|device (offline|unauthorized)|exit(ed with)? (code|status):? -?[1-9]\d*)\b|"
    r"(?-i:\bSIG(SEGV|ABRT|BUS|ILL|FPE|KILL)\b|\d [EF] [\w/.-]+ *: |^[EF]/[\w.-]+ *\()",
    re.I,
)


@dataclass(frozen=True)
class Explanation:
    failed: bool
    cause: str
    remedy: str
    line: str | None
    known: bool = True


def read_log(path: Path) -> str:
    """The text of a log file, or of standard input if the path is "-"."""
    piped = str(path) == "-"
    if not piped and (not path.exists() or path.is_dir()):
        raise Refused(f"There is no log file {path}. Check the path.")
    name = "Standard input" if piped else path
    with nullcontext(sys.stdin.buffer) if piped else path.open("rb") as file:
        if len(content := file.read(MAX_LOG_BYTES + 1)) > MAX_LOG_BYTES:
            raise Refused(f"{name} is larger than {show_size(MAX_LOG_BYTES)}. Give its last part.")
    if content.startswith(_COMPRESSED):
        raise Refused(f"{name} is compressed. Unpack it, or pipe it: zcat FILE | zoo explain -")
    text = content.decode(json.detect_encoding(content), errors="replace")  # Windows PowerShell's > writes UTF-16
    if not text.strip():
        raise Refused(f"{name} is empty. Save the log with its standard error: COMMAND > log 2>&1")
    if text.count("\0") + text.count("\ufffd") > len(text) / 4:
        raise Refused(f"{name} is not text in UTF-8 or UTF-16. Save the log as UTF-8.")
    return text


def _lines(log: str) -> Iterator[str]:
    """A log inside JSON has its line ends escaped. A long line comes in pieces that overlap."""
    for line in log.splitlines():
        if '{"' in line or re.match(r'[\[{\s]*"', line):
            line = _JSON_ESCAPE.sub(lambda found: str(json.loads(f'"{found[0]}"')), line)
        for part in re.sub(r"\x1b\[[0-9;]*m", "", line).splitlines():
            for start in range(0, max(len(part) - _PIECE // 2, 1), _PIECE // 2):
                yield part[start : start + _PIECE].strip()


def explain(log: str) -> Explanation:
    known, lines = signatures(), list(dict.fromkeys(_lines(log)))
    # The compiler names the operation that it cannot build in a warning, before a vaguer error.
    for table, ordered in ((known.specific, sorted(lines, key=_is_warning)), (known.vague, lines)):
        patterns = [(re.compile(signature.pattern), signature) for signature in table]
        for line in ordered:
            for pattern, signature in patterns:
                if pattern.search(line):
                    return Explanation(True, signature.cause, signature.remedy, line)

    # qnn-model-lib-generator prints all that its compiler said as ERROR, even when that succeeded.
    built = re.search(r"\brc : 0\b", log) and not re.search(r"\brc : -?[1-9]|\berror: ", log)
    excused = ["qnn-model-lib-generator"] if built else []
    if "Loaded TikToken tokenizer" in log:
        excused.append("hf_tokenizer.cpp")
    alarming = list(filter(_is_alarming, lines))
    noise = re.compile("|".join(known.noise), re.I)
    real = [line for line in alarming if not noise.search(line) and not any(word in line for word in excused)]
    real.sort(key=_doubt)
    if real and _is_last(real[0]):
        last, line = next((one, line) for one in known.last for line in real if re.search(one.pattern, line))
        return Explanation(True, last.cause, last.remedy, line)
    if real:
        first = next((line for line in real if re.search(r"\berror: ", line)), real[0]) if "rc : " in log else real[0]
        return Explanation(True, UNKNOWN, "Look at the lines just before it, at a verbose log level.", first, False)
    if built:
        cause = "Harmless: qnn-model-lib-generator labels its compiler's warnings ERROR; 'rc : 0' means success."
        return Explanation(False, cause, "Nothing needs doing.", next(iter(alarming), None))
    if alarming:
        cause = "Harmless: such lines appear in runs that succeed."
        return Explanation(False, cause, "Nothing needs doing.", alarming[0])
    if "qnn-onnx-converter" in log and "Conversion complete" not in log and "Model CPP saved" not in log:
        cause = "The converter's log stops before 'Conversion complete!', so it died, as on a full disk or memory."
        return Explanation(True, cause, "Check both, or use more --chunks.", next(filter(None, reversed(lines))))
    remedy = "If something did fail, give the whole log, with standard error; on Android, give logcat's too."
    return Explanation(False, "zoo finds no sign of an error in this log.", remedy, None)


def _is_alarming(line: str) -> bool:
    return bool(_ERROR.search(line) or _is_last(line) or (_TROUBLE.search(line) and not _is_warning(line)))


def _doubt(line: str) -> tuple[bool, ...]:
    """Sorts alarming lines, with the likeliest to name the cause first."""
    last = _is_last(line)
    return _is_warning(line), not (last or _ERROR.search(line)), "Traceback" in line, last


def _is_last(line: str) -> bool:
    return any(re.search(one.pattern, line) for one in signatures().last)


def _is_warning(line: str) -> bool:
    return bool(_WARNING.search(line))


def allocation_figures(log: str) -> tuple[int, int] | None:
    """The bytes that a graph needs and the limit, if the compiler refused it for its size."""
    if match := re.search(r"requires estimated allocation of (\d+) KB, limit is (\d+) KB", log):
        return int(match[1]) * KIB, int(match[2]) * KIB
    # With no figure, assume a quarter too much; if that is too little, the next refusal cuts again.
    return (CHUNK_LIMIT_BYTES * 5 // 4, CHUNK_LIMIT_BYTES) if "memory usage too large" in log else None


def explain_exit(status: int, log: str) -> str:
    """Why a child process ended badly, and what to do, in a few lines."""
    found = explain(log)
    if found.failed and found.known:
        return f"{found.cause} {found.remedy}\n  {found.line:.400}"
    if status == -SIGKILL:
        return (
            "The process was killed (signal 9), which nearly always means that the host ran out of memory. "
            f"{explain('MemoryError').remedy}"
        )
    # Windows reports a crash as a large status, POSIX as a negative one.
    crashed = status < 0 or status > 255
    ending = f"crashed ({f'signal {-status}' if status < 0 else f'status {status:#x}'})" if crashed else "failed"
    cause = f"Its first error:\n  {found.line:.400}" if found.failed else "Its log names no cause."
    return f"The process {ending}. {cause}"
