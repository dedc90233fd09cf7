"""Speech from libespeak-ng, with the time of each phoneme as it reports them."""
import ctypes
from dataclasses import dataclass
from typing import Any, Iterator

import numpy as np

Array = Any
RATE = 22050
VOWELS = ["aa", "E", "ih", "oh", "ou"]
CLASSES = ["PP", "FF", "DD", "CH", "SS", *VOWELS]
# By IPA. Diphthongs, the schwa and other central vowels are none of the five, and have no label.
LETTERS = {"aa": "aɑæ", "E": "eɛ", "ih": "iɪ", "oh": "oɔɒ", "ou": "uʊ", "PP": "mbp", "FF": "fv", "DD": "tdnlkɡŋ",
           "CH": "ʃʒ", "SS": "sz"}
LABELS = {letter: name for name, letters in LETTERS.items() for letter in letters} | {"tʃ": "CH", "dʒ": "CH"}


class Event(ctypes.Structure):
    _fields_ = [("type", ctypes.c_int), ("identifier", ctypes.c_uint), ("text_position", ctypes.c_int),
                ("length", ctypes.c_int), ("milliseconds", ctypes.c_int), ("sample", ctypes.c_int),
                ("user", ctypes.c_void_p), ("name", ctypes.c_char * 8)]


@dataclass
class Take:
    samples: Array
    phonemes: list[tuple[int, str]]  # The sample at which each starts.

    def frames(self, step: int) -> Iterator[tuple[int, str]]:
        """Every `step`th sample that lies in a labelled phoneme, edges included, with its label."""
        for (start, name), (end, _) in zip(self.phonemes, self.phonemes[1:]):
            label = LABELS.get(name.rstrip("ː"))
            for sample in range(-(-start // step) * step, end, step):
                if label:
                    yield sample, label


class Synthesiser:
    def __init__(self) -> None:
        self.library = ctypes.CDLL("libespeak-ng.so.1")
        synchronous, ipa_phoneme_events = 2, 3
        if self.library.espeak_Initialize(synchronous, 0, None, ipa_phoneme_events) != RATE:
            raise SystemExit("error: espeak-ng did not start")
        self.chunks: list[bytes] = []
        self.phonemes: list[tuple[int, str]] = []
        self.callback = ctypes.CFUNCTYPE(ctypes.c_int, ctypes.c_void_p, ctypes.c_int, ctypes.POINTER(Event))(self.hear)
        self.library.espeak_SetSynthCallback(self.callback)

    def hear(self, samples: int, count: int, events: Any) -> int:
        if samples:
            self.chunks.append(ctypes.string_at(samples, 2 * count))
        for event in events:
            if event.type == 0:
                break
            if event.type == 7:
                self.phonemes.append((event.milliseconds * RATE // 1000, event.name.decode(errors="replace")))
        return 0

    def say(self, voice: str, text: str, words_a_minute: int = 175, pitch: int = 50) -> Take:
        if self.library.espeak_SetVoiceByName(voice.encode()) != 0:
            raise SystemExit(f"error: espeak-ng has no voice {voice}")
        self.library.espeak_SetParameter(1, words_a_minute, 0)
        self.library.espeak_SetParameter(3, pitch, 0)
        self.chunks, self.phonemes = [], []
        data = text.encode() + b"\0"
        self.library.espeak_Synth(data, ctypes.c_size_t(len(data)), 0, 1, 0, 1, None, None)
        return Take(np.frombuffer(b"".join(self.chunks), np.int16).astype(np.float32) / 32768, self.phonemes)
