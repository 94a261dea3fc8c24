"""What a forger would do to a record."""

from bot.host.model.steps import chained


def rehashed(data):
    previous = ""
    for step in data["steps"]:
        previous = step["hash"] = chained(previous, step)
    return data
