"""A Hammurabi bot to start from. It plays as the built-in steward does.

    hindsight simulate hammurabi --bot steward --bot examples/starter.py

Hindsight sends one JSON object a line, and reads one move a line. So print notes to standard error:
print("year", city["year"], file=sys.stderr)
"""

import json
import sys


def land_to_keep(city):
    """Every acre kept costs its price, and 2 bushels of seed if there are hands to plant it."""
    spare = city["grain"] + city["acres"] * city["price"] - 20 * city["population"]
    fields = min(10 * city["population"], spare / (city["price"] + 2))
    return max(0, int((spare - 2 * fields) / city["price"]))


def choose(city, prompt):
    wanted = {
        "buy": land_to_keep(city) - city["acres"],
        "sell": city["acres"] - land_to_keep(city),
        "feed": 20 * city["population"],
        "plant": prompt["max"],
    }
    return max(0, min(prompt["max"], wanted[prompt["id"]]))


for line in sys.stdin:
    game = json.loads(line)
    # The last line of a game has no prompt, and takes no move. The next game follows.
    if game["prompt"] is not None:
        print(choose(game["view"], game["prompt"]), flush=True)
