"""The examples at the end of each command's help."""

EXAMPLES = {
    "zoo": ("export smollm2_135m --effort fast", "chat build/smollm2_135m", "export --help"),
    "export": (
        "export smollm2_135m --effort fast",
        'export ./my-fine-tune --soc "Galaxy S24"',
        "export llama_v3_2_1b --context-length 4096 --plan",
        "export model.onnx --samples samples.npz",
    ),
    "estimate": ("estimate llama_v3_2_1b --soc sa8775", "estimate build/smollm2_135m"),
    "tune": ("tune smollm2_135m --context-length 4096",),
    "run": (
        'run build/smollm2_135m --prompt "Hello"',
        "run build/whisper_tiny --audio memo.m4a",
        "run build/resnet_50 --image cat.jpg",
        'run build/en_US-ljspeech-medium --prompt "Hello" --wav hello.wav',
    ),
    "chat": ('chat build/smollm2_135m --system "Be brief."',),
    "serve": ("serve build/smollm2_135m --port 8000", "serve build/smollm2_135m build/whisper_tiny"),
    "validate": ("validate build/smollm2_135m --text my.txt", "validate build/smollm2_135m --backend htp"),
    "add-adapter": ("add-adapter build/smollm2_135m ./summarize",),
    "verify": ("verify build/smollm2_135m", "verify smollm2.zip"),
    "pack": ("pack build/smollm2_135m --soc sm8650 --output smollm2.zip",),
    "inputs": ("inputs build/smollm2_135m --prompt Hello --output hello",),
    "bench": ("bench build/smollm2_135m --backend adb --power",),
    "list": ("list",),
    "pick": ("pick --max-size 1.2G --min-speed 20",),
    "new": ("new my_model_1b --checkpoint owner/my-model",),
    "check": ("check my_model_1b",),
    "explain": ("explain genie.log",),
    "doctor": ("doctor",),
    "cache": ("cache --clear",),
}


def epilog(command: str) -> str:
    return "\n\n".join(["Examples:", *(f"zoo {line}" for line in EXAMPLES[command])])
