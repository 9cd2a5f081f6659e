#!/usr/bin/env bash
# Runs, tests or installs Spinbox. `./setup.sh help` lists the commands.
set -euo pipefail

root=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)
venv=$root/.venv
as_on_the_pi=$venv/as-on-the-pi
pi_pins=$root/systemd/requirements.txt
tool_pins=$root/.ci/constraints.txt
campaigns=(tests/faults tests/companion/games/test_random_games.py tests/companion/table/test_random_evenings.py)

fail() {
  echo "setup.sh: $*" >&2
  exit 1
}

# Only the checks need this, so a copy that lacks the hidden folder still runs and installs.
load_system_packages() {
  # shellcheck source=.ci/system-packages.sh
  source "$root/.ci/system-packages.sh"
}

with_pip() {
  "$venv/bin/pip" install -qq "$@"
}

# For the checks' large packages, over which pip takes three times as long.
with_uv() {
  [ -x "$venv/bin/uv" ] || with_pip --constraint "$tool_pins" uv || return
  "$venv/bin/uv" pip install -q --system-certs --python "$venv/bin/python" "$@"
}

# Makes .venv hold the project in the versions that the Pi installs, and the given extras in
# their pinned ones. Does nothing while it is up to date.
prepare() {
  local extras=$1 install=${2:-with_pip} python=${PYTHON:-python3}
  local stamp=$venv/.ready$extras pins=("$pi_pins" ${extras:+"$tool_pins"})
  local wishes=("$root/pyproject.toml" "${pins[@]}")
  cat "${wishes[@]}" | cmp -s - "$stamp" && return
  "$python" -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null ||
    fail "Spinbox needs Python 3.11 or newer. Install it, or name it in PYTHON."
  echo "Setting up $venv ..." >&2
  [ -x "$venv/bin/pip" ] || "$python" -m venv "$venv" ||
    fail "Python could not make $venv. On Debian: sudo apt install python3-venv"
  "$install" "${pins[@]/#/--constraint=}" --editable "$root$extras" ||
    fail "The Python packages could not be installed. Check the network and try again."
  cat "${wishes[@]}" >"$stamp"
}

# The Pi's compiled packages come from apt, and are older than a laptop's. They get a folder of
# their own, since the newer ones carry the types that mypy reads.
prepare_apt_versions() {
  local versions=$root/systemd/apt-versions.txt
  cmp -s "$versions" "$as_on_the_pi/.ready" && return
  rm -rf "$as_on_the_pi" && mkdir "$as_on_the_pi"
  with_uv --no-deps --target "$as_on_the_pi" --requirement "$versions" ||
    fail "The packages of $versions could not be installed. Check the network and try again."
  cp "$versions" "$as_on_the_pi/.ready"
}

usage() {
  cat <<'END'
On any computer:
  ./setup.sh run [FLAG...]     Play. The flags are those of `spinbox run`.
  ./setup.sh test [ARG...]     Install what the checks need and run them. Arguments go to pytest.
  ./setup.sh faults            Run the fault campaigns in full: kills, power cuts, damage,
                               read errors, a slow CPU and a soak.
  ./setup.sh long              Run the other tests in full: each page on each screen in each
                               language, the simulated families and the buzzer's tunes.
  ./setup.sh bench [NAME...]   Run the benchmarks, each beside its baseline.
  ./setup.sh mutants           Plant small bugs in the rules, the restore, the guards and the gate,
                               and list those that no test finds.
  ./setup.sh clearness         Have a speech recogniser listen to the voice, and to the last release's.
  ./setup.sh pins              Move the test and check tools to their newest versions.
  ./setup.sh deploy USER@HOST [OPTION...]
                               Copy Spinbox to a Pi over SSH, and run install there with the options.

On a Raspberry Pi:
  sudo ./setup.sh install      Set up the service, or upgrade it. Settings and games are kept.
      --board NAME             auto (if none is named), spi-oled, reference, one-button, spi-pad,
                               pad-only, adafruit-bonnet or waveshare-hat
      --display DRIVER         sh1106 (most 1.3" modules), ssd1309 (2.42") or ssd1306 (0.96")
      --language CODE          The box's language: en (if none is named), fr or de
      --hotspot, --no-hotspot  Whether the box makes its own Wi-Fi while it finds no known one.
                               A new box does, and an upgrade keeps what was set.
      --dry-run                Show the steps, and change nothing
  sudo ./setup.sh uninstall    Remove the service. Settings and games are kept.
      --purge                  Delete those too
      --dry-run                Show the steps, and change nothing
END
}

# Runs two functions at once, and fails if either does. A pipeline, unlike &, heeds Ctrl-C.
side_by_side() {
  { "$1" >&3; } | "$2"
} 3>&1

prepare_browser() {
  [ -z "${SPINBOX_CHROMIUM:-}" ] || command -v "$SPINBOX_CHROMIUM" >/dev/null ||
    fail "SPINBOX_CHROMIUM names no program."
  has_chromium || "$venv/bin/playwright" install chromium ||
    fail "The tests need Chromium. Install it, or name it in SPINBOX_CHROMIUM."
}

enter_venv() {
  cd "$root"
  export PATH=$venv/bin:$PATH
  # The tests start Spinbox some hundred times, and each start would compile it afresh.
  unset PYTHONDONTWRITEBYTECODE
}

prepare_long_runs() {
  load_system_packages
  prepare_to_build
  prepare_tools
  prepare "[test]"
  prepare_browser
  enter_venv
}

tools_and_scripts() {
  prepare_tools
  "$root/.ci/scripts/check.sh"
}

lint() {
  ruff check .
  ruff format --check .
  mypy
  lint-imports
  find . \( -name '.venv*' -o -name node_modules -o -name mutants \) -prune -o -name '*.sh' \
    -exec shellcheck --external-sources .ci/run {} +
}

# Each worker would otherwise compile the tests and their imports for itself.
compile_tests() {
  local said
  said=$(PYTHONPATH=$as_on_the_pi pytest --collect-only -q) || fail "$said"
}

packages_and_lint() {
  prepare "[test]" with_uv
  prepare_apt_versions
  enter_venv
  side_by_side lint compile_tests
}

command=${1:-help}
shift || true
case $command in
  run)
    prepare ""
    SPINBOX_SHOW_THE_BOX_FIRST=1 exec "$venv/bin/spinbox" run "$@"
    ;;
  test)
    load_system_packages
    prepare_to_build
    side_by_side tools_and_scripts packages_and_lint
    prepare_browser
    enter_venv
    # More workers than cores, since many tests wait. tests/conftest.py puts the slow files first.
    PYTHONPATH=$as_on_the_pi pytest -n 4 --dist loadfile --no-loadscope-reorder "$@"
    # A laptop draws the same screens with the newest Pillow.
    [ $# -gt 0 ] || pytest -q tests/firmware/panel/screens/test_screens.py -k golden
    ;;
  faults)
    prepare_long_runs
    pytest -n 3 --dist worksteal -raP --show-capture=stdout --long "${campaigns[@]}" "$@"
    ;;
  long)
    prepare_long_runs
    pytest -n 3 --dist worksteal --long "${campaigns[@]/#/--ignore=}" "$@"
    ;;
  bench)
    prepare_long_runs
    python -m benchmarks "$@"
    ;;
  mutants)
    prepare_long_runs
    mutmut run "$@"
    mutmut results
    mutmut export-cicd-stats && cat mutants/mutmut-cicd-stats.json
    ;;
  clearness)
    prepare_long_runs
    ear=$root/.venv-recogniser
    [ -x "$ear/bin/pip" ] || python -m venv "$ear"
    "$ear/bin/pip" install -qq --requirement benchmarks/recogniser.txt
    SPINBOX_RECOGNISER=$ear/bin/python python -m benchmarks clearness
    ;;
  pins)
    prepare ""
    with_pip --upgrade uv
    newest=$("$venv/bin/uv" pip compile -q --system-certs --universal --python-version 3.11 \
      --no-header --no-annotate --extra test --constraint "$pi_pins" "$root/pyproject.toml")
    printf '%s\n' "# The exact version of every test and check tool. ./setup.sh pins writes this file." \
      "$newest" >"$tool_pins"
    ;;
  install | uninstall | deploy)
    [[ " $* " != *" --help "* ]] || { usage && exit; }
    exec bash "$root/systemd/installer/$command.sh" "$@"
    ;;
  help | --help | -h) usage ;;
  *) usage >&2 && fail "There is no command $command." ;;
esac
