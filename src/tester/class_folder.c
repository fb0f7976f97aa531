#include "tester/class_folder.h"

#include "os/paths.h"
#include "tester/file_advice.h"
#include "tester/toolchain/language.h"
#include "util/lines.h"
#include "util/string_buffer.h"

#include <ctype.h>
#include <errno.h>
#include <stdlib.h>

// Judges accept sources of 64 to 256 KB. Of a larger file, only the start is searched.
enum { MAX_SEARCHED_BYTES = 1 << 20 };

// ---- Telling a program from a helper, by simple text patterns

typedef struct {
    const char *path;
    const language *language; // NULL for a language that cannot be built
    bool has_entry_point;
    span import_lines;
} source_file;

static bool is_identifier_char(char c) {
    return isalnum((unsigned char)c) || c == '_' || (unsigned char)c >= 0x80;
}

// Returns the text after the first match of `word` that is a whole identifier, or a NULL text.
static span after_word(span text, const char *word) {
    span match = find_substring(text, word);
    while (match.length > 0) {
        span rest = subspan(match, strlen(word), match.length);
        bool starts_word = match.text == text.text || !is_identifier_char(match.text[-1]);
        bool ends_word = rest.length == 0 || !is_identifier_char(rest.text[0]);
        if (starts_word && ends_word)
            return rest;
        match = find_substring(subspan(match, 1, match.length), word);
    }
    return (span){0};
}

static bool starts_with_any(span line, string_list prefixes) {
    for (size_t i = 0; i < prefixes.count; i++)
        if (prefix_length(line, prefixes.items[i]))
            return true;
    return false;
}

static bool is_written_in(const source_file *source, const char *extension) {
    return strcmp(source->language->extensions[0], extension) == 0;
}

static bool is_c_or_cxx(const source_file *source) {
    return source->language && (is_written_in(source, ".c") || is_written_in(source, ".cpp"));
}

// Python starts at any top-level statement, and JavaScript anywhere. The others start at "main(".
static bool is_entry_point(const source_file *source, span line) {
    if (is_written_in(source, ".js"))
        return true;
    if (is_written_in(source, ".py"))
        return line.length > 0 && !is_indented(line) &&
               !starts_with_any(line, STRING_LIST("def ", "class ", "import ", "from ", "@", "#",
                                                  "\"", "'", ")"));
    span code = without_leading_space(before_substring(line, "//"));
    if (starts_with_any(code, STRING_LIST("/*", "* "))) // skip to the end of the comment
        code = find_substring(code, "*/");
    span rest = after_word(code, "main");
    return rest.text && prefix_length(without_leading_space(rest), "(");
}

// Returns the part of a line that names what it imports, or an empty span.
static span imported_names(const source_file *source, span line) {
    line = without_leading_space(line);
    if (is_c_or_cxx(source))
        return prefix_length(line, "#") && contains(line, "include") ? find_substring(line, "\"")
                                                                     : span_of("");
    if (is_written_in(source, ".js")) // only a relative path names one of the student's own files
        return contains(line, "require") || contains(line, "import") || contains(line, "from")
                   ? find_substring(line, "./")
                   : span_of("");
    bool is_import = starts_with_any(line, STRING_LIST("import ", "from ", "mod ", "pub mod "));
    return is_import ? before_substring(line, "#") : span_of("");
}

static source_file scan_source(arena *memory, const char *path) {
    source_file source = {.path = path, .language = language_of(path)};
    arena scratch = {0};
    span text = source.language ? read_file(&scratch, path, MAX_SEARCHED_BYTES) : (span){0};
    if (!text.text) {
        // A source that cannot be read or built counts as a program, so that its row says why.
        source.has_entry_point = true;
        text = span_of("");
    }
    string_buffer imports = string_buffer_new(memory);
    text = subspan(text, byte_order_mark_length(text), text.length);
    while (text.length > 0) {
        span line = next_line(&text);
        source.has_entry_point |= is_entry_point(&source, line);
        string_buffer_append(&imports, imported_names(&source, line));
        if (imports.length > 0 && imports.text[imports.length - 1] != '\n')
            string_buffer_append_char(&imports, '\n');
    }
    source.import_lines = string_buffer_span(&imports);
    // A unit test is not a program, and the solution that it imports is not a helper.
    if (after_word(source.import_lines, "unittest").text ||
        after_word(source.import_lines, "pytest").text) {
        source.has_entry_point = false;
        source.import_lines = span_of("");
    }
    arena_free(&scratch);
    return source;
}

// The name by which other sources import this one.
static const char *import_name(arena *memory, const source_file *source) {
    const char *name = base_name(source->path);
    if (is_c_or_cxx(source))
        return name;
    if (strcmp(name, "__init__.py") == 0)
        return base_name(folder_of(memory, source->path));
    return without_extension(memory, name);
}

static bool is_helper(arena *memory, const source_file *source, const source_file *all,
                      size_t count) {
    if (!source->has_entry_point)
        return true;
    if (!source->language)
        return false;
    const char *name = import_name(memory, source);
    for (const source_file *other = all; other < all + count; other++) {
        bool may_import = other != source && (other->language == source->language ||
                                              (is_c_or_cxx(other) && is_c_or_cxx(source)));
        if (may_import && after_word(other->import_lines, name).text)
            return true;
    }
    return false;
}

// ---- Folders that tools generate

static bool is_ignored_name(const char *name) {
    return name[0] == '.' ||
           string_list_contains(STRING_LIST("__MACOSX", "__pycache__", "node_modules",
                                            "site-packages", "CMakeFiles", "Thumbs.db",
                                            "desktop.ini"),
                                name);
}

static bool is_python_environment(string_list contents) {
    return string_list_contains(contents, "pyvenv.cfg") ||
           string_list_contains(contents, "conda-meta");
}

// The build folder of CMake, Meson or Cargo. A folder that also has CMakeLists.txt is an in-source
// build, and holds the student's own files.
static bool is_build_folder(string_list contents) {
    if (string_list_contains(contents, "CMakeCache.txt"))
        return !string_list_contains(contents, "CMakeLists.txt");
    return string_list_contains(contents, "meson-info") ||
           string_list_contains(contents, "CACHEDIR.TAG");
}

// `python -m venv .` puts these beside the student's own files, which must still be found.
static bool is_part_of_python_environment(const char *name) {
    return string_list_contains(STRING_LIST("pyvenv.cfg", "conda-meta", "bin", "Scripts", "lib",
                                            "lib64", "Lib", "include", "Include", "share", "etc",
                                            "man", "ssl", "DLLs", "Library", "Tools", "pkgs",
                                            "CACHEDIR.TAG"),
                                name);
}

// ---- One student

typedef struct {
    arena *memory;        // for the entries
    const char *excluded; // with links resolved; or NULL
    class_list *list;
} class_search;

typedef struct {
    const class_search *search;
    const char *name;
    arena scratch;
    source_file *sources;
    size_t source_count;
    const char *likeliest_other_file; // NULL if the student has nothing but sources
    size_t other_file_count;
} student;

static void add_entry(student *self, const char *path, const char *why_not_judged) {
    arena *memory = self->search->memory;
    class_list *list = self->search->list;
    size_t c_sources = 0;
    for (size_t i = 0; i < self->source_count; i++)
        c_sources += is_c_or_cxx(&self->sources[i]);
    list->entries = xreallocarray(list->entries, list->count + 1, sizeof *list->entries);
    list->entries[list->count++] = (class_entry){
        .student = self->name,
        .path = arena_strndup(memory, span_of(path)),
        .why_not_judged = why_not_judged ? arena_strndup(memory, span_of(why_not_judged)) : NULL,
        .student_has_other_c_sources = c_sources > 1,
    };
}

static void add_file(student *self, const char *path) {
    bool is_source = language_of(path) || unsupported_language_of(path);
    if (is_source && is_regular_file(path)) {
        self->sources = xreallocarray(self->sources, self->source_count + 1, sizeof *self->sources);
        self->sources[self->source_count++] = scan_source(&self->scratch, path);
        return;
    }
    self->other_file_count++;
    if (!self->likeliest_other_file ||
        is_likelier_submission(&self->scratch, path, self->likeliest_other_file))
        self->likeliest_other_file = path;
}

static bool is_inside(const char *path, const char *folder) {
    size_t length = prefix_length(span_of(path), folder);
    return length > 0 && path[length] && strchr(this_os.folder_separators, path[length]);
}

// Adds the files below a folder to the student. Returns true if a tool generated the folder, or if
// it is or holds the excluded folder.
static bool add_folder(student *self, const char *folder) {
    const char *excluded = self->search->excluded;
    const char *resolved = resolve_path(&self->scratch, folder);
    if (excluded && resolved && strcmp(resolved, excluded) == 0)
        return true;
    string_list contents;
    if (!list_folder(&self->scratch, folder, &contents)) {
        const char *reason = arena_printf(
            &self->scratch, "cannot read the folder: %s; make it readable", strerror(errno));
        add_entry(self, folder, reason);
        return false;
    }
    bool is_environment = is_python_environment(contents);
    if (!is_environment && is_build_folder(contents))
        return true;

    for (size_t i = 0; i < contents.count; i++) {
        const char *name = contents.items[i];
        if (is_ignored_name(name) || (is_environment && is_part_of_python_environment(name)))
            continue;
        const char *path = arena_printf(&self->scratch, "%s/%s", folder, name);
        if (file_info_of(path).kind == FILE_FOLDER) // not through a link, which could form a loop
            add_folder(self, path);
        else
            add_file(self, path);
    }
    return is_environment || (excluded && resolved && is_inside(excluded, resolved));
}

static void add_programs(student *self) {
    size_t count_before = self->search->list->count;
    for (size_t i = 0; i < self->source_count; i++)
        if (!is_helper(&self->scratch, &self->sources[i], self->sources, self->source_count))
            add_entry(self, self->sources[i].path, NULL);
    // The text patterns can be wrong. If they find no program, every source is judged.
    if (self->search->list->count == count_before)
        for (size_t i = 0; i < self->source_count; i++)
            add_entry(self, self->sources[i].path, NULL);
}

static void add_not_judged_entry(student *self, const char *student_path) {
    const char *path = self->likeliest_other_file;
    if (!path) {
        add_entry(self, student_path, "the folder has no source file; ask the student for one");
        return;
    }
    const char *reason = "it is a link that leads to no regular file; put the source in its place";
    if (is_regular_file(path))
        reason = advise_on_unsupported_file(&self->scratch, path);
    if (self->other_file_count > 1)
        reason = arena_printf(&self->scratch, "no source among %zu files: %s",
                              self->other_file_count, reason);
    add_entry(self, path, reason);
}

static void add_student(const class_search *search, const char *folder, const char *name) {
    student self = {.search = search, .name = name};
    const char *path = arena_printf(&self.scratch, "%s/%s", folder, name);
    size_t count_before = search->list->count;
    bool is_generated_or_excluded = false;
    if (is_folder(path))
        is_generated_or_excluded = add_folder(&self, path);
    else
        add_file(&self, path);

    add_programs(&self);
    bool is_student = !is_generated_or_excluded || self.other_file_count > 0;
    if (is_student && search->list->count == count_before)
        add_not_judged_entry(&self, path);
    free(self.sources);
    arena_free(&self.scratch);
}

bool list_class(arena *memory, const char *folder, const char *excluded, class_list *list) {
    *list = (class_list){0};
    string_list names;
    if (!list_folder(memory, folder, &names))
        return false;
    class_search search = {memory, excluded ? resolve_path(memory, excluded) : NULL, list};
    for (size_t i = 0; i < names.count; i++)
        if (!is_ignored_name(names.items[i]))
            add_student(&search, folder, names.items[i]);
    return true;
}
