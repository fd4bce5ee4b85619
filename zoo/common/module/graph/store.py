"""Writing graphs beside one file that holds the weights of them all."""

import hashlib
from collections.abc import Mapping
from pathlib import Path

import onnx_ir as ir

from zoo.common.base.encoding import ALIGNMENT
from zoo.common.base.files import appearing, write_atomically

MOST_INLINE_BYTES = 128  # shapes and scales stay in the graph, where tools look for them


def save(models: Mapping[Path, ir.Model], weight_file: Path) -> None:
    """Equal tensors are stored once. The models are left as they were."""
    offsets: dict[bytes, int] = {}
    with appearing(weight_file) as partial, partial.open("wb") as file:
        for path, model in models.items():
            held = {value: value.const_value for value in model.graph.initializers.values() if value.const_value}
            for value, tensor in held.items():
                content = tensor.tobytes()
                if len(content) <= MOST_INLINE_BYTES:
                    value.const_value = ir.tensor(tensor.numpy(), name=value.name)
                    continue
                if (key := hashlib.sha256(content).digest()) not in offsets:
                    file.write(bytes(-file.tell() % ALIGNMENT))
                    offsets[key] = file.tell()
                    file.write(content)
                place = weight_file.name, offsets[key], len(content)
                value.const_value = ir.ExternalTensor(
                    *place, tensor.dtype, shape=ir.Shape(tensor.shape.numpy()), name=str(value.name)
                )
            proto = ir.to_proto(model)
            for value, tensor in held.items():
                value.const_value = tensor
            for one in (proto, proto.graph, *proto.graph.node):  # torch notes the paths of its source files there
                one.ClearField("metadata_props")
                one.ClearField("doc_string")
            write_atomically(path, proto.SerializeToString(deterministic=True))
