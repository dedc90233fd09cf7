#include "game.h"

#include <math.h>
#include <string.h>

/* Tiles and seconds. */
#define GRAVITY 34.0
#define RUN_SPEED 9.0
#define GROUND_GRIP 14.0
#define AIR_PUSH 16.0
#define JUMP_SPEED 14.0
#define LEAP_SPEED 7.0 /* Added by a jump off the rope. */
#define REEL_SPEED 9.0
#define TUG_TIME 0.2
#define TUG_FALL_SPEED 12.0 /* A faster fall stretches the rope enough by itself. */
#define LEDGE_TIME 0.1

static const char level[ROWS][COLUMNS + 1] = {
    "############################################", "############################################",
    "#####......#######.......########......#####", "##...........###...........####...........##",
    "#...........................##.............#", "#....................................*.....#",
    "#.................##.......................#", "#.................##..*....................#",
    "#..........................................#", "#...........................*..............#",
    "#............*.......................#######", "#..@..................................######",
    "######.................................#####", "######.....................*............####",
    "#####....................................###", "#####.....................................##",
    "####......................................##", "####.....................##................#",
    "####....*...##..........####.......##....*.#", "#####......####........######.....####.....#",
    "############################################", "############################################",
};

static bool in_level(int x, int y) { return x >= 0 && y >= 0 && x < COLUMNS && y < ROWS; }

bool game_is_solid(const grapple_game *game, int x, int y) {
    return !in_level(x, y) || game->tiles[y][x] == ROCK || game->tiles[y][x] == BRICK;
}

static bool is_solid(void *game, int32_t x, int32_t y) { return game_is_solid(game, x, y); }

static void restart(grapple_game *game) {
    mien_rope_release(game->rope);
    mien_rope_set_velocity(game->rope, 0, 0);
    game->gems_left = 0;
    for (int y = 0; y < ROWS; y++) {
        for (int x = 0; x < COLUMNS; x++) {
            game->tiles[y][x] = level[y][x];
            game->gems_left += level[y][x] == GEM;
            if (level[y][x] == START) mien_rope_move_end(game->rope, (x + 0.5) * TILE, (y + 0.5) * TILE);
        }
    }
    mien_rope_get_status(game->rope, &game->player, sizeof game->player);
    for (int i = 0; i < TRAIL; i++) game->trail[i] = game->player.position;
}

bool game_open(grapple_game *game, const char *bindings, mien_error *error) {
    mien_rope_desc desc;
    mien_rope_desc_init(&desc, sizeof desc);
    desc.is_solid = is_solid;
    desc.user = game;
    desc.tile_size = TILE;
    desc.gravity = (mien_rope_vector){0, GRAVITY};
    /* The player's weight stretches the rope by half a tile, and a bounce dies away in about three. */
    desc.mass = 1;
    desc.stiffness = 70;
    desc.damping = 2.5;
    desc.drag = 0.08;
    desc.range = 15;
    desc.hook_speed = 70;
    desc.hook_falls = true;
    desc.body_size = (mien_rope_vector){0.8, 0.9};
    if (mien_input_load(bindings, NULL, &game->input, error) != MIEN_OK ||
        mien_rope_create(&desc, &game->rope, error) != MIEN_OK)
        return false;
    restart(game);
    return true;
}

void game_close(grapple_game *game) {
    mien_rope_destroy(game->rope);
    mien_input_destroy(game->input);
}

static double held(const grapple_game *game, const char *command) {
    return mien_input_value(game->input, mien_name_of(command));
}

static bool is(const mien_input_event *event, const char *name) { return strcmp(event->text, name) == 0; }

static void jump(grapple_game *game) {
    const mien_rope_vector velocity = game->player.velocity;
    if (game->ledge_time > 0) {
        mien_rope_set_velocity(game->rope, velocity.x, -JUMP_SPEED * TILE);
    } else if (game->player.state == MIEN_ROPE_ATTACHED) {
        mien_rope_release(game->rope);
        mien_rope_set_velocity(game->rope, velocity.x, fmin(velocity.y, 0) - LEAP_SPEED * TILE);
    } else {
        return;
    }
    game->ledge_time = 0;
    game->tally.jumps++;
}

static void obey(grapple_game *game, const mien_input_event *command) {
    const mien_rope_vector at = game->player.position;
    if (command->value == 0) {
        if (is(command, "hook") && game->player.state != MIEN_ROPE_RETURNING) mien_rope_release(game->rope);
    } else if (is(command, "hook")) {
        mien_rope_fire(game->rope, game->aim.x - at.x, game->aim.y - at.y);
    } else if (is(command, "jump")) {
        jump(game);
    } else if (is(command, "menu")) {
        mien_input_switch(game->input, MIEN_INPUT_DESKTOP);
        game->menu_item = MENU_RESUME;
        game->tally.pauses++;
    }
}

/* The menu is a GUI, so it hears raw controls from the desktop processor. */
static void work_menu(grapple_game *game, const mien_input_event *event) {
    const double row = floor(((double)event->y - MENU_TOP) / MENU_ROW);
    const bool on_item = fabs(event->x - WIDTH / 2.0) < MENU_WIDTH / 2.0 && row >= 0 && row < MENU_ITEMS;
    if (event->kind == MIEN_INPUT_POINTER && on_item) game->menu_item = (int)row;
    if (event->kind != MIEN_INPUT_CONTROL || event->value == 0) return;
    if (is(event, "up") || is(event, "down") || is(event, "pad_up") || is(event, "pad_down"))
        game->menu_item = !game->menu_item;
    const bool chosen = is(event, "enter") || is(event, "pad_south") || (is(event, "mouse_left") && on_item);
    if (chosen && game->menu_item == MENU_RESTART) restart(game);
    if (chosen || is(event, "escape") || is(event, "pad_start")) mien_input_switch(game->input, MIEN_INPUT_BINDINGS);
}

static void aim_by_stick(grapple_game *game) {
    const double x = held(game, "aim_right") - held(game, "aim_left");
    const double y = held(game, "aim_down") - held(game, "aim_up");
    if (x != 0 || y != 0)
        game->aim = (mien_rope_vector){game->player.position.x + 4 * TILE * x, game->player.position.y + 4 * TILE * y};
}

static void dig_or_build(grapple_game *game) {
    const int x = (int)floor(game->aim.x / TILE);
    const int y = (int)floor(game->aim.y / TILE);
    if (!in_level(x, y)) return;
    const bool on_player =
        fabs(game->player.position.x / TILE - x - 0.5) < 1 && fabs(game->player.position.y / TILE - y - 0.5) < 1;
    if (held(game, "dig") > 0 && game_is_solid(game, x, y)) {
        game->tiles[y][x] = AIR;
        game->tally.dug++;
    } else if (held(game, "build") > 0 && !game_is_solid(game, x, y) && game->tiles[y][x] != GEM && !on_player) {
        game->tiles[y][x] = BRICK;
        game->tally.built++;
    } else {
        return;
    }
    mien_rope_tile_changed(game->rope, x, y);
}

static void steer(grapple_game *game) {
    const double way = held(game, "right") - held(game, "left");
    const double speed = game->player.velocity.x / TILE;
    const bool may_push = game->player.state == MIEN_ROPE_ATTACHED || speed * way < RUN_SPEED;
    const double push = game->player.grounded ? GROUND_GRIP * (way * RUN_SPEED - speed) : may_push ? way * AIR_PUSH : 0;
    mien_rope_push(game->rope, push * TILE, 0);
    /* A tug on catching lifts the player off the ground and into the swing. */
    const double reel = game->tug_time > 0 ? -1 : held(game, "reel_out") - held(game, "reel_in");
    mien_rope_reel(game->rope, reel * REEL_SPEED * TILE);
}

static void collect_gems(grapple_game *game) {
    for (int y = 0; y < ROWS; y++) {
        for (int x = 0; x < COLUMNS; x++) {
            if (game->tiles[y][x] != GEM ||
                hypot(game->player.position.x / TILE - x - 0.5, game->player.position.y / TILE - y - 0.5) > 1.1)
                continue;
            game->tiles[y][x] = AIR;
            game->gems_left--;
            game->tally.gems++;
        }
    }
}

static void take_stock(grapple_game *game, double seconds) {
    const uint32_t events = mien_rope_take_events(game->rope);
    mien_rope_get_status(game->rope, &game->player, sizeof game->player);
    game->time += seconds;
    game->ledge_time = game->player.grounded ? LEDGE_TIME : game->ledge_time - seconds;
    const bool tugs = (events & MIEN_ROPE_EVENT_CAUGHT) && game->player.velocity.y < TUG_FALL_SPEED * TILE;
    game->tug_time = tugs ? TUG_TIME : game->tug_time - seconds;
    game->tally.catches += (events & MIEN_ROPE_EVENT_CAUGHT) != 0;
    game->tally.misses += (events & MIEN_ROPE_EVENT_MISSED) != 0;
    if ((int)game->player.bend_count > game->tally.most_bends) game->tally.most_bends = (int)game->player.bend_count;
    memmove(game->trail + 1, game->trail, sizeof game->trail - sizeof *game->trail);
    game->trail[0] = game->player.position;
    collect_gems(game);
}

void game_step(grapple_game *game, double seconds) {
    aim_by_stick(game);
    for (mien_input_event event; mien_input_poll(game->input, &event);) {
        if (event.kind == MIEN_INPUT_COMMAND)
            obey(game, &event);
        else
            work_menu(game, &event);
    }
    if (mien_input_current(game->input) == MIEN_INPUT_DESKTOP) return;
    dig_or_build(game);
    steer(game);
    mien_rope_step(game->rope, seconds);
    take_stock(game, seconds);
}
