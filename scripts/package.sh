#!/usr/bin/env bash
# Makes the packages named, in build/, and then the checksums of all that are there. ./run package installs what
# it needs.
set -euo pipefail

version=$(sed -nE 's/^project\(asterism VERSION ([0-9.]+).*/\1/p' CMakeLists.txt)
cores=${CMAKE_BUILD_PARALLEL_LEVEL:-$(nproc)}

# fetch_sources PACKAGE...: Debian's source of each, in build/sources/PACKAGE. Its lists of sources are kept
# there too, so the machine's own settings stay as they are and root is not needed.
fetch_sources() (
  mkdir -p build/sources/apt/lists/partial
  cd build/sources/apt
  apt=(apt-get -qq -o "Dir::Etc::SourceList=$PWD/list" -o Dir::Etc::SourceParts=- -o "Dir::State::Lists=$PWD/lists"
    -o "Dir::Cache=$PWD" -o "APT::Sandbox::User=$(id -un)")
  for package in "$@"; do
    [[ ! -d ../$package ]] || continue
    if [[ -z ${listed-} ]]; then
      apt-get indextargets --format 'deb-src $(REPO_URI) $(RELEASE) main' 'Label: Debian' 'Created-By: Packages' |
        sort -u >list
      "${apt[@]}" update
      listed=yes
    fi
    echo "Fetching Debian's source of $package"
    rm -rf "$package"-*/
    if [[ $package == md4c ]]; then
      # Not every mirror has Debian's own half of this one.
      "${apt[@]}" source --tar-only --download-only md4c >/dev/null
      tar -xf md4c_*.orig.tar.gz
    else
      "${apt[@]}" source "$package" >/dev/null
    fi
    mv "$package"-*/ "../$package"
  done
)

# stage SYSTEM PROGRAM FOLDER: builds the program, and fills the folder with all that a download holds.
stage() {
  cmake --preset "$1"
  cmake --build "build/$1" --parallel "$cores" --target asterism
  rm -rf "$3"
  mkdir -p "$3"
  cp "build/$1/$2" "$3"
  cp "cmake/bundled/readme-$1.txt" "$3/README.txt"
  cp LICENSE "$3/LICENSE.txt"
  scripts/notices.sh "$1" >"$3/NOTICES.txt"
}

package_deb() {
  scripts/tune.sh
  scripts/notices.sh deb >build/tuned/NOTICES.txt
  cpack --config build/tuned/CPackConfig.cmake -B build
}

package_linux() {
  local name=asterism-$version-linux-$(uname -m)
  fetch_sources icu md4c pugixml
  stage linux asterism "build/linux/$name"
  tar -czf "build/$name.tar.gz" -C build/linux --owner=0 --group=0 --numeric-owner "$name"
}

package_windows() {
  local name=asterism-$version-windows-x86_64
  fetch_sources icu libsodium md4c pugixml sqlite3 sqlitecpp
  stage windows asterism.exe "build/windows/$name"
  rm -f "build/$name.zip"
  zip -q -9 --junk-paths "build/$name.zip" "build/windows/$name"/*
}

for kind in "$@"; do "package_$kind"; done

cd build
shopt -s nullglob
sha256sum asterism_"$version"_*.deb asterism-"$version"-*.{tar.gz,zip} | tee SHA256SUMS
