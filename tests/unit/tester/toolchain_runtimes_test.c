// The builds of the languages that need a runtime: Python, JavaScript and Java.
#include "fake_toolchain.h"

TEST(python_runs_the_source_itself_with_the_invocation_that_it_reports) {
    const char *invocation = "a banner\nstarted as|A=1|B=2||/real/tool|-O|";
    built_program program = normal_build("F.py", REPLIES({{"describe.py"}, .output = invocation}));
    assert_string_equal(join(program.command),
                        arena_printf(&memory, "/real/tool -O -B %s/F.py ", test_folder));
    assert_has(join(program.environment), "A=1 B=2 ");
    assert_lacks(join(program.environment), "CHECK_SYNTAX");
    assert_int_equal(outcome_of(normal_build("F.py", REPLIES({{"describe.py"}, .output = "ok"}))),
                     TOOLCHAIN_ERROR);
}

TEST(a_runtime_that_fails_does_not_reveal_the_environment) {
    built_program program = normal_build(
        "F.py", REPLIES({{"describe.py"}, 1, .output = "oops\nstarted as|KEY=secret|"}));
    assert_int_equal(program.status.log.length, strlen("oops\n"));
}

TEST(an_es_module_runs_in_place_if_node_accepts_it_there) {
    const reply not_common_js = {{"--check", "copy.cjs"}, .exit_status = 1};
    built_program program = normal_build("F.js", REPLIES(not_common_js));
    assert_has(join(program.command), "runtime --stack-size=250000 --require ");
    assert_has(join(program.command), "/F.js ");
    program =
        normal_build("F.js", REPLIES(not_common_js, {{"--check", "/F.js"}, .exit_status = 1}));
    assert_has(join(program.command), "/copy.mjs ");
    assert_string_equal(read_file(&memory, "build/source/copy.mjs", 99).text, "the text");
    normal_build("F.mjs", REPLIES({{"--check", "F.mjs"}, .exit_status = 1}));
    assert_int_equal(count_occurrences(commands, "/F.mjs"), 1);
}

TEST(a_typo_in_javascript_is_shown_in_the_mode_that_parses_further) {
    const char *early = "F.js:2\nSyntaxError: wrong mode\n";
    const char *late = "F.js:10\nSyntaxError: a typo\n";
    for (int is_module = 0; is_module <= 1; is_module++) {
        built_program program = normal_build(
            "F.js", REPLIES({{"/build/source/copy.cjs"}, 1, .output = is_module ? early : late},
                            {{"/build/source/copy.mjs"}, 1, .output = is_module ? late : early}));
        assert_string_equal(program.first_error, "F.js:10: SyntaxError: a typo");
    }
}

TEST(java_is_compiled_alone_first_and_the_jdk_names_the_main_class) {
    const reply finder = {{"enigmatic.Finder"}, .output = "\nclasses:a.Sol\n"};
    built_program program = normal_build(
        "F.java",
        REPLIES({{"/F.java"}, 1, .output = "should be declared in a file named Sol.java\n"},
                finder));
    assert_has(commands, "/source/Sol.java");
    assert_has(commands, "javac -encoding UTF-8 ");
    assert_has(commands, "java -Xss64m -Xmx256m -XX:+UseSerialGC -XX:TieredStopAtLevel=1 ");
    assert_lacks(commands, "-sourcepath");
    assert_has(join(program.command), "/built a.Sol ");
    assert_false(program.lacks_entry_point);
    assert_true(normal_build("F.java", NO_REPLIES).lacks_entry_point);

    program = normal_build("1 a.java", REPLIES({{"-sourcepath"}, .exit_status = 0},
                                               {{"/Main.java"}, .exit_status = 1}, finder));
    assert_int_equal(outcome_of(program), BUILT);
    program = normal_build("F.java", REPLIES({{"enigmatic.Finder"}, .output = "\nclasses:A B\n"}));
    assert_has(program.status.toolchain_error, "several classes have a main(): A B");
    program = normal_build("F.java", REPLIES({{"Finder.java"}, .exit_status = 1}));
    assert_has(program.status.toolchain_error,
               "\"javac\", which fails even on the simplest program");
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
    assert_has(commands, "/src -d ");
    build_project("src/com/x/../x/./Main.java", "package com.x;");
    assert_has(commands, "/src -d ");
    build_project("src/com/x/Main.java", "import a.b; // package com.x;");
    assert_has(commands, "/src/com/x -d ");

    create_file("src/com/x/Game.java", "the helper");
    build_project("src/com/x/Main.java", "package org.x;");
    assert_has(commands, "/source/tree -d ");
    assert_string_equal(read_file(&memory, "build/source/tree/org/x/Game.java", 99).text,
                        "the helper");
}

TEST(in_a_class_java_uses_no_source_outside_the_students_folder) {
    student_folder = "class/anna";
    make_folders(student_folder);
    create_file("class/Secret.java", "a classmate's work");
    assert_int_equal(symlink("../Secret.java", "class/anna/Secret.java"), 0);
    build_project("class/anna/Main.java", "package anna;");
    assert_has(commands, "/source/tree -d ");
    assert_true(is_regular_file("build/source/tree/anna/Main.java"));
    assert_false(is_regular_file("build/source/tree/anna/Secret.java"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        IN_NEW_FOLDER(python_runs_the_source_itself_with_the_invocation_that_it_reports),
        IN_NEW_FOLDER(a_runtime_that_fails_does_not_reveal_the_environment),
        IN_NEW_FOLDER(an_es_module_runs_in_place_if_node_accepts_it_there),
        IN_NEW_FOLDER(a_typo_in_javascript_is_shown_in_the_mode_that_parses_further),
        IN_NEW_FOLDER(java_is_compiled_alone_first_and_the_jdk_names_the_main_class),
        IN_NEW_FOLDER(other_java_sources_are_found_from_the_root_of_the_package),
        IN_NEW_FOLDER(in_a_class_java_uses_no_source_outside_the_students_folder),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
