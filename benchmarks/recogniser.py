"""Hears clips as through a small speaker in a room, and prints the share of words missed."""

import json
import re
import sys
from collections import defaultdict

import jiwer
import numpy as np
from num2words import num2words
from scipy import signal
from transformers import WhisperForConditionalGeneration, WhisperProcessor

MODEL, RATE = "openai/whisper-base", 16_000
SMALL_SPEAKER = signal.butter(2, (400, 5000), "bandpass", fs=RATE, output="sos")
NOISE_DB = -20


def in_the_room(file: str, rate: int, rng: np.random.Generator) -> np.ndarray:
    sound = signal.resample_poly(np.fromfile(file, np.int16) / 32768, RATE, rate)
    sound = signal.sosfilt(SMALL_SPEAKER, sound)
    noise = np.sqrt(np.mean(sound**2)) * 10 ** (NOISE_DB / 20)
    return sound + rng.normal(0, noise, len(sound))


def words(text: str, language: str) -> str:
    """Numbers are spelt out, so that "4" and "four" are the same."""
    spelt = re.sub(r"\d{1,6}", lambda digits: f" {num2words(digits[0], lang=language)} ", text)
    return " ".join(re.findall(r"\w+", spelt.lower()))


def main() -> None:
    processor = WhisperProcessor.from_pretrained(MODEL)
    model = WhisperForConditionalGeneration.from_pretrained(MODEL)
    groups, missed, rng = defaultdict(list), defaultdict(dict), np.random.default_rng(1)
    for voice, language, text, rate, file in json.load(sys.stdin):
        groups[voice, language].append((text, in_the_room(file, rate, rng)))
    for (voice, language), clips in groups.items():
        texts, sounds = zip(*clips, strict=True)
        features = processor(list(sounds), sampling_rate=RATE, return_tensors="pt").input_features
        tokens = model.generate(features, language=language, task="transcribe", max_new_tokens=90)
        heard = processor.batch_decode(tokens, skip_special_tokens=True)
        for pair in zip(texts, heard, strict=True):
            print(voice, *pair, sep=" | ", file=sys.stderr)
        said, got = ([words(text, language) for text in side] for side in (texts, heard))
        found = jiwer.process_words(said, got)
        wrong = found.substitutions + found.deletions
        missed[voice][language] = wrong / (wrong + found.hits)
    json.dump(missed, sys.stdout)


main()
