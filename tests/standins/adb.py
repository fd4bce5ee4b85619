"""adb, with a folder for a phone. Commands run in a real shell, with the phone's paths moved into that folder."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

root = Path(os.environ["STANDIN_PHONE"])
state = json.loads((root / "state.json").read_text())
arguments = sys.argv[2:]


def moved(text):
    for path in ("/data/local/tmp", "/sys/class/power_supply", "/proc/meminfo"):
        text = text.replace(path, f"{root}{path}")
    return text


if arguments == ["devices"]:
    print("List of devices attached", *(f"{serial}\t{how}" for serial, how in state["devices"].items()), "", sep="\n")
    sys.exit()
flag, serial, verb, *rest = arguments
assert flag == "-s"
with (root / "calls.jsonl").open("a") as calls:
    print(json.dumps([verb, *rest]), file=calls)
if verb == "push" and rest[0].endswith(state.get("unplug_at", "\0")):
    state["devices"] = {}
    (root / "state.json").write_text(json.dumps(state))
if state["devices"].get(serial) != "device":
    sys.exit(f"adb: device '{serial}' not found")
if verb == "shell":
    environment = os.environ | {"PATH": f"{root}/bin:{os.environ['PATH']}"}
    done = subprocess.run(["sh", "-c", moved(" ".join(rest))], env=environment, stdout=subprocess.PIPE, check=False)
    sys.stdout.buffer.write(done.stdout.replace(str(root).encode(), b""))
    sys.exit(done.returncode)
source, target = (Path(moved(path)) for path in rest)
target = target / source.name if target.is_dir() else target
(shutil.copytree if source.is_dir() else shutil.copyfile)(source, target)
if target.name == state.get("garble"):
    target.write_bytes(target.read_bytes()[::-1])
