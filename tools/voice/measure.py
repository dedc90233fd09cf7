"""Measures mien_actor_speak_audio against espeak-ng's own phoneme times, through the shared library.

Usage: python3 -m tools.voice.measure BUILD_FOLDER. It fails if under 75% of vowel frames are named rightly.
No voice variant or sentence here is among those of train.py, and nor is Italian or Finnish. All is synthetic speech.
"""
import argparse
import ctypes
from collections import Counter
from pathlib import Path

import numpy as np

from . import train
from .espeak import CLASSES, RATE, VOWELS, Array, Synthesiser

VARIANTS = ["m2", "m4", "m6", "f2", "f4", "klatt2", "Andy", "Annie", "linda", "john", "steph", "grandpa"]
ENGLISH = ("Please pass me the hot sauce, said Sue. A big black dog ran past the barn at noon. We all keep fit, and"
           " seldom lose sleep. Tom should put the wet boots in the hall.")
TEXTS = {"en": ENGLISH, "en-us": ENGLISH,
         "it": "Domani mattina Lucia porta il suo cane al mare. Sulla spiaggia ci sono molti bambini con un pallone.",
         "fi": "Aamulla pieni musta kissa istuu puussa. Me ostamme torilta omenoita ja uusia perunoita."}
GOAL = 0.75
STEP = RATE // 100


class Listener:
    """One actor, whose channels are the visemes."""

    def __init__(self, build: Path) -> None:
        self.mien = ctypes.CDLL(str(next(build.resolve().glob("libmien.so"))))
        self.mien.mien_name_of.restype = ctypes.c_uint64
        self.mien.mien_actor_signal.restype = ctypes.c_float
        self.world, character, self.actor = ctypes.c_void_p(), ctypes.c_void_p(), ctypes.c_uint32()
        if (self.mien.mien_character_load(b"mien:visemes@1", None, ctypes.byref(character), None)
                or self.mien.mien_world_create(None, ctypes.byref(self.world), None)
                or self.mien.mien_actor_create(self.world, character, None, ctypes.byref(self.actor), None)):
            raise SystemExit("error: no actor could be made")
        self.names = [ctypes.c_uint64(self.mien.mien_name_of(b"viseme." + name.encode())) for name in CLASSES]

    def watch(self, samples: Array) -> list[dict[str, float]]:
        """The mouth as it is shown at each step, given the 32 ms around that moment."""
        padded, mouths = np.pad(samples, (train.WINDOW // 2, train.WINDOW)), []
        for at in range(0, len(samples) + STEP, STEP):
            self.mien.mien_actor_speak_audio(self.world, self.actor, ctypes.c_void_p(padded[at:].ctypes.data),
                                             train.WINDOW, RATE)
            self.mien.mien_world_step(self.world, ctypes.c_double(STEP / RATE))
            weights = [self.mien.mien_actor_signal(self.world, self.actor, name) for name in self.names]
            mouths.append(dict(zip(CLASSES, weights)))
        return mouths


def strongest(mouth: dict[str, float], among: list[str]) -> str | None:
    best = max(among, key=lambda name: mouth[name])
    return best if mouth[best] > 0 else None


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("build", type=Path)
    arguments = parser.parse_args()
    assert not {"+" + name for name in VARIANTS} & set(train.VARIANTS)
    listener, synthesiser = Listener(arguments.build), Synthesiser()
    seen: Counter[str] = Counter()
    right: Counter[str] = Counter()
    for variant in VARIANTS:
        for language, text in TEXTS.items():
            take = synthesiser.say(f"{language}+{variant}", text)
            mouths = listener.watch(take.samples)
            for at, label in take.frames(STEP):
                mouth = mouths[min(at // STEP, len(mouths) - 1)]
                shown, marks = strongest(mouth, CLASSES), {}
                if label in VOWELS:
                    named = strongest(mouth, VOWELS) == label
                    marks = dict.fromkeys(["vowels", f"  {label}", f"  in {language}", f"  voice {variant}"], named)
                    marks["vowels, with consonants as rivals"] = shown == label
                elif label == "PP":
                    marks["M, B and P: closed or at rest"] = shown == "PP" or sum(mouth.values()) < 0.2
                elif label in ("SS", "CH"):
                    marks["hisses"] = shown in ("SS", "CH")
                seen.update(marks.keys())
                right.update(name for name, mark in marks.items() if mark)
    print("Synthetic speech, in frames of 10 ms:")
    for name in ["vowels", *sorted(set(seen) - {"vowels"})]:
        print(f"{name:36}{right[name] / seen[name]:7.1%} of {seen[name]}")
    if right["vowels"] < GOAL * seen["vowels"]:
        raise SystemExit(f"error: under {GOAL:.0%} of vowel frames were named rightly")


if __name__ == "__main__":
    main()
