# Known lines in the logs of Qualcomm's tools and of OpenVINO. zoo's own errors and `zoo explain` both read this table.
# Patterns are regular expressions, and leave out prefixes and source lines, which change between versions. On one line,
# an earlier entry wins. <error 1002> stands for that number of QNN's in any wording.
specific:
- pattern: '(lowmemorykiller|lmkd)\b.*\bKill(ing)? ''(\S*(genie|qnn)|.*adj (0|-\d+)\b)'
  cause: Android ran out of memory, and killed the program in use.
  remedy: Close other apps, or export with --device-ram, a shorter --context-length or --precision w4a16.
- pattern: 'can''t execute: Permission denied|sh: (\S+ ?\d*: )?\./\S+: Permission denied|sh: permission denied: \./'
  cause: 'The program may not be executed: it lacks the permission, or its folder allows no programs, as /sdcard.'
  remedy: Run `chmod +x` on it. On Android, keep it under /data/local/tmp, as --backend adb does.
- pattern: 'not executable: (\d+-bit ELF|magic)|Exec format error'
  cause: The program was built for another processor or system.
  remedy: Take it from the SDK's folder for this device, such as bin/aarch64-android.
- pattern: 'bad_alloc|Failed to allocate (memory|\d+ bytes)|MemoryError|(^|\d\s+|: )Killed\b|\d\s+killed\b|Out of memory: Killed|OOMKilled|(signal|code|status):? (SIGKILL|137)\b'
  cause: The host ran out of memory.
  remedy: Close other programs, or give a lower --max-host-memory so that chunks are smaller.
- pattern: 'No space left on device'
  cause: The disk is full.
  remedy: Free some (see `zoo cache`) and run the same command.
- pattern: '2GiB limit imposed by the protobuf'
  cause: An ONNX file with its weights inside is over protobuf's 2 GiB.
  remedy: Keep the weights in an external file, as `zoo export` and --aimet do.
- pattern: 'No module named ''libPyIrGraph|cannot import name ''libPyIrGraph'
  cause: The SDK's converter does not support this Python version or processor.
  remedy: Give --sdk-python the version that the SDK's setup names (often 3.10, on x86-64), or use --toolchain local.
- pattern: 'libc\+\+(abi)?\.so\S*: cannot open'
  cause: The SDK's programs need LLVM's C++ library, which this host lacks.
  remedy: Install libc++1 and libc++abi1, or use --toolchain local.
- pattern: 'has no attribute ''LLAMA_ATTENTION_CLASSES'''
  cause: The export script patches a part of transformers that was removed after 4.47.
  remedy: Install the version that the script pins, or use `zoo export`, which patches nothing.
- pattern: 'Failed to load the encodings file'
  cause: The encodings file is incomplete or malformed.
  remedy: '`zoo export --plan --encodings FILE` says what is wrong with it, and --aimet writes it anew.'
- pattern: 'size mismatch for \S*(tok_embeddings|embed_tokens)'
  cause: The fine-tune has more tokens than the script expects.
  remedy: Use `zoo export CHECKPOINT`, which takes the vocabulary from the checkpoint.
- pattern: 'untagged enum ModelWrapper'
  cause: tokenizer.json is damaged, or newer than the library that reads it.
  remedy: Run `zoo verify`; if the file is whole, use a newer SDK or tokenizers.
- pattern: 'Cannot access gated repo'
  cause: The model is gated, and this account has no access.
  remedy: Accept its licence on the Hub and run `hf auth login`, or give a local --checkpoint.
- pattern: 'Incorrect output dimension|Failed QNN validation.*Expected \d+ but got'
  cause: The graph's shapes disagree, as when a batch size is missing from an exporter's table.
  remedy: Use `zoo export --batch-sizes`, which derives every shape from the size.
- pattern: 'relocation truncated to fit'
  cause: The weights are too large to link into one model library.
  remedy: Use more --chunks.
- pattern: 'ErfDummyLayoutInferer'
  cause: A GELU was left as separate operations, and the converter has no Erf.
  remedy: Use a newer SDK, or --toolchain local.
- pattern: 'requires estimated allocation of (\d+) KB, limit is (\d+) KB|memory usage too large|couldn''t insert overall len'
  cause: A graph is larger than the compiler allows.
  remedy: Use more --chunks, or smaller --batch-sizes or --context-length.
- pattern: 'not sufficiently tiled to fit in TCM|greater than the TCM size'
  cause: One operation does not fit the chip's own memory.
  remedy: Use smaller --batch-sizes or --context-length; more chunks will not help.
- pattern: 'has incorrect Value 0, expected >='
  cause: The SDK does not know this chip.
  remedy: Use a newer SDK, or --toolchain local.
- pattern: 'has incorrect Value \d+, expected >= \d+'
  cause: An operation needs a newer Hexagon than this chip has.
  remedy: Use --kv-bits 8, or a newer --soc.
- pattern: 'BQ is not supported'
  cause: This chip or SDK cannot use block-wise weights.
  remedy: Set block_size=None in the recipe, or use a newer SDK.
- pattern: 'does not support shared weights|Shared weights buffer isn''t supported'
  cause: This target cannot share weights between graphs.
  remedy: Export with --no-weight-sharing.
- pattern: 'Number of input elements \d+ does not match number of output elements 0'
  cause: A reshape in the graph came out empty.
  remedy: Check for a size of zero, such as the cache of a batch as long as the context; change --batch-sizes.
- pattern: 'could not create op|graph prepare failed 12'
  cause: The compiler cannot build an operation at this shape or type.
  remedy: Try --precision w8a16, another --soc or a newer SDK, and report it with the log.
- pattern: 'QNN execution provider is not supported in this build|provider ''QNNExecutionProvider'' is not in available'
  cause: This ONNX Runtime has no QNN provider.
  remedy: On a Snapdragon, use an Arm64 build with QNN; or install onnxruntime-qnn and register its provider.
- pattern: 'QNN_COMMON_ERROR_PLATFORM_NOT_SUPPORTED'
  cause: The backend library that was named does not serve this device or its driver.
  remedy: Name the HTP's library in backend_path, from an SDK that knows this chip, and update the NPU's driver.
- pattern: 'libcdsprpc\.so\W+not found.*(/data/app/|classloader-namespace|clns-)'
  cause: The app may not load the system's FastRPC library.
  remedy: Put <uses-native-library android:name="libcdsprpc.so" android:required="false"/> in its manifest.
- pattern: 'RX VA \S+ outside ELF segment'
  cause: ADSP_LIBRARY_PATH is joined with colons, and so is read as one folder.
  remedy: Join it with semicolons, as --backend adb does.
- pattern: 'Stub lib id mismatch'
  cause: Libraries from two versions of the SDK are mixed.
  remedy: Take every library from one SDK. --backend adb does so, and sets both paths.
- pattern: 'libcdsprpc\.so.*(cannot open|not found)|loadRemoteSymbols failed with err 4000'
  cause: The system's FastRPC library did not load.
  remedy: On Linux, install qcom-fastrpc-dev. On Android, put /system/lib64 before /vendor/lib64 in LD_LIBRARY_PATH.
- pattern: 'createUnsignedPD unsigned PD'
  cause: The system refused to start a process on the NPU (error 1002 here); no model had been loaded.
  remedy: Smaller chunks will not help. Try a system update or another device.
- pattern: 'qnn_open failed|Failed to load skel'
  cause: The NPU's own library, libQnnHtpV<NN>Skel.so, is missing or is not on ADSP_LIBRARY_PATH.
  remedy: Take every library from one SDK. --backend adb does so, and sets both paths.
- pattern: 'Unsupported HTP arch \d+'
  cause: The binary is for a newer chip than this one.
  remedy: Export with the --soc of this device; `zoo doctor` names it.
- pattern: 'Unknown QNN BinaryInfo version|(newer|higher) (context )?binary version|Using newer context binary'
  cause: The program that reads the binary is older than the compiler that wrote it.
  remedy: Update it and its SDK, or compile with that SDK by --toolchain sdk.
- pattern: 'Config specifies context->size'
  cause: 'genie_config.json was edited: its context size is not that of the graphs.'
  remedy: Undo that, or export with the --context-length that you want. `zoo verify` checks the config.
- pattern: '_of_\d\d+\S* *: input_ids - Tensor not found'
  cause: This Genie puts part 10 before part 2.
  remedy: Export again, which names the graphs 01_of_10; or use QAIRT 2.51 or later.
- pattern: 'implementation for EPContext'
  cause: ONNX Runtime's QNN provider is not active, and no other can run a context binary.
  remedy: Install onnxruntime-qnn, register its provider, and add it to the session.
- pattern: 'Failed to find available PD.*size estimate (3[5-9]\d{8}|[4-9]\d{9}|\d{11,})'
  cause: One context is over the 4 GB that a process on the NPU can address (error 1002 here).
  remedy: Use more --chunks, or smaller --batch-sizes or --context-length.
- pattern: 'Failed to find available PD|fastrpc memory map for fd|Failed to map weights buffer'
  cause: What is already loaded has used up the NPU's memory mappings (error 1002 here).
  remedy: Restart the device. Then use a shorter --context-length, or --no-weight-sharing and free the prompt graphs
    before loading the token graphs. More chunks may not help.
- pattern: 'Failed to map buffer of size'
  cause: A buffer is over what the system's NPU driver will map.
  remedy: Ship the SDK's own libraries with the app, or export with --context-length 1024.
- pattern: 'Request feature vtcm size .*unsupported'
  cause: The binary asks for more on-chip memory than this chip has.
  remedy: 'Export with the --soc of this device; `zoo doctor` names it. If that was right, ask for less on-chip memory:
    give the recipe''s graphs vtcm_mb=4, or 2.'
- pattern: 'Fail to get context blob'
  cause: The binary is probably for another chip.
  remedy: Export with the --soc of this device; `zoo doctor` names it.
- pattern: '(ERROR|\[E\b).*Failed to advise OS on memory usage|Failed to map context Binary'
  cause: The kernel has no transparent huge pages, which Genie asks for when it maps a binary.
  remedy: Set "use-mmap" to false in genie_config.json.
- pattern: 'Missing QnnHtp field|Unknown \w+ config key'
  cause: genie_config.json is for another version of Genie.
  remedy: Use an SDK at least as new as the compiler, and the config that the export wrote.
- pattern: 'map::at:\s+key not found|Non-identical quantization parameters'
  cause: The graphs' names or encodings are not what Genie expects.
  remedy: Use binaries from one export only; `zoo verify` checks a bundle.
- pattern: 'ep_cache_context does not exist'
  cause: The wrapper model has been parted from its context binary.
  remedy: Keep both in one folder.
- pattern: '[Cc]ontext (length|Size was) exceeded'
  cause: The prompt and the answer are longer than the context that was compiled.
  remedy: Shorten the prompt, or export with a larger --context-length.
- pattern: 'cannot open shared object file|Unable to load backend|CANNOT LINK EXECUTABLE.*library \S+ not found'
  cause: A library did not load.
  remedy: Install the library that is named, or put its folder on LD_LIBRARY_PATH.
- pattern: '(to|get)_shape was called on .*dynamic shape|Upper bounds (were|are) not specified|Dynamic (tensor|shape)s? (is|are) not supported'
  cause: The NPU needs static shapes.
  remedy: Use `zoo export`, which compiles a fixed batch for a language model and a fixed window for a vocoder.
- pattern: 'no supported devices can be used'
  cause: OpenVINO was left to choose a device, and found none.
  remedy: Name one, such as --openvino-device CPU.

# These say less, and often follow one of the above. They count only when none of those is in the log.
vague:
- pattern: 'backendValidateOpConfig\(\) failed|Failed QNN validation'
  cause: The compiler cannot build an operation at this shape or type.
  remedy: Try --precision w8a16 or another --soc, and report it with the log.
- pattern: 'Unable to compile any nodes|fallback to CPU EP has been explicitly disabled'
  cause: Some operations were not accepted for the NPU.
  remedy: Keep the fallback off, and look for their names in a verbose log.
- pattern: '<error 1008>'
  cause: The config's dsp_arch is wrong for this chip, or else ADSP_LIBRARY_PATH does not lead to its Skel library.
  remedy: Export with the --soc of this device; `zoo doctor` names it. `zoo verify` checks the config. Take every
    library from one SDK. --backend adb does so, and sets both paths.
- pattern: '<error 14001>'
  cause: 'The NPU did not open: most often its Skel library was not found, and sometimes a model file is damaged.'
  remedy: Run `zoo verify`. Take every library from one SDK. --backend adb does so, and sets both paths.
- pattern: 'create context from binary.*err:? 5000'
  cause: The runtime is older than the compiler, or the binary is for another chip.
  remedy: Use a newer SDK, or compile with yours by --toolchain sdk. Export with the --soc of this device; `zoo doctor`
    names it.
- pattern: 'create context from binary.*index = [1-9].*err:? (1002|1007|1009|4000|5005)'
  cause: Earlier binaries loaded and a later one did not, which points to the device's memory or its mappings.
  remedy: Restart it, or export with --device-ram and a shorter --context-length.
- pattern: 'create context from binary.*err:? (1007|1009|4000|5005)'
  cause: The first binary did not load, which points to another chip or SDK than it was made for.
  remedy: 'Export with the --soc of this device; `zoo doctor` names it. If that was right, ask for less on-chip memory:
    give the recipe''s graphs vtcm_mb=4, or 2.'
- pattern: '<error 6001>|fastrpc_mmap failed'
  cause: A graph loaded but did not run.
  remedy: Run `zoo verify`. Take every library from one SDK. --backend adb does so, and sets both paths.
- pattern: '<error 1100>'
  cause: A graph loaded but did not run, as when graphs that are loaded together reserve unequal on-chip memory.
  remedy: Export again, which gives them all one vtcm_mb.
- pattern: '<error 8002 8003>|memRegister.*(?i:error|fail)'
  cause: The buffers for inputs, outputs and the cache could not be mapped to the NPU.
  remedy: Restart the device. Then use a shorter --context-length; Qualcomm asks for Android 15.
- pattern: '<error 1002>'
  cause: 'Error 1002, without the line that tells which: a context over 4 GB, mappings used up, an operation too large
    for the chip or not buildable, or a refused NPU process.'
  remedy: Run it again at a verbose log level, and explain that log.

# These follow whatever went wrong, or may be about another program. They count only when no other line shows an error.
last:
- pattern: '(lowmemorykiller|lmkd)\b.*\bKill(ing)? '''
  cause: Android ran short of memory, and killed the app that this line names.
  remedy: 'If that is not yours, it did no harm. If it is: Close other apps, or export with --device-ram, a shorter
    --context-length or --precision w4a16.'
- pattern: 'Failed to create (the |Genie )?dialog'
  cause: Genie did not start, and this line does not say why.
  remedy: Look at the lines before it, or in logcat. Else it is memory, or an Android older than 15.
- pattern: '(^|\d\s+|: )(Terminated|Hangup|terminated)(:? \d+)?($|\s\s)|\bSIG(TERM|HUP)\b|(code|status):? 143\b'
  cause: 'The program was stopped from outside: by a time limit, a closed terminal, or a guard against low memory.'
  remedy: Look in the system's log or logcat for what stopped it. Run it again with more time, or under nohup.

# Lines that look like errors and are not.
noise:
- '-Wc99-designator|\brc : 0\b|warnings? generated'
- 'set by custom config is different from arch associated with SoC'
- 'Initializing HtpProvider|PrepareLib isn''t loaded|Performance Estimates unsupported|DSP_INFO UNSUPPORTED_KEY'
- 'Failed to advise OS on memory usage|failed to set affinity mask'
- 'sg_stubPtr is not null|expected magic number: 0x5678abcd|Unable to initialize logging in backend extensions'
- 'dummy call to rpcmem_init|INFO_STATIC_RESHAPE|WARNING_CAST_TYPE'
- 'NativeCommandError|CategoryInfo .*RemoteException'  # Windows PowerShell's frame around any standard error
- '\b(0|no|without) (errors?|fail(ed|ures?))\b'
