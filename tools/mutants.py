"""Tries the mutants that cargo-mutants lists, all in one build.

    cargo install cargo-mutants
    pip install tree-sitter tree-sitter-rust
    python3 tools/mutants.py [how many to sample outside the time layer and the combinators]

The suite takes minutes to compile, so a build for each mutant would take days. Here a copy of the
source holds them all, each behind a test of the variable MUTANT. A first run notes which tests reach
which mutant. Each then meets those tests, the quickest first, until one fails or its time is up.
Results gather in target/mutants/results.tsv, and what is listed there is not tried again.
"""

import json
import os
import random
import re
import shutil
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

import tree_sitter_rust
from tree_sitter import Language, Node, Parser

ROOT = Path(__file__).parent.parent
WORK = ROOT / "target/mutants"
COPY = WORK / "crate"
WHOLE = re.compile(r"src/(base/time/|motion/run/|compose/)")
SECONDS_EACH = float(os.environ.get("SECONDS_EACH", 30))

SWITCH = """
extern crate std;

/// The chosen mutant. Without one, this notes that `site` has been reached.
fn mutant(site: usize) -> usize {
    use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};
    static CHOSEN: AtomicUsize = AtomicUsize::new(usize::MAX);
    static REACHED: [AtomicBool; 65536] = [const { AtomicBool::new(false) }; _];
    let mut chosen = CHOSEN.load(Relaxed);
    if chosen == usize::MAX {
        chosen = std::env::var("MUTANT").map_or(0, |number| number.parse().unwrap());
        CHOSEN.store(chosen, Relaxed);
    }
    if chosen == 0 && !REACHED[site].swap(true, Relaxed) {
        std::eprintln!("reached {site}");
    }
    chosen
}
"""


@dataclass
class Mutant:
    number: int
    name: str
    file: str
    # The bytes of the expression, body or pattern that it changes, and what those become.
    span: tuple[int, int]
    code: bytes
    site: int = 0


@dataclass
class Test:
    seconds: float
    command: list[str]
    sites: set[int]


def listed(sample: int) -> list[Mutant]:
    """Those of cargo-mutants that can be switched at run time, which is all outside `const` code and `let` chains."""
    found = json.loads(subprocess.check_output(["cargo", "mutants", "--list", "--json"], cwd=ROOT))
    rest = [entry for entry in found if not WHOLE.match(entry["file"])]
    chosen = [entry for entry in found if WHOLE.match(entry["file"])] + random.Random(1).sample(rest, sample)
    mutants = []
    for number, entry in enumerate(chosen, 1):
        source = (ROOT / entry["file"]).read_bytes()
        lines = source.decode().splitlines(keepends=True)
        start, end = (
            len(("".join(lines[: at["line"] - 1]) + lines[at["line"] - 1][: at["column"] - 1]).encode())
            for at in (entry["span"]["start"], entry["span"]["end"])
        )
        root = Parser(Language(tree_sitter_rust.language())).parse(source).root_node
        node, new = root.descendant_for_byte_range(start, end), entry["replacement"].encode()
        assert node
        if entry["genre"] == "FnValue":
            body = enclosing(node, "function_item").child_by_field_name("body")
            assert body
            start, end = body.byte_range
            node = body
        elif entry["genre"] in ("BinaryOperator", "UnaryOperator"):
            assert node.parent
            node = node.parent
            if node.type == "let_chain":
                continue
        elif entry["genre"] == "StructField":
            node = enclosing(node, "struct_expression")
            end += source[end:].startswith(b",")
        elif entry["genre"] == "MatchArm":
            arm = enclosing(node, "match_arm")
            pattern = arm.child_by_field_name("pattern")
            assert pattern and arm.parent
            # An arm can be deleted only where a `_` with no guard takes its cases.
            others = [other.child_by_field_name("pattern") for other in arm.parent.children]
            if any(other and other.text == b"_" for other in others):
                mutants.append(Mutant(number, entry["name"], entry["file"], (pattern.end_byte,) * 2, b""))
            continue
        code = source[node.start_byte : start] + new + source[end : node.end_byte]
        mutants.append(Mutant(number, entry["name"], entry["file"], node.byte_range, code))
    return mutants


def enclosing(node: Node, kind: str) -> Node:
    while node.type != kind and node.parent:
        node = node.parent
    return node


def woven(source: bytes, mutants: list[Mutant]) -> bytes:
    """Each mutant's code lies between comments, so that an error of the compiler can be traced to it."""
    edits: list[tuple[int, int, bytes]] = []
    for start, end in {mutant.span for mutant in mutants}:
        here = [mutant for mutant in mutants if mutant.span == (start, end)]
        for mutant in here:
            mutant.site = here[0].number
        switch = b"/*<%d*/crate::mutant(%d)/*>*/" % (here[0].number, here[0].number)
        if start == end:
            edits.append((start, 0, b" if %s != %d" % (switch, here[0].number)))
            continue
        others = b" && ".join(b"chosen != %d" % mutant.number for mutant in here)
        arms = b"".join(b"%d => /*<%d*/%s/*>*/," % (mutant.number, mutant.number, mutant.code) for mutant in here)
        opening, closing = (b"{", b"}") if source[start : start + 1] == b"{" and source[end - 1 : end] == b"}" else (b"(", b")")
        edits.append((start, 10**9 - end, b"%smatch %s { chosen if %s => " % (opening, switch, others)))
        edits.append((end, -1 - start, b", %s _ => unreachable!() }%s" % (arms, closing)))
    for place, _, text in sorted(edits, reverse=True):
        source = source[:place] + text + source[place:]
    return source


def build(mutants: list[Mutant]) -> list[str]:
    """Drops the mutants that do not compile, and returns the test programs."""
    for name in ("src", "tests", "docs", "examples", "benches", "fuzz"):
        shutil.copytree(ROOT / name, COPY / name, dirs_exist_ok=True, ignore=shutil.ignore_patterns("target", "node_modules"))
    for name in ("Cargo.toml", "Cargo.lock", "README.md"):
        shutil.copy2(ROOT / name, COPY)
    (COPY / "src/lib.rs").write_text((ROOT / "src/lib.rs").read_text() + SWITCH)
    files, options = {mutant.file for mutant in mutants}, ["--no-default-features", "--features=std,serde,glam034,mint", "--message-format=json"]
    while True:
        for file in files:
            (COPY / file).write_bytes(woven((ROOT / file).read_bytes(), [mutant for mutant in mutants if mutant.file == file]))
        output = subprocess.run(["cargo", "check", *options], cwd=COPY, capture_output=True).stdout
        errors = [entry["message"] for entry in map(json.loads, output.splitlines()) if entry.get("message", {}).get("level") == "error"]
        if not errors:
            break
        unfit = {number for error in errors for number in blamed(error["spans"])}
        assert unfit, errors[0]["rendered"]
        mutants[:] = [mutant for mutant in mutants if mutant.number not in unfit]
    output = subprocess.check_output(["cargo", "test", "--no-run", "--lib", "--test=suite", *options], cwd=COPY)
    return [entry["executable"] for entry in map(json.loads, output.splitlines()) if entry.get("executable")]


def blamed(spans: list[dict[str, str]]) -> list[int]:
    for span in sorted(spans, key=lambda span: not span["is_primary"]):
        before = (COPY / span["file_name"]).read_bytes()[: int(span["byte_start"])] if span["file_name"].startswith("src") else b""
        if before.rfind(b"/*<") > before.rfind(b"/*>*/"):
            return [int(before[before.rfind(b"/*<") + 3 :].split(b"*")[0])]
    return []


def survey(command: list[str]) -> Test:
    start = time.monotonic()
    run = subprocess.run([*command, "--nocapture"], cwd=COPY, capture_output=True, text=True)
    assert run.returncode == 0, run.stderr[-2000:]
    return Test(time.monotonic() - start, command, set(map(int, re.findall(r"reached (\d+)", run.stderr))))


def verdict(mutant: Mutant, tests: list[Test]) -> str:
    deadline, reaching = time.monotonic() + SECONDS_EACH, [test for test in tests if mutant.site in test.sites]
    for test in reaching:
        if time.monotonic() > deadline:
            return "out of time"
        # A mutant can loop, and fill the memory as it does.
        command = ["prlimit", "--as=4000000000", "timeout", str(2 + 4 * test.seconds), *test.command]
        if subprocess.run(command, cwd=COPY, env={"MUTANT": str(mutant.number)}, capture_output=True).returncode:
            return "caught"
    return "missed" if reaching else "not reached"


def main() -> None:
    results = WORK / "results.tsv"
    done = {line.split("\t")[1] for line in results.read_text().splitlines()} if results.exists() else set()
    mutants = [mutant for mutant in listed(int(sys.argv[1]) if sys.argv[1:] else 200) if mutant.name not in done]
    count = len(mutants)
    programs = build(mutants)
    print(f"{len(mutants)} of {count} compile", flush=True)
    commands = [
        [program, "--exact", name]
        for program in programs
        for name in re.findall(r"(?m)^(?!layers)(\S+): test$", subprocess.check_output([program, "--list"], text=True))
    ]
    with ThreadPoolExecutor(os.cpu_count()) as pool, results.open("a") as file:
        tests = sorted(pool.map(survey, commands), key=lambda test: test.seconds)
        for mutant, outcome in zip(mutants, pool.map(lambda mutant: verdict(mutant, tests), mutants)):
            print(outcome, mutant.name, sep="\t", file=file, flush=True)


if __name__ == "__main__":
    main()
