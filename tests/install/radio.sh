#!/usr/bin/env bash
# Tries the Wi-Fi on simulated radios, which a container cannot have: installs a Trixie tree, then
# boots it on Debian's own kernel in QEMU, where three more radios are a phone and two routers.
#
#   sudo tests/install/radio.sh
#
# Needs an idle x86-64 machine (or the boot times out), what nspawn.sh needs, and:
#   apt install qemu-system-x86 e2fsprogs
set -euo pipefail

# shellcheck source=tests/install/harness.sh
source "$(dirname "${BASH_SOURCE[0]}")/harness.sh"

new_box trixie amd64 linux-image-amd64 hostapd netplan.io
check "it installs" setup install
box systemctl enable --quiet /srv/pretend/guest.service
halt

install -D --mode 600 "$here/pretend/imager.yaml" "$tree/etc/netplan/90-imager.yaml"
echo mac80211_hwsim >"$tree/etc/modules-load.d/radios.conf"
echo options mac80211_hwsim radios=4 >"$tree/etc/modprobe.d/radios.conf"
mkfs.ext4 -q -d "$tree" "$scratch/card" 3G >"$output"
emulate # this boot ends in a power cut
emulate
sed -n 's/^guest: \(.* after [0-9]* s\).*/        \1/p' "$output"

check "with no known network, the hotspot comes up" said 'guest: with the router off, on: spinbox-hotspot'
check "the OLED shows the code for joining it" said 'guest: the OLED has the Wi-Fi code'
check "a wrong password is refused" said 'guest: wrong password, refused'
check "the box notices that nobody has joined" said 'guest: with a phone that cannot join, open: False, nobody joined: True'
check "the config's password joins, by WPA2" said 'guest: right password, joined by WPA2-PSK'
check "the phone is given an address" said 'guest: .*inet 10\.42\.0\.[0-9]+/24'
check "... but no router, so it keeps its mobile data" said "guest: the phone's ways to the internet: 0"
check "the phone gets the page" said 'guest: the page answers 200'
check "a phone's probe is led to the sign-in page" said 'guest: the probe reaches 10\.42\.0\.1, and gets 302 http://10\.42\.0\.1/welcome'
check "the box notices that a phone has joined" said 'guest: with a phone on it, open: False, nobody joined: False'
check "the profile is not on the card" said 'guest: spinbox-hotspot:/run/'
check "networks are listed on the hotspot" said 'guest: on the hotspot, \[Chez Zoë\] signal secured known'
check "the router's return cuts no phone off" said 'guest: with a phone on it, on: spinbox-hotspot'
check "once the phone has left, the box goes home, by WPA2" said 'guest: once the phone has left, on: .*Zo'
check "its radio saves no power" said 'guest: Power save: off'
check "the menu switches to the hotspot" said 'guest: by the menu, on: spinbox-hotspot'
check "... and home again" said 'guest: by the menu, on: .*Zo'

check "the network in use is listed" said 'guest: at home, \[Chez Zoë\] signal secured known in_use'
check "... and so is a new one" said 'guest: at home, \[Grandma\] signal secured\s*$'
for mistake in "a wrong password:wrong-password" "a wrong password for home:wrong-password" "a network that is not there:not-found"; do
  check "${mistake%:*} is named" said "guest: ${mistake%:*}: ${mistake#*:}"
  check "... and the box is home again" said "guest: after ${mistake%:*}, on: .*Zo"
done
check "a mistyped name, asked for by the page, is shown as the real one" said 'guest: the box asks: .*“Grandma”.* with the mark \w+ \w+'
check "... and a hold joins it" said 'guest: through the page: done joined'
for kind in "an odd name" WPA3 "a hidden network" "an open network" "Enhanced Open"; do
  check "the box joins $kind" said "guest: $kind: joined"
done
check "the odd name is whole" said "guest: an odd name, on: Wi-Fi -a: \"Mémé's\" \\\\;1 "
check "with a password, no table code is needed" said "guest: WPA3, a stranger's history: 200"
for kind in "an open network" "Enhanced Open"; do
  check "on $kind, the table code is on" said "guest: $kind, a stranger's history: 302"
done
check "each is forgotten" prints '^6$' grep -c 'guest: forgot' "$output"
check "... and the box is home again" said 'guest: after forgetting, on: .*Zo'

check "the power goes in mid-join, and netplan's file is emptied" said 'guest: the power goes in mid-join'
check "... and the box still gets home" said 'guest: after the power cut, on: .*Zo'
check "when the router's password changes, the hotspot comes up" said "guest: with the router's password changed, on: spinbox-hotspot"
check "a wrong password on the hotspot is named" said 'guest: a wrong password on the hotspot: wrong-password'
check "... and the hotspot comes back" said 'guest: after a wrong password on the hotspot, on: spinbox-hotspot'
check "the new password joins" said 'guest: the new password: joined'
check "... and takes the old one's place" said 'guest: profiles on the card: 600\s*$'
check "when the router goes, the hotspot comes back" said 'guest: with the router gone, on: spinbox-hotspot'
check "the hotspot takes a new name and password" said 'guest: a new name, joined by WPA2-PSK'
check "it can be open" said 'guest: no password, joined by NONE'
check "... but not after a restart" said 'guest: after a restart, open: False'
check "no password is in a log, the status or a command line" prints '^2$' grep -cE ' [1-9][0-9]* command lines: 0\s*$' "$output"
