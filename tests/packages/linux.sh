#!/usr/bin/env bash
# Runs the Linux download in a bare Debian 13, which debootstrap makes. It needs root.
set -euo pipefail

root=$PWD/build/debian-13
if [[ ! -d $root ]]; then
  rm -rf "$root.part"
  debootstrap --variant=minbase trixie "$root.part" \
    "$(apt-get indextargets --format '$(REPO_URI)' 'Label: Debian' 'Created-By: Packages' | head -1)"
  mv "$root.part" "$root"
fi
tar -xzf "$(ls -t build/asterism-*-linux-*.tar.gz | head -1)" --strip-components=1 -C "$root/opt"

export ASTERISM_BIN=$root.sh ASTERISM_PACKAGED=1
printf '#!/bin/sh\nexec chroot "%s" /opt/asterism "$@"\n' "$root" >"$ASTERISM_BIN"
chmod +x "$ASTERISM_BIN"

# A scratch folder has the same path inside that root as outside.
export TMPDIR=$root/tmp
mkdir -p "$root$root"
ln -sfn /tmp "$root$TMPDIR"

node --test --test-reporter=spec tests/server/{contract,roles,spreadsheets}.test.mjs
env -u TMPDIR npx playwright test --config tests/browser/playwright.config.mjs end-to-end.spec.mjs
