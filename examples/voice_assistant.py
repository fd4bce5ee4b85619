"""A voice assistant that answers from your own notes: python -m examples.voice_assistant NOTES.txt QUESTION ANSWER.wav

The notes have a paragraph for each fact. docs/assistant.md says how to export the five bundles that it loads.
"""

import sys
from dataclasses import dataclass
from pathlib import Path

import zoo

CANDIDATES = 5  # that the embedder finds, and of which the reranker picks one


@dataclass(frozen=True)
class Turn:
    question: str
    note: str
    answer: str


class Assistant:
    def __init__(self, notes: list[str], bundles: Path = Path("build")) -> None:
        self._ear = zoo.load(bundles / "whisper_tiny", kind="transcriber")
        self._embedder = zoo.load(bundles / "all_minilm_l6_v2", kind="embedder")
        self._reranker = zoo.load(bundles / "ms_marco_minilm_l6_v2", kind="reranker")
        self._model = zoo.load(bundles / "granite_4_0_350m", kind="llm")
        self._voice = zoo.load(bundles / "en_US-ljspeech-medium", kind="vocoder")
        self._notes, self._index = notes, self._embedder.embed(notes)

    def answer(self, recording: Path, wav: Path) -> Turn:
        if not (question := self._ear.transcribe(recording)):
            raise zoo.Refused(f"{recording} has no speech in it.")
        nearest = (self._index @ self._embedder.embed([question])[0]).argsort()[-CANDIDATES:]
        candidates = [self._notes[index] for index in nearest]
        note = candidates[self._reranker.rerank(question, candidates).argmax()]
        prompt = f"{note}\n\nAnswer from that text, in one short sentence: {question}"
        answer = "".join(self._model.generate(prompt, max_new_tokens=60))
        self._voice.write_speech(answer, wav)
        return Turn(question, note, answer)


if __name__ == "__main__":
    notes_file, recording, wav = map(Path, sys.argv[1:])
    paragraphs = [one.strip() for one in notes_file.read_text(encoding="utf-8-sig").split("\n\n") if one.strip()]
    print(Assistant(paragraphs).answer(recording, wav))
