/* Actions: who controls an actor, the host's code or its own mind. Every character has this feature.
 * Uses: playback, locomotion. */
#include "core/scene.h"
#include "features/action/action.h"

enum { ACTION_SAVE_BYTES = 1024 };

static void suspend_features(mn_actor *actor) {
    for (int feature = 0; feature < MN_FEATURE_COUNT; feature++)
        if (actor->features[feature] && mn_features[feature]->suspend) mn_features[feature]->suspend(actor);
}

static void stop_directing(const mien_action_call *call) { suspend_features(mn_actor_get(call->world, call->actor)); }

/* The action that leaves an actor to its own mind. */
const mn_action_kind mn_action_director = {.desc = {.stop = stop_directing}, .name = "director"};
/* The same, with its story set aside. */
const mn_action_kind mn_action_life = {.desc = {.stop = stop_directing}, .name = "life"};

static bool read_action(mn_load *load, mien_character *character, const mn_json *content) {
    (void)load, (void)content;
    character->features[MN_FEATURE_ACTION] = &mn_action_director;
    character->state_sizes[MN_FEATURE_ACTION] = sizeof(mn_action_state);
    return true;
}

static void init_action(mn_actor *actor) {
    mn_actor_action(actor)->name = mien_name_of(mn_action_director.name);
    mn_actor_action(actor)->directed = 1;
}

static void remove_action(mn_actor *actor) {
    actor->world->stepping = true;
    mn_action_stop(actor);
    actor->world->stepping = false;
}

/* NULL if there is nothing to call: the director alone thinks with the other parts, on any thread. */
static const mn_action_kind *kind_to_call(const mn_actor *actor, mien_name director) {
    mien_name name = mn_actor_action(actor)->name;
    return name == director || name == MIEN_NO_NAME ? NULL : mn_action_find(actor->world, name);
}

static void think_action(mn_actor *actor, const mn_action_kind *kind, double seconds) {
    for (; kind; kind = kind->base) {
        mien_action_call call = mn_action_call(actor, kind);
        if (kind == &mn_action_director || kind == &mn_action_life ||
            (kind->desc.think && kind->desc.think(&call, seconds)))
            break;
    }
    if ((kind != &mn_action_director && mn_actor_action(actor)->directed) ||
        (kind != &mn_action_life && mn_actor_action(actor)->living))
        suspend_features(actor);
    mn_actor_action(actor)->directed = kind == &mn_action_director;
    mn_actor_action(actor)->living = kind == &mn_action_life;
}

static void think_actions(mien_world *world, double seconds) {
    mn_action_shared *shared = mn_world_actions(world);
    mn_actions_settle(world);
    if (!shared->busy) return;
    shared->busy = 0;
    mien_name director = mien_name_of(mn_action_director.name);
    MN_EACH_ACTOR(actor, world) {
        const mn_action_kind *kind = kind_to_call(actor, director);
        if (!kind) continue;
        shared->busy = 1;
        think_action(actor, kind, mn_actor_seconds_left(actor, seconds));
    }
}

static void lead_action(mn_actor *actor, double seconds) {
    const mn_action_kind *kind = kind_to_call(actor, mien_name_of(mn_action_director.name));
    if (kind) think_action(actor, kind, seconds);
}

static void rejoin_action(mn_actor *actor, double late) {
    (void)late;
    const mn_action_state *state = mn_actor_action(actor);
    if (kind_to_call(actor, mien_name_of(mn_action_director.name))) mn_world_actions(actor->world)->busy = 1;
    if (state->swapping || state->unstarted) mn_world_actions(actor->world)->waiting = 1;
}

static bool action_swaps_wait(const mien_world *world) { return mn_world_actions(world)->waiting; }

/* Swaps wait for the end of the step. If no action has a post_think, that is here, where a server comes too. */
static void settle_actions_after_move(mien_world *world) {
    for (const mn_action_kind *kind = world->host[MN_FEATURE_ACTION]; kind; kind = kind->next)
        if (kind->desc.post_think) return;
    mn_actions_settle(world);
}

static void post_think_actions(mien_world *world) {
    if (mn_world_actions(world)->busy) {
        mien_name director = mien_name_of(mn_action_director.name);
        MN_EACH_ACTOR(actor, world) {
            for (const mn_action_kind *kind = kind_to_call(actor, director); kind; kind = kind->base) {
                mien_action_call call = mn_action_call(actor, kind);
                if (kind->desc.post_think && kind->desc.post_think(&call)) break;
            }
        }
    }
    mn_actions_settle(world);
}

static void save_action_texts(const mn_actor *actor, const mn_action_kind *kind, mn_writer *writer) {
    while (kind && !kind->desc.save) kind = kind->base;
    if (!kind) return;
    bool was_stepping = actor->world->stepping;
    actor->world->stepping = true;
    mn_write_object(writer, "texts");
    for (; kind; kind = kind->base) {
        if (!kind->desc.save) continue;
        char text[ACTION_SAVE_BYTES + 1] = "";
        mien_action_call call = mn_action_call(actor, kind);
        kind->desc.save(&call, text, ACTION_SAVE_BYTES);
        mn_write_string(writer, kind->name, text);
    }
    mn_write_end(writer);
    actor->world->stepping = was_stepping;
}

/* Commands are not saved: no key is down when a game is loaded. */
static void save_action(const mn_actor *actor, mn_writer *writer) {
    const mn_action_state *state = mn_actor_action(actor);
    const mn_action_kind *kind = mn_action_find(actor->world, state->swapping ? state->next : state->name);
    if (kind == &mn_action_director) return;
    mn_write_string(writer, "name", kind ? kind->name : "");
    if (kind && !state->swapping && !state->unstarted) save_action_texts(actor, kind, writer);
}

static bool load_action_text(mn_load *load, mn_actor *actor, const mn_action_kind *kind, const mn_json *text) {
    mien_action_call call = mn_action_call(actor, kind);
    bool was_stepping = actor->world->stepping;
    actor->world->stepping = true;
    bool loaded = kind->desc.load(&call, text->as.string);
    actor->world->stepping = was_stepping;
    return loaded || mn_fail(load, text->where, "the action \"%s\" refuses what was saved for it", kind->name);
}

static bool restore_action(mn_load *load, mn_actor *actor, const mn_json *saved) {
    const char *name = mn_get_string(saved, "name", mn_action_director.name);
    const mn_action_kind *kind = mn_action_find(actor->world, mien_name_of(name)), *lineage[MN_MAX_BASES + 1];
    if (!kind && *name) mn_warn(load, saved->where, "there is no action \"%.200s\" any more", name);
    if (kind == &mn_action_director || (!kind && *name)) return true;
    mn_action_state *state = mn_actor_action(actor);
    *state = (mn_action_state){.name = mien_name_of(name), .unstarted = 1};
    *mn_world_actions(actor->world) = (mn_action_shared){1, 1};
    for (uint32_t i = 0, count = mn_action_lineage(kind, lineage); i < count; i++) {
        const mn_json *text = mn_json_get(mn_json_get(saved, "texts"), lineage[i]->name);
        if (!lineage[i]->desc.load || !mn_json_is(text, MN_JSON_STRING)) continue;
        if (!load_action_text(load, actor, lineage[i], text)) return false;
        state->unstarted = 0;
    }
    return true;
}

static size_t action_shared_size(const mien_world_desc *desc) {
    (void)desc;
    return sizeof(mn_action_shared);
}

static void destroy_action_kinds(mien_world *world) {
    for (mn_action_kind *kind = world->host[MN_FEATURE_ACTION], *next; kind; kind = next) {
        next = kind->next;
        mn_release(&world->desc.allocator, kind, sizeof *kind);
    }
}

static bool read_host_actions(mn_load *load, mien_scene *scene, const mn_json *section) {
    const mn_json *list = mn_json_get(section, "host_actions");
    if (!list) return true;
    uint32_t count = mn_json_count(list);
    mn_host_actions *wanted = MN_KEEP(load, 1, mn_host_actions);
    mn_where *wheres = MN_KEEP(load, count, mn_where);
    const char **names = MN_SCRATCH(load, count, const char *);
    if (!wanted || !wheres || !names) return false;
    for (uint32_t i = 0; i < count; i++) {
        names[i] = mn_json_string(&list->items[i], "");
        wheres[i] = list->items[i].where;
        wheres[i].file = mn_keep_text(load, wheres[i].file ? wheres[i].file : scene->path);
    }
    wanted->wheres = wheres;
    scene->features[MN_FEATURE_ACTION] = wanted;
    return mn_names_build(load, names, count, &wanted->sets) && mn_load_ok(load);
}

static const void *read_action_cue(mn_load *load, const mn_cue_context *context) {
    return mn_keep_text(load, context->value->as.string);
}

/* The host registers its actions after the scene has loaded, so a name cannot be checked sooner. */
static void apply_action_cue(mien_scene *scene, mien_actor actor, const void *cue) {
    if (mien_actor_set_action(scene->world, actor, mien_name_of(cue)) != MIEN_ERROR_NOT_FOUND) return;
    mn_step now = mn_actor_now(mn_actor_get(scene->world, actor));
    mn_emit(&now, 0, MIEN_EVENT_ACTION, MIEN_EDGE_FAILED, cue, 0, 0);
}

/* A list of them ends with MIEN_NO_NAME. */
typedef struct command_cue {
    mien_name command;
    float value;
} command_cue;

static const void *read_command_cue(mn_load *load, const mn_cue_context *context) {
    command_cue *cues = MN_KEEP(load, (size_t)mn_json_count(context->value) + 3, command_cue);
    if (!cues) return NULL;
    mien_name tapped = mien_name_of(mn_json_string(context->value, NULL));
    cues[0] = (command_cue){tapped, 1};
    cues[1] = (command_cue){tapped, 0};
    uint32_t count = 0;
    MN_JSON_EACH(member, context->value) {
        if (*member->key) cues[count++] = (command_cue){mien_name_of(member->key), (float)member->as.number};
    }
    return cues;
}

static void apply_command_cue(mien_scene *scene, mien_actor actor, const void *cue) {
    for (const command_cue *each = cue; each->command != MIEN_NO_NAME; each++)
        (void)mien_actor_command(scene->world, actor, each->command, each->value);
}

static const mn_verb action_verbs[] = {
    {"action", read_action_cue, apply_action_cue, false}, {"command", read_command_cue, apply_command_cue, false}, {0}};

const mn_feature mn_feature_action = {
    .name = "action",
    .read = read_action,
    .init = init_action,
    .remove = remove_action,
    .save = save_action,
    .restore = restore_action,
    .shared_size = action_shared_size,
    .before_think = think_actions,
    .before_lead = lead_action,
    .rejoin = rejoin_action,
    .actors_meet = action_swaps_wait,
    .after_move = settle_actions_after_move,
    .after_post_think = post_think_actions,
    .destroy_host = destroy_action_kinds,
    .read_scene = read_host_actions,
    .verbs = action_verbs,
};
