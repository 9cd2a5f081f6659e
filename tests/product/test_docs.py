import re
import subprocess
import sys
from unittest import mock

from firmware.cli import main
from firmware.config.settings import KEYS
from tests.support.daemon import ROOT
from web.app import create_app
from web.pages.virtual_panel import VirtualPanel

PAGES = [*ROOT.glob("*.md"), *ROOT.glob("docs/*.md"), *ROOT.glob("hardware/*.md")]


def test_the_rulings_page_is_what_the_phone_says():
    command = [sys.executable, "-m", "docs.tools.rulings_page", "-"]
    written = subprocess.check_output(command, cwd=ROOT, text=True)
    assert (ROOT / "docs/rulings.md").read_text() == written


def test_every_link_between_the_pages_leads_somewhere():
    for page in PAGES:
        for target in re.findall(r'(?:\]\(|src=")(?!http|#)([^)#"]+)', page.read_text()):
            assert (page.parent / target).exists(), f"{page.name}: {target}"


def test_every_link_to_a_heading_finds_it():
    for page in PAGES:
        for target, anchor in re.findall(r"\]\((?!http)([^)#]*)#([^)]+)", page.read_text()):
            headings = re.findall(
                r"^#+ (.*)", (page.parent / (target or page.name)).read_text(), re.M
            )
            anchors = {re.sub(r"[^\w -]", "", one).lower().replace(" ", "-") for one in headings}
            assert anchor in anchors, f"{page.name}: {target}#{anchor}"


def test_every_api_route_is_documented(table):
    app = create_app(table, table_code="1234", panel=VirtualPanel(bytes, {}), admin=mock.Mock())
    routes = {rule.rule for rule in app.url_map.iter_rules() if "<" not in rule.rule}
    documented = (ROOT / "docs/api.md").read_text()
    assert [route for route in routes if f"{route}`" not in documented] == []


def test_every_documented_route_answers(table):
    app = create_app(table, table_code="1234", panel=VirtualPanel(bytes, {}), admin=mock.Mock())
    routes, documented = app.url_map.bind("spinbox"), (ROOT / "docs/api.md").read_text()
    named = re.findall(r"`(?:(GET|POST) )?(/[\w./-]*\w)`", documented)
    assert len(named) > 60
    for method, path in named:
        path = path.replace("GAME", "gargoyles").replace("/N", "/1")
        assert {method or "GET", method or "POST"} & set(routes.allowed_methods(path)), path


def test_every_documented_flag_is_taken():
    documented = (ROOT / "docs/api.md").read_text()
    commands = re.findall(r"`spinbox (\w+) ([^`]*)`", documented)
    assert {name for name, _ in commands} == set(main.commands)
    for name, flags in commands:
        taken = {flag for one in main.commands[name].params for flag in one.opts}
        assert set(re.findall(r"--[\w-]+", flags)) <= taken, name


def test_the_documented_settings_are_those_that_are_read():
    rows = (ROOT / "docs/configuration.md").read_text().partition("## Keys")[2].partition("##")[0]
    first_cells = re.findall(r"^\| (`.*?) \|", rows, re.MULTILINE)
    assert set(re.findall(r"`([\w.]+)`", " ".join(first_cells))) == set(KEYS)
