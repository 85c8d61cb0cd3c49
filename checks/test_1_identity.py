"""Each library is the key's. The checks are in instack/, since a model's process makes them too."""

import pytest

from trtmatrix.instack import identity
from trtmatrix.instack.api import Trt
from trtmatrix.instack.brief import Brief
from trtmatrix.instack.expect import Expect


def test_cudart(stack: Brief, expect: Expect) -> None:
    identity.cudart(stack, expect)


def test_tensorrt(stack: Brief, expect: Expect, trt: Trt) -> None:
    identity.tensorrt(stack, expect, trt)


@pytest.mark.cudnn
def test_cudnn(stack: Brief, expect: Expect) -> None:
    identity.cudnn(stack, expect)
