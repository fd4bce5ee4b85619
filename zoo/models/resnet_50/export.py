"""ResNet-50: a picture in, and the logits of ImageNet's 1,000 labels out."""

from zoo.cli import run_recipe
from zoo.common.recipe import ModuleRecipe

RECIPE = ModuleRecipe(
    name="resnet_50",
    source="microsoft/resnet-50",
    kind="classifier",
    config={
        "model_type": "resnet",
        "layer_type": "bottleneck",
        "depths": [3, 4, 6, 3],
        "hidden_sizes": [256, 512, 1024, 2048],
        "image_size": 224,
        "num_labels": 1000,
    },
    shapes={
        "pixel_values": (1, 3, 224, 224),
        "logits": (1, 1000),
    },
    precision="w8a16",
)

if __name__ == "__main__":
    run_recipe(RECIPE)
