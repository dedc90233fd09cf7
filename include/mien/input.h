/* Input: the host feeds in keys, buttons and axes, and polls for what the current processor made of them.
 * It needs no world. An input belongs to one thread at a time, and allocates only while it loads. */
#ifndef MIEN_INPUT_H
#define MIEN_INPUT_H

#include "base.h"

typedef struct mien_input mien_input;

typedef enum mien_input_processor {
    MIEN_INPUT_BINDINGS = 0, /* Turns controls into the commands that the file binds them to. */
    MIEN_INPUT_DESKTOP = 1   /* Forwards controls, the pointer and text as they are, for a GUI. */
} mien_input_processor;

typedef enum mien_input_kind {
    MIEN_INPUT_COMMAND = 0, /* From the binding processor. The rest are from the desktop processor. */
    MIEN_INPUT_CONTROL = 1,
    MIEN_INPUT_POINTER = 2,
    MIEN_INPUT_TEXT = 3
} mien_input_kind;

typedef struct mien_input_event {
    mien_name name;   /* Of the command or control; else MIEN_NO_NAME. */
    const char *text; /* That name; else "". The input owns it. */
    mien_input_kind kind;
    float value;        /* 0 is a release. A command's press is above 0, up to 1; a control's is as it was fed. */
    float x, y;         /* The pointer, as last fed. */
    uint32_t character; /* The Unicode code point of TEXT. */
} mien_input_event;

/* Loads the "input" section of a content file. The binding processor is current. */
MIEN_API mien_result mien_input_load(const char *path, const mien_load_desc *desc, mien_input **input,
                                     mien_error *error);
/* The same from memory. `path` names it in errors, and is what its own paths are relative to; it may be NULL. */
MIEN_API mien_result mien_input_load_memory(const void *bytes, size_t size, const char *path,
                                            const mien_load_desc *desc, mien_input **input, mien_error *error);
MIEN_API void mien_input_destroy(mien_input *input);

/* The control for a key's USB usage number, which is also its SDL scancode; MIEN_NO_NAME if it has none. */
MIEN_API mien_name mien_input_key(uint32_t usage);

/* A control has changed. It is named in lower case, as "space", "mouse_left" or "pad_left_x". Keys, buttons and
 * triggers run from 0 to 1, and sticks from -1 to 1; more is clamped. */
MIEN_API mien_result mien_input_feed(mien_input *input, mien_name control, float value);
/* The pointer has moved, in whatever space the GUI uses; a character was typed. */
MIEN_API mien_result mien_input_feed_pointer(mien_input *input, float x, float y);
MIEN_API mien_result mien_input_feed_text(mien_input *input, uint32_t character);

/* Makes a processor current and releases whatever is held, even if that processor was already current. A control that
 * is down does nothing more until it has been released. */
MIEN_API mien_result mien_input_switch(mien_input *input, mien_input_processor processor);
MIEN_API mien_input_processor mien_input_current(const mien_input *input);
/* Releases every control. Call it when the window loses the focus, and so will miss the key-up events. */
MIEN_API mien_result mien_input_release_all(mien_input *input);

/* Takes the oldest event; false if there is none. It is safe to switch or feed between polls. */
MIEN_API bool mien_input_poll(mien_input *input, mien_input_event *event);
/* How many events have been dropped so far. New events are dropped while 256 are queued, but never the release of a
 * press that was kept. */
MIEN_API uint32_t mien_input_events_lost(const mien_input *input);

/* How far a command is held now, 0 to 1: the most of any of its controls. 0 for an unknown command. */
MIEN_API float mien_input_value(const mien_input *input, mien_name command);

#endif
