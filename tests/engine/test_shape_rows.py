"""The rows of a shape table, as a mode's author may write them."""

import pytest

from stackwell.engine.shapes import Shape


def test_any_letter_but_a_hash_is_empty():
    assert Shape("T ·#·/###/···").poses[0].frame == bytes((0, 0b111, 0b010, 0))


@pytest.mark.parametrize("row", ["I ...../#####/...../.....", "I #/./././."])
def test_a_box_that_is_too_large_is_refused(row):
    with pytest.raises(ValueError, match="at most 4 by 4"):
        Shape(row)
