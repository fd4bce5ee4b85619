"""The gate of a model that is a few static graphs: each size against the float model, by its task's measures."""

import math
from collections.abc import Callable

from zoo.common.backends.backend import Backend, BackendOptions
from zoo.common.base.options import refuse_unused
from zoo.common.bundle.reading import Bundle
from zoo.common.checkpoint.source import Source
from zoo.common.module.manifest import MEASURES, ModuleManifest, ModuleVerdict, TextInput
from zoo.common.module.run.hosted import at_each_size
from zoo.common.module.run.table import hosted
from zoo.common.module.samples.choosing import Samples
from zoo.common.module.tasks.table import TASKS
from zoo.common.module.tasks.task import Pair
from zoo.common.pipeline.kind import EvalOptions
from zoo.common.progress import VALIDATING
from zoo.common.recipe.thresholds import Limits

MOST_SAMPLES = 33  # at each size
SLOW_SAMPLES = 3  # at the smallest, where a call takes seconds or minutes. The other sizes then get one


def judge(
    bundle: Bundle[ModuleManifest],
    backend: Backend,
    source: Callable[[], Source],
    evaluation: EvalOptions,
    options: BackendOptions,
) -> ModuleVerdict:
    manifest, reads = bundle.manifest, isinstance(bundle.manifest.processing.input, TextInput)
    refuse_unused(evaluation, f"a bundle of the kind {manifest.kind}", ["samples", "text"] if reads else ["samples"])
    trial = TASKS[manifest.kind].trial(manifest, source, evaluation.samples or evaluation.text, options.cache)
    sizes, pairs = at_each_size(bundle), list[Pair]()
    options.progress.begin(VALIDATING, len(sizes))
    for sized in sizes:
        with hosted(sized, backend) as model:
            pairs += trial.compare(model, MOST_SAMPLES if not backend.slow else 1 if pairs else SLOW_SAMPLES)
        options.progress.advance(VALIDATING)
    return verdict_on(trial.measure(pairs), manifest.thresholds, backend, trial.samples, len(pairs))


def verdict_on(measured: Limits, limits: Limits, backend: Backend, samples: Samples, count: int) -> ModuleVerdict:
    measures, failures = {name: value for name, value in measured.items() if name in limits}, []
    for name, value in measures.items():
        title, least = MEASURES[name]
        if not (value >= limits[name] if least else value <= limits[name]):  # NaN passes neither
            failures.append(f"{title} is {value:.4g}, {'under' if least else 'over'} {limits[name]:g}")
    return ModuleVerdict(
        passed=not failures,
        failures=tuple(failures),
        backend=backend.name,
        ran_on=backend.ran_on,
        text=samples.name,
        text_sha256=samples.sha256 or "",
        partial=not measures,
        samples=count,
        measures={name: round(value, 6) for name, value in measures.items() if math.isfinite(value)},
        thresholds=limits,
    )
