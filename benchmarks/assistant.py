"""The example's voice assistant with real weights, on this CPU, from a spoken question to a spoken answer.

python -m benchmarks.assistant [FOLDER]    exports the bundles that the folder lacks. By default that is build

The notes and questions are model-written. The assistant's own voice asks, and Whisper writes down what it answers.
"""

import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory

from huggingface_hub import hf_hub_download

import zoo
from examples.voice_assistant import Assistant

VOICE = "en_US-ljspeech-medium"
RECIPES = "whisper_tiny", "all_minilm_l6_v2", "ms_marco_minilm_l6_v2", "granite_4_0_350m"
# A note, a question about it, and a word of the right answer.
FACTS = (
    ("The spare key is under the blue flower pot behind the garage.", "Where is the spare key?", "flower"),
    (
        "The bins are emptied every Thursday morning, and glass goes in the green one.",
        "When are the bins emptied?",
        "thursday",
    ),
    (
        "The cat eats salmon in the evening. She must never have milk.",
        "What does the cat eat in the evening?",
        "salmon",
    ),
    (
        "The boiler is in the cellar. Hold its red button to start it again.",
        "How do I start the boiler again?",
        "button",
    ),
    ("The library closes early on Saturdays, and is shut on Mondays.", "On which day is the library shut?", "monday"),
    (
        "Water the tomatoes with rain water from the barrel by the shed.",
        "What should I water the tomatoes with?",
        "rain",
    ),
)
OTHER_NOTES = ["The car key hangs in the hall.", "The dog eats at noon.", "The bakery opens at seven."]


def export_missing(folder: Path) -> None:
    for name in (name for name in RECIPES if not (folder / name / "manifest.json").exists()):
        effort = {"effort": "fast"} if name == RECIPES[-1] else {}
        zoo.export(name, output=folder / name, skip_compile=True, **effort)  # type: ignore[arg-type]
    if not (folder / VOICE / "manifest.json").exists():
        files = [
            hf_hub_download("rhasspy/piper-voices", f"en/en_US/ljspeech/medium/{VOICE}.onnx{end}")
            for end in ("", ".json")
        ]
        zoo.export(files[0], output=folder / VOICE)


def main() -> None:
    export_missing(folder := Path(sys.argv[1] if sys.argv[1:] else "build"))
    assistant = Assistant([note for note, _, _ in FACTS] + OTHER_NOTES, folder)
    voice, ear = zoo.load(folder / VOICE, kind="vocoder"), zoo.load(folder / RECIPES[0], kind="transcriber")
    found = right = 0
    with TemporaryDirectory() as scratch:
        asked, said = Path(scratch, "question.wav"), Path(scratch, "answer.wav")
        for note, question, word in FACTS:
            voice.write_speech(question, asked)
            started, turn = time.perf_counter(), assistant.answer(asked, said)
            seconds, heard = time.perf_counter() - started, ear.transcribe(said)
            found, right = found + (turn.note == note), right + (word in heard.lower())
            print(f"{turn.question} -> {heard} ({seconds:.1f} s)", flush=True)
    print(f"Of {len(FACTS)} questions, {found} found their note, and {right} spoken answers have the right word.")


if __name__ == "__main__":
    main()
