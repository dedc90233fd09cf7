"""Drives the studio's real window on a private X server. Every wait is for something that the studio reports."""
import json
import os
import struct
import subprocess
import time
import zlib

from command import BUILD

WIDTH, HEIGHT = 960, 540
PATIENCE = int(os.environ.get("MIEN_PATIENCE", "120"))


def stop(process):
    process.terminate()
    return process.wait(PATIENCE)


class Window:
    def __init__(self, test, *arguments, size=(WIDTH, HEIGHT), half=True, **environment):
        self.test, self.report = test, test.folder / "report.json"
        self.seen, self.size = [], size
        self.report.unlink(missing_ok=True)
        area = f"{size[0]}x{size[1]}"
        reader, writer = os.pipe()
        server = subprocess.Popen(["Xvfb", "-displayfd", str(writer), "-screen", "0", f"{area}x24", "-fbdir",
                                   test.folder, "-nolisten", "tcp", "-noreset"], pass_fds=[writer],
                                  stderr=subprocess.DEVNULL)
        test.addCleanup(stop, server)
        os.close(writer)
        with os.fdopen(reader) as announced:
            display = ":" + announced.readline().strip()
        self.environment = {**os.environ, "DISPLAY": display, "SDL_VIDEODRIVER": "x11", "SDL_AUDIODRIVER": "dummy",
                            **environment}
        self.process = subprocess.Popen([BUILD / "mien-studio", *arguments, *["--half"] * half, "--size", area,
                                         "--report", self.report], cwd=test.folder, env=self.environment)
        test.addCleanup(self.close)
        self.frames(2)

    def close(self):
        """A studio with unsaved edits asks before it ends."""
        if self.process.poll() is None and self.frames(2).get("unsaved"):
            self.process.terminate()
            self.click("Unsaved edits/Discard", last=True)
        self.test.assertEqual(stop(self.process), 0)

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

    def click(self, control, across=0.5, down=0.5, last=False):
        """With `last`, the click ends the studio."""
        self.move(control, across, down)
        self.button(True)
        if not last:
            return self.button(False)
        self.send("mouseup", 1)
        return self.process.wait(PATIENCE)

    def drag(self, control, right, down=0, start=0.5):
        """By so many pixels, in two moves."""
        self.move(control, start)
        left, top = self.button(True)["pointer"]
        for share in (0.5, 1):
            point = [int(left + share * right), int(top + share * down)]
            self.send("mousemove", *point)
            self.until(lambda state: state["pointer"] == point)
        self.button(False)
        return self.frames(2)

    def enter(self, field, text):
        """Types in a field that has the keyboard, over what it holds."""
        self.until(lambda state: field in state["controls"])
        self.frames(3)
        self.send("key", "ctrl+a")
        self.frames(2)
        self.send("type", "--delay", 0, text)
        self.frames(2)
        self.send("key", "Return")
        self.until(lambda state: field not in state["controls"])
        return self.frames(2)

    def pick(self, control, name):
        self.click(control)
        return self.enter("pick/search", name)

    def scroll_to(self, control, across):
        """Turns the wheel over a side pane until the control is well in view."""
        self.send("mousemove", int(across * self.size[0]), self.size[1] // 2)
        for _ in range(60):
            if self.frames(2)["controls"].get(control, [0, 1e6])[1] < 0.75 * self.size[1]:
                return
            self.send("click", 5)
        self.test.fail(f"there is no {control}")

    def set_paused(self, paused):
        self.send("key", "space")
        return self.until(lambda state: state["paused"] == paused)

    def play_until(self, holds):
        self.set_paused(False)
        self.until(holds)
        return self.set_paused(True)

    def screen(self):
        """The X server's bytes, where its pixels start in them, and the bytes in a row."""
        screen = (self.test.folder / "Xvfb_screen0").read_bytes()
        header = struct.unpack(">20I", screen[:80])
        return screen, header[0] + 12 * header[19], header[12]

    def photograph(self, path):
        def chunk(kind, data):
            return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))

        self.frames(3)
        (screen, start, stride), (width, height), rows = self.screen(), self.size, b""
        for at in range(start, start + height * stride, stride):
            row = bytearray(1 + 3 * width)
            for color in range(3):
                row[1 + color::3] = screen[at + 2 - color:at + 4 * width:4]
            rows += row
        path.write_bytes(b"\x89PNG\r\n\x1a\n" + chunk(b"IHDR", struct.pack(">2I5B", width, height, 8, 2, 0, 0, 0))
                         + chunk(b"IDAT", zlib.compress(rows, 9)) + chunk(b"IEND", b""))

    def pixels(self, control):
        """The four bytes of each pixel that the X server shows in a control."""
        left, top, width, height = map(int, self.frames(2)["controls"][control])
        screen, start, stride = self.screen()
        return [screen[at:at + 4] for row in range(top, top + height)
                for at in range(start + row * stride + 4 * left, start + row * stride + 4 * (left + width), 4)]
