"""MicroPython runs `a, b = c, d` on its stack, but allocates a tuple for `a, b = (c, d)`.

`ast.unparse` writes the second.
"""

import ast

from stackwell_host.build.walks import statements


def bare_tuples(source: bytes) -> bytes:
    """Unparsed source, without the brackets round either side of such assignments."""
    lines = [bytearray(line) for line in source.split(b"\n")]
    for node in statements(ast.parse(source)):
        match node:
            case ast.Assign([ast.Tuple([_, _, *_]) as left], ast.Tuple([_, _, *_]) as right):
                for side in (right, left):
                    _unbracket(lines[side.lineno - 1], side)
    return b"\n".join(lines)


def _unbracket(line: bytearray, node: ast.Tuple) -> None:
    if node.col_offset < node.elts[0].col_offset and node.end_col_offset:
        del line[node.end_col_offset - 1], line[node.col_offset]
