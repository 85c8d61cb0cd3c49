"""What a name in a Python file means. A path is one of the API's, and the empty one is the package itself."""

import functools
import re

from tree_sitter import Node

from trtmatrix.api.history import history
from trtmatrix.api.source import names
from trtmatrix.api.source.python_scopes import MAX_BINDINGS, Binding, Module
from trtmatrix.api.source.tree import MAX_STEPS, enclosing, field, parts, text
from trtmatrix.api.verdict import Call, Use

PACKAGE = r"tensorrt(?:_rtx|_lean|_dispatch)?(?:_bindings)?"
FOREIGN = "?"
"""The path of what is known not to be TensorRT's."""

_IMPORTED = re.compile(rf"{PACKAGE}(?:\.tensorrt)?(?:\.(.+))?")
_LATE_IMPORT = re.compile(rf"""[\w.]*import\w*\(\s*["']{PACKAGE}\b|[\w.]*import_trt\(""")


def use_at(module: Module, token: Node) -> Use | None:
    name, parent = text(token), token.parent
    if not parent:
        return None
    whole = token
    paths: tuple[str, ...] = ()
    if token.type == "string_content":
        # getattr(x, "name") is x.name, unless it is given a default.
        call = enclosing(token, "call")
        arguments = parts(field(call, "arguments"))
        if (text(field(call, "function")), len(arguments)) in (("getattr", 2), ("setattr", 3)) and arguments[
            1
        ] == parent:
            paths = member(module, arguments[0], name)
    elif token == field(parent, "attribute"):
        whole, paths = parent, member(module, field(parent, "object"), name)
    elif statement := enclosing(token, "import_statement", "import_from_statement"):
        dotted = ".".join(filter(None, (text(field(statement, "module_name")), text(parent))))
        imported = _IMPORTED.fullmatch(dotted) if parent.type == "dotted_name" else None
        paths = (imported[1],) if imported and imported[1] and imported[1].endswith(name) else ()
    elif token != field(parent, "name") and _stars_tensorrt(module) and not module.bindings(name, token):
        paths = (name,)
    paths = tuple(filter(history("python").declared, paths))
    return Use(paths, python=True, call=_call(whole)) if paths else None


def member(module: Module, receiver: Node | None, name: str, steps: int = MAX_STEPS) -> tuple[str, ...]:
    """What `receiver.name` could be."""
    owner = path_of(module, receiver, steps)
    if owner is not None:
        return () if owner == FOREIGN else (f"{owner}.{name}".lstrip("."),)
    return () if _is_own(module, name) else names.readings(history("python"), name)


def path_of(module: Module, node: Node | None, steps: int = MAX_STEPS) -> str | None:
    """A class and its instances have the same path. None is unknown."""
    if not node or not steps:
        return None
    steps -= 1
    match node.type:
        case "identifier":
            return _path_of_name(module, text(node), node, steps)
        case "attribute":
            receiver, name = field(node, "object"), text(field(node, "attribute"))
            if text(receiver) in ("self", "cls"):
                return _path_of_member(module.members(name, node), steps)
            return _held_by(member(module, receiver, name, steps))
        case "call":
            return (
                ""
                if _LATE_IMPORT.match(text(node))
                else path_of(module, field(node, "function"), steps) or None
            )
        case "parenthesized_expression" | "return_statement":
            return path_of(module, next(iter(parts(node)), None), steps)
        case "assignment":
            return path_of(module, field(node, "right"), steps)
        case "function_definition":
            return _annotated(module, field(node, "return_type"), steps) or _returned(module, node, steps)
        case "class_definition":
            return FOREIGN
    return None


def _path_of_name(module: Module, name: str, at: Node, steps: int) -> str | None:
    if name in ("self", "cls"):
        return FOREIGN
    if bindings := module.bindings(name, at):
        return _latest(bindings, steps)
    if _stars_tensorrt(module) and history("python").declared(name):
        return _held_by((name,))
    return "" if name == "trt" else None


def _latest(bindings: list[Binding], steps: int) -> str | None:
    """`x = None` says nothing of what x will be."""
    for each in reversed(bindings):
        if each.annotation or not each.value or each.value.type != "none":
            return _path_bound(each, steps)
    return None


def _path_of_member(bindings: list[Binding], steps: int) -> str | None:
    """Methods run in any order, so no one binding of `self.name` is the latest."""
    paths = {_latest([each], steps // 2) for each in bindings[:MAX_BINDINGS]}
    ours = paths - {None, FOREIGN} or paths
    return ours.pop() if len(ours) == 1 else None


def _path_bound(binding: Binding, steps: int) -> str | None:
    if binding.imported:
        if match := _IMPORTED.fullmatch(binding.imported):
            return _held_by((match[1],)) if match[1] else ""
        return "" if binding.imported.endswith(".trt") else None
    value = binding.value if binding.index is None else None
    return _annotated(binding.module, binding.annotation, steps) or path_of(binding.module, value, steps)


@functools.cache
def _held_by(paths: tuple[str, ...]) -> str | None:
    """A class itself, a field's type, or what a function returns."""
    known = history("python")
    return paths[0] if len(paths) == 1 and known.is_type(paths[0]) else names.result(known, paths)


def _annotated(module: Module, annotation: Node | None, steps: int) -> str | None:
    """The class in `trt.Builder`, `"trt.Builder"`, `Optional[Builder]` or `Builder | None`."""
    if not annotation:
        return None
    spelled = re.sub(r"""(typing\.)?Optional|\|\s*None|[][\s"']""", "", text(annotation))
    if not re.fullmatch(r"[\w.]+", spelled):
        return None
    first, *rest = spelled.split(".")
    root = _path_of_name(module, first, annotation, steps // 2) if steps else None
    return root if root in (None, FOREIGN) else _held_by((".".join([root or "", *rest]).lstrip("."),))


def _returned(module: Module, function: Node, steps: int) -> str | None:
    """Going by its last `return`, which is the one for when all went well."""
    last = parts(field(function, "body"))[-1:]
    while last and last[0].type == "with_statement":
        last = parts(field(last[0], "body"))[-1:]
    return path_of(module, last[0], steps) if last and last[0].type == "return_statement" else None


@functools.cache
def _is_own(module: Module, name: str) -> bool:
    """A member of one of the project's classes, or a command-line option."""
    option = re.compile(rb"""["']--%s["']""" % name.encode().replace(b"_", b"[-_]"))
    return any(other.members(name) or option.search(other.code) for other in (module, *module.neighbours))


def _stars_tensorrt(module: Module) -> bool:
    return any(re.fullmatch(PACKAGE, source) for source in module.star_imports)


def _call(callee: Node) -> Call | None:
    if callee != field(callee.parent, "function"):
        return None
    arguments = parts(field(callee.parent, "arguments"))
    if any("splat" in each.type or each.type == "for_in_clause" for each in arguments):
        return None
    keywords = frozenset(text(field(each, "name")) for each in arguments if each.type == "keyword_argument")
    return Call((None,) * (len(arguments) - len(keywords)), keywords)
