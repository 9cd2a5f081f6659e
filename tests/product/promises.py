"""What the releases promise: their names, arguments, routes, flags and messages.

`python -m tests.product.promises`, run on a release's commit, adds that release to the lists in
`released/`. Nothing is ever taken off them.
"""

import ast
import json
from functools import cache
from pathlib import Path

import griffe

from tests.support.daemon import ROOT

FOLDER = Path(__file__).with_name("released")
PACKAGES = ("companion", "firmware", "web", "hardware", "systemd", "benchmarks")
_STARS = {griffe.ParameterKind.var_positional: "*", griffe.ParameterKind.var_keyword: "**"}


def listed(name):
    path = FOLDER / f"{name}.txt"
    return path.read_text().splitlines() if path.exists() else []


class _Unpacked(griffe.Extension):
    """griffe overlooks the names in `A, B = 1, 2`."""

    def on_module_members(self, *, node, mod, **_):
        self._add(mod, node.body, ast.Name)

    def on_class_members(self, *, node, cls, **_):
        self._add(cls, node.body, ast.Name)
        for method in node.body:
            if getattr(method, "name", "") == "__init__":
                self._add(cls, method.body, ast.Attribute)

    def _add(self, holder, body, kind):
        targets = (line.targets[0] for line in body if isinstance(line, ast.Assign))
        for one in (one for target in targets for one in getattr(target, "elts", ())):
            if isinstance(one, kind):
                name = one.id if kind is ast.Name else one.attr
                holder.set_member(name, griffe.Attribute(name))


def load(root=ROOT, packages=PACKAGES):
    extensions = griffe.load_extensions(_Unpacked)
    loader = griffe.GriffeLoader(extensions=extensions, search_paths=[root], allow_inspection=False)
    for package in packages:
        loader.load(package, try_relative_path=False)
    if (root / "tests").exists():  # the benchmarks pass on a few of its names
        loader.load("tests.support", try_relative_path=False)
    return loader.modules_collection


def names(modules):
    """A line for each public name. A function's line has its arguments, with = where optional."""
    for package in modules.members.keys() - {"tests"}:
        yield from _names_in(modules[package], package)


def broken(modules, promises):
    """The promises that a program could no longer rely on."""
    return [promise for promise in promises if not _is_kept(modules, promise)]


def routes_and_flags(table):
    from firmware.cli import main
    from web.app import create_app
    from web.virtual_panel import VirtualPanel

    app = create_app(table, table_code="1234", panel=VirtualPanel(bytes, {}))
    for rule in app.url_map.iter_rules():
        yield from (f"{method} {rule.rule}" for method in rule.methods & {"GET", "POST"})
    for name, command in main.commands.items():
        yield from (f"spinbox {name} {flag}" for one in command.params for flag in one.opts)


@cache
def messages():
    """Each as (context, id), where a plural's id is its two forms."""
    pairs = map(json.loads, listed("messages"))
    return {(context, id if isinstance(id, str) else tuple(id)) for context, id in pairs}


def _names_in(holder, path):
    passed_on = _passed_on(holder) if holder.is_module else ()
    for name, member in holder.members.items():
        if name.startswith("_") or (member.is_alias and name not in passed_on):
            continue
        own = f"{path}.{name}"
        yield own + _signature(member)
        if not member.is_alias and (member.is_module or member.is_class):
            yield from _names_in(member, own)


def _passed_on(module):
    """By `__all__`, or by `import NAME as NAME`."""
    imports = (node for node in ast.parse(module.source).body if isinstance(node, ast.ImportFrom))
    again = {one.name for node in imports for one in node.names if one.name == one.asname}
    return again | set(module.exports or ())


def _signature(member):
    try:
        is_called = member.is_function or (member.is_class and "__init__" in member.all_members)
        return f"({', '.join(_arguments(member))})" if is_called else ""
    except griffe.AliasResolutionError:  # it comes from a library
        return ""


def _arguments(member):
    arguments = []
    for one in member.parameters:
        if one.kind is griffe.ParameterKind.keyword_only and "*" not in "".join(arguments):
            arguments.append("*")
        if one.name not in ("self", "cls"):
            stars = _STARS.get(one.kind, "")
            arguments.append(stars + one.name + "=" * (one.default is not None and not stars))
    return arguments


def _is_kept(modules, promise):
    path, is_called, old = promise.removesuffix(")").partition("(")
    try:
        member = modules[path]
    except (KeyError, griffe.AliasResolutionError):
        return False
    if not is_called:
        return True
    new = _signature(member)
    return bool(new) and _accepts(*(text.split(", ") if text else [] for text in (new[1:-1], old)))


def _accepts(new, old):
    """Whether every call that the old arguments allowed still fits."""

    def in_order(arguments):
        stars = (index for index, one in enumerate(arguments) if one.startswith("*"))
        return [one.rstrip("=") for one in arguments[: next(stars, None)]]

    is_optional = [one for one in new if one.endswith("=") or one.startswith("*")]
    return (
        in_order(new)[: len(in_order(old))] == in_order(old)
        and all(one in new or f"{one}=" in new or one == "*" for one in old)
        and all(one in old for one in new if one not in is_optional)
    )


def _add(name, lines):
    FOLDER.mkdir(exist_ok=True)
    (FOLDER / f"{name}.txt").write_text("\n".join(sorted({*listed(name), *lines})) + "\n")


if __name__ == "__main__":
    from tempfile import TemporaryDirectory

    from companion.store import Store
    from companion.table import Table
    from tests.product import catalogues

    _add("names", names(load()))
    with TemporaryDirectory() as folder:
        _add("routes-and-flags", routes_and_flags(Table(Store(Path(folder)))))
    found = (one for one in catalogues.messages() if one.id)
    _add("messages", (json.dumps([one.context, one.id], ensure_ascii=False) for one in found))
