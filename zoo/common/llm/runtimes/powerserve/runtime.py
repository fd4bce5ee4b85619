"""PowerServe, as a `Runtime`."""

from zoo.common.llm.runtime import OwnPorts, Runtime
from zoo.common.llm.runtimes.powerserve import engine, files, gguf_files
from zoo.common.recipe.schema import Size

POWERSERVE = Runtime(
    name=files.NAME,
    title="PowerServe",
    file_names=files.file_names,
    files=files.files,
    usage=files.usage,
    refusals=files.refusals,
    notes=files.notes,
    check_tokenizer=gguf_files.check_tokenizer,
    contradictions=files.contradictions,
    ports=OwnPorts(
        signature=files.float_signature,
        inner_size=lambda size, sizes: Size(size.batch, files.cache_size(sizes) + size.batch),
        folder=files.BINARIES,
        embedding_bytes=lambda dims: dims.vocab * dims.hidden * 34 // 32,  # as Q8_0
    ),
    engines={"powerserve": engine.on_htp, "powerserve-cpu": engine.on_cpu},
)
