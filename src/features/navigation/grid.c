#include "features/navigation/grid.h"

#include <string.h>

const int8_t mn_walk_grid_ways[MN_WALK_GRID_WAYS][2] = {{1, 0},  {1, 1},   {0, 1},  {-1, 1},
                                                        {-1, 0}, {-1, -1}, {0, -1}, {1, -1}};

bool mn_walk_grid_create(mn_walk_grid *grid, const mien_allocator *allocator, uint32_t capacity) {
    grid->capacity = capacity;
    for (grid->table_size = 1; grid->table_size < capacity + capacity / 2;) grid->table_size *= 2;
    grid->cells = mn_allocate(allocator, capacity * sizeof *grid->cells);
    grid->table = mn_allocate(allocator, grid->table_size * sizeof *grid->table);
    return grid->cells && grid->table;
}

void mn_walk_grid_destroy(mn_walk_grid *grid, const mien_allocator *allocator) {
    mn_release(allocator, grid->cells, grid->capacity * sizeof *grid->cells);
    mn_release(allocator, grid->table, grid->table_size * sizeof *grid->table);
}

void mn_walk_grid_clear(mn_walk_grid *grid) {
    if (grid->count) memset(grid->table, 0, grid->table_size * sizeof *grid->table);
    grid->count = grid->kind_count = 0;
}

void mn_walk_grid_forget(mn_walk_grid *grid, mien_vec3 low, mien_vec3 high) {
    for (mn_cell *cell = grid->cells; cell < grid->cells + grid->count; cell++) {
        /* A cell's ways out end a cell further on, and the body reaches further still. */
        float size = MN_WALK_GRID_CELL * grid->kinds[cell->key.kind].bulk.radius, margin = 4 * size;
        float x = (float)cell->key.x * size, z = (float)cell->key.z * size;
        if (x > low.x - margin && x < high.x + margin && z > low.z - margin && z < high.z + margin) cell->known = 0;
    }
}

static bool grid_same_kind(const mn_cell_kind *a, const mn_cell_kind *b) {
    return a->bulk.radius == b->bulk.radius && a->bulk.height == b->bulk.height && a->bulk.step == b->bulk.step &&
           a->bulk.upright == b->bulk.upright && a->level == b->level && a->is_level == b->is_level;
}

void mn_walk_grid_begin(mn_walk_grid *grid, const mn_footing *footing, float level, uint32_t cells) {
    mn_cell_kind kind = {footing->bulk, footing->level ? level : 0, footing->level};
    MN_ASSERT(cells <= grid->capacity);
    if (grid->capacity - grid->count < cells || grid->kind_count == MN_WALK_GRID_MOST_KINDS) mn_walk_grid_clear(grid);
    for (grid->kind = 0; grid->kind < grid->kind_count && !grid_same_kind(&grid->kinds[grid->kind], &kind);)
        grid->kind++;
    if (grid->kind == grid->kind_count) grid->kinds[grid->kind_count++] = kind;
    grid->footing = *footing;
    grid->footing.lenient = false;
}

static int32_t grid_round(float lines) { return (int32_t)floorf(mn_clamp(lines, -1e9f, 1e9f) + 0.5f); }

int32_t mn_walk_grid_line(const mn_bulk *bulk, float metres) {
    return grid_round(metres / (MN_WALK_GRID_CELL * bulk->radius));
}

mn_footing_stance mn_walk_grid_survey(mn_footing *footing, int32_t x, int32_t z, float top, float bottom,
                                      mien_vec3 *at) {
    float size = MN_WALK_GRID_CELL * footing->bulk.radius;
    *at = mn_vec3((float)x * size, at->y, (float)z * size);
    return mn_footing_ground(footing, at, top, bottom) ? mn_footing_stand(footing, at, 1.23f, size) : MN_STANCE_NONE;
}

static mn_cell *grid_find(mn_walk_grid *grid, mn_cell_key key) {
    /* Eight cells of a row share a run of the table. */
    uint32_t hash = ((uint32_t)key.x >> 3) * 0x9E3779B1U + (uint32_t)key.z * 0x85EBCA77U +
                    (uint32_t)key.storey * 0xC2B2AE3DU + key.kind * 0x27D4EB2FU;
    hash = (hash ^ hash >> 15) * 0x2C1B3C6DU;
    for (uint32_t place = (hash >> 6 & ~7U) + ((uint32_t)key.x & 7);; place += 9) {
        uint32_t *entry = &grid->table[place & (grid->table_size - 1)];
        if (!*entry) {
            MN_ASSERT(grid->count < grid->capacity);
            grid->cells[grid->count] = (mn_cell){.key = key};
            *entry = ++grid->count;
        }
        mn_cell *cell = &grid->cells[*entry - 1];
        if (cell->key.x == key.x && cell->key.z == key.z && cell->key.storey == key.storey &&
            cell->key.kind == key.kind)
            return cell;
    }
}

static mn_cell *grid_cell(mn_walk_grid *grid, int32_t x, int32_t z, int32_t storey) {
    mn_cell *cell = grid_find(grid, (mn_cell_key){x, z, storey, grid->kind});
    if (cell->known) return cell;
    float height = grid->footing.bulk.height, top = ((float)storey + 0.5f) * height;
    cell->at.y = grid->kinds[grid->kind].level;
    cell->stance = (uint8_t)mn_walk_grid_survey(&grid->footing, x, z, top, top - 1.001f * height, &cell->at);
    cell->known = 1;
    cell->tried = cell->open = 0;
    return cell;
}

static float grid_climb(const mn_walk_grid *grid) {
    const mn_bulk *bulk = &grid->footing.bulk;
    return mn_min(bulk->step + 1.5f * bulk->radius, 0.49f * bulk->height);
}

uint32_t mn_walk_grid_column(mn_walk_grid *grid, int32_t x, int32_t z, float height, mn_cell *cells[2]) {
    float storeys = 1 / grid->footing.bulk.height, climb = grid_climb(grid);
    int32_t upper = grid_round((height + climb) * storeys), lower = grid_round((height - climb) * storeys);
    cells[0] = grid_cell(grid, x, z, upper);
    if (lower != upper) cells[1] = grid_cell(grid, x, z, lower);
    return lower != upper ? 2 : 1;
}

mn_cell *mn_walk_grid_choose(const mn_walk_grid *grid, mn_cell *const *cells, uint32_t count, float height) {
    float most = grid->footing.bulk.step + 3 * grid->footing.bulk.radius;
    for (uint32_t i = 0; i < count; i++)
        if (cells[i]->stance != MN_STANCE_NONE && fabsf(cells[i]->at.y - height) <= most) return cells[i];
    return NULL;
}

bool mn_walk_grid_joins(mn_walk_grid *grid, mn_cell *from, const mn_cell *to, int way) {
    if (from->stance == MN_STANCE_OPEN && to->stance == MN_STANCE_OPEN &&
        fabsf(from->at.y - to->at.y) <= 0.25f * grid->footing.bulk.step)
        return true;
    uint8_t bit = (uint8_t)(1 << way);
    if (!(from->tried & bit) && mn_footing_reaches(&grid->footing, from->at, to->at, NULL)) from->open |= bit;
    from->tried |= bit;
    return from->open & bit;
}
