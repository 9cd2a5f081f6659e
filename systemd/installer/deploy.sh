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

ssh=(ssh -o ConnectTimeout=20)

# Git Bash cannot share one connection, so a password is asked for twice: to copy, and to install.
echo "Copying Spinbox to $folder on $pi ..."
# COPYFILE_DISABLE keeps macOS's ._ files out, and --no-xattrs the attributes that the Pi's tar
# would warn about. -m, since the Pi's clock may be behind.
status=0
COPYFILE_DISABLE=1 tar --no-xattrs -czf - -C "$root" --exclude '.venv*' --exclude .git --exclude node_modules \
  --exclude __pycache__ --exclude '.*_cache' --exclude .hypothesis . |
  "${ssh[@]}" "$pi" "rm -rf $folder && mkdir $folder && tar -xzmf - -C $folder" || status=$?
[ $status != 255 ] || # ssh's own failure
  fail "Could not log in to $pi. Check the user's name, and that the Pi is on this network with SSH turned on."
[ $status = 0 ] || fail "The copy failed, and the installed Spinbox was not touched. Check that the card has room."

# With a terminal there, sudo can ask for its password.
[ ! -t 0 ] || ssh+=(-t -o LogLevel=error)
"${ssh[@]}" "$pi" "cd $folder && sudo $(printf '%q ' bash setup.sh install "$@")"
