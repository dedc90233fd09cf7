/* Small stand-ins for what wasi-libc spends kilobytes on. Compile with -mbulk-memory, or the first three recurse. */
#include <string.h>

void *memcpy(void *restrict to, const void *restrict from, size_t size) { return __builtin_memcpy(to, from, size); }
void *memmove(void *to, const void *from, size_t size) { return __builtin_memmove(to, from, size); }
void *memset(void *to, int byte, size_t size) { return __builtin_memset(to, byte, size); }

/* The runtime looks only for single words, so the plain search is quick enough. */
char *strstr(const char *text, const char *word) {
    for (size_t length = strlen(word); strncmp(text, word, length) != 0; text++)
        if (!*text) return NULL;
    return (char *)text;
}

/* Only printf's %m calls this, and no format has it. */
char *strerror(int code) {
    (void)code;
    __builtin_trap();
}
