"""Writes Scout."""
import argparse
from pathlib import Path

from scout.body import PARTS
from scout.clips import CLIPS
from scout.glb import pack

MODELS = Path(__file__).resolve().parents[2] / "scenes/models"


def main() -> None:
    parser = argparse.ArgumentParser(prog="python3 -m scout", description="Rebuild Scout's model and clips.")
    parser.add_argument("--out", type=Path, default=MODELS / "scout.glb")
    parser.parse_args().out.write_bytes(pack(PARTS, CLIPS))


main()
