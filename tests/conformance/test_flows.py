"""A flow that is called without `yield from` does nothing, and skips its rule in silence."""

import ast
import re
from functools import cache
from pathlib import Path

import pytest

import engine

ROOT = Path(engine.__file__).parent
FUNCTIONS = ast.FunctionDef | ast.Lambda


def is_flow(annotation):
    return annotation is not None and re.search(r"\b(Flow|Play)\b", ast.unparse(annotation))


def flows_in(body):
    return {
        node.name for node in body if isinstance(node, ast.FunctionDef) and is_flow(node.returns)
    }


def methods_in(tree):
    """Methods that are flows, and fields that hold one."""
    members = [m for node in ast.walk(tree) if isinstance(node, ast.ClassDef) for m in node.body]
    held = [m for m in members if isinstance(m, ast.AnnAssign) and is_flow(m.annotation)]
    return flows_in(members) | {member.target.id for member in held}


def flow_calls(tree, modules):
    callable_as = flows_in(ast.walk(tree))
    for node in ast.walk(tree):
        for alias in node.names if isinstance(node, ast.ImportFrom) else ():
            name = alias.asname or alias.name
            if node.module in modules and alias.name in flows_in(modules[node.module].body):
                callable_as.add(name)
            if module := modules.get(f"{node.module}.{alias.name}"):
                callable_as |= {f"{name}.{flow}" for flow in flows_in(module.body)}
    return [
        node
        for node in ast.walk(tree)
        if isinstance(node, ast.Call) and ast.unparse(node.func) in callable_as
    ]


def is_run(node, parents):
    """Whether the value of this expression reaches `yield from`, `Together` or the caller."""
    function = node
    while not isinstance(function, FUNCTIONS | ast.Module):
        function = parents[function]
    parent = parents[node]
    match parent:
        case ast.YieldFrom() | ast.Call(func=ast.Name(id="Together")):
            return True
        case ast.Return():
            generator = any(isinstance(n, ast.Yield | ast.YieldFrom) for n in ast.walk(function))
            return bool(is_flow(function.returns)) and not generator
        case ast.Assign(targets=[ast.Name(id=name)]) | ast.NamedExpr(target=ast.Name(id=name)):
            uses = [n for n in ast.walk(function) if isinstance(n, ast.Name) and n.id == name]
            return any(is_run(use, parents) for use in uses if isinstance(use.ctx, ast.Load))
        case ast.IfExp(test=test):
            return node is not test and is_run(parent, parents)
        case (
            ast.List()
            | ast.ListComp()
            | ast.GeneratorExp()
            | ast.comprehension()
            | ast.Call(func=ast.Name(id="next"))
        ):
            return is_run(parent, parents)
    return False


def dropped(sources):
    modules = {name: ast.parse(source) for name, source in sources.items()}
    methods = set().union(*map(methods_in, modules.values()))
    for name, tree in modules.items():
        parents = {child: node for node in ast.walk(tree) for child in ast.iter_child_nodes(node)}
        calls = flow_calls(tree, modules) + [
            node
            for node in parents
            if isinstance(node, ast.Call) and getattr(node.func, "attr", None) in methods
        ]
        yield from (f"{name}:{call.lineno}" for call in calls if not is_run(call, parents))


@cache
def rules():
    """The source of the games, without the runner and those who play through it."""
    sources = {
        ".".join(path.relative_to(ROOT.parent).with_suffix("").parts): path.read_text("utf-8")
        for path in ROOT.glob("*/**/*.py")
    }
    runner = re.compile(r"^from engine\.(match|draft) import", re.MULTILINE)
    return {name: source for name, source in sources.items() if not runner.search(source)}


def test_no_rule_drops_a_flow():
    assert rules()
    assert list(dropped(rules())) == []


def test_every_generator_that_asks_is_annotated_as_a_flow():
    unmarked = [
        f"{name}.{node.name}"
        for name, source in rules().items()
        for node in ast.walk(ast.parse(source))
        if isinstance(node, ast.FunctionDef)
        and any(isinstance(each, ast.Yield | ast.YieldFrom) for each in ast.walk(node))
        and not is_flow(node.returns)
        and not re.match("Itera", ast.unparse(node.returns))
    ]
    assert unmarked == []


VERBS = """
def ask() -> Flow[bool]: yield
class Board:
    def choose(self) -> Play: yield
"""
CARD = """
from game import verbs
from game.verbs import ask
def card(board) -> Play:
    yield from ()
    {}
"""


@pytest.mark.parametrize(
    ("statement", "caught"),
    [
        ("ask()", True),
        ("verbs.ask()", True),
        ("board.choose()", True),
        ("paid = ask()", True),
        ("if not ask(): pass", True),
        ("yield ask()", True),
        ("return ask()", True),
        ("each(lambda space: ask())", True),
        ("yield from ask()", False),
        ("flow = ask(); yield from flow", False),
        ("yield Together([ask(), board.choose()])", False),
    ],
)
def test_the_search_finds_each_way_of_dropping_one(statement, caught):
    sources = {"game.verbs": VERBS, "game.cards": CARD.format(statement)}
    assert list(dropped(sources)) == ["game.cards:6"] * caught
