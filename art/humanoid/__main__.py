"""Writes the standard humanoid clips."""
import argparse
from pathlib import Path

from humanoid.glb import pack
from humanoid.run import RUN
from humanoid.standing import IDLE, TALK
from humanoid.turn import TURN_LEFT, TURN_RIGHT
from humanoid.walk import WALK

CONTENT = Path(__file__).resolve().parents[2] / "content"


def main() -> None:
    parser = argparse.ArgumentParser(prog="python3 -m humanoid", description="Rebuild Mien's humanoid clips.")
    parser.add_argument("--out", type=Path, default=CONTENT / "humanoid@1.glb", help="for the idle, talk and walk")
    parser.add_argument("--gaits", type=Path, help="for the run and the turns; default: gaits@1.glb, beside --out")
    options = parser.parse_args()
    options.out.write_bytes(pack([IDLE, TALK, WALK]))
    (options.gaits or options.out.with_name("gaits@1.glb")).write_bytes(pack([RUN, TURN_LEFT, TURN_RIGHT]))


main()
