/* A third-person game's player. WASD moves; Shift runs, C crouches and Space jumps. The right mouse button aims at the
 * pointer, and the left one squirts. F flops, and then gets up.
 * Given a file name, it plays a tour by itself, saves a BMP picture there, and says what happened. */
#include <SDL.h>
#include <math.h>
#include <stdio.h>

#include "../opengl/draw.h"
#include "controller.h"
#include "yard.h"

typedef struct game {
    SDL_Window *window;
    mien_world *world;
    mien_actor player;
    yard level;
    mien_vec3 camera, nozzle, splash;
    double splashed; /* When. */
    int splashes, landings;
} game;

static bool step(game *self, const buttons *held, double seconds) {
    if (!yard_move_lift(&self->level, self->world, mien_world_time(self->world) + seconds)) return false;
    controller_step(self->world, &self->level.collision, self->player, held, seconds);
    uint32_t count;
    const mien_event *events = mien_world_events(self->world, &count);
    for (const mien_event *event = events; event < events + count; event++) {
        self->landings += event->kind == MIEN_EVENT_AIR && event->edge == MIEN_EDGE_END;
        if (event->name != mien_name_of("splash") || event->edge != MIEN_EDGE_START) continue;
        mien_transform nozzle;
        if (mien_actor_socket(self->world, self->player, mien_name_of("nozzle"), &nozzle) == MIEN_OK)
            self->nozzle = nozzle.translation;
        self->splash = held->target;
        self->splashed = event->time;
        self->splashes++;
    }
    mien_place place;
    mien_actor_place(self->world, self->player, &place);
    float share = 1 - expf(-8 * (float)seconds);
    self->camera.x += share * (place.position.x - self->camera.x);
    self->camera.y += share * (place.position.y + 1.1f - self->camera.y);
    self->camera.z += share * (place.position.z - self->camera.z);
    return true;
}

static void draw(const game *self) {
    static const float grass[2][4] = {{0.25f, 0.5f, 0.14f, 1}, {0.21f, 0.43f, 0.12f, 1}};
    static const float stone[] = {0.62f, 0.52f, 0.4f, 1}, wood[] = {0.8f, 0.35f, 0.1f, 1}, water[] = {0.2f, 0.6f, 1, 1};
    int width, height;
    SDL_GL_GetDrawableSize(self->window, &width, &height);
    draw_begin(width, height, self->camera, 6.5f);
    for (int row = -10; row < 10; row++)
        for (int column = -10; column < 10; column++)
            draw_box((mien_vec3){2 * (float)column, -0.5f, 2 * (float)row}, (mien_vec3){1, 0.5f, 1},
                     grass[(row + column) & 1]);
    for (int i = 0; i < YARD_BOXES; i++)
        draw_box(self->level.boxes[i].center, self->level.boxes[i].half_size, i == YARD_LIFT ? wood : stone);
    for (int drop = 0; self->splashes && drop < 6; drop++) {
        float t = 3 * (float)(mien_world_time(self->world) - self->splashed) - 0.04f * (float)drop;
        mien_vec3 a = self->nozzle, b = self->splash;
        if (t > 0 && t < 1)
            draw_box((mien_vec3){a.x + t * (b.x - a.x), a.y + t * (b.y - a.y), a.z + t * (b.z - a.z)},
                     (mien_vec3){0.03f, 0.03f, 0.03f}, water);
    }
    draw_actor(self->world, self->player);
}

/* False once the window is closed. */
static bool read_buttons(const game *self, buttons *held) {
    *held = (buttons){0};
    for (SDL_Event event; SDL_PollEvent(&event);) {
        if (event.type == SDL_QUIT) return false;
        bool pressed = event.type == SDL_KEYDOWN && !event.key.repeat;
        held->jump |= pressed && event.key.keysym.scancode == SDL_SCANCODE_SPACE;
        held->flop |= pressed && event.key.keysym.scancode == SDL_SCANCODE_F;
        held->squirt |= event.type == SDL_MOUSEBUTTONDOWN && event.button.button == SDL_BUTTON_LEFT;
    }
    const Uint8 *keys = SDL_GetKeyboardState(NULL);
    int x = keys[SDL_SCANCODE_D] - keys[SDL_SCANCODE_A], z = keys[SDL_SCANCODE_S] - keys[SDL_SCANCODE_W], width, height;
    held->x = (float)x * (z ? 0.707f : 1);
    held->z = (float)z * (x ? 0.707f : 1);
    held->run = keys[SDL_SCANCODE_LSHIFT];
    held->crouch = keys[SDL_SCANCODE_C];
    held->aim = SDL_GetMouseState(&x, &z) & SDL_BUTTON_RMASK;
    SDL_GetWindowSize(self->window, &width, &height);
    float way = atan2f((float)x - (float)width / 2, (float)z - (float)height / 2);
    held->target = (mien_vec3){self->camera.x + 6 * sinf(way), self->camera.y, self->camera.z + 6 * cosf(way)};
    return true;
}

static int play(game *self) {
    buttons held;
    for (Uint64 before = SDL_GetPerformanceCounter(); read_buttons(self, &held);) {
        Uint64 now = SDL_GetPerformanceCounter();
        if (!step(self, &held, fmin((double)(now - before) / (double)SDL_GetPerformanceFrequency(), 0.05))) return 1;
        before = now;
        draw(self);
        SDL_GL_SwapWindow(self->window);
    }
    return 0;
}

static int play_alone(game *self, const char *path) {
    static const struct {
        int frames;
        buttons held;
    } tour[] = {{270, {.z = -1}},
                {60, {.x = 0}},
                {50, {.x = -1, .run = true, .jump = true}},
                {120, {.x = -1, .run = true}},
                {90, {.z = 1, .crouch = true}},
                {60, {.x = 1}},
                {150, {.flop = true}},
                {120, {.flop = true}},
                {60, {.x = 1, .aim = true}},
                {8, {.x = 1, .aim = true, .squirt = true}}};
    float highest = 0;
    for (size_t leg = 0; leg < sizeof tour / sizeof *tour; leg++) {
        buttons held = tour[leg].held;
        held.target = (mien_vec3){4, 1.2f, 4};
        for (int frame = 0; frame < tour[leg].frames; frame++) {
            mien_place place;
            if (!step(self, &held, 1.0 / 60) || mien_actor_place(self->world, self->player, &place)) return 1;
            highest = fmaxf(highest, place.position.y);
            held.jump = held.flop = held.squirt = false;
        }
    }
    draw(self);
    if (!draw_save(self->window, path)) return 1;
    printf("%.1f m at the highest, %d landing, %d splash, and now %s\n", (double)highest, self->landings,
           self->splashes, mien_actor_graph_state(self->world, self->player, mien_name_of("legs")));
    return 0;
}

int main(int argc, char **argv) {
    game self = {.window = draw_open_window("Mien in the third person"), .camera = {0, 1.1f, 0}};
    mien_character *scout = NULL;
    mien_error error = {.message = "out of memory"};
    mien_world_desc desc;
    mien_world_desc_init(&desc, sizeof desc);
    bool built = yard_open(&self.level);
    desc.collision = self.level.collision;
    if (!self.window || !built || mien_character_load("scenes/characters/scout.json", NULL, &scout, &error) ||
        mien_world_create(&desc, &self.world, &error) ||
        mien_actor_create(self.world, scout, NULL, &self.player, &error)) {
        printf("%s\n", self.window ? error.message : SDL_GetError());
        return 1;
    }
    int status = argc > 1 ? play_alone(&self, argv[1]) : play(&self);
    mien_world_destroy(self.world);
    mien_character_destroy(scout);
    yard_close(&self.level);
    SDL_Quit();
    return status;
}
