#!/usr/bin/env bash
# Leaves at build/tuned/asterism a server that g++ has optimised as a whole, for what it was seen to do in a
# rehearsal. It is compiled twice, so only the Debian package and the benchmark wait for it.
set -euo pipefail

# It would rewrite the paths in only one of the two builds, and the profile would not fit.
export CCACHE_DISABLE=1

build_as() {
  cmake --preset "$1"
  cmake --build build/tuned --parallel "${CMAKE_BUILD_PARALLEL_LEVEL:-$(nproc)}" --target asterism
}

rm -rf build/tuned
build_as rehearsal
ASTERISM_BIN=build/tuned/asterism node tests/bench/rehearsal.mjs
if [[ -z $(find build/tuned -name '*.gcda') ]]; then
  echo "The rehearsal left no profile." >&2
  exit 1
fi
build_as tuned
