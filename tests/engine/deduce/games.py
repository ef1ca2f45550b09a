import demine


def hard_hints(board, rules, games):
    """The hints that need more than a pair, in Master games that are played by hints alone."""
    for seed in range(games):
        game = demine.Game(board, seed, grade="enumeration", rules=rules).dig((3, 3))
        while game.status == "playing":
            hint = demine.hint(game.position)
            if any(step.rule not in ("single", "pair") for step in hint.steps):
                yield hint
            game = game.play(("dig", cell) for cell in hint.safe)
