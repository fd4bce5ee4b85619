"""Embedders, rerankers and classifiers: transformers' encoders of text or of pictures."""

from collections.abc import Callable, Sequence
from functools import cache, partial
from pathlib import Path
from typing import Any

from zoo.common.base.cache import Cache
from zoo.common.base.encoding import Encoding
from zoo.common.base.errors import Refused
from zoo.common.base.files import read_json_object
from zoo.common.checkpoint.formats import SENTENCE_TRANSFORMERS
from zoo.common.checkpoint.source import Source
from zoo.common.module.manifest import TOKENIZER, ModuleManifest, PictureInput, Processing, TextInput
from zoo.common.module.options import ModuleOptions
from zoo.common.module.samples.choosing import PICTURES, TEXTS
from zoo.common.module.tasks import encoder_trial, pretrained, stated, toys
from zoo.common.module.tasks.pretrained import Config
from zoo.common.module.tasks.task import Opened, Outline, Task, Trial
from zoo.common.recipe import ModuleRecipe
from zoo.common.recipe.module import ModuleKind
from zoo.common.recipe.schema import PortShapes, Size
from zoo.common.recipe.thresholds import Limits

PART = "encoder"
SHORT, LONG = 128, 512  # tokens, of the graphs that a checkpoint gets with no recipe
_FIXED = {
    "attention_mask": Encoding(1.0, 0),  # Genie writes a 1, whatever the scale
    "logits": Encoding(2.0**-9, 2**15),  # from -64 to 64, since no sample may have the label that a user's input has
}
_POOLINGS = ("cls", "mean", "max", "mean_sqrt_len_tokens")


def kind_of(source: Source) -> ModuleKind | None:
    name, config = pretrained.architecture_of(source), read_json_object(source.config_file)
    if "ForImageClassification" in name:
        return "classifier"
    if name.endswith("ForSequenceClassification"):
        return "reranker" if len(config.get("id2label") or ()) == 1 or config.get("num_labels") == 1 else "classifier"
    sees = name.endswith("Model") and "patch_size" in config
    reads = name.endswith("ForMaskedLM") or name.lower().endswith(("bertmodel", "bertamodel"))
    return "embedder" if sees or reads or source.listing.intersection(SENTENCE_TRANSFORMERS) else None


def _takes_pictures(config: Config) -> bool:
    return "vocab_size" not in config


def _auto_class(kind: ModuleKind, pictures: bool) -> str:
    return "AutoModel" if kind == "embedder" else f"AutoModelFor{'Image' if pictures else 'Sequence'}Classification"


def _pooling(source: Source, config: Config) -> stated.Pooling:
    if _takes_pictures(config):
        return stated.Pooling("cls")
    if (pooling := stated.read_pooling(source)).mode not in _POOLINGS:
        raise Refused(f"{source.name} pools by {pooling.mode}, and zoo has only {', '.join(_POOLINGS)} for an encoder.")
    return pooling


def outline(recipe: ModuleRecipe, source: Source | None, _options: ModuleOptions) -> Outline:
    from zoo.common.module.networks.encoders import first_position

    if source and kind_of(source) != recipe.kind:
        raise Refused(f"{source.name} is no {recipe.kind}, as {recipe.name} is. Export the checkpoint with no recipe.")
    config = read_json_object(source.config_file) if source else recipe.config
    model = pretrained.skeleton(config, _auto_class(recipe.kind, _takes_pictures(config)))
    _refuse_other_designs(recipe, model, _takes_pictures(config))
    trained_on = _pooling(source, config).most_tokens if source and recipe.kind == "embedder" else None
    output = (
        {"pooled_output": (1, model.config.hidden_size)}
        if recipe.kind == "embedder"
        else {"logits": (1, model.config.num_labels)}
    )
    size = pretrained.parameter_count(model)
    if _takes_pictures(config):
        shape = stated.read_picture_input(source)[1] if source else (1, 3, config["image_size"], config["image_size"])
        return Outline({"pixel_values": shape, **output}, (PART,), size)
    longest = model.config.max_position_embeddings - first_position(model)
    usual = min(longest, trained_on or LONG, LONG)
    typed = recipe.kind == "reranker" and getattr(model.config, "type_vocab_size", 0) > 1
    others = ["token_type_ids", "position_ids"] if recipe.kind == "embedder" else ["token_type_ids"] if typed else []
    shapes: PortShapes = dict.fromkeys(("input_ids", *others, "attention_mask"), (1, "T"))
    return Outline(
        {**shapes, **output}, (PART,), size, tuple(sorted({min(SHORT, usual), usual})), longest, (TOKENIZER,)
    )


def _refuse_other_designs(recipe: ModuleRecipe, model: Any, pictures: bool) -> None:
    from transformers.models.auto.modeling_auto import MODEL_FOR_MASKED_LM_MAPPING_NAMES as ENCODERS

    config, remedy = model.config, "Export it to ONNX yourself, and give zoo that file with --samples."
    if not pictures and (config.model_type not in ENCODERS or config.is_encoder_decoder):
        raise Refused(
            f"{recipe.source} is a {type(model).__name__}, and zoo embeds, reranks and classifies text with BERT and "
            f"its kin, in which each token sees all the others. {remedy}"
        )
    if pictures and recipe.kind == "embedder" and not any("cls_token" in name for name, _ in model.named_parameters()):
        raise Refused(f"{recipe.source} has no class token, which zoo takes for a picture's embedding. {remedy}")
    if recipe.kind == "classifier" and getattr(config, "problem_type", None) == "regression":
        raise Refused(f"{recipe.source} gives amounts, and not the probabilities of labels. {remedy}")


def open_encoder(recipe: ModuleRecipe, source: Source, options: ModuleOptions, store: Cache) -> Opened:
    from zoo.common.module.networks.encoders import PictureEncoder, TextEncoder

    config, shapes = read_json_object(source.config_file), outline(recipe, source, options).shapes
    pictures, embeds = _takes_pictures(config), recipe.kind == "embedder"
    samples = (PICTURES if pictures else TEXTS).to_calibrate(options.samples)
    pooling = _pooling(source, config) if embeds else stated.Pooling("")
    described, files = pretrained.skeleton(config, auto_class := _auto_class(recipe.kind, pictures)).config, {}
    steps: PictureInput | TextInput
    if pictures:
        steps = stated.read_picture_input(source)[0]
    else:
        tokenizer, files[TOKENIZER] = pretrained.tokenizer_file(source, described.vocab_size)
        steps = TextInput(described.vocab_size, tokenizer.pad_token_id or 0, pooling.prefix, pooling.lower_case)
    labels = (
        _distinct([described.id2label[at] for at in range(described.num_labels)]) if recipe.kind == "classifier" else ()
    )
    several = described.num_labels == 1 or getattr(described, "problem_type", None) == "multi_label_classification"

    @cache
    def network() -> Any:
        model = pretrained.pretrained(source, auto_class, by_head=True)
        return (PictureEncoder if pictures else TextEncoder)(model, pooling.mode or None)

    def graph(_part: str, size: Size) -> Any:
        *inputs, output = shapes
        return pretrained.traced(recipe.name, network(), shapes, inputs, [output], size)

    processing = Processing(steps, pooling.normalize, labels, bool(labels) and several, pooling.mode or None)
    return Opened(
        pretrained.weights_sha256(source, store), processing, samples, graph, files, _FIXED, network.cache_clear
    )


def _distinct(labels: Sequence[object]) -> tuple[str, ...]:
    """ImageNet has two cranes, and one key would lose the other's probability."""
    return tuple(f"{label} ({at})" if label in labels[:at] else str(label) for at, label in enumerate(labels))


def trial(manifest: ModuleManifest, source: Callable[[], Source], given: str | Path | None, store: Cache) -> Trial:
    pictures = isinstance(manifest.processing.input, PictureInput)
    samples = (PICTURES if pictures else TEXTS).to_judge(given, manifest.options["samples_sha256"])
    found = pretrained.original(manifest, source(), store)
    return encoder_trial.trial(
        manifest, found, pretrained.pretrained(found, _auto_class(manifest.kind, pictures)), samples
    )


def toy(recipe: ModuleRecipe, folder: Path) -> ModuleRecipe:
    pictures = _takes_pictures(recipe.config)
    return toys.write_encoder(recipe, folder, _auto_class(recipe.kind, pictures), pictures)


def _task(kind: ModuleKind, thresholds: Limits) -> Task:
    shared = partial(Task, outline=outline, open=open_encoder, calibrate=encoder_trial.calibrate, trial=trial, toy=toy)
    return shared(thresholds=thresholds, recognize=lambda source: kind_of(source) == kind)


EMBEDDER = _task("embedder", {"cosine": 0.995, "worst_cosine": 0.98})
RERANKER = _task("reranker", {"ranking": 0.97, "logit_error": 0.75})
CLASSIFIER = _task("classifier", {"top1": 0.9, "kl": 0.03})
