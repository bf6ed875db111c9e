import ast
import re
from collections import defaultdict
from pathlib import Path

import sandbox

TYPE_NAME = re.compile(r"[A-Z]\w*[a-z]\w*")  # not a CONSTANT, a type variable or a _Private one


def type_names(source):
    for node in ast.parse(source).body:
        match node:
            case ast.ClassDef(name=name) if not name.startswith("_"):
                yield name
            case ast.Assign(targets=[ast.Name(id=name)]) | ast.AnnAssign(target=ast.Name(id=name)):
                if TYPE_NAME.fullmatch(name):
                    yield name


def test_classes_and_aliases_count_as_types():
    source = "class A: ...\nclass _B: ...\nRows = list\nId: TypeAlias = int\nMOST = 1\nT = 2"
    assert list(type_names(source)) == ["A", "Rows", "Id"]


def test_a_type_name_means_one_thing_in_the_whole_package():
    homes, root = defaultdict(list), Path(sandbox.__file__).parent
    for path in root.rglob("*.py"):
        for name in type_names(path.read_bytes()):
            homes[name].append(path.relative_to(root).as_posix())
    assert homes["Line"] == ["engine/line.py"]
    assert {name: paths for name, paths in homes.items() if len(paths) > 1} == {}
