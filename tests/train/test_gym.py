"""The environments against `Game`, `odds` and `simulate`."""

import copy
import pickle
from functools import partial

import gymnasium
import numpy
import pytest
from gymnasium.utils.env_checker import check_env

import demine
from demine.board import codes
from demine.engine.generate import generate_many
from demine.gym import symmetries
from demine.play.simulate import LEVELS, Match
from demine.train.environments.picture import picture
from tests.strategies import LAWLESS

NAME = "demine.gym:Minesweeper-v0"
SETTINGS = [
    {},
    {"board": "7x5/6", "rules": "wrap,knight", "first_click": "opening"},
    {"board": "6x6/5", "rules": "liar"},
    {"board": "8x6/9", "no_guess": True},
    {"board": "3x3/4", "first_click": "any", "start": (1, 2)},
    {"board": "1x1/0"},
]


def play(env, choose, **reset):
    """Every step of an episode, after what `reset` gave."""
    steps = [env.reset(**reset)]
    while len(steps) == 1 or not any(steps[-1][2:4]):
        steps.append(env.step(choose(steps[-1][-1])))
    return steps


def by_bot(info):
    return info["bot_action"]


@pytest.mark.parametrize("settings", SETTINGS, ids=str)
@pytest.mark.parametrize("advice", [False, True])
def test_check_env(settings, advice):
    check_env(gymnasium.make(NAME, **settings, odds=advice, bot=advice).unwrapped)


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize(
    "settings",
    [
        {"board": "6x5/6"},
        {"board": "3x3/1", "first_click": "any"},
        SETTINGS[1] | {"board": "7x5/11"},
    ],
    ids=str,
)
def test_the_bots_actions_win_the_games_that_simulate_wins(settings, level):
    env = gymnasium.make(NAME, **settings, bot=level)
    ends = [play(env, by_bot, seed=None if game else 5)[-1][-1] for game in range(60)]
    expected = demine.simulate(**settings, games=60, seed=5, level=level, threads=1).outcomes
    assert tuple(info["won"] for info in ends) == expected
    assert [info["game"] for info in ends] == list(range(60))
    assert len(set(expected)) == 2


@pytest.mark.parametrize("rules", [None, "wrap", "knight"])
def test_steps_follow_the_game(rules):
    rewards = {"win": 5, "loss": -3, "safe": 0.5, "wasted": -0.25}
    env = gymnasium.make(NAME, board="6x4/3", rules=rules, rewards=rewards)
    match, dice = Match.checked("6x4/3", rules, "safe", None, 2), numpy.random.default_rng(1)
    seen = set()
    for number in range(60):
        observation, info = env.reset(seed=2, options={"game": number})
        game = demine.Game(match.layout(number)).dig((0, 0))
        while game.status == "playing":
            assert (observation == game.position.to_numpy()).all()
            assert env.unwrapped.position == game.position
            assert (info["action_mask"] == (observation.ravel() == -1)).all()
            assert (info["action_mask"] == env.unwrapped.action_masks()).all()
            action = dice.integers(24)
            kind = "safe" if info["action_mask"][action] else "wasted"
            game = game.dig(divmod(action, 6))
            observation, reward, terminated, truncated, info = env.step(action)
            if truncated:
                break
            seen.add(kind := {"won": "win", "lost": "loss"}.get(game.status, kind))
            assert (reward, terminated) == (rewards[kind], game.status != "playing")
            assert info.get("won") == {"win": True, "loss": False}.get(kind)
    assert seen == set(rewards)


@pytest.mark.parametrize("settings", SETTINGS[:5], ids=str)
def test_the_odds_are_exact_whatever_is_dug(settings):
    env = gymnasium.make(NAME, **settings, odds=True, bot=True)
    env.action_space.seed(3)

    def choose(info):
        exact = numpy.nan_to_num(demine.odds(env.unwrapped.position).to_numpy())
        assert info["mine_probability"] == pytest.approx(exact, rel=1e-12, abs=0)
        return env.action_space.sample(info["action_mask"]) if info["game"] % 2 else by_bot(info)

    assert sum(len(play(env, choose, seed=None if game else 1)) for game in range(20)) > 40


@pytest.mark.parametrize("first_click", ["safe", "opening"])
@pytest.mark.parametrize("rules", [*LAWLESS, "triangles,wrap", "cross,negation,off-by-one"])
def test_episodes_are_the_games_of_any_rules(rules, first_click):
    settings = {"board": "6x6/7", "rules": rules, "first_click": first_click}
    env = gymnasium.make(NAME, **settings, odds=True, bot="fast")
    match = Match.checked(*settings.values(), None, 2)
    for number in range(4):
        game = demine.Game(match.layout(number)).dig(match.start)
        observation, info = env.reset(seed=2, options={"game": number})
        while game.status == "playing":
            assert observation in env.observation_space
            assert (observation == game.position.to_numpy()).all()
            exact = numpy.nan_to_num(demine.odds(game.position).to_numpy())
            assert info["mine_probability"] == pytest.approx(exact, rel=1e-12, abs=0)
            assert exact.ravel()[by_bot(info)] == 0 or not demine.odds(game.position).safe
            game = game.dig(divmod(by_bot(info), 6))
            observation, *_, info = env.step(by_bot(info))
        assert info.get("won", True) == (game.status == "won")


@pytest.mark.parametrize(
    ("board", "rules", "count"),
    [
        ("6x6/7", None, 8),
        ("6x6/7", "multiple", 4),
        ("6x6/7", "hex", 2),
        ("7x5/7", "triangles", 2),
    ],
)
def test_the_odds_of_an_image_are_the_image_of_the_odds(board, rules, count):
    env = gymnasium.make(NAME, board=board, rules=rules, odds=True, first_click="opening")
    observation, info = env.reset(seed=1)
    orders = symmetries(board, rules)
    assert len(orders) == count
    for order in orders:
        image = observation.ravel()[order].reshape(observation.shape)
        exact = demine.odds(demine.parse(image, mines=7, rules=rules)).to_numpy().ravel()
        assert numpy.nan_to_num(exact) == pytest.approx(info["mine_probability"].ravel()[order])


@pytest.mark.parametrize("rules", ["hex", "triangles", "multiple", "off-by-one"])
def test_a_picture_shows_each_code_in_its_cells_place(rules):
    board = demine.Board(3, 3, None, rules)
    hidden, shown = bytes([codes.HIDDEN]) * 9, [*range(14), codes.MINE]
    plain = picture(hidden, board)
    outlines = numpy.array([board.outline(board.cell(at)) for at in range(9)])
    middles = outlines.mean(1) / outlines.max((0, 1)) * plain.shape[1::-1]
    for at, middle in enumerate(middles):
        images = [picture(hidden[:at] + bytes([code]) + hidden[at + 1 :], board) for code in shown]
        assert len({image.tobytes() for image in images}) == len(shown)
        changed = numpy.argwhere((images[1] != plain).any(2))
        assert changed.mean(0)[::-1] == pytest.approx(middle, abs=1)
    first, second = (tuple(plain[int(y), int(x)]) for x, y in middles[:2])
    assert (first != second) == (rules == "multiple")


@pytest.mark.parametrize("rules", [None, "liar", "negation", "triangles"])
def test_no_guess_boards_are_the_generators_and_the_bot_wins_them(rules):
    env = gymnasium.make(NAME, board="9x8/12", rules=rules, no_guess=True, bot=True)
    for game, layout in enumerate(generate_many("9x8/12", 10, seed=4, rules=rules)):
        observation, reward, *_ = play(env, by_bot, seed=None if game else 4)[-1]
        assert reward == 1
        assert (observation == layout.to_numpy().clip(-1)).all()


def test_a_policy_that_repeats_itself_is_cut_short():
    steps = play(gymnasium.make(NAME), lambda info: 0, seed=1)
    assert len(steps) == 1 + 81
    assert (*steps[-1][2:4], steps[-1][4]["won"]) == (False, True, False)


def test_a_copy_goes_on_by_itself():
    env = gymnasium.make(NAME, board="expert", bot=True, render_mode="ansi").unwrapped
    _, info = env.reset(seed=1)
    info = env.step(by_bot(info))[-1]
    before, copies = env.render(), [copy.deepcopy(env), pickle.loads(pickle.dumps(env))]
    env.step(by_bot(info))
    for other in copies:
        assert other.render() == before
        other.step(by_bot(info))
        assert other.render() == env.render() != before


def test_pictures_have_a_tile_for_each_code():
    env = gymnasium.make(NAME, board="12x10/25", first_click="opening", render_mode="rgb_array")
    observation, _ = env.reset(seed=1)
    tiles = env.render().reshape(10, 16, 12, 16, 3).swapaxes(1, 2).reshape(120, -1)
    pairs = set(zip(observation.ravel(), map(bytes, tiles), strict=True))
    assert len(pairs) == len(set(observation.ravel())) == len({tile for _, tile in pairs}) > 3


@pytest.mark.parametrize("limit", [None, 3])
@pytest.mark.parametrize("settings", SETTINGS, ids=str)
def test_the_vector_environment_is_many_single_ones(settings, limit):
    keywords = {"num_envs": 5, "odds": True, "bot": "fast", "render_mode": "ansi", **settings}
    keywords["max_episode_steps"] = limit
    native = gymnasium.make_vec(NAME, **keywords)
    plain = gymnasium.make_vec(NAME, vectorization_mode="sync", **keywords)
    assert type(native).__name__ == "MinesweeperVectorEnv"
    assert native.observation_space == plain.observation_space
    native.action_space.seed(1)
    ours, theirs = (env.reset(seed=[7, 1, 2, 9, 7]) for env in (native, plain))
    for step in range(150):
        assert all(map(numpy.array_equal, ours[:-1], theirs[:-1]))
        assert all(numpy.array_equal(ours[-1][name], value) for name, value in theirs[-1].items())
        actions = native.action_space.sample() if step % 3 else by_bot(ours[-1])
        ours, theirs = native.step(actions), plain.step(actions)
    assert native.render() == plain.render()
    assert numpy.array_equal(native.reset()[0], plain.reset()[0])


def test_a_reset_mask_deals_the_boards_that_gymnasiums_own_would():
    keywords = {"num_envs": 4, "bot": "fast", "max_episode_steps": 4}
    pair = [
        gymnasium.make_vec(NAME, vectorization_mode=mode, **keywords) for mode in (None, "sync")
    ]
    chance = numpy.random.default_rng(1)
    for env in pair:
        env.reset(seed=[1, 2, 3, 4])
    for turn in range(60):
        mask = chance.permutation([True, False, False, turn % 2 == 0])
        seed = [turn, None, 5, None] if turn % 3 == 0 else None
        options = {"reset_mask": mask} | ({"game": turn} if turn % 5 == 0 else {})
        ours, theirs = (env.reset(seed=seed, options=dict(options)) for env in pair)
        assert numpy.array_equal(ours[0], theirs[0])
        assert numpy.array_equal(ours[1]["_game"], theirs[1]["_game"])
        assert numpy.array_equal(ours[1]["game"][mask], theirs[1]["game"][mask])
        ours, theirs = [env.step(by_bot(ours[1])) for env in pair]
        assert all(map(numpy.array_equal, ours[:-1], theirs[:-1]))
    with pytest.raises(demine.MalformedError, match="4 booleans"):
        pair[0].reset(options={"reset_mask": numpy.array([0, 1, 2, 3])})


@pytest.mark.parametrize("make", [gymnasium.make, partial(gymnasium.make_vec, num_envs=3)])
def test_an_assigned_generator_decides_the_games_until_a_seed_is_given(make):
    env = make(NAME, board="expert", first_click="opening")

    def deal(seed=None):
        return [env.reset(seed=seed)[0].tobytes(), env.reset()[0].tobytes()]

    def deal_by(seed):
        env.np_random = generator = numpy.random.default_rng(seed)
        dealt = deal()
        assert env.np_random is generator
        return dealt

    first, seeded = deal_by(1), deal(7)
    assert (deal_by(1), deal(7)) == (first, seeded)
    assert len({*first, *seeded, *deal_by(2)}) == 6


def test_the_boards_of_one_seed_share_out_its_games():
    envs = gymnasium.make_vec(NAME, num_envs=4, board="8x8/12", bot="fast")
    envs = gymnasium.wrappers.vector.RecordEpisodeStatistics(envs)
    (_, info), won = envs.reset(seed=3), {}
    while info["game"].min() < 40:
        *_, ended, _, info = envs.step(by_bot(info))
        won.update(zip(info["game"][ended], info["won"][ended], strict=True))
    expected = demine.simulate("8x8/12", 40, seed=3, level="fast").outcomes
    assert tuple(won[game] for game in range(40)) == expected


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ({"board": "huge"}, "is not a board"),
        ({"board": "2x2/4"}, "leaves room for 3"),
        ({"board": "6x2/3", "no_guess": True, "start": (0, 0)}, "no no-guess"),
        ({"no_guess": True, "first_click": "any"}, "is a guess"),
        ({"rewards": {"won": 1}}, "A reward must be one of"),
        ({"rewards": {"win": float("nan")}}, "finite"),
        ({"rules": "wrap,triplet"}, "under the triplet rule"),
        ({"bot": "wise"}, "The bot must be one of"),
    ],
)
def test_bad_settings(settings, message):
    with pytest.raises(demine.InputError, match=message):
        gymnasium.make(NAME, **settings)


def test_bad_actions_change_nothing():
    env, envs = gymnasium.make(NAME).unwrapped, gymnasium.make_vec(NAME, num_envs=2)
    for each, action in (env, 0), (envs, [0, 0]):
        with pytest.raises(gymnasium.error.ResetNeeded):
            each.step(action)
    env.reset(seed=1)
    before, _ = envs.reset(seed=1)
    for each, action, message in [
        (env, -1, "from 0 to 80"),
        (env, 1.5, "whole number"),
        (envs, [80, 2**32], "board 1 must be from 0 to 80"),
        (envs, [1.0, 2.0], "whole numbers"),
        (envs, [1], "2 whole numbers"),
    ]:
        with pytest.raises(demine.MalformedError, match=message):
            each.step(action)
    assert numpy.array_equal(envs.step([0, 0])[0], before)
