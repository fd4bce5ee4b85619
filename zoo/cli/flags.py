"""The export's flags. Names, types and defaults come from each kind's class of options, and the help from here."""

import inspect
from dataclasses import Field, dataclass, fields
from typing import Annotated, Any, get_args

import typer

from zoo.common.base.options import flag_of
from zoo.common.llm.options import LlmOptions
from zoo.common.module.options import ModuleOptions
from zoo.common.vocoder.options import VocoderOptions

OPTION_CLASSES = (LlmOptions, VocoderOptions, ModuleOptions)


@dataclass(frozen=True)
class Help:
    text: str
    metavar: str | None = None
    default: str | bool = False  # how the default is shown


PANELS = {
    "Model": {
        "checkpoint": Help("Other weights than the recipe's.", "DIR|HUB_ID"),
        "revision": Help("A branch, tag or commit on the Hub."),
        "adapter": Help("A LoRA adapter to merge in.", "DIR|HUB_ID"),
        "adapters": Help("LoRA adapters to switch between at run time, each named after its folder.", "A,B,C"),
        "output": Help("The bundle's folder.", "DIR", "build/<name>"),
        "overwrite": Help("Replace a bundle of other weights, or drop binaries that the folder has."),
        "soc": Help('The chips, with commas: 8550, "8 Gen 3", "Galaxy S24".', default="8 Gen 3; none for a vocoder"),
        "runtime": Help("The programs that will run it on the device.", "genie,genai,powerserve", "genie"),
        "text_only": Help("Leave out the vision tower of a model that reads pictures."),
        "picture_tokens": Help("The most tokens that one picture may take.", "N", "the model's own; for Qwen, 260"),
        "draft": Help("A small model that speeds replies up. auto is the recipe's own.", "RECIPE|CHECKPOINT|auto"),
        "lookahead": Help("Speed up replies that repeat their prompt, as edits and code do. It needs no draft."),
        "draft_length": Help("How many tokens the draft proposes at a time.", "1..7", "the fastest"),
    },
    "Budgets (zoo picks the best quality within them)": {
        "max_size": Help("The most memory that the bundle may take on the device.", "1.2G"),
        "min_speed": Help("The fewest tokens a second that a reply may have, by estimate.", "20"),
    },
    "Graphs (by default, as the recipe says)": {
        "batch_sizes": Help("Tokens that each graph takes at once, such as 128,1."),
        "context_length": Help("Tokens of prompt and answer together. With 512,4096, short chats run faster."),
        "precision": Help(
            "Bits of weights and activations. Other models take w8a8 or fp16 too; a vocoder f32 or f16.", "w4a16|w8a16"
        ),
        "block_size": Help("How many 4-bit weights share a scale; channel is a whole row, and fastest.", "64|channel"),
        "kv_bits": Help("Bits of the KV cache.", "8|16"),
        "embedding_bits": Help("Bits of the embedding.", "8|16"),
        "embedding": Help("table looks tokens up on the CPU.", "npu|table"),
        "chunks": Help("Into how many binaries the layers are cut."),
        "weight_sharing": Help("One binary per chunk, or one per graph."),
        "tune": Help(
            "Search for the fastest way to write each graph.", default="unless the recipe has them, or --effort fast"
        ),
        "window": Help("A vocoder's frames per call."),
        "openvino_device": Help("Where OpenVINO runs a vocoder.", "CPU|GPU|NPU"),
    },
    "Work": {
        "calibration_data": Help("Sample text to quantize by: plain, or JSON Lines of text or messages.", "FILE"),
        "samples": Help(
            "Pictures to quantize and judge by. Other kinds of model take texts, recordings or arrays too.",
            "FILE|DIR",
        ),
        "effort": Help("fast takes minutes; best loses less quality.", "best|fast", True),
        "size_budget": Help("Bytes to spend on more bits for the weights that rounding harms most.", "5%|200M|0"),
        "device": Help("Where to quantize.", "cpu|cuda|auto", True),
        "aimet": Help("Also write float ONNX models with AIMET encodings."),
        "encodings": Help("Use these AIMET encodings: a file, or a folder of them.", "PATH"),
        "max_kl": Help("Your own limit on the KL divergence from the float model. The report shows it."),
        "max_host_memory": Help("The most memory that the export may use.", "6G", "free"),
        "device_ram": Help("Refuse what a device this size cannot load.", "12G"),
        "skip_compile": Help("Write the graphs but no binaries."),
        "skip_validate": Help("Leave out the comparison with the original model."),
        "skip_diagnosis": Help("If that fails, do not look for the worst tensors."),
        "skip_estimate": Help("Do not estimate the speed on the NPU."),
        "cache_dir": Help("Where finished work is kept.", "DIR", "$ZOO_CACHE or ~/.cache/zoo"),
    },
    "Sampling (by default, as the checkpoint's generation config says)": {
        "temperature": Help("0 always takes the likeliest token."),
        "top_k": Help("Sample from this many of the likeliest tokens."),
        "top_p": Help("Sample from the likeliest tokens that add up to this."),
        "repetition_penalty": Help("Over 1, makes repeated tokens less likely."),
    },
    "Compiling": {
        "toolchain": Help("What compiles. hub uploads the model to Qualcomm.", "local|sdk|hub", True),
        "sdk": Help("Your QAIRT SDK.", "DIR", "$QAIRT_SDK_ROOT or $QNN_SDK_ROOT"),
        "sdk_python": Help("The Python that the SDK's converter needs."),
        "qairt_version": Help("The version that AI Hub compiles with.", "2.50"),
        "jobs": Help("The most compilers to run side by side."),
        "scheduler": Help("Compile on this Dask cluster.", "ADDRESS"),
    },
}


def export_flags() -> list[inspect.Parameter]:
    """One parameter for each option of any kind, in the order of the help. An option with no help is an error."""
    helps = {name: (panel, about) for panel, names in PANELS.items() for name, about in names.items()}
    options = {field.name: field for shape in OPTION_CLASSES for field in fields(shape)}
    return [_parameter(options[name], *helps[name]) for name in sorted(options, key=list(helps).index)]


def _parameter(field: Field[Any], panel: str, about: Help) -> inspect.Parameter:
    # What the class parses, or takes in several forms, is passed on as text.
    forms = set(get_args(field.type) or [field.type]) - {type(None)}
    form: Any = forms.pop() if forms in ({int}, {float}, {bool}) else str
    names = [flag_of(field.name)] if field.default is False else []  # so that there is no --no-overwrite
    flag = typer.Option(
        *names, help=about.text, metavar=about.metavar, show_default=about.default, rich_help_panel=panel
    )
    annotation = Annotated[form | None if field.default is None else form, flag]  # type: ignore[valid-type]
    return inspect.Parameter(field.name, inspect.Parameter.KEYWORD_ONLY, default=field.default, annotation=annotation)
