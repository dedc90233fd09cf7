"""The box that Glim bursts from: 0.7 m square and 0.62 m high. Its lid flies off and lands beside it."""
from kit import rigging
from kit.maths import arc, colour, ramp, wave
from kit.mesh import both_sides
from kit.shapes import ball, box, ring
from kit.skeleton import ROOT, Pose, Skeleton
from kit.timeline import Clip

PAPER, RIBBON = colour("f0605d"), colour("ffd35c")
TOP = 0.62


def rattle(pose: Pose, frame: float) -> None:
    jolt = arc(frame, 4, 16) + arc(frame, 24, 30) + arc(frame, 32, 44)
    pose.turn("box", roll=5 * jolt * wave(frame / 6), yaw=4 * jolt * wave(frame / 9))
    pose.move("box", y=0.04 * jolt)
    pose.move("lid", y=0.03 * jolt * abs(wave(frame / 8)))


def burst(pose: Pose, frame: float) -> None:
    flown = min(frame / 26, 1)
    pose.move("lid", 0.8 * flown, 1.5 * arc(frame, 0, 26) - (TOP - 0.07) * flown ** 2 + 0.06 * arc(frame, 26, 33),
              -0.8 * flown)
    pose.turn("lid", roll=-360 * flown, yaw=30 * ramp(frame, 0, 33))


def build() -> None:
    bones = Skeleton()
    bones.chain(ROOT, ("box", "lid"), [(0, 0, 0), (0, TOP, 0), (0, TOP + 0.1, 0)])
    wall = [box((0.7, TOP, 0.03), 0.012).at((0, TOP / 2, 0.335)).painted(PAPER),
            box((0.12, TOP, 0.01), 0.004).at((0, TOP / 2, 0.352)).painted(RIBBON, "satin")]
    walls = [part.at((0, 0, 0), yaw=yaw) for part in wall for yaw in (0, 90, 180, 270)]
    lining = box((0.66, 0.42, 0.66), 0.01).at((0, 0.21, 0)).painted(PAPER * 0.15)
    loop = ring(0.075, 0.024).scaled(1.2, 1.6, 0.8).at((0, 0, 0), pitch=90).at((0.11, 0.14, 0), roll=25)
    ribbons = [*(box((0.12, 0.13, 0.775), 0.012).at((0, 0, 0), yaw=yaw) for yaw in (0, 90)),
               ball((0.045, 0.04, 0.045)).at((0, 0.09, 0)), *both_sides([loop])]
    lid = [box((0.76, 0.12, 0.76), 0.02).painted(PAPER * 1.1), *(part.painted(RIBBON, "satin") for part in ribbons)]
    parts = [*(part.on("box") for part in (*walls, lining)), *(part.at((0, TOP, 0)).on("lid") for part in lid)]
    rigging.add_character("Gift", bones, {"Wrapping": parts}, [Clip("Rattle", 48, rattle), Clip("Burst", 36, burst)])
