#include "tester/toolchain/java_tools.h"

static tool choose_javac(build *self) {
    tool javac = choose_tool(self, "JAVAC", "javac");
    add_default_flags(self, &javac.command, "-encoding", "-encoding", "UTF-8");
    // javac finishes sooner with only the quick JIT compiler and the simplest garbage collector.
    add_default_flags(self, &javac.command, "-J-XX:Tiered", "-J-XX:TieredStopAtLevel=1");
    add_default_flags(self, &javac.command, "-J-XX:+Use", "-J-XX:+UseSerialGC");
    append_strings(self, &javac.command, "-J-XX:-UsePerfData");
    append_strings(self, &javac.command, "-J-Duser.language=en"); // keeps diagnostics in English
    // An annotation processor among a student's files would run inside the compiler.
    add_default_flags(self, &javac.command, "-proc", "-proc:none");
    return javac;
}

// Only the quick JIT compiler is enabled. In a run of a few seconds, the threads of the optimising
// JIT compiler cost more CPU time than they save.
static tool choose_java(build *self) {
    tool java = choose_tool(self, "JAVA", "java");
    add_default_flags(self, &java.command, "-Xss", "-Xss64m");
    add_default_flags(
        self, &java.command, "-Xmx",
        arena_printf(self->memory, "-Xmx%um", (unsigned)(self->tools->memory_limit >> 20)));
    add_default_flags(self, &java.command, "-XX:+Use", "-XX:+UseSerialGC");
    add_default_flags(self, &java.command, "-XX:Tiered", "-XX:TieredStopAtLevel=1");
    add_default_flags(self, &java.command, "-DONLINE_JUDGE", "-DONLINE_JUDGE=true");
    append_strings(self, &java.command, "-XX:-UsePerfData");
    return java;
}

// `home` is the property java.home. Returns the folder whose bin/ has javac. Java 8 calls JDK/jre
// its home. conda calls PREFIX/lib/jvm the home, and keeps libraries that it needs in PREFIX/lib.
static const char *add_java_home(build *self, toolchain *tools, const char *home) {
    const char *parent = folder_of(self->memory, home);
    append_strings(self, &tools->installed_paths, home);
    if (strcmp(base_name(home), "jvm") == 0)
        append_strings(self, &tools->installed_paths, parent);
    if (strcmp(base_name(home), "jre") != 0)
        return home;
    add_installation(self, tools, parent);
    return parent;
}

static void prepare_for_class(build *self, toolchain *tools, span javac_settings) {
    const char *java_folder = folder_of(self->memory, tools->runtime.command.items[0]);
    add_java_home(self, tools, folder_of(self->memory, java_folder));
    span javac_home = rest_of_line_after(javac_settings, "java.home = ");
    if (javac_home.length == 0)
        return;
    const char *jdk = add_java_home(self, tools, arena_strndup(self->memory, javac_home));
    bypass_launcher(self, tools, arena_printf(self->memory, "%s/bin/javac", jdk));
}

step_result find_java_tools(build *self, toolchain *tools) {
    tools->compiler = choose_javac(self);
    tools->runtime = choose_java(self);
    // A class name may contain any Unicode letter, and becomes a file name.
    set_variable(self->memory, &tools->environment, "LC_ALL=C.UTF-8");
    const char *folder = tools->support_folder;
    string_list arguments = {0};
    append_strings(self, &arguments, "-d", folder, "-cp", folder, support_path(self, "Finder.java"),
                   support_path(self, "Describe.java"));
    if (self->request.student_folder) {
        append_strings(self, &arguments, "-J-XshowSettings:properties");
        // The JVM would report these as its own arguments, and they may hold a proxy's password.
        set_variable(self->memory, &tools->environment, "JAVA_TOOL_OPTIONS=");
        set_variable(self->memory, &tools->environment, "JDK_JAVA_OPTIONS=");
        set_variable(self->memory, &tools->environment, "_JAVA_OPTIONS=");
    }
    step_result compiled = run_compiler(self, arguments);
    compiled.succeeded &= is_folder(support_path(self, "enigmatic"));
    if (!compiled.succeeded)
        return blame_tool_if_failed(self, &tools->compiler, compiled);

    step_result described =
        describe_runtime(self, tools, STRING_LIST("-cp", folder, "enigmatic.Describe"));
    if (described.succeeded && self->request.student_folder)
        prepare_for_class(self, tools, compiled.log);
    return described;
}
