/* What a VRM adds to a glTF model, in VRM 1.0's terms whichever version the file is. Vectors are in the file's own
 * axes, as its nodes are, and angles in radians. Every index is in range. */
#ifndef MN_MODEL_VRM_H
#define MN_MODEL_VRM_H

#include "model/model.h"

/* What an expression may override, and may itself belong to: aa, ih, ou, ee and oh; the three blinks; the four
 * look presets. */
typedef enum mn_vrm_group { MN_VRM_MOUTH, MN_VRM_BLINK, MN_VRM_LOOK, MN_VRM_NO_GROUP } mn_vrm_group;

/* While the expression's output w is above 0, BLOCK takes all from the group and BLEND takes w; what all take is
 * added up. A binary expression that loses anything is off. None overrides its own group. */
typedef enum mn_vrm_override { MN_VRM_NONE, MN_VRM_BLOCK, MN_VRM_BLEND } mn_vrm_override;

typedef struct mn_vrm_morph_bind {
    uint32_t node;
    uint32_t slot; /* Among the model's morph weights. */
    float weight;  /* 0 to 1. */
} mn_vrm_morph_bind;

typedef enum mn_vrm_color {
    MN_VRM_COLOR,
    MN_VRM_EMISSION_COLOR,
    MN_VRM_SHADE_COLOR,
    MN_VRM_MATCAP_COLOR,
    MN_VRM_RIM_COLOR,
    MN_VRM_OUTLINE_COLOR
} mn_vrm_color;

/* "color", "emissionColor" and so on, by mn_vrm_color; ends with NULL. */
extern const char *const mn_vrm_color_names[];

/* The material's value is its base plus, for each bind, the expression's output x (target - base). */
typedef struct mn_vrm_color_bind {
    uint32_t material;
    mn_vrm_color kind;
    float base[4], target[4]; /* Linear RGBA. */
} mn_vrm_color_bind;

/* The same, for all of a material's textures: offset u, offset v, scale u, scale v. */
typedef struct mn_vrm_texture_bind {
    uint32_t material;
    float base[4], target[4];
} mn_vrm_texture_bind;

/* The presets whose work another expression may have done a part of: the vowels, "aa" first, and the blinks. */
enum { MN_VRM_OVERLAPS = 8 };
extern const char *const mn_vrm_overlapped[MN_VRM_OVERLAPS];

typedef struct mn_vrm_expression {
    float overlaps[MN_VRM_OVERLAPS]; /* How much of each of those it has in it, 0 to 1. */
    const mn_vrm_morph_bind *morphs;
    const mn_vrm_color_bind *colors;
    const mn_vrm_texture_bind *textures;
    uint32_t morph_count, color_count, texture_count;
    mn_vrm_group group;
    mn_vrm_override overrides[MN_VRM_NO_GROUP];
    int32_t node; /* In a VRM animation, the node whose translation along X is the weight; else -1. */
    bool binary;  /* Its output is 1 above 0.5, else 0. */
} mn_vrm_expression;

/* Maps an angle a to curve(min(|a|, input) / input) x output. The output is an angle for bones, else a weight. */
typedef struct mn_vrm_range {
    float input, output; /* `input` is above 0. */
    /* 0.x's Hermite keys: time, value, in-tangent and out-tangent. With none, the curve is a straight line. */
    const float *curve;
    uint32_t key_count;
} mn_vrm_range;

/* 0 for an angle of 0 or less. */
float mn_vrm_range_map(const mn_vrm_range *range, float angle);

typedef enum mn_vrm_look_kind { MN_VRM_LOOK_NONE, MN_VRM_LOOK_BONES, MN_VRM_LOOK_EXPRESSIONS } mn_vrm_look_kind;

/* Expressions use `outer` both ways. The eye bones are in the model's humanoid map. */
typedef struct mn_vrm_look {
    mn_vrm_look_kind kind;
    mien_vec3 offset; /* Between the eyes, in the head bone's space. */
    mn_vrm_range inner, outer, down, up;
    int32_t node; /* In a VRM animation, the node whose rotation is the gaze; else -1. */
} mn_vrm_look;

typedef enum mn_vrm_shape { MN_VRM_SPHERE, MN_VRM_CAPSULE, MN_VRM_PLANE } mn_vrm_shape;

typedef struct mn_vrm_collider {
    uint32_t node;
    mn_vrm_shape shape;
    mien_vec3 offset, tail; /* In the node's space. A sphere's tail is its offset; a plane's is its unit normal. */
    float radius;
    bool inside; /* Keeps joints in, not out. */
} mn_vrm_collider;

/* One bone that swings. */
typedef struct mn_vrm_joint {
    uint32_t node;
    mien_vec3 tail; /* In the node's space at rest: the next joint, or 7 cm past a 0.x leaf. Never zero. */
    mien_vec3 gravity_direction;
    float stiffness, gravity_power, drag, hit_radius; /* As VRM defines them; drag is 0 to 1. */
} mn_vrm_joint;

/* A chain: each joint is below the one before it. Chains come after those that they hang from, and no node swings
 * in two. A 0.x tree is split into chains. */
typedef struct mn_vrm_spring {
    const mn_vrm_joint *joints;
    const uint32_t *colliders; /* Its groups, flattened; each collider once. */
    uint32_t joint_count, collider_count;
    int32_t center; /* The node in whose space it has inertia; -1 for the world. */
} mn_vrm_spring;

typedef enum mn_vrm_constraint_kind { MN_VRM_ROLL, MN_VRM_AIM, MN_VRM_ROTATION } mn_vrm_constraint_kind;

typedef struct mn_vrm_constraint {
    uint32_t node, source;
    mn_vrm_constraint_kind kind;
    mien_vec3 axis; /* In the node's space. */
    float weight;   /* 0 to 1. */
} mn_vrm_constraint;

typedef struct mn_vrm {
    uint32_t version; /* 0 or 1. */
    bool animation;   /* A .vrma file. */
    /* Presets under their 1.0 names ("happy" for "joy", "aa" for "a"), and custom ones under their own. */
    mn_names expression_names;
    const mn_vrm_expression *expressions;
    mn_vrm_look look;
    const mn_vrm_collider *colliders;
    const mn_vrm_spring *springs;
    const mn_vrm_constraint *constraints; /* Each after those that move what it reads. */
    uint32_t collider_count, spring_count, constraint_count;
    /* A clip gives an avatar's expressions as further morph weights, which no mesh has. So they are blended, masked and
     * edited as morphs are. Their track goes by a node that has no morphs of its own, or -1 if there is none. */
    uint32_t first_weight;
    int32_t weights_node;
} mn_vrm;

/* Turns the inputs of all its expressions into their outputs, in place. */
void mn_vrm_override_expressions(const mn_vrm *vrm, float *weights);

/* Turns the constrained nodes of a pose. */
void mn_vrm_constrain(const mn_vrm *vrm, const mn_pose *pose);

#endif
