"""One small board in every format."""

SEEN = ("001x", "112x", "xxxx")
FLAGGED = ("001x", "112x", "x!xx")
SOLVED = ("001*", "1121", "1*10")

KEYCAPS = str.maketrans({digit: f"{digit}\ufe0f\u20e3" for digit in "012"} | {"*": "\N{BOMB}"})

TYPED = "2 mines\n0 0 1 x\n1 1 2 x\nx x x x\n"
TUPLE = "(3,4), 2, '001_112_____'"
JSON = '{"mines": 2, "grid": ["001x", "112x", "xxxx"]}'
JSON_LAYOUT = '{"mines": 2, "grid": ["001*", "1121", "1*10"], "start": [0, 0]}'
MINE = "4x3x2\n001H\n112H\nHFHH\n"
MINE_LOST = "4x3x2\n001?\n112H\nF?HH\n"
MINE_COACH = "4x3x2\n001m\n112h\nhMhh\nGame created by Minesweeper Coach vsn 1\nSeed = 1\n"
MBF = bytes([4, 3, 0, 2, 3, 0, 1, 2])
MBF_HEX = "04 03 00 02 03 00 01 02\n"
TATHAM = "4x3:0,0,u104\n"
TATHAM_MASKED = "4x3:0,0,m4df\n"
RAWVF = (
    "RawVF_Version: Rev6\nWidth: 4\nHeight: 3\nMines: 2\nBoard:\n000*\n0000\n0*00\n"
    "Events:\n0.000 lc 1 1 (8 8)\n0.000 lr 1 1 (8 8)\n"
)
DISCORD = """\
:zero::zero::one:||:bomb:||
:one::one::two:||:one:||
||:one:||||:bomb:||||:one:||||:zero:||
"""
DISCORD_UNICODE = "001||*||\n112||1||\n||1||||*||||1||||0||\n".translate(KEYCAPS)
GRID = "...*\n....\n.*..\n"
GRID_SOLVED = "001*\n1121\n1*10\n"
GRID_CONTEST = "3 4\n...*\n....\n.*..\n0 0\n"
GRID_EXERCISM = "   *\n    \n *  \n"
MINESWEEPR = "..1x\n112x\nx*xx\n"
MINESWEEPR_JSON = '{"board": "..1x\\n112x\\nx*xx", "total_mines": 2}'
METASWEEPER = """\
# MINESWEEPER-BOARD v0.1
# Render: ascii

author: Knight
comment: wrap
rows: 3
columns: 4
mines: 2
game_mode: classic

[view]
001U
112?
UFUU
"""
METASWEEPER_LOST = METASWEEPER.replace("[view]", "[real]\n001*\n1121\n1*10\n\n# end\n[view]")
METASWEEPER_LOST = METASWEEPER_LOST.replace("001U", "001@").replace("UFUU", "#XUU")
METASWEEPER_EMOJI = "rows: 3\ncolumns: 4\nmines: 2\n" + (
    "[real]\n001*\n1121\n1*10\n[view]\n001*\n112❓\n❌💥⬜🚩\n".translate(KEYCAPS)
)
METASWEEPER_ARRAY = "2 mines\n[[0, 0, 1, 10],\n [1, 1, 2, 12],\n [10, 11, 18, 10]]"
JSMINESWEEPER = "https://example.com/index.html?board=4x3x2&analysis=aeadaaacclSclT2T"

UNTOUCHED = ("xxxx",) * 3

# Each sample, its format, what a player sees of it, and whether it holds the layout.
SAMPLES = {
    "typed": (TYPED, "text", SEEN, False),
    "tuple": (TUPLE, "text", SEEN, False),
    "json": (JSON, "json", SEEN, False),
    "json layout": (JSON_LAYOUT, "json", SEEN, True),
    "mine": (MINE, "mine", FLAGGED, False),
    "mine after a loss": (MINE_LOST, "mine", ("001x", "112x", "!xxx"), True),
    "mine from Coach": (MINE_COACH, "mine", FLAGGED, True),
    "mbf": (MBF, "mbf", UNTOUCHED, True),
    "mbf in hex": (MBF_HEX, "mbf", UNTOUCHED, True),
    "tatham": (TATHAM, "tatham", SEEN, True),
    "tatham masked": (TATHAM_MASKED, "tatham", SEEN, True),
    "rawvf": (RAWVF, "rawvf", SEEN, True),
    "discord": (DISCORD, "discord", SEEN, True),
    "discord in Unicode": (DISCORD_UNICODE, "discord", SEEN, True),
    "grid": (GRID, "grid", UNTOUCHED, True),
    "grid solved": (GRID_SOLVED, "grid", UNTOUCHED, True),
    "grid from a contest": (GRID_CONTEST, "grid", UNTOUCHED, True),
    "grid from Exercism": (GRID_EXERCISM, "grid", UNTOUCHED, True),
    "metasweeper": (METASWEEPER, "metasweeper", FLAGGED, False),
    "metasweeper after a loss": (METASWEEPER_LOST, "metasweeper", ("001x", "112x", "!xxx"), True),
    "metasweeper in emoji": (METASWEEPER_EMOJI, "metasweeper", ("001x", "112x", "!xx!"), True),
    "metasweeper's array": (METASWEEPER_ARRAY, "text", FLAGGED, False),
    "jsminesweeper": (JSMINESWEEPER, "link", FLAGGED, False),
    "minesweepr": (MINESWEEPR, "minesweepr", FLAGGED, False),
    "minesweepr json": (MINESWEEPR_JSON, "minesweepr", FLAGGED, False),
}
