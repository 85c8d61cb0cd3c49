"""What users import in their own programs. It needs only NumPy.

`trtmatrix.runtime.bridge` is the bridge's binding. It has `letterbox`, `detection` and `postprocess`.
"""

from trtmatrix.runtime.inference import Inference, InferenceError

__all__ = ["Inference", "InferenceError"]
