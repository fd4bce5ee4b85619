"""The stages of a language model's export."""

from dataclasses import replace

from zoo.common.aimet.adopt import with_encodings
from zoo.common.bundle.llm import LlmManifest, LlmVerdict
from zoo.common.bundle.reading import Bundle
from zoo.common.bundle.speed import Speed
from zoo.common.bundle.workspace import Workspace
from zoo.common.cache import work_key
from zoo.common.checkpoint.config import read_dimensions
from zoo.common.decoder.weights import parameter_count
from zoo.common.errors import ZooError
from zoo.common.export.attempt import Job, build_until_it_fits
from zoo.common.export.describe import describe_bundle
from zoo.common.export.harm import harm_of
from zoo.common.export.inputs import gather_inputs
from zoo.common.export.pace import Deadline, Forecast, OutOfTime
from zoo.common.export.products import file_names
from zoo.common.files import folder_size
from zoo.common.kinds import Run
from zoo.common.plan.costs import answers_memory
from zoo.common.plan.host import refuse_without_disk
from zoo.common.plan.mixing import KV_CACHE, ranked, widen
from zoo.common.plan.planner import Plan, make_plan
from zoo.common.plan.scheme import overrides_for
from zoo.common.recipe import Recipe
from zoo.common.recipe.render import render
from zoo.common.recipe.thresholds import DEFAULT_THRESHOLDS
from zoo.common.runtime.backend import Access
from zoo.common.speed.commands import Tuned, speeds_of, tune_plan
from zoo.common.text.corpus import VALIDATION, read_corpus
from zoo.common.toolchains.choose import open_toolchain

WORST_SHOWN = 5
LEAST_DIAGNOSIS_SECONDS = 30  # else it may take as long as the export did


class LlmExport:
    def __init__(self, recipe: Recipe, run: Run) -> None:
        self._options, self._dims = run.options, read_dimensions(run.source.config_file)
        self._recipe, self._given = with_encodings(recipe, self._dims, run.options)
        self._widened = False
        self._tuned: Tuned | None = None
        self.plan = make_plan(self._recipe, self._dims, run.options, run.host)
        self._run = replace(run, progress=Forecast(run.progress, self.plan.stage_seconds))

    def file_names(self) -> list[str]:
        return file_names(self.plan)

    def prepare(self) -> None:
        run, plan = self._run, self.plan
        self._toolchain = open_toolchain(plan.settings, run.options, run.cache, run.progress)
        if not all((run.source.folder / name).exists() for name in run.source.weight_files()):
            download = (run.source.folder, 2 * parameter_count(self._dims))
            refuse_without_disk([download, (run.cache.root, plan.cache_bytes), (run.output, plan.bundle_bytes)])
        self._inputs = gather_inputs(run.source, plan.settings, run.options, self._given, run.cache, run.progress)

    def build(self, workspace: Workspace) -> LlmManifest:
        run = self._run
        if self.plan.settings.budget.bytes:
            self._widen()
        if self.plan.settings.tuning == "search":
            self._tune()
        job = Job(self._inputs, workspace, self._toolchain, run.progress, run.stopwatch)
        built = build_until_it_fits(job, self.plan, self._cut_again)
        thresholds = run.thresholds or DEFAULT_THRESHOLDS[self.plan.settings.precision]
        manifest = describe_bundle(built, run.options, self._inputs, thresholds, workspace)
        return replace(manifest, estimates=self._estimates())

    def judge(self, bundle: Bundle[LlmManifest]) -> list[LlmVerdict]:
        inputs, manifest, cache = self._inputs, bundle.manifest, self._run.cache
        graphs = {name: entry for name, entry in manifest.files.items() if name.startswith(("onnx/", "tokenizer/"))}
        key = work_key(inputs.quantization_key, graphs, inputs.validation, manifest.thresholds)
        if (verdict := cache.recall("verdicts", key, LlmVerdict)) is None:
            from zoo.common.validate.gate import judge
            from zoo.common.validate.reference import Reference

            reference = Reference(inputs.source.config_file, inputs.calibration.tensors, manifest.context_length)
            access = Access(cache, self._run.progress)
            prompts = () if answers_memory(self.plan.settings) <= self.plan.host_budget_bytes else None
            verdict = judge(bundle, None, reference, read_corpus(VALIDATION), inputs.validation, access, prompts)
            cache.remember("verdicts", key, verdict)
        return [verdict]

    def advice(self, failed: bool) -> list[str]:
        lines = []
        if self._widened:
            lines += ["To fix what mixed precision chose, and skip measuring, paste this into a recipe:"]
            lines += [f"    quantization={render(self._recipe.quantization, indent='    ')},"]
        if self._tuned and not failed:
            lines += ["To skip the search, paste this into a recipe with this context and quantization:"]
            lines += [self._tuned.lines()]
        return lines + self._remedies() if failed else lines

    def _widen(self) -> None:
        run, plan, job = self._run, self.plan, self._inputs.calibration
        needs = [(run.cache.root, plan.cache_bytes), (run.output, plan.bundle_bytes)]
        refuse_without_disk((place, size - folder_size(place)) for place, size in needs)
        harm = harm_of(self._inputs, run.cache, run.progress, plan.settings.budget.blocks)
        widened, summary = widen(self._recipe.quantization, plan.settings, harm)
        self._recipe, self._widened = replace(self._recipe, quantization=widened), True
        # The widened recipe states this precision, but its graphs were not tuned for it.
        tune = plan.settings.tuning == "search" or self._options.tune
        self._options = replace(self._options, size_budget=None, block_size=None, tune=tune)
        self.plan = make_plan(self._recipe, self._dims, self._options, run.host)
        self._inputs = replace(self._inputs, calibration=replace(job, scheme=self.plan.settings.scheme))
        run.progress.note(summary)
        if [size.chunk for size in plan.chunks] != [size.chunk for size in self.plan.chunks]:
            run.on_plan(self.plan)
        run.stopwatch.lap("measuring")

    def _tune(self) -> None:
        run = self._run
        self._tuned = tune_plan(self.plan, run.options, run.progress)
        self.plan = self.plan.with_graphs(self._tuned.graphs)
        run.stopwatch.lap("tuning")

    def _estimates(self) -> tuple[Speed, ...]:
        run = self._run
        if {"compile", "estimate"} & self.plan.settings.skipped.keys():
            return ()
        try:
            return speeds_of(self.plan, run.options, run.progress)
        except ZooError as error:  # the binaries are made, and are no worse for it
            run.progress.note(f"The bundle has no estimate of its speed. {error}")
            return ()
        finally:
            run.stopwatch.lap("estimating")

    def _cut_again(self, ceiling: int) -> Plan:
        plan = make_plan(self._recipe, self._dims, replace(self._options, chunks=None), self._run.host, ceiling)
        self.plan = plan.with_graphs(self._tuned.graphs) if self._tuned else plan
        self._run.on_plan(self.plan)
        return self.plan

    def _remedies(self) -> list[str]:
        run, settings = self._run, self.plan.settings
        scheme, worst = settings.scheme, self._worst()
        costs = ", ".join(f"{name} ({kl:.2g})" for name, kl in worst)
        lines = [f"The tensors whose rounding costs most, with their estimated KL: {costs}."] if worst else []
        narrow = {name: 8 for name, _ in worst if scheme.bits.get(name) == 4}
        cache_harms = not worst or KV_CACHE in dict(worst)
        remedies = {
            "leaving out --encodings": run.options.encodings is not None,
            "--effort best": not scheme.compensated,
            "--size-budget 20%": 4 in scheme.bits.values() and run.options.encodings is None,
            f"these overrides in the recipe: {', '.join(map(render, overrides_for(narrow)))}": bool(narrow),
            "--kv-bits 16": cache_harms and scheme.kv_bits == 8 and all(chip.wide_cache for chip in settings.chips),
            "--precision w8a16": settings.precision != "w8a16",
            "--calibration-data with plenty of varied text": True,
        }
        return [*lines, f"Try {'; or '.join(remedy for remedy, applies in remedies.items() if applies)}."]

    def _worst(self) -> list[tuple[str, float]]:
        run, worst = self._run, []
        if not (run.options.skip_diagnosis or run.options.skip_validate):
            run.progress.note("The gate failed. Finding the tensors that cost most; Ctrl-C skips this.")
            allowed = max(sum(run.stopwatch.seconds.values()), LEAST_DIAGNOSIS_SECONDS)
            try:
                worst = ranked(harm_of(self._inputs, run.cache, Deadline(run.progress, allowed)))[:WORST_SHOWN]
            except OutOfTime:
                run.progress.note("That would take longer than the export did, so it is left. --size-budget does it.")
            except KeyboardInterrupt:
                pass
            run.stopwatch.lap("diagnosing")
        return worst
