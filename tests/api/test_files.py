from pathlib import Path

import pytest

from trtmatrix.api.source import files

PYTHON = "import tensorrt  # größer\n\nengine.num_bindings\n"
CPP = "#include <NvInfer.h>  // größer\n\nint n = engine->getNbBindings();\n"


def places(outcome):
    return [f"{each.file}:{each.line}" for each in outcome.findings]


@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "latin-1"])
def test_files_as_people_save_them(run, encoding, newline):
    saved = {
        name: text.replace("\n", newline).encode(encoding)
        for name, text in (("a.py", PYTHON), ("B.CPP", CPP))
    }
    assert places(run(saved, "trt10.11")) == ["B.CPP:3", "a.py:3"]


def test_syntax_errors_hide_nothing_after_them(run):
    broken = {
        "a.py": PYTHON.replace("\n\n", "\nprint 'old'; x = = 1\n"),
        "b.cpp": CPP.replace("\n\n", "\n#endif\nvoid f( { } ) EXPORT class ;\n"),
        "empty.py": "",
    }
    assert places(run(broken, "trt10.11")) == ["a.py:3", "b.cpp:4"]


def test_what_is_not_yours_is_not_walked(run, write, call):
    foreign = [".venv/a.py", "env/lib/a.py", "x/site-packages/a.py", "build/a.py", "generated.py"]
    write(dict.fromkeys(foreign, PYTHON) | {"env/pyvenv.cfg": "", ".gitignore": "build/\ngenerated.py"})
    assert call("git", "init").code == 0
    # A vendored header neither is checked nor passes for the project's own definitions.
    vendored = {"NvInfer.h": "class E { int getNbBindings(); }; nvinfer1::ResizeMode m;", "a.cpp": CPP}
    assert places(run(vendored | {"NvInferMine.h": CPP}, "trt10.11")) == ["NvInferMine.h:3", "a.cpp:3"]
    assert places(run({}, "trt10.11", paths=["build", "generated.py", "build/a.py"])) == [
        "build/a.py:3",
        "generated.py:3",
    ]


def test_one_file_is_checked_with_the_repositorys_headers(run, write, call):
    write(
        {
            "include/e.h": "nvinfer1::IRuntime* runtime;",
            "src/a.cpp": '#include "e.h"\nvoid f() { runtime->destroy(); }',
        }
    )
    assert call("git", "init").code == call("git", "add", ".").code == 0
    assert places(run({}, "trt10.11", paths=["src/a.cpp"])) == ["src/a.cpp:2"]


def test_files_beyond_the_limits_are_named_and_the_rest_is_checked(run, write):
    write({"big.h": ""})
    with Path("big.h").open("wb") as file:
        file.truncate(files.MAX_BYTES + 1)
    deep = f"import tensorrt\n{'[' * 2000}engine.num_bindings{']' * 2000}"
    outcome = run({"a.py": PYTHON, "blob.cu": b"\x7fELF\x02\x01\x01\0\0\0", "deep.py": deep}, "trt10.11")
    assert places(outcome) == ["a.py:3"]
    assert {each.file: each.reason for each in outcome.unchecked} == {
        "big.h": "is over 16 MB",
        "blob.cu": "is not text",
        "deep.py": "nests more than 1000 levels deep",
    }
