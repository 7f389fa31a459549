"""Plays Hurkle over the JSON lines, always guessing the middle of what is left.

Give it the command that runs Hindsight:

    python3 examples/halving.py hindsight
    python3 examples/halving.py node dist/node/hindsight.js
"""

import json
import shutil
import subprocess
import sys

GAMES = 1000


def choose(view, prompt):
    low, high = prompt["min"], prompt["max"]
    for guess in view["guesses"]:
        if guess["hint"] == "left":
            high = min(high, guess["at"] - 1)
        else:
            low = max(low, guess["at"] + 1)
    return (low + high) // 2


def main(program="hindsight", *words):
    # On Windows the command is a .cmd file, which only `which` finds by its bare name.
    path = shutil.which(program)
    if path is None:
        sys.exit(f"Cannot find {program}. Name the command that runs Hindsight after this script's name.")
    call = [path, *words, "play", "hurkle", "--json", "--seed", "python", "--games", str(GAMES)]
    found = 0
    with subprocess.Popen(call, stdin=subprocess.PIPE, stdout=subprocess.PIPE, encoding="utf-8") as game:
        for line in game.stdout:
            answer = json.loads(line)
            if answer["refusal"]:
                sys.exit(f"A move was refused: {answer['refusal']}")
            if answer["outcome"]:
                found += answer["outcome"]["score"]
            else:
                print(choose(answer["view"], answer["prompt"]), file=game.stdin, flush=True)
    if game.returncode != 0:
        sys.exit(game.returncode)
    print(f"Found the Hurkle in {found} of {GAMES} games.")


if __name__ == "__main__":
    main(*sys.argv[1:])
