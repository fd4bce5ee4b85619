"""Laying the stand-ins out as the real things lie."""

import sys
from pathlib import Path

from tests import warm


def program(path, script):
    """`script` gets the program's path as its first argument."""
    line = [*warm.python("standins"), str(Path(__file__).with_name(script))]
    write(path, f"#!{sys.executable} -IS\nimport os, sys; os.execv({line[0]!r}, {line!r} + sys.argv)\n")
    path.chmod(0o755)


def write(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text)


def sdk(folder, version):
    write(folder / "sdk.yaml", f"product: QAIRT\nversion: {version}\nbuild_id: 1\n")
    for name in ("onnx-converter", "model-lib-generator", "context-binary-generator", "context-binary-utility"):
        program(folder / f"bin/x86_64-linux-clang/qnn-{name}", "host_programs.py")
    for name in ("clang++", "make"):  # which only need to be found
        program(folder / f"bin/x86_64-linux-clang/{name}", "host_programs.py")
    for name in ("qnn-net-run", "genie-t2t-run"):
        program(folder / f"bin/aarch64-android/{name}", "device_programs.py")
    for platform in ("aarch64-android", "x86_64-linux-clang"):
        for name in ("QnnHtp", "QnnSystem", "QnnHtpV75Stub", "QnnHtpNetRunExtensions", "Genie"):
            write(folder / f"lib/{platform}/lib{name}.so", name)
    write(folder / "lib/hexagon-v75/unsigned/libQnnHtpV75Skel.so", "skel")
    return folder


class Phone:
    def __init__(self, root):
        self.root = root
        write(root / "host/adb", Path(__file__).with_name("adb.sh").read_text())
        (root / "host/adb").chmod(0o755)
        (root / "data/local/tmp").mkdir(parents=True)
        self.set()

    def set(self, soc="SM8650", memory_kb=12_000_000, free_kb=50_000_000, powered=False, battery=None, **state):
        answers = {"soc.model": soc, "release": state.get("android", 15), "characteristics": state.get("kind", "phone")}
        cases = " ".join(f"*{name}) echo {answer};;" for name, answer in answers.items())
        devices = state.get("devices", {"R5CX": "device"})
        write(self.root / "devices", "".join(f"{serial}\t{how}\n" for serial, how in devices.items()))
        for mishap in ("unplug_at", "garble"):  # each names a file that is pushed
            write(self.root / mishap, state.get(mishap, "") + "\n")
        write(self.root / "proc/meminfo", f"MemTotal:  {memory_kb} kB\nMemAvailable:  {memory_kb // 2} kB\n")
        scripts = {
            "getprop": f"case $1 in {cases} *) echo Stand-in phone;; esac",
            "df": f"echo Filesystem 1K-blocks Used Available Use% Mounted on; echo /dev/dm-5 99 1 {free_kb} 12% /data",
            "dumpsys": f"echo '  AC powered: false'; echo '  USB powered: {str(powered).lower()}'",
        }
        for name, script in scripts.items():
            write(self.root / "bin" / name, f"#!/bin/sh\n{script}\n")
            (self.root / "bin" / name).chmod(0o755)
        for node, value in (battery or {}).items():
            write(self.root / "sys/class/power_supply/battery" / node, f"{value}\n")

    def calls(self, verb):
        """Since the last time that it was asked."""
        calls = [call.split("\0") for call in (self.root / "calls").read_text().split("\0\0")]
        (self.root / "calls").write_text("")
        return [call[1:] for call in calls if call[0] == verb]
