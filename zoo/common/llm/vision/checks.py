"""What can be wrong with a tower's weights, tokens or pictures, found before any work."""

from zoo.common.base.errors import Refused
from zoo.common.base.files import read_json_object
from zoo.common.checkpoint.source import Source
from zoo.common.checkpoint.tensors import check_tensor
from zoo.common.llm.model.stored import VISION
from zoo.common.llm.model.tensors import Tensors, stored_name
from zoo.common.llm.options import LlmOptions
from zoo.common.llm.run.tiles import tiled
from zoo.common.llm.vision.samples import calibration_prompts
from zoo.common.module.tasks.pretrained import skeleton
from zoo.common.text.tokenizer import Tokenizer


def check_tower(source: Source, tensors: Tensors, tokenizer: Tokenizer, options: LlmOptions) -> None:
    tower = tensors.dims.tower
    assert tower
    for key, parameter in skeleton(
        read_json_object(source.config_file), "AutoModelForImageTextToText"
    ).named_parameters():
        if (name := stored_name(key)).startswith(VISION):
            check_tensor(source, name, tuple(parameter.shape), tensors.headers.get(name))
    prompt = calibration_prompts(tokenizer, tower, options.samples)[0]
    if tower.token not in tokenizer.encode(tiled(prompt.tiles[0], tower).text):
        raise Refused(
            f"The tokenizer of {source.name} does not give a picture the token {tower.token}, as its config.json says. "
            "Copy in the tokenizer of the model that it was trained from, or export with --text-only."
        )
