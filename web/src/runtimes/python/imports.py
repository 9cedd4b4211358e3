"""Finds a solver's own modules, whichever folder it was meant to be run from or installed in."""

import re
import sys
import types
from importlib.machinery import ModuleSpec, PathFinder
from pathlib import Path

from _lavabeam_files import FOLDER, HOME

# The package that holds all folders, so that a script's relative imports work as with `python -m`.
ROOT = "_lavabeam_root"


class Finder:
    """Python asks this last, so it never hides a module that is where it should be."""

    def __init__(self, texts: dict[str, str]) -> None:
        """The nearest of the `texts` come first."""
        self.sources = [text for name, text in texts.items() if name.endswith((".py", ".ipynb"))]
        self.modules = [Path(name).stem for name in list(texts)[1:] if name.endswith(".py")]
        folders = (str(FOLDER / folder) for name in texts for folder in Path(name).parents)
        self.folders = list(dict.fromkeys(folders))

    def find_spec(self, name: str, *_: object) -> ModuleSpec | None:
        if spec := PathFinder.find_spec(name, self.folders):
            return spec
        return ModuleSpec(name, None, is_package=True) if self.is_lost_folder(name) else None

    def is_lost_folder(self, name: str) -> bool:
        """With grid.py dropped by itself, `utils` is one in `from utils.grid import Grid`."""
        folder = re.escape(name.rpartition(".")[2])
        pattern = rf"(?m)^[ \t]*(?:from|import) [\w.]*\b{folder}(\.[\w.]+| import [\w, ]+)"
        rests = (rest for text in self.sources for rest in re.findall(pattern, text))
        return any(word in self.modules for rest in rests for word in re.split(r"\W+", rest))


def install(texts: dict[str, str], script: Path) -> str:
    """Returns the script's package."""
    sys.path.insert(0, str(script.parent))
    sys.meta_path.append(Finder(texts))
    root = sys.modules[ROOT] = types.ModuleType(ROOT)
    root.__path__ = [str(HOME)]
    return ".".join([ROOT, *script.parent.relative_to(HOME).parts])
