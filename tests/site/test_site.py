"""The pages as one site: linked, usable, whole, and in agreement."""

import re
import shlex
import shutil
import sys
from pathlib import Path

import msgspec
import pytest
from playwright.sync_api import expect

import trtmatrix
from tests.verdict.histories import KEY, MATRIX, SMOKE, TEST, run
from trtmatrix.core import snapshot
from trtmatrix.core.errors import UsageError
from trtmatrix.core.evidence import jobs, store
from trtmatrix.core.evidence.operators import Cases
from trtmatrix.core.matrix.load import load
from trtmatrix.library import verdicts
from trtmatrix.site.frame import PAGES

NASTY = "</nav></script><img src=x>"
# Few rows of each long table, since the checker takes as long for each.
SEARCHES = {
    "index.html": "?smoke-filter=identity/cudart&gpu=9.0&driver=550",
    "operators.html": "?search=gelu_tanh",
    "api.html": "?search=num_bindings",
    "coverage.html": "?search=IRuntime+destroy",
}


@pytest.fixture(scope="module")
def site(tmp_path_factory, call, repo):
    """Every page, from the real evidence."""
    folder = tmp_path_factory.mktemp("site")
    shutil.copytree(repo / "reports", folder / "old", ignore=shutil.ignore_patterns("*rtx1.5*"))
    for words in (
        ["coverage", "reports", "--line", "trt8.6"],
        ["gate", "reports"],
        ["diff", folder / "old", "reports"],
    ):
        assert call(sys.executable, "-m", "trtmatrix", *words, "--out", folder / "out", cwd=repo).stderr == ""
    return folder / "out"


@pytest.fixture
def commit(call, entry):
    """Commits the working folder, and returns the commit as a page shows it."""

    def commit():
        identity = ["-c", "user.name=x", "-c", "user.email=x@example.com"]
        for words in ["init"], ["add", "matrix.yaml", "code.py"], ["commit", "--message=x"]:
            assert call("git", *identity, *words).code == 0
        return call("git", "rev-parse", "--short=12", "HEAD").stdout.strip()

    return commit


@pytest.fixture
def entry(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("matrix.yaml").write_text(MATRIX)
    Path("code.py").write_text("")
    return load().entries[0]


def test_every_page_links_to_the_others_and_says_what_it_speaks_for(site):
    for name in PAGES:
        text = (site / name).read_text("utf-8")
        navigation = re.search(r"<nav.*?</nav>", text)[0]
        assert set(re.findall(r'href="([\w.]+)"', navigation)) == set(PAGES), name
        assert f'href="{name}" aria-current="page"' in navigation
        assert re.search(r'class="origin">As of [\d :-]+ UTC', text), name


@pytest.mark.parametrize("name", PAGES)
def test_every_page_is_accessible_and_fits(visit, site, usability_faults, name):
    page = visit(site / name, SEARCHES.get(name, ""))
    page.evaluate("document.querySelectorAll('details').forEach((one) => { one.open = true; })")
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
    page.evaluate("[...document.querySelectorAll('.run, .key')].slice(2).forEach((one) => one.remove())")
    page.evaluate("document.querySelectorAll('tr[hidden], details[hidden]').forEach((one) => one.remove())")
    assert usability_faults(page) == []
    dark = page.evaluate("matchMedia('(prefers-color-scheme: dark)').matches")
    red = page.evaluate("Number(getComputedStyle(document.body).backgroundColor.match(/\\d+/))")
    assert (red < 128) == dark


@pytest.mark.parametrize(
    ("name", "field", "text"),
    [
        ("index.html", "#smoke-filter", "cudart"),
        ("operators.html", "#search", "gelu"),
        ("api.html", "#search", "num_bindings"),
    ],
)
def test_back_shows_the_same_rows(visit, site, name, field, text):
    page = visit(site / name)
    rows = page.locator("tbody tr:not([hidden])")
    everything = rows.count()
    page.fill(field, text)
    filtered = rows.count()
    page.get_by_role("link", name="Release", exact=True).click()
    page.wait_for_url("**/release.html")
    page.go_back()
    expect(page.locator(field)).to_have_value(text)
    assert 0 < rows.count() == filtered < everything


def test_coverage_s_reasons_are_on_the_screen(visit, site):
    page = visit(site / "coverage.html", "?search=IBuilder+destroy#IBuilder")
    expect(page.locator("#IBuilder").get_by_text("which is what replaced this call")).to_be_in_viewport(
        ratio=1
    )


def test_no_file_of_the_site_is_a_source(site):
    assert (site / "trtmatrix-keys.txt").is_file()
    assert snapshot.take_folder(site).files == {}


def test_no_page_says_ship_after_a_failure(visit, entry, tmp_path):
    out = tmp_path / "out"
    store.save(run(entry, hour=-2), out)
    trtmatrix.gate(out, out=out)
    trtmatrix.report(out)
    expect(visit(out / "release.html").locator(".verdict")).to_contain_text("Ship.")

    # It was made before the gate ran, and copied here afterwards.
    store.save(run(entry, {SMOKE: "failed"}), out)
    trtmatrix.report(out)
    page = visit(out / "index.html")
    expect(page.locator(".cell")).to_contain_text("failed")
    assert page.get_by_role("link", name="Release").count() == 0
    assert list(out.glob("release.*")) == []


@pytest.mark.parametrize(
    "add_failure",
    [
        lambda: verdicts.diff(Path("out"), Path("second"), Path("out")),
        lambda: trtmatrix.report(["out", "second"]),
        lambda: trtmatrix.gate(["out", "second"], out="out"),
    ],
    ids=["diff", "report", "gate"],
)
def test_no_file_says_ship_after_a_failure_in_a_second_folder(visit, entry, tmp_path, add_failure):
    def saying_ship():
        return {file.name for file in Path("out").glob("*.*") if "Ship." in file.read_text("utf-8")}

    store.save(run(entry, hour=-2), Path("out"))
    trtmatrix.gate("out", out="out")
    assert saying_ship() == {"release.html", "release.md"}
    store.save(run(entry, {SMOKE: "failed"}), Path("second"))
    add_failure()
    assert saying_ship() == set()
    expect(visit(tmp_path / "out/index.html").locator(".cell")).to_contain_text("failed")
    assert not any("build-only" in badge.read_text("utf-8") for badge in Path("out").glob("badges/*"))


def test_a_diff_and_a_gate_of_the_same_evidence_keep_each_other_s_page(entry):
    store.save(run(entry, hour=-2), Path("old"))
    store.save(run(entry), Path("new"))
    trtmatrix.gate("new", out="site")
    verdicts.diff(Path("old"), Path("new"), Path("site"))
    assert Path("site/release.html").exists()
    trtmatrix.gate("new", out="site")
    assert Path("site/diff.html").exists()


@pytest.mark.parametrize("name", ["index.html", "junit.xml", "api.html", "release.md", "badges/tensorrt.svg"])
def test_a_file_of_the_user_s_stops_the_gate_before_it_writes(entry, name):
    store.save(run(entry), Path("cpu"))
    Path("site/badges").mkdir(parents=True)
    Path("site", name).write_text("Mine")
    with pytest.raises(UsageError, match="will not be replaced"):
        trtmatrix.gate("cpu", out="site")
    assert [file.read_text() for file in Path("site").rglob("*.*")] == ["Mine"]


def test_findings_have_their_commit_and_go_when_the_source_changes(visit, cli, commit, tmp_path):
    Path("code.py").write_text(
        "import tensorrt as trt\ndef count(engine: trt.ICudaEngine):\n    engine.num_bindings"
    )
    first = commit()
    assert cli("api", "check", "code.py", "--target", "trt11.0", "--out", "out").code == 1
    trtmatrix.report("out")
    page = visit(tmp_path / "out/api.html")
    expect(page.locator(".origin")).to_contain_text(f"for commit {first}.")
    finding = page.locator(".uses tbody tr", has_text="code.py:3")
    expect(finding.get_by_text("num_io_tensors")).to_be_in_viewport(ratio=1)

    Path("code.py").write_text("")
    trtmatrix.report("out")
    page = visit(tmp_path / "out/api.html")
    expect(page.locator(".origin")).to_contain_text(f"for commit {first} with uncommitted edits.")
    assert page.locator(".uses").count() == 0


def test_no_table_of_the_api_page_is_cut_off(visit, site):
    page = visit(site / "api.html", "?search=num_bindings")
    expect(page.locator(".names td:visible", has_text="num_io_tensors").first).to_be_in_viewport(ratio=1)


def test_a_decision_goes_when_another_command_writes_for_edited_sources(cli, commit, entry):
    commit()
    store.save(run(entry), Path("out"))
    assert trtmatrix.gate("out", out="out").ship
    Path("code.py").write_text("edited = True")
    cli("api", "check", "code.py", "--target", "trt11.0", "--out", "out")
    assert list(Path("out").glob("release.*")) == []
    assert "release.html" not in Path("out/index.html").read_text("utf-8")


def test_a_site_that_is_kept_in_the_repository_is_no_edit(call, commit, entry):
    store.save(run(entry), Path("out"))
    trtmatrix.report("out", out="site")
    call("git", "init")
    call("git", "add", "site")
    commit()
    for _ in range(2):
        trtmatrix.report("out", out="site")
    assert "uncommitted" not in Path("site/index.html").read_text("utf-8")


def test_the_matrix_comes_before_the_project_s_failures(visit, entry, tmp_path):
    store.save(run(entry, {TEST: "failed"}), Path("out"))
    page = visit(trtmatrix.report(tmp_path / "out").page)
    expect(page.locator(".cell")).to_be_in_viewport(ratio=1)
    expect(page.locator(".cell")).to_contain_text("1 of your 2 tests built a plan")
    page.get_by_role("link", name="See what fails").click()
    expect(page.locator(".failure")).to_be_in_viewport()


def test_a_regression_has_commands_to_copy(visit, entry, tmp_path):
    store.save(run(entry, hour=-2), Path("old"))
    store.save(run(entry, {TEST: {"status": "failed", "rerun": "pytest -k a"}}), Path("new"))
    verdicts.diff(Path("old"), Path("new"), Path("new"))
    commands = visit(tmp_path / "new/diff.html").locator("#lost .command code")
    expect(commands).to_have_text([f"trtmatrix run {KEY} --out new", "pytest -k a"])


def test_a_lost_model_has_the_command_that_ran_it(visit, repo, made_up, tmp_path):
    runs = store.read([repo / "reports"])
    model = next(one for one in runs if one.job == "exec resemblyzer" and one.key == KEY)
    store.save(model, tmp_path / "old")
    store.save(made_up(), tmp_path / "new")
    verdicts.diff(tmp_path / "old", tmp_path / "new", tmp_path / "new")
    command = visit(tmp_path / "new/diff.html").locator("#lost .command code").inner_text()
    assert shlex.split(command)[:5] == ["trtmatrix", "exec", "--key", KEY, "--onnx=resemblyzer.onnx"]


def test_long_lists_are_whole_or_say_how_many_more(visit, entry, tmp_path, usability_faults):
    failures = {
        f"project/test_{n}": {"status": "failed", "message": f"{NASTY} {n}", "rerun": f"pytest -k {n}"}
        for n in range(60)
    }
    store.save(run(entry, hour=-2), tmp_path / "old")
    store.save(run(entry, failures), tmp_path / "new")
    trtmatrix.gate("new", out="new")
    verdicts.diff(Path("old"), Path("new"), Path("new"))
    for name, part, more in ("index", ".failures", 57), ("release", "tbody", 55), ("diff", "#lost", 40):
        page = visit(tmp_path / f"new/{name}.html")
        assert usability_faults(page) == []
        assert page.locator("img").count() == 0
        page.locator(part).get_by_text(f"{more} more").click()
        expect(page.locator(part).get_by_text(f"{NASTY} 59")).to_be_visible()
    assert "and 50 more" in Path("new/release.md").read_text()
    assert "and 55 more" in Path("new/report.md").read_text()


def test_diff_notices_lost_operator_results(visit, made_up, tmp_path):
    def tried(*names, day=1):
        cases = [Cases(operator="Pad", outcome="wrong", names=names)]
        return made_up(KEY, {"operators/cases": "failed"}, job="operators", operators=cases, day=day)

    store.save(tried("edge", "wrap"), tmp_path / "old")
    store.save(tried("edge"), tmp_path / "fewer")
    store.save(made_up(), tmp_path / "none")
    for new, kind, names in ("fewer", "downgraded", "wrap"), ("none", "lost", "edge, wrap"):
        verdicts.diff(tmp_path / "old", tmp_path / new, tmp_path / new)
        page = visit(tmp_path / new / "diff.html")
        expect(page.locator(f"#{kind}")).to_contain_text(f"Pad: no longer run: {names}")

    for day, stays in (1, True), (2, False):
        store.save(tried("edge", day=day), tmp_path / "fewer")
        trtmatrix.report(tmp_path / "fewer")
        assert (tmp_path / "fewer/diff.html").exists() == stays


def test_a_model_that_is_too_slow_fails_on_every_page(visit, repo, tmp_path):
    files = store.read([repo / "reports"])
    fast, slow = sorted((one for one in files if one.job == "exec resemblyzer"), key=lambda one: one.key)[:2]
    timing = fast.models[0].timing
    slow.models[0].baseline = fast.key
    slow.models[0].timing.compute = msgspec.structs.replace(timing.compute, median=99, quartiles=(98, 100))
    for one in fast, slow:
        for result in one.results:
            result.revision = jobs.revision(result.job)
        store.save(one, tmp_path)
    assert [row.status for row in trtmatrix.report(tmp_path).runs] == ["passed", "failed"]
    expect(visit(tmp_path / "models.html").locator("td:has(.proof)").last).to_contain_text("failed")


def test_a_model_keeps_its_proof_where_the_project_fails(visit, repo, entry, tmp_path):
    real = next(
        one for one in store.read([repo / "reports"]) if one.job == "exec resemblyzer" and one.key == KEY
    )
    built = {"job": "models", "suite": "resemblyzer", "earns": "build-only"}
    changes = {"models/resemblyzer/build": built, TEST: "failed", "project/tests/test_b.py::test_b": "failed"}
    store.save(run(entry, changes, models=real.models), Path("out"))
    trtmatrix.report("out")
    expect(visit(tmp_path / "out/models.html").locator(".proof")).to_have_text("build-only")


@pytest.mark.parametrize(
    ("message", "shown"),
    [
        ("Pass `--gpus all`.", "Pass <code>--gpus all</code>."),
        ("undefined `a', undefined `b'", "undefined `a&#39;, undefined `b&#39;"),
        ("a stray ` in <b>", "a stray ` in &lt;b&gt;"),
    ],
)
def test_backquotes_mark_code_only_where_they_are_paired(entry, message, shown):
    store.save(run(entry, {TEST: {"status": "failed", "message": message}}), Path("out"))
    trtmatrix.gate("out", out="out")
    assert f"failed: {shown}</p>" in Path("out/release.html").read_text("utf-8")
