// Finds the other sources of a Java project, from the package declaration of one source.
#include "tester/toolchain/java_package.h"

static span skip_space_and_comments(span text) {
    for (;;) {
        text = without_leading_space(text);
        if (prefix_length(text, "//")) {
            next_line(&text);
        } else if (prefix_length(text, "/*")) {
            text = find_substring(subspan(text, strlen("/*"), text.length), "*/");
            text = subspan(text, prefix_length(text, "*/"), text.length);
        } else {
            return text;
        }
    }
}

// Such as "com/x" for `package com.x;`. The path is empty if the source declares no package.
static const char *package_path(arena *memory, span text) {
    string_buffer path = string_buffer_new(memory);
    text = skip_space_and_comments(text);
    if (!prefix_length(text, "package"))
        return "";
    text = skip_space_and_comments(subspan(text, strlen("package"), text.length));
    while (text.length > 0 && text.text[0] != ';') {
        if (text.text[0] == '/' || text.text[0] == '\\') // javac will reject it
            return "";
        string_buffer_append(&path, text.text[0] == '.' ? span_of("/") : subspan(text, 0, 1));
        text = skip_space_and_comments(subspan(text, 1, text.length));
    }
    return path.text;
}

// The folder without the package's path at its end, or NULL if it does not end in that path.
static const char *strip_package(arena *memory, const char *folder, const char *package) {
    folder = resolve_path(memory, folder); // the user's path may have "." or ".." in it
    while (folder && strcmp(base_name(folder), base_name(package)) == 0) {
        folder = folder_of(memory, folder);
        if (base_name(package) == package)
            return folder;
        package = folder_of(memory, package);
    }
    return NULL;
}

// In a class, a path may lead out of the student's own folder, through a link or through a parent.
static bool may_use(const build *self, const char *path) {
    return !self->request.student_folder || is_within(path, self->request.student_folder);
}

// Rebuilds the package's folders, and copies the sources into them. A site where students upload
// their work often puts all of a project's files in one folder.
static const char *copy_sources_into_package(build *self, const char *folder, const char *package) {
    string_list names = {0};
    list_folder(self->memory, folder, &names);
    for (size_t i = 0; i < names.count; i++) {
        const char *path = arena_printf(self->memory, "%s/%s", folder, names.items[i]);
        if (strcmp(extension_of(path), ".java") != 0 || !is_regular_file(path) ||
            !may_use(self, path))
            continue;
        arena scratch = {0};
        span text = read_file(&scratch, path, MAX_SOURCE_BYTES);
        if (text.text)
            write_build_file(
                self, arena_printf(&scratch, "source/tree/%s/%s", package, names.items[i]), text);
        arena_free(&scratch);
    }
    return make_subfolder(self, "source/tree");
}

const char *java_source_root(build *self) {
    const char *folder = folder_of(self->memory, self->source_path);
    const char *package = package_path(self->memory, self->source_text);
    if (!*package)
        return folder;
    const char *root = strip_package(self->memory, folder, package);
    return root && may_use(self, root) ? root : copy_sources_into_package(self, folder, package);
}
