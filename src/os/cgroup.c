// Reads the CPU and memory limits that a container sets through Linux's cgroup v2. On other systems
// the files do not exist, so no limit applies.
#include "os/cgroup.h"

#include "lib/base/threads.h"
#include "os/paths.h"
#include "util/lines.h"

#include <stdlib.h>

enum { MAX_CGROUP_FILE_BYTES = 1 << 16 };

// Returns "" if the file cannot be read.
static const char *read_text(arena *memory, const char *path) {
    span text = read_file(memory, path, MAX_CGROUP_FILE_BYTES);
    return text.text ? text.text : "";
}

// The line for cgroup v2 looks like "0::/parent/child". Returns NULL if there is no such line.
static char *read_cgroup_path(arena *memory, const char *membership_file) {
    span rest = span_of(read_text(memory, membership_file));
    while (rest.length > 0) {
        span line = next_line(&rest);
        size_t start = prefix_length(line, "0::");
        if (start > 0)
            return arena_strndup(memory, subspan(line, start, line.length));
    }
    return NULL;
}

// cpu.max holds "QUOTA PERIOD", and memory.max holds a number of bytes. The word "max" means no
// limit, and strtoull() reads it as 0.
static void apply_one_cgroup(arena *memory, const char *folder, machine_resources *resources) {
    char *after_quota;
    const char *cpu_max = read_text(memory, arena_printf(memory, "%s/cpu.max", folder));
    uint64_t quota = strtoull(cpu_max, &after_quota, 10);
    uint64_t period = strtoull(after_quota, NULL, 10);
    if (quota > 0 && period > 0) {
        uint64_t cpus_rounded_up = (quota - 1) / period + 1;
        resources->cpus = (unsigned)MIN(resources->cpus, cpus_rounded_up);
    }

    const char *memory_max = read_text(memory, arena_printf(memory, "%s/memory.max", folder));
    uint64_t bytes = strtoull(memory_max, NULL, 10);
    if (bytes > 0)
        resources->memory = MIN(resources->memory, bytes);
}

// The walk includes the mount point itself, which inside a container is the container's cgroup.
machine_resources apply_cgroup_limits(machine_resources resources, const char *membership_file,
                                      const char *mount_point) {
    arena memory = {0};
    char *path = read_cgroup_path(&memory, membership_file);
    while (path) {
        apply_one_cgroup(&memory, arena_printf(&memory, "%s%s", mount_point, path), &resources);
        char *last_slash = strrchr(path, '/');
        if (!last_slash)
            break;
        *last_slash = '\0';
    }
    arena_free(&memory);
    return resources;
}

machine_resources available_resources(void) {
    machine_resources machine = {.cpus = enig_usable_cpus(), .memory = physical_memory()};
    return apply_cgroup_limits(machine, "/proc/self/cgroup", "/sys/fs/cgroup");
}
