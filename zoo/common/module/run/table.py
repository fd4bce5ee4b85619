"""What `zoo.load` returns, by the bundle's kind. Only the one that is wanted is imported, with its libraries."""

from zoo.common.backends.backend import Backend
from zoo.common.bundle.reading import Bundle
from zoo.common.module.manifest import ModuleManifest
from zoo.common.module.run.hosted import Hosted


def hosted(bundle: Bundle[ModuleManifest], backend: Backend) -> Hosted:
    if (kind := bundle.manifest.kind) == "module":
        from zoo.common.module.run.arrays import Module

        return Module(bundle, backend)
    if kind == "transcriber":
        from zoo.common.module.run.transcriber import Transcriber

        return Transcriber(bundle, backend)
    from zoo.common.module.run.encoders import Classifier, Embedder, Reranker

    return {"embedder": Embedder, "reranker": Reranker, "classifier": Classifier}[kind](bundle, backend)
