#!/bin/sh
# Learns the gallery's grammars from examples/lessons.txt, each line of which is an example and its flags.
# Usage: learn.sh PROGRAM FOLDER [PICTURES]. The grammars go in FOLDER, and pictures of the examples in PICTURES.
set -eu
examples=$(dirname "$0")/examples
export program="$1" folder="$2" pictures="${3:-}" examples

# shellcheck disable=SC2016 # The inner shell expands them.
xargs -L 1 sh -c '
    name=${0%.*}
    # A dressing lies beside its example.
    for flag; do
        shift
        case $flag in *.dress.json) flag=$examples/$flag ;; esac
        set -- "$@" "$flag"
    done
    "$program" learn "$examples/$0" "$@" -o "$folder/$name.graft" ${pictures:+-o "$pictures/$name-example.png"}
' <"$examples/lessons.txt"
