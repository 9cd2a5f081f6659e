# shellcheck shell=bash disable=SC2034
# Where everything goes on the Pi.

prefix=/opt/spinbox
current=$prefix/current # a link to the release in use
config=/etc/spinbox/config.toml
data=/var/lib/spinbox
hotspot_data=/var/lib/spinbox-hotspot # only a copy of what the daemon stores
log=/var/log/spinbox-setup.log
lock=/run/spinbox-setup.lock
reboot_flag=/run/spinbox-needs-reboot # in RAM, so the reboot clears it
units=(spinbox.service spinbox-hotspot.service spinbox-card.service)
# What systemd/card/vendor-data has put in place, to get the first install going.
first_start=(/usr/local/sbin/spinbox-first-start /etc/systemd/system/{,multi-user.target.wants/}spinbox-first-start.service)
avahi_file=/etc/avahi/services/spinbox.service

# Each file of systemd/ that is copied, and its place.
declare -A places=(
  [spinbox.service]=/etc/systemd/system/spinbox.service
  [spinbox-hotspot.service]=/etc/systemd/system/spinbox-hotspot.service
  [spinbox-card.service]=/etc/systemd/system/spinbox-card.service
  [polkit.rules]=/etc/polkit-1/rules.d/50-spinbox.rules
  [avahi.xml]=$avahi_file
  [journald.conf]=/etc/systemd/journald.conf.d/60-spinbox.conf
  [wifi-awake.conf]=/etc/NetworkManager/conf.d/spinbox.conf
  [sign-in.conf]=/etc/NetworkManager/dnsmasq-shared.d/spinbox.conf
  [mixed-routers.conf]=/etc/modprobe.d/spinbox.conf
  [command.sh]=/usr/local/bin/spinbox
)

boot_config=/boot/firmware/config.txt
[ -e $boot_config ] || [ ! -e /boot/config.txt ] || boot_config=/boot/config.txt
