"""The SDK's four host programs. They check what they are given, and pass on a description in place of a model."""

import argparse
import json
import os
import sys
from pathlib import Path

program, parser = Path(sys.argv.pop(1)).name, argparse.ArgumentParser(allow_abbrev=False)


def parsed(*valued, switches=()):
    for flag in valued:
        parser.add_argument(flag, required=True)
    for flag in switches:
        parser.add_argument(flag, action="store_true")
    given = parser.parse_args()
    exec(os.getenv("STANDIN_MISBEHAVIOUR", ""), {"program": program, "given": given, "os": os, "sys": sys})
    return given


def convert():
    given = parsed(
        *("--input_network", "--quantization_overrides", "--input_list", "--output_path", "--preserve_io"),
        *("--act_bitwidth", "--weights_bitwidth", "--bias_bitwidth"),
        switches=("--use_per_channel_quantization", "--use_per_row_quantization"),
    )
    import numpy as np
    import onnx

    assert given.preserve_io == "layout"
    onnx.checker.check_model(given.input_network, full_check=True)
    model = onnx.load(given.input_network)
    assert model.opset_import[0].version <= 17
    encodings = {
        entry["name"]: entry
        for entry in json.loads(Path(given.quantization_overrides).read_text())["activation_encodings"]
    }

    def described(port):
        entry, shape = encodings.get(port.name), [size.dim_value for size in port.type.tensor_type.shape.dim]
        numbers = entry and {"scaleOffset": {"scale": entry["scale"][0], "offset": entry["offset"][0]}}
        kind = f"UFIXED_POINT_{entry['bw']}" if entry else "INT_32"
        return {
            "info": {
                "name": port.name,
                "dimensions": shape,
                "dataType": f"QNN_DATATYPE_{kind}",
                "quantizeParams": numbers,
            }
        }

    inputs, output = list(map(described, model.graph.input)), Path(given.output_path)
    lines = Path(given.input_list).read_text().splitlines()
    assert lines
    for files in (dict(item.split(":=") for item in line.split(" ")) for line in lines):
        arrays = [
            np.fromfile(files[port["info"]["name"]], "float32").reshape(port["info"]["dimensions"]) for port in inputs
        ]
        assert arrays[0].any()
    info = {"graphName": output.stem, "graphInputs": inputs, "graphOutputs": list(map(described, model.graph.output))}
    output.write_text(json.dumps({"info": info}))
    output.with_suffix(".bin").write_text("weights")


def generate_library():
    given = parsed("--cpp", "--bin", "--lib_targets", "--lib_name", "--output_dir")
    print("ERROR - qnn-model-lib-generator: command : make\nERROR - qnn-model-lib-generator: rc : 0", file=sys.stderr)
    Path(given.output_dir, given.lib_targets).mkdir(exist_ok=True)
    Path(given.output_dir, given.lib_targets, f"lib{given.lib_name}.so").write_text(Path(given.cpp).read_text())


def generate_binary():
    given = parsed("--backend", "--model", "--config_file", "--binary_file", "--output_dir")
    extensions = json.loads(Path(given.config_file).read_text())["backend_extensions"]
    settings = json.loads(Path(extensions["config_file_path"]).read_text())
    graphs = [json.loads(Path(library).read_text()) for library in given.model.split(",")]
    assert [name for graph in settings["graphs"] for name in graph["graph_names"]] == [
        g["info"]["graphName"] for g in graphs
    ]
    Path(given.output_dir, f"{given.binary_file}.bin").write_text(
        json.dumps({"info": {"graphs": graphs}, "settings": settings})
    )


def describe_binary():
    given = parsed("--context_binary", "--json_file")
    text = Path(given.context_binary).read_text()
    Path(given.json_file).write_text(text.replace(*os.getenv("STANDIN_CHANGE", "|").split("|")))


{
    "qnn-onnx-converter": convert,
    "qnn-model-lib-generator": generate_library,
    "qnn-context-binary-generator": generate_binary,
    "qnn-context-binary-utility": describe_binary,
}[program]()
