# shellcheck shell=bash
# Starts the daemon as on a crowded Pi: for its first half minute it gets a hundredth of the time.
/opt/spinbox/current/bin/spinbox run --config /etc/spinbox/config.toml --data-dir /var/lib/spinbox &
daemon=$!
until [ "$(find "/proc/$daemon/task" -mindepth 1 -maxdepth 1 | wc -l)" -gt 1 ]; do sleep 0.01; done # it has read its settings
for _ in {1..30}; do
  kill -STOP $daemon && sleep 1 && kill -CONT $daemon && sleep 0.01
done
wait $daemon
