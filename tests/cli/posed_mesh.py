"""Poses the vertices of a file that `mien convert` wrote, with no help from Mien."""
import json
import math
import struct


def multiply(a, b):
    return [[sum(a[r][k] * b[k][c] for k in range(4)) for c in range(4)] for r in range(4)]


def apply(matrix, point):
    return [sum(m * p for m, p in zip(row, (*point, 1))) for row in matrix[:3]]


def matrix_of(node):
    (x, y, z, w), scale = node.get("rotation", (0, 0, 0, 1)), node.get("scale", (1, 1, 1))
    rows = ((1 - 2 * (y * y + z * z), 2 * (x * y - z * w), 2 * (x * z + y * w)),
            (2 * (x * y + z * w), 1 - 2 * (x * x + z * z), 2 * (y * z - x * w)),
            (2 * (x * z - y * w), 2 * (y * z + x * w), 1 - 2 * (x * x + y * y)))
    return [[*(v * s for v, s in zip(row, scale)), t]
            for row, t in zip(rows, node.get("translation", (0, 0, 0)))] + [[0, 0, 0, 1]]


def between(a, b, t, turning):
    angle = math.acos(min(1, sum(p * q for p, q in zip(a, b)))) if turning else 0
    p, q = (math.sin(s * angle) / math.sin(angle) if angle > 1e-4 else s for s in (1 - t, t))
    return [u * p + v * q for u, v in zip(a, b)]


class Glb:
    def __init__(self, path):
        data = path.read_bytes()
        size = struct.unpack_from("<I", data, 12)[0]
        self.json, self.binary = json.loads(data[20:20 + size]), data[28 + size:]

    def rows(self, index):
        accessor = self.json["accessors"][index]
        view = self.json["bufferViews"][accessor["bufferView"]]
        width = {"SCALAR": 1, "VEC2": 2, "VEC3": 3, "VEC4": 4, "MAT4": 16}[accessor["type"]]
        code = {5123: "H", 5125: "I", 5126: "f"}[accessor["componentType"]]
        return list(struct.iter_unpack(f"<{width}{code}", self.binary[view["byteOffset"]:][:view["byteLength"]]))

    def matrices(self, clip, time):
        nodes = [dict(node) for node in self.json["nodes"]]
        animation = next((a for a in self.json.get("animations", []) if clip in (None, a["name"])), {"channels": []})
        for channel in animation["channels"]:
            sampler, path = animation["samplers"][channel["sampler"]], channel["target"]["path"]
            times, values = [t for t, in self.rows(sampler["input"])], self.rows(sampler["output"])
            key = max(sum(t <= time for t in times) - 1, 0)
            value = values[key]
            if times[key] < time and key + 1 < len(times):
                share = (time - times[key]) / (times[key + 1] - times[key])
                value = between(value, values[key + 1], share, path == "rotation")
            nodes[channel["target"]["node"]][path] = value
        matrices = [matrix_of(node) for node in nodes]
        for parent, node in enumerate(nodes):
            for child in node.get("children", []):
                matrices[child] = multiply(matrices[parent], matrices[child])
        return matrices

    def vertices(self, clip, time):
        matrices, points = self.matrices(clip, time), []
        for index, node in enumerate(self.json["nodes"]):
            for primitive in self.json["meshes"][node["mesh"]]["primitives"] if "mesh" in node else []:
                given = {name: self.rows(accessor) for name, accessor in primitive["attributes"].items()}
                if "skin" not in node:
                    points += [apply(matrices[index], point) for point in given["POSITION"]]
                    continue
                skin = self.json["skins"][node["skin"]]
                bones = [multiply(matrices[joint], [bind[row::4] for row in range(4)])
                         for joint, bind in zip(skin["joints"], self.rows(skin["inverseBindMatrices"]))]
                for point, joints, weights in zip(given["POSITION"], given["JOINTS_0"], given["WEIGHTS_0"]):
                    moved = [apply(bones[joint], point) for joint in joints]
                    points.append([sum(w * p[axis] for w, p in zip(weights, moved)) for axis in range(3)])
        return points


def gap(points, truth):
    """How far the worst of `truth` is from the nearest of `points`, as a share of the size of `truth`."""
    size = math.dist(map(min, zip(*truth)), map(max, zip(*truth)))
    points = list({tuple(point) for point in points})
    return max(min(math.dist(point, want) for point in points) for want in truth) / size
