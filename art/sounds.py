#!/usr/bin/env python3
"""Makes Glim's voice in scenes/dance/sounds/: sung syllables, each a glide between two notes."""
import math
import wave
from pathlib import Path
from typing import Dict, List, NamedTuple, Sequence

RATE = 11025
FOLDER = Path(__file__).resolve().parent.parent / "scenes/dance/sounds"


class Syllable(NamedTuple):
    """Notes are in semitones from A at 440 Hz."""
    first: float
    last: float
    seconds: float
    rest: float = 0.04
    growl: float = 0


def tune(notes: Sequence[float], seconds: float) -> List[Syllable]:
    return [Syllable(note - 1, note, seconds * 0.75, seconds * 0.25) for note in notes]


SOUNDS: Dict[str, List[Syllable]] = {
    "whee": [Syllable(-5, 19, 0.5), Syllable(19, 12, 0.3)],
    "hello": [Syllable(5, 7, 0.16), Syllable(12, 8, 0.38)],
    "curious": [Syllable(0, -1, 0.2, 0.12), Syllable(0, 9, 0.36)],
    "song": tune((3, 7, 10, 7, 12, 10), 1 / 3),
    "count": [*tune((3, 3, 3), 0.367), Syllable(10, 15, 0.3)],
    "yay": [*tune((3, 7, 10), 0.12), Syllable(15, 17, 0.4)],
    "giggle": tune((15, 14, 15, 12, 14, 10), 0.11),
    "nope": [Syllable(3, 2, 0.17, 0.1), Syllable(-2, -4, 0.26)],
    "hey": [Syllable(7, 14, 0.17, 0.14), Syllable(9, 17, 0.25)],
    "sigh": [Syllable(2, 3, 0.2, 0), Syllable(3, -9, 0.8)],
    "rage": [Syllable(note, note - 5, 0.26, 0.06, 0.7) for note in (-2, 2, 5, 9)],
    "humph": [Syllable(-3, -11, 0.3, 0, 0.4)],
    "fanfare": [*tune((3, 7, 10, 15, 10), 0.17), Syllable(14, 15, 0.6)],
}


def sing(syllable: Syllable) -> List[float]:
    samples, phase, count = [], 0.0, round(syllable.seconds * RATE)
    for index in range(count):
        along, time = index / count, index / RATE
        note = syllable.first + (syllable.last - syllable.first) * along + 0.25 * math.sin(math.tau * 7 * time)
        phase += math.tau * 440 * 2 ** (note / 12) / RATE
        swell = math.sin(math.pi * along) ** 0.6
        rough = 1 - syllable.growl * (0.5 + 0.5 * math.sin(math.tau * 48 * time))
        # The mouth opens in the middle of a syllable, which brings out the overtones.
        samples.append(swell * rough * (math.sin(phase) + swell * (0.45 * math.sin(2 * phase)
                                                                   + 0.2 * math.sin(3 * phase))) / 1.7)
    return samples + [0.0] * round(syllable.rest * RATE)


def main() -> None:
    FOLDER.mkdir(parents=True, exist_ok=True)
    for name, syllables in SOUNDS.items():
        samples = [round(24000 * sample) for syllable in syllables for sample in sing(syllable)]
        with wave.open(str(FOLDER / f"{name}.wav"), "wb") as file:
            file.setparams((1, 2, RATE, 0, "NONE", ""))
            file.writeframes(b"".join(sample.to_bytes(2, "little", signed=True) for sample in samples))


if __name__ == "__main__":
    main()
