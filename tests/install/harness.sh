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

first_release=db05f6f second_release=7ec1a47
repository() { git -c safe.directory='*' -C "$here/../.." "$@"; }
mkdir "$scratch"/{source,release,second}
repository archive HEAD | tar -x -C "$scratch/source"
repository archive $first_release | tar -x -C "$scratch/release"
repository archive $second_release | tar -x -C "$scratch/second"
echo "Testing commit $(repository rev-parse --short HEAD)"

# new_box SUITE ARCH [PACKAGE...]: boots $tree, with the source in the home of the user pi.
new_box() {
  tree=$scratch/$1-$2
  make_tree "$scratch/source" "$tree" "$@" &>"$output"
  cp -R "$scratch/source" "$tree/home/pi/spinbox"
  cp -R "$scratch"/{release,second} "$tree/home/pi"
  chroot "$tree" chown -R pi: /home/pi
  boot "$tree"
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

# On a box without Spinbox. It is left with this version, and a game that has ended.
upgrade_from_first_release() {
  local earlier latest
  check "the first release installs" setup_in release install
  phone start gigamons
  check "a phone plays Gigamons to its end on it" phone finish
  phone start gargoyles
  phone move 12
  earlier=$(phone standing)
  phone move 1
  latest=$(phone standing)
  check "this version installs over it in mid-game" setup install
  check "... and makes no hotspot unasked" not said 'password:'
  check "the game is where it was" stands_at "$latest"
  phone undo
  check "a move made on the first release can be undone" stands_at "$earlier"
  check "the finished game is in the history" prints 'Zoë' box curl -fsS http://localhost/history/1
  check "a phone plays the game to its end" phone finish
}
