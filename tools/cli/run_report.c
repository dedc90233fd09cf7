#include "cli/run_report.h"

#include <stdio.h>

#include "base/maths.h"
#include "cli/run_life.h"

static const char *const kind_names[] = {"range", "once",     "prop",   "story", "action",  "check", "sound", "trigger",
                                         "walk",  "activity", "reflex", "state", "gesture", "carry", "air"};
static const char *const edge_names[] = {"start", "end", "cancelled", "hold", "passed", "failed"};

static const struct {
    const char *key;
    mien_list list;
    bool of_mind, zeros;
    float (*read)(const mien_world *world, mien_actor actor, mien_name name);
} readings[] = {{"feelings", MIEN_LIST_FEELINGS, true, true, mien_actor_feeling},
                {"reactions", MIEN_LIST_REACTIONS, true, false, mien_actor_signal},
                {"channels", MIEN_LIST_CHANNELS, true, true, mien_actor_signal},
                {"parameters", MIEN_LIST_PARAMETERS, false, true, mien_actor_parameter},
                {"morphs", MIEN_LIST_MORPHS, false, false, mien_actor_morph}};

static const char *actor_text(const mien_world *world, mien_actor actor) {
    const char *name = mien_actor_name(world, actor);
    return name ? name : "";
}

void run_write_events(mn_writer *writer, const mien_world *world) {
    uint32_t count;
    const mien_event *events = mien_world_events(world, &count);
    for (const mien_event *event = events; event < events + count; event++) {
        mn_write_object(writer, NULL);
        mn_write_number(writer, "at", event->time);
        mn_write_string(writer, "actor", actor_text(world, event->actor));
        mn_write_string(writer, "kind", kind_names[event->kind]);
        mn_write_string(writer, "name", event->text);
        mn_write_string(writer, "edge", edge_names[event->edge]);
        mn_write_float(writer, "value", event->value);
        if (mn_inspect_event_failure(world, event))
            mn_write_string(writer, "reason", mn_inspect_failure_word(mn_inspect_event_failure(world, event)));
        mn_write_end(writer);
    }
}

void run_print_events(const mien_world *world) {
    uint32_t count;
    const mien_event *events = mien_world_events(world, &count);
    for (const mien_event *event = events; event < events + count; event++) {
        /* Every footstep is a range, and they would bury the rest. */
        if (event->kind == MIEN_EVENT_RANGE) continue;
        mien_failure failure = mn_inspect_event_failure(world, event);
        cli_print("%8.3f  %-10s %-8s %-20s %s%s%s\n", event->time, actor_text(world, event->actor),
                  kind_names[event->kind], event->text, edge_names[event->edge], failure ? ": " : "",
                  failure ? mien_failure_text(failure) : "");
    }
}

/* To `writer`, or for people if that is NULL. */
static void report_readings(mn_writer *writer, const mn_actor_view *actor, size_t which) {
    const mn_names *names = mn_inspect_list(readings[which].of_mind ? actor->mind : actor->body, readings[which].list);
    if (writer) mn_write_object(writer, readings[which].key);
    bool any = false;
    for (uint32_t i = 0; i < names->count; i++) {
        float value = readings[which].read(actor->world, actor->id, mien_name_of(names->texts[i]));
        if (writer && (value != 0 || readings[which].zeros)) mn_write_float(writer, names->texts[i], value);
        if (writer || fabsf(value) < 0.005f) continue;
        cli_print("%s%s%s %s %.2f", any ? "," : "  ", any ? "" : readings[which].key, any ? "" : ":", names->texts[i],
                  (double)value);
        any = true;
    }
    if (writer) mn_write_end(writer);
    if (any) cli_print("\n");
}

/* To `writer`, or for people if that is NULL. */
static void report_graphs(mn_writer *writer, const mn_actor_view *actor) {
    const mn_names *graphs = mn_inspect_graphs(actor->body);
    if (!graphs) return;
    if (writer) mn_write_object(writer, "graphs");
    for (uint32_t i = 0; i < graphs->count; i++) {
        mn_machine_view machine;
        mien_why why;
        if (!mn_inspect_machine(actor->world, actor->id, i, &machine)) continue;
        mn_graph_state_view state = mn_inspect_graph_state(actor->body, i, machine.state);
        if (mien_actor_why(actor->world, actor->id, mien_name_of(state.full_name), &why) != MIEN_OK) continue;
        if (!writer) {
            cli_print("  %s\n", why.text);
            continue;
        }
        mn_write_object(writer, graphs->texts[i]);
        mn_write_string(writer, "state", state.name);
        mn_write_number(writer, "time", machine.time);
        mn_write_string(writer, "why", why.text);
        mn_write_end(writer);
    }
    if (writer) mn_write_end(writer);
}

bool run_report_why(mn_writer *writer, const mien_scene *scene, const char *name) {
    bool known = false;
    if (writer) mn_write_object(writer, "why");
    for (uint32_t role = 0; role < mien_scene_actor_count(scene); role++) {
        mn_actor_view actor = mn_inspect_role(scene, role);
        mien_why why;
        if (mien_actor_why(actor.world, actor.id, mien_name_of(name), &why) != MIEN_OK) continue;
        known = true;
        if (writer)
            mn_write_string(writer, actor.name, why.text);
        else
            cli_print("%s, %s: %s\n", actor.name, name, why.text);
    }
    if (writer) mn_write_end(writer);
    return known;
}

static void write_values_and_sprites(mn_writer *writer, const mn_actor_view *actor) {
    const mn_names *values = mn_inspect_list(actor->body, MIEN_LIST_VALUES),
                   *sprites = mn_inspect_list(actor->body, MIEN_LIST_SPRITES);
    mn_write_object(writer, "values");
    for (uint32_t i = 0, count; i < values->count; i++) {
        const float *numbers = mien_actor_value(actor->world, actor->id, mien_name_of(values->texts[i]), &count);
        mn_write_floats(writer, values->texts[i], numbers, count);
    }
    mn_write_end(writer);
    mn_write_object(writer, "sprites");
    for (uint32_t i = 0; i < sprites->count; i++)
        mn_write_number(writer, sprites->texts[i],
                        mien_actor_sprite(actor->world, actor->id, mien_name_of(sprites->texts[i])));
    mn_write_end(writer);
}

static void write_actor(mn_writer *writer, const mn_actor_view *actor) {
    mien_matrix transform;
    (void)mien_actor_transform(actor->world, actor->id, &transform);
    mn_write_object(writer, actor->name);
    mn_write_vec3(writer, "position", actor->place.position);
    mn_write_float(writer, "yaw", (float)mn_degrees(actor->place.yaw));
    mn_write_bool(writer, "asleep", actor->asleep);
    for (size_t i = 0; i < MN_COUNT(readings); i++) report_readings(writer, actor, i);
    run_report_life(writer, actor);
    report_graphs(writer, actor);
    write_values_and_sprites(writer, actor);
    cli_show_materials(writer, actor->model, actor->world, actor->id);
    cli_write_nodes(writer, actor->model, actor->matrices, actor->weights, &transform);
    mn_write_end(writer);
}

static void write_props(mn_writer *writer, const mien_scene *scene) {
    const mien_world *world = mien_scene_world(scene);
    mn_prop_view prop;
    mien_place place;
    mn_write_object(writer, "props");
    for (uint32_t i = 0; mn_inspect_prop(scene, i, &prop); i++) {
        if (mien_prop_place(world, prop.id, &place) != MIEN_OK) continue;
        mn_write_object(writer, prop.desc->name);
        mn_write_vec3(writer, "position", place.position);
        mn_write_float(writer, "yaw", (float)mn_degrees(place.yaw));
        if (mien_prop_user(world, prop.id))
            mn_write_string(writer, "user", actor_text(world, mien_prop_user(world, prop.id)));
        mn_write_end(writer);
    }
    mn_write_end(writer);
}

void run_write_state(mn_writer *writer, const mien_scene *scene) {
    char hash[17];
    (void)snprintf(hash, sizeof hash, "%016llx", (unsigned long long)mien_world_hash(mien_scene_world(scene)));
    mn_write_number(writer, "time", round(mien_world_time(mien_scene_world(scene)) * 1e7) / 1e7);
    mn_write_string(writer, "hash", hash);
    mn_write_object(writer, "actors");
    for (uint32_t role = 0; role < mien_scene_actor_count(scene); role++) {
        mn_actor_view actor = mn_inspect_role(scene, role);
        write_actor(writer, &actor);
    }
    mn_write_end(writer);
    write_props(writer, scene);
}

void run_print_state(const mien_scene *scene) {
    cli_print("After %g s, the hash is %016llx.\n", mien_world_time(mien_scene_world(scene)),
              (unsigned long long)mien_world_hash(mien_scene_world(scene)));
    for (uint32_t role = 0; role < mien_scene_actor_count(scene); role++) {
        mn_actor_view actor = mn_inspect_role(scene, role);
        mien_place place = actor.place;
        cli_print("%s: at %.3f, %.3f, %.3f, yaw %.1f%s\n", actor.name, (double)place.position.x,
                  (double)place.position.y, (double)place.position.z, mn_degrees(place.yaw),
                  actor.asleep ? ", asleep" : "");
        for (size_t i = 0; i < MN_COUNT(readings); i++) report_readings(NULL, &actor, i);
        run_report_life(NULL, &actor);
        report_graphs(NULL, &actor);
    }
}
