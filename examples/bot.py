"""A bot that digs the safest cell, on ordinary random boards."""

import demine

wins = 0
for seed in range(100):
    game = demine.Game("beginner", seed, no_guess=False, first_click="safe")
    while game.status in ("ready", "playing"):
        game = game.dig(demine.odds(game.position).safest[0])
    wins += game.status == "won"
print(f"Won {wins} of 100 games.")
