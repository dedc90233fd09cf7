/* The program's manifest makes UTF-8 its code page, so the calls that take narrow text take any path. */
#include "common/system.h"

#include <errno.h>
#include <fcntl.h>
#include <io.h>
#include <stdlib.h>
#include <string.h>
#include <windows.h>

#define SHARE_ALL (FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE)

/* ---- The terminal ---- */

static UINT earlier_code_page;

/* The console outlives the program. */
static void restore_terminal(void) {
    (void)fflush(NULL);
    (void)SetConsoleOutputCP(earlier_code_page);
}

void system_prepare_terminal(void) {
    (void)_setmode(_fileno(stdout), _O_BINARY);
    (void)_setmode(_fileno(stderr), _O_BINARY);
    earlier_code_page = GetConsoleOutputCP();
    if (SetConsoleOutputCP(CP_UTF8)) (void)atexit(restore_terminal);
    HANDLE console = GetStdHandle(STD_ERROR_HANDLE);
    DWORD mode;
    if (GetConsoleMode(console, &mode)) (void)SetConsoleMode(console, mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
}

/* ---- Names ---- */

static const char *last_error(void) {
    static char words[256];
    DWORD length = FormatMessageA(FORMAT_MESSAGE_FROM_SYSTEM | FORMAT_MESSAGE_IGNORE_INSERTS, NULL, GetLastError(), 0,
                                  words, sizeof words, NULL);
    while (length && strchr(". \r\n", words[length - 1])) words[--length] = 0;
    return length ? words : strerror(EIO);
}

/* A file or a folder that is there, at the end of any links; or NULL. */
static HANDLE open_existing(const char *path, DWORD access) {
    HANDLE file = CreateFileA(path, access, SHARE_ALL, NULL, OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS, NULL);
    return file == INVALID_HANDLE_VALUE ? NULL : file;
}

bool system_identify(const char *path, system_file_id *id) {
    HANDLE file = open_existing(path, FILE_READ_ATTRIBUTES);
    BY_HANDLE_FILE_INFORMATION facts;
    bool known = file && GetFileInformationByHandle(file, &facts);
    if (file) (void)CloseHandle(file);
    if (known)
        *id = (system_file_id){facts.dwVolumeSerialNumber, (uint64_t)facts.nFileIndexHigh << 32 | facts.nFileIndexLow};
    return known;
}

size_t system_folder_length(const char *path) {
    size_t length = strlen(path);
    while (length && !strchr("/\\:", path[length - 1])) length--;
    return length;
}

/* It starts with \\?\, and then a drive or UNC\. */
static bool final_path(const char *path, char *final, DWORD room) {
    HANDLE file = open_existing(path, FILE_READ_ATTRIBUTES);
    DWORD length = file ? GetFinalPathNameByHandleA(file, final, room, 0) : 0;
    if (file) (void)CloseHandle(file);
    return length && length < room;
}

char *system_real_folder(const char *path) {
    char final[4096];
    if (!final_path(path, final, sizeof final)) return NULL;
    for (char *slash = final; (slash = strchr(slash, '\\'));) *slash = '/';
    char *start = final + strlen("//?/");
    if (!strncmp(start, "UNC/", 4)) *(start += 2) = '/';
    return _strdup(start);
}

const char *system_check_replaceable(const char *path) {
    HANDLE file = open_existing(path, FILE_READ_ATTRIBUTES);
    if (!file) return NULL;
    BY_HANDLE_FILE_INFORMATION facts;
    bool on_disk = GetFileType(file) == FILE_TYPE_DISK && GetFileInformationByHandle(file, &facts);
    (void)CloseHandle(file);
    if (!on_disk) return "it is a device or a pipe";
    if (facts.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY) return strerror(EISDIR);
    return facts.dwFileAttributes & FILE_ATTRIBUTE_READONLY ? strerror(EACCES) : NULL;
}

const char *system_follow_links(host_output *output) {
    if (final_path(output->path, output->target, sizeof output->target)) return NULL;
    DWORD attributes = GetFileAttributesA(output->path);
    if (attributes != INVALID_FILE_ATTRIBUTES && attributes & FILE_ATTRIBUTE_REPARSE_POINT)
        return "it is a link to a file that is not there";
    if (strlen(output->path) >= sizeof output->target) return strerror(ENAMETOOLONG);
    memcpy(output->target, output->path, strlen(output->path) + 1);
    return NULL;
}

/* ---- The temporary file ---- */

static host_output *volatile unfinished;

/* Ctrl-C is handled on a thread of its own, which takes this and keeps it until the process has ended. */
static SRWLOCK files_lock = SRWLOCK_INIT;

static BOOL WINAPI abandon_outputs(DWORD event) {
    (void)event;
    AcquireSRWLockExclusive(&files_lock);
    for (const host_output *output = unfinished; output; output = output->next) (void)DeleteFileA(output->temporary);
    (void)SetConsoleOutputCP(earlier_code_page);
    ExitProcess(STATUS_CONTROL_C_EXIT);
}

const char *system_make_temporary(host_output *output) {
    static bool handling;
    if (!handling) handling = SetConsoleCtrlHandler(abandon_outputs, TRUE);
    AcquireSRWLockExclusive(&files_lock);
    output->next = unfinished;
    unfinished = output;
    (void)DeleteFileA(output->temporary);
    HANDLE file = CreateFileA(output->temporary, GENERIC_WRITE, SHARE_ALL, NULL, CREATE_NEW, 0, NULL);
    const char *cause = file != INVALID_HANDLE_VALUE && CloseHandle(file) ? NULL : last_error();
    ReleaseSRWLockExclusive(&files_lock);
    return cause;
}

/* Not by fopen, whose files cannot be deleted while they are open. */
FILE *host_output_open(const host_output *output) {
    HANDLE file = open_existing(output->temporary, GENERIC_WRITE);
    errno = EACCES;
    int number = file ? _open_osfhandle((intptr_t)file, _O_WRONLY) : -1;
    return number < 0 ? NULL : _fdopen(number, "wb");
}

const char *system_put_in_place(const host_output *output) {
    HANDLE file = open_existing(output->temporary, GENERIC_WRITE);
    const char *cause = file && FlushFileBuffers(file) ? NULL : last_error();
    if (file) (void)CloseHandle(file);
    if (cause) return cause;
    AcquireSRWLockExclusive(&files_lock);
    /* The first keeps the earlier file's permissions and attributes, and fails if there is none. */
    if (!ReplaceFileA(output->target, output->temporary, NULL, REPLACEFILE_IGNORE_MERGE_ERRORS, NULL, NULL) &&
        !MoveFileExA(output->temporary, output->target, MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH))
        cause = last_error();
    ReleaseSRWLockExclusive(&files_lock);
    return cause;
}

void system_discard(host_output *output) {
    AcquireSRWLockExclusive(&files_lock);
    (void)DeleteFileA(output->temporary);
    host_output *volatile *link = &unfinished;
    while (*link && *link != output) link = &(*link)->next;
    if (*link) *link = output->next;
    ReleaseSRWLockExclusive(&files_lock);
}
