/* The timeline's verbs for clips, walking and props. */
#include <string.h>

#include "core/scene.h"
#include "features/playback/actor.h"

/* What any of these verbs needs. Things are kept by name, since the actor's body may be swapped in the meantime. */
typedef struct motion_cue {
    mien_play_desc play;
    mien_name clip;
    mien_place place;
    const mn_scene_prop *prop;
    double number;
    bool wanted, quick, face;
} motion_cue;

static const mn_motion *cue_motion(mn_load *load, const mn_cue_context *context) {
    const mn_motion *motion = context->body->features[MN_FEATURE_PLAYBACK];
    if (!motion)
        mn_load_fail(load, MIEN_ERROR_CONTENT, context->value->where, "\"%s\" needs an actor with a model",
                     context->value->key);
    return motion;
}

static motion_cue *cue_read_common(mn_load *load, const mn_cue_context *context) {
    const mn_json *entry = context->entry, *value = context->value;
    const mn_motion *motion = cue_motion(load, context);
    motion_cue *cue = MN_KEEP(load, 1, motion_cue);
    if (!motion || !cue || mn_motion_require_layer(load, motion, mn_json_get(entry, "layer")) < 0) return NULL;
    mien_play_desc_init(&cue->play, sizeof cue->play);
    cue->play.layer = mien_name_of(mn_get_string(entry, "layer", NULL));
    cue->play.start = mn_get_number(entry, "start", -1);
    cue->play.speed = mn_get_float(entry, "speed", 1);
    cue->play.fade = mn_get_float(entry, "fade", -1);
    cue->play.repeat = (mien_repeat)mn_get_keyword(entry, "repeat", mn_repeat_words, MIEN_REPEAT_LOOP);
    cue->play.chain = mn_get_bool(entry, "chain", false);
    cue->place = mn_get_place(value);
    cue->number = mn_json_number(value, 0);
    cue->wanted = mn_json_bool(value, true);
    cue->quick = mn_get_bool(entry, "quick", false);
    return cue;
}

static const void *cue_read_plain(mn_load *load, const mn_cue_context *context) {
    return cue_read_common(load, context);
}

static const void *cue_read_clip(mn_load *load, const mn_cue_context *context) {
    motion_cue *cue = cue_read_common(load, context);
    const mn_motion *motion = context->body->features[MN_FEATURE_PLAYBACK];
    int32_t source;
    if (!cue || !mn_motion_require_source(load, motion, context->value, &source)) return NULL;
    const char *name = mn_motion_source_name(motion, source);
    cue->clip = mien_name_of(name);
    if (source < 0 && !strcmp(context->value->key, "once"))
        mn_load_fail(load, MIEN_ERROR_CONTENT, context->value->where, "only a clip can be played once");
    if (source >= 0 && mn_names_find(&motion->clip_names, cue->clip) != source)
        mn_load_fail(load, MIEN_ERROR_CONTENT, context->value->where,
                     "that clip has no name of its own; give it one in body.clips");
    return mn_load_ok(load) ? cue : NULL;
}

static const void *cue_read_layer_weight(mn_load *load, const mn_cue_context *context) {
    motion_cue *cue = cue_read_common(load, context);
    const mn_motion *motion = context->body->features[MN_FEATURE_PLAYBACK];
    if (cue && cue->play.fade < 0)
        cue->play.fade =
            motion->layers[mn_motion_require_layer(load, motion, mn_json_get(context->entry, "layer"))].fade;
    return cue;
}

static const void *cue_read_walk(mn_load *load, const mn_cue_context *context) {
    motion_cue *cue = cue_read_common(load, context);
    const mn_motion *motion = context->body->features[MN_FEATURE_PLAYBACK];
    if (!cue) return NULL;
    if (motion->locomotion.source == MN_SOURCE_NONE) {
        mn_load_fail(load, MIEN_ERROR_CONTENT, context->value->where, "\"%s\" needs a body with \"locomotion\"",
                     context->value->key);
        return NULL;
    }
    cue->place.position = mn_json_vec3(context->value, cue->place.position);
    cue->number = mn_get_number(context->value, "speed", 0);
    cue->face = mn_json_get(context->value, "yaw") != NULL;
    return cue;
}

static const void *cue_read_prop(mn_load *load, const mn_cue_context *context) {
    const mn_json *value = context->value;
    motion_cue *cue = MN_KEEP(load, 1, motion_cue);
    if (!cue) return NULL;
    cue->prop = mn_scene_require_prop(load, context->scene,
                                      value->kind == MN_JSON_OBJECT ? mn_json_require(load, value, "prop") : value);
    cue->place = mn_get_place(value);
    return cue->prop ? cue : NULL;
}

static const void *cue_read_use(mn_load *load, const mn_cue_context *context) {
    const motion_cue *cue = cue_read_prop(load, context);
    const mn_names *known = &context->body->lists[MIEN_LIST_INTERACTIONS];
    return cue && mn_names_require(load, known, cue->prop->desc.interaction, "interaction", context->value->where) >= 0
               ? cue
               : NULL;
}

/* Ends with MIEN_NO_NAME. */
typedef struct blend_cue {
    mien_name name;
    mn_blend_point point;
} blend_cue;

static const void *cue_read_blend(mn_load *load, const mn_cue_context *context) {
    const mn_motion *motion = cue_motion(load, context);
    blend_cue *cues = MN_KEEP(load, (size_t)context->value->count + 1, blend_cue), *next = cues;
    if (!motion || !cues) return NULL;
    MN_JSON_EACH(item, context->value) {
        if (mn_names_require(load, &motion->blend_names, item->key, "blend space", mn_json_key_where(item)) < 0)
            return NULL;
        *next++ = (blend_cue){mien_name_of(item->key), mn_blend_point_read(item)};
    }
    return cues;
}

/* A refusal changes nothing, here as in a game. */
#define MOTION_VERB(name, call) \
    static void cue_apply_##name(mien_scene *scene, mien_actor actor, const void *data) { \
        const motion_cue *cue = data; \
        mien_world *world = scene->world; \
        (void)actor, (void)(call); \
    }

MOTION_VERB(play, mien_actor_play(world, actor, cue->clip, &cue->play))
MOTION_VERB(once, mien_actor_once(world, actor, cue->clip, &cue->play))
MOTION_VERB(cancel, cue->wanted &&mien_actor_cancel_once(world, actor, cue->play.layer))
MOTION_VERB(release, cue->wanted &&mien_actor_release_loop(world, actor, cue->play.layer, cue->quick))
MOTION_VERB(seek, mien_actor_seek(world, actor, cue->play.layer, cue->number))
MOTION_VERB(play_speed, mien_actor_set_play_speed(world, actor, cue->play.layer, (float)cue->number))
MOTION_VERB(layer_weight,
            mien_actor_set_layer_weight(world, actor, cue->play.layer, (float)cue->number, cue->play.fade))
MOTION_VERB(warp, mien_actor_warp(world, actor, cue->play.layer, cue->wanted ? &cue->place : NULL, NULL))
MOTION_VERB(velocity, mien_actor_set_velocity(world, actor, &cue->place.position))
MOTION_VERB(walk_to, mien_actor_walk_to(world, actor, &cue->place, (float)cue->number, cue->face))
MOTION_VERB(leave, cue->wanted &&mien_actor_leave(world, actor, cue->quick))
MOTION_VERB(move_prop, mien_prop_set_place(world, cue->prop->id, &cue->place))
MOTION_VERB(remove_prop, mien_prop_destroy(world, cue->prop->id))

static void cue_apply_use(mien_scene *scene, mien_actor id, const void *data) {
    mn_actor *actor = mn_actor_get(scene->world, id);
    if (actor) mn_actor_use_or_report(actor, ((const motion_cue *)data)->prop->id);
}

static void cue_apply_blend(mien_scene *scene, mien_actor actor, const void *data) {
    for (const blend_cue *cue = data; cue->name; cue++)
        (void)mien_actor_set_blend(scene->world, actor, cue->name, cue->point.x, cue->point.y);
}

const mn_verb mn_motion_verbs[] = {
    {"play", cue_read_clip, cue_apply_play, false},
    {"once", cue_read_clip, cue_apply_once, false},
    {"cancel", cue_read_plain, cue_apply_cancel, false},
    {"release", cue_read_plain, cue_apply_release, false},
    {"seek", cue_read_plain, cue_apply_seek, false},
    {"play_speed", cue_read_plain, cue_apply_play_speed, false},
    {"layer_weight", cue_read_layer_weight, cue_apply_layer_weight, false},
    {"blend", cue_read_blend, cue_apply_blend, false},
    {"warp", cue_read_plain, cue_apply_warp, false},
    {"velocity", cue_read_walk, cue_apply_velocity, false},
    {"walk_to", cue_read_walk, cue_apply_walk_to, false},
    {"use", cue_read_use, cue_apply_use, false},
    {"leave", cue_read_plain, cue_apply_leave, false},
    {"move_prop", cue_read_prop, cue_apply_move_prop, true},
    {"remove_prop", cue_read_prop, cue_apply_remove_prop, true},
    {NULL, NULL, NULL, false},
};
