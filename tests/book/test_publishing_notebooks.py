"""A notebook finds the package, and a link to a notebook or to a source leads somewhere."""

import importlib.metadata
import os
import re
import runpy
import subprocess
import sys
import tarfile
from types import SimpleNamespace
from unittest.mock import Mock

import nbformat
import pytest
import yaml

from tests.book.small_book import Book, cell
from tests.book.test_course import exercise
from tests.conftest import ROOT

WHEEL = "least_circles-1.10.0-py3-none-any.whl"
ADDRESS = f"https://books.example/{WHEEL}"


@pytest.fixture
def student(tmp_path, monkeypatch):
    """A folder with no packages in it, and a pip that only records what it is asked."""
    install = runpy.run_path(ROOT / "book/_ext/lsqbook/notebooks/install_cell.py")["install_lsq"]
    pip, find = Mock(return_value=Mock(returncode=0)), importlib.metadata.distributions
    monkeypatch.setattr(subprocess, "run", pip)
    monkeypatch.setattr(
        importlib.metadata, "distributions", lambda name: find(name=name, path=[str(tmp_path)])
    )
    monkeypatch.chdir(tmp_path)

    def has(name, version):
        (tmp_path / f"{name}-{version}.dist-info").mkdir()
        (tmp_path / f"{name}-{version}.dist-info/METADATA").write_text(f"Version: {version}\n")

    return SimpleNamespace(install=install, pip=pip, has=has)


@pytest.mark.parametrize(("version", "asked"), [("1.9.0", [ADDRESS]), ("1.10.0", []), ("2.0", [])])
def test_only_an_older_package_is_replaced_and_by_address(student, version, asked):
    student.has("least_circles", version)
    student.install(WHEEL, ADDRESS)
    assert [call.args[0][-1] for call in student.pip.call_args_list] == asked


def test_without_an_address_the_wheel_must_lie_beside_the_notebook(student, tmp_path):
    with pytest.raises(RuntimeError, match=f"Download {WHEEL}"):
        student.install(WHEEL, "")
    (tmp_path / WHEEL).touch()
    student.install(WHEEL, "")
    assert [call.args[0][-1] for call in student.pip.call_args_list] == [str(tmp_path / WHEEL)]


def test_a_failed_installation_and_the_other_lsq_are_explained(student):
    student.pip.return_value = Mock(returncode=1, stderr="No route")
    with pytest.raises(RuntimeError, match="No route"):
        student.install(WHEEL, ADDRESS)
    student.has("lsq", "0.1")
    with pytest.raises(RuntimeError, match="A different package"):
        student.install(WHEEL, ADDRESS)


def test_colab_is_told_to_show_widgets(student, monkeypatch):
    colab = Mock()
    for name in ("google.colab", "google.colab.output"):
        monkeypatch.setitem(sys.modules, name, colab)
    student.has("least_circles", "1.10.0")
    student.install(WHEEL, "")
    colab.enable_custom_widget_manager.assert_called_once()


def published(site, folder):
    """Run the workflow's own step against a repository on disk, and return its branch's files."""
    workflow = yaml.safe_load((ROOT / ".github/workflows/pages.yml").read_text())
    (script,) = [step["run"] for step in workflow["jobs"]["publish"]["steps"] if "run" in step]
    folder.mkdir()
    with tarfile.open(folder / "artifact.tar", "w") as archive:
        for path in [site / "notebooks", *site.glob("*.whl")]:
            archive.add(path, path.name)
    prepare = "git init --bare origin; git clone origin work; cd work"
    listing = "git -C ../origin ls-tree --name-only built-notebooks > ../files"
    command = ["bash", "-ec", f"{prepare}\n{script}\n{listing}"]
    subprocess.run(command, cwd=folder, env=os.environ | {"RUNNER_TEMP": str(folder)}, check=True)
    files = (folder / "files").read_text().split()
    assert (folder / "work/requirements.txt").read_text().strip().removeprefix("./") in files
    return files


@pytest.mark.long
def test_links_follow_the_address_and_never_lead_to_withheld_solutions(checkout, tmp_path):
    book, site = Book(checkout), checkout / "_build/html"
    figure = ":tags: [remove-input]\nfrom lsq.widgets import FitFigure\nFitFigure({})"
    book.write(
        a=cell(figure.format("controls=['noise'], name='one'"))
        + cell(figure.format("controls=[], name='two'"))
        + "```{notebook}\n```\n\nSee [the lab](b.md).\n\n```{workspace}\nx = 1 < 2\n```\n\n"
        + "```{workspace} words\n```",
        b=exercise("pick", "Zanzibar"),
    )

    def sources(name):
        return [c.source for c in nbformat.read(site / f"notebooks/{name}.ipynb", 4).cells]

    def outside(name):
        return set(re.findall(r'href="(http[^"]*)"', book.html(name)))

    book.build(LSQ_ADDRESS="", LSQ_REPOSITORY="", LSQ_SOLUTIONS="yes")
    *_, one, two, words, code, prose = sources("a")
    assert one.endswith('with_sliders(live, "noise")')
    assert "with_sliders" not in two
    assert (words, code, prose) == ("See the lab.", "x = 1 < 2", "*Write your answer here.*")
    assert "Zanzibar" in sources("b")[-1]
    assert outside("a") == outside("b") == set()

    known = {"LSQ_ADDRESS": "https://ann.example/fit", "LSQ_REPOSITORY": "ann/fit"}
    assert book.build(**known, LSQ_SOLUTIONS="yes") == ["", "a b"]
    services = {
        "https://colab.research.google.com/github/ann/fit/blob/built-notebooks/b.ipynb",
        "https://mybinder.org/v2/gh/ann/fit/built-notebooks?urlpath=lab/tree/b.ipynb",
    }
    assert outside("b") == {*services, "https://github.com/ann/fit/blob/main/book/b.md"}
    assert "See [the lab](https://ann.example/fit/book/b.html)." in sources("a")
    assert f'"https://ann.example/fit/{next(site.glob("*.whl")).name}"' in sources("a")[2]
    assert "b.ipynb" in published(site, tmp_path / "runner")

    book.build(**known, LSQ_SOLUTIONS="no")
    assert outside("b") == services
    assert not re.search("Zanzibar|Solution", "".join(sources("b")))
