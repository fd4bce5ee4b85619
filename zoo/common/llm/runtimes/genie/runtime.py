"""Genie, as a `Runtime`."""

from zoo.common.llm.runtime import Runtime
from zoo.common.llm.runtimes.genie import files
from zoo.common.llm.runtimes.genie.engine import GenieEngine
from zoo.common.llm.runtimes.genie.phone import PhoneBackend

GENIE = Runtime(
    name="genie",
    title="Genie",
    file_names=files.file_names,
    files=files.files,
    usage=files.usage,
    refusals=files.refusals,
    notes=files.notes,
    check_tokenizer=lambda tokenizer, _: files.refuse_wrapping_penalty(tokenizer.sampling),
    contradictions=files.contradictions,
    engines={"genie": GenieEngine, "adb": PhoneBackend},
)
