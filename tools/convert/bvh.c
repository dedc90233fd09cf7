/* What BVH files need beyond assimp: it reads no byte order mark and no name with a space, and they state no up axis.
 */
#include <ctype.h>
#include <string.h>

#include "base/vector.h"
#include "convert/job.h"
#include "model/model.h"

/* Stands for a space while assimp reads a name. */
#define HELD_SPACE '\x1f'

static void hold_spaces(char *line, const char *end) {
    line += strspn(line, " \t");
    size_t keyword = strncmp(line, "ROOT", 4) == 0 ? 4 : strncmp(line, "JOINT", 5) == 0 ? 5 : 0;
    if (!keyword || !isblank((unsigned char)line[keyword])) return;
    char *name = line + keyword + strspn(line + keyword, " \t");
    while (end > name && isblank((unsigned char)end[-1])) end--;
    for (; name < end; name++)
        if (isblank((unsigned char)*name)) *name = HELD_SPACE;
}

bool convert_bvh_text(mn_load *load, const char *path, mn_bytes *text) {
    mn_bytes file;
    if (!mn_file_read(load, path, MN_FILE_MODEL, mn_in_file(path), &file)) return false;
    size_t mark = file.size >= 3 && memcmp(file.data, "\xef\xbb\xbf", 3) == 0 ? 3 : 0;
    char *copy = MN_SCRATCH(load, file.size + 1, char);
    if (!copy) return false;
    if (file.size) memcpy(copy, file.data + mark, file.size - mark);
    for (char *line = copy, *end; *line; line = end + (*end != 0)) {
        end = line + strcspn(line, "\r\n{}");
        hold_spaces(line, end);
    }
    *text = (mn_bytes){(const uint8_t *)copy, file.size - mark};
    return true;
}

static bool build_skeleton(convert_job *job, mn_skeleton *skeleton) {
    uint32_t count = job->document.node_count;
    int32_t *parents = MN_SCRATCH(job->load, count, int32_t);
    mien_transform *rest = MN_SCRATCH(job->load, count, mien_transform);
    const char **names = MN_SCRATCH(job->load, count, const char *);
    *skeleton =
        (mn_skeleton){.count = count, .parents = parents, .rest = rest, .flags = MN_SCRATCH(job->load, count, uint8_t)};
    for (uint32_t n = 0; mn_load_ok(job->load) && n < count; n++) {
        char *name = mn_keep_text(job->load, job->nodes[n].name);
        for (char *at = name; at && (at = strchr(at, HELD_SPACE));) *at = ' ';
        names[n] = job->nodes[n].name = name;
        parents[n] = job->nodes[n].parent;
        rest[n] = job->nodes[n].rest;
    }
    return mn_load_ok(job->load) && mn_names_build(job->load, names, count, &skeleton->names) &&
           mn_skeleton_build(job->load, skeleton);
}

/* The direction from the hips to the top of the trunk. */
static mien_vec3 trunk_of(const mien_matrix *matrices, int32_t hips, int32_t top) {
    return mn_normalize(mn_sub(mn_matrix_position(&matrices[top]), mn_matrix_position(&matrices[hips])),
                        mn_vec3(0, 1, 0));
}

/* A figure that is along +Z both at rest and throughout its take is Z-up. One that is so only in its take may as well
 * be lying down. */
static bool stands_along_z(const convert_job *job, const mn_skeleton *skeleton) {
    enum { MOMENTS = 32 };
    mn_humanoid map;
    mn_pose pose;
    if (job->document.clip_count == 0 || !mn_humanoid_guess(job->load, skeleton, &map) ||
        !mn_scratch_pose(job->load, skeleton, &pose))
        return false;
    int32_t hips = map.nodes[MN_BONE_HIPS], top = map.nodes[map.nodes[MN_BONE_HEAD] >= 0 ? MN_BONE_HEAD : MN_BONE_NECK];
    if (hips < 0 || top < 0 || mn_humanoid_missing(&map) >= 0) return false;
    const mn_raw_clip *clip = job->document.clips;
    float end = 0;
    for (uint32_t t = 0; t < clip->track_count; t++)
        end = mn_max(end, clip->tracks[t].times[clip->tracks[t].key_count - 1]);
    mien_vec3 mean = {0, 0, 0};
    for (int i = 0; i < MOMENTS; i++) {
        mn_raw_clip_sample(clip, skeleton, end * (float)i / (MOMENTS - 1), pose.locals);
        mn_pose_compose(&pose);
        mean = mn_add_scaled(mean, trunk_of(pose.matrices, hips, top), 1.0f / MOMENTS);
    }
    bool z_up = map.complete && mean.z > 0.7f && trunk_of(skeleton->rest_matrices, hips, top).z > 0.7f;
    if (z_up)
        mn_warn(job->load, mn_in_file(job->path),
                "BVH has no up axis: this figure stands along +Z, and was turned; --up sets it");
    else if (mean.y < 0.3f && mn_length(mean) > 0.7f)
        mn_warn(job->load, mn_in_file(job->path),
                "the figure is not upright along +Y: unless it is lying down, give its up axis with --up");
    return z_up;
}

bool convert_bvh_finish(convert_job *job, char up) {
    mn_skeleton skeleton;
    if (!build_skeleton(job, &skeleton)) return false;
    if (!up && stands_along_z(job, &skeleton)) up = 'z';
    if (up == 'x') job->nodes[0].rest.rotation = mn_quat_axis_angle(mn_vec3(0, 0, 1), MN_PIF / 2);
    if (up == 'z') job->nodes[0].rest.rotation = mn_quat_axis_angle(mn_vec3(1, 0, 0), -MN_PIF / 2);
    return mn_load_ok(job->load);
}
