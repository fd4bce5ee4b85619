"""onnxruntime-genai, as a `Runtime`."""

from zoo.common.llm.runtime import Runtime
from zoo.common.llm.runtimes.genai import files
from zoo.common.llm.runtimes.genai.engine import GenaiEngine

GENAI = Runtime(
    name="genai",
    title="onnxruntime-genai",
    file_names=files.file_names,
    files=files.files,
    usage=files.usage,
    refusals=files.refusals,
    notes=files.notes,
    check_tokenizer=files.check_tokenizer,
    contradictions=files.contradictions,
    engines={"genai": GenaiEngine},
)
