/* A ragdoll: an articulation whose bodies ride on a skeleton's bones, and the muscles that tie it to the animation. */
#ifndef MN_RAGDOLL_RAGDOLL_H
#define MN_RAGDOLL_RAGDOLL_H

#include "base/step.h"
#include "mien/physics.h"
#include "model/model.h"
#include "solver/solver.h"

typedef struct mn_ragdoll_bone {
    uint32_t node;
    mn_rigid body; /* In the bone's frame, without its scale. */
} mn_ragdoll_bone;

/* What the ragdoll does to a node. */
typedef enum mn_node_duty {
    MN_NODE_LEFT_ALONE, /* It is outside the bodies, or part of the face. */
    MN_NODE_RELAXES,    /* It goes to rest as the body above it goes limp. */
    MN_NODE_CARRIES     /* It is a body's bone. */
} mn_node_duty;

/* A clip that gets it up. */
typedef struct mn_get_up {
    int32_t clip;
    mien_vec3 sky; /* The way that is up at its start, in the root body's frame. */
} mn_get_up;

typedef struct mn_ragdoll {
    mn_articulation articulation; /* In model space. */
    const mn_skeleton *skeleton;
    const mn_ragdoll_bone *bones; /* By body. */
    mn_names names;               /* Of those bones, as content and saves write them. */
    const int16_t *owners;        /* By node: the body at or above it, or -1. */
    const uint8_t *duties;
    const mn_get_up *get_ups;
    uint32_t get_up_count;
    mien_vec3 belly;   /* The way that it faces, in the root body's frame. */
    bool meets_others; /* See heap.h. */
} mn_ragdoll;

/* From `body.ragdoll`. The clips, which may be none, show how its wings fold. */
mn_ragdoll *mn_ragdoll_read(mn_load *load, const mien_model *model, const mn_json *json, const mn_clip *clips,
                            uint32_t clip_count);

typedef enum mn_ragdoll_mode { MN_RAGDOLL_OFF, MN_RAGDOLL_RUNNING, MN_RAGDOLL_RECOVERING } mn_ragdoll_mode;

/* Seconds over which the velocity of the animation is measured. */
#define MN_DOLL_PROBE (1.0 / 120)

MN_FLAT_BEGIN
typedef struct mn_limb {
    mien_matrix seen[2]; /* Its bone as the clips have it now, and MN_DOLL_PROBE later: model space. */
    mn_rigid before;     /* The body, one tick earlier than the solver has it. */
    float muscle, goal, rate;
    float stagger; /* 0 to 1: how much of its hold a push has taken, for now. */
    float relaxed; /* 0 to 1: how far the bones that it carries have gone to rest. */
} mn_limb;

/* A limb and then a body state follow it for each body; and then, if it meets others, a published frame. */
typedef struct mn_ragdoll_state {
    double ahead; /* Seconds by which the solver leads the world: less than a tick. */
    mn_solver_state solver;
    mien_place places[2]; /* The actor's, at the last two steps. */
    float interval;       /* Seconds between them; 0 if there is only one. */
    uint32_t newest;
    uint32_t discontinuous; /* The next place does not follow from the last. */
    uint32_t mode;
    float recovery, recovery_left; /* Seconds. */
    uint32_t aimed_at;             /* The signature of the clips that a recovery was lined up with. */
    uint32_t published;            /* See heap.h. */
    mien_vec3 floor_velocity;      /* Of the frame in which it is solved: see floor.c. */
} mn_ragdoll_state;
MN_FLAT_END

static inline mn_rigid *mn_ragdoll_published(const mn_ragdoll *ragdoll, mn_ragdoll_state *state) {
    return (void *)((char *)(state + 1) +
                    ragdoll->articulation.body_count * (sizeof(mn_limb) + sizeof(mn_solver_body)));
}

size_t mn_ragdoll_state_size(const mn_ragdoll *ragdoll);
size_t mn_ragdoll_scratch_size(const mn_ragdoll *ragdoll);

/* A ragdoll instance: the shared mn_ragdoll joined with one actor's state and pose, for the length of a call. */
typedef struct mn_doll {
    const struct mn_actor *actor;
    const mn_ragdoll *ragdoll;
    mn_ragdoll_state *state;
    mn_limb *limbs;
    mn_solver solver;
    const mn_pose *pose;
    mien_place *place; /* A fallen ragdoll moves it. */
    float facing;
} mn_doll;

/* Fills in `limbs` and `solver`. */
void mn_doll_open(mn_doll *doll, float scale, const mn_step *step);

void mn_doll_init(const mn_doll *doll);
/* Moves its bodies and the actor. It neither reads nor writes the pose. */
void mn_doll_step(const mn_doll *doll, double seconds);
/* Takes the animated pose, and leaves the one to show. They change no state. */
void mn_doll_show(const mn_doll *doll);
void mn_doll_show_recovery(const mn_doll *doll);
void mn_doll_teleport(const mn_doll *doll, mien_place from, mien_place to);

/* These are as the public calls, for a body or the subtree from a node. */
void mn_doll_fall(const mn_doll *doll, mien_vec3 velocity);
void mn_doll_push(const mn_doll *doll, uint32_t body, mien_vec3 impulse, const mien_vec3 *point);
void mn_doll_set_muscles(const mn_doll *doll, uint32_t node, float weight, float seconds);
/* `coming` is the pose that the clips are heading for, in model space, or NULL to go by what they show now. It must
 * have been sampled. */
void mn_doll_recover(const mn_doll *doll, float seconds, const mien_matrix *coming);
/* Moves and turns the actor so that this pose lies over its bodies. */
void mn_doll_line_up(const mn_doll *doll, const mien_matrix *coming);
mien_lie mn_doll_lie(const mn_doll *doll);
/* The clip that starts most nearly as it lies; -1 if it has none. */
int32_t mn_doll_choose_get_up(const mn_doll *doll);

static inline bool mn_doll_is_fallen(const mn_doll *doll) {
    return doll->state->mode == MN_RAGDOLL_RUNNING && doll->limbs[0].muscle == 0;
}

struct mn_writer;
void mn_doll_save(const mn_doll *doll, struct mn_writer *writer);
bool mn_doll_restore(mn_load *load, const mn_doll *doll, const mn_json *saved);

/* Fills each limb's `seen`, through the solver's scratch memory. */
void mn_doll_sample(const mn_doll *doll, bool as_recovering);
/* Moves and turns the bodies of a running ragdoll as one. */
void mn_doll_carry(const mn_doll *doll, mien_place from, mien_place to);
void mn_doll_set_floor_velocity(const mn_doll *doll, mien_vec3 velocity);
void mn_doll_ride_floor(const mn_doll *doll, double seconds);

/* ---- Between poses and bodies. Frames are in the solver's space. ---- */

/* Model space, for an actor at `place`. */
mn_rigid mn_doll_model_frame(const mn_doll *doll, mien_place place);
/* Where a body is if its bone has that model-space matrix. */
mn_rigid mn_ragdoll_body_frame(const mn_ragdoll *ragdoll, uint32_t body, mn_rigid model, const mien_matrix *bone);
/* Moves each body that hangs in the tree so that its joint is shut. */
void mn_doll_shut_joints(const mn_doll *doll, mn_rigid *frames);
/* The bodies at the world's time, between two ticks. */
void mn_doll_frames_now(const mn_doll *doll, mn_rigid *frames);
/* Adds what post-think has done to the pose, such as a look or a planted foot, to each body that is not yet limp. */
void mn_doll_add_shown_changes(const mn_doll *doll, mn_rigid *frames);
/* Lays the bodies over the pose, each by its weight. With no weights, it moves their own bones and no others. */
void mn_doll_write_pose(const mn_doll *doll, const mn_rigid *frames, const float *weights);
/* Bends each limb that goes into the ground, by a share of what it takes to get its end out. */
void mn_doll_tuck_limbs(const mn_doll *doll, float share);
/* Raises the pose by a share of what it takes to get its bodies out of the ground. */
void mn_doll_clear_ground(const mn_doll *doll, float share);

#endif
