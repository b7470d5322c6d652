# Sourced by ./run: installs the Debian and npm packages that a job needs and lacks.

declare -A packages=(
  [build]="g++ cmake ninja-build ccache mold libboost1.81-dev nlohmann-json3-dev libspdlog-dev libsqlite3-dev
           libsqlitecpp-dev libsodium-dev libcli11-dev doctest-dev"
  [test]="chromium python3-websockets sqlite3"
  [lint]="git clang-format clang-tidy"
  [package]="dpkg-dev file"
)

has_node() {
  command -v npm >/dev/null && node -e 'process.exit(parseInt(process.versions.node) >= 18 ? 0 : 1)' 2>/dev/null
}

is_debian_12() {
  grep -qsx -e 'VERSION_CODENAME=bookworm' -e 'DEBIAN_CODENAME=bookworm' /etc/os-release
}

install_debian_packages() {
  local missing=() package as_root=()
  for package in "$@"; do
    [[ $(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null) == installed ]] || missing+=("$package")
  done
  ((${#missing[@]} > 0)) || return 0
  echo "Installing Debian packages: ${missing[*]}"
  if ((EUID != 0)); then
    command -v sudo >/dev/null || { echo "There is no sudo here. As root, run: apt-get install ${missing[*]}"; exit 1; }
    as_root=(sudo)
  fi
  "${as_root[@]}" apt-get update -qq || echo "Some package lists could not be refreshed; trying anyway."
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}"
}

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
  for job in "$@"; do wanted+=(${packages[$job]}); done
  if is_debian_12; then
    has_node || wanted+=(nodejs npm)
    install_debian_packages "${wanted[@]}"
  else
    list_needs "${wanted[@]}"
  fi
  install_npm_packages
} >&2
