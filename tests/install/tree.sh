# shellcheck shell=bash
# Makes a Debian tree that is as near to a fresh Raspberry Pi OS Lite as a container can be.
# It boots with no network, so it carries its own apt and pip mirrors.

# base_tree SOURCE SUITE ARCH [PACKAGE...]: prints the name of its archive, which is made only once.
base_tree() {
  local source=$1 suite=$2 arch=$3 wanted base
  local stock="systemd-sysv dbus sudo python3 curl network-manager wpasupplicant openssh-server ${*:4}"
  wanted=$(grep -v -e '^#' -e lgpio "$source/systemd/apt-packages.txt" | xargs)
  base=${SPINBOX_TREES:-/var/cache/spinbox-trees}/$suite-$arch-$(cksum <<<"$stock $wanted" | cut -d' ' -f1).tar
  if [ ! -e "$base" ]; then
    mkdir -p "${base%/*}"
    mmdebstrap --variant=important --architectures="$arch" --include="$stock" \
      --customize-hook="chroot \"\$1\" apt-get install -y --download-only --no-install-recommends \
        -o Dir::Cache::Archives=/srv $wanted" \
      --format=tar "$suite" "$base.part" >&2 || return
    mv "$base.part" "$base"
  fi
  echo "$base"
}

# make_tree SOURCE FOLDER SUITE ARCH [PACKAGE...]. The releases lie beside SOURCE.
make_tree() {
  local source=$1 tree=$2 arch=$4 base pins
  base=$(base_tree "$source" "${@:3}")
  mkdir "$tree"
  tar -C "$tree" -xf "$base"

  # --platform any: each pin must exist as a pure-Python wheel for this Python.
  for pins in "$source/systemd" "$source"/../releases/*/systemd; do
    python3 -m pip download --no-deps --only-binary :all: --platform any --dest "$tree/srv/wheels" \
      --python-version "$(readlink "$tree/usr/bin/python3" | sed s,python,,)" \
      -r "$pins/requirements.txt" -r "$pins/build-requirements.txt"
  done
  printf '[global]\nno-index = true\nfind-links = /srv/wheels\n' >"$tree/etc/pip.conf"
  pack_lgpio "$tree" "$arch"
  chroot "$tree" sh -c 'cd /srv && apt-ftparchive packages . >Packages'
  rm -f "$tree"/etc/apt/sources.list.d/*
  echo 'deb [trusted=yes] file:/srv ./' >"$tree/etc/apt/sources.list"

  # Made by the tests, and not for NetworkManager to take over.
  printf '[keyfile]\nunmanaged-devices=interface-name:lan;interface-name:router;interface-name:wlan1;interface-name:wlan2;interface-name:wlan3\n' \
    >"$tree/etc/NetworkManager/conf.d/tests.conf"
  echo gamebox >"$tree/etc/hostname"
  echo '127.0.0.1 localhost gamebox' >"$tree/etc/hosts"
  chroot "$tree" useradd --create-home pi
  chmod 700 "$tree/home/pi"
  echo 'pi ALL=(ALL) NOPASSWD: ALL' >"$tree/etc/sudoers.d/pi"
  add_pi_parts "$source" "$tree"
}

# Only Raspberry Pi OS has python3-lgpio. This one holds the same library, from its PyPI wheel.
pack_lgpio() {
  local tree=$1 package=$1/tmp/lgpio
  local modules=$package/usr/lib/python3/dist-packages
  mkdir -p "$package/DEBIAN" "$modules"
  if [ "$2" = armhf ]; then
    touch "$modules/lgpio.py" # there is no 32-bit wheel
  else
    python3 -m pip install --no-deps --no-compile --only-binary :all: --python-version 3.11 \
      --platform "manylinux_2_34_$(chroot "$tree" uname -m)" --target "$modules" lgpio==0.2.2.0
    mv "$modules"/_lgpio.*.so "$modules/_lgpio.so" # it loads in 3.13 too, which has no wheel
  fi
  printf '%s\n' 'Package: python3-lgpio' 'Version: 0.2.2' 'Architecture: all' \
    'Maintainer: Spinbox tests' 'Description: stand-in' >"$package/DEBIAN/control"
  dpkg-deb --build "$package" "$tree/srv/python3-lgpio.deb"
  rm -r "$package"
}

# add_pi_parts SOURCE TREE: what only a Pi has. See pretend/.
add_pi_parts() {
  local tree=$2 units=$2/usr/lib/systemd/system
  mkdir -p "$tree"/{boot/firmware,srv/pretend/tests} "$units/spinbox.service.d"
  # It ends as awkwardly as a real one can: in an overlay, under one model, with no newline.
  printf '#dtparam=i2c_arm=on\ndtparam=audio=on\n\n[cm5]\ndtoverlay=dwc2' >"$tree/boot/firmware/config.txt"
  cp -R "$1/tests/install/pretend" "$tree/srv"
  cp -R "$1/tests/fakes" "$tree/srv/pretend/tests"
  cc -shared -fPIC -U_FORTIFY_SOURCE -o "$tree/srv/pretend/gpiochip.so" "$1/tests/fakes/gpiochip.c" -ldl
  mv "$tree/srv/pretend/pretend-pi.service" "$units"
  mv "$tree/srv/pretend/spinbox.conf" "$units/spinbox.service.d"
  chroot "$tree" systemctl enable pretend-pi.service
}
