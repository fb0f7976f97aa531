// A Windows program that misbehaves as its first argument says.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <windows.h>

static int compile(int argc, char **argv) {
    char self[MAX_PATH];
    GetModuleFileNameA(NULL, self, sizeof self);
    FILE *log = fopen("compiled", "ab");
    fprintf(log, "%s\n", GetCommandLineA());
    fclose(log);
    for (int i = 2; i + 1 < argc; i++)
        if (strcmp(argv[i], "-o") == 0)
            return !CopyFileA(self, argv[i + 1], FALSE);
    return 1;
}

static void start_a_sleeper(const char *self) {
    char line[2 * MAX_PATH];
    snprintf(line, sizeof line, "\"%s\" sleep", self);
    if (!CreateProcessA(NULL, line, NULL, NULL, TRUE, 0, NULL, NULL,
                        &(STARTUPINFOA){.cb = sizeof(STARTUPINFOA)}, &(PROCESS_INFORMATION){0}))
        exit(EXIT_FAILURE);
}

int main(int argc, char **argv) {
    static volatile char hoard[100 << 20];
    const char *how = argc > 1 ? argv[1] : "answer";
    if (strcmp(how, "compile") == 0)
        return compile(argc, argv);
    if (strcmp(how, "crash") == 0)
        RaiseException(EXCEPTION_ACCESS_VIOLATION, EXCEPTION_NONCONTINUABLE, 0, NULL);
    while (strcmp(how, "flood") == 0)
        printf("%9999s", "");
    while (strcmp(how, "spin") == 0)
        hoard[0]++;
    for (size_t i = 0; strcmp(how, "hog") == 0 && i < sizeof hoard; i += 4096)
        hoard[i] = 1;
    if (strcmp(how, "sleep") == 0 || strcmp(how, "hog") == 0)
        Sleep(100000);
    if (strcmp(how, "orphan") == 0)
        start_a_sleeper(argv[0]);
    if (strcmp(how, "answer") == 0 ||
        wcsstr(GetCommandLineW(), L" words \"\" \"a b\\\\\" \"\\\"x\\\\\\\"\" \u044f\\y"))
        puts(GetFileType(GetStdHandle(STD_INPUT_HANDLE)) == FILE_TYPE_DISK ? "NO YES" : "a pipe");
    return strcmp(how, "exit") == 0 ? 3 : 0;
}
