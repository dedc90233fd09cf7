#include "panels.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

#define PANEL_REACH 0.6f  /* Metres. */
#define GATE_SLID (-1.0f) /* The open gate's x. */
#define LIFT_FLOOR 1.0f   /* Metres between floors. */
#define MACHINE_SPEED 0.8f

/* ---- The button panel, which knows nothing of what its buttons mean ---- */

typedef struct panel_state {
    uint32_t layout, focus;
    char display[16];
} panel_state;

typedef struct panel_layout {
    const char *title;
    const char *const *labels;
    uint32_t count, columns;
    void (*press)(const mien_action_call *call, const char *label);
} panel_layout;

enum { KEYPAD, LIFT, LAYOUTS };
static const panel_layout *panel_layout_of(const panel_state *panel);

static bool is(mien_name name, const char *text) { return name == mien_name_of(text); }

static bool panel_command(const mien_action_call *call, mien_name command, float value) {
    panel_state *panel = call->state;
    const panel_layout *layout = panel_layout_of(panel);
    if (value == 0) return true;
    int across = is(command, "right") - is(command, "left"), down = is(command, "back") - is(command, "forward");
    panel->focus =
        (uint32_t)((int)(panel->focus + layout->count) + across + down * (int)layout->columns) % layout->count;
    if (is(command, "leave")) mien_actor_set_action(call->world, call->actor, mien_name_of("explorer"));
    if (is(command, "use")) layout->press(call, layout->labels[panel->focus]);
    for (uint32_t i = 0; i < layout->count; i++) {
        if (!is(command, layout->labels[i])) continue;
        panel->focus = i;
        layout->press(call, layout->labels[i]);
    }
    return true;
}

static void panel_save(const mien_action_call *call, char *text, size_t capacity) {
    const panel_state *panel = call->state;
    (void)snprintf(text, capacity, "%c%c%s", '0' + (int)panel->layout, 'a' + (int)panel->focus, panel->display);
}

static bool panel_load(const mien_action_call *call, const char *text) {
    panel_state *panel = call->state;
    if (strlen(text) < 2 || strlen(text + 2) >= sizeof panel->display) return false;
    panel->layout = (uint32_t)(text[0] - '0');
    panel->focus = (uint32_t)(text[1] - 'a');
    memcpy(panel->display, text + 2, strlen(text + 2));
    return panel->layout < LAYOUTS && panel->focus < panel_layout_of(panel)->count;
}

static void panel_show(panel_state *panel, const char *text) {
    memset(panel->display, 0, sizeof panel->display);
    memcpy(panel->display, text, strlen(text));
}

/* ---- The gate and the lift's car are actors too ---- */

static mien_place place_of(const mien_world *world, mien_actor actor) {
    mien_place place = {{1e6f, 0, 0}, 0};
    mien_actor_place(world, actor, &place);
    return place;
}

static float approach(float from, float to, double seconds) {
    float most = MACHINE_SPEED * (float)seconds;
    return fminf(fmaxf(to, from - most), from + most);
}

static bool gate_think(const mien_action_call *call, double seconds) {
    mien_place place = place_of(call->world, call->actor);
    place.position.x = approach(place.position.x, GATE_SLID, seconds);
    mien_actor_set_place(call->world, call->actor, &place);
    if (place.position.x == GATE_SLID) mien_actor_set_action(call->world, call->actor, MIEN_NO_NAME);
    return true;
}

static bool is_over(mien_place rider, mien_place car, float reach) {
    return fabsf(rider.position.x - car.position.x) < reach && fabsf(rider.position.z - car.position.z) < reach;
}

/* Keeps whoever stands on the car at its height. */
static void stand_on_lift(const mien_action_call *call, float before) {
    mien_place rider = place_of(call->world, call->actor),
               car = place_of(call->world, mien_actor_find(call->world, "lift"));
    if (!is_over(rider, car, 0.46f) || fabsf(rider.position.y - before) > 0.3f) return;
    rider.position.y = car.position.y;
    mien_actor_set_place(call->world, call->actor, &rider);
}

/* ---- The keypad ---- */

static void keypad_press(const mien_action_call *call, const char *label) {
    panel_state *panel = call->state;
    if (!strcmp(label, "OK") && !strcmp(panel->display, PANELS_CODE)) {
        mien_actor_set_action(call->world, mien_actor_find(call->world, "gate"), mien_name_of("opening"));
        mien_actor_stimulate(call->world, call->actor, mien_name_of("praised"), 0.6f);
        mien_actor_set_action(call->world, call->actor, mien_name_of("explorer"));
    } else if (!strcmp(label, "OK")) {
        panel_show(panel, "WRONG");
        mien_actor_stimulate(call->world, call->actor, mien_name_of("scolded"), 0.6f);
    } else {
        if (!strcmp(label, "C") || !strcmp(panel->display, "WRONG")) panel_show(panel, "");
        size_t length = strlen(panel->display);
        if (strcmp(label, "C") && length < strlen(PANELS_CODE)) panel->display[length] = *label;
    }
}

static void keypad_start(const mien_action_call *call) { ((panel_state *)call->state)->layout = KEYPAD; }

/* ---- The lift panel: its display is the floor that it is going to ---- */

static void lift_press(const mien_action_call *call, const char *label) { panel_show(call->state, label); }
static void lift_start(const mien_action_call *call) { ((panel_state *)call->state)->layout = LIFT; }

/* On the way, no button works. Otherwise the panel deals with the command. */
static bool lift_command(const mien_action_call *call, mien_name command, float value) {
    (void)command, (void)value;
    return *((const panel_state *)call->state)->display != 0;
}

static bool lift_think(const mien_action_call *call, double seconds) {
    const panel_state *panel = call->state;
    if (!*panel->display) return false;
    mien_actor lift = mien_actor_find(call->world, "lift");
    mien_place car = place_of(call->world, lift);
    float before = car.position.y, goal = *panel->display == '1' ? LIFT_FLOOR : 0;
    car.position.y = approach(before, goal, seconds);
    mien_actor_set_place(call->world, lift, &car);
    stand_on_lift(call, before);
    if (car.position.y == goal) mien_actor_set_action(call->world, call->actor, mien_name_of("explorer"));
    return true;
}

static const panel_layout *panel_layout_of(const panel_state *panel) {
    static const char *const keys[] = {"1", "2", "3", "4", "5", "6", "7", "8", "9", "C", "0", "OK"};
    static const char *const floors[] = {"1", "0"};
    static const panel_layout layouts[LAYOUTS] = {{"Gate", keys, 12, 3, keypad_press},
                                                  {"Lift", floors, 2, 1, lift_press}};
    return &layouts[panel->layout];
}

/* ---- The explorer: a player who can use panels, and whom walls stop ---- */

static bool explorer_command(const mien_action_call *call, mien_name command, float value) {
    if (value == 0 || !(is(command, "use") || is(command, "story"))) return false;
    mien_place here = place_of(call->world, call->actor), keypad = {{1e6f, 0, 0}, 0};
    mien_prop_place(call->world, mien_prop_find(call->world, "keypad"), &keypad);
    const char *next = is(command, "story")                 ? "director"
                       : is_over(here, keypad, PANEL_REACH) ? "keypad"
                       : is_over(here, place_of(call->world, mien_actor_find(call->world, "lift")), PANEL_REACH)
                           ? "lift"
                           : NULL;
    if (next) mien_actor_set_action(call->world, call->actor, mien_name_of(next));
    return true;
}

/* The fence runs along z = 0, with the gate in its middle; the ledge is beyond z = -2. */
static bool explorer_post_think(const mien_action_call *call) {
    const float girth = 0.22f;
    mien_place here = place_of(call->world, call->actor);
    bool open = place_of(call->world, mien_actor_find(call->world, "gate")).position.x == GATE_SLID;
    if (fabsf(here.position.z) < girth && !(open && fabsf(here.position.x) < 0.4f))
        here.position.z = copysignf(girth, here.position.z);
    if (here.position.y < LIFT_FLOOR / 2) here.position.z = fmaxf(here.position.z, girth - 2);
    mien_actor_set_place(call->world, call->actor, &here);
    stand_on_lift(call, place_of(call->world, mien_actor_find(call->world, "lift")).position.y);
    return false;
}

static mien_action_desc describe(const char *name, const char *base) {
    mien_action_desc desc;
    mien_action_desc_init(&desc, sizeof desc);
    desc.name = name;
    desc.base = base;
    return desc;
}

bool panels_install(mien_world *world, mien_actor player, mien_error *error) {
    mien_action_desc explorer = describe("explorer", "player");
    explorer.command = explorer_command;
    explorer.post_think = explorer_post_think;
    mien_action_desc panel = describe("panel", NULL);
    panel.command = panel_command;
    panel.save = panel_save;
    panel.load = panel_load;
    mien_action_desc keypad = describe("keypad", "panel");
    keypad.start = keypad_start;
    mien_action_desc lift = describe("lift", "panel");
    lift.start = lift_start;
    lift.think = lift_think;
    lift.command = lift_command;
    mien_action_desc opening = describe("opening", NULL);
    opening.think = gate_think;

    const mien_action_desc actions[] = {explorer, panel, keypad, lift, opening};
    for (size_t i = 0; i < sizeof actions / sizeof *actions; i++)
        if (mien_world_add_action(world, &actions[i], error) != MIEN_OK) return false;
    return mien_actor_set_action(world, player, mien_name_of("explorer")) == MIEN_OK;
}

bool panels_view(const mien_world *world, mien_actor player, panel_view *view) {
    static const panel_state at_rest = {KEYPAD, 0, ""};
    mien_name action = mien_actor_action(world, player);
    const panel_state *panel =
        is(action, "keypad") || is(action, "lift") ? mien_actor_action_state(world, player) : &at_rest;
    const panel_layout *layout = panel_layout_of(panel);
    *view = (panel_view){layout->title, layout->labels, layout->count, layout->columns, panel->focus, ""};
    memcpy(view->display, panel->display, sizeof view->display);
    return panel != &at_rest;
}

void panels_tap(mien_world *world, mien_actor player, const char *command) {
    mien_actor_command(world, player, mien_name_of(command), 1);
    mien_actor_command(world, player, mien_name_of(command), 0);
}
