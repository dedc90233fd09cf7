"""What a pet does all day. Each clip starts and ends standing; those with a `loop` range hold for as long as wanted."""
from kit.legs import LEGS, Step, stand, stand_all, tread
from kit.maths import Array, arc, keyed, ramp, rotation, transform, wave
from kit.skeleton import ROOT, Pose
from kit.timeline import Clip

from .clips import flop, swish, wag


def held(frame: float, start: float, reached: float, left: float, end: float) -> float:
    return keyed(frame, (start, 0), (reached, 1), (left, 1), (end, 0))


def bow(pose: Pose, depth: float) -> None:
    """Chest down and rump up. At 1 the mouth is a hand above the floor. It places the feet."""
    pose.move("hips", y=-0.004 * depth, z=-0.012 * depth)
    pose.turn("hips", pitch=21 * depth)
    pose.turn("neck", pitch=13 * depth)
    pose.turn_pair("ear", pitch=-16 * depth)
    for side, sign in (("L", 1), ("R", -1)):
        stand(pose, f"front.{side}", (sign * 0.022 * depth, 0, 0))
        stand(pose, f"hind.{side}")


def squat(pose: Pose, seated: float, upright: float = 0) -> None:
    """Onto the haunches, and with `upright` up off the front paws. It places the feet."""
    lean = 27 * seated + 30 * upright
    pose.move("hips", y=-0.078 * seated, z=0.03 * seated + 0.02 * upright)
    pose.turn("hips", pitch=-lean)
    pose.turn("neck", pitch=0.5 * lean)
    pose.turn("head", pitch=0.42 * lean)
    pose.turn("tail_1", pitch=0.75 * lean)
    for side, sign in (("L", 1), ("R", -1)):
        stand(pose, f"hind.{side}", (sign * 0.022 * seated, 0, 0.075 * seated))
        stand(pose, f"front.{side}", (-sign * 0.012 * upright, 0.125 * upright, 0.04 * upright), 50 * upright)


def eat(pose: Pose, frame: float) -> None:
    down = held(frame, 0, 12, 60, 72)
    turns = (frame - 12) / 48
    chew = held(frame, 36, 42, 54, 60)
    pose.turn("head", pitch=down * (3 + 4 * wave(6 * turns) - 17 * chew), roll=6 * chew * wave(4 * turns))
    pose.turn("head", roll=9 * arc(frame, 68, 84) * wave(frame / 7))
    flop(pose, 6 * turns, 4 * down)
    wag(pose, 4 * turns, 24 * held(frame, 0, 12, 72, 84))
    bow(pose, down * (1 - 0.2 * chew))


def grab(pose: Pose, frame: float) -> None:
    worry = arc(frame, 14, 30) * wave(frame / 6)
    pose.turn("head", yaw=14 * worry, roll=8 * worry)
    swish(pose, frame / 6, 14 * arc(frame, 14, 30))
    wag(pose, frame / 6, 22 * held(frame, 0, 6, 24, 30))
    bow(pose, 1.05 * held(frame, 0, 7, 13, 20))


def toss(pose: Pose, frame: float) -> None:
    """Lets go at frame 12."""
    dip, fling = held(frame, 0, 7, 8, 12), keyed(frame, (8, 0), (14, 1), (18, 0.9), (27, 0))
    pose.move("hips", y=-0.02 * arc(frame, 25, 33))
    pose.turn("hips", pitch=-26 * fling)
    pose.turn("head", pitch=-6 * fling)
    flop(pose, frame / 16, 14 * arc(frame, 8, 33))
    wag(pose, frame / 9, 24 * arc(frame, 0, 33))
    bow(pose, 0.6 * dip)
    for side in "LR":
        stand(pose, f"front.{side}", (0, 0.095 * fling, 0.03 * fling), 30 * fling)


def pounce(pose: Pose, frame: float) -> None:
    """Wiggles, rears, and comes down with both front paws ahead at frame 30."""
    crouch, rear = held(frame, 0, 5, 16, 21), keyed(frame, (17, 0), (24, 1), (30, 0))
    reach = held(frame, 20, 29, 33, 42)
    pose.move("hips", x=0.018 * crouch * wave(frame / 6), y=0.004 * rear, z=0.04 * reach)
    pose.turn("hips", pitch=-40 * rear, yaw=-9 * crouch * wave(frame / 6))
    pose.turn("head", pitch=24 * rear - 22 * crouch)
    flop(pose, frame / 14, 12 * arc(frame, 18, 42))
    wag(pose, frame / 6, 28 * arc(frame, 0, 42))
    bow(pose, 0.7 * crouch + 0.55 * arc(frame, 28, 40))
    for side in "LR":
        stand(pose, f"front.{side}", (0, 0.16 * rear + 0.02 * arc(frame, 34, 42), 0.1 * reach), 25 * rear)


def greet(pose: Pose, frame: float) -> None:
    up = held(frame, 3, 14, 48, 58)
    pose.turn("hips", roll=5 * up * wave(frame / 24))
    pose.turn("head", roll=13 * up)
    swish(pose, frame / 12, 7 * up)
    wag(pose, frame / 10, 30 * up)
    squat(pose, held(frame, 0, 10, 52, 63), up)
    stand(pose, "front.R", (up * (-0.075 + 0.03 * wave(frame / 10)), 0.2 * up, 0.055 * up), -65 * up)


def giggle(pose: Pose, frame: float) -> None:
    up = held(frame, 2, 10, 40, 50)
    pose.move("hips", y=0.005 * up * wave(frame / 5))
    pose.turn("hips", yaw=9 * up * wave(frame / 14), roll=8 * up * wave(frame / 14 - 0.1))
    pose.turn("head", pitch=-13 * up, roll=-11 * up * wave(frame / 14 - 0.2))
    flop(pose, frame / 5, 6 * up)
    wag(pose, frame / 7, 32 * up)
    squat(pose, held(frame, 0, 7, 44, 54), up)
    for side, sign in (("L", 1), ("R", -1)):
        stand(pose, f"front.{side}", (0, up * (0.14 + sign * 0.028 * wave(frame / 7)), 0.05 * up), 45 * up)


def sit(pose: Pose, frame: float) -> None:
    seated = held(frame, 0, 14, 134, 148)
    pose.turn("head", yaw=keyed(frame, (22, 0), (32, 20), (58, 20), (72, -18), (104, -18), (120, 0)),
              roll=keyed(frame, (38, 0), (44, 11), (58, 11), (72, 0), (84, 0), (90, -12), (104, -12), (120, 0)))
    pose.turn("ear.R", roll=14 * arc(frame, 108, 113) + 8 * arc(frame, 113, 118))
    wag(pose, (frame - 14) / 30, 14 * seated)
    squat(pose, seated)


def scratch(pose: Pose, frame: float) -> None:
    busy = held(frame, 10, 18, 52, 60)
    pose.turn("hips", roll=13 * busy)
    pose.turn("head", yaw=14 * busy, roll=busy * (-32 + 2.5 * wave(frame / 5)))
    pose.turn("head", roll=12 * arc(frame, 62, 78) * wave(frame / 6))
    swish(pose, frame / 5, 7 * busy + 16 * arc(frame, 62, 78))
    squat(pose, held(frame, 0, 12, 60, 72))
    if busy > 0:
        stand(pose, "hind.L", (0.022 + 0.07 * busy, busy * (0.135 + 0.025 * wave(frame / 5)), 0.075 + 0.05 * busy),
              -70 * busy)


def stretch(pose: Pose, frame: float) -> None:
    back, forward = held(frame, 2, 18, 36, 48), held(frame, 42, 56, 66, 78)
    pose.move("hips", y=-0.03 * forward, z=-0.03 * back + 0.045 * forward)
    pose.turn("hips", pitch=-13 * forward, roll=1.5 * back * wave(frame / 4))
    pose.turn("head", pitch=-40 * back - 5 * forward)
    pose.turn_pair("ear", pitch=-18 * forward, roll=-14 * back)
    pose.turn("tail_1", pitch=14 * back - 35 * forward)
    bow(pose, 1.15 * back)
    for side, start in (("L", 0), ("R", 5)):
        step = 0.02 * (arc(frame, start, start + 8) + arc(frame, start + 38, start + 46))
        stand(pose, f"front.{side}", (0, step, 0.07 * held(frame, start, start + 8, start + 38, start + 46)))


def sniff(pose: Pose, frame: float) -> None:
    down = held(frame, 0, 10, 70, 80)
    turns = (frame - 10) / 60
    pose.turn("neck", yaw=17 * down * wave(turns))
    pose.turn("head", pitch=down * 2.5 * wave(12 * turns) * abs(wave(turns)), roll=-6 * down * wave(turns))
    wag(pose, 3 * turns, 13 * down)
    bow(pose, 0.75 * down)


def nuzzle(pose: Pose, frame: float) -> None:
    """Rubs its head up into a hand."""
    into = held(frame, 0, 8, 42, 54)
    pose.move("hips", x=0.012 * into * wave(frame / 27), y=-0.01 * into)
    pose.turn("hips", pitch=-7 * into)
    pose.turn("head", pitch=-9 * into, yaw=9 * into * wave(frame / 27), roll=-17 * into * wave(frame / 27))
    pose.turn_pair("ear", pitch=-14 * into, roll=-18 * into)
    wag(pose, frame / 9, 30 * into)
    stand_all(pose)


def hop(pose: Pose, frame: float) -> None:
    air = arc(frame, 4, 14) + 0.75 * arc(frame, 18, 27)
    pose.move("hips", y=0.1 * air - 0.026 * (arc(frame, 0, 5) + arc(frame, 13, 19) + arc(frame, 26, 34)))
    pose.turn("hips", pitch=-9 * air, roll=9 * (arc(frame, 4, 14) - arc(frame, 18, 27)))
    flop(pose, (frame - 4) / 14, 15 * arc(frame, 0, 34))
    wag(pose, frame / 8, 26 * arc(frame, 0, 34))
    for leg in LEGS:
        stand(pose, leg, (0, (0.135 if leg.startswith("front") else 0.105) * air, 0), 25 * air)


def huff(pose: Pose, frame: float) -> None:
    """Draws back, stamps and shakes its head."""
    cross = held(frame, 0, 4, 26, 36)
    pose.move("hips", y=-0.014 * cross, z=-0.03 * cross)
    pose.turn("head", pitch=-7 * cross, yaw=17 * arc(frame, 8, 32) * wave(frame / 9))
    pose.turn_pair("ear", pitch=-24 * cross)
    swish(pose, frame / 9, 10 * arc(frame, 8, 32))
    stand_all(pose)
    stand(pose, "front.L", (0, 0.045 * arc(frame, 3, 11), 0), 20 * arc(frame, 3, 11))


def spin_path(frame: float) -> Array:
    return transform(rotation(yaw=360 * ramp(frame, 2, 50)), (0, 0, 0))


def spin(pose: Pose, frame: float) -> None:
    """Once round, after its own tail."""
    bent = held(frame, 0, 10, 44, 56)
    pose.changes[ROOT] = spin_path(frame)
    pose.move("hips", y=bent * (-0.016 + 0.005 * wave(frame / 3)))
    pose.turn("hips", yaw=-14 * bent, roll=-6 * bent)
    pose.turn("chest", yaw=22 * bent)
    pose.turn("head", yaw=34 * bent, roll=-8 * bent)
    pose.turn("tail_1", yaw=-40 * bent, roll=-35 * bent)
    flop(pose, frame / 6, 7 * bent)
    for leg in LEGS:
        first = 4 if leg in ("front.L", "hind.R") else 7
        tread(pose, leg, spin_path, [Step(lift, lift + 3, lift + 4.5, 0.022) for lift in range(first, 52, 6)], frame)


CLIPS = [
    Clip("Eat", 84, eat, [("loop", 12, 60)]),
    Clip("Grab", 30, grab, [("loop", 7, 13)]),
    Clip("Toss", 33, toss),
    Clip("Pounce", 42, pounce),
    Clip("Greet", 63, greet),
    Clip("Giggle", 54, giggle),
    Clip("Sit", 148, sit, [("loop", 14, 134)]),
    Clip("Scratch", 78, scratch),
    Clip("Stretch", 78, stretch),
    Clip("Sniff", 80, sniff, [("loop", 10, 70)]),
    Clip("Nuzzle", 54, nuzzle),
    Clip("Hop", 34, hop),
    Clip("Huff", 36, huff),
    Clip("Spin", 56, spin),
]
