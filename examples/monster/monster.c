/* Generates a monster for each level from 1 to 100, and balances it: whatever its parts, a fight with it takes the
 * share of the hero's health that the sheet asks for. Fails if the sheet needs more than a mild correction. */
#include <math.h>
#include <stdio.h>

#include <mien/curve.h>

#define MILD 1.6

typedef struct monster {
    const char *legs, *head;
    double health, damage, speed, correction;
} monster;

static mien_stats *sheet;

static double roll(void) {
    static uint32_t state = 2024;
    state = state * 1664525u + 1013904223u;
    return state / 4294967296.0;
}

static const mien_curve *curve(const char *name) { return mien_stats_curve(sheet, mien_name_of(name)); }

static bool generate(int level, monster *made) {
    if (mien_stats_pick(sheet, mien_name_of("legs"), level, roll(), NULL, &made->legs) != MIEN_OK ||
        mien_stats_pick(sheet, mien_name_of("head"), level, roll(), NULL, &made->head) != MIEN_OK)
        return false;
    const mien_name parts[] = {mien_name_of(made->legs), mien_name_of(made->head)};
    return mien_stats_value(sheet, mien_name_of("health"), level, parts, 2, &made->health) == MIEN_OK &&
           mien_stats_value(sheet, mien_name_of("damage"), level, parts, 2, &made->damage) == MIEN_OK &&
           mien_stats_value(sheet, mien_name_of("speed"), level, parts, 2, &made->speed) == MIEN_OK;
}

/* The share of the hero's health that a fight takes. A faster monster than usual lands more of its blows. */
static double toll(int level, const monster *foe) {
    const double rounds = foe->health / mien_curve_at(curve("hero_damage"), level);
    const double blows = rounds * foe->speed / mien_curve_at(curve("speed"), level);
    return blows * foe->damage / mien_curve_at(curve("hero_health"), level);
}

/* Health and damage are scaled alike, so a tough monster stays tough and a fierce one fierce. */
static void balance(int level, monster *foe) {
    foe->correction = sqrt(mien_curve_at(curve("toll"), level) / toll(level, foe));
    foe->health *= foe->correction;
    foe->damage *= foe->correction;
}

static int play_through(void) {
    double experience = 0;
    double hero_level = 1;
    puts("level  legs    head   health  damage  speed  correction  toll  fights to the next level");
    for (int level = 1; level <= 100; level++) {
        monster foe;
        if (!generate(level, &foe)) return fputs("the sheet lacks a stat, a part or a table\n", stderr), 1;
        balance(level, &foe);
        if (!(foe.correction > 1 / MILD && foe.correction < MILD))
            return fprintf(stderr, "level %d is out of balance by %.2f\n", level, foe.correction), 1;

        int fights = 0;
        for (; hero_level < level + 1 && fights < 1000; fights++) {
            experience += mien_curve_at(curve("reward"), level);
            mien_curve_inverse(curve("experience"), experience, &hero_level);
        }
        if (level > 1 && level % 10) continue;
        printf("%5d  %-6s  %-5s  %6.0f  %6.1f  %5.1f  %10.2f  %3.0f%%  %d\n", level, foe.legs, foe.head, foe.health,
               foe.damage, foe.speed, foe.correction, 100 * toll(level, &foe), fights);
    }
    return 0;
}

int main(int argc, char **argv) {
    mien_error error;
    if (mien_stats_load(argc > 1 ? argv[1] : "examples/monster/monster.json", NULL, &sheet, &error) != MIEN_OK) {
        fprintf(stderr, "%s:%d:%d: error: %s\n", error.file, (int)error.line, (int)error.column, error.message);
        return 1;
    }
    const int status = play_through();
    mien_stats_destroy(sheet);
    return status;
}
