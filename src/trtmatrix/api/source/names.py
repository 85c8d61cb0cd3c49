"""Which names are taken for TensorRT's when nothing is known of their receiver."""

import functools
import re

from trtmatrix.api.fixes import fold
from trtmatrix.api.history import History

# Names of several words that other libraries, and people's own classes, use as well.
_COMMON = re.compile(
    r"(get|set|reset)?(kernelsize|windowsize|stride|strides|padding|dilation|location|shape|type"
    r"|outputtype|precision|aligncorners|axis|blocksize|causal|dynamicrange|tensorformat|interfaceversion"
    r"|tensorrtversion|devicememory|numoutputs|prepadding|postpadding|timingcache)"
    r"|maxbatchsize|addpadding|addplugin"
)


@functools.cache
def readings(known: History, name: str) -> tuple[str, ...]:
    """Every member that `anything.name` could be, or none if the name need not be the API's at all."""
    members = [
        each
        for each in known.named.get(name, [])
        if known.is_type(each.owner)
        and each.kind != "value"
        and not each.owner.startswith(("cuda", "safe::"))
    ]
    words = re.findall(r"[A-Z]+(?![a-z])\d*|[A-Za-z][a-z\d]*", name)
    # What TensorRT 8 did not have is too much to sift for common names, so it takes a longer one.
    oldest = any(release.major == 8 for each in members for release in known.states[each])
    suffixed = bool(re.search(r"(V|_v)\d$", name))
    if len(words) < (2 if oldest or suffixed else 4) or _COMMON.fullmatch(fold(name)):
        return ()
    return tuple(sorted({each.path for each in members}))


@functools.cache
def result(known: History, paths: tuple[str, ...]) -> str | None:
    """The type that all of these return or hold."""
    types = {each.type.rstrip("*&") for path in paths for each in known.declared(path) if each.type}
    return types.pop() if len(types) == 1 else None
