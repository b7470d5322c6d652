# Sourced by ./run: installs the system's and npm's packages that a job needs and lacks. Both keep to bash 3.2,
# which macOS has.

is_debian() {
  grep -qsx -e "VERSION_CODENAME=$1" -e "DEBIAN_CODENAME=$1" /etc/os-release
}

# Where releases differ, "a|b" takes the first that there is.
apt_packages() {
  local boost=
  if is_debian bookworm; then boost=1.81; fi # its usual one is too old
  case $1 in
    build) echo "g++ cmake ninja-build ccache mold libboost$boost-dev libboost-url$boost-dev
                 libboost-json$boost-dev nlohmann-json3-dev libxxhash-dev
                 libspdlog-dev libsqlite3-dev libsqlitecpp-dev libsodium-dev libcli11-dev libicu-dev doctest-dev
                 libpugixml-dev libmd4c-dev libmd4c-html0-dev libtcmalloc-minimal4|libtcmalloc-minimal4t64" ;;
    test) echo "chromium chromium-headless-shell firefox-esr python3-websockets sqlite3 openssl" ;;
    fuzz) echo "clang libclang-rt-dev" ;;
    symbols) echo "llvm" ;;
    proxies)
      echo "openssl libzstd1 libpcre2-8-0 libsystemd0 libopentracing-c-wrapper0|libopentracing-c-wrapper0t64"
      if is_debian bookworm; then echo "liblua5.3-0"; else echo "liblua5.4-0 libjemalloc2"; fi
      ;;
    lint) echo "git clang-format clang-tidy" ;;
    package_deb) echo "dpkg-dev file" ;;
    package_linux) echo "dpkg-dev icu-devtools" ;;
    package_windows) echo "dpkg-dev icu-devtools g++-mingw-w64-x86-64-posix clang lld make tcl zip" ;;
    try_linux) echo "debootstrap" ;;
    try_windows) echo "wine wine64 unzip" ;;
    try_webkit) echo "webkit2gtk-driver xvfb xauth" ;;
    try_libreoffice) echo "libreoffice-calc" ;;
  esac
}

# Only for building. The tests and the packages need Linux.
brew_packages="cmake ninja ccache boost nlohmann-json xxhash spdlog sqlite sqlitecpp libsodium cli11 icu4c pugixml md4c doctest"

has_node() {
  command -v npm >/dev/null && node -e 'process.exit(parseInt(process.versions.node) >= 18 ? 0 : 1)' 2>/dev/null
}

as_root() {
  if ((EUID == 0)); then
    "$@"
  elif command -v sudo >/dev/null; then
    sudo "$@"
  else
    echo "There is no sudo here. As root, run: $*"
    return 1
  fi
}

refresh_package_lists() {
  as_root apt-get update -qq || echo "Some package lists could not be refreshed; trying anyway."
}

install_apt_packages() {
  local missing=() choices
  for choices in "$@"; do
    [[ $(dpkg-query -W -f ' ${db:Status-Status} ' ${choices//|/ } 2>/dev/null) == *' installed '* ]] || missing+=("$choices")
  done
  ((${#missing[@]} > 0)) || return 0
  echo "Installing packages: ${missing[*]}"
  refresh_package_lists
  as_root env DEBIAN_FRONTEND=noninteractive apt-get satisfy -y -qq --no-install-recommends "${missing[@]}"
}

install_brew_packages() {
  local package
  for package in "$@"; do
    brew list --versions "$package" >/dev/null || brew install "$package"
  done
  # Homebrew keeps these two out of the way of the system's own.
  export CMAKE_PREFIX_PATH="$(brew --prefix sqlite):$(brew --prefix icu4c):$(brew --prefix)"
  export CPLUS_INCLUDE_PATH="$(brew --prefix)/include"
}

# Installing these would start three servers at every boot, so they are only unpacked. Without apt, the
# tests look for them on the PATH.
unpack_proxies() (
  command -v apt-get >/dev/null && [[ ! -d build/proxies ]] || return 0
  echo "Unpacking Debian's caddy, nginx and haproxy into build/proxies/"
  rm -rf build/proxies.part
  mkdir -p build/proxies.part
  cd build/proxies.part
  download() { apt-get download -qq caddy nginx haproxy; }
  download 2>/dev/null || { refresh_package_lists && download; }
  for package in *.deb; do dpkg-deb --extract "$package" .; done
  mv "$PWD" ../proxies
) >&2

# Other systems name their packages differently, so there we only say what is needed.
list_needs() {
  [[ ! -f build/asterism ]] || return 0
  echo "Packages are installed for you only with apt or Homebrew. Here, install the equivalents of these, or newer:"
  echo "  $* (and Node.js 18 with npm)"
  command -v cmake >/dev/null && command -v ninja >/dev/null && has_node || exit 1
}

install_npm_packages() {
  cmp -s package-lock.json node_modules/.installed-lock && return 0
  echo "Installing the npm packages of package-lock.json into node_modules/"
  npm ci --loglevel=error
  cp package-lock.json node_modules/.installed-lock
}

install_for() {
  local job wanted node=
  wanted=$(for job in "$@"; do apt_packages "$job"; done | xargs -n 1 | sort -u)
  has_node || node=missing
  if command -v dpkg-query >/dev/null && command -v apt-get >/dev/null; then
    install_apt_packages $wanted ${node:+nodejs npm}
  elif command -v brew >/dev/null; then
    install_brew_packages $brew_packages ${node:+node}
  else
    list_needs $wanted
  fi
  install_npm_packages
} >&2
