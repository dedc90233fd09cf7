#include "core/casting.h"

#include "base/watch.h"

typedef struct mn_known {
    mn_watcher watch;
    struct mn_known *next;
    const mien_character *character; /* Only while the watch is alive. */
    uint64_t hash;
    uint32_t number;
} mn_known;

/* Drops the characters that have been destroyed, and `also`; or all of them. */
static void drop_known(mien_world *world, const mien_character *also, bool all) {
    uint32_t left = 0;
    for (mn_known **link = &world->known, *known; (known = *link) != NULL;) {
        if (all || known->character == also || !mn_watch_alive(&known->watch)) {
            *link = known->next;
            mn_watch_end(&known->watch);
            mn_release(&world->desc.allocator, known, sizeof *known);
        } else {
            link = &known->next;
            left++;
        }
    }
    world->next_known_sweep = world->known_count + left + 8;
}

uint32_t mn_world_remember(mien_world *world, const mien_character *character) {
    mn_known *known = (mn_known *)mn_watch_find(character->life, world);
    if (known) return known->number;
    if (world->known_count >= world->next_known_sweep) drop_known(world, NULL, false);
    known = mn_allocate(&world->desc.allocator, sizeof *known);
    if (!known) return 0;
    *known = (mn_known){.next = world->known, .character = character, .hash = character->hash};
    known->number = ++world->known_count;
    mn_watch_begin(&known->watch, character->life, world);
    world->known = known;
    return known->number;
}

const mien_character *mn_world_recall(const mien_world *world, uint32_t number, uint64_t hash) {
    const mien_character *found = NULL;
    for (mn_known *known = world->known; known; known = known->next) {
        if (known->hash != hash || !mn_watch_alive(&known->watch)) continue;
        if (known->number == number) return known->character;
        if (!found) found = known->character;
    }
    return found;
}

void mn_world_forget(mien_world *world, const mien_character *character) { drop_known(world, character, !character); }

const mn_casting *mn_scene_casting_at(mn_load *load, const mien_scene *scene, double time) {
    mn_casting *castings = MN_SCRATCH(load, scene->role_names.count, mn_casting);
    if (!castings) return NULL;
    for (uint32_t i = 0; i < scene->role_names.count; i++)
        castings[i] = (mn_casting){scene->roles[i].character, scene->roles[i].character};
    for (uint32_t i = 0; i < scene->cue_count && scene->cues[i].time <= time + MN_CUE_SLACK; i++) {
        if (scene->cues[i].verb->read) continue; /* Only "swap" has none. */
        const mn_casting *swap = scene->cues[i].data;
        if (swap->mind) castings[scene->cues[i].role].mind = swap->mind;
        if (swap->body) castings[scene->cues[i].role].body = swap->body;
    }
    return castings;
}

int32_t mn_actor_role(const mn_actor *actor) {
    const mien_scene *scene = actor->world->scene;
    int32_t role = scene ? mn_names_find_text(&scene->role_names, actor->name) : -1;
    return role >= 0 && scene->roles[role].actor == actor->id ? role : -1;
}
