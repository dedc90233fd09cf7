/* A ragdoll in a save: by bone, its muscle and how it lies and moves in the world. */
#include "content/writer.h"
#include "features/ragdoll/ragdoll.h"

/* A body's turn is saved as its departure from rest, so that it means the same on another fit or model. */
static void doll_save_limb(const mn_doll *doll, uint32_t index, mn_rigid frame, mn_writer *writer) {
    const mn_limb *limb = &doll->limbs[index];
    const mn_solver_body *body = &doll->solver.bodies[index];
    mien_quat rest =
        mn_quat_mul(mn_quat_yaw(doll->facing), doll->ragdoll->articulation.bodies[index].plan.rest.rotation);
    mn_write_object(writer, doll->ragdoll->names.texts[index]);
    mn_write_vec3(writer, "at", mn_solver_to_world(&doll->solver, frame.position));
    mn_write_vec3(writer, "turn", mn_quat_log(mn_quat_mul(frame.rotation, mn_quat_conjugate(rest))));
    mn_write_vec3(writer, "velocity", mn_add_scaled(doll->state->floor_velocity, body->velocity, doll->solver.scale));
    mn_write_vec3(writer, "spin", body->spin);
    mn_write_float(writer, "muscle", limb->muscle);
    mn_write_float(writer, "goal", limb->goal);
    mn_write_float(writer, "rate", limb->rate);
    mn_write_float(writer, "stagger", limb->stagger);
    mn_write_end(writer);
}

void mn_doll_save(const mn_doll *doll, mn_writer *writer) {
    const mn_ragdoll_state *state = doll->state;
    if (state->mode == MN_RAGDOLL_OFF) return;
    mn_write_bool(writer, "asleep", state->solver.asleep && mn_length(state->floor_velocity) == 0);
    if (state->mode == MN_RAGDOLL_RECOVERING) {
        mn_write_float(writer, "recovery", state->recovery);
        mn_write_float(writer, "recovery_left", state->recovery_left);
    }
    mn_rigid frames[MN_MOST_BODIES];
    mn_doll_frames_now(doll, frames);
    mn_write_object(writer, "bodies");
    for (uint32_t i = 0; i < doll->ragdoll->articulation.body_count; i++) doll_save_limb(doll, i, frames[i], writer);
    mn_write_end(writer);
}

/* A body that the save lacks hangs from its parent as at rest, and shares its muscle. */
static bool doll_restore_limb(const mn_doll *doll, uint32_t index, const mn_json *saved, const mn_json *nearest,
                              mn_rigid *frames) {
    const mn_body *shared = &doll->ragdoll->articulation.bodies[index];
    mn_solver_body *body = &doll->solver.bodies[index];
    mn_limb *limb = &doll->limbs[index];
    const mien_vec3 none = {0, 0, 0};
    mien_vec3 at = mn_get_vec3(nearest, "at", doll->place->position), turn = mn_get_vec3(nearest, "turn", none);
    mien_vec3 velocity = mn_get_vec3(nearest, "velocity", none);
    body->spin = mn_get_vec3(nearest, "spin", none);
    if (!mn_vec3_sane(at) || !mn_vec3_sane(turn) || !mn_vec3_sane(velocity) || !mn_vec3_sane(body->spin)) return false;
    body->velocity = mn_scale(velocity, 1 / doll->solver.scale);
    if (index == 0) doll->state->solver.origin = at;
    mien_quat rest = mn_quat_mul(mn_quat_yaw(doll->facing), shared->plan.rest.rotation);
    frames[index] = (mn_rigid){mn_solver_from_world(&doll->solver, at), mn_quat_mul(mn_quat_exp(turn), rest)};
    if (!saved && index > 0) {
        mn_rigid parent_rest = doll->ragdoll->articulation.bodies[shared->parent].plan.rest;
        frames[index] = mn_rigid_mul(frames[shared->parent], mn_rigid_relative(parent_rest, shared->plan.rest));
    }
    limb->muscle = mn_saturate(mn_get_float(nearest, "muscle", 0));
    limb->goal = mn_saturate(mn_get_float(nearest, "goal", 0));
    limb->rate = mn_clamp(mn_get_float(nearest, "rate", 1), 1e-4f, 1e4f);
    limb->stagger = mn_saturate(mn_get_float(nearest, "stagger", 0));
    limb->relaxed = 1 - limb->muscle;
    return true;
}

/* It sleeps on only if something still bears it. */
static void doll_restore_sleep(const mn_doll *doll) {
    const mn_articulation *articulation = &doll->ragdoll->articulation;
    mn_solver_state *state = &doll->state->solver;
    mien_hit hit;
    for (uint32_t i = 0; i < articulation->body_count * MN_MOST_PROBES && !state->asleep; i++) {
        uint32_t body = i / MN_MOST_PROBES, probe = i % MN_MOST_PROBES;
        state->asleep =
            probe < articulation->bodies[body].probe_count && mn_solver_touches(&doll->solver, body, probe, &hit);
        state->support = state->asleep ? 1 + i : 0;
    }
}

bool mn_doll_restore(mn_load *load, const mn_doll *doll, const mn_json *saved) {
    const mn_ragdoll *ragdoll = doll->ragdoll;
    const mn_json *bodies = mn_json_get(saved, "bodies");
    if (!bodies) return true;
    if (!mn_json_is(bodies, MN_JSON_OBJECT)) return false;
    MN_JSON_EACH(body, bodies) {
        if (mn_names_find_text(&ragdoll->names, body->key) < 0)
            mn_warn(load, mn_json_key_where(body), "the ragdoll has no body \"%s\" any more", body->key);
    }
    mn_solver_place(&doll->solver, (mn_rigid){doll->place->position, mn_quat_identity()});
    mn_rigid frames[MN_MOST_BODIES];
    const mn_json *nearest[MN_MOST_BODIES];
    for (uint32_t i = 0; i < ragdoll->articulation.body_count; i++) {
        const mn_json *own = mn_json_get(bodies, ragdoll->names.texts[i]);
        nearest[i] = own ? own : i ? nearest[ragdoll->articulation.bodies[i].parent] : mn_json_at(bodies, 0);
        if (!doll_restore_limb(doll, i, own, nearest[i], frames)) return false;
    }
    mn_doll_shut_joints(doll, frames);
    for (uint32_t i = 0; i < ragdoll->articulation.body_count; i++)
        doll->limbs[i].before = doll->solver.bodies[i].pose = frames[i];
    mn_ragdoll_state *state = doll->state;
    state->recovery = mn_clamp(mn_get_float(saved, "recovery", 0), 0, 1e9f);
    state->recovery_left = mn_clamp(mn_get_float(saved, "recovery_left", 0), 0, state->recovery);
    state->mode = mn_json_get(saved, "recovery") ? MN_RAGDOLL_RECOVERING : MN_RAGDOLL_RUNNING;
    if (mn_doll_is_fallen(doll) && mn_get_bool(saved, "asleep", false)) doll_restore_sleep(doll);
    return true;
}
