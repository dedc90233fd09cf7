#include <math.h>
#include <stdio.h>

#include "game.h"

#define NIGHT 0x1b2236ffu
#define CREAM 0xfff3dcffu
#define MINT 0x6fe3c1ffu

static canvas_point point(mien_rope_vector at) { return (canvas_point){at.x, at.y}; }

static canvas_point beside(canvas_point at, double x, double y) { return (canvas_point){at.x + x, at.y + y}; }

static void draw_tile(const grapple_game *game, canvas_image *canvas, int x, int y) {
    const canvas_point corner = {x * TILE, y * TILE};
    const char tile = game->tiles[y][x];
    if (tile == ROCK) {
        canvas_rect(canvas, corner.x, corner.y, TILE, TILE, (x + y) % 2 ? 0x46506effu : 0x414a67ffu);
        if (!game_is_solid(game, x, y - 1)) canvas_rect(canvas, corner.x, corner.y, TILE, 5, 0x7cc47fff);
    } else if (tile == BRICK) {
        canvas_rect(canvas, corner.x, corner.y, TILE, TILE, 0xa85a3cff);
        canvas_rect(canvas, corner.x + 3, corner.y + 3, TILE - 6, TILE - 6, 0xd98452ff);
    } else if (tile == GEM) {
        const canvas_point centre = beside(corner, TILE / 2.0, TILE / 2.0 + 2 * sin(3 * game->time + x));
        canvas_disc(canvas, centre, 11, 0xffd84a30);
        canvas_disc(canvas, centre, 6.5, 0xffd84aff);
        canvas_disc(canvas, beside(centre, -2, -2), 2, CREAM);
    }
}

/* A slack rope hangs in a curve; a stretched one grows thin and bright. */
static void draw_rope(const grapple_game *game, canvas_image *canvas) {
    const mien_rope_status *rope = &game->player;
    if (rope->state == MIEN_ROPE_DETACHED) return;
    const double stretch = rope->state == MIEN_ROPE_ATTACHED ? (rope->length - rope->rest_length) / TILE : 0;
    const double width = 3.2 - fmin(fmax(stretch, 0), 1.2);
    canvas_point from = point(rope->hook);
    mien_rope_bend bend;
    for (uint32_t i = 0; mien_rope_get_bend(game->rope, i, &bend) == MIEN_OK; i++) {
        canvas_trace(canvas, from, point(bend.at), width);
        from = point(bend.at);
    }
    const canvas_point start = from;
    const double sag = stretch < 0 ? fmin(-stretch, 1) * TILE : 0;
    for (int i = 1; i <= 12; i++) {
        const double t = i / 12.0;
        const canvas_point to =
            beside(start, t * (rope->position.x - start.x), t * (rope->position.y - start.y) + 4 * t * (1 - t) * sag);
        canvas_trace(canvas, from, to, width);
        from = to;
    }
    canvas_stroke(canvas, rope->state == MIEN_ROPE_BLOCKED ? 0xff6b6b90 : stretch > 0.9 ? CREAM : 0xe8c48affu);
    canvas_disc(canvas, point(rope->hook), 4.5, CREAM);
}

static void draw_player(const grapple_game *game, canvas_image *canvas) {
    for (int i = 1; i < TRAIL; i++)
        canvas_trace(canvas, point(game->trail[i - 1]), point(game->trail[i]), 14.0 * (TRAIL - i) / TRAIL);
    canvas_stroke(canvas, MINT - 0xd0);

    const canvas_point at = point(game->player.position);
    const mien_rope_vector velocity = game->player.velocity;
    const double smear = 0.008;
    const double radius = 10.8 - fmin(hypot(velocity.x, velocity.y) * smear / 3, 2);
    canvas_line(canvas, at, beside(at, -velocity.x * smear, -velocity.y * smear), 2 * radius, MINT);
    const double distance = fmax(hypot(game->aim.x - at.x, game->aim.y - at.y), 1);
    const canvas_point look = {(game->aim.x - at.x) / distance, (game->aim.y - at.y) / distance};
    for (int side = -1; side <= 1; side += 2) {
        const canvas_point eye = beside(at, 4 * side + 2 * look.x, 2 * look.y - 1.5);
        canvas_disc(canvas, eye, 3.6, CREAM);
        canvas_disc(canvas, beside(eye, 1.4 * look.x, 1.4 * look.y), 1.9, NIGHT);
    }
}

static void draw_menu(const grapple_game *game, canvas_image *canvas) {
    static const char *const items[MENU_ITEMS] = {"Resume", "Start again"};
    canvas_rect(canvas, 0, 0, WIDTH, HEIGHT, NIGHT - 0x60);
    for (int i = 0; i < MENU_ITEMS; i++) {
        const bool chosen = i == game->menu_item;
        const double top = MENU_TOP + i * MENU_ROW;
        canvas_rect(canvas, (WIDTH - MENU_WIDTH) / 2.0, top + 4, MENU_WIDTH, MENU_ROW - 8, chosen ? MINT : 0x46506effu);
        canvas_text(canvas, (canvas_point){WIDTH / 2.0, top + 35}, 16, CANVAS_CENTRE, chosen ? NIGHT : CREAM, items[i]);
    }
}

void game_draw(const grapple_game *game, canvas_image *canvas) {
    canvas_clear(canvas, NIGHT);
    for (int y = 0; y < ROWS; y++) {
        for (int x = 0; x < COLUMNS; x++) draw_tile(game, canvas, x, y);
    }
    draw_rope(game, canvas);
    draw_player(game, canvas);
    canvas_trace(canvas, beside(point(game->aim), -6, 0), beside(point(game->aim), 6, 0), 1.6);
    canvas_trace(canvas, beside(point(game->aim), 0, -6), beside(point(game->aim), 0, 6), 1.6);
    canvas_stroke(canvas, CREAM - 0x50);

    char score[32] = "Every gem found!";
    if (game->gems_left) snprintf(score, sizeof score, "Gems left: %d", game->gems_left);
    canvas_text(canvas, (canvas_point){TILE, 30}, 14, CANVAS_LEFT, CREAM, score);
    canvas_text(canvas, (canvas_point){WIDTH / 2.0, HEIGHT - 16}, 12, CANVAS_CENTRE, CREAM,
                "A D run     Space jump     Hold left button: hook     W S reel     Right button: dig     E build     "
                "Esc menu");
    if (mien_input_current(game->input) == MIEN_INPUT_DESKTOP) draw_menu(game, canvas);
}
