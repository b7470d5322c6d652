#!/usr/bin/env bash
# Runs the server's tests and an evening in the browser against the zip's asterism.exe, under Wine.
# Arguments, if any, are the server's test files to run instead.
set -euo pipefail

work=$PWD/build/wine
export WINEPREFIX=$work/prefix WINEDEBUG=-all WINEDLLOVERRIDES="mscoree,mshtml=" LC_ALL=C.UTF-8
export ASTERISM_BIN=$work/asterism ASTERISM_PACKAGED=1 ASTERISM_UNDER_WINE=1
mkdir -p "$WINEPREFIX"
unzip -qo "$(ls -t build/asterism-*-windows-*.zip | head -1)" asterism.exe -d "$work"
printf '#!/bin/sh\nexec wine "%s" "$@"\n' "$work/asterism.exe" >"$ASTERISM_BIN"
chmod +x "$ASTERISM_BIN"

# Started by a test, Wine's own processes would keep that test's pipes open. Both act on our prefix alone.
wineserver --wait
wineserver --persistent
trap 'wineserver --kill' EXIT
wine wineboot >"$work/boot.log" 2>&1

if (($# > 0)); then
  node --test --test-reporter=spec "$@"
else
  node --test --test-reporter=spec tests/server/*.test.mjs tests/packages/windows.test.mjs
  npx playwright test --config tests/browser/playwright.config.mjs end-to-end.spec.mjs
fi
