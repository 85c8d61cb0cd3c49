import os
import sys

from trtmatrix.runner.supervisor import Supervisor


def test_every_child_starts_in_one_folder_so_that_cuda_finds_what_it_has_compiled(tmp_path):
    printed = set()
    for name in "first", "second":
        (tmp_path / name).mkdir()
        supervisor = Supervisor(tmp_path / name, print, lambda: None)
        done = supervisor.run([sys.executable, "-c", "import os; print(os.getcwd())"], os.environ)
        printed.add(done.check().stdout)
    assert len(printed) == 1
