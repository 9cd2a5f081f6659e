# shellcheck shell=bash
# Spinbox's block at the end of the Pi's config.txt. No other line is ever touched.

block_start="# Spinbox: begin"
block_end="# Spinbox: end"

# without_block FILE. Deletes nothing unless both ends of the block are there.
without_block() {
  awk -v start="$block_start" -v end="$block_end" '
    index($0, start) == 1 { printf "%s", held; held = $0 "\n"; next }
    held && index($0, end) == 1 { held = ""; next }
    held { held = held $0 "\n"; next }
    { print }
    END { printf "%s", held }' "$1"
}

# with_buses FILE i2c [spi]. A slower I2C that the owner has set in the block is kept.
with_buses() {
  local speed lines=()
  speed=$(sed -n "/^$block_start/,/^$block_end/s/^dtparam=i2c_arm_baudrate=\([0-9]*\).*/\1/p" "$1" | tail -n 1)
  lines=(dtparam=i2c_arm=on "dtparam=i2c_arm_baudrate=${speed:-400000}")
  [[ " ${*:2} " != *" spi "* ]] || lines+=(dtparam=spi=on)
  without_block "$1"
  # [all] ends a section for one model; the empty dtoverlay= ends an overlay's parameters.
  printf '%s\n' "$block_start" "[all]" "dtoverlay=" "${lines[@]}" "$block_end"
}
