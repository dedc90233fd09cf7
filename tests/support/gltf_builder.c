#include "gltf_builder.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/vector.h"
#include "content/writer.h"

enum { MAX_NODES = 128, MAX_MORPHS = 72, MAX_CLIPS = 32, MAX_TRACKS = 512, MAX_FLOATS = 1 << 16, NAME_SIZE = 64 };

typedef struct built_node {
    char name[NAME_SIZE];
    int parent;
    mien_transform rest;
    char morphs[MAX_MORPHS][NAME_SIZE];
    size_t morph_count;
} built_node;

typedef struct built_accessor {
    size_t first, count, width;
} built_accessor;

typedef struct built_track {
    size_t clip, node, input;
    const char *path, *mode;
} built_track;

struct test_gltf {
    built_node nodes[MAX_NODES];
    char clips[MAX_CLIPS][NAME_SIZE];
    built_track tracks[MAX_TRACKS];
    built_accessor accessors[2 * MAX_TRACKS + 4];
    float floats[MAX_FLOATS];
    size_t node_count, clip_count, track_count, accessor_count, float_count, inverse_binds;
};

static int find_node(const test_gltf *gltf, const char *name) {
    for (size_t i = 0; i < gltf->node_count; i++)
        if (!strcmp(gltf->nodes[i].name, name)) return (int)i;
    return -1;
}

static size_t require_node(const test_gltf *gltf, const char *name) {
    int node = find_node(gltf, name);
    if (node < 0) fail_msg("no node \"%s\"", name);
    return node < 0 ? 0 : (size_t)node;
}

/* Takes `taken` numbers from each of `rows` rows. */
static void add_accessor(test_gltf *gltf, const double *numbers, size_t rows, size_t stride, size_t taken,
                         size_t width) {
    assert_true(gltf->float_count + rows * taken <= MAX_FLOATS);
    gltf->accessors[gltf->accessor_count++] = (built_accessor){gltf->float_count, rows * taken / width, width};
    for (size_t row = 0; row < rows; row++)
        for (size_t i = 0; i < taken; i++) gltf->floats[gltf->float_count++] = (float)numbers[row * stride + i];
}

test_gltf *gltf_begin(void) {
    test_gltf *gltf = calloc(1, sizeof *gltf);
    if (!gltf) abort();
    gltf_node(gltf, "Armature", NULL, 0, 0, 0);
    static const double triangle[] = {0, 0, 0, 1, 0, 0, 0, 1, 0};
    add_accessor(gltf, triangle, 3, 3, 3, 3);
    return gltf;
}

uint32_t gltf_node(test_gltf *gltf, const char *name, const char *parent, float x, float y, float z) {
    assert_true(gltf->node_count < MAX_NODES);
    built_node *node = &gltf->nodes[gltf->node_count];
    (void)snprintf(node->name, sizeof node->name, "%s", name);
    node->parent = parent ? (int)require_node(gltf, parent) : -1;
    node->rest = mn_transform_identity();
    node->rest.translation = mn_vec3(x, y, z);
    return (uint32_t)gltf->node_count++;
}

mien_transform *gltf_rest(test_gltf *gltf, const char *name) { return &gltf->nodes[require_node(gltf, name)].rest; }

void gltf_morph_list(test_gltf *gltf, const char *node, const char *const *names) {
    built_node *built = &gltf->nodes[require_node(gltf, node)];
    for (; *names; names++) {
        assert_true(built->morph_count < MAX_MORPHS);
        (void)snprintf(built->morphs[built->morph_count++], NAME_SIZE, "%s", *names);
    }
}

void gltf_bind(test_gltf *gltf) {
    mien_matrix placed[MAX_NODES];
    double numbers[MAX_NODES][16];
    for (size_t i = 0; i < gltf->node_count; i++) {
        const built_node *node = &gltf->nodes[i];
        mien_matrix local = mn_matrix_from(&node->rest);
        placed[i] = node->parent < 0 ? local : mn_matrix_mul(&placed[node->parent], &local);
        mien_matrix inverse = mn_matrix_inverse(&placed[i]);
        for (int k = 0; k < 16; k++) numbers[i][k] = k % 4 == 3 ? k == 15 : (double)inverse.m[k % 4][k / 4];
    }
    gltf_morphs(gltf, "Armature", "skin");
    gltf->inverse_binds = gltf->accessor_count;
    add_accessor(gltf, (const double *)numbers + 16, gltf->node_count - 1, 16, 16, 16);
    add_accessor(gltf, (const double[]){0, 0, 0, 0}, 3, 0, 4, 4); /* Joints: zero in any component type. */
    add_accessor(gltf, (const double[]){1, 0, 0, 0}, 3, 0, 4, 4);
}

void gltf_clip(test_gltf *gltf, const char *name) {
    assert_true(gltf->clip_count < MAX_CLIPS);
    (void)snprintf(gltf->clips[gltf->clip_count++], NAME_SIZE, "%s", name);
}

void gltf_keys(test_gltf *gltf, const char *node, const char *path, const char *mode, const double *keys,
               size_t count) {
    assert_true(gltf->clip_count > 0 && gltf->track_count < MAX_TRACKS);
    size_t index = require_node(gltf, node);
    bool weights = !strcmp(path, "weights");
    size_t width = !strcmp(path, "rotation") ? 4 : 3;
    size_t values = (weights ? gltf->nodes[index].morph_count : width) * (!strcmp(mode, "CUBICSPLINE") ? 3 : 1);
    assert_int_equal(count % (1 + values), 0);
    gltf->tracks[gltf->track_count++] = (built_track){gltf->clip_count - 1, index, gltf->accessor_count, path, mode};
    add_accessor(gltf, keys, count / (1 + values), 1 + values, 1, 1);
    add_accessor(gltf, keys + 1, count / (1 + values), 1 + values, values, weights ? 1 : width);
}

void gltf_turn_keys(test_gltf *gltf, const char *node, char axis, const double *keys, size_t count) {
    double rows[64][5] = {{0}};
    assert_true(count / 2 <= MN_COUNT(rows));
    for (size_t i = 0; i < count / 2; i++) {
        double half = keys[2 * i + 1] * MN_PI / 360;
        rows[i][0] = keys[2 * i];
        rows[i][1 + axis - 'x'] = sin(half);
        rows[i][4] = cos(half);
    }
    gltf_keys(gltf, node, "rotation", "LINEAR", (const double *)rows, count / 2 * 5);
}

void gltf_range_keys(test_gltf *gltf, const char *name, const double *spans, size_t count) {
    char bone[NAME_SIZE];
    (void)snprintf(bone, sizeof bone, "_hh_event_%s", name);
    if (find_node(gltf, bone) < 0) gltf_node(gltf, bone, "Armature", 0, 0, 0);
    double rows[64][4] = {{0}};
    size_t used = spans[0] > 0;
    assert_true(count < MN_COUNT(rows));
    for (size_t i = 0; i < count; i++, used++) {
        rows[used][0] = spans[i];
        rows[used][2] = i % 2 == 0;
    }
    gltf_keys(gltf, bone, "translation", "STEP", (const double *)rows, used * 4);
}

static void write_indices(mn_writer *out, const char *key, const test_gltf *gltf, int parent) {
    bool open = false;
    for (size_t i = 0; i < gltf->node_count; i++) {
        if (gltf->nodes[i].parent != parent) continue;
        if (!open) mn_write_array(out, key);
        open = true;
        mn_write_number(out, NULL, (double)i);
    }
    if (open) mn_write_end(out);
}

static void write_nodes(mn_writer *out, const test_gltf *gltf) {
    mn_write_array(out, "scenes");
    mn_write_object(out, NULL);
    write_indices(out, "nodes", gltf, -1);
    mn_write_end(out);
    mn_write_end(out);
    mn_write_array(out, "nodes");
    for (size_t i = 0, meshes = 0; i < gltf->node_count; i++) {
        const built_node *node = &gltf->nodes[i];
        mn_write_object(out, NULL);
        mn_write_string(out, "name", node->name);
        mn_write_vec3(out, "translation", node->rest.translation);
        mn_write_quat(out, "rotation", node->rest.rotation);
        mn_write_vec3(out, "scale", node->rest.scale);
        if (node->morph_count) mn_write_number(out, "mesh", (double)meshes++);
        if (i == 0 && gltf->inverse_binds) mn_write_number(out, "skin", 0);
        write_indices(out, "children", gltf, (int)i);
        mn_write_end(out);
    }
    mn_write_end(out);
    if (gltf->node_count < 2) return;
    mn_write_array(out, "skins");
    mn_write_object(out, NULL);
    if (gltf->inverse_binds) mn_write_number(out, "inverseBindMatrices", (double)gltf->inverse_binds);
    mn_write_array(out, "joints");
    for (size_t i = 1; i < gltf->node_count; i++) mn_write_number(out, NULL, (double)i);
    for (int i = 0; i < 3; i++) mn_write_end(out);
}

static void write_target(mn_writer *out) {
    mn_write_object(out, NULL);
    mn_write_number(out, "POSITION", 0);
    mn_write_end(out);
}

static void write_meshes(mn_writer *out, const test_gltf *gltf) {
    mn_write_array(out, "meshes");
    for (const built_node *node = gltf->nodes; node < gltf->nodes + gltf->node_count; node++) {
        if (!node->morph_count) continue;
        mn_write_object(out, NULL);
        mn_write_object(out, "extras");
        mn_write_array(out, "targetNames");
        for (size_t i = 0; i < node->morph_count; i++) mn_write_string(out, NULL, node->morphs[i]);
        mn_write_end(out);
        mn_write_end(out);
        mn_write_array(out, "primitives");
        mn_write_object(out, NULL);
        mn_write_object(out, "attributes");
        mn_write_number(out, "POSITION", 0);
        if (node == gltf->nodes && gltf->inverse_binds) {
            mn_write_number(out, "JOINTS_0", (double)gltf->inverse_binds + 1);
            mn_write_number(out, "WEIGHTS_0", (double)gltf->inverse_binds + 2);
        }
        mn_write_end(out);
        mn_write_array(out, "targets");
        for (size_t i = 0; i < node->morph_count; i++) write_target(out);
        for (int i = 0; i < 4; i++) mn_write_end(out);
    }
    mn_write_end(out);
}

static void write_clip(mn_writer *out, const test_gltf *gltf, size_t clip) {
    const built_track *end = gltf->tracks + gltf->track_count;
    mn_write_object(out, NULL);
    mn_write_string(out, "name", gltf->clips[clip]);
    mn_write_array(out, "samplers");
    for (const built_track *track = gltf->tracks; track < end; track++) {
        if (track->clip != clip) continue;
        mn_write_object(out, NULL);
        mn_write_number(out, "input", (double)track->input);
        mn_write_number(out, "output", (double)track->input + 1);
        mn_write_string(out, "interpolation", track->mode);
        mn_write_end(out);
    }
    mn_write_end(out);
    mn_write_array(out, "channels");
    size_t sampler = 0;
    for (const built_track *track = gltf->tracks; track < end; track++) {
        if (track->clip != clip) continue;
        mn_write_object(out, NULL);
        mn_write_number(out, "sampler", (double)sampler++);
        mn_write_object(out, "target");
        mn_write_number(out, "node", (double)track->node);
        mn_write_string(out, "path", track->path);
        mn_write_end(out);
        mn_write_end(out);
    }
    mn_write_end(out);
    mn_write_end(out);
}

static void write_data(mn_writer *out, const test_gltf *gltf) {
    static const char *const types[] = {"", "SCALAR", "VEC2", "VEC3", "VEC4", [16] = "MAT4"};
    mn_write_array(out, "accessors");
    for (const built_accessor *accessor = gltf->accessors; accessor < gltf->accessors + gltf->accessor_count;
         accessor++) {
        bool joints = gltf->inverse_binds && accessor == &gltf->accessors[gltf->inverse_binds + 1];
        mn_write_object(out, NULL);
        mn_write_number(out, "bufferView", 0);
        mn_write_number(out, "byteOffset", (double)(accessor->first * sizeof(float)));
        mn_write_number(out, "componentType", joints ? 5121 : 5126);
        mn_write_number(out, "count", (double)accessor->count);
        mn_write_string(out, "type", types[accessor->width]);
        mn_write_end(out);
    }
    mn_write_end(out);
    for (int views = 0; views < 2; views++) {
        mn_write_array(out, views ? "bufferViews" : "buffers");
        mn_write_object(out, NULL);
        if (views) mn_write_number(out, "buffer", 0);
        mn_write_number(out, "byteLength", (double)(gltf->float_count * sizeof(float)));
        mn_write_end(out);
        mn_write_end(out);
    }
}

/* Always the binary container, which readers know by its first bytes. */
static void publish(const test_gltf *gltf, const mn_writer *json, const char *path) {
    uint32_t json_size = (uint32_t)mn_align(json->size, 4), data_size = (uint32_t)(gltf->float_count * sizeof(float));
    const uint32_t head[] = {0x46546C67, 2, 28 + json_size + data_size, json_size, 0x4E4F534A};
    const uint32_t data_head[] = {data_size, 0x004E4942};
    mn_writer file = {0};
    mn_write_raw(&file, head, sizeof head);
    mn_write_raw(&file, json->text, json->size);
    mn_write_raw(&file, "   ", json_size - json->size);
    mn_write_raw(&file, data_head, sizeof data_head);
    mn_write_raw(&file, gltf->floats, data_size);
    assert_false(file.failed);
    test_file_bytes(path, file.text, file.size);
    mn_writer_release(&file);
}

void gltf_finish(test_gltf *gltf, const char *path) {
    mn_writer out = {0};
    mn_write_object(&out, NULL);
    mn_write_object(&out, "asset");
    mn_write_string(&out, "version", "2.0");
    mn_write_end(&out);
    write_nodes(&out, gltf);
    write_meshes(&out, gltf);
    mn_write_array(&out, "animations");
    for (size_t clip = 0; clip < gltf->clip_count; clip++) write_clip(&out, gltf, clip);
    mn_write_end(&out);
    write_data(&out, gltf);
    mn_write_end(&out);
    assert_false(out.failed);
    publish(gltf, &out, path);
    mn_writer_release(&out);
    free(gltf);
}
