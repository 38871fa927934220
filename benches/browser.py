"""Building a template's page, and a Chromium to open it in."""

import json
import os
import shutil
import subprocess
from contextlib import contextmanager

from playwright.sync_api import sync_playwright

OFFLINE = ["--disable-gpu", "--disable-quic", "--no-first-run", "--disable-background-networking", "--disable-component-update", "--disable-sync"]


def beamsmith(*arguments):
    command = [os.environ["BEAMSMITH"], "--json", *map(str, arguments)]
    return json.loads(subprocess.check_output(command))


def build_page(project, target):
    """Makes the target's template in a new folder, and returns its page and its program."""
    beamsmith("new", project, "--target", target)
    beamsmith("build", project, "--format", "web")
    return [next(path for path in (project / "build").iterdir() if path.suffix in ends) for ends in ([".html"], [".tap", ".EXE"])]


@contextmanager
def chromium():
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=shutil.which("chromium"), args=OFFLINE)
