#include "tester/class_folder.h"

#include "os/paths.h"
#include "tester/file_kind.h"

#include <errno.h>

// ---- What the system and tools generate

static bool is_hidden_or_from_system(const char *name) {
    return name[0] == '.' ||
           string_list_contains(STRING_LIST("__MACOSX", "Icon\r", "Thumbs.db", "desktop.ini",
                                            "$RECYCLE.BIN", "System Volume Information",
                                            "lost+found"),
                                name);
}

static bool is_python_environment(string_list contents) {
    return string_list_contains(contents, "pyvenv.cfg") ||
           string_list_contains(contents, "conda-meta");
}

// `python -m venv .` puts these beside the student's own files, which must still be found.
static bool is_part_of_python_environment(const char *name) {
    return string_list_contains(STRING_LIST("pyvenv.cfg", "conda-meta", "bin", "Scripts", "lib",
                                            "lib64", "Lib", "include", "Include", "share", "etc",
                                            "man", "ssl", "DLLs", "Library", "Tools", "pkgs",
                                            "CACHEDIR.TAG"),
                                name);
}

// A folder of packages, or the build folder of CMake, Meson or Cargo. A folder that also has
// CMakeLists.txt is an in-source build, and holds the student's own files.
static bool is_generated_folder(const char *name, string_list contents) {
    if (string_list_contains(
            STRING_LIST("__pycache__", "node_modules", "site-packages", "CMakeFiles"), name))
        return true;
    if (is_python_environment(contents) || string_list_contains(contents, "CMakeLists.txt"))
        return false;
    return string_list_contains(contents, "CMakeCache.txt") ||
           string_list_contains(contents, "meson-info") ||
           string_list_contains(contents, "CACHEDIR.TAG");
}

// ---- One student

typedef struct {
    arena *memory;
    student found;
    file_kind untested_file_kind; // decides between untested files of equal importance
} student_search;

static bool is_over_limit(const student_search *self) {
    return self->found.untested.kind == UNTESTED_OVER_LIMIT;
}

static void add_untested(student_search *self, untested_file file) {
    file_kind kind = file_kind_of(file.path);
    untested_file *kept = &self->found.untested;
    if (file.kind > kept->kind || (file.kind == kept->kind && kind >= self->untested_file_kind))
        return;
    *kept = file;
    self->untested_file_kind = kind;
}

static void refuse_student(student_search *self, const char *reason) {
    add_untested(self, (untested_file){UNTESTED_OVER_LIMIT, self->found.path, reason});
    self->found.sources = (string_list){0};
}

// Call this while errno still says why.
static void add_unreadable(student_search *self, const char *path) {
    const char *reason = arena_printf(self->memory, "cannot read %s: %s; make it readable",
                                      base_name(path), strerror(errno));
    add_untested(self, (untested_file){UNTESTED_UNREADABLE, path, reason});
}

static void add_unsupported(student_search *self, const char *path, file_kind kind) {
    bool may_hold_solution = kind == KIND_SOURCE_AS_TEXT || kind == KIND_OTHER_LANGUAGE ||
                             kind == KIND_ARCHIVE || kind == KIND_NOTEBOOK;
    untested_file file = {may_hold_solution ? UNTESTED_POSSIBLE_SOLUTION : UNTESTED_OTHER, path,
                          advise_on_unsupported_file(self->memory, path)};
    add_untested(self, file);
}

static void add_regular_file(student_search *self, const char *path) {
    file_kind kind = file_kind_of(path);
    if (!read_file(self->memory, path, 0).text)
        add_unreadable(self, path);
    else if (kind != KIND_SOURCE)
        add_unsupported(self, path, kind);
    else if (self->found.sources.count < MAX_SOURCES_PER_STUDENT)
        string_list_append(self->memory, &self->found.sources, STRING_LIST(path));
    else
        refuse_student(self, arena_printf(self->memory,
                                          "the folder has more than %d sources; keep only those "
                                          "for this problem",
                                          MAX_SOURCES_PER_STUDENT));
}

// The tester reads and copies sources itself, so it must not follow a link out of a student's
// folder.
static void add_file(student_search *self, const char *path) {
    bool is_link_or_special = file_info_of(path).kind == FILE_OTHER;
    if (!is_link_or_special || (is_regular_file(path) && is_within(path, self->found.path))) {
        add_regular_file(self, path);
        return;
    }
    const char *reason = arena_printf(
        self->memory, "%s does not lead to a file of the student's own; put the file in its place",
        base_name(path));
    bool is_source = file_kind_of(path) == KIND_SOURCE;
    add_untested(self, (untested_file){is_source ? UNTESTED_POSSIBLE_SOLUTION : UNTESTED_OTHER,
                                       path, reason});
}

// The student's own folder has depth 0.
static void add_folder(student_search *self, const char *folder, int depth) {
    if (depth > MAX_FOLDER_DEPTH) {
        refuse_student(self,
                       arena_printf(self->memory,
                                    "folders are nested more than %d deep; move the sources up",
                                    MAX_FOLDER_DEPTH));
        return;
    }
    string_list contents;
    if (!list_folder(self->memory, folder, &contents)) {
        add_unreadable(self, folder);
        return;
    }
    if (depth > 0 && is_generated_folder(base_name(folder), contents))
        return;

    bool is_environment = is_python_environment(contents);
    for (size_t i = 0; i < contents.count && !is_over_limit(self); i++) {
        const char *name = contents.items[i];
        if (is_hidden_or_from_system(name) ||
            (is_environment && is_part_of_python_environment(name)))
            continue;
        const char *path = arena_printf(self->memory, "%s/%s", folder, name);
        if (file_info_of(path).kind == FILE_FOLDER) // not through a link, which could form a loop
            add_folder(self, path, depth + 1);
        else
            add_file(self, path);
    }
}

static student find_student(arena *memory, const char *name, const char *path) {
    untested_file nothing = {UNTESTED_NOTHING, path,
                             "the folder has no source file, outside any folders that tools made; "
                             "ask the student for one"};
    student_search search = {memory, {name, path, .untested = nothing}, KIND_UNKNOWN};
    if (is_folder(path))
        add_folder(&search, path, 0);
    else
        add_file(&search, path);
    return search.found;
}

bool list_class(arena *memory, const char *folder, const char *excluded, class_list *list) {
    *list = (class_list){0};
    string_list names;
    if (!list_folder(memory, folder, &names))
        return false;
    list->students = arena_alloc(memory, names.count * sizeof *list->students);
    for (size_t i = 0; i < names.count; i++) {
        const char *path = arena_printf(memory, "%s/%s", folder, names.items[i]);
        bool is_excluded = excluded && is_within(path, excluded);
        if (!is_excluded && !is_hidden_or_from_system(names.items[i]))
            list->students[list->count++] = find_student(memory, names.items[i], path);
    }
    return true;
}
