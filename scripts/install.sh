# Sourced by ./run: installs the Debian and npm packages that a job needs and lacks.

declare -A packages=(
  [build]="g++ cmake ninja-build ccache mold libboost1.81-dev libboost-url1.81-dev nlohmann-json3-dev libspdlog-dev libsqlite3-dev
           libsqlitecpp-dev libsodium-dev libcli11-dev libtcmalloc-minimal4 doctest-dev"
  [test]="chromium chromium-headless-shell firefox-esr python3-websockets sqlite3"
  [fuzz]="clang libclang-rt-dev"
  [symbols]="llvm"
  [proxies]="openssl libzstd1 libpcre2-8-0 liblua5.3-0 libopentracing-c-wrapper0 libsystemd0"
  [lint]="git clang-format clang-tidy"
  [package]="dpkg-dev file"
)

has_node() {
  command -v npm >/dev/null && node -e 'process.exit(parseInt(process.versions.node) >= 18 ? 0 : 1)' 2>/dev/null
}

is_debian_12() {
  grep -qsx -e 'VERSION_CODENAME=bookworm' -e 'DEBIAN_CODENAME=bookworm' /etc/os-release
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

install_debian_packages() {
  local missing=() package
  for package in "$@"; do
    [[ $(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null) == installed ]] || missing+=("$package")
  done
  ((${#missing[@]} > 0)) || return 0
  echo "Installing Debian packages: ${missing[*]}"
  refresh_package_lists
  as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}"
}

# Installing these would start three servers at every boot, so they are only unpacked. Elsewhere than on
# Debian 12, the tests look for them on the PATH.
unpack_proxies() (
  is_debian_12 && [[ ! -d build/proxies ]] || return 0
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
  echo "Packages are installed for you only on Debian 12. Here, install the equivalents of these, or newer:"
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
  local job wanted=()
  # Several suites may ask for the same job.
  for job in $(printf '%s\n' "$@" | sort -u); do wanted+=(${packages[$job]}); done
  if is_debian_12; then
    has_node || wanted+=(nodejs npm)
    install_debian_packages "${wanted[@]}"
  else
    list_needs "${wanted[@]}"
  fi
  install_npm_packages
} >&2
