"""Rewrites the generated blocks of the manual: `python tests/docs/generate.py`.

A block lies between `<!-- generated: NAME -->` and `<!-- end -->`, and is filled by the function NAME below.
"""

import collections
import functools
import json
import re
import subprocess
import sys
import tempfile
from pathlib import Path

import click
import yaml

from trtmatrix.cli import cli
from trtmatrix.core.evidence import jobs
from trtmatrix.core.matrix.schema import PROOFS, json_schema

REPO = Path(__file__).parents[2]
PAGES = [REPO / "README.md", *sorted(REPO.glob("docs/*.md"))]
BLOCK = re.compile(r"(<!-- generated: (\w+) -->\n).*?(<!-- end -->)", re.DOTALL)


def regenerate(text):
    return BLOCK.sub(lambda block: f"{block[1]}\n{globals()[block[2]]().strip()}\n\n{block[3]}", text)


def table(header, rows):
    lines = [header, ["---"] * len(header), *rows]
    cells = ([" ".join(str(cell).split()).replace("|", r"\|") for cell in line] for line in lines)
    return "".join(f"| {' | '.join(line)} |\n" for line in cells) + "\n"


def code(names):
    return ", ".join(f"`{name}`" for name in names)


def anchor(heading):
    """As GitHub makes it."""
    return re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-")


def counts(names):
    return ", ".join(f"{count} {name}" for name, count in collections.Counter(names).most_common())


# The reference


class _Sections(click.HelpFormatter):
    """Collects the rows of --help by section."""

    def __init__(self):
        super().__init__()
        self.rows = {}

    def write_heading(self, heading):
        self.heading = heading

    def write_dl(self, rows, *_, **__):
        self.rows[self.heading] = [tuple(row) for row in rows if "--help" not in row[0]]


def leaf_commands(group=cli, path="trtmatrix"):
    context = click.Context(group)
    for name in sorted(group.list_commands(context)):
        command = group.get_command(context, name)
        if isinstance(command, click.Group):
            yield from leaf_commands(command, f"{path} {name}")
        elif not command.hidden:
            yield f"{path} {name}", command


def commands():
    def options(title, rows):
        return table([title, "Meaning"], [(f"`{flag}`", text.replace("<", "&lt;")) for flag, text in rows])

    helps = {name: (command, _Sections()) for name, command in leaf_commands()}
    for command, sections in helps.values():
        command.format_help(click.Context(command), sections)
    uses = collections.Counter(row for _, one in helps.values() for rows in one.rows.values() for row in rows)
    common = {row[0]: row for row, count in reversed(uses.most_common()) if count >= 5}.values()
    text = "### Common options\n\n" + options("Option", sorted(common))
    for name, (command, sections) in helps.items():
        usage = " ".join([name, *command.collect_usage_pieces(click.Context(command))])
        about = re.sub(r"(?m)^ +|\x08\n", "", command.help).strip()
        text += f"### {name}\n\n`{usage}`\n\n{about}\n\n"
        if shared := [row[0].split()[0] for rows in sections.rows.values() for row in rows if row in common]:
            text += f"Common options: {code(flag.rstrip(',') for flag in shared)}.\n\n"
        for title, rows in sections.rows.items():
            if own := [row for row in rows if row not in common]:
                text += options(title, own)
    return text


def matrix_fields():
    definitions = json_schema()["$defs"]
    places = {"MatrixFile": "Top level", "KeySection": "An item of `keys` or `include`", "Pins": "`pins`"}
    places |= {"Axes": "`axes`", "Exclusion": "An item of `exclude`", "ProjectSection": "`project`"}
    places |= {"TestSection": "An item of `tests`", "GateSection": "`gate`", "Waiver": "An item of `waivers`"}
    places |= {"CiSection": "`ci`", "ActionStep": "An action in `setup`"}
    places |= {"PortabilitySection": "An item of `portability`"}
    # A model's fields are the flags of `exec`. Any other new section appears under its class's name.
    places |= {name: name for name in definitions if name not in (*places, "ModelSection", "Profile")}

    def parts(node):
        inner = [definitions[node["$ref"].split("/")[-1]]] if "$ref" in node else node.get("anyOf", [])
        return [node, *(part for one in inner for part in parts(one))]

    def kind(node):
        if {} in node.get("anyOf", ()):
            return f"{kind(node['anyOf'][0])} or a plugin's"
        if "anyOf" in node:
            return " or ".join(kind(one) for one in node["anyOf"] if one.get("type") != "null")
        if "enum" in node:
            names = dict.fromkeys(map(str, node["enum"]))
            return "[proof](#proofs)" if set(names) == set(PROOFS) else code(names)
        if "items" in node:
            return f"list of {kind(node['items'])}"
        if "$ref" in node:
            title = places.get(node["$ref"].split("/")[-1])
            return f"[mapping](#{anchor(title or 'matrix.yaml')})"
        name = node.get("format") or node.get("type", "text")
        return "text" if isinstance(name, list) else {"object": "mapping"}.get(name, name)

    blocks = []
    for name, title in places.items():
        section, rows = definitions[name], []
        for field, node in section["properties"].items():
            if name != "KeySection" or field not in definitions["MatrixFile"]["properties"]:
                about = next((part["description"] for part in parts(node) if "description" in part), "")
                if node.get("default") and not isinstance(node["default"], dict):
                    about += f" Default: `{node['default']}`."
                rows.append(
                    (f"`{field}`" + " (required)" * (field in section["required"]), kind(node), about)
                )
        described = any(about for *_, about in rows)
        fields = table(["Field", "Type", "Meaning"], rows) if described else ", ".join(row[0] for row in rows)
        blocks += [f"### {title}", section.get("description"), fields.strip()]
    return "\n\n".join(filter(None, blocks))


def defects():
    rows = yaml.safe_load((REPO / "src/trtmatrix/core/matrix/defects.yaml").read_bytes())
    where = [
        " on ".join(", ".join(row[name]) for name in ("releases", "platforms") if name in row) for row in rows
    ]
    return table(
        ["Id", "Releases", "What happens", "Workaround"],
        [(f"`{row['id']}`", at, row["what"], row["workaround"]) for row, at in zip(rows, where, strict=True)],
    )


def wrong_operators():
    rows = yaml.safe_load((REPO / "src/trtmatrix/core/matrix/wrong_operators.yaml").read_bytes())
    return table(
        ["Operator", "Releases", "What happens", "Cases"],
        [(row["operator"], ", ".join(row["releases"]), row["what"], code([row["cases"]])) for row in rows],
    )


# What has been run


@functools.cache
def output_of(*words):
    with tempfile.TemporaryDirectory() as out:
        command = [sys.executable, "-m", "trtmatrix", *words, "--out", out, "--json"]
        return json.loads(subprocess.run(command, cwd=REPO, stdout=subprocess.PIPE).stdout)


def runs(*commands):
    """The evidence of these commands, by key and then oldest first."""
    found = (json.loads(file.read_bytes()) for file in REPO.glob("reports/evidence/*.json"))
    chosen = [run for run in found if run["job"].split()[0] in commands]
    return sorted(chosen, key=lambda run: (run["key"], run["time"]))


def key_and_host(run):
    gpus = [
        f"{gpu['name'].removeprefix('NVIDIA ')}, driver {run['host']['driver']}"
        for gpu in run["host"]["gpus"]
    ]
    under = f", under {emulator}" if (emulator := run["host"].get("emulator")) else ""
    return f"`{run['key'].removeprefix('linux-x64-')}`", (gpus or ["No GPU"])[0] + under


def releases():
    """Each release of the matrix, by the best proof that the gate gives one of its keys for Linux x64."""
    levels = [
        "**Never run**",
        "Libraries loaded",
        "Engines built, but not run",
        "Engines run on a GPU, outputs checked",
    ]
    best = collections.defaultdict(int)
    for cell in output_of("gate", "reports")["keys"]:
        if cell["key"].startswith("linux-x64"):
            release = cell["key"].split("-")[2]
            best[release] = max(best[release], min(PROOFS.index(cell["proof"]) - 2, 3))
    names = {"trt": "TensorRT ", "rtx": "TensorRT-RTX ", "lean": "lean runtime "}
    rows = []
    for level in sorted(set(best.values()), reverse=True):
        families = collections.defaultdict(list)
        for release in (name for name in best if best[name] == level):
            family, version = re.fullmatch(r"(trt|rtx|lean)(.*)", release).groups()
            families[names[family]].append(version)
        rows.append((levels[level], "; ".join(name + ", ".join(found) for name, found in families.items())))
    return table(["How far", "Releases"], rows)


def verdict():
    cells = output_of("gate", "reports")["keys"]
    unrun = [cell["key"] for cell in cells if cell["key"] not in {run["key"] for run in runs("run")}]
    found = counts(cell["status"] for cell in cells)
    return f"Of the {len(cells)} keys, `trtmatrix gate reports` finds {found}. {len(unrun)} have no evidence."


def how_much_it_shows(run):
    return bool(run["host"]["gpus"]), run.get("smokes") in (None, "all")


def smoke_runs():
    rows = {}
    for run in sorted(runs("run"), key=how_much_it_shows):
        proofs = [code(run["proofs"][route][-1:]) for route in ("python", "bridge")]
        causes = counts(result["cause"] for result in run["results"] if result["status"] == "blocked")
        statuses = counts(result["status"] for result in run["results"])
        rows[run["key"]] = (*key_and_host(run), run["time"][:10], *proofs, statuses, causes)
    header = ["Key", "Host", "Date", "Python route", "Bridge route", "Results", "Blocked by"]
    return table(header, [rows[key] for key in sorted(rows)])


def is_of_todays_revision(run):
    job = "models" if run["job"].startswith("exec") else "samples"
    return max(result.get("revision", 1) for result in run["results"]) >= jobs.revision(job)


def model_runs():
    rows = []
    for run in runs("exec", "sample"):
        for model in run["models"]:
            flags = [one["option"] for one in model.get("settings", []) if one["requested"] == "True"]
            errors = [output["errors"] for output in model.get("outputs", []) if "errors" in output]
            worst = "; ".join(f"{one['max_abs']:.2g} ({one['share']:.0%})" for one in errors)
            time = f"{model['timing']['compute']['median']:.3g} ms" if "timing" in model else ""
            reference = errors[0]["reference"] if errors else ""
            command = code([" ".join([run["job"], *flags])])
            proof = code([run["proof"]])
            if not is_of_todays_revision(run):
                proof += " stale"
            rows.append((*key_and_host(run), command, reference, worst, time, proof))
    return table(["Key", "Host", "Command", "Reference", "Largest error", "GPU compute", "Proof"], rows)


def operator_runs():
    rows = []
    for run in runs("operators"):
        outcomes = counts(group["outcome"] for group in run["operators"] for _ in group["names"])
        rows.append((*key_and_host(run), run["packages"]["onnx"], outcomes))
    return table(["Key", "Host", "onnx", "Cases"], rows)


def package_runs():
    rows = []
    for run in runs("consume"):
        passed = [result["id"].split("/") for result in run["results"] if result["status"] == "passed"]
        kinds = [parts[1] for parts in passed if parts[0] == "package" and parts[-1] == "engine"]
        rows.append((*key_and_host(run), code(kinds), code([run["proof"]])))
    return table(["Key", "Host", "Packages that ran an engine", "Proof"], rows)


def bridge_coverage():
    rows = []
    for line in output_of("coverage", "reports")["lines"]:
        declared, bridged, executed = line["declared"], line["bridged"], line["executed"]
        ran = f"{executed} ({executed / bridged:.1%})" + " stale" * line["runs_stale"] if executed else "none"
        rows.append((line["line"], declared, f"{bridged} ({bridged / declared:.1%})", line["deferred"], ran))
    return table(["Release", "Declared", "Bridged", "Deferred", "Executed, of bridged"], rows)


if __name__ == "__main__":
    for page in PAGES:
        page.write_text(regenerate(page.read_text(encoding="utf-8")), encoding="utf-8", newline="\n")
