/* Bindings: how one body shows signals, with morphs, bones, clips, values, sprites and VRM expressions. */
#ifndef MN_BINDINGS_BINDINGS_H
#define MN_BINDINGS_BINDINGS_H

#include "base/wide.h"
#include "core/world.h"
#include "curve/curve.h"
#include "mien/face.h"
#include "model/vrm.h"
#include "pose/branches.h"

#define MN_VIEW_COUNT 3
/* By mien_view; ends with NULL. */
extern const char *const mn_view_names[];

/* In the order of their keys in bindings_read.c. */
typedef enum mn_binding_kind {
    MN_BIND_MORPH,
    MN_BIND_BONE,
    MN_BIND_CLIP,
    MN_BIND_VALUE,
    MN_BIND_SPRITE,
    MN_BIND_EXPRESSION,
    MN_BIND_LOOK_AT,
    MN_BIND_KINDS
} mn_binding_kind;

/* What an amount of 1 does to a bone. */
typedef struct mn_bone_offset {
    float spins[4][4];     /* Each of a quaternion's four units, times the axis in the bone's own space. */
    mien_vec3 translation; /* In its parent's space. */
    mien_vec3 growth;      /* The scale, less 1. */
    bool shifts;           /* It has either of those. */
    float angle;
    float cycle, lag; /* Seconds in which it swings to and fro, or 0; and the share of that by which it trails. */
} mn_bone_offset;

typedef struct mn_binding {
    /* The amount is curve(signal), or else signal x scale + offset within low..high; and then times the weight. */
    const mien_curve *curve;
    float scale, offset, low, high, weight;
    /* By view. Between these, the amount is known to be 0. */
    float idle_above[MN_VIEW_COUNT], idle_below[MN_VIEW_COUNT];
    uint32_t signal;
    uint32_t views; /* A bit for each view in which it counts. */
    /* A morph's name, a node, one of `clips`, a value, a sprite, a VRM expression; or 0 for yaw and 1 for pitch. */
    uint32_t target;
    union {
        const mn_bone_offset *bone;
        struct {
            const uint32_t *slots, *end;
        } morph;                       /* The weights that have its name. */
        const struct mn_binding *next; /* Of a clip: the next binding to it, or NULL. */
        bool closes;                   /* Of an expression: it is an "undo", which adds nothing. */
        float change[4];               /* Of a value, from its rest. */
        struct {
            int32_t frame; /* -1: the amount is the frame. */
            int32_t priority;
            float above;
        } sprite;
    } as;
} mn_binding;

typedef struct mn_binding_list {
    mn_binding *items;
    uint32_t count;
} mn_binding_list;

typedef struct mn_value {
    float rest[4];
    uint32_t width;
    int32_t change; /* Which material change it makes, or -1. */
} mn_value;

typedef struct mn_sprite {
    int32_t rest, view_frames[MN_VIEW_COUNT];
    int32_t columns, rows;
    int32_t change;
} mn_sprite;

/* The bindings to one clip on one layer share this, and add up. */
typedef struct mn_bound_clip {
    const mn_json *first; /* The first such binding; valid until the load ends. */
    const mn_binding *bindings;
    uint32_t drive; /* For whoever plays it to fill. */
    uint32_t views; /* Of all its bindings. */
    bool scrubbed;
} mn_bound_clip;

/* A VRM expression's colour or texture bind. */
typedef struct mn_material_bind {
    uint32_t expression, change;
    float amount[4];
} mn_material_bind;

/* The axes that turn an eye to the left and upward, in its parent's space. */
typedef struct mn_eye_bone {
    int32_t node;
    mien_vec3 axes[2];
} mn_eye_bone;

/* A VRM's face. Its `vrm` is NULL for any other model. */
typedef struct mn_vrm_face {
    const mn_vrm *vrm;
    const mn_material_bind *material_binds;
    uint32_t material_bind_count;
    int32_t looks[2][2];            /* The expressions for left and right, and for up and down; or -1. */
    mn_eye_bone eyes[2];            /* Left and right. */
    int32_t fills[MN_VRM_OVERLAPS]; /* The expressions that add only what others leave undone; or -1. */
    const uint32_t *ruling;         /* The expressions that are binary, or override any. */
    uint32_t ruling_count;
    bool has_fills, from_clips;
    bool driven; /* By some binding or clip, and not only by the host. */
} mn_vrm_face;

typedef struct mn_bindings {
    const mien_model *model; /* May be NULL. */
    mn_names signal_names, value_names, sprite_names;
    mn_binding_list lists[MN_BIND_KINDS];
    mn_value *values;
    mn_sprite *sprites;
    mn_bound_clip *clips;
    mien_material_change *materials; /* As the file has them. */
    mn_branches branches;            /* The nodes that bindings move, and all below them. */
    const mn_span *runs;             /* Of the morph weights that they add to. */
    uint32_t clip_count, material_count, run_count;
    mn_vrm_face face;
    mn_eyes eyes;
    struct {
        size_t links, sources, values, frames, materials, expressions, asked, end;
    } offsets;         /* Of the parts of its state, in bytes. */
    bool has_surfaces; /* Values, sprites or materials. */
    bool poses;        /* It may change a morph weight or a bone. */
    bool with_avx2;    /* See base/twice.h. */
} mn_bindings;

/* `body` is the merged section. Without a model, only values and sprites are bound. NULL on failure. */
mn_bindings *mn_bindings_read(mn_load *load, const mien_model *model, const mn_json *body, bool added_clips);
/* The index of a morph's name, however an exporter has spelt it; or -1. `loose` starts zeroed, and serves later calls.
 */
int32_t mn_find_morph_loosely(mn_load *load, const mien_model *model, mn_names *loose, const char *name);

/* ---- A running body ---- */

MN_FLAT_BEGIN
typedef struct mn_bindings_head {
    uint32_t view;
    uint32_t clips_express; /* Clips gave some VRM expression a weight, as of the last post-think. */
    uint32_t joins;         /* Some signal is the largest of several of a brain's slots. */
    uint32_t unused;
    float look[2]; /* A VRM's gaze: yaw to the left and pitch upward. */
} mn_bindings_head;
MN_FLAT_END

/* Laid over flat state. The arrays by signal and by expression are padded to whole SIMD widths. */
typedef struct mn_bindings_state {
    mn_bindings_head *head;
    size_t view;      /* The head's, when this was laid. */
    float *signals;   /* The caller fills these. */
    int32_t *links;   /* By signal, for the caller to note where it comes from; */
    int32_t *sources; /* and where that is, in floats from the first signal. */
    float *values;    /* Four for each. */
    int32_t *frames;
    mien_material_change *materials;
    float *expressions;
    float *asked; /* By expression: the least that the host wants. */
} mn_bindings_state;

/* Sets the offsets, once all is counted. */
void mn_bindings_lay_out_state(mn_bindings *bindings);
size_t mn_bindings_scratch_size(const mn_bindings *bindings);

static inline mn_bindings_state mn_bindings_state_at(const mn_bindings *bindings, void *memory) {
    char *bytes = memory;
    return (mn_bindings_state){memory,
                               ((const mn_bindings_head *)memory)->view,
                               (void *)(bytes + sizeof(mn_bindings_head)),
                               (void *)(bytes + bindings->offsets.links),
                               (void *)(bytes + bindings->offsets.sources),
                               (void *)(bytes + bindings->offsets.values),
                               (void *)(bytes + bindings->offsets.frames),
                               (void *)(bytes + bindings->offsets.materials),
                               (void *)(bytes + bindings->offsets.expressions),
                               (void *)(bytes + bindings->offsets.asked)};
}

static inline bool mn_binding_counts(const mn_binding *binding, const mn_bindings_state *state) {
    return binding->views >> state->view & 1;
}

/* Whether its amount may be other than 0. Most bindings are idle at any time. */
static inline bool mn_binding_is_live(const mn_binding *binding, const mn_bindings_state *state) {
    float signal = state->signals[binding->signal];
    return signal > binding->idle_below[state->view] || signal < binding->idle_above[state->view];
}

/* The amount, for one that is live. */
static inline float mn_binding_response(const mn_binding *binding, const mn_bindings_state *state) {
    float signal = state->signals[binding->signal];
    signal = binding->curve ? mn_curve_at_float(binding->curve, signal) : signal * binding->scale + binding->offset;
    return mn_clamp(signal, binding->low, binding->high) * binding->weight;
}

/* 0 in a view in which it does not count. */
static inline float mn_binding_amount(const mn_binding *binding, const mn_bindings_state *state) {
    return mn_binding_is_live(binding, state) ? mn_binding_response(binding, state) : 0;
}

#define MN_EACH_BINDING(each, bindings, kind) \
    for (const mn_binding *(each) = (bindings)->lists[kind].items, \
                          *each##_end = (each) + (bindings)->lists[kind].count; \
         (each) != each##_end; (each)++)

/* Works out values, sprites, VRM expressions and material changes from the signals. Clips give expressions through the
 * morph `weights`. */
void mn_bindings_think(const mn_bindings *bindings, void *memory, const float *weights, void *scratch);
/* Adds to a fresh pose and its morph weights. `time` is what bones swing by. */
void mn_bindings_apply(const mn_bindings *bindings, void *memory, const mn_pose *pose, float *weights, double time);

/* ---- Between the files of this module ---- */

typedef struct mn_binding_reader {
    mn_load *load;
    const mien_model *model;
    mn_bindings *bindings;
    uint32_t *changes; /* By material and property: the index of its change, plus 1. */
} mn_binding_reader;

/* The index of the change to a material's property, which is added, with `base` as its value, if it is new. */
uint32_t mn_bindings_change(const mn_binding_reader *reader, uint32_t material, mien_material_property property,
                            const float base[4]);
/* Reads "values" and "sprites", with the further names that bindings give. */
bool mn_bindings_read_surfaces(mn_binding_reader *reader, const mn_json *body);
bool mn_bindings_read_value(const mn_binding_reader *reader, const mn_json *item, mn_binding *binding);
bool mn_bindings_read_sprite(const mn_binding_reader *reader, const mn_json *item, mn_binding *binding);

/* Whether a body has expressions, and clips from other files, which may animate them. */
bool mn_vrm_face_takes_clips(const mien_model *model, const mn_json *body, bool added_clips);
bool mn_vrm_face_read_overlap(const mn_binding_reader *reader, const mn_json *item, mn_binding *binding);
bool mn_vrm_face_build(const mn_binding_reader *reader);
/* For a face that takes clips: whether they may have given any expression a weight. */
bool mn_vrm_face_is_animated(const mn_vrm_face *face, const float *weights);
void mn_vrm_face_think(const mn_bindings *bindings, void *memory, const float *weights);
/* Adds to the weights and turns the eyes. The caller clamps the first and composes the second. False if it
 * had nothing to do. */
bool mn_vrm_face_apply(const mn_bindings *bindings, void *memory, mien_transform *locals, float *weights);

#endif
