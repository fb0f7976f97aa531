// The builds of the languages that need a runtime: Python, JavaScript and Java.
#include "fake_toolchain.h"

TEST(a_script_runs_with_the_invocation_that_its_interpreter_reports) {
    const char *invocation = "a banner\nstarted as|A=1|B=2||/real/tool|-O|";
    built_program program =
        normal_build("F.py", REPLIES({{"check_syntax.py"}, .output = invocation}));
    assert_has(join(program.command), "/real/tool -O ");
    assert_string_equal(join(program.environment), "A=1 B=2 ONLINE_JUDGE=1 ");
    assert_string_equal(read_file(&memory, program.source_copy, 99).text, "the text");
    assert_int_equal(normal_build("F.py", NO_REPLIES).outcome, TOOLCHAIN_ERROR);

    program = normal_build("F.js", REPLIES({{"--check", "copy.cjs"}, .exit_status = 1},
                                           {{"print_invocation.cjs"}, .output = invocation}));
    assert_has(join(program.command), "/real/tool -O --stack-size=250000 --require ");
    assert_has(join(program.command), "/copy.mjs ");
    program = normal_build("F.mjs", REPLIES({{"print_invocation.cjs"}, .output = invocation}));
    assert_has(join(program.command), "/F.mjs ");
    normal_build("F.mjs", REPLIES({{"--check", "F.mjs"}, .exit_status = 1}));
    assert_int_equal(count_occurrences(commands, "/F.mjs"), 1);
}

TEST(java_is_compiled_alone_first_and_the_jdk_names_the_main_class) {
    const reply finder = {{"enigmatic.Finder"}, .output = "\nclasses:a.Sol\nstarted as||java|"};
    assert_has(normal_build("F.java", NO_REPLIES).error, "\"javac\", which writes no class files");
    make_folders("build/support/enigmatic");
    built_program program = normal_build(
        "F.java",
        REPLIES({{"/F.java"}, 1, .output = "should be declared in a file named Sol.java\n"},
                finder));
    assert_has(commands, "/source/Sol.java");
    assert_has(commands, "javac -encoding UTF-8 ");
    assert_has(commands, "java -Xss64m -Xmx256m -XX:+UseSerialGC -XX:TieredStopAtLevel=1 ");
    assert_lacks(commands, "-sourcepath");
    assert_has(join(program.command), "/built a.Sol ");

    program = normal_build("1 a.java", REPLIES({{"-sourcepath"}, .exit_status = 0},
                                               {{"/Main.java"}, .exit_status = 1}, finder));
    assert_int_equal(program.outcome, BUILT);
    program = normal_build(
        "F.java", REPLIES({{"enigmatic.Finder"}, .output = "\nclasses:A B\nstarted as||java|"}));
    assert_has(program.error, "several classes have a main(): A B");
    assert_int_equal(program.outcome, TOOLCHAIN_ERROR);
    program = normal_build("F.java", REPLIES({{"Finder.java"}, .exit_status = 1}));
    assert_int_equal(program.outcome, TOOLCHAIN_ERROR);
    assert_has(program.error, "\"javac\", which fails even on the simplest program");
}

// Builds a source that does not compile alone.
static void build_project(const char *source, const char *text) {
    make_folders(folder_of(&memory, source));
    create_file(source, text);
    normal_build(source, REPLIES({{"-sourcepath"}, .exit_status = 0},
                                 {{"/source/Main.java"}, .exit_status = 1}));
}

TEST(other_java_sources_are_found_from_the_root_of_the_package) {
    build_project("src/com/x/Main.java", "// package a;\n/* package b; */ package com . x ;");
    assert_has(commands, "/src -cp ");
    build_project("src/com/x/../x/./Main.java", "package com.x;");
    assert_has(commands, "/src -cp ");
    build_project("src/com/x/Main.java", "import a.b; // package com.x;");
    assert_has(commands, "/src/com/x -cp ");

    create_file("src/com/x/Game.java", "the helper");
    build_project("src/com/x/Main.java", "package org.x;");
    assert_has(commands, "/source/tree -cp ");
    assert_string_equal(read_file(&memory, "build/source/tree/org/x/Game.java", 99).text,
                        "the helper");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        IN_NEW_FOLDER(a_script_runs_with_the_invocation_that_its_interpreter_reports),
        IN_NEW_FOLDER(java_is_compiled_alone_first_and_the_jdk_names_the_main_class),
        IN_NEW_FOLDER(other_java_sources_are_found_from_the_root_of_the_package),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
