"""Stores a loop as Ogg Vorbis, by oggenc and oggdec, so that its end still meets its start."""

import subprocess

import numpy as np

from instruments import RATE, Samples
from score import ScoreError

QUALITY = 4  # of oggenc's 10
FULL_SCALE = 32767
CUTS = range(RATE // 50, RATE // 16)  # samples before the first beat, clear of its attack
MOST_TRIES = 30
SEAM_REACH = RATE // 200
GOOD_SEAM = 0.4


def encode(loop: Samples, title: str) -> bytes:
    """The stream's serial number is fixed, so that the same samples give the same file."""
    raw = ["--raw", "--raw-bits=16", "--raw-chan=2", f"--raw-rate={RATE}", "--raw-endianness=0"]
    command = ["oggenc", "--quiet", *raw, f"--quality={QUALITY}", "--serial=1", f"--title={title}"]
    samples = np.round(loop.T * FULL_SCALE).astype("<i2").tobytes()
    return subprocess.check_output([*command, "-"], input=samples)


def decode(ogg: bytes) -> Samples:
    command = ["oggdec", "--quiet", "--raw", "--bits=16", "--endianness=0", "--output=-", "-"]
    samples = np.frombuffer(subprocess.check_output(command, input=ogg), "<i2")
    return samples.reshape(-1, 2).T.astype(np.float64) / FULL_SCALE


def seam_ratio(loop: Samples) -> float:
    """The step from the last sample to the first, over the largest of those round it."""
    joined = np.hstack((loop[:, -SEAM_REACH:], loop[:, :SEAM_REACH]))
    steps = np.abs(np.diff(joined)).max(axis=0)
    return float(steps[SEAM_REACH - 1] / np.delete(steps, SEAM_REACH - 1).max())


def encode_loop(loop: Samples, title: str) -> bytes:
    """Vorbis errs differently at a file's two ends, so this tries cuts until the ends agree."""
    if np.abs(loop).max() >= 1:
        raise ScoreError("it would clip")
    flattest = sorted(CUTS, key=lambda cut: float(np.abs(loop[:, -cut] - loop[:, -cut - 1]).max()))
    for cut in flattest[:MOST_TRIES]:
        ogg = encode(np.roll(loop, cut, axis=1), title)
        if seam_ratio(decode(ogg)) <= GOOD_SEAM:
            return ogg
    raise ScoreError(f"none of {MOST_TRIES} cuts gives a smooth seam")
