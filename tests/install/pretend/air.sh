# shellcheck shell=bash
# The words of guest.sh. wlan0 is the box's radio; the phone and two routers have one each.

declare -A radios=([phone]=wlan1 [home]=wlan2 [grandma]=wlan3)

on_phone() { ip netns exec phone "$@"; }
python() { /opt/spinbox/current/bin/python -B "$@"; }
network() { nmcli --escape no --get-values DEVICE,STATE,CONNECTION device | sed -n 's/^wlan0:connected://p'; }
# As the daemon's user, which is all that the service lets in.
wifi() { setpriv --reuid spinbox --regid spinbox --clear-groups /opt/spinbox/current/bin/python -B /srv/pretend/wifi.py "$@"; }

hand_out_radios() {
  local owner
  modprobe mac80211_hwsim # its loading at boot can time out on a busy machine
  udevadm settle
  # The handshake has deadlines, which a slow emulator meets only if it comes first.
  systemctl start wpa_supplicant.service
  chrt --pid 10 "$(systemctl show --value --property MainPID wpa_supplicant.service)"
  for owner in "${!radios[@]}"; do
    ip netns add "$owner"
    iw phy "$(<"/sys/class/net/${radios[$owner]}/phy80211/name")" set netns name "$owner"
    [ "$owner" != phone ] || continue
    ip -n "$owner" address add 192.168.1.1/24 dev "${radios[$owner]}"
    ip netns exec "$owner" dnsmasq --port 0 --no-ping --dhcp-range 192.168.1.20,192.168.1.90 --leasefile-ro --pid-file=
  done
}

# await PATTERN WHEN: says what the box is on, once it is that or five minutes have gone.
await() {
  local began=$SECONDS found
  # Asked only once a round: an emulated link can drop for a moment, when its beacons come late.
  until found=$(network) && [[ $found = *"$1"* ]]; do
    ((SECONDS - began < 300)) || { found=nothing && break; }
    sleep 2
  done
  echo "$2, on: $found after $((SECONDS - began)) s"
}

# choose WORD: the row of the box's settings that has it. The first press wakes the screen, or closes a page.
choose() {
  python /srv/pretend/pi.py press 17 0.1
  sleep 5
  python /srv/pretend/hand.py insist Settings "$1"
}

radio_off() { [ ! -e "/run/$1.pid" ] || { kill "$(<"/run/$1.pid")" && sleep 3; }; }

# router OWNER NAME PASSWORD [SETTING...]. With no password it is open.
router() {
  radio_off "$1"
  # An emulated box answers the handshake late, and a message that is sent again would spoil it.
  printf '%s\n' "interface=${radios[$1]}" hw_mode=g channel=6 "ssid2=$(printf %s "$2" | od -An -tx1 | tr -d ' \n')" \
    ${3:+wpa=2 rsn_pairwise=CCMP wpa_disable_eapol_key_retries=1 "wpa_passphrase=$3"} "${@:4}" >"/run/$1.conf"
  ip netns exec "$1" chrt 10 hostapd -B -P "/run/$1.pid" "/run/$1.conf" >/dev/null
}

# phone_joins WHAT SETTING...
phone_joins() {
  local status
  radio_off phone
  printf '%s\n' ctrl_interface=/run/phone 'network={' "${@:2}" '}' >/run/phone.conf
  on_phone chrt 10 wpa_supplicant -B -i wlan1 -c /run/phone.conf -P /run/phone.pid
  for _ in {1..30}; do
    sleep 1
    status=$(on_phone wpa_cli -p /run/phone status)
    [[ $status == *wpa_state=COMPLETED* ]] || continue
    echo "$1, joined by $(sed -n 's/^key_mgmt=//p' <<<"$status")"
    return
  done
  echo "$1, refused"
}

# Puts every command line of nmcli in the journal, where a password would be found.
note_nmcli() {
  # shellcheck disable=SC2016
  printf '%s\n' '#!/bin/sh' '[ -z "$STATE_DIRECTORY" ] || logger --tag nmcli-line -- "$*"' 'exec /usr/bin/nmcli "$@"' >/usr/local/bin/nmcli
  chmod +x /usr/local/bin/nmcli
  hash -r
}

# leaks PASSWORD...
leaks() {
  local lines found
  lines=$(journalctl --quiet --identifier nmcli-line | wc -l)
  found=$({ journalctl --all && cat /run/spinbox-hotspot/status.json; } | grep -cFf <(printf '%s\n' "$@"))
  echo "passwords in the journal, the status and $lines command lines: $found"
}

pull_the_plug() {
  sleep 1 # for the last line to get out
  echo b >/proc/sysrq-trigger
}
