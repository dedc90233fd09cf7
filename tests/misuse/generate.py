"""Writes a C function for each public function, which calls it with sound arguments that the kit may then spoil.

Usage: generate.py HEADER_FOLDER OUT.c. It fails on a parameter that it has no sound value for, so that no new function
goes unswept.
"""
import re
import sys
from pathlib import Path

OBJECTS = {"world", "character", "model", "scene", "speech", "ground", "input", "curve", "stats", "rope", "recorder",
           "mask"}
NAMES = {"tag": "friend", "activity": "eat",
         "feeling": "happy", "stimulus": "petted", "signal": "face.smile", "name": "glad", "morph": "smile",
         "value": "heat", "sprite": "badge", "clip": "Walk", "layer": "base",
         "parameter": "press", "graph": "moves", "blend": "pace", "event": "step",
         "animator": "reach", "camera": "chase", "bone": "head", "action": "player", "command": "forward",
         "control": "w", "state": "sulk", "sound": "hum", "stat": "health", "table": "loot",
         "socket": "mouth", "gesture": "wave", "expression": "happy"}
NUMBERS = {"float": "spoil_float", "double": "spoil_double"}
FLOAT_STRUCTS = {"mien_box": "{{0, 0, 0}, {1, 1, 1}, {0, 0, 0, 1}}",
                 "mien_quat": "{0, 0.6f, 0, 0.8f}",
                 "mien_vec3": "{0.2f, 0.1f, 1.2f}", "mien_place": "{{0.2f, 0, 1.2f}, 0.3f}",
                 "mien_transform": "{{0, 1.6f, 2}, {0, 0, 0, 1}, {1, 1, 1}}"}
# A length may be spoiled only downward: more than the buffer holds is a lie that no library can detect.
LENGTHS = {"capacity": "KIT_ROOM", "size": "kit->size", "scratch_size": "sizeof kit->scratch", "count": "4",
           "node_count": "3", "bone_count": "3", "layer_count": "1", "part_count": "1", "columns": "", "rows": "",
           "box_count": "", "track_count": "", "key_count": ""}
# Arrays that the kit holds, with the floats in them that are spoiled.
ARRAYS = {"samples": 1, "node_weights": 1, "locals": 10, "matrices": 12, "parts": 10, "parents": 0, "bones": 0}
PARTICULAR = {("mien_actor_track_face", "count"): "MIEN_TRACKED_SHAPES", ("mien_actor_speak_audio", "rate"): "16000"}


def without_comments(text):
    return re.sub(r"/\*.*?\*/", "", text, flags=re.S)


def declarations(text):
    """(type, name) for `float a, b`; and for `const char *a`."""
    kind, names = re.fullmatch(r"\s*((?:const )?\w+)\s+(.*?)\s*", text, re.S).groups()
    return [(kind + " " * ("*" in name) + "*" * name.count("*"), name.split("*")[-1].strip())
            for name in names.split(",")]


class Api:
    def __init__(self, folder):
        self.functions, self.structs, self.enums = [], {}, set()
        for header in sorted(folder.glob("*.h")):
            text = re.sub(r"^#.*", "", without_comments(header.read_text(encoding="utf-8")), flags=re.M)
            self.enums.update(re.findall(r"typedef enum (\w+)", text))
            for name, body in re.findall(r"typedef struct (\w+) \{(.*?)\}", text, re.S):
                fields = [field for field in body.split(";")[:-1] if "(" not in field]
                self.structs[name] = [pair for field in fields for pair in declarations(field)]
            for result, name, inside in re.findall(r"MIEN_API\s+([^;(]*?)(\w+)\(([^;]*)\);", text):
                parameters = [] if inside == "void" else [declarations(each)[0] for each in inside.split(",")]
                self.functions.append((header.stem, result.strip(), name, parameters))

    def spoil(self, kind, name, place):
        """The statements that may spoil a value or a struct at `place`."""
        place = re.sub(r"\[\w+\]$", "[0]", place)  # Of an array, the first.
        label = f'kit, "{place}"'
        if name in ("user", "by"):  # Nobody is a sound `by`.
            return []
        if "*" in kind:
            return [f"if (spoil_pointer({label})) {place} = NULL;"]
        if kind in NUMBERS:
            return [f"{NUMBERS[kind]}({label}, &{place});"]
        if kind in FLOAT_STRUCTS:
            return [f"spoil_floats({label}, &{place}, sizeof {place} / sizeof(float));"]
        if kind in ("mien_actor", "mien_prop"):
            return [f"spoil_{kind[5:]}({label}, &{place});"]
        if kind == "mien_name":
            return [f"{place} = spoil_name({label}, {place});"]
        if name in LENGTHS or name == "source_count":
            return [f"{place} = ({kind})spoil_length({label}, {place});"]
        if kind in ("uint32_t", "int32_t", "uint64_t", "size_t") or kind in self.enums:
            return [f"{place} = ({kind})spoil_integer({label}, (int64_t){place});"]
        return [line for field in self.structs.get(kind, []) for line in self.spoil(*field, f"{place}.{field[1]}")]

    def pointee(self, function, kind, name):
        """The statements that make what a pointer points at, and the pointer."""
        base = kind.replace("const ", "").rstrip(" *")
        if base[5:] in OBJECTS:
            if kind.endswith("**"):
                return [], f"&kit->made.{base[5:]}"
            return [], "NULL" if function == f"{base}_destroy" else f"kit->{base[5:]}"
        if name == "data" and kind == "void *":
            return [], "kit"
        if name in ("bytes", "scratch") and kind.endswith("void *"):
            return [], f"kit->{name}"
        if kind in ("const char *", "char *"):
            return [], {"path": "kit->path", "text": "kit->text", "name": "kit->name"}[name]
        if kind == "char **":
            return [], "&kit->made_text"
        if function == "mien_actor_track_face" and name == "weights":
            return ['spoil_floats(kit, "weights[]", kit->node_weights, 1);'], "kit->node_weights"
        if function == "mien_actor_set_feelings":
            if name == "values":
                return ['spoil_floats(kit, "values[]", kit->samples, 1);'], "kit->samples"
            return ['mien_name happy = mien_name_of("happy"), all[] = {happy, happy, happy, happy};'], "all"
        if kind == "const mien_name *":
            return [], "&kit->part"
        if kind == "const mien_pose_layer *":
            return self.spoil("mien_pose_source", "", "kit->source") + self.spoil(base, "", "kit->layer"), "&kit->layer"
        if name in ("other", "reference") and kind == "const mien_transform *":
            return [], "kit->locals"
        if name in ARRAYS:
            is_output = function in ("mien_pose_sample", "mien_actor_skin", "mien_world_skin")
            count = 0 if is_output else ARRAYS[name]
            return [f'spoil_floats(kit, "{name}[]", kit->{name}, {count});'], f"kit->{name}"
        if kind.startswith("const ") and not kind.endswith("**"):
            value = FLOAT_STRUCTS.get(base) or f"kit->{base[5:]}"
            return [f"{base} {name}_ = {value};", *self.spoil(base, "", name + "_")], f"&{name}_"
        lines = [f"static {kind[:-1]}{name}_[KIT_ROOM];"]
        if any(each[2] == base + "_init" for each in self.functions):
            lines.append(f"{base}_init({name}_, sizeof *{name}_);")
        return lines, name + "_"

    def argument(self, header, function, kind, name, before):
        lines = []
        if "*" in kind:
            lines, value = self.pointee(function, kind, name)
        elif name == "size" and function.endswith(("_init", "_status")):
            value = f"sizeof *{before}"
        elif kind == "size_t" and name == "capacity":
            value = "kit->size"
        elif (function, name) in PARTICULAR:
            value = PARTICULAR[function, name]
        elif kind == "mien_name":
            value = f'mien_name_of("{NAMES[name]}")'
        elif header == "life" and name == "other":  # The sound target is the prop, so any actor beside it is wrong.
            return ["mien_actor other = 0;"]
        elif kind == "mien_actor":
            value = "kit->guide" if header in ("director", "life") else "kit->actor"
        else:
            value = LENGTHS.get(name) or {"mien_prop": "kit->prop", "float": "0.5f", "double": "0.5", "bool": "true",
                                          "uint32_t": "65" if name == "character" else "0", "int32_t": "1",
                                          **dict.fromkeys(self.enums, "0")}[kind]
        return [*lines, f"{kind} {name} = {value};", *self.spoil(kind, name, name)]

    def sweep(self, header, result, function, parameters):
        lines = [line for i, pair in enumerate(parameters)
                 for line in self.argument(header, function, *pair, parameters[i - 1][1])]
        if function == "mien_actor_skin_offset":  # It answers for the last mien_world_skin.
            lines.insert(0, "(void)mien_world_skin(kit->world, NULL, 0, NULL);")
        call = f"{function}({', '.join(name for _, name in parameters)})"
        judge = {"mien_result": "judge_result(kit, {})", "float": "judge_number(kit, {})",
                 "double": "judge_number(kit, {})"}.get(result, "(void)kit, (void){}")
        body = "".join(f"    {line}\n" for line in [*lines, judge.format(call) + ";"])
        return f"static void call_{function}(misuse_kit *kit) {{\n{body}}}\n\n"


def main():
    api = Api(Path(sys.argv[1]))
    rows = "".join(f'    {{"{each[2]}", call_{each[2]}}},\n' for each in api.functions)
    Path(sys.argv[2]).write_text('#include "misuse/kit.h"\n\n' + "".join(api.sweep(*each) for each in api.functions)
                                 + f"const misuse_call misuse_calls[] = {{\n{rows}    {{NULL, NULL}}}};\n")


main()
