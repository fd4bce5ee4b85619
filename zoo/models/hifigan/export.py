"""SpeechT5's HiFi-GAN: a log-mel spectrogram of [frames, 80] in, 256 samples a frame out, at 16 kHz."""

from zoo.cli import run_recipe
from zoo.common.recipe import HifiGan, VocoderRecipe

RECIPE = VocoderRecipe(
    name="hifigan",
    source="microsoft/speecht5_hifigan",
    dimensions=HifiGan(
        mel_bins=80,
        sampling_rate=16_000,
        channels=512,
        upsample_rates=(4, 4, 4, 4),
        upsample_kernels=(8, 8, 8, 8),
        resblock_kernels=(3, 7, 11),
        resblock_dilations=((1, 3, 5),) * 3,
        normalize=True,
    ),
    window=128,  # a longer one loses less to overlap, and more to the last, part-filled call
    precision="f32",
    openvino_device="CPU",
    shapes={  # W is the window
        "mel": (1, "W+48", 80),
        "present": (1, "W+48", 1),
        "audio": (1, "W*256"),
    },
)

if __name__ == "__main__":
    run_recipe(RECIPE)
