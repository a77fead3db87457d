"""Prints Whisper's word error rate for each folder named.

A folder holds N.pcm (16-bit mono, 16 kHz) for line N of lines.txt, counted from 0, from any synthesiser.
Needs: pip install torch transformers jiwer
"""

import sys
from pathlib import Path

import jiwer
import numpy as np
from transformers import WhisperForConditionalGeneration, WhisperProcessor

MODEL = "openai/whisper-base"
RATE = 16_000
# Whisper pays for 30 s however short the clip is, so lines share a window.
WINDOW = 28 * RATE
PAUSE = np.zeros(RATE * 6 // 10, np.float32)
LINES = Path(__file__).with_name("lines.txt").read_text().splitlines()

processor = WhisperProcessor.from_pretrained(MODEL)
model = WhisperForConditionalGeneration.from_pretrained(MODEL)


def windows(folder):
    window = PAUSE
    for index in range(len(LINES)):
        clip = np.fromfile(folder / f"{index}.pcm", "<i2").astype(np.float32) / 32768
        if len(window) + len(clip) > WINDOW:
            yield window
            window = PAUSE
        window = np.concatenate([window, clip, PAUSE])
    yield window


def transcribe(folder):
    inputs = processor(list(windows(folder)), sampling_rate=RATE, return_tensors="pt", return_attention_mask=True)
    tokens = model.generate(**inputs, language="en", task="transcribe", max_new_tokens=128)
    return " ".join(processor.batch_decode(tokens, skip_special_tokens=True))


for folder in map(Path, sys.argv[1:]):
    heard = transcribe(folder)
    (folder / "heard.txt").write_text(heard, encoding="utf8")
    said, heard = (processor.tokenizer.normalize(text) for text in (" ".join(LINES), heard))
    print(f"{folder.name}: {jiwer.wer(said, heard):.1%} of {len(said.split())} words", flush=True)
