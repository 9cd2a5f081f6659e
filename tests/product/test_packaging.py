"""Spinbox installed away from the checkout, with nothing of the checkout in reach."""

import os
import shutil
import subprocess
import sys
import sysconfig

import pytest

from tests.support.daemon import ROOT, Daemon

LANGUAGES = "companion/i18n/languages"
PARTS = ("companion", "firmware", "web", "pyproject.toml", "README.md", "LICENSE", ".gitignore")


def run(*command, **options):
    subprocess.run(command, check=True, capture_output=True, **options)


@pytest.mark.parametrize("source", ["wheel", pytest.param("git", marks=pytest.mark.long)])
def test_an_installed_spinbox_runs_with_its_templates_and_fonts(tmp_path, source):
    (repo := tmp_path / "repo").mkdir()
    for part in PARTS:
        (shutil.copytree if (ROOT / part).is_dir() else shutil.copy)(ROOT / part, repo / part)
    # A new language is one file, and nothing else needs to be told of it.
    (repo / LANGUAGES).mkdir(exist_ok=True)
    (repo / LANGUAGES / "eo.po").write_text('msgid ""\nmsgstr ""\n')
    catalogues = {path.name for path in (repo / LANGUAGES).glob("*.po")}
    pip = (sys.executable, "-m", "pip")
    offline = ("--no-deps", "--no-index", "--no-build-isolation")
    if source == "wheel":
        run(*pip, "wheel", *offline, "--wheel-dir", tmp_path, repo)
        package = next(tmp_path.glob("*.whl"))
    else:
        author = ("-c", "user.name=Test", "-c", "user.email=test@example.invalid")
        for step in (["init"], ["add", "."], [*author, "commit", "-m", "Spinbox"]):
            run("git", *step, cwd=repo)
        package = f"git+{repo.as_uri()}"
    run(*pip, "install", *offline, "--target", tmp_path / "site", package)
    shutil.rmtree(repo)
    assert {path.name for path in (tmp_path / "site" / LANGUAGES).glob("*.po")} == catalogues

    # -S leaves out the editable install, which would stand in for anything missing.
    command = (sys.executable, "-S", tmp_path / "site/bin/spinbox")
    path = os.pathsep.join([str(tmp_path / "site"), sysconfig.get_path("purelib")])
    with Daemon(tmp_path, command=command, cwd=tmp_path, env={"PYTHONPATH": path}) as daemon:
        daemon.start_game()
        for page in ("/", "/history/1", "/static/js/play/play.js", "/api/panel/frame.png"):
            assert daemon.request(page)[0] == 200
        assert (daemon.stop(), daemon.stderr) == (0, "")
