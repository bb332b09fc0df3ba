"""Drives the real window as a person would: keys and clicks go through the X server, and what is on the
screen is read through the accessibility bus. Run under tests/gui/desktop."""
import json
import os
import shlex
import signal
import subprocess
import tempfile
import time
import unittest
from itertools import islice
from pathlib import Path

import pyatspi
from gi.repository import GLib

ROOT = Path(__file__).resolve().parents[2]
BUILD = Path(os.environ.get("PERIL_BUILD", ROOT / "build"))
PATIENCE = 30
CHOOSER_LEAKS = {"ASAN_OPTIONS": "detect_leaks=0"}  # GTK's file chooser does not free all it takes
BUTTONS = ("push button", "toggle button", "check box", "radio button", "menu item", "button", "switch")


def until(probe, what):
    deadline = time.monotonic() + PATIENCE
    while time.monotonic() < deadline:
        try:
            if found := probe():
                return found
        except GLib.Error:
            pass  # a widget went away while it was being read
        time.sleep(0.03)
    raise AssertionError(f"gave up waiting for {what}")


def xdotool(*words):
    return subprocess.run(["xdotool", *map(str, words)], capture_output=True, text=True, timeout=PATIENCE).stdout


def name_of(node):
    """Later GTKs name a menu item only through its label."""
    if name := node.name:
        return name
    return node.getRelationSet()[0].getTarget(0).queryText().getText(0, -1) if node.getRoleName() == "menu item" else ""


def is_called(node, name):
    """GTK 4.8 says the label of a button with a mnemonic twice."""
    said = name_of(node)
    return said == name or said.replace("_", "") in (name, f"{name} {name}")


def walk(node):
    yield node
    for child in node:
        if child is not None:
            yield from walk(child)


class Peril:
    """A referee with a home folder of their own."""

    def __init__(self, **environment):
        self.folder = tempfile.TemporaryDirectory()
        self.home = Path(self.folder.name)
        self.environment = {
            **os.environ, "HOME": str(self.home), "XDG_DATA_HOME": str(self.home / "data"),
            "XDG_CONFIG_HOME": str(self.home / "config"), "G_DEBUG": "fatal-warnings", "LC_ALL": "C.UTF-8",
            "GDK_DEBUG": "gl-disable", "GDK_DISABLE": "gl", **environment}
        settings = self.home / "config/gtk-4.0/settings.ini"
        settings.parent.mkdir(parents=True)
        settings.write_text("[Settings]\ngtk-enable-animations=0\ngtk-font-name=Cantarell 11\n")
        self.log = self.home / "stderr"
        self.file = self.home / "evening.peril"
        self.process = None
        self.clicks = 0

    def cli(self, command, *words, text=None):
        done = subprocess.run([BUILD / "peril-cli", command, self.file, *words], env=self.environment, input=text,
                              capture_output=True, text=True, timeout=600)
        assert done.returncode == 0, done.stderr
        return done.stdout

    def prepare(self, *commands):
        self.cli("batch", text="\n".join(commands))

    def start(self, *arguments):
        with self.log.open("a") as log:
            self.process = subprocess.Popen([BUILD / "peril", *arguments], env=self.environment, stderr=log)
        until(self.window, "the window")
        return self

    def kill(self):
        self.process.send_signal(signal.SIGKILL)
        self.process.wait()

    def quit(self):
        self.key("ctrl+q")
        assert self.process.wait(PATIENCE) == 0, self.log.read_text()

    def close(self):
        if self.process is not None and self.process.poll() is None:
            self.kill()
        complaints = self.log.read_text() if self.log.exists() else ""
        self.folder.cleanup()
        assert not any(word in complaints for word in ("WARNING", "CRITICAL", "ERROR", "runtime error")), complaints

    def window(self):
        """The window in front."""
        assert self.process.poll() is None, self.log.read_text()
        while GLib.MainContext.default().iteration(False):
            pass
        name = xdotool("getactivewindow", "getwindowname").rstrip("\n")
        for application in pyatspi.Registry.getDesktop(0):
            if application is not None and application.get_process_id() == self.process.pid:
                application.set_cache_mask(pyatspi.Atspi.Cache.NONE)
                return next((window for window in reversed(list(application)) if window.name == name), None)
        return None

    def nodes(self):
        window = self.window()
        return walk(window) if window is not None else ()

    def find(self, name, roles=BUTTONS, last=False):
        def probe():
            matches = (node for node in self.nodes() if is_called(node, name) and node.getRoleName() in roles)
            return list(matches if last else islice(matches, 1))
        return until(probe, f"“{name}”")[-1]

    def texts(self):
        return list(filter(None, map(name_of, self.nodes())))

    def expect(self, *parts):
        def probe():
            shown = "\n".join(self.texts())
            return all(part in shown for part in parts)
        try:
            until(probe, parts)
        except AssertionError as error:
            raise AssertionError(f"{error}; the window shows {self.texts()}") from None

    def expect_window(self, title):
        until(lambda: xdotool("getactivewindow", "getwindowname").rstrip("\n") == title, f"the window “{title}”")

    def point_at(self, node):
        self.clicks += 1
        if node.getApplication().toolkitVersion.startswith("4.8."):
            self.use_pointer(node)
        else:
            self.do_without_pointer(node)

    def do_without_pointer(self, node):
        """Later GTKs leave the padding of a widget's ancestors out of the place that they report."""
        buttons = (part for part in walk(node) if part.getRoleName() in BUTTONS and part.queryAction().nActions > 0)
        if button := next(buttons, None):
            button.queryAction().doAction(0)
            time.sleep(0.5)  # GTK shows the button pressed for a moment before it acts
            return

        def reached():
            xdotool("key", "Tab", "sleep", 0.05)
            return any(part.getState().contains(pyatspi.STATE_FOCUSED) for part in (node, node.parent))
        until(reached, f"Tab to reach “{node.name}”")
        if node.getRoleName() != "text":
            xdotool("key", "space")

    def use_pointer(self, node):
        """Clicks a widget, once it has stopped moving. After a grab, GTK finds the pointer only when it moves."""
        def settled():
            before = tuple(node.queryComponent().getExtents(pyatspi.WINDOW_COORDS))
            time.sleep(0.08)
            return before if before[2] > 0 and before == tuple(node.queryComponent().getExtents(pyatspi.WINDOW_COORDS)) else None
        x, y, width, height = until(settled, "a place to click")
        xdotool("getactivewindow", "mousemove", "--window", "%1", x + 4 + width // 2, y + 5 + height // 2,
                "sleep", 0.05, "mousemove_relative", 1, 0, "sleep", 0.05, "click", 1)

    def click(self, name, last=False):
        node = self.find(name, last=last)
        until(lambda: node.getState().contains(pyatspi.STATE_SENSITIVE), f"“{name}” to be sensitive")
        self.point_at(node)

    def press(self, name, last=False):
        """For a button in a popover, whose place on the screen GTK 4.8 does not tell."""
        self.clicks += 1
        self.find(name, last=last).queryAction().doAction(0)

    def menu(self, name):
        self.click("Main Menu")
        self.press(name)

    def key(self, *keys):
        self.clicks += len(keys)
        xdotool("key", "--delay", 25, *keys)

    def type(self, text):
        xdotool("type", "--delay", 8, "--", text)

    def fill(self, name, text):
        """Moving to a field counts as typing."""
        self.point_at(self.find(name, ("text", "entry")))
        xdotool("key", "ctrl+a", "BackSpace")
        self.type(text)
        self.clicks -= 1

    def value(self, name):
        text = self.find(name, ("text", "entry")).queryText()
        return text.getText(0, text.characterCount)

    def choose_file(self, title, path):
        self.expect_window(title)
        time.sleep(0.5)
        xdotool("key", "ctrl+l", "ctrl+a")
        self.type(str(path))
        time.sleep(0.5)
        xdotool("key", "shift+End", "Delete", "sleep", 0.3, "key", "Return")  # whatever was completed on the way

    def resize(self, width, height):
        xdotool("getactivewindow", "windowmove", "%1", 0, 0, "windowsize", "%1", width, height)

    def screenshot(self, path):
        time.sleep(0.7)
        geometry = dict(line.split("=") for line in xdotool("getactivewindow", "getwindowgeometry", "--shell").split())
        crop = f"{int(geometry['WIDTH']) - 10}x{int(geometry['HEIGHT']) - 10}+{int(geometry['X']) + 5}+{int(geometry['Y']) + 5}"
        subprocess.run(["import", "-window", "root", "-crop", crop, "+repage", str(path)], check=True)

    def lines(self):
        return [json.loads(line) for line in self.file.read_text().split("\n")[1:-1]]

    def state(self):
        return json.loads(self.cli("show", "--json"))

    def character(self, name):
        return next(c for c in self.state()["characters"] if c["name"] == name)

    def recorded(self, step):
        """Does something that writes one line, and returns the line."""
        count = len(self.lines())
        step()
        until(lambda: len(self.lines()) > count, "a line in the file")
        return self.lines()[count]

    def enter(self):
        return self.recorded(lambda: self.key("Return"))


class WindowTest(unittest.TestCase):
    def referee(self, **environment):
        peril = Peril(**environment)
        self.addCleanup(peril.close)
        return peril

    def open(self, game, *commands, **environment):
        peril = self.referee(**environment)
        peril.prepare(f"new --title {shlex.quote('An Evening')} --seed 1 --game {game}", *commands)
        return peril.start(peril.file)
