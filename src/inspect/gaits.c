/* Views of feet, locomotion sets and measured gaits. */
#include <string.h>

#include "collision/underfoot.h"
#include "features/animators/animator.h"
#include "features/locomotion/gait.h"
#include "inspect.h"

bool mn_inspect_underfoot(const mien_world *world, const mien_vec3 *at, float reach, mien_hit *hit) {
    return world->desc.collision.ray && mn_ray_underfoot(&world->desc.collision, *at, reach, reach, reach / 2, hit);
}

float mn_inspect_height(const mien_character *body) {
    return ((const mn_playback *)body->features[MN_FEATURE_PLAYBACK])->height;
}

mn_feet_view mn_inspect_feet(const mien_character *body) {
    const mn_animators *stack = body->features[MN_FEATURE_ANIMATORS];
    mn_feet_view view = {0};
    for (uint32_t i = 0; stack && i < stack->count && !view.count; i++) {
        const mn_feet *feet = stack->items[i].kind == MN_ANIMATOR_FEET ? &stack->items[i].as.feet : NULL;
        for (; feet && view.count < feet->leg_count && view.count < MN_VIEW_MOST_FEET; view.count++)
            view.ankles[view.count] = feet->legs[view.count].chain.bones[feet->legs[view.count].chain.count - 1];
    }
    if (view.count) return view;
    const mn_humanoid *humanoid = &body->model->humanoid;
    for (int side = 0; humanoid->complete && side < 2; side++) {
        int32_t node = humanoid->nodes[(side ? MN_BONE_RIGHT : MN_BONE_LEFT) + MN_SIDE_FOOT];
        if (node >= 0) view.ankles[view.count++] = (uint32_t)node;
    }
    return view;
}

static const mn_locomotion *gaits_view_set(const mien_character *body, uint32_t index) {
    if (!body->features[MN_FEATURE_LOCOMOTION] || index >= mn_character_sets(body)->count) return NULL;
    return &mn_character_sets(body)->items[index];
}

bool mn_inspect_set(const mien_character *body, uint32_t index, mn_set_view *view) {
    const mn_locomotion *set = gaits_view_set(body, index);
    if (!set) return false;
    *view = (mn_set_view){set->blend.name,   set->blend.members[0].x, set->blend.members[set->gait_count - 1].x,
                          set->acceleration, set->turn_rate,          set->direction_count > 1};
    return true;
}

/* A gait in place is played from a copy of its clip, which has the same name. */
static const mn_blend_member *gaits_view_member(const mn_blend *blend, const mn_clip *clip) {
    for (uint32_t i = 0; i < blend->count; i++)
        if (blend->members[i].clip->name == clip->name) return &blend->members[i];
    return NULL;
}

static bool gaits_view_graphs_loop(const mien_character *body, const mn_clip *clip) {
    const mn_names *graphs = mn_inspect_graphs(body);
    for (uint32_t graph = 0; graphs && graph < graphs->count; graph++) {
        for (uint32_t i = 0; i < mn_inspect_graph(body, graph).states->count; i++) {
            mn_graph_state_view state = mn_inspect_graph_state(body, graph, i);
            if (!state.plays || strcmp(state.plays, clip->name) != 0) continue;
            mn_exit_view exit;
            bool ends = false;
            for (mn_exit_id id = {graph, (int32_t)i, 0}; mn_inspect_exit(body, id, &exit); id.index++)
                ends |= exit.next;
            if (state.repeat < 0 ? !ends : state.repeat == MIEN_REPEAT_LOOP) return true;
        }
    }
    return false;
}

bool mn_inspect_clip_loops(const mien_character *body, uint32_t index) {
    const mn_playback *playback = body->features[MN_FEATURE_PLAYBACK];
    const mn_clip *clip = &playback->clips[index];
    bool loops = clip->loop != NULL;
    const mn_locomotion *set;
    for (uint32_t i = 0; (set = gaits_view_set(body, i)); i++) {
        loops |= gaits_view_member(&set->blend, clip) != NULL;
        for (uint32_t k = 0; k < set->manoeuvre_count; k++)
            loops |= set->manoeuvres[k].kind == MN_MANOEUVRE_FALL && set->manoeuvres[k].clip == clip;
    }
    for (uint32_t i = 0; i < playback->blend_names.count; i++)
        loops |= gaits_view_member(&playback->blends[i], clip) != NULL;
    for (uint32_t i = 0; i < playback->layer_names.count; i++)
        loops |= playback->layers[i].first.source == (int32_t)index &&
                 playback->layers[i].first.head.repeat == MIEN_REPEAT_LOOP;
    for (uint32_t i = 0; i < playback->drive_count; i++)
        loops |= playback->drives[i].clip == index && playback->drives[i].loop;
    return loops || gaits_view_graphs_loop(body, clip);
}

/* In model space: as a set has it, or by its root, or else by its feet if they show more than a fidget. */
static bool gaits_view_velocity(mn_load *load, const mien_character *body, const mn_clip *clip,
                                const mn_feet_view *feet, mn_gait_view *view, mien_vec3 *velocity) {
    float length = (float)(clip->end - clip->start), least = 0.1f * mn_inspect_height(body);
    *velocity = mn_vec3(0, 0, 0);
    if (clip->root.count > 1) {
        mien_place travel = mn_polyline_travel(&clip->root, clip->start, clip->end);
        *velocity = mn_scale(mn_vec3(travel.position.x, 0, travel.position.z), 1 / length);
        view->turn = travel.yaw;
        if (mn_length(*velocity) > 0.1f * least || fabsf(travel.yaw) > 0.1f) return true;
    }
    view->in_place = true;
    const mn_locomotion *set;
    for (uint32_t i = 0; (set = gaits_view_set(body, i)); i++) {
        const mn_blend_member *gait = gaits_view_member(&set->blend, clip);
        if (!gait || gait >= set->blend.members + set->idle) continue;
        *velocity = mn_turn(gait->y - body->model->facing, mn_vec3(0, 0, gait->x));
        return true;
    }
    if (feet->count && !mn_gait_ground_velocity(load, &body->model->skeleton, clip, feet->ankles[0], velocity))
        return false;
    if (mn_length(*velocity) < least) *velocity = mn_vec3(0, 0, 0);
    return true;
}

static bool gaits_view_footfalls(mn_load *load, const mn_clip *clip, const mn_contacts *contacts,
                                 const mn_feet_view *feet, mn_gait_view *view) {
    mn_footfall_view *footfalls = MN_SCRATCH(load, (size_t)feet->count * contacts->count, mn_footfall_view);
    double interval = (clip->end - clip->start) / contacts->count;
    view->footfalls = footfalls;
    for (uint32_t i = 0; footfalls && i < contacts->count; i++) {
        uint32_t landed = contacts->planted[i] & ~contacts->planted[(i ? i : contacts->count) - 1];
        for (uint32_t foot = 0; foot < feet->count; foot++) {
            if (!(landed >> foot & 1)) continue;
            uint32_t held = 1;
            while (contacts->planted[(i + held) % contacts->count] >> foot & 1) held++;
            footfalls[view->footfall_count++] =
                (mn_footfall_view){feet->ankles[foot], clip->start + interval * i, interval * held};
        }
    }
    return footfalls != NULL;
}

bool mn_inspect_gait(mn_load *load, const mien_character *body, uint32_t index, mn_gait_view *view) {
    const mn_clip *clip = mn_inspect_clip(body, index);
    const mn_skeleton *skeleton = &body->model->skeleton;
    mn_feet_view feet = mn_inspect_feet(body);
    mien_vec3 velocity;
    *view = (mn_gait_view){0};
    if (clip->end - clip->start < 0.01) return true;
    if (!gaits_view_velocity(load, body, clip, &feet, view, &velocity)) return false;
    view->speed = mn_length(velocity);
    if (view->speed > 0) view->bearing = mn_wrap_angle(mn_atan2f(velocity.x, velocity.z) + body->model->facing);
    if (!feet.count || (view->speed == 0 && view->turn == 0)) return true;

    mn_stance_foot measured[MN_VIEW_MOST_FEET];
    for (uint32_t i = 0; i < feet.count; i++) measured[i] = mn_stance_foot_at(skeleton, feet.ankles[i], 0);
    mn_contacts contacts;
    return mn_contacts_measure(load, skeleton, clip, view->in_place ? velocity : mn_vec3(0, 0, 0), measured, feet.count,
                               &contacts) &&
           gaits_view_footfalls(load, clip, &contacts, &feet, view);
}
