"""The `spinbox` command."""

import logging
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from typing import get_args

import click

from companion.errors import SpinboxError
from firmware import __version__, config
from firmware.config import ConfigError, PanelMode, Settings
from firmware.config.overrides import Overrides

_PATH = click.Path(path_type=Path, readable=False)
config_option = click.option("--config", "config_file", type=_PATH, help="The settings file.")
data_option = click.option("--data-dir", type=_PATH, help="Where the games are kept.")


class _Refusal(click.ClickException):
    exit_code = 2


@contextmanager
def _one_sentence() -> Iterator[None]:
    try:
        yield
    except (ConfigError, SpinboxError) as error:
        raise _Refusal(str(error)) from None


def _settings(config_file: Path | None, data_dir: Path | None = None) -> Settings:
    settings = config.load(config_file)
    return replace(settings, data_dir=(data_dir or settings.data_dir).absolute())


class _RunsByDefault(click.Group):
    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        is_for_run = not args or (
            args[0].startswith("-") and args[0] not in ("--help", "--version")
        )
        return super().parse_args(ctx, ["run", *args] if is_for_run else args)


@click.group(cls=_RunsByDefault)
@click.version_option(__version__, prog_name="spinbox")
def main() -> None:
    """A spinner and scorekeeper for children's board games. With no command, it runs."""
    logging.basicConfig(format="%(levelname)s: %(message)s")


@main.command()
@click.option("--host", help="The address to listen on.")
@click.option("--port", type=click.IntRange(0, 65535), help="The port to listen on; 0 picks one.")
@data_option
@config_option
@click.option("--panel", type=click.Choice(get_args(PanelMode)), help="Which buttons and OLED.")
def run(
    host: str | None,
    port: int | None,
    data_dir: Path | None,
    config_file: Path | None,
    panel: PanelMode | None,
) -> None:
    """Run the box and the phone page."""
    from firmware import daemon

    with _one_sentence():
        settings = _settings(config_file, data_dir)
        web = settings.web
        web = replace(web, host=host or web.host, port=web.port if port is None else port)
        daemon.run(replace(settings, web=web, panel=panel or settings.panel))


@main.command("config")
@config_option
@data_option
def show_config(config_file: Path | None, data_dir: Path | None = None) -> None:
    """Print the settings in force."""
    with _one_sentence():
        overrides = Overrides(_settings(config_file, data_dir))
        click.echo(config.describe(overrides.in_force, overrides.values), nl=False)


@main.command()
@config_option
@click.option("--seconds", type=click.FloatRange(0), default=20, help="How long to echo presses.")
def doctor(config_file: Path | None, seconds: float) -> None:
    """Check the wiring and the system."""
    from firmware import doctor

    with _one_sentence():
        raise SystemExit(doctor.run(Overrides(_settings(config_file)).in_force, seconds=seconds))


@main.command()
@click.argument("backup", type=_PATH)
@data_option
@config_option
def restore(backup: Path, data_dir: Path | None, config_file: Path | None) -> None:
    """Put a backup in place. The games it replaces are kept."""
    from companion.i18n import msg_count
    from companion.store.backup.restore import restore

    def show(done: float) -> None:
        if sys.stderr.isatty():  # whatever is printed next writes over it
            click.echo(f"Restoring: {done:.0%}\r", nl=False, err=True)

    with _one_sentence():
        settings = _settings(config_file, data_dir)
        contents, aside = restore(backup, settings.data_dir, show)
        overrides = Overrides(settings)
        if changes := overrides.from_a_backup(contents.settings):
            overrides.change(changes)
    if contents.games:
        click.echo(f"Restored {msg_count('{count} game', '{count} games', contents.games)}.")
    else:
        click.echo("That backup holds no games. Its mat, players and shelf are now in place.")
    if changes:
        click.echo(f"It also set {', '.join(changes)}.")
    if aside:
        click.echo(f"The games that were here are kept in {aside}.")
