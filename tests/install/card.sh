#!/usr/bin/env bash
# Installs and updates from the card, as a family would: Trixie in QEMU, with its real cloud-init
# and a FAT boot partition. Between boots, this script is the laptop that drags files onto it.
#
#   sudo tests/install/card.sh
#
# Needs an x86-64 machine, what nspawn.sh needs, and:
#   apt install qemu-system-x86 e2fsprogs dosfstools mtools zip
set -euo pipefail

# shellcheck source=tests/install/harness.sh
source "$(dirname "${BASH_SOURCE[0]}")/harness.sh"

bootfs=$scratch/bootfs
more_drives=(-drive "file=$bootfs,format=raw,if=virtio")
export LC_ALL=C.UTF-8
drag() { mcopy -o -i "$bootfs" "$1" "::${2:-}"; }
on_the_card() { mdir -b -i "$bootfs" ::; }
file_says() { mtype -i "$bootfs" "::$1" | grep -E -- "$2" >/dev/null; }
note_says() { file_says spinbox-note.txt "$1"; }

# switch_on SCENE: one boot, in which pretend/family.sh plays that scene.
switch_on() {
  local began=$SECONDS
  echo "$1" | drag - scene
  : >"$output"
  emulate
  echo "$1, in $((SECONDS - began)) s"
}

# drag_version VERSION [FILE]: a later Spinbox, with FILE in the place of its command.
drag_version() {
  rm -rf "$scratch"/spinbox-main{,.zip}
  cp -R "$scratch/source" "$scratch/spinbox-main"
  sed -i "s/^__version__ = .*/__version__ = \"$1\"/" "$scratch/spinbox-main/firmware/__init__.py"
  [ -z "${2:-}" ] || cp "$2" "$scratch/spinbox-main/firmware/cli.py"
  (cd "$scratch" && zip -qr spinbox-main.zip spinbox-main)
  drag "$scratch/spinbox-main.zip"
}

write_the_card() {
  new_tree trixie amd64 linux-image-amd64 cloud-init dosfstools python3-gpiozero python3-smbus2 python3-spidev
  cp "$here/pretend/raspberry-pi.cfg" "$tree/etc/cloud/cloud.cfg.d/99_raspberry-pi.cfg"
  mkdir -p "$tree/etc/systemd/system/cloud-init-local.service.d"
  printf '[Unit]\nRequiresMountsFor=/boot/firmware\n' >"$tree/etc/systemd/system/cloud-init-local.service.d/card.conf"
  echo '/dev/vdb /boot/firmware vfat defaults,utf8,x-systemd.device-timeout=600 0 2' >"$tree/etc/fstab"
  chroot "$tree" systemctl enable --quiet /srv/pretend/family.service
  touch "$tree/srv/pretend/seven-pins"
  mkfs.ext4 -q -d "$tree" "$scratch/card" 3G >"$output"
  mkfs.vfat -F 32 -n bootfs -C "$bootfs" 131072 &>"$output"
  drag "$tree/boot/firmware/config.txt"
  drag "$here/pretend/user-data"
  printf 'instance-id: imager\ndsmode: local\n' | drag - meta-data
}

write_the_card
repository archive --format zip --prefix spinbox-main/ HEAD >"$scratch/download.zip"
drag "$scratch/download.zip" 'spinbox-main (1).zip'
drag "$scratch/source/systemd/card/vendor-data"
printf '\xef\xbb\xbfLanguage = fr\r\nwifi = Chez Zoë\r\npassword = at home 123\r\n' | drag - spinbox.txt.txt

switch_on no-network
check "Imager's own settings are applied" said "family: Imager's command has run"
check "the note says that the internet is needed" note_says 'needs the internet'
check "... in French too" note_says 'Le boîtier a besoin'
check "the Wi-Fi is stored" said 'family: NetworkManager knows .*Chez Zo'
check "its password is nowhere on the boot partition" not grep -qa 'at home 123' "$bootfs"

switch_on power-cut
check "the power goes while packages are unpacked" said 'family: the power goes'
check "the note says that it goes on at the next start" note_says 'goes on at the next start'

switch_on install
check "the install ends, and the box restarts by itself" note_says 'Spinbox [0-9.]+ is installed'
check "the ZIP is marked" prints 'spinbox-main \(1\).zip.installed' on_the_card

head -c 100000 "$scratch/download.zip" | drag - spinbox-cut.zip
(cd "$here" && zip -q - card.sh) | drag - holiday.zip
switch_on play
check "the service starts at its first try" said 'family: restarts: 0'
check "it speaks the language of spinbox.txt" said 'family: language = "fr"'
check "it asks for its wiring to be tested" said 'family: notices: .*testing its wiring'
check "the seven-pin OLED shows the game" said 'family: the OLED names Mia'
check "a broken ZIP is named" note_says 'spinbox-cut.zip is not a whole copy'
check "a foreign one is left alone" prints 'holiday.zip($|[^.])' on_the_card
check "the first-start service is gone" said 'family: first-start files: 0'
game=$(grep -ao 'family: the game: [^[:cntrl:]]*' "$output")

drag_version 99.0
switch_on update
check "the new version runs" said 'family: spinbox, version 99\.0'
check "the box says so" said 'family: notices: .*Spinbox 99\.0 is installed'
check "the game is where it was" grep -qaF "$game" "$output"

drag_version 100.0 "$here/pretend/wrecker.py"
switch_on update
check "after an update that wrecks the games, the old version runs" said 'family: spinbox, version 99\.0'
check "the box says so" said 'family: notices: .*was undone'
check "the note has the cause" note_says 'The games are wrecked'
check "the game is where it was" grep -qaF "$game" "$output"
check "that ZIP is not tried again" prints 'spinbox-main.zip.failed' on_the_card
