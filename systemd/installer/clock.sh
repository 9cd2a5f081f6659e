# shellcheck shell=bash
# A Pi has no clock at its first boot. Until it has asked a time server, apt refuses its lists as
# "not valid yet", and pip may refuse a certificate.

clock_says() { [ "$(timedatectl show --value --property "$1" 2>/dev/null)" = yes ]; }

# Gives up after a minute and a half, since the date may be right without a time server.
await_clock() {
  clock_says NTP || return 0
  for _ in {1..45}; do
    clock_says NTPSynchronized && return
    sleep 2
  done
  echo "No time server has answered. The date here is $(date)."
}
