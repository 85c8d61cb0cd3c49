import sys
from pathlib import Path

from trtmatrix.instack.models.child import take
from trtmatrix.instack.models.stages import Stages

take(Path(sys.argv[1]), Stages)
