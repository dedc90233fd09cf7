#include "cli/inspect_gaits.h"

#include "base/maths.h"
#include "common/host.h"
#include "inspect.h"
#include "model/model.h"

static void show_set(mn_writer *json, const mn_set_view *set) {
    if (!json) {
        cli_print("  %-20s walks at %.2f m/s, fastest gait %.2f m/s, %.3g m/s^2, turns %.0f degrees a second\n",
                  set->name, (double)set->pace, (double)set->fastest, (double)set->acceleration,
                  mn_degrees(set->turn_rate));
        return;
    }
    mn_write_object(json, NULL);
    mn_write_string(json, "name", set->name);
    mn_write_float(json, "pace", set->pace);
    mn_write_float(json, "fastest", set->fastest);
    mn_write_float(json, "acceleration", set->acceleration);
    mn_write_float(json, "turn_rate", (float)mn_degrees(set->turn_rate));
    mn_write_end(json);
}

static void write_gait(mn_writer *json, const mien_model *model, const mn_clip *clip, const mn_gait_view *gait) {
    mn_write_object(json, NULL);
    mn_write_string(json, "clip", clip->name);
    mn_write_float(json, "seconds", (float)(clip->end - clip->start));
    mn_write_float(json, "speed", gait->speed);
    mn_write_float(json, "bearing", (float)mn_degrees(gait->bearing));
    mn_write_float(json, "turn", (float)mn_degrees(gait->turn));
    mn_write_string(json, "from", gait->in_place ? "feet" : "root");
    mn_write_array(json, "footfalls");
    for (uint32_t i = 0; i < gait->footfall_count; i++) {
        mn_write_object(json, NULL);
        mn_write_string(json, "foot", model->nodes[gait->footfalls[i].foot].name);
        mn_write_float(json, "time", (float)gait->footfalls[i].time);
        mn_write_float(json, "seconds", (float)gait->footfalls[i].seconds);
        mn_write_end(json);
    }
    mn_write_end(json);
    mn_write_end(json);
}

static void print_gait(const mien_model *model, const mn_clip *clip, const mn_gait_view *gait) {
    cli_print("  %-20s %6.2f s %6.2f m/s by its %s", clip->name, clip->end - clip->start, (double)gait->speed,
              gait->in_place ? "feet" : "root");
    if (fabs(mn_degrees(gait->bearing)) >= 5) cli_print(", bearing %.0f", mn_degrees(gait->bearing));
    if (fabs(mn_degrees(gait->turn)) >= 5) cli_print(", turns %.0f", mn_degrees(gait->turn));
    for (uint32_t i = 0; i < gait->footfall_count; i++) {
        const mn_footfall_view *footfall = &gait->footfalls[i];
        cli_print("%s %s %.2f-%.2f", i % 4 ? "," : "\n     ", model->nodes[footfall->foot].name, footfall->time,
                  footfall->time + footfall->seconds);
    }
    cli_print("\n");
}

/* Each clip has a load of its own, so that the memory for measuring one is free before the next. */
static int show_gait(mn_writer *json, const mien_character *character, uint32_t index) {
    mien_load_desc desc = host_load_desc();
    mn_load load;
    mn_gait_view gait;
    if (mn_load_begin(&load, &desc) && mn_inspect_gait(&load, character, index, &gait) &&
        (gait.speed > 0 || gait.turn != 0)) {
        if (json)
            write_gait(json, mien_character_model(character), mn_inspect_clip(character, index), &gait);
        else
            print_gait(mien_character_model(character), mn_inspect_clip(character, index), &gait);
    }
    mien_error error;
    return mn_load_end(&load, NULL, &error) == MIEN_OK ? CLI_OK : cli_report(&error);
}

int inspect_gaits(mn_writer *json, const mien_character *character) {
    mn_set_view set;
    if (json) mn_write_array(json, "sets");
    if (!json && mn_inspect_set(character, 0, &set)) cli_print("\nlocomotion\n");
    for (uint32_t i = 0; mn_inspect_set(character, i, &set); i++) show_set(json, &set);
    if (json) {
        mn_write_end(json);
        mn_write_array(json, "gaits");
    } else {
        cli_print("\nclips that travel or turn, and when each foot is down\n");
    }
    int status = CLI_OK;
    for (uint32_t i = 0; status == CLI_OK && i < mien_character_count(character, MIEN_LIST_CLIPS); i++)
        status = show_gait(json, character, i);
    if (json) mn_write_end(json);
    return status;
}
