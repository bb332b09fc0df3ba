"""Measures Peril beside its peers, and prints the tables of docs/performance.md. See scripts/bench."""
import shutil
import subprocess
import sys
import time
from collections.abc import Callable, Sequence
from pathlib import Path
from statistics import median

from campaign import NAMES, campaign, party, play
from window import Window

BUILD = Path(sys.argv[1]).resolve()
CLI, PERIL, FLOOR, PROBE = BUILD / "peril-cli", BUILD / "peril", BUILD / "bench/floor", BUILD / "bench/libprobe.so"
DATA = BUILD / "sessions"
SIZES = (20, 2_000, 20_000, 200_000)
Command = Sequence[str | Path]


def seconds(command: Command, text: str = "", runs: int = 5, before: Callable[[], object] = lambda: None) -> float:
    times = []
    for _ in range(runs):
        before()
        began = time.perf_counter()
        subprocess.run(command, input=text, text=True, stdout=subprocess.DEVNULL, check=True)
        times.append(time.perf_counter() - began)
    return median(times)


def compare(work: str, ours: float, peer: str, theirs: float, unit: str = "ms") -> None:
    scale = 1000 if unit == "ms" else 1
    print(f"| {work} | {ours * scale:,.1f} {unit} | {peer} | {theirs * scale:,.1f} {unit} | {ours / theirs:.3g}× |", flush=True)


def note(work: str, ours: float, unit: str = "ms") -> None:
    print(f"| {work} | {ours * (1000 if unit == 'ms' else 1):,.1f} {unit} | | | |", flush=True)


def scratch(path: Path) -> Path:
    """A copy that is already on disk, so that the first sync does not pay for it."""
    copy = Path(shutil.copy(path, DATA / "scratch.peril"))
    subprocess.run(["sync", copy], check=True)
    return copy


def files() -> None:
    for size in SIZES[2:]:
        path = scratch(campaign(CLI, DATA, size))
        runs = 5 if size < 100_000 else 3
        empty = seconds(["jq", "empty", path], runs=runs)
        for name, words in (("`show`", ["show"]), ("`do`", ["do", "fall", "Odo", "height=7"]), ("`undo`", ["undo"]),
                            ("Search, a rare phrase", ["log", "--search", "ferry wolves crypt"]),
                            ("Search, a name in a third of the events", ["log", "--search", "joao"])):
            compare(f"{name}, {size:,} events", seconds([CLI, words[0], path, *words[1:]]), "`jq empty`", empty)
        compare(f"Export to HTML, {size:,} events", seconds([CLI, "log", path, "--format", "html"], runs=runs),
                "`jq -c .`", seconds(["jq", "-c", ".", path], runs=runs))


def dice() -> None:
    for count, sides in ((100, 100), (500, 6), (200, 20)):
        compare(f"`roll {count}d{sides} --odds`", seconds([CLI, "roll", f"{count}d{sides}", "--odds"], runs=9),
                "`dicelab -c`", seconds(["dicelab", "-c"], f"sum({count}#d{sides})", runs=3))


def start_up() -> None:
    programs: dict[str, Command] = {"Peril": [PERIL, scratch(campaign(CLI, DATA, 20_000))], "Text Editor": ["gnome-text-editor"], "an empty window": [FLOOR]}
    samples: dict[str, list[tuple[float, float]]] = {name: [] for name in programs}
    for _ in range(9):
        for name, command in programs.items():
            with Window(PROBE, *command, config=DATA / "config") as window:
                samples[name].append((window.start_up, window.memory()))
    for index, (work, unit) in enumerate((("Start to the first painted frame", "ms"), ("Peak memory", "MiB"))):
        ours, *peers = (median(sample[index] for sample in samples[name]) for name in programs)
        for peer, theirs in zip(list(programs)[1:], peers):
            compare(f"{work}, 20,000 events", ours, peer, theirs, unit)


def actions() -> None:
    results = []
    for size in SIZES:
        with Window(PROBE, PERIL, scratch(campaign(CLI, DATA, size))) as window:
            window.do("key", "6")
            results.append((window.first_frames("Return", 15), window.first_frames("ctrl+z", 15)))
    for size, result in zip(SIZES[1:], results[1:]):
        for index, work in enumerate(("Enter to the painted card", "Undo to the painted card")):
            compare(f"{work}, {size:,} events", result[index], "the same at 20", results[0][index])


def odds() -> None:
    with Window(PROBE, FLOOR, "entry") as window:
        window.do("key", "1")
        plain = window.keystroke()

    # The keys that lead to each form, fill it in, and leave the cursor after a number.
    forms = {
        "primoria": {"fall": "ctrl+1 1", "fire, staying in it": "ctrl+2 Tab Tab Tab space ctrl+2 1", "swim": "ctrl+3 1", "starve": "ctrl+5 1"},
        "zefrs": {"fall": "ctrl+1 3 0 Tab Tab Tab Tab 1", "fire, staying in it": "ctrl+2 Tab Tab space ctrl+2 1", "poison": "ctrl+5 Tab 5 Tab 6 h ctrl+5 1"},
        "srd5": {"fall of 100 ft into liquid": "ctrl+1 1 0 0 Tab space Tab 1", "heat": "ctrl+8 1"},
    }
    for game, keys in forms.items():
        with Window(PROBE, PERIL, play(CLI, DATA / "scratch.peril", party(game))) as window:
            window.do("key", "alt+0")
            for form, sequence in keys.items():
                window.do("key", "--delay", "60", *sequence.split())
                compare(f"A keystroke to repainted odds for six: {game} {form}", window.keystroke(), "a plain entry", plain)


def large_jobs() -> None:
    guards = [f"Guard{number}" for number in range(500)]
    sheet = DATA / "army.csv"
    sheet.write_text("name,lf,sta,agi\n" + "".join(f"{name},900,70,60\n" for name in guards))
    empty = play(CLI, DATA / "empty.peril", party("primoria")[:1])
    army = play(CLI, DATA / "army.peril", party("primoria")[:1] + [f"import {sheet}"])
    hungry = play(CLI, DATA / "hungry.peril", party("primoria") + [f"do set {' '.join(NAMES)} lf=900", f"do starve {' '.join(NAMES)}"])
    for work, source, commands in (("Import 500 characters", empty, f"import {sheet}"),
                                   ("A fall for 500 characters", army, f"do fall {' '.join(guards)} height=4"),
                                   ("A year of hunger for six", hungry, "advance 1y"),
                                   ("A thousand undos, 20,000 events", campaign(CLI, DATA, 20_000), "undo\n" * 1000)):
        note(work, seconds([CLI, "batch", DATA / "scratch.peril"], commands, before=lambda: scratch(source)))
    for expression in ("100d20kh10", "200d100kh50", "1000d1000"):
        note(f"`roll {expression} --odds`", seconds([CLI, "roll", expression, "--odds"], runs=3))

    with Window(PROBE, PERIL, scratch(army)) as window:
        window.do("key", "alt+0", "4")
        note("Window: a fall for 500 characters", median(window.do("key", "Return")[-1] for _ in range(5)))
    with Window(PROBE, PERIL, scratch(hungry)) as window:
        window.do("key", "--delay", "200", "ctrl+t", "1", "y", "Return")
        note("Window: going on with that year", window.do("key", "ctrl+Return")[-1])
    with Window(PROBE, PERIL, scratch(campaign(CLI, DATA, 200_000))) as window:
        note("Window: start, 200,000 events", window.start_up)
        window.do("getactivewindow", "mousemove", "--window", "%1", "1100", "300", "click", "1")
        note("Window: a page down the history, 200,000 events", window.first_frames("Next", 9))
        note("Window: a jump to either end of it", median(window.do("key", key)[0] for key in ("End", "Home") * 3))
        window.do("key", "ctrl+f")
        note("Window: a keystroke to search results", median(window.do("key", key)[-1] for key in "ferry"))


def endurance() -> None:
    """The history's index is the only thing that should grow."""
    path = play(CLI, DATA / "scratch.peril", party("primoria") + [f"do set {NAMES[0]} lf=1000000"])
    with Window(PROBE, PERIL, path) as window:
        window.do("key", "6")
        for done in range(250, 11_001, 250):
            subprocess.run(["xdotool", "key", "--delay", "2", "--repeat", "250", "--repeat-delay", "0", "Return"], check=True)
            window.listen(1)
            if done in (1000, 11_000):
                note(f"Window: memory after {path.read_bytes().count(b'Fall: 6'):,} falls", window.memory("VmRSS"), "MiB")


DATA.mkdir(exist_ok=True)
print("| Work | Peril | Beside | Its figure | Ratio |\n|---|--:|---|--:|--:|")
for section in (start_up, files, dice, actions, odds, large_jobs, endurance):
    if section.__name__ in sys.argv[2:] or len(sys.argv) == 2:
        section()
