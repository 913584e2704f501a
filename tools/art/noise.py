"""Repeatable randomness, so that the generator always makes the same pictures."""

import math
import struct
import zlib

BAYER = ((0, 8, 2, 10), (12, 4, 14, 6), (3, 11, 1, 9), (15, 7, 13, 5))


def chance(*keys: int) -> float:
    """From 0 up to 1, fixed by the keys."""
    mixed = zlib.crc32(struct.pack(f"<{len(keys)}i", *keys)) * 0x9E3779B1 & 0xFFFFFFFF
    return ((mixed ^ mixed >> 15) * 0x85EBCA6B & 0xFFFFFFFF) / 2**32


def between(low: float, high: float, *keys: int) -> float:
    return low + (high - low) * chance(*keys)


def wave(x: float, period: int, knots: int, seed: int) -> float:
    """A smooth curve between 0 and 1 that repeats after a period."""
    position = x / period * knots
    knot = math.floor(position)
    part = position - knot
    start, end = chance(seed, knot % knots), chance(seed, (knot + 1) % knots)
    return start + (end - start) * part * part * (3 - 2 * part)


def dither(x: int, y: int) -> float:
    """The threshold of an ordered dither, between 0 and 1."""
    return (BAYER[y % 4][x % 4] + 0.5) / 16
