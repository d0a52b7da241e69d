"""Keeps short texts, such as a menu's labels, out of MicroPython's pool of names.

The compiler makes a name of any text of up to ten characters, and a name is never freed. One in a
tuple of constants stays an ordinary object, which goes when its module is unloaded.
"""

# ruff: noqa: N802 (`ast` names the visit methods)

import ast
import re

from stackwell_host.build.walks import Transformer

_LONGEST_NAME = 10
_LIKELY_A_NAME = re.compile(r"[a-z_][a-z_0-9]*|.?")  # of an attribute too, or one that is built in


class PlainTexts(Transformer):
    """Turns `"TEXT"` into `("TEXT",)[0]`."""

    def visit_Constant(self, node: ast.Constant) -> ast.expr:
        text = node.value
        if not isinstance(text, str) or len(text) > _LONGEST_NAME or _LIKELY_A_NAME.fullmatch(text):
            return node
        return ast.Subscript(ast.Tuple([node], ast.Load()), ast.Constant(0), ast.Load())

    def visit_Tuple(self, node: ast.Tuple) -> ast.AST:
        return node if _is_constant(node) else self.generic_visit(node)

    def visit_JoinedStr(self, node: ast.JoinedStr) -> ast.AST:
        return node


def _is_constant(node: ast.expr) -> bool:
    if isinstance(node, ast.Tuple):
        return all(map(_is_constant, node.elts))
    return isinstance(node.operand if isinstance(node, ast.UnaryOp) else node, ast.Constant)
