"""Makes results, with the catalogue's sentences filled in for this key and host."""

from trtmatrix import causes, process
from trtmatrix.errors import Blocked
from trtmatrix.evidence.model import Result, Status
from trtmatrix.matrix.key import Key


class Wording:
    def __init__(self, key: Key) -> None:
        self.facts = {"key": str(key), "cuda": str(key.cuda), "tensorrt": key.release}

    def result(self, name: str, route: str, reason: Blocked, status: Status = "blocked") -> Result:
        advice = causes.advise(reason.cause, reason.detail, **(self.facts | reason.facts))
        return Result(
            id=name,
            route=route,
            status=status,
            cause=advice.cause,
            detail=advice.detail,
            message=advice.what,
            fix=advice.fix,
            log=reason.log,
        )


def fault(name: str, route: str, finished: process.Finished) -> Result:
    """For a child that did not give the answer that it was started for."""
    died = not 0 <= finished.returncode < 256  # A signal, or one of Windows' exception codes.
    status: Status = "timeout" if finished.timed_out else "crashed" if died else "failed"
    message = f"The process {finished.ending}."
    return Result(id=name, route=route, status=status, cause=None, message=message, log=finished.log)


def hung(log: str) -> bool:
    """Whether a child's own watchdog ended it. These are faulthandler's words, above the stack that hung."""
    return "Timeout (" in log
