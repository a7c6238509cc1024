#!/bin/sh
# Checks .glb files with Khronos's validator, and fails on any error or warning. Needs node and npm.
# Usage: .ci/validate-glb.sh FILE...
set -eu

version=2.0.0-dev.3.10
scripts=$(cd "$(dirname "$0")" && pwd)
install=${CARGO_TARGET_DIR:-$scripts/../target}/gltf-validator-$version

if [ $# -eq 0 ]; then
    echo "usage: $0 FILE..." >&2
    exit 2
fi
if [ ! -d "$install/node_modules/gltf-validator" ]; then
    mkdir -p "$install"
    npm install --prefix "$install" --no-save --no-package-lock --ignore-scripts --no-audit --no-fund \
        --loglevel error "gltf-validator@$version"
fi
NODE_PATH=$install/node_modules exec node "$scripts/validate-glb.cjs" "$@"
