/* The bytes of a glTF file: its container, URIs, buffers and buffer views. */
#include <string.h>

#include "base/maths.h"
#include "import/gltf/gltf.h"
#include "import/gltf/meshopt.h"
#include "model/words.h"

/* The allowance of mn_gltf_spend: a share of the memory limit, and so much for each byte read. */
enum { BUFFERS_MEMORY_PER_WORK = 64, BUFFERS_WORK_PER_BYTE = 256 };

static uint32_t buffers_word(const uint8_t *at) {
    return (uint32_t)at[0] | (uint32_t)at[1] << 8 | (uint32_t)at[2] << 16 | (uint32_t)at[3] << 24;
}

static bool buffers_start_with(mn_bytes bytes, const char *text) {
    return bytes.size >= strlen(text) && memcmp(bytes.data, text, strlen(text)) == 0;
}

static bool buffers_cut_short(mn_gltf *gltf) {
    return mn_fail(gltf->load, mn_in_file(gltf->path), "the file is cut short");
}

/* Exporters leave a chunk's padding out of its length, or out of the file: the binary chunk is looked for at both
 * places. */
static bool buffers_split_glb(mn_gltf *gltf, mn_bytes file, mn_bytes *json, mn_bytes *binary) {
    if (file.size < 20) return buffers_cut_short(gltf);
    if (buffers_word(file.data + 4) != 2)
        return mn_fail_as(gltf->load, MIEN_ERROR_UNSUPPORTED, mn_in_file(gltf->path),
                          "this is binary glTF version %u; Mien reads version 2", buffers_word(file.data + 4));
    if (memcmp(file.data + 16, "JSON", 4) != 0)
        return mn_fail(gltf->load, mn_in_file(gltf->path), "the first chunk is not JSON");
    *json = (mn_bytes){file.data + 20, buffers_word(file.data + 12)};
    if (json->size > file.size - 20) return buffers_cut_short(gltf);

    size_t end = 20 + json->size;
    while (json->size > 0 && json->data[json->size - 1] == 0) json->size--;
    for (size_t at = end; at < end + 4 && at + 8 <= file.size; at++) {
        if (memcmp(file.data + at + 4, "BIN", 4) != 0) continue;
        size_t size = buffers_word(file.data + at), left = file.size - at - 8;
        if (size > left + 3) return buffers_cut_short(gltf);
        *binary = (mn_bytes){file.data + at + 8, size < left ? size : left};
        return true;
    }
    return buffers_word(file.data + 8) <= file.size + 3 || buffers_cut_short(gltf);
}

/* Files that people hand over by mistake get a word of advice rather than a JSON error. */
static bool buffers_check_kind(mn_gltf *gltf, mn_bytes file) {
    static const char *const others[][2] = {
        {"Kaydara FBX", "this is an FBX file: `mien convert` turns it into glTF"},
        {"; FBX", "this is an FBX file: `mien convert` turns it into glTF"},
        {"HIERARCHY", "this is a BVH file: `mien convert` turns it into glTF"},
        {"<?xml", "this is XML, not glTF; if it is Collada, `mien convert` turns it into glTF"},
        {"BLENDER", "this is a Blender file: export it as glTF"},
        {"PK\3\4", "this is a zip archive: unpack it first"},
        {"version https://git-lfs", "this is a Git LFS pointer: fetch the file with `git lfs pull`"}};
    for (size_t i = 0; i < MN_COUNT(others); i++)
        if (buffers_start_with(file, others[i][0]))
            return mn_fail(gltf->load, mn_in_file(gltf->path), "%s", others[i][1]);
    if (!mn_bytes_mention(file, "\"asset\"") && mn_bytes_mention(file, "\"mien\""))
        return mn_fail(gltf->load, mn_in_file(gltf->path), "this is a content file; a model is a .glb, .gltf or .vrm");
    return file.size > 0 || mn_fail(gltf->load, mn_in_file(gltf->path), "the file is empty");
}

static bool buffers_can_do_without(const char *extension) {
    return strstr(extension, "_texture") || strstr(extension, "_material") ||
           mn_word_in(extension, "KHR_mesh_quantization KHR_lights_punctual KHR_techniques_webgl KHR_xmp_json_ld "
                                 "EXT_meshopt_compression KHR_meshopt_compression KHR_draco_mesh_compression "
                                 "KHR_node_visibility KHR_animation_pointer VRM VRMC_vrm VRMC_vrm_animation "
                                 "VRMC_springBone VRMC_node_constraint VRMC_springBone_extended_collider");
}

/* Of the extensions that a file may do without, those whose names say that they move something. */
static void buffers_warn_of_extensions(mn_gltf *gltf) {
    static const char *const signs[] = {"nimation", "physics", "onstraint", "pring", "interactivity", "behavior"};
    MN_JSON_EACH(used, mn_gltf_list(gltf->root, "extensionsUsed")) {
        const char *name = mn_json_string(used, "");
        bool moves = false;
        for (size_t i = 0; i < MN_COUNT(signs); i++) moves = moves || strstr(name, signs[i]);
        if (moves && !buffers_can_do_without(name))
            mn_warn(gltf->load, mn_in_file(gltf->path), "Mien lacks the extension %s: what it moves will not move",
                    name);
    }
}

static const mn_json *buffers_meshopt(const mn_json *object) {
    const mn_json *extensions = mn_json_get(object, "extensions");
    const mn_json *packed = extensions ? mn_json_get(extensions, "KHR_meshopt_compression") : NULL;
    return packed || !extensions ? packed : mn_json_get(extensions, "EXT_meshopt_compression");
}

static bool buffers_check_asset(mn_gltf *gltf) {
    const mn_json *version = mn_json_get(mn_json_get(gltf->root, "asset"), "version");
    if (!version) return mn_fail(gltf->load, gltf->root->where, "this is not glTF: it has no \"asset\" with a version");
    const char *text = mn_json_string(version, mn_json_number(version, 0) == 2 ? "2" : "?");
    if (text[0] != '2' || (text[1] != '.' && text[1] != '\0'))
        return mn_fail_as(gltf->load, MIEN_ERROR_UNSUPPORTED, version->where,
                          "this is glTF version %s; Mien reads version 2", text);
    MN_JSON_EACH(required, mn_gltf_list(gltf->root, "extensionsRequired")) {
        const char *name = mn_json_string(required, "");
        if (!buffers_can_do_without(name))
            return mn_fail_as(gltf->load, MIEN_ERROR_UNSUPPORTED, required->where,
                              "the model requires the extension %s, which Mien lacks: export it without", name);
    }
    buffers_warn_of_extensions(gltf);
    return true;
}

static int buffers_base64_digit(char c) {
    if (c >= 'A' && c <= 'Z') return c - 'A';
    if (c >= 'a' && c <= 'z') return c - 'a' + 26;
    if (c >= '0' && c <= '9') return c - '0' + 52;
    if (c == '+' || c == '-') return 62;
    return c == '/' || c == '_' ? 63 : -1;
}

static bool buffers_decode_base64(mn_load *load, const char *text, mn_bytes *bytes) {
    uint8_t *out = MN_SCRATCH(load, strlen(text) / 4 * 3 + 3, uint8_t);
    if (!out) return false;
    int8_t digits[256];
    for (int c = 0; c < 256; c++) digits[c] = (int8_t)(c < 128 ? buffers_base64_digit((char)c) : -1);
    size_t size = 0;
    uint32_t bits = 0, held = 0;
    for (; *text && *text != '='; text++) {
        int8_t digit = digits[(uint8_t)*text];
        if (digit < 0 && strchr(" \r\n", *text)) continue;
        if (digit < 0) return false;
        bits = bits << 6 | (uint8_t)digit;
        held += 6;
        if (held < 8) continue;
        held -= 8;
        out[size++] = (uint8_t)(bits >> held);
    }
    *bytes = (mn_bytes){out, size};
    return true;
}

static int buffers_hex_digit(char c) {
    if (c >= '0' && c <= '9') return c - '0';
    return (c | 32) >= 'a' && (c | 32) <= 'f' ? (c | 32) - 'a' + 10 : -1;
}

/* A '%' that starts no escape stays, as does "%00". */
static const char *buffers_unescape(mn_load *load, const char *uri) {
    char *path = MN_SCRATCH(load, strlen(uri) + 1, char);
    for (char *out = path; path && *uri; uri++) {
        int high = *uri == '%' ? buffers_hex_digit(uri[1]) : -1;
        int low = high >= 0 ? buffers_hex_digit(uri[2]) : -1;
        bool escape = low >= 0 && high + low > 0;
        if (escape) {
            *out++ = (char)(high * 16 + low);
            uri += 2;
        } else {
            *out++ = (char)(*uri == '\\' ? '/' : *uri);
        }
    }
    return path;
}

bool mn_gltf_fetch(mn_gltf *gltf, const char *uri, mn_bytes *bytes, const char **why) {
    mn_load *load = gltf->load;
    if (strncmp(uri, "data:", 5) == 0) {
        const char *start = strstr(uri, ";base64,");
        *why = "is not sound base64";
        return start && buffers_decode_base64(load, start + 8, bytes);
    }
    const char *relative = buffers_unescape(load, uri);
    if (!relative) return false;
    const char *path = load->desc.allow_outside_paths ? mn_path_resolve(load, gltf->path, relative)
                       : gltf->has_folder             ? mn_path_inside(load, gltf->path, relative)
                                                      : NULL;
    *why = gltf->has_folder ? "is outside the model's folder (see allow_outside_paths)"
                            : "is a file, and the model was given no path";
    if (!path) return false;
    *why = "cannot be read";
    return mn_file_try(load, path, MN_FILE_MODEL, bytes);
}

static bool buffers_read_one(mn_gltf *gltf, const mn_json *json, mn_bytes binary, mn_bytes *buffer) {
    const char *uri = mn_get_string(json, "uri", ""), *why = "";
    if (mn_get_bool(buffers_meshopt(json), "fallback", false)) return true;
    if (!*uri) {
        *buffer = binary;
        return true;
    }
    if (!mn_gltf_fetch(gltf, uri, buffer, &why))
        return mn_fail_as(gltf->load, strncmp(uri, "data:", 5) == 0 ? MIEN_ERROR_CONTENT : MIEN_ERROR_FILE, json->where,
                          "the buffer \"%.200s\" %s", uri, why);
    return true;
}

static bool buffers_read_all(mn_gltf *gltf, mn_bytes binary) {
    const mn_json *list = mn_gltf_list(gltf->root, "buffers");
    gltf->buffer_count = mn_json_count(list);
    gltf->buffers = MN_SCRATCH(gltf->load, gltf->buffer_count, mn_bytes);
    if (!gltf->buffers) return false;
    size_t largest = 0; /* Not the sum: many buffers may name one file. */
    for (uint32_t i = 0; i < gltf->buffer_count; i++) {
        if (!buffers_read_one(gltf, &list->items[i], i == 0 ? binary : (mn_bytes){0}, &gltf->buffers[i])) return false;
        if (gltf->buffers[i].size > largest) largest = gltf->buffers[i].size;
    }
    gltf->work_left += (uint64_t)largest * BUFFERS_WORK_PER_BYTE;
    return true;
}

void mn_gltf_find_lists(mn_gltf *gltf, size_t json_size) {
    gltf->work_left =
        gltf->load->desc.max_memory_bytes / BUFFERS_MEMORY_PER_WORK + (uint64_t)json_size * BUFFERS_WORK_PER_BYTE;
    gltf->nodes = mn_gltf_list(gltf->root, "nodes");
    gltf->meshes = mn_gltf_list(gltf->root, "meshes");
    gltf->materials = mn_gltf_list(gltf->root, "materials");
    gltf->view_list = mn_gltf_list(gltf->root, "bufferViews");
    gltf->accessor_list = mn_gltf_list(gltf->root, "accessors");
}

bool mn_gltf_open(mn_gltf *gltf, mn_bytes bytes) {
    mn_load *load = gltf->load;
    mn_bytes json = bytes, binary = {0};
    gltf->binary = buffers_start_with(bytes, "glTF");
    if (gltf->binary ? !buffers_split_glb(gltf, bytes, &json, &binary) : !buffers_check_kind(gltf, bytes)) return false;
    gltf->root = mn_json_parse(load, gltf->path, json.data, json.size, MN_JSON_GLTF);
    if (!gltf->root || !buffers_check_asset(gltf)) return false;

    mn_gltf_find_lists(gltf, json.size);
    gltf->views = MN_SCRATCH(load, mn_json_rows(gltf->view_list), mn_gltf_view);
    gltf->accessors = MN_SCRATCH(load, mn_json_rows(gltf->accessor_list), mn_gltf_accessor);
    return gltf->views && gltf->accessors && buffers_read_all(gltf, binary);
}

static bool buffers_slice(mn_gltf *gltf, const mn_json *json, mn_bytes *slice) {
    int32_t index = mn_gltf_required(gltf, json, "buffer", gltf->buffer_count);
    uint32_t offset = mn_gltf_size(gltf, json, "byteOffset");
    uint32_t length = mn_gltf_size(gltf, json, "byteLength");
    if (index < 0 || !mn_load_ok(gltf->load)) return false;
    mn_bytes buffer = gltf->buffers[index];
    if (!buffer.data) return mn_fail(gltf->load, json->where, "buffer %d has no data", index);
    if ((uint64_t)offset + length > buffer.size)
        return mn_fail(gltf->load, json->where, "a buffer view runs past the end of buffer %d: is its file cut short?",
                       index);
    *slice = (mn_bytes){buffer.data + offset, length};
    return true;
}

static bool buffers_decode_meshopt(mn_gltf *gltf, const mn_json *json, mn_bytes *decoded) {
    static const char *const modes[] = {"ATTRIBUTES", "TRIANGLES", "INDICES", NULL};
    static const char *const filters[] = {"NONE", "OCTAHEDRAL", "QUATERNION", "EXPONENTIAL", "COLOR", NULL};
    const mien_meshopt *host = &gltf->load->desc.meshopt;
    mn_meshopt_view view = {.mode = mn_get_keyword(json, "mode", modes, -1)};
    view.filter = mn_json_get(json, "filter") ? mn_get_keyword(json, "filter", filters, -1) : 0;
    view.count = mn_gltf_size(gltf, json, "count");
    view.stride = mn_gltf_size(gltf, json, "byteStride");
    mn_bytes packed;
    if (!buffers_slice(gltf, json, &packed)) return false;
    if (!mn_meshopt_valid(view))
        return mn_fail(gltf->load, json->where, "the mode, filter, count and stride of %s do not agree", json->key);
    uint64_t size = (uint64_t)view.count * view.stride;
    uint8_t *out = mn_gltf_spend(gltf, size) ? mn_scratch(gltf->load, view.count, view.stride) : NULL;
    if (!out) return false;
    bool by_host = host->decode && json->key[0] == 'E' && view.filter != MN_MESHOPT_COLOR;
    if (by_host ? !host->decode(host->user, out, view.count, view.stride, packed.data, packed.size,
                                (mien_meshopt_mode)view.mode, (mien_meshopt_filter)view.filter)
                : !mn_meshopt_decode(view, packed, out))
        return mn_fail(gltf->load, json->where, "the %s data is damaged", json->key);
    *decoded = (mn_bytes){out, (size_t)size};
    return true;
}

mn_gltf_view *mn_gltf_view_at(mn_gltf *gltf, uint32_t index) {
    mn_gltf_view *view = &gltf->views[index];
    if (view->bytes.data) return view;
    mn_json_room room;
    const mn_json *json = mn_json_row(gltf->view_list, index, &room), *packed = buffers_meshopt(json);
    view->stride = mn_gltf_size(gltf, json, "byteStride");
    bool found = packed ? buffers_decode_meshopt(gltf, packed, &view->bytes) : buffers_slice(gltf, json, &view->bytes);
    return found ? view : NULL;
}
