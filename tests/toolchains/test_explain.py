"""`zoo explain`. The fragments are from logs that people have published."""

import gzip
import json

import pytest

from tests.support import command
from zoo import Refused
from zoo.common.toolchains.logs import explain, read_log
from zoo.common.toolchains.signatures import signatures

AFTERMATH = (
    "\n[ERROR] Graph Finalize failure\nCould not create context from binary for context index = 2 : "
    "err 1002\nAssertionError"
)
BUILT = """2024-07-20 - ERROR - qnn-model-lib-generator: command : export QNN_MODEL_LIB_NAME=libm && make -f Makefile
2024-07-20 - ERROR - qnn-model-lib-generator: rc : 0
2024-07-20 - ERROR - qnn-model-lib-generator: stderr : jni/m.cpp:51: warning: mixture of [-Wc99-designator]
"""


SPECIFIC = [
    (
        "graph_prepare.cc:742::ERROR:graph requires estimated allocation of 2473687 KB, limit is 2097152 KB",
        "larger than",
    ),
    (
        "Failed to find available PD for contextId 1 on deviceId 0 coreId 0with context size estimate 4025634048",
        "4 GB",
    ),
    (
        "Failed to find available PD for contextId 7 on deviceId 0 coreId 0 with context size estimate 402563404",
        "mappings",
    ),
    ("<E> fastrpc memory map for fd: 47 with length: 1075838976 failed with error: 0x1", "mappings"),
    ('"q::ConvLayer" not sufficiently tiled to fit in TCM. Requires 10747904 bytes', "chip's own memory"),
    ("graph_prepare.cc:207:ERROR:could not create op: q::Add", "cannot build"),
    ("createUnsignedPD unsigned PD or DSPRPC_GET_DSP_INFO not supported by HTP", "refused to start"),
    ("Failed QNN validation for /Transpose: Expected 32 but got 128", "shapes disagree"),
    ("[4294967295] has incorrect Value 68, expected >= 73.", "newer Hexagon"),
    ("[4294967295] has incorrect Value 0, expected >= 69.", "does not know this chip"),
    ("Stub lib id mismatch: expected (v2.28), detected (v2.22)", "two versions"),
    ("error: RX VA 0xFFF00000 outside ELF segment", "colons"),
    ("libcdsprpc.so: cannot open shared object file", "FastRPC"),
    ("./export.sh: line 3: 4121 Killed   python export.py", "out of memory"),
    ("[ERROR] Failed to advise OS on memory usage err: Invalid argument", "huge pages"),
    ("Failed to load the encodings file", "encodings file"),
    ("to_shape was called on a dynamic shape.", "static shapes"),
    ("[1]    4242 killed     python export.py", "out of memory"),
    ("get_shape was called on a descriptor::Tensor with dynamic shape", "static shapes"),
    ("Unknown QNN BinaryInfo version 3.", "older than the compiler"),
    ('dlopen failed: library "libcdsprpc.so" not found: needed by /data/app/a/libQnnHtp.so', "app may not load"),
    ("Config specifies context->size=128, but loaded max-CL=64", "was edited"),
    ("Could not find an implementation for EPContext(1) node", "provider is not active"),
    ("10_of_10 : input_ids - Tensor not found", "part 10 before part 2"),
    (
        "ValueError: The serialized model is larger than the 2GiB limit imposed by the protobuf library",
        "weights inside",
    ),
    ("OSError: [Errno 28] No space left on device", "disk is full"),
    ("ModuleNotFoundError: No module named 'libPyIrGraph'", "this Python version"),
    ("ImportError: libc++.so.1: cannot open shared object file", "LLVM"),
    ("AttributeError: module has no attribute 'LLAMA_ATTENTION_CLASSES'", "removed after 4.47"),
    ("size mismatch for tok_embeddings.weight", "more tokens"),
    ("data did not match any variant of untagged enum ModelWrapper", "tokenizer.json"),
    ("Cannot access gated repo", "gated"),
    ("relocation truncated to fit: R_X86_64_PC32", "too large to link"),
    ("ErfDummyLayoutInferer", "GELU"),
    ("BQ is not supported", "block-wise"),
    ("does not support shared weights", "cannot share"),
    ("Number of input elements 4096 does not match number of output elements 0", "came out empty"),
    ("qnn_open failed", "Skel"),
    ("Unsupported HTP arch 73 from device custom config", "newer chip"),
    ("Failed to map buffer of size 98566144", "driver will map"),
    ("Request feature vtcm size with value 8388608 unsupported", "more on-chip memory"),
    ("Fail to get context blob with err 30002", "another chip"),
    ("Missing QnnHtp field: pos-id-dim", "another version of Genie"),
    ("map::at:  key not found", "not what Genie expects"),
    ("file path in ep_cache_context does not exist", "parted from"),
    ("context length exceeded", "longer than the context"),
    ("libQnnHtp.so: cannot open shared object file", "A library did not load"),
    ("no supported devices can be used", "left to choose"),
    ("sh: ./genie-t2t-run: can't execute: Permission denied", "may not be executed"),
    ("bash: line 1: ./qnn-net-run: Permission denied", "may not be executed"),
    ("sh: ./genie-t2t-run: not executable: 64-bit ELF file", "another processor"),
    ('CANNOT LINK EXECUTABLE "./genie-t2t-run": library "libGenie.so" not found', "A library did not load"),
    ("I lowmemorykiller: Kill 'com.x' (123), uid 10231, oom_score_adj 0 to free 5120000kB rss", "program in use"),
    ("lowmemorykiller: Killing 'genie-t2t-run' (4121)", "program in use"),
    ("QNN execution provider is not supported in this build", "has no QNN provider"),
    ("UserWarning: Specified provider 'QNNExecutionProvider' is not in available provider names.", "no QNN provider"),
    (
        "QNN SetupBackend failed Failed to initialize backend. Error: QNN_COMMON_ERROR_PLATFORM_NOT_SUPPORTED",
        "does not serve this device",
    ),
]
SAYING_LITTLE = [
    (AFTERMATH, "a later one did not"),
    ("Failed to validate binary: 1002", "without the line that tells which"),
    ("graphFinalize failed with 0x3ea", "without the line that tells which"),
    ("graph execute error. Error code: 6001", "loaded but did not run"),
    ("Failed to create device: 1008", "or else ADSP_LIBRARY_PATH"),
    ("memRegister ERROR(8002)\nFailed to create Genie dialog.", "could not be mapped"),
    ("Failed to create Genie dialog.", "does not say why"),
    ("[ERROR] the flux is low\nFailed to create Genie dialog.", "does not know"),
    ("graph.cc:1002:ERROR: failed to copy: 1008 bytes", "does not know"),
    ("Failed QNN validation for /Transpose", "cannot build"),
    ("Unable to compile any nodes", "not accepted for the NPU"),
    ("Failed to create device: 14001", "did not open"),
    ("Could not create context from binary for context index = 0 : err 5000", "runtime is older"),
    ("Could not create context from binary for context index = 0 : err 5005", "first binary"),
    ("Failed to execute graph. Error 1100", "unequal on-chip memory"),
    ("lowmemorykiller: Kill 'com.x' (123)", "killed the app"),
    ("Failed to create dialog\nlowmemorykiller: Kill 'com.x' (123)", "killed the app"),
    ("lowmemorykiller: Kill 'com.mail' (9), uid 10, oom_score_adj 905\nFailed to create device: 14001", "did not open"),
    ("Terminated", "stopped from outside"),
    ("run.sh: line 3:  4121 Terminated              ./genie-t2t-run", "stopped from outside"),
    ("Hangup", "stopped from outside"),
    ("[ERROR] the flux is low\nTerminated", "does not know"),
]


def test_every_signature_is_the_one_found_in_some_log():
    found = {(one.cause, one.remedy) for one in (explain(log) for log, _ in SPECIFIC + SAYING_LITTLE)}
    known = signatures()
    assert [
        one.pattern for one in (*known.specific, *known.vague, *known.last) if (one.cause, one.remedy) not in found
    ] == []


@pytest.mark.parametrize(("line", "cause"), SPECIFIC, ids=range(len(SPECIFIC)))
def test_the_first_real_cause_is_found_among_noise(line, cause):
    found = explain(f"[WARN] Unable to initialize logging in backend extensions.\r\n\x1b[31m{line}\x1b[0m{AFTERMATH}")
    assert (found.failed, found.line, cause in found.cause) == (True, line, True)


@pytest.mark.parametrize(("log", "cause"), SAYING_LITTLE, ids=range(len(SAYING_LITTLE)))
def test_a_line_that_says_little_is_not_guessed_at(log, cause):
    assert cause in explain(log).cause


@pytest.mark.parametrize(
    "line",
    [
        "sh: ./genie-t2t-run: inaccessible or not found",
        "adb: no devices/emulators found",
        "mkdir: '/model': Read-only file system",
        "Illegal instruction",
        "Process finished with exit code 139 (interrupted by signal 11: SIGSEGV)",
        "12-30 08:00:00.123  4121  4121 F libc    : stack corruption detected",
        "I ActivityManager: Process com.x (pid 123) has died: fg  TOP",
    ],
)
def test_a_failure_that_does_not_say_error_is_quoted(line):
    found = explain(f"[WARN] an option is not supported\nstarting\n{line}")
    assert (found.failed, found.line) == (True, line)
    assert explain(f"{line}\n[ERROR] something new").line == "[ERROR] something new"


@pytest.mark.parametrize(
    "line",
    [
        "Could not create context from binary for context index = 0 : err 5005",
        "Request feature vtcm size 8 unsupported",
    ],
)
def test_a_binary_for_the_right_chip_may_ask_for_too_much_on_chip_memory(line):
    assert all(advice in explain(line).remedy for advice in ("--soc", "vtcm_mb"))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be", "utf-32-le"])
def test_a_log_is_read_as_windows_saves_it(tmp_path, encoding):
    (tmp_path / "log").write_bytes("\ufeffC:\\José\r\nTerminated\r\n".encode(encoding))
    assert read_log(tmp_path / "log") == "C:\\José\r\nTerminated\r\n"


@pytest.mark.parametrize("error", ["[ERROR] Dynamic tensor is not supported", "[ERROR] something new"])
def test_the_error_is_quoted_and_not_the_warning_before_it(error):
    assert explain(f"[WARNING] Failed to interpret a shape\n{error}").line == error


@pytest.mark.parametrize(
    "wrap",
    [
        lambda line: json.dumps({"log": f"starting\n{line}\ndone"}),
        lambda line: json.dumps([{"log": line}], indent=2).replace(">", "\\u003e"),
        *(lambda line, column=column: "." * column + line + "." * 3000 for column in (990, 1990, 50_000)),
    ],
)
def test_a_cause_is_found_inside_json_and_in_any_column(wrap):
    assert "was edited" in explain(wrap("Config specifies context->size=128")).cause


@pytest.mark.parametrize(
    ("content", "message"),
    [(b"", "is empty"), (gzip.compress(b"ERROR"), "is compressed"), (bytes(range(128, 256)), "not text")],
    ids=range(3),
)
def test_a_file_that_cannot_be_read_is_not_called_free_of_errors(tmp_path, content, message):
    (tmp_path / "log").write_bytes(content)
    with pytest.raises(Refused, match=message):
        read_log(tmp_path / "log")


@pytest.mark.parametrize(
    "log",
    [
        BUILT,
        "[ERROR] Arch 68 set by custom config is different from arch associated with SoC 57, will overwrite it to 75",
        "[WARN] Failed to advise OS on memory usage err: Invalid argument",
        "E hf_tokenizer.cpp:60] Error parsing json file\nI Loaded TikToken tokenizer",
        "Finished with 0 errors",
        "",
        "+ CategoryInfo : NotSpecified: (:String) [], RemoteException\n+ FullyQualifiedErrorId : NativeCommandError",
        "[WARN] An option is not supported\nThe strings are null-terminated\nexit code 0",
    ],
    ids=range(8),
)
def test_a_harmless_log_is_called_so(log):
    assert not explain(log).failed


@pytest.mark.parametrize(
    "log",
    [
        BUILT.replace("rc : 0", "rc : 2"),
        BUILT + "relocation truncated to fit: R_X86_64_PC32",
        BUILT + "[ERROR] then this",
    ],
    ids=range(3),
)
def test_noise_hides_no_failure(log):
    assert explain(log).failed


def test_an_unknown_log_shows_its_first_error_and_exits_0(tmp_path):
    (tmp_path / "log").write_bytes(b"starting \xff\nERROR: the flux is [bold]low\nERROR: giving up\n")
    done = command("explain", tmp_path / "log", "--json")
    found = json.loads(done.stdout)
    assert (done.returncode, found["failed"], found["line"]) == (0, True, "ERROR: the flux is [bold]low")
    assert "does not know" in found["cause"]
    assert "stopped from outside" in command("explain", "-", input="Terminated").stdout
    assert command("explain", tmp_path / "none").returncode == 2
