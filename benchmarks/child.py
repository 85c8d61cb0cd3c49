"""Runs the named module's benchmarks inside the stack, and prints the measurements as JSON."""

import importlib
import json
import sys
from dataclasses import asdict

from trtmatrix.instack.stack_info import StackInfo

if __name__ == "__main__":
    results = importlib.import_module(f"benchmarks.{sys.argv[1]}").measure(StackInfo.load(), *sys.argv[2:])
    print(json.dumps({"results": [asdict(result) for result in results]}))
