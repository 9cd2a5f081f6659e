#!/usr/bin/env bash
# Installs or upgrades the service. The new release is built and checked beside the old one,
# which plays on until the last step. Started by `./setup.sh install`.
set -euo pipefail

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
parts=$root/systemd
# shellcheck source=systemd/installer/steps.sh
source "$parts/installer/steps.sh"
# shellcheck source=systemd/installer/buses.sh
source "$parts/installer/buses.sh"
# shellcheck source=systemd/installer/clock.sh
source "$parts/installer/clock.sh"
# shellcheck source=systemd/installer/rollback.sh
source "$parts/installer/rollback.sh"

release=$prefix/releases/$(date +%Y%m%d-%H%M%S)-$$
work=$release/setup # drafts and build tools
clearer_voice=libttspico-utils # 32-bit Raspberry Pi OS lacks it
board='' display='' hotspot='' language=''
declare -A fact=([buses]="i2c spi" [port]=80) # of the settings in force; see firmware/config/amending.py

# ask_boards EXPRESSION: prints something of firmware/boards.py, which needs no packages.
ask_boards() {
  (cd "$root" && python3 -B -c "import typing; from firmware.boards import *; print($1)")
}

languages() {
  find "$root/companion/i18n" -name '*.po' -printf '%f\n' | sed 's/\.po$//' | sort | xargs echo en
}

# one_of OPTION VALUE CHOICES
one_of() {
  [[ $2 =~ ^[a-z0-9-]+$ && " $3 " == *" $2 "* ]] || usage_error "$1 takes one of: ${3// /, }."
}

read_options() {
  while [ $# -gt 0 ]; do
    case $1 in
      --board=* | --display=* | --language=*) set -- "${1%%=*}" "${1#*=}" "${@:2}" && continue ;;
      --board) one_of "$1" "${2-}" "$(ask_boards 'AUTO, *BOARDS')" && board=$2 && shift ;;
      --display) one_of "$1" "${2-}" "$(ask_boards 'AUTO, *typing.get_args(Driver)')" && display=$2 && shift ;;
      --language) one_of "$1" "${2-}" "$(languages)" && language=$2 && shift ;;
      --hotspot) hotspot=on ;;
      --no-hotspot) hotspot=off ;;
      --dry-run) dry_run=true ;;
      *) usage_error "install has no option $1." ;;
    esac
    shift
  done
}

has_network_manager() { systemctl is-active --quiet NetworkManager.service; }

check_system() {
  begin
  need "Spinbox needs Raspberry Pi OS Bookworm or newer, for Python 3.11." \
    /usr/bin/python3 -c 'import tomllib'
  [ "$hotspot" != on ] ||
    need "The hotspot needs NetworkManager. Turn that on, or leave out --hotspot." has_network_manager
  # A new box gets the hotspot unless told otherwise. An upgrade keeps what its settings say.
  if [ -z "$hotspot" ] && [ ! -e "$config" ] && has_network_manager &>/dev/null; then
    hotspot=on
  fi
  # Left by a power cut: too old to go back to, but perhaps the only whole copy of the games.
  [ ! -d "$saved" ] || run mv "$saved" "$saved-${release##*/}"
  on_failure=undo
}

undo() { roll_back "$release"; }

is_installed() { [ "$(dpkg-query -W -f '${db:Status-Status}' "$1" 2>/dev/null)" = installed ]; }

install_packages() {
  step "Install the system's packages" \
    "Check that the Pi is online, that its date is right and that the card has room."
  local package missing=()
  run await_clock
  while read -r package; do
    is_installed "$package" || missing+=("$package")
  done < <(grep -v '^#' "$parts/apt-packages.txt")
  [ ${#missing[@]} = 0 ] && is_installed $clearer_voice && return
  export DEBIAN_FRONTEND=noninteractive
  # Without the lists, the next step fails and says why. Only the voice can do without.
  run apt-get update || true
  if $dry_run || [[ $(LC_ALL=C apt-cache policy $clearer_voice) =~ Candidate:\ [0-9] ]]; then
    missing+=("$clearer_voice")
  fi
  # A power cut may have left packages half installed.
  run dpkg --configure -a || true
  # On a fresh card, the system's own first update may still hold the lock.
  download apt-get -o DPkg::Lock::Timeout=300 install --yes --fix-broken --no-install-recommends "${missing[@]}"
}

add_user() {
  step "Make the user spinbox and its groups" "Close any other program that edits users, and try again."
  local group
  for group in spinbox audio gpio i2c input spi; do
    run groupadd --system --force $group
  done
  id spinbox &>/dev/null ||
    run useradd --system --gid spinbox --no-create-home --home-dir "$data" --shell /usr/sbin/nologin spinbox
  run usermod --append --groups audio,gpio,i2c,input,spi spinbox
}

build_release() {
  step "Install Spinbox and its Python packages (the slow step)" \
    "Check that the Pi is online, that its date is right and that the card has room."
  local pip=("$release/bin/pip" install --no-deps --ignore-installed --no-cache-dir --disable-pip-version-check)
  run /usr/bin/python3 -m venv --system-site-packages "$release"
  download "${pip[@]}" --only-binary :all: --requirement "$parts/requirements.txt"
  download "${pip[@]}" --only-binary :all: --requirement "$parts/build-requirements.txt" --target "$work"
  step_remedy="This copy of Spinbox is damaged, or the card is full. Download it again."
  run env PYTHONPATH="$work" "${pip[@]}" --no-index --no-build-isolation "$root"
  run "$release/bin/python" -I "$parts/installer/precompile.py"
  # The daemon plays on without these, so a start alone would not show that one is broken.
  run env --chdir "$work" "$release/bin/python" -I -c 'import evdev, gpiozero, lgpio, luma.oled.device, spidev'
}

# Leaves the config to be installed in $work, and fills `fact`.
draft_config() {
  local name value source=$config
  [ -e "$source" ] || source=$parts/config.toml
  install --mode 600 "$source" "$work/config.toml"
  "$release/bin/python" -I -m firmware.config.amending "$work/config.toml" --shown-as "$config" \
    "$@" >"$work/facts"
  while read -r value; do
    name=${value%%=*}
    fact[$name]=${value#*=}
  done <"$work/facts"
}

check_settings() {
  step "Check the settings" "Mend that with: sudo nano $config"
  run draft_config ${board:+--board "$board"} ${display:+--display "$display"} \
    ${language:+--language "$language"} ${hotspot:+--hotspot "$hotspot"}
}

stop_old_version() {
  step "Stop the old version, if any, and copy its files and games" "Make room on the card."
  [ ! -e "$current" ] || run systemctl stop spinbox.service
  run save_for_rollback
}

enable_buses() {
  # shellcheck disable=SC2086
  with_buses "$boot_config" ${fact[buses]} >"$work/config.txt"
  cmp --silent "$work/config.txt" "$boot_config" && return
  put "$work/config.txt" "$boot_config"
  touch "$reboot_flag"
}

write_files() {
  local file
  step "Turn on the screen's buses" "Make sure that ${boot_config%/*} is neither full nor read-only."
  run enable_buses

  step "Write the settings and the service's files" "Make sure that the card is neither full nor read-only."
  run put "$work/config.toml" "$config" --mode 640 --group spinbox
  for file in "${!places[@]}"; do
    [ "$file" = mixed-routers.conf ] || run put "$parts/$file" "${places[$file]}"
  done
  if grep -qs "Zero 2" /proc/device-tree/model; then
    [ -e "${places[mixed-routers.conf]}" ] || run touch "$reboot_flag"
    run put "$parts/mixed-routers.conf" "${places[mixed-routers.conf]}"
  fi
  run chmod 755 "${places[command.sh]}"
  run sed -i "s|<port>80<|<port>${fact[port]}<|" "$avahi_file"
  run rm -rf "$work"
  if [ ! -e "$data/spinbox.db" ]; then
    run install --directory --owner spinbox --group spinbox --mode 750 "$data"
    run install --owner spinbox --group spinbox --mode 600 /dev/null "$data/test-the-wiring"
  fi
  # The release is on the card before the link to it is.
  run sync
  run ln -sfn "$release" "$current.new"
  run mv -T "$current.new" "$current"
}

# Ready is not enough: it must serve the page, and be the same process a moment later.
start_and_watch() {
  local since process
  since=$(date +@%s.%6N)
  systemctl start spinbox.service &&
    process=$(systemctl show --value --property MainPID spinbox.service) &&
    python3 -I "$parts/installer/answers.py" "${fact[host]}" "${fact[port]}" &&
    sleep 3 && [ -d "/proc/$process" ] && return
  journalctl --sync
  journalctl --identifier spinbox --output cat --no-pager --since "$since"
  return 1
}

start_service() {
  step "Start the service" \
    "The lines above give the cause. If the port is taken, stop that program or change port in $config."
  run systemctl daemon-reload
  run systemctl enable "${units[@]}"
  run start_and_watch
  on_failure=:

  step "Tidy up" "Spinbox is installed and running. Restart the Pi to finish."
  run find "$prefix/releases" -mindepth 1 -maxdepth 1 ! -path "$release" -exec rm -rf {} +
  run rm -rf "$saved" "${first_start[@]}"
  run systemctl restart systemd-journald.service
  # Neither drops a connection, which may be the one that this install came by.
  if has_network_manager &>/dev/null; then
    run systemctl reload NetworkManager.service
    run systemctl restart spinbox-hotspot.service
  fi
  run sync
}

report() {
  local address port=:${fact[port]}
  [ "$port" != :80 ] || port=
  echo
  echo "Spinbox is running, set up for the board \"${fact[board]}\". On a phone, open:"
  for address in $(hostname -I); do
    [[ $address == *:* ]] || echo "   http://$address$port/"
  done
  echo "   http://$(hostname --short).local$port/"
  [ -z "${fact[hotspot]}" ] ||
    echo "Away from known networks it makes the Wi-Fi \"${fact[hotspot]}\" (password: ${fact[password]:-none})."
  if [ -e "$reboot_flag" ] || [ ! -e "${fact[device]}" ]; then
    echo "A reboot is needed: sudo reboot"
  else
    echo "No reboot is needed."
  fi
  echo "The settings are in $config."
}

read_options "$@"
check_system
install_packages
add_user
build_release
check_settings
stop_old_version
write_files
start_service
$dry_run || report
