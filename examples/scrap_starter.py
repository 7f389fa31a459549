"""A Scrap bot to start from. It goes where a day is worth most, and stops when a trip risks more than it brings.

    hindsight simulate scrap --rules sprint --bot careful --bot examples/scrap_starter.py --games 1000

It buys nothing, and never weighs the fee of a site against the quota. Add --review to see what that costs.
Print notes to standard error: print(view["day"], file=sys.stderr)
"""

import json
import sys


def load(site):
    return (site["minScrap"] + site["maxScrap"]) / 2


def worth_of_day(rules, site):
    """Roughly what a day there brings: every robot but one works until it breaks."""
    survival = site["survival"] / 100
    trips = (rules["robots"] - 1) / (1 - survival)
    return trips * load(site) * (survival + (1 - survival) * rules["recovery"] / 100) - site["fee"]


def where_to_go(rules, view):
    # Only the balance meets a quota or counts in the score, so the cargo must be sold first.
    if view["daysLeft"] == 1:
        return "Home"
    sites = [site for site in view["locations"][1:] if site["fee"] <= view["balance"]]
    return max(sites, key=lambda site: worth_of_day(rules, site))["name"] if sites else "Home"


def choose(rules, view):
    if view["phase"] == "orbiting":
        goal = where_to_go(rules, view)
        return "start" if goal == view["location"] else "route " + goal
    if view["location"] == "Home":
        return "sell" if view["cargo"] > 0 else "leave"
    if view["robots"] > 1:
        return "send %d" % (view["robots"] - 1)
    # If the last robot breaks, the whole cargo is lost.
    site = next(site for site in view["locations"] if site["name"] == view["location"])
    survival = site["survival"] / 100
    return "send 1" if survival * load(site) > (1 - survival) * view["cargo"] else "leave"


for line in sys.stdin:
    game = json.loads(line)
    # A game's first line has every figure of its rules. The store's items, with their effects, are rules["items"].
    if "parameters" in game:
        rules = game["parameters"]
    # The last line of a game has no prompt, and takes no move. The next game follows.
    if game["prompt"] is not None:
        print(choose(rules, game["view"]), flush=True)
