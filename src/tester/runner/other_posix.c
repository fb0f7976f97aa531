// macOS, the BSDs and the rest: a run is its group of processes, and is measured when it ends.
#include "tester/runner/platform.h"

#include "os/os.h"

#ifdef __APPLE__
const uint64_t kernel_peak_memory_unit = 1;
#else
const uint64_t kernel_peak_memory_unit = 1024;
#endif

const char *kernel_own_program(arena *memory, const char *own_program) {
    return find_program(memory, own_program);
}

bool kernel_can_sample(void) {
    return false;
}

process_usage kernel_sample(pid_t supervisor) {
    (void)supervisor;
    return (process_usage){0};
}

bool kernel_close_from(int fd) {
    (void)fd;
    return false;
}

void kernel_adopt_orphans(void) {
}

void kernel_end_orphans(void) {
}

void kernel_end_with_parent(void) {
}

void kernel_fix_addresses(void) {
}

bool kernel_confine_writing(string_list folders, string_list files) {
    (void)folders;
    (void)files;
    return true;
}
