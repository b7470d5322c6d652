#!/usr/bin/env bash
# Lints the files named, or all of them. Every linter runs even if another fails; warnings are errors.
set -uo pipefail

status=0
check() {
  echo "== $1"
  "${@:2}" || { echo "$1 found faults." >&2; status=1; }
}

# The build compiles each module as one unit. Checking it that way too reads its headers once.
units_of() {
  local units
  mapfile -t units < <(grep -oP '"file": "\K.*/Unity/[^"]+' build/compile_commands.json)
  # The largest go first, so that the last ones end together.
  ls -S "${units[@]}"
  for file in "$@"; do
    [[ $file == *.hpp ]] || grep -qF "/$file\"" "${units[@]}" || echo "$file"
  done
}

# tidy LISTER FILE...: two at a time, since one run over Beast takes gigabytes. The code for Windows needs
# headers that this build lacks. A file named alone borrows the flags of some unit near it, which may not know
# where the detector of encodings is.
tidy() {
  local detector=-isystem$PWD/node_modules/ced/vendor/compact_enc_det
  cmake --preset release >/dev/null || return
  "$@" | sed '\|^server/system/windows/|d' |
    xargs -r -d '\n' -n 1 -P 2 clang-tidy -p build --config-file .clang-tidy --extra-arg="$detector" --quiet 2>&1 |
    sed -E '/^[0-9]+ warnings? generated\.$/d'
}

cpp=()
web=()
if (($# == 0)); then
  mapfile -t cpp < <(find server protocol tests -name node_modules -prune -o -name '*.[ch]pp' -print)
  lister=units_of
  web=(.)
else
  for file in "$@"; do
    if [[ $file == *.[ch]pp ]]; then cpp+=("$file"); else web+=("$file"); fi
  done
  lister=ls
fi

if ((${#cpp[@]} > 0)); then check clang-format clang-format --dry-run --Werror "${cpp[@]}"; fi
if ((${#web[@]} > 0)); then check Biome npm run --silent lint -- --no-errors-on-unmatched "${web[@]}"; fi
if (($# == 0)) || [[ $* =~ \.tsx?( |$) ]]; then check tsc npm run --silent typecheck; fi
if ((${#cpp[@]} > 0)); then check clang-tidy tidy "$lister" "${cpp[@]}"; fi
exit $status
