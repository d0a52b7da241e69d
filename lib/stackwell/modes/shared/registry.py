"""The numbers of options and tables that neither a mode file nor `profile/options.py` declares.

Stored files hold modes, options and tables by number. Take any such number here and nowhere else,
and give it a row in RESERVED: `make assets` then refuses a second use, and lists it in
docs/numbers.md. The build folds the constants, so the device never loads this module.
"""

from stackwell.portable import const

FIRST_COLOUR_OPTION = const(50)  # one for each of the seven pieces
WINS_TABLE = const(30)
ROUND_TABLES_APART = const(1000)  # from a table of Versus to that of a match one round longer
FIRST_ADDED = const(0x10000)  # the numbers of what a user adds begin here

# Kind, numbers and owner.
RESERVED = (
    ("option", range(FIRST_COLOUR_OPTION, FIRST_COLOUR_OPTION + 7), "the pieces' colours"),
    ("table", range(WINS_TABLE, WINS_TABLE + 1), "the wins and losses of Versus, in version 2"),
    ("table", range(1000, 3000), "the records of Versus matches of several rounds"),
)
