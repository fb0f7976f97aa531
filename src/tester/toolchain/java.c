// Java 8 and later. We read no Java ourselves: javac says what the file must be called, and the JVM
// says which classes can be run.
#include "tester/toolchain/build_steps.h"

// A judge has the one file. Only if that is not enough are the sources beside it looked at, since
// one of those may hide a class of Java's own.
static const char alone[] = "alone";
static const char with_its_folder[] = "with its folder";

// The built classes, and then whatever the user's own flag names.
static const char *class_path(build *self, string_list tool) {
    const char *classes = make_subfolder(self, "built");
    size_t flag = MAX(find_flag(tool, "-cp"), find_flag(tool, "-classpath"));
    if (flag == 0 || flag + 1 == tool.count)
        return classes;
    return arena_printf(self->memory, "%s%s%s", classes, this_os.path_list_separator,
                        absolute_path(self->memory, tool.items[flag + 1]));
}

static string_list compiler(build *self, const char *into) {
    string_list javac = choose_tool(self, "JAVAC", "javac");
    offer_words(self, &javac, "-encoding", "-encoding", "UTF-8");
    offer_words(self, &javac, "-J-XX:Tiered", "-J-XX:TieredStopAtLevel=1"); // it is over sooner
    offer_words(self, &javac, "-J-XX:+Use", "-J-XX:+UseSerialGC");
    add_words(self, &javac, "-J-XX:-UsePerfData", "-J-Duser.language=en"); // we read its messages
    add_words(self, &javac, "-d", into);
    return javac;
}

static bool compile_as(build *self, const char *class_name, const char *standard) {
    string_list javac = compiler(self, make_subfolder(self, "built"));
    if (standard == with_its_folder)
        offer_words(self, &javac, "-sourcepath", "-sourcepath", self->home);
    const char *file = arena_printf(self->memory, "%s.java", class_name);
    add_words(self, &javac, "-cp", class_path(self, javac), copy_source(self, file, ""));
    add_words(self, &self->made.source_names, file);
    return run_tool(self, javac);
}

// The user's own name is likely right, unless no class could have it.
static const char *likely_name(build *self) {
    static const char letters[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz_0123456789";
    const char *file = base_name(self->path);
    size_t length = strlen(file) - strlen(extension_of(file));
    bool is_plain = length > 0 && !is_digit(*file) && strspn(file, letters) == length;
    return is_plain ? arena_strndup(self->memory, (span){file, length}) : "Main";
}

// The rest of the line that follows `mark`, or NULL.
static char *line_after(build *self, span text, const char *mark) {
    span rest = find_substring(text, mark);
    if (rest.length == 0)
        return NULL;
    rest = subspan(rest, strlen(mark), rest.length);
    return arena_strndup(self->memory, next_line(&rest));
}

static const char *name_that_javac_wants(build *self) {
    char *file = line_after(self, self->log, "should be declared in a file named ");
    if (!file || base_name(file) != file)
        return NULL;
    file[strlen(file) - strlen(extension_of(file))] = '\0';
    return file;
}

// In a run this short, the threads of Java's second compiler cost more CPU time than they save.
static string_list virtual_machine(build *self) {
    string_list java = choose_tool(self, "JAVA", "java");
    offer_words(self, &java, "-Xss", "-Xss64m");
    offer_words(self, &java, "-Xmx",
                arena_printf(self->memory, "-Xmx%um", (unsigned)self->of.megabytes));
    offer_words(self, &java, "-XX:+Use", "-XX:+UseSerialGC");
    offer_words(self, &java, "-XX:Tiered", "-XX:TieredStopAtLevel=1");
    offer_words(self, &java, "-DONLINE_JUDGE", "-DONLINE_JUDGE=true");
    add_words(self, &java, "-XX:-UsePerfData");
    return java;
}

// With no main() at all, the JVM is left to say so when it is asked to run the file's own class.
static bool choose_main_class(build *self, const char *file_class) {
    const char *ours = make_subfolder(self, "added");
    string_list javac = compiler(self, ours);
    add_words(self, &javac, "-cp", ours, write_support_file(self, "Finder.java"));
    if (run_own_step(self, javac) && !is_folder(arena_printf(self->memory, "%s/enigmatic", ours)))
        blame_the_tool(self, "makes no classes");
    if (self->made.error)
        return false;

    string_list finder = virtual_machine(self);
    const char *classes = class_path(self, finder);
    add_words(self, &finder, "-cp", ours, "enigmatic.Finder", classes, file_class);
    if (!run_own_step(self, finder) || !take_start(self))
        return false;
    const char *main_classes = line_after(self, self->run.output, "\nclasses:");
    if (main_classes && strchr(main_classes, ' ')) {
        self->made.error = arena_printf(
            self->memory,
            "several classes have a main(): %s; make the one to run public, or call it Main",
            main_classes);
        self->log = span_of("");
        return false;
    }
    add_words(self, &self->made.command, "-cp", classes,
              main_classes && *main_classes ? main_classes : file_class);
    self->made.has_linked_stack_size = true;
    return true;
}

static bool build_java(build *self, const char *standard) {
    add_words(self, &self->environment,
              "LC_ALL=C.UTF-8"); // a class may have any letter in its name
    const char *name = likely_name(self);
    if (!compile_as(self, name, standard)) {
        name = name_that_javac_wants(self);
        if (!name || !compile_as(self, name, standard))
            return false;
    }
    return choose_main_class(self, name);
}

static bool is_crash_cause(span line, span before) {
    (void)before;
    return prefix_length(line, "Exception in thread ") || prefix_length(line, "Caused by: ");
}

const language java_language = {
    .name = "Java",
    .extensions = {".java"},
    .standards = {alone, with_its_folder},
    .probe_source = "public class Main {\n"
                    "    public static void main(String[] given) { System.out.println(\"ok\"); }\n"
                    "}\n",
    .build = build_java,
    .out_of_memory = "java.lang.OutOfMemoryError",
    .is_crash_cause = is_crash_cause,
};
