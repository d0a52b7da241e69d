"""What the modes declare, generated from the mode files by `make assets`. Do not edit."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

# ruff: noqa: E501
# fmt: off
MODES: "tuple[Any, ...]" = (
    (0, "marathon", "SCORE AS THE SPEED RISES", 0, "solo", "FILL ROWS TO CLEAR THEM\nIT SPEEDS UP EVERY TEN\nFOUR AT ONCE SCORE THE MOST", (
        (15, "level", 1, (1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19), "START LEVEL", "HIGHER IS FASTER, PAYS MORE", ("%d",)),
        (16, "lines", 150, (150, 0), "GOAL", "WHERE THE GAME ENDS", ("ENDLESS", "%d LINES")),
    ), (
        (0, "MARATHON", (1,), ("lines", 150), ("%d",), (30000, 130000, 300000, 500000)),
        (1, "ENDLESS", (1,), ("lines", 0), ("%d",), (50000, 200000, 500000, 1000000)),
    )),
    (1, "sprint", "LINES AGAINST THE CLOCK", 1, "solo", "CLEAR THE LINES AS FAST AS\nYOU CAN. ONLY TIME COUNTS", (
        (57, "lines", 40, (20, 40, 100), "GOAL", "EACH HAS ITS RECORDS", ("%d LINES",)),
    ), (
        (2, "SPRINT", (-2,), ("lines", 40), ("%d",), (14400, 8400, 5400, 3600)),
        (10, "SPRINT 20", (-2,), ("lines", 20), ("%d",), (7200, 4080, 2640, 1740)),
        (11, "SPRINT 100", (-2,), ("lines", 100), ("%d",), (36000, 21600, 13800, 9300)),
    )),
    (2, "ultra", "TOP SCORE IN TWO MINUTES", 0, "solo", "SCORE ALL YOU CAN IN TWO\nMINUTES. QUADS AND T-SPINS\nBACK TO BACK PAY THE MOST", (
    ), (
        (3, "ULTRA", (1,), None, ("%d",), (5000, 12000, 24000, 40000)),
    )),
    (3, "dig", "RACE DOWN THROUGH GARBAGE", 1, "solo", "EACH GARBAGE ROW HAS A HOLE\nFILL THE HOLES, FROM THE TOP\nTHE CLOCK STOPS AT THE LAST", (
        (17, "rows", 10, (10, 18, 100), "GARBAGE", "TEN ARE IN THE WELL AT ONCE", ("%d ROWS",)),
    ), (
        (4, "DIG 10", (-2,), ("rows", 10), ("%d",), (5400, 3000, 1800, 1080)),
        (5, "DIG 18", (-2,), ("rows", 18), ("%d",), (9600, 5400, 3300, 2100)),
        (6, "DIG 100", (-2,), ("rows", 100), ("%d",), (54000, 32400, 21600, 14400)),
    )),
    (4, "squares", "BUILD GOLD AND SILVER 4X4S", 0, "solo", "FOUR WHOLE PIECES IN A 4X4\nTURN SILVER; GOLD IF ALIKE\nCLEAR THROUGH THEM TO SCORE", (
        (18, "lines", 150, (150, 0), "GOAL", "WHERE THE GAME ENDS", ("ENDLESS", "%d LINES")),
    ), (
        (7, "SQUARES", (1,), ("lines", 150), ("%d",), (200, 500, 1000, 1600)),
        (8, "ENDLESS SQUARES", (1,), ("lines", 0), ("%d",), (300, 800, 1600, 3000)),
    )),
    (5, "classic", "8-BIT RULES, NO MERCY", 2, "solo", "NO HOLD, GHOST OR HARD DROP\nA PIECE LOCKS AS IT LANDS\nSCORE UNTIL YOU TOP OUT", (
        (19, "level", 0, (0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19), "START LEVEL", "HIGHER IS FASTER, PAYS MORE", ("%d",)),
    ), (
        (9, "CLASSIC", (1,), None, ("%d",), (10000, 50000, 150000, 400000)),
    )),
    (6, "custom", "YOUR WELL, YOUR RULES", 3, "solo", "SET THE WELL AND THE RULES\nNO GOAL, AND NO RECORDS", (
        (20, "width", 10, (6, 7, 8, 9, 10, 11, 12, 13), "WIDTH", "COLUMNS OF THE WELL", ("%d",)),
        (21, "height", 20, (13, 14, 15, 16, 17, 18, 19, 20), "HEIGHT", "ROWS OF THE WELL", ("%d",)),
        (22, "kicks", 1, (0, 1), "KICKS", "NUDGE A BLOCKED ROTATION", ("OFF", "ON")),
        (23, "hold", 1, (0, 1), "HOLD", "KEEP A PIECE FOR LATER", ("OFF", "ON")),
        (24, "ghost", 1, (0, 1), "GHOST", "SHOW WHERE THE PIECE LANDS", ("OFF", "ON")),
        (25, "previews", 5, (0, 1, 2, 3, 4, 5), "PREVIEWS", "COMING PIECES SHOWN", ("%d",)),
        (26, "bag", 1, (0, 1), "PIECES", "A BAG DEALS EACH IN TURN", ("RANDOM", "BAG")),
        (27, "fall_ms", 500, (0, 50, 100, 150, 200, 300, 400, 500, 750, 1000, 1500, 2000), "FALL", "TIME FOR EACH ROW", ("BY LEVEL", "%d MS")),
        (28, "extra_shapes", 0, (0, 1), "EXTRA SHAPES", "ADD 2- AND 3-CELL PIECES", ("OFF", "ON")),
    ), (
    )),
    (7, "master", "ARCADE RULES, UP TO 20G", 2, "solo", "REACH LEVEL 999 FOR A GRADE\nFROM 500 PIECES LAND AT ONCE\nSOFT DROP LOCKS THEM", (
    ), (
        (12, "MASTER", (4, 5, -2), None, ("9", "8", "7", "6", "5", "4", "3", "2", "1", "S1", "S2", "S3", "S4", "S5", "S6", "S7", "S8", "S9", "GM"), (3, 9, 13, 17)),
    )),
    (8, "freeze", "STOP TIME FOR HUGE CLEARS", 0, "solo", "EIGHT LINES CHARGE THE METER\n{freeze} THEN STOPS TIME\nROWS PILE UP AND PAY MORE", (
        (80, "level", 1, (1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19), "START LEVEL", "HIGHER IS FASTER, PAYS MORE", ("%d",)),
        (81, "lines", 150, (150, 0), "GOAL", "WHERE THE GAME ENDS", ("ENDLESS", "%d LINES")),
    ), (
        (13, "FREEZE", (1,), ("lines", 150), ("%d",), (40000, 160000, 400000, 700000)),
        (14, "ENDLESS FREEZE", (1,), ("lines", 0), ("%d",), (60000, 250000, 700000, 1400000)),
    )),
    (9, "combo", "CLEAR WITH EVERY PIECE", 2, "solo", "THE WELL IS FOUR CELLS WIDE\nONCE YOU CLEAR A ROW, EVERY\nPIECE MUST CLEAR ONE", (
    ), (
        (15, "COMBO", (3,), None, ("%d LINES", "1 LINE", "%d LINES"), (4, 8, 15, 30)),
    )),
    (10, "survival", "OUTLAST RISING GARBAGE", 2, "solo", "GARBAGE RISES FROM BELOW\nCLEAR IT TO STAY ALIVE\nTHE LONGEST TIME RANKS FIRST", (
        (82, "speed", 0, (0, 1, 2), "SPEED", "A ROW EVERY 3, 2 OR 1 S", ("EASY", "NORMAL", "HARD")),
    ), (
        (16, "SURVIVAL EASY", (2,), ("speed", 0), ("%d",), (3600, 7200, 18000, 36000)),
        (17, "SURVIVAL NORMAL", (2,), ("speed", 1), ("%d",), (2700, 5400, 10800, 21600)),
        (18, "SURVIVAL HARD", (2,), ("speed", 2), ("%d",), (1500, 2700, 5400, 10800)),
    )),
    (11, "versus", "SEND GARBAGE, OUTLAST THEM", 3, "versus", "BIG CLEARS SEND GARBAGE, OR\nCANCEL WHAT IS COMING TO YOU\nWHOEVER TOPS OUT LOSES", (
        (90, "level", 0, (0, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 1, 2, 3, 4, 5), "COMPUTER", "WHOM YOU PLAY", ("IDLE", "CPU 1", "CPU 2", "CPU 3", "CPU 4", "CPU 5", "PIP", "BRUNO", "MOLLY", "HOPS", "BROCK", "TWIRL", "TUSK", "RIPPLE", "VIXEN", "BOLT", "HOOT", "EMBER")),
        (91, "rounds", 1, (1, 2, 3), "FIRST TO", "ROUNDS THAT WIN THE MATCH", ("%d",)),
        (92, "handicap", 0, (80, 70, 60, 50, 40, 30, 20, 10, 0, 1, 2, 3, 4, 5, 6, 7, 8), "HANDICAP", "STARTING ROWS. NO RECORDS", ("%d",)),
        (93, "sudden_death", 0, (0, 1), "SUDDEN DEATH", "ROWS RISE AFTER 3 MINUTES", ("OFF", "ON")),
    ), (
        (40, "VERSUS PIP", (-2,), ("level", 6), ("%d",), (21599999,)),
        (41, "VERSUS BRUNO", (-2,), ("level", 7), ("%d",), (21599999,)),
        (42, "VERSUS MOLLY", (-2,), ("level", 8), ("%d",), (21599999,)),
        (43, "VERSUS HOPS", (-2,), ("level", 9), ("%d",), (21599999,)),
        (44, "VERSUS BROCK", (-2,), ("level", 10), ("%d",), (21599999, 21599999)),
        (45, "VERSUS TWIRL", (-2,), ("level", 11), ("%d",), (21599999, 21599999)),
        (46, "VERSUS TUSK", (-2,), ("level", 12), ("%d",), (21599999, 21599999)),
        (47, "VERSUS RIPPLE", (-2,), ("level", 13), ("%d",), (21599999, 21599999, 21599999)),
        (48, "VERSUS VIXEN", (-2,), ("level", 14), ("%d",), (21599999, 21599999, 21599999)),
        (49, "VERSUS BOLT", (-2,), ("level", 15), ("%d",), (21599999, 21599999, 21599999)),
        (50, "VERSUS HOOT", (-2,), ("level", 16), ("%d",), (21599999, 21599999, 21599999, 21599999)),
        (51, "VERSUS EMBER", (-2,), ("level", 17), ("%d",), (21599999, 21599999, 21599999, 21599999)),
        (25, "VERSUS 1", (-2,), ("level", 1), ("%d",), (21599999,)),
        (26, "VERSUS 2", (-2,), ("level", 2), ("%d",), (21599999,)),
        (27, "VERSUS 3", (-2,), ("level", 3), ("%d",), (21599999, 21599999)),
        (28, "VERSUS 4", (-2,), ("level", 4), ("%d",), (21599999, 21599999, 21599999)),
        (29, "VERSUS 5", (-2,), ("level", 5), ("%d",), (21599999, 21599999, 21599999, 21599999)),
    )),
)
