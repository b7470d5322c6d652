#!/usr/bin/env bash
# Lints the files named, or all of them. Every linter runs even if another fails; warnings are errors.
set -uo pipefail

status=0
check() {
  echo "== $1"
  "${@:2}" || { echo "$1 found faults." >&2; status=1; }
}

# Two at a time, since one run over Beast takes gigabytes. The largest files go first, to finish together.
tidy() {
  local database=build/dev
  cmake --preset dev >/dev/null || return
  ls -S "$@" | xargs -d '\n' -n 1 -P 2 clang-tidy -p "$database" --quiet 2>&1 |
    sed -E '/^[0-9]+ warnings? generated\.$/d'
}

cpp=()
units=()
web=()
if (($# == 0)); then
  mapfile -t cpp < <(find server protocol tests -name node_modules -prune -o -name '*.[ch]pp' -print)
  # Headers are checked through the sources that include them.
  for file in "${cpp[@]}"; do [[ $file == *.hpp ]] || units+=("$file"); done
  web=(.)
else
  for file in "$@"; do
    if [[ $file == *.[ch]pp ]]; then cpp+=("$file"); else web+=("$file"); fi
  done
  units=("${cpp[@]}")
fi

if ((${#cpp[@]} > 0)); then check clang-format clang-format --dry-run --Werror "${cpp[@]}"; fi
if ((${#web[@]} > 0)); then check Biome npm run --silent lint -- --no-errors-on-unmatched "${web[@]}"; fi
if (($# == 0)) || [[ $* =~ \.tsx?( |$) ]]; then check tsc npm run --silent typecheck; fi
if ((${#units[@]} > 0)); then check clang-tidy tidy "${units[@]}"; fi
exit $status
