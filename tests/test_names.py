import ast
from collections import Counter

from tests.support import ROOT


def test_no_class_name_is_used_twice():
    names = Counter(
        node.name.lstrip("_")
        for file in (ROOT / "cwide").rglob("*.py")
        for node in ast.walk(ast.parse(file.read_text("utf-8")))
        if isinstance(node, ast.ClassDef)
    )
    assert [name for name, count in names.items() if count > 1] == []
