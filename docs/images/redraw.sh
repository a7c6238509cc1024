#!/bin/sh
# Redraws the pictures of the built-in grammars in this folder. Needs cargo and ImageMagick.
set -eu
cd "$(dirname "$0")/../.."

for grammar in grammars/*.graft; do
    picture=docs/images/$(basename "$grammar" .graft).png
    cargo run --release --quiet -- generate "$grammar" -o "$picture"
    if [ "$grammar" = grammars/village.graft ]; then
        cp "$picture" docs/images/hero.png
    fi
    # A palette keeps the repository small, and flat shading needs no dithering.
    convert "$picture" -resize 800x640 +dither -colors 256 -strip "PNG8:$picture"
done
