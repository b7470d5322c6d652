#!/usr/bin/env bash
# Runs suites that ./run test has prepared, two at a time and each even if another fails. The last line is one
# count of them all.
set -uo pipefail

# Some tests also read others' files, which we may not ship.
if REFERENCE_DATA=$(realpath -qe "${REFERENCE_DATA:-../shared/data}"); then
  export REFERENCE_DATA
else
  unset REFERENCE_DATA
  echo "There is no folder of REFERENCE_DATA, so the tests that read it are skipped."
fi

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

# total PATTERN FILE: the sum of the numbers that the pattern captures.
total() {
  sed -nE -e 's/\x1b\[[0-9;]*m//g' -e "s/$1/\\1/p" "$2" | awk '{ sum += $1 } END { print sum + 0 }'
}

# counted PASSED_PATTERN FAILED_PATTERN COMMAND...: a command that crashes or runs nothing is one failure.
counted() {
  local status good bad log=$work/$suite.last
  echo "== ${*:3}"
  "${@:3}" 2>&1 | tee "$log"
  status=$?
  good=$(total "$1" "$log")
  bad=$(total "$2" "$log")
  if ((bad == 0 && (status != 0 || good == 0))); then bad=1; fi
  echo "$good $bad" >>"$work/$suite.count"
}

node_tests() {
  counted '^[^ ]+ pass ([0-9]+)$' '^[^ ]+ fail ([0-9]+)$' node --test --test-reporter=spec "$@"
}

playwright_tests() {
  counted '^ +([0-9]+) passed.*' '^ +([0-9]+) failed.*' npx playwright test --config "$1/playwright.config.mjs"
}

suite_unit() {
  local folder
  for folder in tests/unit/*/; do
    compgen -G "$folder*.cpp" >/dev/null || continue
    counted '.*test cases:.*\| +([0-9]+) passed.*' '.*test cases:.*\| +([0-9]+) failed.*' \
      "build/$(basename "$folder")_test"
  done
  counted '^100% tests passed.* out of ([0-9]+)$' '.* ([0-9]+) tests failed.*' \
    ctest --test-dir build --output-on-failure -R _is_current
}

suite_client() { node_tests tests/client/*.test.mjs; }
suite_server() { node_tests tests/server/*.test.mjs; }
suite_bench() { node_tests tests/bench/*.test.mjs; }
suite_browser() { playwright_tests tests/browser; }
suite_hosting() { playwright_tests tests/hosting; }

# It has a build of its own, made here so that another suite can run meanwhile.
suite_fuzz() {
  cmake --preset fuzz >/dev/null && cmake --build build/fuzz --parallel 1 --target fuzzers &&
    node_tests tests/fuzz/*.test.mjs
}

# Takes each suite that the other lane has not, and prints its output in one piece when it ends.
lane() {
  local suite
  for suite in "$@"; do
    mkdir "$work/$suite" 2>/dev/null || continue
    flock "$work" echo "Running the $suite suite."
    SECONDS=0
    { "suite_$suite"; echo "The $suite suite took $SECONDS s."; } >"$work/$suite.log" 2>&1
    flock "$work" cat "$work/$suite.log"
  done
}

if (($# == 1)); then
  suite=$1
  "suite_$suite"
else
  # A pipeline, because Ctrl-C does not reach jobs in the background.
  { lane "$@" >&3 | lane "$@"; } 3>&1
fi

passed=0
failed=0
for suite in "$@"; do
  [[ -f $work/$suite.count ]] || echo 0 1 >"$work/$suite.count"
  read -r good bad < <(awk '{ good += $1; bad += $2 } END { print good, bad }' "$work/$suite.count")
  ((bad == 0)) || echo "The $suite suite failed."
  passed=$((passed + good))
  failed=$((failed + bad))
done
echo "$passed passed, $failed failed" | tee build/test-count
((failed == 0))
