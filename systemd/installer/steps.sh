# shellcheck shell=bash
# Numbered steps that can be shown instead of run, and that explain themselves when they fail.

# shellcheck source=systemd/installer/layout.sh
source "${BASH_SOURCE[0]%/*}/layout.sh"

dry_run=false
step_number=0
step_title=
step_remedy=
log_mark= # the log's length when this step began; empty until there is a log
on_failure=:
failure_status=1

usage_error() {
  echo "setup.sh: $* See ./setup.sh help" >&2
  exit 2
}

# step TITLE REMEDY: what follows belongs to this step.
step() {
  step_number=$((step_number + 1)) step_title=$1 step_remedy=$2
  echo "$step_number. $step_title"
  [ -z "$log_mark" ] && return
  echo "== $step_title" >>"$log"
  log_mark=$(wc -l <"$log")
}

# Every change to the system goes through here.
run() {
  if $dry_run; then
    echo "     $*"
  else
    "$@" >>"$log" 2>&1 </dev/null 9>&-
  fi
}

# A command that needs the internet. Its failure has a status of its own, which says "try again".
download() {
  failure_status=75
  run "$@"
  failure_status=1
}

# need REMEDY COMMAND...: stop unless the command succeeds. A dry run only warns.
need() {
  "${@:2}" &>/dev/null && return
  $dry_run && echo "     (A real run would stop here: $1)" && return
  step_remedy=$1
  exit 1
}

explain_failure() {
  local status=$?
  [ $status = 0 ] && return
  # The way back must be gone to its end, even if the terminal has hung up.
  set +e
  trap '' INT TERM HUP PIPE
  {
    echo
    echo "Failed at step $step_number: $step_title."
    [ -z "$log_mark" ] || tail -n +$((log_mark + 1)) "$log" | tail -n 12 | sed 's/^/   | /'
    "$on_failure"
    echo "What to do: $step_remedy"
    [ -z "$log_mark" ] || echo "The whole log is $log."
  } >&4 2>&4
  exit $failure_status
}

# Opens the first step, with the checks that installing and uninstalling share.
begin() {
  umask 022
  export PATH=/usr/sbin:/usr/bin:/sbin:/bin
  exec 4>&2 # the terminal, even when a failure comes inside `run`
  trap explain_failure EXIT
  trap 'step_remedy="It was interrupted. Run the same command again."; exit 1' INT TERM HUP
  $dry_run && echo "A dry run: nothing is changed."
  step "Check the system" "Make sure that the SD card is neither full nor read-only."
  need "Put sudo before the command." test "$(id -u)" = 0
  need "This is for Raspberry Pi OS. On another computer, use ./setup.sh run" \
    test -f "$boot_config" -a -d /run/systemd/system
  $dry_run && return
  exec 9>"$lock"
  need "Another setup.sh is at work. Wait for it to end." flock --nonblock 9
  : >"$log"
  log_mark=0
}

# put SOURCE TARGET [OPTION...]: install a file, whole or not at all even if the power fails.
put() {
  install -D --mode 644 "${@:3}" "$1" "$2.new"
  sync "$2.new"
  mv "$2.new" "$2"
  sync "$2" # on FAT, the name leads to the old file's freed blocks until this is done
}
