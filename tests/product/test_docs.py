import re
from unittest import mock

from tests.product import rulings_page
from tests.support.daemon import ROOT
from web.app import create_app
from web.virtual_panel import VirtualPanel

PAGES = [ROOT / "README.md", *ROOT.glob("docs/*.md"), *ROOT.glob("hardware/*.md")]


def test_the_rulings_page_is_what_the_phone_says():
    assert rulings_page.PAGE.read_text() == rulings_page.text()


def test_every_link_between_the_pages_leads_somewhere():
    for page in PAGES:
        for target in re.findall(r'(?:\]\(|src=")(?!http|#)([^)#"]+)', page.read_text()):
            assert (page.parent / target).exists(), f"{page.name}: {target}"


def test_every_api_route_is_documented(table):
    app = create_app(table, table_code="1234", panel=VirtualPanel(bytes, {}), upkeep=mock.Mock())
    routes = {rule.rule for rule in app.url_map.iter_rules() if "<" not in rule.rule}
    documented = (ROOT / "docs/api.md").read_text()
    assert [route for route in routes if f"{route}`" not in documented] == []
