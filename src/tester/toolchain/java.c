// Java 8 and later. The tester does not parse Java to find the classes. javac reports the name that
// the source file must have, and support/Finder.java asks the JVM which classes have a main().
#include "tester/toolchain/java_package.h"
#include "tester/toolchain/java_tools.h"

// The modes. A judge gets only the one file, so the source is compiled alone first. The user's
// other sources come second, because a stray ArrayList.java would hide Java's own class.
enum { SINGLE_FILE, PROJECT };

// The folder of the built classes, followed by any class path in the flags of a variable.
static const char *class_path(build *self, const char *variable) {
    const char *classes = make_subfolder(self, "built");
    string_list command = choose_tool(self, variable, "").command;
    size_t flag = MAX(find_flag(command, "-cp"), find_flag(command, "-classpath"));
    if (flag == 0 || flag + 1 == command.count)
        return classes;
    return arena_printf(self->memory, "%s%s%s", classes, this_os.path_list_separator,
                        absolute_path(self->memory, command.items[flag + 1]));
}

// Compiles a copy of the source that is called CLASS_NAME.java.
static step_result compile_as(build *self, const char *class_name, size_t mode) {
    string_list javac = self->tools->compiler.command;
    const char *classes = class_path(self, "JAVAC");
    if (mode == PROJECT) {
        const char *root = java_source_root(self);
        // A module-info.java on the source path makes javac build a module, which the copy is not
        // part of. javac finds sources on the class path too, and ignores a module-info.java there.
        if (is_regular_file(arena_printf(self->memory, "%s/module-info.java", root))) {
            classes =
                arena_printf(self->memory, "%s%s%s", classes, this_os.path_list_separator, root);
            append_strings(self, &javac, "-Xprefer:source");
        } else {
            add_default_flags(self, &javac, "-sourcepath", "-sourcepath", root);
        }
    }
    const char *copy = copy_source(self, arena_printf(self->memory, "%s.java", class_name));
    append_strings(self, &javac, "-d", make_subfolder(self, "built"), "-cp", classes, copy);
    return run_tool(self, &self->tools->compiler, javac);
}

// The public class is probably named after the file, if the file's name is a valid identifier.
static const char *guess_class_name(build *self) {
    static const char identifier_characters[] =
        "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz_0123456789";
    const char *name = without_extension(self->memory, base_name(self->source_path));
    bool is_identifier =
        *name && !is_digit(*name) && strspn(name, identifier_characters) == strlen(name);
    return is_identifier ? name : "Main";
}

// The name of the public class, if javac has complained that the file is not named after it.
static const char *class_name_from_log(build *self, span log) {
    const char *file =
        arena_strndup(self->memory, rest_of_line_after(log, "should be declared in a file named "));
    if (!*file || base_name(file) != file)
        return NULL;
    return without_extension(self->memory, file);
}

// `file_class` is the class that the compiled file is named after. If no class has a main(), the
// command names `file_class`, and the JVM reports the error when the program is run.
static built_program choose_main_class(build *self, const char *file_class) {
    const tool *java = &self->tools->runtime;
    const char *classes = class_path(self, "JAVA");
    string_list finder = java->command;
    append_strings(self, &finder, "-cp", self->tools->support_folder, "enigmatic.Finder", classes,
                   file_class);
    step_result step = blame_tool_if_failed(self, java, run_tool(self, java, finder));
    const char *found = arena_strndup(self->memory, rest_of_line_after(step.output, "\nclasses:"));
    if (strchr(found, ' '))
        step = toolchain_failure(
            self, span_of(""),
            "several classes have a main(): %s; make the one to run public, or call it Main",
            found);

    built_program program = attempt_from(self, step, java->command);
    append_strings(self, &program.command, "-cp", classes, *found ? found : file_class);
    append_strings(self, &program.source_names, arena_printf(self->memory, "%s.java", file_class));
    program.lacks_entry_point = !*found;
    program.sets_own_stack_size = true;
    return program;
}

// If javac cannot read a file, its message has no location, and causes further errors.
static const char *first_error(build *self, span log) {
    span first_line = before_substring(log, "\n");
    if (prefix_length(first_line, "error: error reading "))
        return arena_strndup(self->memory, first_line);
    return first_compiler_or_linker_error(self->memory, log);
}

// javac reports these while parsing, before it looks for any other source.
static bool is_syntax_error(const char *error) {
    static const char *const messages[] = {"' expected",
                                           "> expected",
                                           "illegal start of",
                                           "not a statement",
                                           "error: unclosed ",
                                           "reached end of file while parsing",
                                           NULL};
    return contains_any(span_of(error), messages);
}

// Whether an error is in another source that the submission needs. If so, that error is the one to
// show. A source counts as needed if the attempt without other sources missed its class. Any other
// source may be a stray file.
static bool is_in_needed_source(build *self, const char *error, const built_program *alone) {
    const char *path = arena_strndup(self->memory, before_substring(span_of(error), ".java"));
    return !prefix_length(span_of(error), self->request.name) &&
           contains(alone->status.log, base_name(path));
}

static built_program build_java(build *self, size_t mode, const built_program *previous) {
    const char *class_name = guess_class_name(self);
    step_result step = compile_as(self, class_name, mode);
    const char *required_name = class_name_from_log(self, step.log);
    if (required_name) {
        class_name = required_name;
        step = compile_as(self, class_name, mode);
    }
    if (step.succeeded)
        return choose_main_class(self, class_name);

    built_program attempt = {.status = step, .first_error = first_error(self, step.log)};
    if (attempt.first_error)
        attempt.is_error_final = previous ? is_in_needed_source(self, attempt.first_error, previous)
                                          : is_syntax_error(attempt.first_error);
    return attempt;
}

// The launcher itself writes "Error: ", for example if the class has no static main().
static bool is_crash_cause(span line, span previous_line) {
    (void)previous_line;
    return prefix_length(line, "Exception in thread ") || prefix_length(line, "Caused by: ") ||
           prefix_length(line, "Error: ");
}

// If another thread than the main one dies of an exception, the JVM still exits with status 0.
static bool is_out_of_memory(span line, bool program_failed) {
    return contains(line, "java.lang.OutOfMemoryError") &&
           (program_failed || prefix_length(line, "Exception"));
}

// javac takes a folder that it may not read for an empty one, and then blames the source. So the
// probe fails if the class path has such a folder.
static const char probe_source[] =
    "import java.io.File;\n"
    "public class Main { public static void main(String[] args) {\n"
    "    for (String path : System.getProperty(\"java.class.path\").split(File.pathSeparator))\n"
    "        if (new File(path).isDirectory() && new File(path).list() == null)\n"
    "            throw new Error(\"cannot read \" + path);\n"
    "    System.out.println(\"ok\");\n"
    "} }\n";

const language java_language = {
    .name = "Java",
    .extensions = {".java"},
    .modes = {[SINGLE_FILE] = {.name = "a single file"}, [PROJECT] = {.name = "part of a project"}},
    .probe_source = probe_source,
    .find_tools = find_java_tools,
    .build = build_java,
    .version_argument = "-version",
    .is_crash_cause = is_crash_cause,
    .is_out_of_memory = is_out_of_memory,
};
