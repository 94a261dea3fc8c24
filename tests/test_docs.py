"""The manual describes the product that is here."""

import re
import subprocess
import sys
from pathlib import Path

import pytest

from bot.host.model import limits
from bot.host.record.verify import verify
from rules.grid import MAX_SIDE
from rules.registry import GAMES
from tests import surface

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
RECORDS = sorted((ROOT / "tests" / "releases").glob("*/*-round-*.json"))


def read(name):
    return (ROOT / name).read_text("utf-8")


def prose(page):
    return re.sub(r"(?s)```.*?```", "", read(page))


def anchors(page):
    headings = re.findall(r"(?m)^#+ (.*)", prose(page))
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


async def test_the_command_reference_matches_the_commands(sim):
    commands = {**surface.slash_commands(sim.env.bot), **surface.shell_commands()}
    listed = re.findall(r"(?m)^\| `(.*?)` \|", read("docs/commands.md"))

    assert sorted(listed) == sorted(" ".join([name, *rest]) for name, rest in commands.items())


async def test_every_slash_command_that_a_page_names_exists(sim):
    known = {"/gm", *surface.slash_commands(sim.env.bot)}
    for page in PAGES:
        assert set(re.findall(r"`(/(?:gm )?[a-z]+)[ `]", prose(page))) <= known, page.name


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_leads_somewhere(page):
    for link in re.findall(r'(?:\]\(|src=")(?!https:)([^)"]+)', prose(page)):
        path, _, anchor = link.partition("#")
        target = page.parent / path if path else page
        assert target.exists(), link
        assert not anchor or anchor in anchors(target), link


def test_the_readme_lists_every_page_and_ci_runs_its_test_command():
    readme = read("README.md")
    assert all(f"(docs/{page.name})" in readme for page in PAGES[1:])
    assert all(f"(docs/{game}.md)" in readme for game in GAMES)
    (command,) = re.findall(r"(?m)^python3 .*pytest.*", readme)
    assert command in read(".ci/run")


def test_the_hosts_guide_has_every_setting_and_limit():
    guide = read("docs/hosting.md")
    assert all(f"| `{name}` |" in guide for name in surface.settings())
    for limit in (
        f"{limits.ORDER_CHARACTERS:,} characters",
        f"{limits.FILE_BYTES:,} bytes",
        f"{MAX_SIDE} by {MAX_SIDE} cells",
        f"server | {limits.TABLES_PER_SERVER} |",
        f"{limits.QUEUE_LENGTH} people",
        f"{limits.COMMANDS_PER_WINDOW} in {limits.WINDOW_SECONDS // 60} minutes",
    ):
        assert limit in guide


@pytest.mark.parametrize("record", RECORDS, ids=lambda path: path.stem)
def test_the_printed_derivation_checks_a_record_without_our_code(record, tmp_path):
    (script,) = re.findall(r"(?s)```python\n(.*?)```", read("docs/dice.md"))
    verdict = verify(read(record), GAMES)

    def run(path):
        arguments = [sys.executable, "-I", "-S", "-c", script, path]
        return subprocess.run(arguments, capture_output=True, text=True)

    assert re.findall(r"\w{64}", run(record).stdout) == [*verdict.seed_hashes, verdict.last_hash]
    (forged := tmp_path / "forged.json").write_text(
        re.sub(r'"(d\d+)=\d+"', r'"\1=0"', read(record), count=1), "utf-8"
    )
    assert "AssertionError" in run(forged).stderr
