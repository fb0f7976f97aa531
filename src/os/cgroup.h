// Reads the CPU and memory limits that a container sets through Linux's cgroup v2.
#ifndef OS_CGROUP_H
#define OS_CGROUP_H

#include "os/os.h"

// Lowers `resources` to the tightest cpu.max and memory.max of a cgroup and its ancestors.
// `membership_file` names the cgroup, as /proc/self/cgroup does, and `mount_point` is the root of
// the hierarchy. A file that is missing or cannot be understood sets no limit.
machine_resources apply_cgroup_limits(machine_resources resources, const char *membership_file,
                                      const char *mount_point);

#endif
