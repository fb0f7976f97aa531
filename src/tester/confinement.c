#include "tester/confinement.h"

#include "os/paths.h"

#include <errno.h>
#include <stdlib.h>

const char *private_folder_within(const confinement *self, const char *path) {
    for (size_t i = 0; i < self->private_folders.count; i++)
        if (is_within(self->private_folders.items[i], path))
            return self->private_folders.items[i];
    return NULL;
}

void append_safe_paths(const confinement *self, arena *memory, string_list *list,
                       string_list paths) {
    for (size_t i = 0; i < paths.count; i++) {
        const char *path = resolve_path(memory, paths.items[i]);
        if (path && !string_list_contains(*list, path) && !private_folder_within(self, path))
            string_list_append(memory, list, STRING_LIST(path));
    }
}

// Shares each entry of the folder whose name starts with one of the prefixes.
static void share_entries(confinement *self, arena *memory, const char *folder,
                          string_list prefixes) {
    string_list names;
    list_folder(memory, folder, &names);
    for (size_t i = 0; i < names.count; i++)
        for (size_t j = 0; j < prefixes.count; j++)
            if (prefix_length(span_of(names.items[i]), prefixes.items[j]))
                append_safe_paths(
                    self, memory, &self->shared_paths,
                    STRING_LIST(arena_printf(memory, "%s/%s", folder, names.items[i])));
}

confinement confinement_for_class(arena *memory, const char *class_folder) {
    confinement self = {0};
    string_list_append(memory, &self.private_folders, STRING_LIST(class_folder, "/tmp"));
    // The list of an unset variable is empty.
    string_list_append(memory, &self.private_folders, STRING_LIST(getenv("HOME")));
    string_list_append(memory, &self.private_folders, STRING_LIST(getenv("TMPDIR")));

    // People keep their own files in /usr/src, and root can read secrets in most of /etc.
    string_list programs = STRING_LIST("bin", "sbin", "lib", "include", "share");
    share_entries(&self, memory, "/usr", programs);
    share_entries(&self, memory, "/usr/local", programs);
    share_entries(&self, memory, "/etc",
                  STRING_LIST("ld.so.", "ld-musl", "localtime", "timezone", "java", "python",
                              "pypy", "clang", "crypto-policies"));
    append_safe_paths(&self, memory, &self.shared_paths,
                      STRING_LIST("/bin", "/sbin", "/lib", "/lib32", "/lib64", "/proc",
                                  "/sys/devices/system", "/sys/fs/cgroup", "/sys/kernel/mm",
                                  "/dev/random", "/dev/urandom"));
    return self;
}

static void copy_into_own_folder(source_access *access, arena *memory, const char *build_folder) {
    const char *original = access->source;
    access->student_folder = arena_printf(memory, "%s/student", build_folder);
    access->source = arena_printf(memory, "%s/%s", access->student_folder, base_name(original));
    span text = read_file(memory, original, MAX_SOURCE_BYTES);
    if (!text.text || !make_folders(access->student_folder) || !write_file(access->source, text))
        access->error = arena_printf(memory, "%s: cannot copy: %s", original, strerror(errno));
}

source_access confine_student(const confinement *self, arena *memory, submission tested,
                              const toolchain *tools, const char *build_folder) {
    source_access access = {.source = submission_name(tested),
                            .student_folder = tested.student,
                            .readable_paths = self->shared_paths};
    const char *exposed = private_folder_within(self, tested.student);
    if (exposed)
        access.error = arena_printf(
            memory, "the student's folder contains %s, which no student may read", exposed);
    else if (!is_folder(tested.student))
        copy_into_own_folder(&access, memory, build_folder);

    append_safe_paths(self, memory, &access.readable_paths, tools->installed_paths);
    append_safe_paths(self, memory, &access.readable_paths,
                      STRING_LIST(access.student_folder, tools->support_folder));
    string_list_append(memory, &access.readable_paths, STRING_LIST(build_folder));
    append_safe_paths(self, memory, &access.paths_that_tools_write,
                      STRING_LIST(tools->cache_folder));
    string_list_append(memory, &access.paths_that_tools_write, STRING_LIST(build_folder));
    return access;
}
