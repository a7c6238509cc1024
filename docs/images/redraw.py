#!/usr/bin/env python3
"""Redraws the pictures of the built-in grammars in this folder. Needs cargo and Pillow."""

import subprocess
import tempfile
from pathlib import Path

from PIL import Image

FOLDER = Path(__file__).resolve().parent
PROJECT = FOLDER.parent.parent
SEED = 1
THUMBNAIL_BOX = (800, 640)


def draw(grammar):
    with tempfile.TemporaryDirectory() as scratch:
        output = Path(scratch) / "drawing.png"
        command = ["cargo", "run", "--release", "--quiet", "--", "generate", grammar, "--seed", str(SEED)]
        subprocess.run([*command, "-o", output], cwd=PROJECT, check=True)
        return Image.open(output).convert("RGB")


def save(picture, name):
    # A palette keeps the repository small, and flat shading needs no dithering.
    palette = picture.quantize(256, Image.Quantize.MAXCOVERAGE, kmeans=2, dither=Image.Dither.NONE)
    palette.save(FOLDER / f"{name}.png", optimize=True)


for grammar in sorted(PROJECT.glob("grammars/*.graft")):
    picture = draw(grammar)
    if grammar.stem == "village":
        picture.save(FOLDER / "hero.png", optimize=True)
    picture.thumbnail(THUMBNAIL_BOX, Image.Resampling.LANCZOS)
    save(picture, grammar.stem)
