# shellcheck shell=bash
# Runs in the virtual machine of card.sh, which names a scene on the card and judges what it prints.

phone() { python3 /srv/pretend/phone.py "$@"; }
note_says() { grep -qsE "$1" /boot/firmware/spinbox-note.txt; }
card_is_done() { [ "$(systemctl show --value --property ExecMainExitTimestampMonotonic spinbox-card.service)" != 0 ]; }
is_unpacking() { [ "$(grep -cs ^Unpacking /var/log/spinbox-setup.log)" -ge 8 ] 2>/dev/null; }

# await COMMAND...: for half an hour at most.
await() {
  local began=$SECONDS
  until "$@" || ((SECONDS - began > 1800)); do sleep 5; done
}

report() {
  await card_is_done
  sleep 10 # for the daemon to read the news
  spinbox --version
  echo "restarts: $(systemctl show --value --property NRestarts spinbox.service)"
  echo "notices: $(phone state notices)"
}

case $(</boot/firmware/scene) in
  no-network)
    mv /srv/Packages /srv/Packages.away # the mirror is all the network that this tree has
    await note_says 'needs the internet|could not be|no whole'
    await test -e /run/cloud-init/result.json
    [ ! -e /srv/imager-has-run ] || echo "Imager's command has run"
    echo "NetworkManager knows $(nmcli --get-values NAME connection | xargs)"
    mv /srv/Packages.away /srv/Packages.back
    ;;
  power-cut)
    mv /srv/Packages.back /srv/Packages
    await is_unpacking
    is_unpacking && echo "the power goes" && sleep 0.2 && echo b >/proc/sysrq-trigger
    ;;
  install) await note_says 'could not' ;; # or else the box restarts
  play)
    report
    spinbox config | grep language
    echo "first-start files: $(find /etc /usr/local -name '*first-start*' | wc -l)"
    phone start gargoyles
    sleep 10
    python3 -B /srv/pretend/pi.py press 17 0.2 # for the news of the broken ZIP
    for _ in {1..8}; do
      sleep 5
      /opt/spinbox/current/bin/python -B /srv/pretend/hand.py reads Mia 2>/dev/null && echo "the OLED names Mia" && break
    done
    phone move 9
    echo "the game: $(phone standing)"
    ;;
  update)
    report
    echo "the game: $(phone standing)"
    ;;
esac
journalctl --no-pager --boot --unit spinbox-card --unit spinbox-first-start --unit spinbox --output short-monotonic
cat /boot/firmware/spinbox-note.txt
systemctl poweroff
