"""A slide takes two columns of a tidy file, and refuses to guess at any other."""

import runpy

import pytest

from tests.conftest import ROOT

read_columns = runpy.run_path(ROOT / "book/_ext/lsqbook/own_points.py")["read_columns"]


def test_columns_are_chosen_by_name_whatever_the_others_hold(tmp_path):
    (tmp_path / "a.csv").write_text('who,"mass, kg",age\nAda, 60.5 ,20\n,,\nBo,7e1,-3\n')
    found = read_columns(tmp_path / "a.csv", "age", "mass, kg")
    assert found == (["age", "mass, kg"], [[20, 60.5], [-3, 70]])


@pytest.mark.parametrize(
    ("contents", "x", "message"),
    [
        (b"", None, "first row must name two columns"),
        (b"1,2\n3,4\n", None, "first row must name two columns"),
        (b"a;b\n1;2\n", None, "first row must name two columns"),
        (b"a,b\n1,2\n\n1,5,2,5\n", None, "Row 4 has 4 cells, not 2"),
        (b"a,b\n1,2\n3,\n", None, "Row 3 has '' in place of a number"),
        (b"a,b\n1,nan\n", None, "Row 2 has 'nan' in place of a number"),
        (b"a,b\n1,2\n", "c", "one column named 'c'"),
        (b"Gr\xf6\xdfe,b\n1,2\n", None, "not CSV in UTF-8"),
        (None, None, "Put it in the chapter's folder"),
    ],
)
def test_a_file_that_would_need_a_guess_is_refused_with_the_cause(tmp_path, contents, x, message):
    if contents is not None:
        (tmp_path / "a.csv").write_bytes(contents)
    with pytest.raises(ValueError, match=message):
        read_columns(tmp_path / "a.csv", x, None)
