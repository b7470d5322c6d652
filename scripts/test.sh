#!/usr/bin/env bash
# Runs suites that ./run test has built, each even if another fails, and ends with one count of them all.
set -uo pipefail
shopt -s nullglob

passed=0
failed=0
log=$(mktemp)
trap 'rm -f "$log"' EXIT

# The sum of the numbers that a pattern captures in the last suite's output.
total() {
  sed -nE -e 's/\x1b\[[0-9;]*m//g' -e "s/$1/\\1/p" "$log" | awk '{ sum += $1 } END { print sum + 0 }'
}

# counted PASSED_PATTERN FAILED_PATTERN COMMAND...: a suite that crashes or runs nothing is one failure.
counted() {
  local status good bad
  echo "== ${*:3}"
  "${@:3}" 2>&1 | tee "$log"
  status=$?
  good=$(total "$1")
  bad=$(total "$2")
  if ((bad == 0 && (status != 0 || good == 0))); then bad=1; fi
  passed=$((passed + good))
  failed=$((failed + bad))
}

node_tests() {
  (($# > 0)) || return 0
  counted '^[^ ]+ pass ([0-9]+)$' '^[^ ]+ fail ([0-9]+)$' node --test --test-reporter=spec "$@"
}

suite_unit() {
  local folder sources
  for folder in tests/unit/*/; do
    sources=("$folder"*.cpp)
    ((${#sources[@]} > 0)) || continue
    counted '.*test cases:.*\| +([0-9]+) passed.*' '.*test cases:.*\| +([0-9]+) failed.*' \
      "build/$(basename "$folder")_test"
  done
}

suite_client() { node_tests tests/client/*.test.mjs; }
suite_server() { node_tests tests/server/*.test.mjs; }
suite_fuzz() { node_tests tests/fuzz/*.test.mjs; }
suite_bench() { node_tests tests/bench/*.test.mjs; }
suite_browser() { counted '^ +([0-9]+) passed.*' '^ +([0-9]+) failed.*' npm run --silent test:browser; }

(($# > 0)) || set -- unit client server browser fuzz bench
for suite in "$@"; do
  declare -F "suite_$suite" >/dev/null || { echo "There is no suite \"$suite\"." >&2; exit 2; }
  "suite_$suite"
done

echo "$passed passed, $failed failed" | tee build/test-count
((failed == 0))
