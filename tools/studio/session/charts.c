/* Feelings and activities' scores over time, and what looks wrong in the motion. */
#include <stdio.h>
#include <string.h>

#include "studio/session/session.h"

static session_series *find_series(render_list *chart, const char *name, bool is_activity) {
    session_series *all = chart->items;
    mien_name handle = mien_name_of(name);
    for (size_t i = 0; i < chart->count; i++)
        if (all[i].handle == handle && all[i].is_activity == is_activity) return &all[i];
    session_series *added = chart->count < SESSION_MOST_SERIES ? RENDER_ADD(chart, 1, session_series) : NULL;
    if (!added) return NULL;
    *added = (session_series){.handle = handle, .is_activity = is_activity};
    (void)snprintf(added->name, sizeof added->name, "%s", name);
    return added;
}

/* Before a series began, it is 0. */
static void note_sample(session_series *series, size_t index, float value) {
    while (series && series->samples.count <= index) {
        float *sample = RENDER_ADD(&series->samples, 1, float);
        if (!sample) return;
        *sample = series->samples.count > index ? value : 0;
    }
}

void session_note_charts(session *self) {
    if (self->step % SESSION_CHART_STEPS) return;
    size_t index = self->step / SESSION_CHART_STEPS;
    for (uint32_t role = 0; role < SESSION_TRAILED_ROLES; role++) {
        mn_actor_view actor = mn_inspect_role(self->scene, role);
        if (!actor.id) continue;
        const mn_names *names = mn_inspect_list(actor.mind, MIEN_LIST_FEELINGS);
        for (uint32_t i = 0; i < names->count && i < SESSION_MOST_SERIES / 2; i++)
            note_sample(find_series(&self->charts[role], names->texts[i], false), index,
                        mien_actor_feeling(actor.world, actor.id, mien_name_of(names->texts[i])));
        names = mn_inspect_list(actor.mind, MIEN_LIST_ACTIVITIES);
        for (uint32_t i = 0; i < names->count && i < SESSION_MOST_SERIES / 2; i++) {
            mien_candidate candidate;
            mien_candidate_init(&candidate, sizeof candidate);
            (void)mien_actor_candidate(actor.world, actor.id, mien_name_of(names->texts[i]), &candidate, NULL);
            note_sample(find_series(&self->charts[role], names->texts[i], true), index, candidate.score);
        }
    }
}

void session_cut_charts(session *self, int64_t after) {
    for (render_list *chart = self->charts; chart < self->charts + SESSION_TRAILED_ROLES; chart++) {
        session_series *all = chart->items;
        size_t kept = (size_t)(after / SESSION_CHART_STEPS + 1);
        for (size_t i = 0; i < chart->count; i++) {
            if (after < 0) free(all[i].samples.items);
            if (all[i].samples.count > kept) all[i].samples.count = kept;
        }
        if (after >= 0) continue;
        free(chart->items);
        *chart = (render_list){0};
    }
}

static bool keep_findings(session *self, motion_watch *watch) {
    const motion_finding *found;
    uint32_t count;
    if (!motion_watch_finish(watch, &found, &count)) return false;
    session_finding *kept = RENDER_ADD(&self->findings, count, session_finding);
    for (uint32_t i = 0; kept && i < count; i++) {
        bool seam = found[i].fault == MOTION_SEAM;
        kept[i] = (session_finding){
            .step = seam ? 0 : (uint32_t)(found[i].time * SESSION_RATE + 0.5),
            .role = (uint32_t)mn_names_find_text(mn_inspect_scene(self->scene).roles, found[i].actor)};
        (void)snprintf(kept[i].text, sizeof kept[i].text, "%s of %.1f cm: %s%s%s", motion_fault_name(found[i].fault),
                       100 * (double)found[i].size, found[i].bone, found[i].clip ? " in " : "",
                       found[i].clip ? found[i].clip : "");
    }
    return kept != NULL;
}

bool session_check_motion(session *self, mien_error *error) {
    uint32_t step = self->step, last = self->end;
    double duration = mien_scene_duration(self->scene);
    if (duration <= SESSION_LONGEST_CHECK && duration * SESSION_RATE > last)
        last = (uint32_t)(duration * SESSION_RATE + 0.5);
    if (!session_restart(self, error)) return false;
    motion_watch *watch = motion_watch_create(self->scene);
    while (watch && self->step < last) {
        session_step(self);
        motion_watch_frame(watch);
    }
    bool kept = watch && keep_findings(self, watch);
    motion_watch_destroy(watch);
    if (!kept) (void)mn_error(error, MIEN_ERROR_MEMORY, "out of memory");
    return session_seek(self, step, error) && kept;
}
