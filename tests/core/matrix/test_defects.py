import ast
import fnmatch

import pytest

from trtmatrix.core.evidence import store
from trtmatrix.core.evidence.model import Result
from trtmatrix.core.matrix import defects
from trtmatrix.core.matrix.compat import compat
from trtmatrix.core.matrix.key import FLAVOURS, Key
from trtmatrix.core.matrix.pinning import pin

LEAK = "rtx-context-leaks-host-memory"


def reviewed(key="rtx1.6-cuda13.2", growth=2**20, **fields):
    usual = {
        "id": "smoke/lifecycle/host_memory",
        "route": "bridge",
        "status": "failed",
        "message": "AssertionError: host memory grows",
        "measured": {"host bytes a round": growth},
    }
    result = Result(cause=None, **usual | fields)
    defects.review(defects.of(pin(Key.parse(key))), result)
    return result


@pytest.mark.parametrize("key", ["rtx1.6-cuda13.2", "rtx1.6.1-cuda13.2"])
def test_a_smoke_that_goes_wrong_in_the_listed_way(key):
    result = reviewed(key)
    assert result.status == "known-defect"
    assert result.defect == LEAK


@pytest.mark.parametrize(
    "change",
    [
        {"key": "rtx1.7-cuda13.2"},
        {"growth": 2**24},
        {"measured": {}},
        {"message": "AssertionError: enqueue was refused"},
        {"status": "crashed"},
        {"id": "smoke/lifecycle/build_rounds"},
        {"id": "project/smoke/lifecycle/host_memory"},
    ],
    ids=str,
)
def test_any_other_way_is_a_failure(change):
    result = reviewed(**change)
    assert result.status == change.get("status", "failed")
    assert result.defect is None


def test_a_defect_that_stops_happening_is_flagged():
    passed = reviewed(status="passed")
    assert passed.status == "passed"
    assert passed.defect == LEAK
    assert reviewed(status="blocked").defect is None


def test_a_users_failure_stays_one_and_has_the_defect_named():
    failure = {"id": "project/test_a.py::test_a", "log": "module 'numpy' has no attribute 'bool'."}
    result = reviewed("trt8.5-cuda11.8-cudnn8.9", **failure)
    assert result.status == "failed"
    assert result.defect == "nptype-needs-numpy-bool"
    assert reviewed("trt8.6.0-cuda12.1-cudnn8.9", **failure).defect is None


@pytest.mark.parametrize(
    ("operators", "named"),
    [
        ({"Conv", "ReduceMean", "Sub", "ReduceMax"}, "rtx-reduce-max-after-half-mean"),
        ({"ReduceMax"}, None),
    ],
)
def test_so_does_a_model_with_wrong_outputs(operators, named):
    result = Result(id="models/m/compare", route="python", status="failed", cause=None)
    defects.review_model(defects.of(pin(Key.parse("rtx1.6-cuda13.2"))), result, operators)
    assert result.status == "failed"
    assert result.defect == named


@pytest.mark.parametrize(("is_unsteady", "named"), [(True, "rtx-conv-add-race"), (False, None)])
def test_a_race_is_named_only_for_outputs_that_change_from_run_to_run(is_unsteady, named):
    result = Result(id="models/m/compare", route="python", status="failed", cause=None)
    known = defects.of(pin(Key.parse("rtx1.6-cuda13.2")))
    defects.review_model(known, result, {"Conv", "Add"}, is_unsteady=is_unsteady)
    assert result.defect == named


@pytest.mark.parametrize("defect", defects.catalogue(), ids=lambda defect: defect.id)
def test_each_entry_is_whole_and_its_smokes_have_shown_it(defect, repo):
    releases = {f"{flavour}{row.name}" for flavour in FLAVOURS for row in compat().releases(flavour)}
    assert set(defect.releases) <= releases
    assert "assert" in ast.unparse(ast.parse(defect.reproduction))
    if defect.smokes:
        runs = store.read([repo / "reports"])
        smokes = [result for run in runs for result in run.results if result.id.startswith("smoke/")]
        assert {result.id for result in smokes if result.defect == defect.id} == set(defect.smokes.ids)


def test_the_wrong_operators_are_those_that_the_evidence_shows(repo):
    runs = [run for run in store.read([repo / "reports"]) if run.job == "operators"]
    wrong = [
        (Key.parse(run.key).release, one) for run in runs for one in run.operators if one.outcome == "wrong"
    ]
    listed = {(release, row.operator): row for row in defects.wrong_operators() for release in row.releases}
    shown = {
        (release, one.operator)
        for release, one in wrong
        if fnmatch.filter(one.names, listed[release, one.operator].cases)
    }
    assert shown == set(listed)
