/* The mood wheel, the story's clock, the action, and what the observer sees. */
#include "studio/panels/panels.h"

static uint32_t screen_color(mien_vec3 linear) {
    const float parts[] = {linear.x, linear.y, linear.z};
    uint32_t color = 0;
    for (int i = 0; i < 3; i++) color = color << 8 | (uint32_t)(255 * powf(mn_saturate(parts[i]), 1 / 2.2F));
    return color;
}

static ui_point on_wheel(ui_point center, float radius, float degrees) {
    return (ui_point){center.x + radius * cosf(mn_radians(degrees)), center.y - radius * sinf(mn_radians(degrees))};
}

/* To 0 or more, and under 360. */
static float wrap_degrees(float angle) { return fmodf(angle - 360 * floorf(angle / 360), 360); }

/* A mood reaches halfway to its neighbour on each side. */
static float mood_reach(const mien_character *mind, uint32_t count, uint32_t index, float way) {
    float nearest = 360, angle = mn_inspect_mood(mind, index).angle;
    for (uint32_t i = 0; i < count; i++)
        if (i != index) nearest = mn_min(nearest, wrap_degrees(way * (mn_inspect_mood(mind, i).angle - angle)));
    return nearest / 2;
}

static void paint_moods(const mien_character *mind, const mn_director_view *view, ui_box box, ui_point center,
                        float radius) {
    float em = ui_em();
    for (uint32_t i = 0; i < view->mood_count; i++) {
        mn_mood_view mood = mn_inspect_mood(mind, i);
        float angle = mood.angle;
        bool current = mood.name == view->mood_name;
        ui_arc(center, radius - 0.6F * em, mn_radians(angle - mood_reach(mind, view->mood_count, i, -1) + 1),
               mn_radians(angle + mood_reach(mind, view->mood_count, i, 1) - 1),
               ui_faded(screen_color(mood.color), current ? 1 : 0.5F), 1.2F * em);
        ui_point at = on_wheel(center, radius + 0.65F * em, angle);
        bool right = at.x >= center.x;
        ui_box label = {right ? at.x : box.x, at.y - em / 2, right ? box.x + box.width - at.x : at.x - box.x, em};
        ui_write(label, right ? UI_LEFT : UI_RIGHT, 0, current ? UI_TEXT : UI_DIM, mood.name);
    }
}

static void mood_wheel(studio *app, const mien_character *mind, const mn_director_view *view) {
    float em = ui_em(), radius = 4.3F * em, inner = radius - 1.5F * em;
    ui_touch touch = ui_area("wheel", 0, 2 * radius + 2.2F * em);
    ui_tip("Click to set the mood. The dots are its last few values, and the ring is where the story pulls it.");
    ui_point center = {touch.box.x + touch.box.width / 2, touch.box.y + touch.box.height / 2};
    paint_moods(mind, view, touch.box, center, radius);
    for (uint32_t i = 0; i < view->past_mood_count; i++)
        ui_disc(on_wheel(center, inner, view->past_moods[i]), 0.16F * em, ui_faded(UI_TEXT, 1 / (float)(i + 2)));
    if (view->pull_strength > 0)
        ui_arc(on_wheel(center, radius - 0.6F * em, view->pull_to), 0.35F * em, 0, 2 * MN_PIF, UI_BAR, 0.15F * em);
    ui_line(center, on_wheel(center, radius - 0.6F * em, view->mood), UI_TEXT, 0.2F * em);
    ui_disc(center, 1.35F * em, UI_WELL);
    ui_write((ui_box){center.x - 2 * em, center.y - em, 4 * em, 2 * em}, UI_MIDDLE, 0, UI_TEXT,
             brief_format("%.0f°", (double)view->mood).text);
    if (touch.pressed || (touch.held && (touch.moved.x != 0 || touch.moved.y != 0)))
        studio_do(app, "'mood': %f",
                  (double)wrap_degrees(
                      roundf((float)mn_degrees(atan2f(center.y - touch.pointer.y, touch.pointer.x - center.x)))));
}

static void clock_meter(const char *label, double time, double limit, uint32_t color) {
    brief reading = limit > 0 ? brief_format("%.1f of %.1f s", time, limit) : brief_format("%.1f s", time);
    (void)ui_meter(label, reading.text, 0, limit > 0 ? (float)(time / limit) : 0, color, 0);
}

static void story_meters(const mn_director_view *view) {
    clock_meter(brief_format("state %s", view->state).text, view->state_time, view->longest, UI_PURPLE);
    ui_tip("The state's clock, and its longest stay");
    uint32_t step = SDL_min(view->step + 1, view->step_count);
    (void)ui_meter(brief_format("step %u of %u", (unsigned)step, (unsigned)view->step_count).text,
                   view->phase ? brief_format("%s, try %u", view->phase, (unsigned)view->retries + 1).text : "", 0,
                   (float)step / (float)SDL_max(view->step_count, 1), UI_GREY, 0);
    if (view->action)
        clock_meter(brief_format("action %s", view->action).text, view->action_time, view->action_duration, UI_GREEN);
    else
        (void)ui_meter(view->in_charge ? "between actions" : "not in charge", "", 0, 0, UI_GREY, 0);
    brief check = view->checking ? brief_format("watching for %s", view->checking)
                                 : brief_format(!view->checked ? "no check yet"
                                                : view->passed ? "check passed"
                                                               : "check failed");
    bool judged = !view->checking && view->checked;
    (void)ui_meter(check.text, judged ? brief_format("%.2f", (double)view->score).text : "", 0,
                   judged           ? view->score
                   : view->checking ? 1
                                    : 0,
                   !judged        ? UI_AMBER
                   : view->passed ? UI_GREEN
                                  : UI_RED,
                   0);
    ui_tip(brief_format("%u passed and %u failed so far", (unsigned)view->passes, (unsigned)view->fails).text);
    float brightest = mn_max(mn_max(view->light.x, view->light.y), mn_max(view->light.z, 1e-6F));
    (void)level_meter("voice light", view->loudness, screen_color(mn_scale(view->light, 1 / brightest)));
}

static void sight_row(const char *label, const float values[3], float low, float high) {
    static const char *const spans[] = {"now", "this action", "overall"};
    float start = 5.8F * ui_em(), width = (ui_room() - start + 0.7F * ui_em()) / 3 - ui_spacing();
    ui_text(UI_DIM, "%s", label);
    for (int i = 0; i < 3; i++) {
        ui_beside(i ? 0 : start);
        ui_group(spans[i]);
        if (values)
            (void)ui_meter("", brief_format("%.2f", round(100 * (double)values[i]) / 100 + 0.0).text,
                           -low / (high - low), (values[i] - low) / (high - low), UI_BLUE, width);
        else
            ui_write(ui_space(width, ui_em()), UI_RIGHT, 0, UI_DIM, i == 1 ? "action" : spans[i]);
    }
}

static void observer_meters(const mn_director_view *view) {
    static const char *const attitudes[MN_VIEW_ATTITUDES] = {"compliant", "inattentive", "impatient", "hesitant"};
    if (!view->has_visitor) {
        ui_text(UI_DIM, "Nobody is there. Click \"Play the visitor\".");
        return;
    }
    sight_row(brief_format("%.1f m off", (double)view->distance).text, NULL, 0, 1);
    sight_row("watching", (const float[]){view->now.watching, view->this_action.watching, view->overall.watching}, 0,
              1);
    sight_row("speed", (const float[]){view->now.speed, view->this_action.speed, view->overall.speed}, 0, 2);
    sight_row("approach", (const float[]){view->now.approach, view->this_action.approach, view->overall.approach}, -1,
              1);
    float width = (ui_room() - ui_spacing()) / 2;
    for (int i = 0; i < MN_VIEW_ATTITUDES; i++) {
        if (i % 2) ui_beside(0);
        (void)ui_meter(attitudes[i], brief_format("%.2f", (double)view->attitudes[i]).text, 0, view->attitudes[i],
                       UI_AMBER, width);
        ui_tip(brief_format("Pulls the mood toward %.0f°", (double)view->attitude_pulls[i]).text);
    }
}

void director_readings(studio *app, const mn_actor_view *actor) {
    mn_director_view view;
    if (!mn_inspect_director(actor->world, actor->id, &view)) {
        ui_text(UI_DIM, "With a director, its mood wheel, story clock, action and observer show here.");
        return;
    }
    if (ui_section("Mood", "It feeds the brain's feelings, and picks among an action's variants"))
        mood_wheel(app, actor->mind, &view);
    if (ui_section("Story and action", NULL)) story_meters(&view);
    if (ui_section("Observer", "What it sees of the visitor. Speeds are in metres a second.")) observer_meters(&view);
}
