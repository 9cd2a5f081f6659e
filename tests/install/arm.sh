#!/usr/bin/env bash
# A shorter journey than nspawn.sh's, on ARM under qemu-user.
#
#   sudo tests/install/arm.sh [SUITE:ARCH...]    (by default bookworm:armhf and bookworm:arm64)
#
# Under qemu-user 7.2, Trixie's systemd starts no service, not even its journal.
# Needs what nspawn.sh needs, and: apt install qemu-user-static binfmt-support arch-test
# On a host without systemd, also: update-binfmts --enable qemu-arm (and qemu-aarch64)
set -euo pipefail

# shellcheck source=tests/install/harness.sh
source "$(dirname "${BASH_SOURCE[0]}")/harness.sh"

SLOWER=5
setup_in() { box "$1/setup.sh" "${@:2}" &>"$output"; } # sudo cannot gain root under qemu-user

[ $# -gt 0 ] || set -- bookworm:armhf bookworm:arm64
for system; do
  began=$SECONDS
  echo "$system"
  new_box "${system%:*}" "${system#*:}"
  # The fake chip is built for this machine, so the panel is the virtual one here.
  box rm /usr/lib/systemd/system/spinbox.service.d/spinbox.conf
  upgrade_from_each_release
  check "pip installed nothing compiled" not prints . box find /opt/spinbox/ -name '*.so'
  phone start gigamons
  check "a phone plays a new game of Gigamons to its end" phone finish
  check "the panel is drawn" box curl -fsSo /dev/null http://localhost/api/panel/frame.png
  check "it uninstalls" setup uninstall
  halt
  echo "$system took $((SECONDS - began)) s"
done
