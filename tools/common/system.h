/* What the tools need of files and the terminal. system_posix.c and system_windows.c each have all of it.
 * A call that can fail returns the cause, in words, or NULL. */
#ifndef HOST_SYSTEM_H
#define HOST_SYSTEM_H

#include "common/output.h"

/* Has standard output and standard error take UTF-8 and escape sequences, and leave line ends alone. */
void system_prepare_terminal(void);

/* The same for a file under any of its names. False if there is no such file. */
typedef struct system_file_id {
    uint64_t device, node;
} system_file_id;
bool system_identify(const char *path, system_file_id *id);

/* The length of the folder at the start of a path, with its last slash. */
size_t system_folder_length(const char *path);
/* A folder's absolute path, with no links and with forward slashes, to be freed. NULL if there is no such folder. */
char *system_real_folder(const char *path);

/* Fails if something is there which may not be replaced. Renaming over a device or a pipe would destroy it. */
const char *system_check_replaceable(const char *path);
/* Sets the output's target from its path. */
const char *system_follow_links(host_output *output);
/* Makes the output's temporary file, empty. Until it is discarded, Ctrl-C and its like remove it. */
const char *system_make_temporary(host_output *output);
/* The bytes reach the disk before the name does, or a power cut could leave an empty file. */
const char *system_put_in_place(const host_output *output);
void system_discard(host_output *output);

#endif
