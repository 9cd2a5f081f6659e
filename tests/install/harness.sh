# shellcheck shell=bash
# What the slow tests share: a scratch folder, a fresh box in it, and words for checking one.

here=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)
# shellcheck source=tests/install/tree.sh
source "$here/tree.sh"
# shellcheck source=tests/install/container.sh
source "$here/container.sh"

[ "$(id -u)" = 0 ] || { echo "Containers need root: run this with sudo." >&2 && exit 2; }

scratch=$(mktemp -d /var/tmp/spinbox-nspawn.XXXXXX)
output=$scratch/output # of the latest command under test
passed=0
more_drives=()

finish() {
  local status=$?
  if [ $status != 0 ]; then
    [ -z "$init_pid" ] || box journalctl --no-pager --lines 25 --unit spinbox.service || true
    tail -n 80 "$output"
  fi
  halt
  rm -rf --one-file-system "$scratch"
  echo "$passed passed, $((status != 0)) failed"
}
trap finish EXIT

# check CLAIM COMMAND...: the journey ends at the first claim that does not hold.
check() {
  if "${@:2}"; then
    echo "  ok    $1"
    passed=$((passed + 1))
  else
    echo "  FAIL  $1"
    exit 1
  fi
}

releases=(db05f6f 7ec1a47 8728720)
repository() { git -c safe.directory='*' -C "$here/../.." "$@"; }
repository archive --prefix source/ HEAD | tar -x -C "$scratch"
for release in "${releases[@]}"; do
  repository archive --prefix "releases/$release/" "$release" | tar -x -C "$scratch"
done
echo "Testing commit $(repository rev-parse --short HEAD)"

# new_tree SUITE ARCH [PACKAGE...]: makes $tree, with the source in the home of the user pi.
new_tree() {
  tree=$scratch/$1-$2
  make_tree "$scratch/source" "$tree" "$@" &>"$output"
  cp -R "$scratch/source" "$tree/home/pi/spinbox"
  cp -R "$scratch/releases" "$tree/home/pi"
  chroot "$tree" chown -R pi: /home/pi
}

new_box() { new_tree "$@" && boot "$tree"; }

# Boots $scratch/card on the tree's kernel, until it powers off or restarts.
# PyPI's lgpio uses instructions that the default processor lacks.
emulate() {
  timeout 2400 qemu-system-x86_64 -cpu max -m 1024 -nic none -display none -no-reboot \
    -chardev "file,id=console,path=$output,append=on" -serial chardev:console \
    -kernel "$tree/vmlinuz" -initrd "$tree/initrd.img" -drive "file=$scratch/card,format=raw,if=virtio" "${more_drives[@]}" \
    -append 'root=/dev/vda rw console=ttyS0 quiet panic=1 systemd.default_timeout_start_sec=600 systemd.mask=serial-getty@ttyS0.service'
}

# as_pi COMMAND: as its owner would type it. What it prints is kept for `said`.
as_pi() { box runuser -u pi -- sh -c "$1" &>"$output"; }
setup_in() { as_pi "cd $1 && sudo ./setup.sh ${*:2}"; }
setup() { setup_in spinbox "$@"; }
said() { grep -qE -- "$1" "$output"; }
not() { ! "$@"; }
fails_saying() { ! "${@:2}" && said "$1"; }
works_saying() { "${@:2}" && said "$1"; }
prints() { [[ $("${@:2}" 2>/dev/null) =~ $1 ]]; }
unit() { box systemctl show --value --property "$1" spinbox.service; }
phone() { box python3 /srv/pretend/phone.py "$@"; }
press() { box python3 -B /srv/pretend/pi.py press "$1" "${2:-0.08}"; }
hand() { box /opt/spinbox/current/bin/python -B /srv/pretend/hand.py "$@" &>"$output"; }
version() { box spinbox --version; }
changed_from() { local now && now=$("${@:2}" 2>/dev/null) && [ "$now" != "$1" ]; }
note_game() { game=$(phone state); }
game_is_kept() { [ "$(phone state 2>/dev/null)" = "$game" ]; }
stands_at() { [ "$(phone standing)" = "$1" ]; }

# upgrade_from RELEASE, on a box without Spinbox. It is left with this version, and a game that has ended.
upgrade_from() {
  local earlier latest password
  check "the release $1 installs" setup_in "releases/$1" install
  password=$(grep -o 'password: [a-z0-9]*' "$output" || true)
  phone start gigamons
  check "a phone plays Gigamons to its end on it" phone finish
  phone start gargoyles
  phone move 12
  earlier=$(phone standing)
  phone move 1
  latest=$(phone standing)
  check "this version installs over it in mid-game" setup install
  check "... with the same hotspot, or none" test "$(grep -o 'password: [a-z0-9]*' "$output")" = "$password"
  check "... and the same board" said 'board "reference"'
  check "the game is where it was" stands_at "$latest"
  phone undo
  check "a move made on that release can be undone" stands_at "$earlier"
  check "the finished game is in the history" prints 'Zoë' box curl -fsS http://localhost/history/1
  check "a phone plays the game to its end" phone finish
}

upgrade_from_each_release() {
  for release in "${releases[@]}"; do
    setup uninstall --purge
    upgrade_from "$release"
  done
}
