"""Fits the network of src/features/face/voice.c, and prints its weights as voice_weights.h.

Usage: python3 -m tools.voice.train > src/features/face/voice_weights.h
"""
import numpy as np

from .espeak import CLASSES, RATE, VOWELS, Array, Synthesiser

VARIANTS = ["", "+m1", "+m3", "+m5", "+m7", "+f1", "+f3", "+f5", "+klatt", "+klatt3"]
ENGLISH = ("My father put two blue books on the top shelf. She sells fresh fish, and we eat it at the beach. Bob bought"
           " a small map of the moon for Pam. Ten red hens pecked at the food."
           " Who could choose such a calm, warm room?")
TEXTS = {"en": ENGLISH, "en-us": ENGLISH,
         "es": "Mi abuela compra mucha fruta y un poco de queso. El lunes subimos juntos al monte, sin ninguna prisa.",
         "de": "Am Montag sucht die Mutter sieben rote Schuhe. Der Bub will noch mehr Suppe und viel Fisch essen."}
BANDS, HIDDEN, WINDOW, SIZE = 24, 32, int(0.032 * RATE), 1024
FLOOR = 1e-5
# Typical first three formants of a man's vowels, in hertz.
FORMANTS = {"aa": (740, 1250, 2500), "E": (520, 1850, 2500), "ih": (310, 2200, 2900), "oh": (520, 870, 2450),
            "ou": (320, 850, 2300)}


def mel(hertz: Array) -> Array:
    return np.log2(1 + hertz / 700)


def features(frames: Array, random: Array) -> Array:
    """As voice_bands, after another length of throat, another microphone and some noise."""
    window = np.sin(np.pi * (np.arange(WINDOW) + 0.5) / WINDOW) ** 2
    power = np.abs(np.fft.rfft((frames - frames.mean(1, keepdims=True)) * window, SIZE)) ** 2
    hertz = np.fft.rfftfreq(SIZE, 1 / RATE) * random.uniform(0.92, 1.15)
    place = (mel(hertz) - mel(100)) / (mel(7600) - mel(100)) * (BANDS + 1) - 1
    bank = np.maximum(0, 1 - np.abs(place[:, None] - np.arange(BANDS)))
    count = len(frames)
    bands = power @ bank * 10 ** (random.normal(0, 0.5, (count, 1)) * np.linspace(-1, 1, BANDS))
    bands += bands.sum(1, keepdims=True) * 10 ** random.uniform(-8, -3, (count, 1)) * bank.sum(0) / bank.sum()
    bands[random.random(count) < 0.1, 19:] = 0  # A telephone's 8 kHz.
    return np.log2(bands / bands.sum(1, keepdims=True) + FLOOR) / 4 + 2


def buzz(formants: tuple[int, int, int], random: Array) -> Array:
    """A frame of a vowel from a plain source and filter, so that the network learns more than one synthesiser."""
    size = random.uniform(0.95, 1.2)
    pitch = random.uniform(85, 150) * size ** 3
    hertz = np.arange(pitch, random.uniform(4500, 8000), pitch)
    gains = hertz ** -random.uniform(0.5, 1.3)
    for formant in np.array([*formants, 3500, 4500][:random.integers(3, 6)]) * size:
        formant *= random.normal(1, 0.05)
        gains *= formant ** 2 / np.hypot(formant ** 2 - hertz ** 2, random.uniform(60, 160) * hertz)
    return np.sin(2 * np.pi * (np.arange(WINDOW)[:, None] + random.uniform(0, WINDOW)) * hertz / RATE) @ gains


def gather(random: Array) -> tuple[Array, Array]:
    synthesiser, inputs, labels = Synthesiser(), [], []
    for language, text in TEXTS.items():
        for variant in VARIANTS:
            pace, pitch = int(random.integers(140, 200)), int(random.integers(30, 80))
            take = synthesiser.say(language + variant, text, pace, pitch)
            padded = np.pad(take.samples, (WINDOW // 2, WINDOW))
            heard = [(padded[at:at + WINDOW], label) for at, label in take.frames(RATE // 100)
                     if padded[at:at + WINDOW].std() > 0.004]
            for part in (heard[0::3], heard[1::3], heard[2::3]):
                inputs.append(features(np.array([frame for frame, _ in part]), random))
                labels += [CLASSES.index(label) for _, label in part]
    for label, formants in FORMANTS.items():
        for _ in range(10):
            inputs.append(features(np.array([buzz(formants, random) for _ in range(80)]), random))
            labels += [CLASSES.index(label)] * 80
    return np.concatenate(inputs), np.array(labels)


def fit(inputs: Array, labels: Array, random: Array) -> list[Array]:
    """One hidden layer and a softmax, by Adam. The last column of each matrix is its bias."""
    layers = [random.normal(0, 0.2, (HIDDEN, BANDS + 1)), random.normal(0, 0.2, (len(CLASSES), HIDDEN + 1))]
    means, squares = [0 * each for each in layers], [0 * each for each in layers]
    worth = (np.bincount(labels) ** -0.5 * [1.5 if name in VOWELS else 1 for name in CLASSES])[labels]
    steps, batch = 12000, 128
    for step, chosen in enumerate(random.choice(len(labels), (steps, batch), p=worth / worth.sum())):
        first = np.c_[inputs[chosen], np.ones(batch)]
        second = np.c_[np.maximum(first @ layers[0].T, 0), np.ones(batch)]
        scores = second @ layers[1].T
        error = np.exp(scores - scores.max(1, keepdims=True))
        error /= error.sum(1, keepdims=True)
        error[np.arange(batch), labels[chosen]] -= 1
        slopes = [((error @ layers[1]) * (second > 0))[:, :-1].T @ first, error.T @ second]
        for layer, slope, mean, square in zip(layers, slopes, means, squares):
            slope = slope / batch + 2e-4 * layer
            mean += 0.1 * (slope - mean)
            square += 0.01 * (slope * slope - square)
            layer -= 0.01 * (1 - step / steps) * mean / (np.sqrt(square) + 1e-8)
    return layers


def main() -> None:
    random = np.random.default_rng(1)
    print("/* Written by tools/voice/train.py, in thousandths. Each row ends with its bias. */\n"
          "#ifndef MN_FACE_VOICE_WEIGHTS_H\n#define MN_FACE_VOICE_WEIGHTS_H\n\n#include <stdint.h>\n\n"
          f"enum {{ VOICE_BANDS = {BANDS}, VOICE_HIDDEN = {HIDDEN}, VOICE_CLASSES = {len(CLASSES)} }};\n\n"
          "/* clang-format off */")
    for name, layer in zip(("voice_hidden", "voice_output"), fit(*gather(random), random)):
        print(f"static const int16_t {name}[{layer.shape[0]}][{layer.shape[1]}] = {{")
        for row in np.round(layer * 1000).astype(int):
            lines = [", ".join(map(str, row[at:at + 13])) for at in range(0, len(row), 13)]
            print("    {" + ",\n     ".join(lines) + "},")
        print("};")
    print("/* clang-format on */\n\n#endif")


if __name__ == "__main__":
    main()
