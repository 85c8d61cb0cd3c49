"""A syntax tree that is entered by word. Few words matter, so no tree is ever walked whole."""

import functools
import re
from collections import defaultdict
from collections.abc import Iterator

from tree_sitter import Language, Node, Parser

from trtmatrix.api.source.files import Unreadable

MAX_DEPTH = 1000
MAX_STEPS = 40
"""How many names, calls and members are followed to learn a type or a value."""

_WORD = re.compile(rb"\b[A-Za-z_]\w*")


class Tree:
    def __init__(self, code: bytes, language: Language) -> None:
        self.code, self._language = code, language

    @functools.cached_property
    def root(self) -> Node:
        return Parser(self._language).parse(self.code).root_node

    @functools.cached_property
    def words(self) -> dict[str, list[int]]:
        """The offsets of each."""
        found = defaultdict(list)
        for match in _WORD.finditer(self.code):
            found[match[0]].append(match.start())
        return {word.decode(): offsets for word, offsets in found.items()}

    def at(self, offset: int, word: str) -> Node:
        return self.root.descendant_for_byte_range(offset, offset + len(word)) or self.root

    def tokens(self, word: str) -> Iterator[Node]:
        """Where the word is a token by itself, and no part of a comment or a longer string."""
        for offset in self.words.get(word, []):
            node = self.at(offset, word)
            if node.end_byte - node.start_byte == len(word):
                yield node


def text(node: Node | None) -> str:
    return node.text.decode(errors="replace") if node and node.text else ""


def field(node: Node | None, name: str) -> Node | None:
    return node.child_by_field_name(name) if node else None


def parts(node: Node | None) -> list[Node]:
    return [child for child in node.named_children if child.type != "comment"] if node else []


def ancestors(node: Node) -> Iterator[Node]:
    """Innermost first."""
    for _ in range(MAX_DEPTH):
        if not (parent := node.parent):
            return
        yield (node := parent)
    raise Unreadable(f"nests more than {MAX_DEPTH} levels deep")


def enclosing(node: Node, *types: str) -> Node | None:
    return next((outer for outer in ancestors(node) if outer.type in types), None)
