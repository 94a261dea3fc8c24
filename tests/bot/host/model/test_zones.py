"""Time zones as people name them. The names are model-written."""

import re
from datetime import datetime
from zoneinfo import ZoneInfo, available_timezones

import pytest

from bot.host.model import zones
from bot.host.model.settings import TableSettings
from rules.game import Refusal

NAMES = {
    "America/New_York": "EST|edt|ET|Eastern|Eastern Standard Time|New York|NYC|new york time",
    "America/Los_Angeles": "PST|Pacific Time|San Francisco|L.A.",
    "America/Chicago": "CDT|Central",
    "America/Sao_Paulo": "São Paulo",
    "Europe/Paris": "CET|CEST|Central European Summer Time|France",
    "Europe/Berlin": "Germany|munich",
    "Europe/London": "BST|GMT|UK time|`Europe/London`",
    "Australia/Sydney": "AEST|sydney",
    "Asia/Kolkata": "Mumbai|India|UTC+5:30|GMT +05:30",
    "UTC": "utc|UTC+0",
}


def offsets(zone):
    return [datetime(2027, m, 9, tzinfo=ZoneInfo(zone)).utcoffset() for m in (1, 7)]


def test_abbreviations_and_places_name_the_zone_with_its_summer_time():
    for zone, names in NAMES.items():
        assert {name: zones.parse(name) for name in names.split("|")} == dict.fromkeys(
            names.split("|"), zone
        )


@pytest.mark.parametrize(
    ("typed", "hours"), [("GMT-5", -5), ("UTC+2", 2), ("utc −03:00", -3), ("+1000", 10)]
)
def test_an_offset_is_never_read_with_its_sign_reversed(typed, hours):
    zone = zones.parse(typed)
    assert [offset.total_seconds() for offset in offsets(zone)] == [hours * 3600] * 2
    assert zones.spoken(zone) == f"UTC{hours:+}"


@pytest.mark.parametrize("typed", ["Etc/GMT+1", "UTC+15", "UTC+2:30", "time", "east", ""])
def test_what_is_no_zone_is_refused(typed):
    with pytest.raises(Refusal, match="Name a city"):
        zones.parse(typed)


@pytest.mark.parametrize("typed", ["IST", "CST", "USA", "Australia", "Brazil"])
def test_an_ambiguous_name_is_refused_with_choices_that_work(typed):
    with pytest.raises(Refusal, match="more than one") as refusal:
        zones.parse(typed)
    choices = re.findall(r"`(\w+/.*?)`", str(refusal.value))
    assert len({zones.parse(choice) for choice in choices}) == len(choices) > 1


def test_every_zone_of_the_database_and_every_suggestion_is_taken():
    for name in available_timezones():
        if not re.search("GMT[+-]", name) and name not in ("EST", "MST", "GMT"):
            assert offsets(zones.parse(name)) == offsets(name), name
    assert all(zones.parse(name) for name in zones.starting(""))
    assert zones.starting("est")[0] == "America/New_York"


def test_a_table_that_stored_est_keeps_new_yorks_time():
    stored = {"EST": "America/New_York", "MST": "MST", "GMT": "GMT", "US/Eastern": "US/Eastern"}
    for old, now in stored.items():
        settings = TableSettings.model_validate_json(f'{{"players": 2, "timezone": "{old}"}}')
        assert settings.timezone == now


async def test_a_gm_is_shown_the_local_time_that_results(sim):
    await sim.do(sim.gm, "new")
    await sim.wait(datetime(2026, 7, 1, 16, tzinfo=ZoneInfo("UTC")).timestamp() + 1 - sim.now)

    assert "12:00 on Wednesday" in await sim.do(sim.gm, "gm settings", timezone="EST")
    assert "18:00 on Wednesday" in await sim.do(sim.gm, "gm settings", timezone="CEST")
    assert "18:00 on Wednesday" in await sim.do(sim.gm, "gm settings")
