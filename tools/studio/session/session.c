/* Loading, stepping, seeking and reloading. */
#include "studio/session/session.h"

#include <stdio.h>
#include <string.h>

#include "common/host.h"
#include "common/host_scene.h"

enum { SNAPSHOT_BUDGET = 256 << 20 };

static void keep_warning(void *user, const mien_error *warning) {
    session *self = user;
    mien_error *kept = RENDER_ADD(&self->warnings, 1, mien_error);
    if (kept) *kept = *warning;
}

mien_load_desc session_load_desc(session *self) {
    mien_load_desc desc = desk_load_desc(&self->files);
    desc.log = (mien_log){keep_warning, self};
    return desc;
}

static uint32_t trailed_roles(const session *self) {
    uint32_t roles = mien_scene_actor_count(self->scene);
    return roles < SESSION_TRAILED_ROLES ? roles : SESSION_TRAILED_ROLES;
}

static void note_trails(session *self) {
    if (self->step % SESSION_TRAIL_STEPS) return;
    uint32_t roles = trailed_roles(self);
    /* Steps that a reload has wiped out are filled with the present. */
    while (self->trails.count < (size_t)(self->step / SESSION_TRAIL_STEPS + 1) * roles) {
        mien_vec3 *places = RENDER_ADD(&self->trails, roles, mien_vec3);
        if (!places) return;
        for (uint32_t role = 0; role < roles; role++) places[role] = mn_inspect_role(self->scene, role).place.position;
    }
}

const mien_vec3 *session_trail(const session *self, uint32_t role, uint32_t step) {
    size_t index = (size_t)(step / SESSION_TRAIL_STEPS) * trailed_roles(self) + role;
    return role < trailed_roles(self) && index < self->trails.count ? (mien_vec3 *)self->trails.items + index : NULL;
}

static void note_events(session *self) {
    uint32_t count;
    const mien_event *events = mien_world_events(mien_scene_world(self->scene), &count);
    for (const mien_event *event = events; event < events + count; event++) {
        if (event->kind == MIEN_EVENT_RANGE) continue;
        int32_t role = mn_names_find_text(mn_inspect_scene(self->scene).roles,
                                          mien_actor_name(mien_scene_world(self->scene), event->actor));
        session_event *kept = RENDER_ADD(&self->events, 1, session_event);
        if (!kept) return;
        *kept = (session_event){.step = self->step, .role = (uint32_t)role, .kind = event->kind, .edge = event->edge};
        kept->failure = mn_inspect_event_failure(mien_scene_world(self->scene), event);
        (void)snprintf(kept->text, sizeof kept->text, "%s", event->text);
    }
}

void session_branch(session *self) {
    const session_event *events = self->events.items;
    while (self->events.count && events[self->events.count - 1].step > self->step) self->events.count--;
    size_t trails = (size_t)(self->step / SESSION_TRAIL_STEPS + 1) * trailed_roles(self);
    if (self->trails.count > trails) self->trails.count = trails;
    self->furthest = self->step;
    self->findings.count = 0;
    session_cut_charts(self, self->step);
    session_note_charts(self);
    history_cut(&self->past, self->step);
    history_note(&self->past, self->scene, self->step);
    note_trails(self);
}

bool session_restart(session *self, mien_error *error) {
    mien_load_desc desc = session_load_desc(self);
    mien_world_desc world;
    mien_world_desc_init(&world, sizeof world);
    world.max_events = 16384;
    mien_scene *scene = NULL;
    self->warnings.count = 0;
    if (host_scene_load(self->path, &desc, &world, &scene, error) != MIEN_OK) return false;
    mien_scene_destroy(self->scene);
    self->scene = scene;
    self->generation++;
    self->patched = false;
    self->step = 0;
    session_cut_charts(self, -1);
    self->trails.count = 0;
    history_release(&self->past);
    session_restore_entries(self, -1);
    session_branch(self);
    return true;
}

bool session_switch(session *self, const char *path, mien_error *error) {
    char was[SESSION_PATH_SIZE];
    memcpy(was, self->path, sizeof was);
    (void)snprintf(self->path, sizeof self->path, "%s", path);
    render_list entries = self->entries;
    self->entries = (render_list){0};
    bool switched = session_restart(self, error);
    self->entries = entries;
    if (!switched) {
        memcpy(self->path, was, sizeof was);
        return false;
    }
    session_cut_entries(self, -1);
    self->end = 0;
    return true;
}

session *session_open(const char *path, mien_error *error) {
    session *self = calloc(1, sizeof *self);
    if (!self) {
        (void)mn_error(error, MIEN_ERROR_MEMORY, "out of memory");
        return NULL;
    }
    self->past = history_begin(SNAPSHOT_BUDGET);
    /* If there is no such file, the load says so. */
    if (!realpath(path, self->path)) (void)snprintf(self->path, sizeof self->path, "%s", path);
    if (session_restart(self, error)) return self;
    session_close(self);
    return NULL;
}

void session_close(session *self) {
    if (!self) return;
    mien_scene_destroy(self->scene);
    history_release(&self->past);
    session_cut_entries(self, -1);
    free(self->entries.items);
    free(self->events.items);
    free(self->trails.items);
    free(self->findings.items);
    session_cut_charts(self, -1);
    desk_release(&self->files);
    free(self->warnings.items);
    free(self);
}

void session_step(session *self) {
    (void)mien_scene_step(self->scene, 1.0 / SESSION_RATE);
    if (++self->step <= self->furthest) return;
    self->furthest = self->step;
    if (self->end < self->step) self->end = self->step;
    history_note(&self->past, self->scene, self->step);
    note_events(self);
    session_note_charts(self);
    note_trails(self);
}

bool session_seek(session *self, uint32_t step, mien_error *error) {
    int64_t nearest = history_before(&self->past, step);
    if (step < self->step && nearest < 0) {
        if (!session_restart(self, error)) return false;
    } else if (step < self->step || nearest > self->step) {
        if (!history_restore(&self->past, self->scene, step, error)) return false;
        self->step = (uint32_t)nearest;
    }
    while (self->step < step) session_step(self);
    return true;
}

bool session_replay(session *self, mien_error *error) {
    uint32_t step = self->step;
    return session_restart(self, error) && session_seek(self, step, error);
}

/* A reload cannot be taken back, so what would have refused the scene can only be warned of. */
static void warn_of_host_actions(session *self, const mien_load_desc *desc) {
    mn_load load;
    mien_error error;
    if (mn_load_begin(&load, desc)) (void)host_scene_check(&load, self->scene);
    if (mn_load_end(&load, NULL, &error) != MIEN_OK) keep_warning(self, &error);
}

bool session_reload(session *self) {
    mien_load_desc desc = session_load_desc(self);
    self->broken.code = MIEN_OK;
    if (!mien_scene_changed(self->scene, &desc)) return false;
    size_t warned = self->warnings.count;
    uint32_t roles = trailed_roles(self);
    if (mien_scene_reload(self->scene, &desc, &self->broken) != MIEN_OK) {
        self->warnings.count = warned;
        return false;
    }
    mien_error *warnings = self->warnings.items;
    self->warnings.count -= warned;
    if (warned) memmove(warnings, warnings + warned, self->warnings.count * sizeof *warnings);
    self->generation++;
    self->reloads++;
    warn_of_host_actions(self, &desc);
    self->patched = true;
    if (roles != trailed_roles(self)) self->trails.count = 0;
    history_release(&self->past);
    session_restore_entries(self, self->step);
    session_branch(self);
    return true;
}

bool session_watch(session *self) {
    desk_watch(&self->files);
    if (!session_reload(self)) return false;
    desk_parse(&self->files);
    return true;
}
