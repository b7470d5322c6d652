#!/usr/bin/env bash
# notices.sh deb|linux|windows: prints the licence notices of all that is built into that package's program.
set -euo pipefail

# By Debian's names. The .deb leaves some of them to packages of their own, but to name those does no harm.
libraries=("$(dpkg-query -S /usr/include/boost/version.hpp | cut -d: -f1)" libcli11-dev libfmt-dev libicu-dev
  libmd4c-dev libpugixml-dev libsodium-dev libspdlog-dev libsqlite3-dev libsqlitecpp-dev libxxhash-dev)
case $1 in
  linux) libraries+=(libc6 gcc-12-base) ;;
  windows) libraries+=(mingw-w64-common gcc-mingw-w64-base) ;;
esac

# notice TITLE FILE...
notice() {
  printf '\n\n======== %s ========\n\n' "$1"
  cat "${@:2}"
}

echo "Asterism is under the MIT licence. It holds the work of others, whose notices follow."
notice "Credits" docs/credits.md

files=()
for library in "${libraries[@]}"; do
  files+=("/usr/share/doc/$library/copyright")
  notice "$library $(dpkg-query -W -f '${Version}' "$library")" "${files[-1]}"
done

# The page's packages, and any source that the server takes from npm. One without a file has only its licence's name.
shopt -s nullglob nocaseglob
for folder in $(node -p 'Object.entries(require("./package-lock.json").packages)
    .filter(([path, { dev }]) => path && !dev).map(([path]) => path).join("\n")'); do
  notice "$(node -p 'const p = require(process.argv[1]); `${p.name} ${p.version} (${p.license})`' "./$folder/package.json")" \
    /dev/null "$folder"/licen[cs]e*
done

# Debian's notices only point to the commonest licences.
for licence in $(grep -ohP '/usr/share/common-licenses/\K[\w.-]*\w' "${files[@]}" | sort -u); do
  [[ ! -f /usr/share/common-licenses/$licence ]] || notice "$licence" "/usr/share/common-licenses/$licence"
done
