"""Reads an ONNX file's inputs, outputs, nodes and external weights, skipping over everything else.

This reports mistakes before any stack is set up, and uses no memory for a 2 GB model. TensorRT's own parser
accepts an empty file as a model. The field numbers are those of onnx.proto.
"""

import mmap
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from trtmatrix.core.errors import UsageError
from trtmatrix.instack.models.tensors import Tensor

_DTYPES = {
    1: "float32", 2: "uint8", 3: "int8", 4: "uint16", 5: "int16", 6: "int32", 7: "int64", 8: "string",
    9: "bool", 10: "float16", 11: "float64", 12: "uint32", 13: "uint64", 16: "bfloat16",
}  # fmt: skip
# The fields of each message that lead to tensors and operators.
_NESTED = {
    "model": {7: "graph", 25: "function"},
    "function": {7: "node"},
    "graph": {1: "node", 5: "tensor", 15: "sparse"},
    "node": {5: "attribute"},
    "attribute": {5: "tensor", 6: "graph", 10: "tensor", 11: "graph"},
    "sparse": {1: "tensor", 2: "tensor"},
    "tensor": {},
}


@dataclass(frozen=True)
class Node:
    name: str
    """Its first output's, if it has none."""
    operator: str
    attributes: dict[str, str | int]
    """Those that are a text or a whole number. Any other is 0."""


@dataclass(frozen=True)
class OnnxFile:
    inputs: list[Tensor]
    outputs: list[Tensor]
    weights: list[Path]
    """Its external data."""
    nodes: list[Node]
    opset: int
    metadata: dict[str, str]
    has_fp16_weights: bool

    @property
    def operators(self) -> set[str]:
        return {node.operator for node in self.nodes}

    @property
    def node_scopes(self) -> set[str]:
        """The first step of each name that looks like a path."""
        return {node.name.split("/")[1] for node in self.nodes if node.name.startswith("/")}


def read(path: Path) -> OnnxFile:
    if not path.stat().st_size:
        raise UsageError(f"{path} is empty. Export or copy the model again.")
    with path.open("rb") as file, mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ) as data:
        try:
            return _read(path, _Message(data, 0, len(data)))
        except (ValueError, LookupError, RecursionError) as error:
            raise UsageError(f"{path} {_diagnose(data[:64], isinstance(error, _Truncated))}") from None


class _Truncated(ValueError):
    pass


@dataclass(frozen=True)
class _Message:
    data: mmap.mmap
    start: int
    end: int

    def fields(self) -> Iterator[tuple[int, "int | _Message"]]:
        at = self.start
        while at < self.end:
            tag, at = self._varint(at)
            number, wire = divmod(tag, 8)
            if not number or wire not in (0, 1, 2, 5):
                raise ValueError(tag)
            value, at = self._varint(at) if wire in (0, 2) else (8 if wire == 1 else 4, at)
            if wire and at + value > self.end:
                raise _Truncated
            yield number, _Message(self.data, at, at + value) if wire else value
            at += value if wire else 0

    def all(self, field: int) -> list["_Message"]:
        return [value for number, value in self.fields() if number == field and isinstance(value, _Message)]

    def number(self, field: int, default: int) -> int:
        return next((v for number, v in self.fields() if number == field and isinstance(v, int)), default)

    def text(self, field: int, errors: str = "strict") -> str:
        return "".join(
            self.data[part.start : part.end].decode(errors=errors) for part in self.all(field)[-1:]
        )

    def _varint(self, at: int) -> tuple[int, int]:
        value = 0
        for i, byte in enumerate(self.data[at : min(at + 10, self.end)]):
            value |= (byte & 0x7F) << 7 * i
            if byte < 0x80:
                return value, at + i + 1
        raise _Truncated


def _read(path: Path, model: _Message) -> OnnxFile:
    graph = model.all(7)[0]
    if not model.all(8):  # The operator sets come after the graph.
        raise _Truncated
    needed: dict[str, int] = {}
    nodes, has_fp16_weights = [], False
    for kind, message in _walk("model", model):
        has_fp16_weights |= kind == "tensor" and _DTYPES.get(message.number(2, 0)) == "float16"
        if kind == "node":
            nodes.append(_node(message))
        elif kind == "tensor" and message.number(14, 0) == 1:
            entries = {entry.text(1): entry.text(2) for entry in message.all(13)}
            end = int(entries.get("offset", 0)) + int(entries.get("length", 0))
            needed[entries["location"]] = max(end, needed.get(entries["location"], 0))
    constants = {tensor.text(8) for tensor in graph.all(5)}
    inputs = [_tensor(value) for value in graph.all(11) if value.text(1) not in constants]
    outputs = [_tensor(value) for value in graph.all(12)]
    if not outputs:
        raise UsageError(f"{path} has no outputs. Export the model again.")
    weights = [_weights(path, *item) for item in sorted(needed.items())]
    metadata = {entry.text(1, "replace"): entry.text(2, "replace") for entry in model.all(14)}
    opset = max((one.number(2, 0) for one in model.all(8) if one.text(1) in ("", "ai.onnx")), default=0)
    return OnnxFile(inputs, outputs, weights, nodes, opset, metadata, has_fp16_weights)


def _node(node: _Message) -> Node:
    outputs = (node.data[one.start : one.end].decode(errors="replace") for one in node.all(2))
    attributes = {one.text(1): one.text(4, "replace") or one.number(3, 0) for one in node.all(5)}
    return Node(node.text(3, "replace") or next(outputs, ""), node.text(4), attributes)


def _walk(kind: str, message: _Message) -> Iterator[tuple[str, _Message]]:
    yield kind, message
    if nested := _NESTED[kind]:
        for number, value in message.fields():
            if number in nested and isinstance(value, _Message):
                yield from _walk(nested[number], value)


def _tensor(value: _Message) -> Tensor:
    name, kinds = value.text(1), [tensor for kind in value.all(2) for tensor in kind.all(1)]
    if not kinds:  # An output need not declare its type.
        return Tensor(name, "unknown", (), None)
    sizes = [size.number(1, -1) for shape in kinds[0].all(2) for size in shape.all(1)]
    shape = tuple(size if size < 2**63 else -1 for size in sizes)
    dtype = _DTYPES.get(kinds[0].number(1, 0), "unknown")
    may_hold_shape = dtype in ("int32", "int64") and len(shape) <= 1 and -1 not in shape
    return Tensor(name, dtype, shape, None if may_hold_shape else False)


def _weights(path: Path, location: str, size: int) -> Path:
    file = path.parent / location
    if Path(location).is_absolute() or ".." in Path(location).parts:
        raise UsageError(f"{path} keeps weights outside its folder, in {location}. Save them beside it.")
    if not file.is_file():
        raise UsageError(f"{path} keeps its weights in {file}, which is missing. Copy that file too.")
    if file.stat().st_size < size:
        raise UsageError(f"{file} is truncated: {path.name} needs {size:,} bytes of it. Copy it again.")
    return file


def _diagnose(head: bytes, truncated: bool) -> str:
    if head.startswith(b"version https://git-lfs"):
        return "is a Git LFS pointer, not the model. Run `git lfs pull`."
    if head[1:4] == b"trt":
        return "is a TensorRT plan, not an ONNX model. Run it with `trtmatrix exec --loadEngine`."
    if head.startswith(b"\x08"):  # ir_version, which every model begins with.
        state = "truncated" if truncated else "truncated or damaged"
        return f"is {state}. Export the model, or copy it again in binary mode."
    return "is not an ONNX model. Check the path, or export the model to ONNX."
