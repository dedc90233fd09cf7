"""Writes the standard humanoid clips."""
import argparse
from pathlib import Path

from humanoid.glb import pack
from humanoid.standing import IDLE, TALK
from humanoid.walk import WALK


def main() -> None:
    parser = argparse.ArgumentParser(prog="python3 -m humanoid", description="Rebuild Mien's humanoid clips.")
    parser.add_argument("--out", type=Path, default=Path(__file__).resolve().parents[2] / "content/humanoid@1.glb")
    parser.parse_args().out.write_bytes(pack([IDLE, TALK, WALK]))


main()
