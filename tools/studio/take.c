#include "studio/take.h"

#include <stdio.h>

#include "base/vector.h"
#include "common/host.h"

void take_add_part(take *self, const char *name, mien_transform rest) {
    if (self->count == TAKE_MOST_PARTS) return;
    take_part *part = &self->parts[self->count++];
    *part = (take_part){.rest = rest, .position = rest.translation, .aim = rest.translation};
    (void)snprintf(part->name, sizeof part->name, "%s", name);
}

bool take_arm(take *self, mien_error *error) {
    const char *names[TAKE_MOST_PARTS];
    mien_transform rest[TAKE_MOST_PARTS];
    for (uint32_t i = 0; i < self->count; i++) {
        names[i] = self->parts[i].name;
        rest[i] = self->parts[i].rest;
    }
    mien_recorder_desc desc;
    mien_recorder_desc_init(&desc, sizeof desc);
    desc.parts = names;
    desc.rest = rest;
    desc.part_count = self->count;
    if (!self->recorder && mien_recorder_create(&desc, &self->recorder, error) != MIEN_OK) return false;
    self->state = TAKE_ARMED;
    return true;
}

static void begin_pass(take *self, uint32_t parts) {
    self->recording = parts;
    self->time = 0;
    self->state = mien_recorder_start(self->recorder, parts) != MIEN_OK ? TAKE_IDLE
                  : parts                                               ? TAKE_RECORDING
                                                                        : TAKE_PLAYING;
}

void take_play(take *self) { begin_pass(self, 0); }

void take_drag(take *self, bool dragging) {
    for (uint32_t i = 0; i < self->count; i++) self->parts[i].aim = self->parts[i].rest.translation;
    self->dragging = dragging;
    if (dragging && self->state == TAKE_ARMED) begin_pass(self, self->moved);
}

void take_step(take *self, float seconds) {
    mien_transform posed[TAKE_MOST_PARTS];
    for (uint32_t i = 0; i < self->count; i++) {
        const take_part *part = &self->parts[i];
        posed[i] = part->rest;
        posed[i].translation = mn_mix(part->aim, part->position, mn_decay(seconds, 0.04F));
    }
    if (self->state >= TAKE_RECORDING) {
        bool going = mien_recorder_step(self->recorder, self->time > 0 ? seconds : 0, posed) == MIEN_OK;
        self->time += (double)seconds;
        self->recorded |= self->recording;
        if (!going || (self->state == TAKE_RECORDING && !self->dragging)) self->state = TAKE_IDLE;
    }
    for (uint32_t i = 0; i < self->count; i++) self->parts[i].position = posed[i].translation;
}

void take_discard(take *self) {
    mien_recorder_destroy(self->recorder);
    self->recorder = NULL;
    self->recorded = 0;
    self->state = TAKE_IDLE;
}

bool take_save(take *self, const char *path, mien_error *error) {
    const void *bytes;
    size_t size;
    return mien_recorder_save(self->recorder, "take", &bytes, &size, error) == MIEN_OK &&
           host_write_file(path, bytes, size, error) == MIEN_OK;
}
