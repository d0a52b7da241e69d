"""The built-in drills. A test plays each one's solution."""

from stackwell.practice.drill import Drill


def _opener(name: str, hint: str, solution: str) -> Drill:
    """Each seven placements are one bag, so that it can be shuffled."""
    queue = "".join([word[0] for word in solution.split()])
    return Drill(name, hint, "", queue, "targets", len(queue), solution)


EMPTY = Drill("EMPTY WELL", "PLAY AS YOU LIKE")

DRILLS = (
    Drill("SPIN DOUBLE", "SINK THE T, THEN ROTATE IT",
          "XXXX....../XXX...XXXX/XXXX.XXXXX", "T", "spin", 2, "T230"),
    Drill("BUILD A SPIN", "ROOF THE SLOT, SPIN A DOUBLE",
          "......XXXX/XX...XXXXX/XXX.XXXXXX", "ST", "spin", 2, "S042 T220"),
    Drill("SPIN TRIPLE", "SLIDE THE T UNDER AND ROTATE",
          "XX......../X........./X.XXXXXXXX/X..XXXXXXX/X.XXXXXXXX", "T", "spin", 3, "T110"),
    Drill("S TWIST", "SPIN THE S IN FOR TWO LINES",
          "XXXX..XXXX/XXX..XXXXX", "S", "lines", 2, "S230"),
    Drill("PERFECT THREE", "LEAVE THE WELL EMPTY",
          "XXXXXX..../XXXXXX..../XXXXXX....", "JOL", "perfect", 1, "J160 L380 O070"),
    Drill("PERFECT FOUR", "LEAVE THE WELL EMPTY",
          ".....XXXXX/....XXXXXX/...XXXXXXX/....XXXXXX", "TILZ", "perfect", 1,
          "I002 L200 Z000 T220"),
    Drill("FOUR WIDE", "CLEAR WITH EVERY PIECE",
          "XXX....XXX/XXX....XXX/XXX....XXX/XXX....XXX/XXX....XXX/XXXXXX.XXX",
          "JTSILZ", "combo", 6, "T350 S030 I031 L230 J240 Z330"),
    Drill("SPLIT ROWS", "CLEAR TWO ROWS, ONE BETWEEN",
          "XXXXXXXX../XX.XXXXXX./XXXXXXXXX.", "JL", "split", 2, "J023 L380"),
    Drill("GOLD SQUARE", "FILL 4 BY 4 WITH FOUR TS",
          ".XX....XX./.XX....XX.", "TTTT", "gold", 1, "T030 T131 T350 T242"),
    Drill("SILVER SQUARE", "BUILD 4 BY 4 ON THE I",
          "IIII......", "TJT", "silver", 1, "T011 T101 J212"),
    _opener("TKI", "T-SPIN DOUBLE IN ONE BAG",
            "I030 L100 O080 S160 Z031 J232 T210"),
    _opener("DT CANNON", "SPIN A DOUBLE, THEN A TRIPLE",
            "O000 T040 I190 Z130 S160 L370 J232 J102 I163 S073 L324 O044 Z174 T211 T310"),
    _opener("PERFECT OPENER", "EMPTY THE WELL IN TEN PIECES",
            "J000 Z060 O011 T380 I130 L202 S072 T140 O050 I040"),
    _opener("TKI MIRROR", "T-SPIN DOUBLE IN ONE BAG",
            "I030 J380 O000 Z120 S041 L242 T260"),
    _opener("DT MIRROR", "SPIN A DOUBLE, THEN A TRIPLE",
            "O080 T030 I100 S150 Z120 J110 L242 L382 I133 Z003 J164 O044 S114 T261 T170"),
    _opener("PERFECT MIRROR", "EMPTY THE WELL IN TEN PIECES",
            "L070 S010 O071 T100 I160 J272 Z002 T340 O030 I020"),
)  # fmt: skip
