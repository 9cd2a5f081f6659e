#!/usr/bin/env bash
# Copies this project to a Pi and installs it there. Started by `./setup.sh deploy`, on a laptop.
set -euo pipefail

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
# In the home folder on the Pi, and replaced whole each time. So it is not "spinbox", which may be
# a copy of the owner's.
folder=spinbox-deployed

fail() {
  echo "setup.sh: $*" >&2
  exit 1
}

pi=${1:-}
[[ $pi && $pi != -* ]] || fail "Name the Pi first, as in: ./setup.sh deploy USER@spinbox.local"
shift
command -v ssh >/dev/null || fail "deploy needs ssh. On Debian: sudo apt install openssh-client"

# All steps share one connection, so that a password is asked for once.
sockets=$(mktemp -d /tmp/spinbox-deploy.XXXXXX) # a socket's path must be short
ssh=(ssh -o ControlMaster=auto -o ControlPersist=60 -o "ControlPath=$sockets/ssh" -o ConnectTimeout=20)
trap '"${ssh[@]}" -O exit "$pi" 2>/dev/null || true; rm -rf "$sockets"' EXIT

"${ssh[@]}" -n "$pi" true ||
  fail "Could not log in to $pi. Check the user's name, and that the Pi is on this network with SSH turned on."

echo "Copying Spinbox to $folder on $pi ..."
# COPYFILE_DISABLE keeps macOS's ._ files out, and --no-xattrs the attributes that the Pi's tar
# would warn about. -m, since the Pi's clock may be behind.
COPYFILE_DISABLE=1 tar --no-xattrs -czf - -C "$root" --exclude .venv --exclude .git --exclude node_modules \
  --exclude __pycache__ --exclude '.*_cache' --exclude .hypothesis . |
  "${ssh[@]}" "$pi" "rm -rf $folder && mkdir $folder && tar -xzmf - -C $folder" ||
  fail "The copy failed, and the installed Spinbox was not touched. Check that the card has room."

# With a terminal there, sudo can ask for its password.
[ ! -t 0 ] || ssh+=(-t -o LogLevel=error)
"${ssh[@]}" "$pi" "cd $folder && sudo $(printf '%q ' bash setup.sh install "$@")"
