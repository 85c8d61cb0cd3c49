import sys
from pathlib import Path

from trtmatrix.instack.models.wake import wake_gpu


def main(folder: Path) -> None:
    wake_gpu(folder)
    from trtmatrix.instack.models.child import take
    from trtmatrix.instack.models.stages import Stages

    take(folder, Stages)


main(Path(sys.argv[1]))
