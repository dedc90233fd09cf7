/* FBX blend shapes. A channel has a weight and one or more shapes: the last is the full one, and the others are
 * in-betweens. assimp lists the shapes, as "channel" or in later versions "channel.shape", and keys the channels. */
#include <stdlib.h>
#include <string.h>

#include "convert/job.h"

static bool is_doubled(const char *name) {
    size_t half = strlen(name) / 2;
    return name[half] == '.' && strlen(name) % 2 == 1 && strncmp(name, name + half + 1, half) == 0;
}

static int channel_length(const char *name) {
    const char *dot = strrchr(name, '.');
    return (int)(is_doubled(name) ? strlen(name) / 2 : dot ? (size_t)(dot - name) : strlen(name));
}

/* The only shape of a channel has a weight of 1, which tells "Mouth.L" and "Mouth.R" from two shapes of "Mouth". */
static bool is_in_between(const convert_job *job, const struct aiMesh *mesh, unsigned shape) {
    if (!job->fbx || shape + 1 >= mesh->mNumAnimMeshes) return false;
    const char *name = mesh->mAnimMeshes[shape]->mName.data, *next = mesh->mAnimMeshes[shape + 1]->mName.data;
    int length = channel_length(name);
    return mesh->mAnimMeshes[shape]->mWeight != 1 && length == channel_length(next) &&
           strncmp(name, next, (size_t)length) == 0;
}

const struct aiAnimMesh *convert_next_shape(const convert_job *job, const struct aiMesh *mesh, unsigned *next) {
    while (is_in_between(job, mesh, *next)) ++*next;
    return *next < mesh->mNumAnimMeshes ? mesh->mAnimMeshes[(*next)++] : NULL;
}

bool convert_name_shapes(const convert_job *job, const struct aiMesh *from, mien_mesh *mesh) {
    const char **names = MN_SCRATCH(job->load, from->mNumAnimMeshes, const char *);
    for (unsigned next = 0; names && next < from->mNumAnimMeshes;) {
        bool between = is_in_between(job, from, next);
        const char *first = from->mAnimMeshes[next]->mName.data,
                   *name = convert_next_shape(job, from, &next)->mName.data;
        int length = strcmp(first, name) != 0 || is_doubled(name) ? channel_length(name) : (int)strlen(name);
        names[mesh->target_count++] = mn_keep_format(job->load, "%.*s", length, name);
        if (between)
            mn_warn(job->load, mn_in_file(job->path),
                    "the blend shape \"%.*s\" has in-betweens, which assimp cannot place: only its full shape is kept",
                    length, name);
    }
    mesh->target_names = names;
    return mn_load_ok(job->load);
}

static bool has_text(const uint8_t *at, const uint8_t *end, const char *text, size_t size) {
    return (size_t)(end - at) >= size && memcmp(at, text, size) == 0;
}

/* assimp does not pass a channel's DeformPercent on, so it is looked for in the file, text or binary. */
bool convert_warn_of_resting_shapes(const convert_job *job) {
    bool any = false;
    for (unsigned m = 0; m < job->scene->mNumMeshes; m++) any = any || job->scene->mMeshes[m]->mNumAnimMeshes > 0;
    mn_bytes file;
    if (!job->fbx || !any || !mn_file_try(job->load, job->path, MN_FILE_MODEL, &file)) return mn_load_ok(job->load);
    const uint8_t *name = file.data, *name_end = name, *end = file.data + file.size;
    for (const uint8_t *at = file.data; at < end; at++) {
        double percent = 0;
        if (has_text(at, end, "\"SubDeformer::", 14)) {
            for (name = name_end = at + 14; name_end < end && *name_end != '"' && name_end - name < 200;) name_end++;
        } else if (has_text(at, end, "\0\1SubDeformer", 13)) {
            for (name = name_end = at; name > file.data && name[-1] && name_end - name < 200;) name--;
        } else if (has_text(at, end, "\rDeformPercentD", 15) && end - at >= 23) {
            memcpy(&percent, at + 15, sizeof percent);
        } else if (has_text(at, end, "DeformPercent:", 14) && end - at >= 46) {
            char digits[33] = {0};
            percent = strtod(memcpy(digits, at + 14, 32), NULL);
        }
        if (percent > 0.01 || percent < -0.01)
            mn_warn(job->load, mn_in_file(job->path),
                    "the blend shape \"%.*s\" rests at %.0f%%, which assimp loses: it will rest at 0",
                    (int)(name_end - name), (const char *)name, percent);
    }
    return true;
}
