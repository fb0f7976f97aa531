#include "judge/build.h"

#include "system/system.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

// What x86 does as the programmer expects, and fast readers rely on, is let through.
static const char sanitizers[] = "-fsanitize=address,undefined -fno-sanitize-recover=all "
                                 "-fno-sanitize=alignment,shift-base,nonnull-attribute,vla-bound";

typedef struct {
    command_line *line;
    size_t count, used;
    bool in_word;
} line_writer;

static void put(line_writer *to, const char *text, size_t length) {
    command_line *line = to->line;
    if (to->used + length + 2 > sizeof line->text || to->count + 2 > COUNT_OF(line->words))
        return;
    if (!to->in_word)
        line->words[to->count++] = line->text + ++to->used;
    to->in_word = true;
    memcpy(line->text + to->used, text, length);
    to->used += length;
}

static void put_text(line_writer *to, const char *text) {
    put(to, text, strlen(text));
}

static void put_words(line_writer *to, const char *words) {
    for (; *words; words++)
        if (*words == ' ')
            to->in_word = false;
        else
            put(to, words, 1);
    to->in_word = false;
}

phrase variable_of(const char *command) {
    phrase name = joined(command + 1);
    name.text[strcspn(name.text, "=")] = '\0';
    return name;
}

// The user's choice may be a path with spaces in it, or a tool and its flags. It may be relative,
// and the program runs in another folder. Returns the rest of the command.
static const char *put_tool(line_writer *to, const char *command) {
    const char *chosen = getenv(variable_of(command).text);
    if (!chosen || !chosen[strspn(chosen, " ")])
        return strchr(command, '=') + 1;
    char here[sizeof(program_path)];
    if (chosen[0] != '/' && chosen[strcspn(chosen, "/ :")] == '/' && getcwd(here, sizeof here)) {
        put_text(to, here);
        put_text(to, "/");
    }
    (is_regular_file(chosen) ? put_text : put_words)(to, chosen);
    return strchr(command, ' ');
}

static void expand(const build *self, const char *command, const char *copy, const char *program,
                   const char *flags, command_line *line) {
    phrase megabytes = number(self->megabytes);
    program_path home;
    snprintf(home.text, sizeof home.text, "%.*s.", (int)(base_name(self->source) - self->source),
             self->source);
    const char *const fields[][4] = {{"{home}", home.text, "", ""},
                                     {"{source}", self->folder, "/", copy},
                                     {"{program}", self->folder, "/", program},
                                     {"{folder}", self->folder, "", ""},
                                     {"{class}", self->main_class.text, "", ""},
                                     {"{mb}", megabytes.text, "", ""}};
    memset(line, 0, sizeof *line);
    line_writer to = {.line = line};
    for (const char *at = *command == '$' ? put_tool(&to, command) : command; *at; at++) {
        if (*at == ' ')
            to.in_word = false;
        else if (*at != '{')
            put(&to, at, 1);
        for (size_t i = 0; i < COUNT_OF(fields); i++) {
            size_t length = prefix_length((span){at, strlen(at)}, fields[i][0]);
            for (size_t part = 1; length > 0 && part < COUNT_OF(*fields); part++)
                put_text(&to, fields[i][part]);
            at += length > 0 ? length - 1 : 0;
        }
    }
    to.in_word = false;
    put_words(&to, flags);
}

static bool runs_well(build *self, const command_line *line) {
    process_request request = {line->words, NULL, self->input, 120, UINT64_C(4) << 30, 64 << 20};
    self->start_error = child_run(&request, self->log);
    return self->start_error == 0 && child_succeeded(self->log);
}

static bool compiles(build *self, const char *copy, const char *program, const char *flags) {
    expand(self, self->in->build, copy, program, flags, &self->compiler);
    return runs_well(self, &self->compiler);
}

// `origin` is NULL, or the name by which a compiler of C is to speak of the file.
static bool write_in_folder(const build *self, const char *name, const char *origin, span text) {
    program_path path;
    snprintf(path.text, sizeof path.text, "%s/%s", self->folder, name);
    FILE *file = fopen(path.text, "wb");
    if (!file)
        return false;
    if (origin) {
        fputs("#line 1 \"", file);
        for (; *origin; origin++)
            fprintf(file, "\\%03o", (unsigned char)*origin);
        fputs("\"\n", file);
    }
    bool written = fwrite(text.text, 1, text.length, file) == text.length;
    return fclose(file) == 0 && written;
}

// The name of the copy is one that each tool takes: MinGW opens only names in the system's own
// alphabet, Python's must not be that of a module, and Java's must be that of its public class.
bool build_copy_source(build *self, span text) {
    size_t mark = byte_order_mark(text); // which javac refuses
    text = (span){text.text + mark, text.length - mark};
    self->copy = joined("your-", is_native(self->in) ? "source" : base_name(self->source));
    if (strstr(self->in->run, "{class}")) {
        java_classes classes = find_java_classes(text);
        self->copy = joined(classes.file.text, ".java");
        self->main_class = classes.main;
    }
    return write_in_folder(self, self->copy.text, is_native(self->in) ? self->source : NULL, text);
}

#define PROGRAM "program" POSIX_OR_WINDOWS("", ".exe")
#define CHECKED "checked" POSIX_OR_WINDOWS("", ".exe")

// The compiler's own standard comes first, since newer ones take names that old code uses. Then
// comes the newest that it knows, unless the user has chosen one.
bool build_program(build *self) {
    const char *chosen = getenv(variable_of(self->in->build).text);
    expand(self, self->in->run, self->copy.text, PROGRAM, "", &self->program);
    if (compiles(self, self->copy.text, PROGRAM, ""))
        return true;
    if (!*self->in->standards || self->start_error || (chosen && strstr(chosen, "-std=")))
        return false;
    for (const char *const *each = self->in->standards; *each; each++) {
        bool built = compiles(self, self->copy.text, PROGRAM, self->standard = *each);
        if (built || !strstr(self->log->errors, strchr(*each, '=')))
            return built;
    }
    return compiles(self, self->copy.text, PROGRAM, "");
}

// A compiler may know the flags and lack the libraries, and a system may refuse what they need.
static bool sanitizers_work(build *self) {
    static const char empty[] = "int main(void) { return 0; }\n";
    return write_in_folder(self, "empty", NULL, (span){empty, strlen(empty)}) &&
           compiles(self, "empty", CHECKED, sanitizers) && runs_well(self, &self->checked_program);
}

void build_checked_program(build *self) {
    const char *library = self->in->library_checks;
    if (!is_native(self->in))
        return;
    set_variable("ASAN_OPTIONS", "detect_leaks=0:handle_abort=1:handle_sigill=1:allow_addr2line=1:"
                                 "alloc_dealloc_mismatch=0:new_delete_type_mismatch=0:"
                                 "allocator_may_return_null=1:verify_asan_link_order=0");
    set_variable("UBSAN_OPTIONS", "print_stacktrace=1:allow_addr2line=1");
    expand(self, self->in->run, self->copy.text, CHECKED, "", &self->checked_program);
    const struct {
        bool sanitized, with_library;
        const char *words;
    } kinds[] = {{true, true, "the sanitizers and the C++ library's checks"},
                 {true, false, "the sanitizers"},
                 {false, true, "the C++ library's checks, but no sanitizers"}};
    bool can_sanitize = sanitizers_work(self);
    for (size_t i = 0; i < COUNT_OF(kinds) && !self->checks && !interruption(); i++) {
        phrase flags =
            joined("-Og -g1 ", self->standard ? self->standard : "", " ",
                   kinds[i].sanitized ? sanitizers : "", " ", kinds[i].with_library ? library : "");
        if ((can_sanitize || !kinds[i].sanitized) && (*library || !kinds[i].with_library) &&
            compiles(self, self->copy.text, CHECKED, flags.text))
            self->checks = kinds[i].words;
    }
}
