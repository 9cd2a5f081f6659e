# shellcheck shell=bash
# Runs in the virtual machine of radio.sh, which judges what it prints.
# wlan0 is the box's radio, wlan1 the phone's and wlan2 the router's.

on_phone() { ip netns exec phone "$@"; }
python() { /opt/spinbox/current/bin/python -B "$@"; }
network() { nmcli --get-values GENERAL.CONNECTION device show wlan0; }

# await NETWORK WHEN: says what the box is on, once it is that or five minutes have gone.
await() {
  local began=$SECONDS found
  # Asked only once a round: an emulated link can drop for a moment, when its beacons come late.
  until found=$(network) && [[ $found = "$1" && $(ip -4 address show wlan0) = *inet* ]]; do
    ((SECONDS - began < 300)) || { found=nothing && break; }
    sleep 2
  done
  echo "$2, on: $found after $((SECONDS - began)) s"
}

# choose WORD: the row of the menu that has it. The first press wakes the screen, or closes a page.
choose() {
  python /srv/pretend/pi.py press 17 0.1
  sleep 5
  python /srv/pretend/hand.py insist "$1"
}

radio_off() { [ ! -e "/run/$1.pid" ] || { kill "$(<"/run/$1.pid")" && sleep 3; }; }

# radio OWNER INTERFACE SETTING...: gives that radio one network.
radio() {
  radio_off "$1"
  printf '%s\n' "ctrl_interface=/run/$1" 'network={' "${@:3}" '}' >"/run/$1.conf"
  ip netns exec "$1" wpa_supplicant -B -i "$2" -c "/run/$1.conf" -P "/run/$1.pid"
}

# join WHICH PASSWORD
join() {
  local status
  radio phone wlan1 'ssid="Spinbox"' "psk=\"$2\""
  for _ in {1..30}; do
    sleep 1
    status=$(on_phone wpa_cli -p /run/phone status)
    [[ $status == *wpa_state=COMPLETED* ]] || continue
    echo "$1 password, joined by $(sed -n 's/^key_mgmt=//p' <<<"$status")"
    return
  done
  echo "$1 password, refused"
}

for owner in phone:wlan1 router:wlan2; do
  ip netns add ${owner%:*}
  iw phy "$(</sys/class/net/${owner#*:}/phy80211/name)" set netns name ${owner%:*}
done
nmcli connection add type wifi con-name home ssid 'Chez Zoë' \
  ipv4.method manual ipv4.addresses 192.168.1.23/24 ipv6.method disabled

await spinbox-hotspot "with the router off"
nmcli --terse --fields NAME,FILENAME connection
join wrong 'not the password'
python /srv/pretend/wifi_code.py
join right "$(sed -n 's/^password = "\(.*\)"/\1/p' /etc/spinbox/config.toml)"
on_phone timeout 60 dhcpcd --oneshot --ipv4only --noarp --nohook resolv.conf wlan1
on_phone ip -4 address show wlan1
on_phone curl -sSo /dev/null -m 30 -w 'the page answers %{http_code}\n' http://10.42.0.1/

# Open, since an emulated router gives up on a WPA handshake before an emulated box can answer.
radio router wlan2 'ssid="Chez Zoë"' mode=2 frequency=2437 key_mgmt=NONE
sleep 100
echo "with a phone on it, on: $(network)"
radio_off phone
await home "once the phone has left"
iw dev wlan0 get power_save

python /srv/pretend/phone.py start gargoyles
choose "box's"
await spinbox-hotspot "by the menu"
choose home
await home "by the menu"

radio_off router
await spinbox-hotspot "with the router gone"
journalctl --no-pager --output short-monotonic --identifier spinbox-hotspot --identifier spinbox
