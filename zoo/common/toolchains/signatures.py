"""Known lines in the logs of Qualcomm's tools and of OpenVINO. zoo's own errors and `zoo explain` both read this table.

Patterns leave out prefixes and source lines, which change between versions. On one line, an earlier entry wins.
"""

from dataclasses import dataclass

TOO_LARGE = "memory usage too large"
ALLOCATION = r"requires estimated allocation of (\d+) KB, limit is (\d+) KB"


@dataclass(frozen=True)
class Signature:
    pattern: str
    cause: str
    remedy: str


def _code(*numbers: int) -> str:
    """One of QNN's error numbers, in any wording. A line number, a time or a size is not one."""
    spelt = "|".join(f"{number}|{number:#x}" for number in numbers)
    lead = r"(?i:(err(or)?|code|status|result|failed|returned)\W{1,4}|(err|fail).{0,120}(: | with ))"
    return rf"{lead}({spelt})\b(?![.:,]\d| ?(bytes|[KM]B|ms))"


_SMALLER = "Use more --chunks, or smaller --batch-sizes or --context-length."
_RIGHT_CHIP = "Export with the --soc of this device; `zoo doctor` names it."
_LESS_VTCM = "If that was right, ask for less on-chip memory: give the recipe's graphs vtcm_mb=4, or 2."
_ONE_SDK = "Take every library from one SDK. --backend adb does so, and sets both paths."

OUT_OF_MEMORY = Signature(
    r"bad_alloc|Failed to allocate (memory|\d+ bytes)|MemoryError|(^|\d\s+|: )Killed\b|\d\s+killed\b|"
    r"Out of memory: Killed|OOMKilled|(signal|code|status):? (SIGKILL|137)\b",
    "The host ran out of memory.",
    "Close other programs, or give a lower --max-host-memory so that chunks are smaller.",
)

_ANDROID_KILLER = r"(lowmemorykiller|lmkd)\b.*\bKill(ing)? '"
_LESS_MEMORY = "Close other apps, or export with --device-ram, a shorter --context-length or --precision w4a16."

SIGNATURES = (
    # The device
    Signature(
        rf"{_ANDROID_KILLER}(\S*(genie|qnn)|.*adj (0|-\d+)\b)",
        "Android ran out of memory, and killed the program in use.",
        _LESS_MEMORY,
    ),
    Signature(
        r"can't execute: Permission denied|sh: (\S+ ?\d*: )?\./\S+: Permission denied|sh: permission denied: \./",
        "The program may not be executed: it lacks the permission, or its folder allows no programs, as /sdcard.",
        "Run `chmod +x` on it. On Android, keep it under /data/local/tmp, as --backend adb does.",
    ),
    Signature(
        r"not executable: (\d+-bit ELF|magic)|Exec format error",
        "The program was built for another processor or system.",
        "Take it from the SDK's folder for this device, such as bin/aarch64-android.",
    ),
    # The host
    OUT_OF_MEMORY,
    Signature(r"No space left on device", "The disk is full.", "Free some (see `zoo cache`) and run the same command."),
    Signature(
        r"2GiB limit imposed by the protobuf",
        "An ONNX file with its weights inside is over protobuf's 2 GiB.",
        "Keep the weights in an external file, as `zoo export` and --aimet do.",
    ),
    Signature(
        r"No module named 'libPyIrGraph|cannot import name 'libPyIrGraph",
        "The SDK's converter does not support this Python version or processor.",
        "Give --sdk-python the version that the SDK's setup names (often 3.10, on x86-64), or use --toolchain local.",
    ),
    Signature(
        r"libc\+\+(abi)?\.so\S*: cannot open",
        "The SDK's programs need LLVM's C++ library, which this host lacks.",
        "Install libc++1 and libc++abi1, or use --toolchain local.",
    ),
    Signature(
        r"has no attribute 'LLAMA_ATTENTION_CLASSES'",
        "The export script patches a part of transformers that was removed after 4.47.",
        "Install the version that the script pins, or use `zoo export`, which patches nothing.",
    ),
    Signature(
        r"Failed to load the encodings file",
        "The encodings file is incomplete or malformed.",
        "`zoo export --plan --encodings FILE` says what is wrong with it, and --aimet writes it anew.",
    ),
    Signature(
        r"size mismatch for \S*(tok_embeddings|embed_tokens)",
        "The fine-tune has more tokens than the script expects.",
        "Use `zoo export CHECKPOINT`, which takes the vocabulary from the checkpoint.",
    ),
    Signature(
        r"untagged enum ModelWrapper",
        "tokenizer.json is damaged, or newer than the library that reads it.",
        "Run `zoo verify`; if the file is whole, use a newer SDK or tokenizers.",
    ),
    Signature(
        r"Cannot access gated repo",
        "The model is gated, and this account has no access.",
        "Accept its licence on the Hub and run `hf auth login`, or give a local --checkpoint.",
    ),
    Signature(
        r"Incorrect output dimension|Failed QNN validation.*Expected \d+ but got",
        "The graph's shapes disagree, as when a batch size is missing from an exporter's table.",
        "Use `zoo export --batch-sizes`, which derives every shape from the size.",
    ),
    Signature(
        r"relocation truncated to fit",
        "The weights are too large to link into one model library.",
        "Use more --chunks.",
    ),
    Signature(
        r"ErfDummyLayoutInferer",
        "A GELU was left as separate operations, and the converter has no Erf.",
        "Use a newer SDK, or --toolchain local.",
    ),
    # Compiling
    Signature(
        rf"{ALLOCATION}|{TOO_LARGE}|couldn't insert overall len",
        "A graph is larger than the compiler allows.",
        _SMALLER,
    ),
    Signature(
        r"not sufficiently tiled to fit in TCM|greater than the TCM size",
        "One operation does not fit the chip's own memory.",
        "Use smaller --batch-sizes or --context-length; more chunks will not help.",
    ),
    Signature(
        r"has incorrect Value 0, expected >=",
        "The SDK does not know this chip.",
        "Use a newer SDK, or --toolchain local.",
    ),
    Signature(
        r"has incorrect Value \d+, expected >= \d+",
        "An operation needs a newer Hexagon than this chip has.",
        "Use --kv-bits 8, or a newer --soc.",
    ),
    Signature(
        r"BQ is not supported",
        "This chip or SDK cannot use block-wise weights.",
        "Set block_size=None in the recipe, or use a newer SDK.",
    ),
    Signature(
        r"does not support shared weights|Shared weights buffer isn't supported",
        "This target cannot share weights between graphs.",
        "Export with --no-weight-sharing.",
    ),
    Signature(
        r"Number of input elements \d+ does not match number of output elements 0",
        "A reshape in the graph came out empty.",
        "Check for a size of zero, such as the cache of a batch as long as the context; change --batch-sizes.",
    ),
    Signature(
        r"could not create op|graph prepare failed 12",
        "The compiler cannot build an operation at this shape or type.",
        "Try --precision w8a16, another --soc or a newer SDK, and report it with the log.",
    ),
    # Opening the NPU
    Signature(
        r"QNN execution provider is not supported in this build|provider 'QNNExecutionProvider' is not in available",
        "This ONNX Runtime has no QNN provider.",
        "On a Snapdragon, use an Arm64 build with QNN; or install onnxruntime-qnn and register its provider.",
    ),
    Signature(
        r"QNN_COMMON_ERROR_PLATFORM_NOT_SUPPORTED",
        "The backend library that was named does not serve this device or its driver.",
        "Name the HTP's library in backend_path, from an SDK that knows this chip, and update the NPU's driver.",
    ),
    Signature(
        r"libcdsprpc\.so\W+not found.*(/data/app/|classloader-namespace|clns-)",
        "The app may not load the system's FastRPC library.",
        'Put <uses-native-library android:name="libcdsprpc.so" android:required="false"/> in its manifest.',
    ),
    Signature(
        r"RX VA \S+ outside ELF segment",
        "ADSP_LIBRARY_PATH is joined with colons, and so is read as one folder.",
        "Join it with semicolons, as --backend adb does.",
    ),
    Signature(r"Stub lib id mismatch", "Libraries from two versions of the SDK are mixed.", _ONE_SDK),
    Signature(
        r"libcdsprpc\.so.*(cannot open|not found)|loadRemoteSymbols failed with err 4000",
        "The system's FastRPC library did not load.",
        "On Linux, install qcom-fastrpc-dev. On Android, put /system/lib64 before /vendor/lib64 in LD_LIBRARY_PATH.",
    ),
    Signature(
        r"createUnsignedPD unsigned PD",
        "The system refused to start a process on the NPU (error 1002 here); no model had been loaded.",
        "Smaller chunks will not help. Try a system update or another device.",
    ),
    Signature(
        r"qnn_open failed|Failed to load skel",
        "The NPU's own library, libQnnHtpV<NN>Skel.so, is missing or is not on ADSP_LIBRARY_PATH.",
        _ONE_SDK,
    ),
    Signature(r"Unsupported HTP arch \d+", "The binary is for a newer chip than this one.", _RIGHT_CHIP),
    # Loading and running
    Signature(
        r"Unknown QNN BinaryInfo version|(newer|higher) (context )?binary version|Using newer context binary",
        "The program that reads the binary is older than the compiler that wrote it.",
        "Update it and its SDK, or compile with that SDK by --toolchain sdk.",
    ),
    Signature(
        r"Config specifies context->size",
        "genie_config.json was edited: its context size is not that of the graphs.",
        "Undo that, or export with the --context-length that you want. `zoo verify` checks the config.",
    ),
    Signature(
        r"_of_\d\d+\S* *: input_ids - Tensor not found",
        "This Genie puts part 10 before part 2.",
        "Export again, which names the graphs 01_of_10; or use QAIRT 2.51 or later.",
    ),
    Signature(
        r"implementation for EPContext",
        "ONNX Runtime's QNN provider is not active, and no other can run a context binary.",
        "Install onnxruntime-qnn, register its provider, and add it to the session.",
    ),
    Signature(
        r"Failed to find available PD.*size estimate (3[5-9]\d{8}|[4-9]\d{9}|\d{11,})",
        "One context is over the 4 GB that a process on the NPU can address (error 1002 here).",
        _SMALLER,
    ),
    Signature(
        r"Failed to find available PD|fastrpc memory map for fd|Failed to map weights buffer",
        "What is already loaded has used up the NPU's memory mappings (error 1002 here).",
        "Restart the device. Then use a shorter --context-length, or --no-weight-sharing and free the prompt graphs "
        "before loading the token graphs. More chunks may not help.",
    ),
    Signature(
        r"Failed to map buffer of size",
        "A buffer is over what the system's NPU driver will map.",
        "Ship the SDK's own libraries with the app, or export with --context-length 1024.",
    ),
    Signature(
        r"Request feature vtcm size .*unsupported",
        "The binary asks for more on-chip memory than this chip has.",
        f"{_RIGHT_CHIP} {_LESS_VTCM}",
    ),
    Signature(r"Fail to get context blob", "The binary is probably for another chip.", _RIGHT_CHIP),
    Signature(
        r"(ERROR|\[E\b).*Failed to advise OS on memory usage|Failed to map context Binary",
        "The kernel has no transparent huge pages, which Genie asks for when it maps a binary.",
        'Set "use-mmap" to false in genie_config.json.',
    ),
    Signature(
        r"Missing QnnHtp field|Unknown \w+ config key",
        "genie_config.json is for another version of Genie.",
        "Use an SDK at least as new as the compiler, and the config that the export wrote.",
    ),
    Signature(
        r"map::at:\s+key not found|Non-identical quantization parameters",
        "The graphs' names or encodings are not what Genie expects.",
        "Use binaries from one export only; `zoo verify` checks a bundle.",
    ),
    Signature(
        r"ep_cache_context does not exist",
        "The wrapper model has been parted from its context binary.",
        "Keep both in one folder.",
    ),
    Signature(
        r"[Cc]ontext (length|Size was) exceeded",
        "The prompt and the answer are longer than the context that was compiled.",
        "Shorten the prompt, or export with a larger --context-length.",
    ),
    Signature(
        r"cannot open shared object file|Unable to load backend|CANNOT LINK EXECUTABLE.*library \S+ not found",
        "A library did not load.",
        "Install the library that is named, or put its folder on LD_LIBRARY_PATH.",
    ),
    Signature(
        r"(to|get)_shape was called on .*dynamic shape|Upper bounds (were|are) not specified|"
        r"Dynamic (tensor|shape)s? (is|are) not supported",
        "The NPU needs static shapes.",
        "Use `zoo export`, which compiles a fixed batch for a language model and a fixed window for a vocoder.",
    ),
    # OpenVINO
    Signature(
        r"no supported devices can be used",
        "OpenVINO was left to choose a device, and found none.",
        "Name one, such as --openvino-device CPU.",
    ),
)

# These say less, and often follow one of the above. They count only when none of those is in the log.
VAGUE = (
    Signature(
        r"backendValidateOpConfig\(\) failed|Failed QNN validation",
        "The compiler cannot build an operation at this shape or type.",
        "Try --precision w8a16 or another --soc, and report it with the log.",
    ),
    Signature(
        r"Unable to compile any nodes|fallback to CPU EP has been explicitly disabled",
        "Some operations were not accepted for the NPU.",
        "Keep the fallback off, and look for their names in a verbose log.",
    ),
    Signature(
        _code(1008),
        "The config's dsp_arch is wrong for this chip, or else ADSP_LIBRARY_PATH does not lead to its Skel library.",
        f"{_RIGHT_CHIP} `zoo verify` checks the config. {_ONE_SDK}",
    ),
    Signature(
        _code(14001),
        "The NPU did not open: most often its Skel library was not found, and sometimes a model file is damaged.",
        f"Run `zoo verify`. {_ONE_SDK}",
    ),
    Signature(
        r"create context from binary.*err:? 5000",
        "The runtime is older than the compiler, or the binary is for another chip.",
        f"Use a newer SDK, or compile with yours by --toolchain sdk. {_RIGHT_CHIP}",
    ),
    Signature(
        r"create context from binary.*index = [1-9].*err:? (1002|1007|1009|4000|5005)",
        "Earlier binaries loaded and a later one did not, which points to the device's memory or its mappings.",
        "Restart it, or export with --device-ram and a shorter --context-length.",
    ),
    Signature(
        r"create context from binary.*err:? (1007|1009|4000|5005)",
        "The first binary did not load, which points to another chip or SDK than it was made for.",
        f"{_RIGHT_CHIP} {_LESS_VTCM}",
    ),
    Signature(
        rf"{_code(6001)}|fastrpc_mmap failed",
        "A graph loaded but did not run.",
        f"Run `zoo verify`. {_ONE_SDK}",
    ),
    Signature(
        _code(1100),
        "A graph loaded but did not run, as when graphs that are loaded together reserve unequal on-chip memory.",
        "Export again, which gives them all one vtcm_mb.",
    ),
    Signature(
        rf"{_code(8002, 8003)}|memRegister.*(?i:error|fail)",
        "The buffers for inputs, outputs and the cache could not be mapped to the NPU.",
        "Restart the device. Then use a shorter --context-length; Qualcomm asks for Android 15.",
    ),
    Signature(
        _code(1002),
        "Error 1002, without the line that tells which: a context over 4 GB, mappings used up, an operation too "
        "large for the chip or not buildable, or a refused NPU process.",
        "Run it again at a verbose log level, and explain that log.",
    ),
)

# These follow whatever went wrong, or may be about another program. They count only when no other line shows an error.
LAST = (
    Signature(
        _ANDROID_KILLER,
        "Android ran short of memory, and killed the app that this line names.",
        f"If that is not yours, it did no harm. If it is: {_LESS_MEMORY}",
    ),
    Signature(
        r"Failed to create (the |Genie )?dialog",
        "Genie did not start, and this line does not say why.",
        "Look at the lines before it, or in logcat. Else it is memory, or an Android older than 15.",
    ),
    Signature(
        r"(^|\d\s+|: )(Terminated|Hangup|terminated)(:? \d+)?($|\s\s)|\bSIG(TERM|HUP)\b|(code|status):? 143\b",
        "The program was stopped from outside: by a time limit, a closed terminal, or a guard against low memory.",
        "Look in the system's log or logcat for what stopped it. Run it again with more time, or under nohup.",
    ),
)

# Lines that look like errors and are not.
NOISE = (
    r"-Wc99-designator|\brc : 0\b|warnings? generated",
    r"set by custom config is different from arch associated with SoC",
    r"Initializing HtpProvider|PrepareLib isn't loaded|Performance Estimates unsupported|DSP_INFO UNSUPPORTED_KEY",
    r"Failed to advise OS on memory usage|failed to set affinity mask",
    r"sg_stubPtr is not null|expected magic number: 0x5678abcd|Unable to initialize logging in backend extensions",
    r"dummy call to rpcmem_init|INFO_STATIC_RESHAPE|WARNING_CAST_TYPE",
    r"NativeCommandError|CategoryInfo .*RemoteException",  # Windows PowerShell's frame around any standard error
    r"\b(0|no|without) (errors?|fail(ed|ures?))\b",
)
