"""The build's ways through a syntax tree, against those of the standard library."""

import ast

import pytest

from stackwell_host.build import walks

SOURCE = """
import a.b as c
@wraps(d)
async def f(x: int = -1, /, *rest, y, z=2) -> str:
    global g
    try:
        async with x as h:
            g += {**h, 1: [i for i in rest if 0 < i <= 2]}
    except* E as error:
        del x.y[1:2]
    else:
        while x and y:
            break
        else:
            return f"{x!r:>{y}}"
    finally:
        match x:
            case C(1, key=[first, *_]) | None if y:
                class D(C, flag=lambda: x if y else z):
                    v: list[int] = 1, 2
"""
UNMET = (ast.expr_context, ast.operator, ast.unaryop, ast.boolop, ast.cmpop)


def test_a_walk_leaves_out_only_contexts_and_operators():
    tree = ast.parse(SOURCE)
    assert walks.walk(tree) == [node for node in ast.walk(tree) if not isinstance(node, UNMET)]


def test_statements_are_found_in_every_kind_of_block():
    tree = ast.parse(SOURCE)
    assert walks.statements(tree) == [node for node in ast.walk(tree) if isinstance(node, ast.stmt)]


class ChangesStatements:
    def visit_Break(self, node):  # noqa: N802
        return [ast.Pass(), node]

    def visit_AnnAssign(self, node):  # noqa: N802
        return ast.Pass()


class ChangesNames(ChangesStatements):
    def visit_Name(self, node):  # noqa: N802
        return ast.Name(node.id + "_", node.ctx)


@pytest.mark.parametrize(
    ("changes", "ours"),
    [(ChangesNames, walks.Transformer), (ChangesStatements, walks.StatementTransformer)],
)
def test_a_transformer_does_as_the_standard_one(changes, ours):
    def result(base):
        return ast.dump(type("Both", (changes, base), {})().visit(ast.parse(SOURCE)))

    assert result(ours) == result(ast.NodeTransformer) != ast.dump(ast.parse(SOURCE))
