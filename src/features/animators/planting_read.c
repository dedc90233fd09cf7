/* Works out, for a body that walks, what planting needs to know of its legs. */
#include "features/animators/planting.h"

static mien_vec3 planting_home(const mien_model *model, const mn_leg *leg) {
    return mn_matrix_position(&model->skeleton.rest_matrices[leg->chain.bones[leg->chain.count - 1]]);
}

/* Legs are taken in rows from the front, and each team has one side of every other row. */
static uint32_t planting_team(const mien_model *model, const mn_feet *feet, const mn_leg *leg) {
    mien_vec3 own = mn_turn(model->facing, planting_home(model, leg));
    uint32_t ahead = 0;
    for (const mn_leg *other = feet->legs; other < feet->legs + feet->leg_count; other++) {
        mien_vec3 home = mn_turn(model->facing, planting_home(model, other));
        ahead += (home.x > 0) == (own.x > 0) && home.z > own.z;
    }
    return (ahead + (own.x > 0)) % 2;
}

bool mn_planting_read(mn_load *load, mien_character *character, mn_feet *feet) {
    const mien_model *model = character->model;
    mn_stance_foot measured[MN_MOST_STANCE_FEET];
    if (feet->leg_count > MN_MOST_STANCE_FEET) return true;
    for (uint32_t i = 0; i < feet->batch_count * MN_WIDTH; i++) {
        mn_leg_batch *batch = (mn_leg_batch *)&feet->batches[i / MN_WIDTH];
        uint32_t lane = i % MN_WIDTH;
        const mn_leg *leg = &batch->legs[lane < batch->leg_count ? lane : 0];
        measured[i] = mn_stance_foot_at(&model->skeleton, leg->chain.bones[leg->chain.count - 1], leg->chain.length);
        bool no_ball = measured[i].ball == measured[i].ankle;
        batch->second_team |= planting_team(model, feet, leg) << lane;
        batch->no_ball |= (mn_which)no_ball << lane;
        batch->balls.offsets[lane] = mn_matrix_offset(measured[i].ball);
        mn_w3_set(&batch->home, lane, planting_home(model, leg));
        MN_LANE(batch->ball_height, lane) = model->skeleton.rest_matrices[measured[i].ball].m[1][3];
        /* A flat foot is held by its ball; a paw that has no such joint, by its ankle. */
        MN_LANE(batch->heel_margin, lane) = no_ball ? -0.05f : 0.012f;
        /* Short legs lift more, or it would not show. */
        MN_LANE(batch->clearance, lane) = mn_clamp(0.018f / leg->chain.length, 0.05f, 0.11f);
    }
    feet->contacts = mn_stance_prepare(load, character, measured, feet->leg_count);
    return feet->contacts != NULL;
}
