"""Drives the studio's real window on a private X server. Every wait is for something that the studio reports."""
import json
import os
import struct
import subprocess
import time

from command import BUILD

WIDTH, HEIGHT = 960, 540
PATIENCE = 120


def stop(process):
    process.terminate()
    return process.wait(PATIENCE)


class Window:
    def __init__(self, test, *arguments, **environment):
        self.test, self.report = test, test.folder / "report.json"
        self.seen = []
        reader, writer = os.pipe()
        server = subprocess.Popen(["Xvfb", "-displayfd", str(writer), "-screen", "0", f"{WIDTH}x{HEIGHT}x24", "-fbdir",
                                   test.folder, "-nolisten", "tcp", "-noreset"], pass_fds=[writer],
                                  stderr=subprocess.DEVNULL)
        test.addCleanup(stop, server)
        os.close(writer)
        with os.fdopen(reader) as announced:
            display = ":" + announced.readline().strip()
        self.environment = {**os.environ, "DISPLAY": display, "SDL_VIDEODRIVER": "x11", "SDL_AUDIODRIVER": "dummy",
                            **environment}
        self.process = subprocess.Popen([BUILD / "mien-studio", *arguments, "--half", "--size", f"{WIDTH}x{HEIGHT}",
                                         "--report", self.report], cwd=test.folder, env=self.environment)
        test.addCleanup(lambda: test.assertEqual(stop(self.process), 0))
        self.frames(2)

    def until(self, holds):
        """The first report of which that is true."""
        deadline, state = time.monotonic() + PATIENCE, None
        while time.monotonic() < deadline and self.process.poll() is None:
            if self.report.exists():
                state = json.loads(self.report.read_text(encoding="utf-8"))
                self.seen.append((state.get("step"), state.get("hash")))
                if holds(state):
                    return state
            time.sleep(0.01)
        return self.test.fail(f"the studio ended with {self.process.poll()}, or never got there: {state}")

    def state(self):
        return self.until(lambda state: True)

    def frames(self, count):
        first = self.state()["frame"]
        return self.until(lambda state: state["frame"] >= first + count)

    def send(self, *words):
        subprocess.run(["xdotool", *map(str, words)], env=self.environment, check=True, timeout=PATIENCE)

    def move(self, control, across=0.5, down=0.5):
        """Follows a control that is still finding its place, as one in a new dialog is."""
        box = None
        state = self.until(lambda state: control in state["controls"])
        while box != state["controls"][control]:
            left, top, width, height = box = state["controls"][control]
            point = [int(left + across * width), int(top + down * height)]
            self.send("mousemove", *point)
            state = self.until(lambda state: state["pointer"] == point and control in state["controls"])

    def button(self, down):
        self.send("mousedown" if down else "mouseup", 1)
        return self.until(lambda state: state["down"] == down)

    def click(self, control, across=0.5, down=0.5):
        self.move(control, across, down)
        self.button(True)
        return self.button(False)

    def set_paused(self, paused):
        self.send("key", "space")
        return self.until(lambda state: state["paused"] == paused)

    def play_until(self, holds):
        self.set_paused(False)
        self.until(holds)
        return self.set_paused(True)

    def pixels(self, control):
        """The four bytes of each pixel that the X server shows in a control."""
        left, top, width, height = map(int, self.frames(2)["controls"][control])
        screen = (self.test.folder / "Xvfb_screen0").read_bytes()
        header = struct.unpack(">20I", screen[:80])
        start, stride = header[0] + 12 * header[19], header[12]
        return [screen[at:at + 4] for row in range(top, top + height)
                for at in range(start + row * stride + 4 * left, start + row * stride + 4 * (left + width), 4)]
