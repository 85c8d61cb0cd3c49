"""The host's request to the child, and what the child records. They share a folder."""

from __future__ import annotations

import json
from dataclasses import dataclass, field
from pathlib import Path
from types import SimpleNamespace
from typing import TYPE_CHECKING, Any, cast

from trtmatrix.instack.models.tensors import Tensor

if TYPE_CHECKING:
    from trtmatrix.jobs.models.options import ExecOptions

JOB = "job.json"
LOG = "log"
BUILT = "built"
"""A folder with a plan, and what was recorded when it was built."""
KERNELS = "kernels"
"""The runtime cache of TensorRT-RTX, with what it has compiled for this model."""
CONVERTED = "fp16.onnx"
ENDLESS = -1
"""The --duration that runs the engine until it is interrupted."""
REPEATS = "repeats"
"""A figure that `infer` reports if the outputs changed from run to run."""
IDENTITIES = ("cudart", "tensorrt", "cudnn")
"""The stages reported as checks/identity. They run first, unless the key has already run them."""


@dataclass
class ModelJob:
    folder: Path
    options: ExecOptions
    """With absolute paths. A file that an option asks for is saved in `folder`, under the option's name."""
    profiles: list[list[dict[str, str]]]
    """The min, opt and max shapes of each."""
    dtypes: dict[str, str]
    """The ONNX file's types, which raw files also have. TensorRT 8 narrows int64 to int32."""
    stages: list[str]
    recipe: dict[str, Any]
    """A sample's Recipe. Empty for `exec`."""
    lacks_scales: bool = False
    capability: str | None = None
    """The compute capability of the GPU, if there is one."""
    keeps_plan: bool = False
    """Whether the plan is taken from BUILT if that exists, and otherwise saved there. So are KERNELS."""
    repeats: bool = False
    """Whether `infer` runs the first sample several times."""
    spreads: str | None = None
    """The folder that keeps the model's measured rounding."""
    inputs: list[dict[str, Any]] = field(default_factory=list)
    """The fields of each Tensor that the ONNX file takes."""
    outputs: list[str] = field(default_factory=list)
    attributes: dict[str, tuple[str, str]] = field(default_factory=dict)
    """For trtexec's less common flags: the name in TensorRT's API that each sets, and its value."""
    model: dict[str, Any] = field(default_factory=dict)
    """The fields of evidence's ModelRun, as they become known."""
    settings: dict[str, tuple[str | None, str]] = field(default_factory=dict)

    @classmethod
    def load(cls, folder: Path) -> ModelJob:
        fields = json.loads((folder / JOB).read_bytes())
        options = SimpleNamespace(**fields.pop("options"))
        return cls(folder, cast("ExecOptions", options), **fields)

    def declared_inputs(self) -> list[Tensor]:
        return [Tensor(**{**one, "shape": tuple(one["shape"])}) for one in self.inputs]

    def record(self, option: str, applied: str | None, read_back: object) -> None:
        """Record how an option was applied and what was read back. `applied` is None for a default."""
        self.settings[option] = applied, str(read_back)

    def save_file(self, option: str, content: bytes | str) -> None:
        """Write atomically, so a crash leaves no partial file."""
        draft = self.folder / "draft"
        draft.write_bytes(content.encode() if isinstance(content, str) else content)
        draft.replace(self.folder / option)
