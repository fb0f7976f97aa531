// Java 8 and later. The tester does not parse Java to find the classes. javac reports the name that
// the source file must have, and support/Finder.java asks the JVM which classes have a main().
#include "tester/toolchain/build_steps.h"
#include "tester/toolchain/java_package.h"

// Java's two "standards". A judge gets only the one file, so the source is compiled alone first.
// The user's other sources come second, because a stray ArrayList.java would hide Java's own class.
static const char without_other_sources[] = "alone";
static const char with_other_sources[] = "with other sources";

// The folder of the built classes, followed by any class path in the user's flags.
static const char *class_path(build *self, string_list command) {
    const char *classes = make_subfolder(self, "built");
    size_t flag = MAX(find_flag(command, "-cp"), find_flag(command, "-classpath"));
    if (flag == 0 || flag + 1 == command.count)
        return classes;
    return arena_printf(self->memory, "%s%s%s", classes, this_os.path_list_separator,
                        absolute_path(self->memory, command.items[flag + 1]));
}

static string_list javac_command(build *self, const char *output_folder) {
    string_list javac = choose_tool(self, "JAVAC", "javac");
    add_default_flags(self, &javac, "-encoding", "-encoding", "UTF-8");
    // javac finishes sooner with only the quick JIT compiler and the simplest garbage collector.
    add_default_flags(self, &javac, "-J-XX:Tiered", "-J-XX:TieredStopAtLevel=1");
    add_default_flags(self, &javac, "-J-XX:+Use", "-J-XX:+UseSerialGC");
    append_strings(self, &javac, "-J-XX:-UsePerfData");
    append_strings(self, &javac, "-J-Duser.language=en"); // keeps the diagnostics in English
    append_strings(self, &javac, "-d", output_folder);
    return javac;
}

// Compiles a copy of the source that is called CLASS_NAME.java.
static bool compile_as(build *self, const char *class_name, const char *standard) {
    string_list javac = javac_command(self, make_subfolder(self, "built"));
    const char *classes = class_path(self, javac);
    if (standard == with_other_sources) {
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
    const char *file = arena_printf(self->memory, "%s.java", class_name);
    append_strings(self, &javac, "-cp", classes, copy_source(self, file, ""));
    append_strings(self, &self->result.source_names, file);
    return run_tool(self, javac);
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

// The rest of the line that follows `marker`, or NULL if the text has no such marker.
static char *rest_of_line_after(build *self, span text, const char *marker) {
    span rest = find_substring(text, marker);
    if (rest.length == 0)
        return NULL;
    rest = subspan(rest, strlen(marker), rest.length);
    return arena_strndup(self->memory, next_line(&rest));
}

// The name of the public class, if javac has complained that the file is not named after it.
static const char *class_name_from_log(build *self) {
    const char *file = rest_of_line_after(self, self->log, "should be declared in a file named ");
    if (!file || base_name(file) != file)
        return NULL;
    return without_extension(self->memory, file);
}

// Only the quick JIT compiler is enabled. In a run of a few seconds, the threads of the optimising
// JIT compiler cost more CPU time than they save.
static string_list java_command(build *self) {
    string_list java = choose_tool(self, "JAVA", "java");
    add_default_flags(self, &java, "-Xss", "-Xss64m");
    add_default_flags(
        self, &java, "-Xmx",
        arena_printf(self->memory, "-Xmx%um", (unsigned)self->request.memory_limit_megabytes));
    add_default_flags(self, &java, "-XX:+Use", "-XX:+UseSerialGC");
    add_default_flags(self, &java, "-XX:Tiered", "-XX:TieredStopAtLevel=1");
    add_default_flags(self, &java, "-DONLINE_JUDGE", "-DONLINE_JUDGE=true");
    append_strings(self, &java, "-XX:-UsePerfData");
    return java;
}

// Sets the command that runs the program. `default_class` is the class that the compiled file is
// named after. If no class has a main(), the command names `default_class`, and the JVM reports the
// error when the program is run.
static bool choose_main_class(build *self, const char *default_class) {
    const char *support = make_subfolder(self, "support");
    string_list javac = javac_command(self, support);
    append_strings(self, &javac, "-cp", support, write_support_file(self, "Finder.java"));
    const char *finder_package = arena_printf(self->memory, "%s/enigmatic", support);
    if (run_tool_or_blame_it(self, javac) && !is_folder(finder_package))
        blame_tool(self, "writes no class files");
    if (self->result.error)
        return false;

    string_list finder = java_command(self);
    const char *classes = class_path(self, finder);
    append_strings(self, &finder, "-cp", support, "enigmatic.Finder", classes, default_class);
    if (!run_tool_or_blame_it(self, finder) || !set_command_from_invocation(self))
        return false;
    const char *main_classes = rest_of_line_after(self, self->last_run.output, "\nclasses:");
    if (main_classes && strchr(main_classes, ' ')) {
        self->result.error = arena_printf(
            self->memory,
            "several classes have a main(): %s; make the one to run public, or call it Main",
            main_classes);
        self->log = span_of("");
        return false;
    }
    append_strings(self, &self->result.command, "-cp", classes,
                   main_classes && *main_classes ? main_classes : default_class);
    self->result.sets_own_stack_size = true;
    return true;
}

static const char *first_error(build *self, span log) {
    return first_compiler_or_linker_error(self->memory, log);
}

// javac reports these while parsing, before it looks for any other source.
static bool has_syntax_error(build *self) {
    static const char *const messages[] = {"' expected",
                                           "> expected",
                                           "illegal start of",
                                           "not a statement",
                                           "error: unclosed ",
                                           "reached end of file while parsing",
                                           NULL};
    const char *error = first_error(self, self->log);
    return error && contains_any(span_of(error), messages);
}

// Whether the first error is in another source that the submission needs. If so, that error is the
// one to show. A source counts as needed if the log of the attempt without other sources mentions
// its class. Any other source may be a stray file.
static bool has_error_in_needed_source(build *self) {
    const char *error = first_error(self, self->log);
    if (!error || prefix_length(span_of(error), self->result.source_copy))
        return false;
    const char *path = arena_strndup(self->memory, before_substring(span_of(error), ".java:"));
    return contains(self->attempts[0].log, base_name(path));
}

static bool build_java(build *self, const char *standard) {
    // A class name may contain any Unicode letter, and becomes a file name.
    append_strings(self, &self->tool_environment, "LC_ALL=C.UTF-8");
    const char *name = guess_class_name(self);
    if (compile_as(self, name, standard))
        return choose_main_class(self, name);
    name = class_name_from_log(self);
    if (name && compile_as(self, name, standard))
        return choose_main_class(self, name);
    self->is_error_final = standard == without_other_sources ? has_syntax_error(self)
                                                             : has_error_in_needed_source(self);
    return false;
}

static bool is_crash_cause(span line, span previous_line) {
    (void)previous_line;
    return prefix_length(line, "Exception in thread ") || prefix_length(line, "Caused by: ");
}

const language java_language = {
    .name = "Java",
    .extensions = {".java"},
    .standards = {without_other_sources, with_other_sources},
    .probe_source = "public class Main {\n"
                    "    public static void main(String[] args) { System.out.println(\"ok\"); }\n"
                    "}\n",
    .build = build_java,
    .first_error = first_error,
    .version_argument = "-version",
    .out_of_memory_message = "java.lang.OutOfMemoryError",
    .is_crash_cause = is_crash_cause,
};
