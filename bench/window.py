"""Times a GTK program from outside, through the probe."""
import os
import select
import subprocess
import tempfile
import time
from pathlib import Path
from statistics import median

QUIET = 0.25


class Window:
    def __init__(self, probe: Path, *command: str | Path, config: Path | None = None) -> None:
        self.home = tempfile.TemporaryDirectory()
        settings = (config or Path(self.home.name, "config")) / "gtk-4.0/settings.ini"
        settings.parent.mkdir(parents=True, exist_ok=True)
        settings.write_text("[Settings]\ngtk-enable-animations=0\ngtk-cursor-blink=0\ngtk-font-name=Cantarell 11\n")
        environment = {**os.environ, "LD_PRELOAD": str(probe), "XDG_DATA_HOME": self.home.name, "XDG_CONFIG_HOME": str(settings.parents[1])}
        began = time.monotonic()
        self.process = subprocess.Popen(command, env=environment, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, bufsize=0)
        self.start_up = self.listen(60)[0][1] - began
        time.sleep(0.7)
        self.listen(QUIET)

    def __enter__(self) -> "Window":
        return self

    def __exit__(self, *_: object) -> None:
        self.process.kill()
        self.process.wait()
        self.home.cleanup()

    def listen(self, patience: float) -> list[tuple[str, float]]:
        """What the probe says, until it has been quiet for a moment after a frame."""
        assert self.process.stdout is not None
        heard: list[tuple[str, float]] = []
        while select.select([self.process.stdout], [], [], QUIET if heard and heard[-1][0] == "paint" else patience)[0]:
            what, moment = self.process.stdout.readline().decode().split()
            heard.append((what, int(moment) / 1e6))
        return heard

    def do(self, *words: str) -> list[float]:
        """Sends input, and gives the time from its last press to each frame after it."""
        subprocess.run(["xdotool", *words], check=True)
        heard = self.listen(3)
        pressed = max(moment for what, moment in heard if what == "press")
        return [moment - pressed for what, moment in heard if what == "paint" and moment > pressed]

    def first_frames(self, key: str, times: int) -> float:
        return median(self.do("key", key)[0] for _ in range(times))

    def keystroke(self) -> float:
        """Until the last frame that a digit brings, as it replaces the one before."""
        times = []
        for digit in "2345234":
            self.do("key", "shift+Home")
            times.append(self.do("key", digit)[-1])
        return median(times)

    def memory(self, field: str = "VmHWM") -> float:
        status = Path(f"/proc/{self.process.pid}/status").read_text()
        return int(status.split(f"{field}:")[1].split()[0]) / 1024
