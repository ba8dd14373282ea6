#!/usr/bin/env python3
"""A Battleships bot: it shoots at random, and then around each hit. Make it better."""
import json
import random
import sys

dice = random.Random()


def name_of(row, column):
    letters = ("" if row < 26 else chr(64 + row // 26)) + chr(65 + row % 26)
    return f"{letters}{column + 1}"


def reply(**fields):
    print(json.dumps(fields), flush=True)  # Unflushed, the referee would never see it.


for line in sys.stdin:
    message = json.loads(line)
    if "you" in message:
        me = message["you"]
    elif message.get("type") == "game.started":
        rules = message["rules"]
        board = {name_of(r, c): (r, c) for r in range(rules["rows"]) for c in range(rules["columns"])}
        unshot, leads = list(board), []
        dice.seed(1)  # The same game every time is easier to debug.
    elif message.get("type") == "shot.fired" and message["player"] == me:
        unshot.remove(message["square"])
    elif message.get("type") == "shot.answered" and message["player"] != me:
        if message["result"] in ("hit", "close"):
            row, column = board[message["square"]]
            leads += [name for name, (r, c) in board.items() if abs(r - row) + abs(c - column) == 1]
    elif message.get("ask") == "name":
        reply(name="python starter")
    elif message.get("ask") == "fleet":
        reply(ships="random")
    elif message.get("ask") == "shot":
        leads = [name for name in leads if name in unshot]
        if leads:
            reply(square=leads[-1], note="following a lead")
        else:
            reply(square=dice.choice(unshot))
