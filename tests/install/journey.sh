# shellcheck shell=bash disable=SC2154
# The life of one box, from a fresh card to the purge. Its words are those of harness.sh.

boot_file=/boot/firmware/config.txt
config=/etc/spinbox/config.toml

# Without those that systemd and NetworkManager write in their own time.
files() {
  box find /etc /opt /usr/local /boot /var/lib -newer /srv/Packages -type f -printf '%p %T@\n' |
    grep -v -e /systemd/ -e ^/var/lib/NetworkManager/
}
screen() { box cksum /run/fake-pi/screen; }

restart_box() {
  local status=0
  box systemctl reboot || true
  await_end || status=$?
  [ $status = 133 ] && boot "$tree"
}

first_install() {
  local before
  before=$(files)
  check "there is no compiler" not prints . box sh -c 'command -v cc gcc rustc'
  check "a dry run shows the steps" works_saying "Turn on the screen's buses" setup install --dry-run
  check "without sudo it asks for sudo" fails_saying 'Put sudo before' as_pi 'spinbox/setup.sh install'
  check "neither changed a file" diff <(echo "$before") <(files)
  box mv /srv/wheels /srv/away
  check "with no package index, it names the step" fails_saying 'Failed at step 4: Install Spinbox' setup install
  check "... and the remedy" said 'What to do: Check that the Pi is online'
  box mv /srv/away /srv/wheels

  box sh -c 'ip link add lan type veth peer name router && ip link set router up && ip link set lan up &&
    ip address add 198.51.100.7/24 dev lan'
  check "it installs" setup install
  check "it prints the address" said 'http://198.51.100.7/$'
  check "it sets up a hotspot unasked" said 'Wi-Fi "Spinbox" \(password: [a-z0-9]{10}\)'
  check "NetworkManager reads that Wi-Fi must not save power" prints 'wifi.powersave=2' box NetworkManager --print-config
  check "it asks for a reboot" said 'A reboot is needed'
  check "I2C is set to 400 kHz" box grep -qx dtparam=i2c_arm_baudrate=400000 $boot_file
  check "the page is served before the display's bus is on" box curl -fsSo /dev/null http://198.51.100.7/
  check "pip installed nothing compiled" not prints . box find /opt/spinbox/ -name '*.so'
  check "the service can read its compiled templates" prints . \
    box runuser -u spinbox -- find /opt/spinbox/current/ -name '*.jinja' -readable
  check "avahi announces the page" within 20 prints 'Spinbox on gamebox.*established' box journalctl -u avahi-daemon
  box /opt/spinbox/current/bin/python -c \
    'import PIL, platform; print("        Python", platform.python_version(), "and Pillow", PIL.__version__)'
}

service_after_reboot() {
  check "the box reboots" restart_box
  check "the service starts with no network" prints '^active$' unit ActiveState
  check "it runs as spinbox" prints '^spinbox$' box ps -o user= -p "$(unit MainPID)"
  check "it may open GPIO, I2C, SPI and the pad, and no other device" prints '^gpiochip i2c input spi$' box cat /run/fake-pi/may-open
  check "its unit has no warnings" not prints . box sh -c 'systemd-analyze verify spinbox.service spinbox-hotspot.service 2>&1'
  check "its exposure is 2.0 or less" as_pi 'sudo systemd-analyze security --threshold=20 spinbox.service'
  echo "        $(grep -o 'Overall exposure.*[0-9]' "$output")"
  check "its log is in RAM" prints . box journalctl --quiet --directory /run/log/journal --identifier spinbox
  check "... and not on the card" not prints . box find /var/log -type f -path "*journal*" -newer /run/devices
}

wiring_test() {
  local pin
  check "a new box asks for its wiring to be tested" within 20 prints 'testing its wiring' phone state notices
  for pin in 17 17 22 22 23 17; do press $pin && sleep 1; done
  check "... and names a wrong wire" within 20 prints 'left button came on GPIO22' phone state notices
  sleep 3 && press 17
  check "... until the big button is pressed" within 20 prints '^\[\]$' phone state notices
}

# The start takes several times the limit that is set here.
slow_start() {
  local began=$SECONDS limits=/run/systemd/system/spinbox.service.d/slow.conf
  box sh -c "mkdir -p ${limits%/*} && printf '[Service]\\nTimeoutStartSec=12\\nExecStart=\\nExecStart=/bin/bash /srv/pretend/slowly.sh\\nNotifyAccess=all\\n' >$limits"
  box systemctl daemon-reload
  check "a start that is slow but alive is waited for" box systemctl restart spinbox.service
  check "... well past its time limit" test $((SECONDS - began)) -gt 20
  box sh -c "rm $limits && systemctl daemon-reload && systemctl restart spinbox.service"
}

spins_on_the_box() {
  local revision picture
  phone start gargoyles
  sleep 3
  revision=$(phone state revision) picture=$(screen)
  press 17
  check "the big button spins" within 10 changed_from "$revision" phone state revision
  check "the OLED shows it" within 10 changed_from "$picture" screen
  phone move 9
  note_game
}

play() {
  phone start gigamons
  check "a phone plays a game of Gigamons to its end" phone finish
  spins_on_the_box
}

# comes_back SECONDS PROCESS
comes_back() { within "$1" changed_from "$2" unit MainPID && within 30 game_is_kept; }
bites() { box journalctl --unit spinbox.service | grep -c 'Watchdog timeout'; }

accidents() {
  local process
  sleep 35
  check "the watchdog leaves a healthy service alone" prints '^0$' unit NRestarts
  process=$(unit MainPID)
  box kill -KILL "$process"
  check "killed, it comes back with the game" comes_back 10 "$process"

  process=$(unit MainPID)
  box kill -STOP "$process"
  check "frozen, it comes back with the game" comes_back 50 "$process"
  check "... by the watchdog" prints '^1$' bites

  process=$(unit MainPID)
  box touch /run/fake-pi/jam
  phone move 1
  note_game
  check "with only the panel hung, it comes back with the game" comes_back 70 "$process"
  check "... by the watchdog" prints '^2$' bites

  check "the box reboots" restart_box
  check "the game is where it was" game_is_kept
}

# spoiled SCRIPT: tries an upgrade from a copy of the source that SCRIPT has damaged.
spoiled() { as_pi "rm -rf bad && cp -R spinbox bad && cd bad && $1 && sudo ./setup.sh install --board waveshare-hat"; }
installed() { box sh -c "readlink /opt/spinbox/current; ls /opt/spinbox /opt/spinbox/releases; cat $config $boot_file /etc/systemd/system/spinbox.service"; }
old_version_plays() { [ "$(installed)" = "$before" ] && game_is_kept; }

# The box is its own laptop, by the real ssh and sshd on its loopback.
deploy() { as_pi "SSH_ASKPASS=false SSH_ASKPASS_REQUIRE=force spinbox/setup.sh deploy pi@127.0.0.1 $* </dev/null"; }
trust_own_key() {
  as_pi 'mkdir -p .ssh && ssh-keygen -q -t ed25519 -N "" -f .ssh/id_ed25519 &&
    cp .ssh/id_ed25519.pub .ssh/authorized_keys && ssh-keyscan 127.0.0.1 >.ssh/known_hosts'
}

upgrades() {
  local before
  box sed -i 's/^# dim_after.*/dim_after = 77/' $config
  as_pi "sed -i 's/^__version__ = .*/__version__ = \"99.0\"/' spinbox/firmware/__init__.py"
  as_pi 'mkdir -p spinbox/.venv spinbox-deployed/stale && touch spinbox/.venv/big'
  check "deploy says when it cannot log in" fails_saying 'Could not log in to pi@127.0.0.1' deploy
  trust_own_key
  check "deploy hands install its options, and its refusal" fails_saying 'takes one of' deploy --board "'a b'"
  check "deploy upgrades with a game in progress" works_saying 'No reboot is needed' deploy
  check "... from a fresh copy, without .venv" not prints . box find spinbox-deployed -name .venv -o -name stale
  check "the new version runs" prints '99\.0' version
  check "the game is where it was" game_is_kept
  check "the settings are kept" prints 'dim_after = 77' box spinbox config
  check "the old release is gone" prints '^[0-9-]+$' box ls /opt/spinbox/releases

  before=$(installed)
  check "an upgrade with a missing package fails" fails_saying 'Failed at step 4' \
    spoiled 'echo absent==1 >>systemd/requirements.txt'
  check "... and the old version plays on" old_version_plays
  check "an upgrade that wrecks the games and dies fails" fails_saying 'Failed at step 9: Start the service' \
    spoiled 'cp tests/install/pretend/wrecker.py firmware/cli.py && echo \# >>systemd/spinbox.service'
  check "... shows why" said 'The games are wrecked'
  check "... and the old version plays on, with its games" old_version_plays
  check "an upgrade that loses its terminal half-way fails" fails_saying 'It was interrupted' \
    spoiled "sed -i 's/^  run sync$/  kill -HUP \$\$/' systemd/installer/install.sh"
  check "... and the old version plays on" old_version_plays
  box sed -i 's/^port = 80/prot = 80/' $config
  before=$(installed)
  check "a mistake in the settings stops an upgrade" fails_saying "In $config, web.prot" setup install
  check "... and the old version plays on" old_version_plays
  box sed -i 's/^prot = 80/port = 80/' $config
}

commands() {
  as_pi 'curl -fsS -o backup.db http://localhost/export/backup.db && chmod 600 backup.db'
  phone move 3
  check "restore refuses while the service runs" fails_saying '^Error: .*Spinbox' as_pi 'sudo spinbox restore backup.db'
  box systemctl stop spinbox.service
  check "restore reads a backup in a private folder" as_pi 'sudo spinbox restore backup.db'
  as_pi 'sudo spinbox doctor' || true # it has no fake hardware to find
  check "doctor reads the service's settings" said "Settings from $config"
  box systemctl start spinbox.service
  check "the service plays the restored game" game_is_kept
}

# The hand is left to itself: a shutdown stops every process, and nsenter would stop with it for good.
menu_powers_off() {
  box setsid --fork /opt/spinbox/current/bin/python -B /srv/pretend/hand.py insist Settings 'Power off' &>"$output"
  within 120 has_ended && await_end
}

power_off() {
  check "another user may not power off" not as_pi 'systemctl poweroff --no-ask-password'
  check "the service may not reboot" not as_pi 'sudo -u spinbox systemctl reboot --no-ask-password'
  check "the menu powers the box off" menu_powers_off
  boot "$tree"
  check "the game is where it was" game_is_kept
}

# Nothing answers on I2C from here on, so what is on the glass has come over SPI.
spi_oled() {
  box touch /srv/pretend/seven-pins
  check "the box reboots with a seven-pin OLED, and no word about it" restart_box
  phone start gargoyles
  check "the OLED shows whose turn it is" within 20 hand reads Mia
  spins_on_the_box
}

hotspot_and_language() {
  check "NetworkManager takes the hotspot's profile" as_pi "sudo /opt/spinbox/current/bin/python -c '
from firmware.network.service import hotspot as h
h.start(h.load(None).hotspot, lambda *words: \"\" if \"up\" in words else h.nmcli(*words), int)'"
  check "... with its password" prints '^[a-z0-9]{10}$' \
    box nmcli --show-secrets --get-values 802-11-wireless-security.psk connection show spinbox-hotspot
  check "dnsmasq takes the sign-in window's settings" as_pi 'sudo dnsmasq --test --conf-dir=/etc/NetworkManager/dnsmasq-shared.d'
  check "the hotspot service reports that there is no radio" \
    within 80 prints 'This Pi has no Wi-Fi' box journalctl --identifier spinbox-hotspot
  check "the hotspot is turned off and a language is set" setup install --no-hotspot --language fr
  check "... so no Wi-Fi is named" not said 'password:'
  check "... and the service has that language" prints 'language = "fr"' box spinbox config
}

removal() {
  check "it uninstalls" setup uninstall
  check "nothing answers" not box curl -so /dev/null http://localhost/
  check "only the games and settings are left" prints '^/etc/spinbox /var/lib/spinbox $' \
    box find /etc /opt /usr/local /var/lib /var/log -iname '*spinbox*' -prune -printf '%p '
  check "config.txt is as it came" test "$(box cat $boot_file)" = "$boot_file_at_first"
  check "it installs again" works_saying 'board "auto"' setup install
  check "the game is where it was" game_is_kept
  check "it purges" setup uninstall --purge
  check "nothing is left" not prints . box sh -c \
    'find /etc /opt /usr/local /var/lib /var/log -iname "*spinbox*"; getent passwd spinbox; getent group spinbox'
}

journey() {
  boot_file_at_first=$(box cat $boot_file)
  first_install
  service_after_reboot
  wiring_test
  play
  slow_start
  accidents
  upgrades
  commands
  power_off
  spi_oled
  hotspot_and_language
  removal
  upgrade_from_each_release
}
