"""Saves a picture of every page, to be looked at: `python -m docs.tools.page_pictures FOLDER`."""

from pathlib import Path
from tempfile import TemporaryDirectory

import click
from playwright.sync_api import sync_playwright

from companion.i18n import languages
from tests.support.browser import PHONE, launch, text_size
from tests.support.daemon import Daemon
from tests.tours.other_pages import page_tour
from tests.tours.table_pages import tour


@click.command()
@click.argument("folder", type=click.Path(file_okay=False, path_type=Path))
@click.option("--language", type=click.Choice(list(languages())), default="en")
@click.option("--size", type=(int, int), default=(360, 640), help="The width and height.")
@click.option("--text", default=100, help="The size of text, in percent.")
@click.option("--theme", "themes", type=click.Choice(["light", "dark"]), multiple=True)
def save_pictures(folder, language, size, text, themes):
    options = {**PHONE, "viewport": {"width": size[0], "height": size[1]}, "locale": language}
    options |= {"reduced_motion": "reduce", "device_scale_factor": 2 if size[0] < 500 else 1}
    with sync_playwright() as playwright, launch(playwright) as browser:
        for visit in (tour, page_tour):
            with TemporaryDirectory() as data, Daemon(data) as daemon:
                page = browser.new_page(**options)
                page.add_init_script(text_size(text))
                for name in visit(daemon, page):
                    for theme in themes or ("light", "dark"):
                        page.emulate_media(color_scheme=theme)
                        whole = text > 100 or visit is page_tour
                        page.screenshot(path=folder / f"{theme}-{name}.png", full_page=whole)


if __name__ == "__main__":
    save_pictures()
