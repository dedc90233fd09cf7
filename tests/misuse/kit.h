/* One of everything, in working order, for the calls that generate.py writes. */
#ifndef TEST_KIT_H
#define TEST_KIT_H

#include "support/scenes.h"

enum { KIT_ROOM = 64 };

/* What a call can make, in an order in which it can be destroyed. */
/* clang-format off */
#define KIT_KINDS(X) \
    X(world) X(scene) X(character) X(mask) X(model) X(speech) X(curve) X(stats) X(ground) X(input) X(rope) X(recorder)
/* clang-format on */
#define KIT_POINTER(kind) mien_##kind *(kind);

typedef struct misuse_kit {
    const char *function;
    /* Each spoil_ call owns some turns, and spoils its argument if `turn` is one of them. -1 spoils nothing. */
    int turn, turns_passed;
    char spoiled[96]; /* What this turn did. */
    bool must_refuse; /* It made a number NaN or infinite, or an id stale. */
    bool harmless;    /* It is known to have changed nothing: the call gave an error. */
    bool complained;

    mien_character *character;
    const mien_model *model;
    mien_speech *speech;
    mien_curve *curve;
    mien_stats *stats;
    mien_mask *mask;
    mien_ground *ground;
    mien_scene *scene;
    mien_world *world;
    mien_input *input;
    mien_rope *rope;
    mien_recorder *recorder;
    mien_actor actor, guide, stale_actor;
    mien_prop prop, stale_prop;
    struct {
        KIT_KINDS(KIT_POINTER)
    } made;

    mien_load_desc load_desc;
    mien_model_desc model_desc;
    mien_world_desc world_desc;
    mien_actor_desc actor_desc;
    mien_detail_desc detail_desc;
    mien_play_desc play_desc;
    mien_prop_desc prop_desc;
    mien_ground_desc ground_desc;
    mien_rope_desc rope_desc;
    mien_action_desc action_desc;
    mien_recorder_desc recorder_desc;
    mien_debug_draw debug_draw;

    const char *path, *name;
    char *text, *made_text;
    void *bytes;
    size_t size;
    mien_name part;
    mien_pose_source source;
    mien_pose_layer layer;
    float samples[4], node_weights[KIT_ROOM];
    mien_transform locals[KIT_ROOM], parts[1];
    mien_matrix matrices[KIT_ROOM];
    int32_t parents[3];
    uint32_t bones[3];
    char scratch[1 << 15];
} misuse_kit;

/* Readies the kit for one call of `function`; and afterwards, uses and destroys whatever that made. */
void kit_open(misuse_kit *kit, const char *function, int turn);
void kit_close(misuse_kit *kit);
/* Releases what the kits have shared. */
void kit_finish(void);

void spoil_float(misuse_kit *kit, const char *what, float *value);
void spoil_double(misuse_kit *kit, const char *what, double *value);
void spoil_floats(misuse_kit *kit, const char *what, void *floats, size_t count);
void spoil_actor(misuse_kit *kit, const char *what, mien_actor *actor);
void spoil_prop(misuse_kit *kit, const char *what, mien_prop *prop);
mien_name spoil_name(misuse_kit *kit, const char *what, mien_name name);
size_t spoil_length(misuse_kit *kit, const char *what, size_t length);
int64_t spoil_integer(misuse_kit *kit, const char *what, int64_t value);
bool spoil_pointer(misuse_kit *kit, const char *what);

void judge_result(misuse_kit *kit, mien_result result);
void judge_number(misuse_kit *kit, double number);
/* Says what went wrong in this turn. The sweep goes on, and fails at its end. */
void kit_complain(misuse_kit *kit, const char *what);

typedef struct misuse_call {
    const char *name;
    void (*call)(misuse_kit *kit);
} misuse_call;
extern const misuse_call misuse_calls[];

#endif
