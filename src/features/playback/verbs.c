/* The timeline's verbs for clips and layers. */
#include <string.h>

#include "content/format.h"
#include "core/scene.h"
#include "features/playback/actor.h"

/* What any of these verbs needs. Things are kept by name, since the actor's body may be swapped in the meantime. */
typedef struct playback_cue {
    mien_play_desc play;
    mien_name clip;
    double number;
    bool wanted, quick;
} playback_cue;

static const mn_playback *cue_playback(mn_load *load, const mn_cue_context *context) {
    const mn_playback *playback = context->body->features[MN_FEATURE_PLAYBACK];
    if (!playback)
        mn_load_fail(load, MIEN_ERROR_CONTENT, context->value->where, "\"%s\" needs an actor with a model",
                     context->value->key);
    return playback;
}

bool mn_cue_require_layer(mn_load *load, const mn_cue_context *context) {
    const mn_playback *playback = cue_playback(load, context);
    return playback && mn_playback_require_layer(load, playback, mn_json_get(context->entry, "layer")) >= 0;
}

static playback_cue *cue_read_common(mn_load *load, const mn_cue_context *context) {
    const mn_json *entry = context->entry, *value = context->value;
    playback_cue *cue = MN_KEEP(load, 1, playback_cue);
    if (!cue || !mn_cue_require_layer(load, context)) return NULL;
    mien_play_desc_init(&cue->play, sizeof cue->play);
    cue->play.layer = mien_name_of(mn_get_string(entry, "layer", NULL));
    cue->play.start = mn_get_number(entry, "start", -1);
    cue->play.speed = mn_field_float(entry, "speed");
    cue->play.fade = mn_get_float(entry, "fade", -1);
    cue->play.repeat = (mien_repeat)mn_field_keyword(entry, "repeat");
    cue->play.chain = mn_field_bool(entry, "chain");
    cue->number = mn_json_number(value, 0);
    cue->wanted = mn_json_bool(value, true);
    cue->quick = mn_field_bool(entry, "quick");
    return cue;
}

static const void *cue_read_plain(mn_load *load, const mn_cue_context *context) {
    return cue_read_common(load, context);
}

static const void *cue_read_clip(mn_load *load, const mn_cue_context *context) {
    playback_cue *cue = cue_read_common(load, context);
    const mn_playback *playback = context->body->features[MN_FEATURE_PLAYBACK];
    int32_t source;
    if (!cue || !mn_playback_require_source(load, playback, context->value, &source)) return NULL;
    const mn_playable *playable = mn_playback_playable(playback, source);
    cue->clip = mien_name_of(playable->name);
    if (!playable->clip && !strcmp(context->value->key, "once"))
        mn_load_fail(load, MIEN_ERROR_CONTENT, context->value->where, "only a clip can be played once");
    if (playable->clip && mn_names_find(&playback->clip_names, cue->clip) != source)
        mn_load_fail(load, MIEN_ERROR_CONTENT, context->value->where,
                     "that clip has no name of its own; give it one in body.clips");
    return mn_load_ok(load) ? cue : NULL;
}

static const void *cue_read_layer_weight(mn_load *load, const mn_cue_context *context) {
    playback_cue *cue = cue_read_common(load, context);
    const mn_playback *playback = context->body->features[MN_FEATURE_PLAYBACK];
    if (cue && cue->play.fade < 0)
        cue->play.fade =
            playback->layers[mn_playback_require_layer(load, playback, mn_json_get(context->entry, "layer"))].fade;
    return cue;
}

/* Ends with MIEN_NO_NAME. */
typedef struct blend_cue {
    mien_name name;
    mn_blend_point point;
} blend_cue;

static const void *cue_read_blend(mn_load *load, const mn_cue_context *context) {
    const mn_playback *playback = cue_playback(load, context);
    blend_cue *cues = MN_KEEP(load, (size_t)context->value->count + 1, blend_cue), *next = cues;
    if (!playback || !cues) return NULL;
    MN_JSON_EACH(item, context->value) {
        if (mn_names_require(load, &playback->blend_names, item->key, "blend space", mn_json_key_where(item)) < 0)
            return NULL;
        *next++ = (blend_cue){mien_name_of(item->key), mn_blend_point_read(item)};
    }
    return cues;
}

/* A refusal changes nothing, here as in a game. */
#define PLAYBACK_VERB(name, call) \
    static void cue_apply_##name(mien_scene *scene, mien_actor actor, const void *data) { \
        const playback_cue *cue = data; \
        mien_world *world = scene->world; \
        (void)actor, (void)(call); \
    }

PLAYBACK_VERB(play, mien_actor_play(world, actor, cue->clip, &cue->play))
PLAYBACK_VERB(once, mien_actor_once(world, actor, cue->clip, &cue->play))
PLAYBACK_VERB(cancel, cue->wanted &&mien_actor_cancel_once(world, actor, cue->play.layer))
PLAYBACK_VERB(release, cue->wanted &&mien_actor_release_loop(world, actor, cue->play.layer, cue->quick))
PLAYBACK_VERB(seek, mien_actor_seek(world, actor, cue->play.layer, cue->number))
PLAYBACK_VERB(play_speed, mien_actor_set_play_speed(world, actor, cue->play.layer, (float)cue->number))
PLAYBACK_VERB(layer_weight,
              mien_actor_set_layer_weight(world, actor, cue->play.layer, (float)cue->number, cue->play.fade))

static void cue_apply_blend(mien_scene *scene, mien_actor actor, const void *data) {
    for (const blend_cue *cue = data; cue->name; cue++)
        (void)mien_actor_set_blend(scene->world, actor, cue->name, cue->point.x, cue->point.y);
}

const mn_verb mn_playback_verbs[] = {
    {"play", cue_read_clip, cue_apply_play, false},
    {"once", cue_read_clip, cue_apply_once, false},
    {"cancel", cue_read_plain, cue_apply_cancel, false},
    {"release", cue_read_plain, cue_apply_release, false},
    {"seek", cue_read_plain, cue_apply_seek, false},
    {"play_speed", cue_read_plain, cue_apply_play_speed, false},
    {"layer_weight", cue_read_layer_weight, cue_apply_layer_weight, false},
    {"blend", cue_read_blend, cue_apply_blend, false},
    {NULL, NULL, NULL, false},
};
