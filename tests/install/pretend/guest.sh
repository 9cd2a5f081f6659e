# shellcheck shell=bash
# Runs in the virtual machine of radio.sh, which boots it twice and judges what it prints.

# shellcheck source=tests/install/pretend/air.sh
source /srv/pretend/air.sh

home='Chez Zoë' home_password='at home 123' # as in imager.yaml
odd_password=' a\s;b"c#= ' wrong_password='not the password' new_password='changed since'
hotspot_password=$(sed -n 's/^password = "\(.*\)"/\1/p' /etc/spinbox/config.toml)

the_hotspot() {
  await spinbox-hotspot "with the router off"
  nmcli --terse --fields NAME,FILENAME connection
  phone_joins "wrong password" 'ssid="Spinbox"' "psk=\"$wrong_password\""
  python /srv/pretend/wifi_code.py
  sleep 110
  wifi facts "with a phone that cannot join"
  phone_joins "right password" 'ssid="Spinbox"' "psk=\"$hotspot_password\""
  on_phone timeout 60 dhcpcd --oneshot --ipv4only --noarp --nohook resolv.conf wlan1
  on_phone ip -4 address show wlan1
  echo "the phone's ways to the internet: $(on_phone ip -4 route show default | wc -l)"
  on_phone curl -sSo /dev/null -m 30 -w 'the page answers %{http_code}\n' http://10.42.0.1/
  mkdir -p /etc/netns/phone
  echo 'nameserver 10.42.0.1' >/etc/netns/phone/resolv.conf
  on_phone curl -sSo /dev/null -m 30 -w 'the probe reaches %{remote_ip}, and gets %{http_code} %{redirect_url}\n' \
    http://probe.test/generate_204

  router home "$home" "$home_password"
  wifi networks "on the hotspot"
  sleep 80
  wifi facts "with a phone on it"
  echo "with a phone on it, on: $(network)"
  radio_off phone
  await Zo "once the phone has left"
  iw dev wlan0 get power_save
}

the_menu() {
  python /srv/pretend/phone.py start gargoyles
  choose "box's"
  await spinbox-hotspot "by the menu"
  choose home
  await Zo "by the menu"
}

# visit WHAT NAME PASSWORD [SETTING...]
visit() {
  router grandma "${@:2}"
  wifi join "$1" "$2" "$3"
  echo "$1, on: $(network)"
  echo "$1, a stranger's history: $(curl -so /dev/null -m 60 -w '%{http_code}' http://127.0.0.1/history)"
  wifi forget "$2"
}

other_networks() {
  router grandma Grandma "$odd_password"
  wifi networks "at home"
  wifi join "a wrong password" Grandma "$wrong_password"
  await Zo "after a wrong password"
  wifi join "a wrong password for home" "$home" "$wrong_password"
  await Zo "after a wrong password for home"
  wifi join "a network that is not there" Nowhere "$wrong_password"
  await Zo "after a network that is not there"
  python /srv/pretend/settings_page.py "grandma " "$odd_password"
  echo "through the page, on: $(network)"
  wifi forget Grandma
  visit "an odd name" "-a: \"Mémé's\" \\;1 " "$odd_password"
  visit "WPA3" Modern "$odd_password" wpa_key_mgmt=SAE ieee80211w=2
  visit "a hidden network" Hidden "$odd_password" ignore_broadcast_ssid=1
  visit "an open network" '--help' ''
  visit "Enhanced Open" Library '' wpa=2 wpa_key_mgmt=OWE rsn_pairwise=CCMP ieee80211w=2
  await Zo "after forgetting"
}

power_cut() {
  : >"$(echo /etc/netplan/*.yaml)" # as reported of Trixie
  touch /srv/second-boot
  sync /etc/netplan/*.yaml /srv/second-boot /srv
  wifi join "cut short" "$home" "$wrong_password" &
  until [[ $(nmcli --get-values ACTIVE,FILENAME connection) = *yes:*trial* ]] || ! kill -0 $!; do sleep 0.5; done
  kill -0 $! && sync && echo "the power goes in mid-join"
  pull_the_plug
}

after_the_power_cut() {
  router home "$home" "$home_password"
  await Zo "after the power cut"

  router home "$home" "$new_password"
  await spinbox-hotspot "with the router's password changed"
  wifi join "a wrong password on the hotspot" "$home" "$wrong_password"
  await spinbox-hotspot "after a wrong password on the hotspot"
  wifi join "the new password" "$home" "$new_password"
  await Zo "with the new password"
  sleep 5
  echo "profiles on the card: $(find /etc/NetworkManager/system-connections -type f -printf '%m ')"

  radio_off home
  await spinbox-hotspot "with the router gone"
  systemctl stop spinbox.service # or it would put its own hotspot back
  wifi hotspot '-Zoë: "box"' "$odd_password" locked
  phone_joins "a new name" 'ssid="-Zoë: "box""' "$(wpa_passphrase '-Zoë: "box"' "$odd_password" | grep -o 'psk=[0-9a-f]\{64\}')"
  wifi hotspot Open "$odd_password" open
  phone_joins "no password" 'ssid="Open"' key_mgmt=NONE
  systemctl restart spinbox-hotspot.service
  sleep 20
  wifi facts "after a restart"
}

note_nmcli
hand_out_radios
if [ -e /srv/second-boot ]; then
  after_the_power_cut
else
  the_hotspot
  the_menu
  other_networks
fi
leaks "$home_password" "$odd_password" "$wrong_password" "$new_password" "$hotspot_password"
journalctl --no-pager --output short-monotonic --identifier spinbox-hotspot --identifier spinbox
[ -e /srv/second-boot ] || power_cut
