import shutil
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]


@pytest.fixture
def checkout(tmp_path):
    """A copy of the sources, with nothing built or installed but bytecode."""
    made = [".git", ".venv", "node_modules", "_build", ".*_cache", "dist"]

    def ignore(folder, names):
        bundles = {"static"} if Path(folder).name == "widgets" else set()
        return bundles | shutil.ignore_patterns(*made)(folder, names)

    return Path(shutil.copytree(ROOT, tmp_path / "checkout", ignore=ignore))
