// A submission for windows.bats. Its first argument is a mode, which selects how it behaves. In an
// unknown mode, it prints nothing and exits with status 0.
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <windows.h>

enum { PAGE_BYTES = 4096, LONG_SLEEP_MILLISECONDS = 100000 };

static volatile char large_array[100 << 20];

// Logs the command line to the file "compiled", and copies this executable to the path after -o.
static int imitate_compiler(int argc, char **argv) {
    char own_path[MAX_PATH];
    GetModuleFileNameA(NULL, own_path, sizeof own_path);
    FILE *log = fopen("compiled", "ab");
    fprintf(log, "%s\n", GetCommandLineA());
    fclose(log);
    for (int i = 2; i + 1 < argc; i++)
        if (strcmp(argv[i], "-o") == 0)
            return CopyFileA(own_path, argv[i + 1], FALSE) ? EXIT_SUCCESS : EXIT_FAILURE;
    return EXIT_FAILURE;
}

static void start_sleeping_child(const char *own_path) {
    char line[2 * MAX_PATH];
    snprintf(line, sizeof line, "\"%s\" sleep", own_path);
    STARTUPINFOA startup = {.cb = sizeof startup};
    PROCESS_INFORMATION child;
    if (!CreateProcessA(NULL, line, NULL, NULL, TRUE, 0, NULL, NULL, &startup, &child))
        exit(EXIT_FAILURE);
}

static void touch_every_page(void) {
    for (size_t i = 0; i < sizeof large_array; i += PAGE_BYTES)
        large_array[i] = 1;
}

// The arguments that windows.bats passes, quoted as the C runtime expects.
static bool has_expected_arguments(void) {
    return wcsstr(GetCommandLineW(), L" arguments \"\" \"a b\\\\\" \"\\\"x\\\\\\\"\" \u044f\\y");
}

static void print_answer(void) {
    bool input_is_a_file = GetFileType(GetStdHandle(STD_INPUT_HANDLE)) == FILE_TYPE_DISK;
    puts(input_is_a_file ? "NO YES" : "a pipe");
}

int main(int argc, char **argv) {
    const char *mode = argc > 1 ? argv[1] : "answer";
    if (strcmp(mode, "compile") == 0)
        return imitate_compiler(argc, argv);
    if (strcmp(mode, "exit") == 0)
        return 3;
    if (strcmp(mode, "crash") == 0)
        RaiseException(EXCEPTION_ACCESS_VIOLATION, EXCEPTION_NONCONTINUABLE, 0, NULL);
    while (strcmp(mode, "flood") == 0)
        printf("%9999s", "");
    while (strcmp(mode, "spin") == 0)
        large_array[0]++;
    if (strcmp(mode, "allocate") == 0)
        touch_every_page();
    if (strcmp(mode, "sleep") == 0 || strcmp(mode, "allocate") == 0)
        Sleep(LONG_SLEEP_MILLISECONDS);
    if (strcmp(mode, "orphan") == 0)
        start_sleeping_child(argv[0]);
    if (strcmp(mode, "answer") == 0 || has_expected_arguments())
        print_answer();
    return EXIT_SUCCESS;
}
