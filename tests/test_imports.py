"""What import-linter's layers do not say: no two modules need each other, however indirectly."""

from graphlib import CycleError, TopologicalSorter
from pathlib import Path

import grimp
import pytest

from scenes.shell import routes
from scenes.shell.stack import Route

ROOT = Path(__file__).parents[1]


def order_of(graph):
    needs = {name: graph.find_modules_directly_imported_by(name) for name in graph.modules}
    return list(TopologicalSorter(needs).static_order())


def test_there_is_no_circle_of_imports_even_inside_functions_or_for_types():
    graph = grimp.build_graph("game", "scenes", cache_dir=None)
    assert graph.direct_import_exists(
        importer="scenes.shell.router", imported="scenes.screens.lobby"
    )
    assert graph.direct_import_exists(importer="game.registry", imported="game.core.entry")
    order_of(graph)
    graph.add_import(importer="scenes.shell.stack", imported="scenes.shell.app")
    with pytest.raises(CycleError):
        order_of(graph)


def test_only_the_registries_import_by_a_string():
    sources = [path for package in ("game", "scenes") for path in (ROOT / package).rglob("*.py")]
    found = {path.name for path in sources if "import_module" in path.read_text(encoding="utf-8")}
    assert found == {"registry.py"}


def test_the_router_knows_every_route():
    router = (ROOT / "scenes" / "shell" / "router.py").read_text(encoding="utf-8")
    names = [kind.__name__ for kind in Route.__subclasses__() if kind.__module__ == routes.__name__]
    assert len(names) > 10
    assert [name for name in names if f"routes.{name}(" not in router] == []
