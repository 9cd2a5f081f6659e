# shellcheck shell=bash
# What the checks need of the system itself. All that needs root is in this file.

to_build=() tools=() apt_updated=

has() { command -v "$1" >/dev/null; }
has_chromium() { [ -n "${SPINBOX_CHROMIUM:-}" ] || has chromium-headless-shell || has chromium; }

as_root() {
  if [ "$(id -u)" = 0 ]; then "$@"; else sudo -n "$@"; fi
}

# Fills to_build and tools with Debian's names for what is missing.
find_what_is_missing() {
  local python=${PYTHON:-python3}
  "$python" -c 'import ensurepip' 2>/dev/null || to_build+=(python3-venv)
  # evdev is built from source, and the tests build a fake GPIO chip and a failing disk.
  cc -E - <<<'#include <stdio.h>' &>/dev/null || to_build+=(gcc libc6-dev)
  has git || tools+=(git)
  has npm || tools+=(nodejs npm)
  [ "$(uname)" = Linux ] || return 0
  [ -e "$("$python" -c 'import sysconfig; print(sysconfig.get_path("include"))')/Python.h" ] || to_build+=(python3-dev)
  [ -d /usr/share/fonts/opentype/unifont ] || tools+=(fonts-unifont)
  # Anyone else gets Playwright's own Chromium, which needs no root.
  has_chromium || [ "$(id -u)" != 0 ] || tools+=(chromium-headless-shell fonts-liberation)
  has systemd-analyze || tools+=(systemd)
  has ip || tools+=(iproute2)
  has espeak-ng || tools+=(espeak-ng)
  has aplay || tools+=(alsa-utils)
  has pico2wave || tools+=(libttspico-utils)
}

say_what_needs_root() {
  local missing="${to_build[*]:-} ${tools[*]:-}"
  [ "$missing" != " " ] || return 0
  echo "The checks need root for one thing, which is to install these with apt: ${missing# }" >&2
  { has apt-get && as_root true 2>/dev/null; } ||
    fail "Nothing was installed. Install those yourself, or run \`sudo -v\` first. Debian has libttspico-utils in non-free."
}

apt_get() { as_root env DEBIAN_FRONTEND=noninteractive apt-get -qq -o DPkg::Lock::Timeout=600 "$@"; }

# apt waits by itself for the lock on packages, but not for the one on its lists.
update_the_lists() {
  local said
  for _ in {1..120}; do
    said=$(LC_ALL=C apt_get update "$@" 2>&1) || true # one unreachable source need not stop the install
    [[ $said == *"Could not get lock"* ]] || return 0
    echo "Waiting for another program to finish with apt ..." >&2
    sleep 5
  done
}

# Debian keeps the Pico voice in non-free. That is added for this one install, and not to the system's sources.
install_from_non_free() {
  local folder options
  folder=$(mktemp -d) && chmod 755 "$folder" && mkdir -p "$folder/lists/partial"
  # shellcheck disable=SC2016
  apt-get indextargets --format 'deb $(REPO_URI) $(RELEASE) main non-free' 'Label: Debian' 'Component: main' |
    sed -n 1p >"$folder/sources.list"
  options=(-o "Dir::Etc::SourceList=$folder/sources.list" -o Dir::Etc::SourceParts=- -o "Dir::State::Lists=$folder/lists")
  options+=(-o Dir::Cache::pkgcache= -o Dir::Cache::srcpkgcache=)
  update_the_lists "${options[@]}"
  apt_get "${options[@]}" install -y --no-install-recommends "$1" >/dev/null
  as_root rm -r "$folder"
}

apt_install() {
  local package in_reach=()
  [ $# -gt 0 ] || return 0
  [ -n "$apt_updated" ] || update_the_lists
  apt_updated=yes
  for package; do
    if [ "$package" = libttspico-utils ] && [ -z "$(apt-cache madison "$package")" ]; then
      install_from_non_free "$package"
    else
      in_reach+=("$package")
    fi
  done
  apt_get install -y --no-install-recommends ${in_reach[@]+"${in_reach[@]}"} >/dev/null || fail "apt could not install: $*"
}

prepare_to_build() {
  find_what_is_missing
  say_what_needs_root
  apt_install ${to_build[@]+"${to_build[@]}"}
}

prepare_tools() { apt_install ${tools[@]+"${tools[@]}"}; }
