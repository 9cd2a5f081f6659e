#!/usr/bin/env bash
# Removes what install.sh made. Started by `./setup.sh uninstall`.
set -euo pipefail

# shellcheck source=systemd/installer/steps.sh
source "${BASH_SOURCE[0]%/*}/steps.sh"
# shellcheck source=systemd/installer/buses.sh
source "${BASH_SOURCE[0]%/*}/buses.sh"

purge=false
for option; do
  case $option in
    --purge) purge=true ;;
    --dry-run) dry_run=true ;;
    *) usage_error "uninstall has no option $option." ;;
  esac
done

remove_block() {
  local draft
  draft=$(mktemp)
  without_block "$1" >"$draft"
  cmp --silent "$draft" "$1" || put "$draft" "$1"
  rm "$draft"
}

begin

step "Stop the service" "Restart the Pi, and try again."
for unit in "${units[@]}"; do
  [ ! -e "${places[$unit]}" ] || run systemctl disable --now "$unit"
done

step "Remove the program and its files" "Make sure that the card is not read-only."
run rm -rf "${places[@]}" "${first_start[@]}" "$prefix" "$hotspot_data"
run remove_block "$boot_config"
run systemctl daemon-reload
run systemctl restart systemd-journald.service

if $purge; then
  step "Delete the games, the settings and the user" "End any spinbox command that still runs, and try again."
  run rm -rf "$data" "${config%/*}"
  ! id spinbox &>/dev/null || run userdel spinbox
fi

$dry_run && exit
rm "$log"
echo
if $purge; then
  echo "Spinbox is removed, with its games and settings."
else
  echo "Spinbox is removed. The games ($data) and settings ($config) are kept for a later install."
  echo "To delete them too: sudo ./setup.sh uninstall --purge"
fi
