"""Sessions to measure with, made by real play."""
import random
import shutil
import subprocess
import tempfile
from collections.abc import Iterator
from itertools import islice
from pathlib import Path

NAMES = ("Corwin", "Maelis", "Odo", "Yara", "João", "Þóra")
WORDS = "bridge inn tower crypt river ambush dusk rain wolves torch rope gate cellar shrine ferry smoke".split()
SHEETS = {
    "zefrs": "damage={} movement=4 swimming=5 stamina=3",
    "primoria": "lf={}5 sta=70 agi=60 str=50 swimming=45",
    "srd5": "hp=3{} con=14 athletics=3",
}


def party(game: str) -> list[str]:
    return [f"new --game {game} --title Campaign --seed 1"] + [
        f"add {name} {SHEETS[game].format(4 + number)}" for number, name in enumerate(NAMES)]


def scenes(dice: random.Random) -> Iterator[str]:
    """Primoria, with nobody ever hurt badly enough for a command to be refused."""
    while True:
        who = " ".join(dice.sample(NAMES, dice.choice((1, 1, 1, 2, 2, 4, 6))))
        yield from dice.choice((
            [f"do fall {who} height={dice.randint(1, 15)}"],
            [f"do fall {who} height=4", "undo", f"do fall {who} height=6"],
            [f"do fire {who} volume=1 ignition=100", f"do put-out {who} how=aided", "advance 4r"],
            [f"do swim {who}", "advance 2r", f"do rescue {who}", "advance 1h"],
            [f"do poison {who} pv=40 damage=2d6 name=adder --secret --dice {'99,3,5,' * len(who.split())}", f"do cure {who}"],
            [f"do starve {who}", "advance 2d", f"do feed {who}", "advance 2d"],
            [f"do note 'text={' '.join(dice.choices(WORDS, k=7))}'", f"do task {who} stat=agi"],
        ))
        yield f"do heal {who} amount=3d10+30"


def play(cli: Path, path: Path, commands: list[str]) -> Path:
    """Plays in memory, where syncing is free."""
    with tempfile.TemporaryDirectory(dir="/dev/shm") as folder:
        made = Path(folder, "made.peril")
        subprocess.run([cli, "batch", made], input="\n".join(commands), text=True, stdout=subprocess.DEVNULL, check=True)
        shutil.copy(made, path)
    return path


def campaign(cli: Path, folder: Path, lines: int) -> Path:
    """Ends alike at every size, so that only the length of the history differs."""
    path = folder / f"campaign-{lines}.peril"
    everyone = " ".join(NAMES)
    ending = [f"do kill {everyone}", f"do revive {everyone}", f"do set {everyone} lf=900 sta=70 agi=60"]
    if not path.exists():
        play(cli, path, party("primoria") + list(islice(scenes(random.Random(1)), lines - len(NAMES) - len(ending))) + ending)
    return path
