// What all builds share: choosing the language, trying each standard, and assigning blame.
#include "fake_toolchain.h"

TEST(the_extension_selects_the_language) {
    assert_string_equal(language_of("a.b/F.c")->name, "C");
    assert_string_equal(language_of("F.C")->name, "C++");
    assert_string_equal(language_of("F.PY")->name, "Python");
    assert_null(language_of("F.c/x"));
    assert_string_equal(unsupported_language_of("F.KT"), "Kotlin");
    assert_true(is_source_code("a.hpp") && is_source_code("a.kt") && is_source_code("a.go"));
    assert_false(is_source_code("a.in"));
}

TEST(user_flags_may_be_quoted_and_override_the_defaults) {
    setenv("CXX",
           "nice g++ -O0 -I\"my dir\" a\\ b 'c\\d' -DN=\"x y\" -UONLINE_JUDGE -std=c++11 -lz -l q "
           "x.a -Werror",
           1);
    built_program program =
        normal_build("F.cc", REPLIES({{" F.cc"}, 1, .output = "F.cc:1: error"}));
    assert_int_equal(program.outcome, REJECTED);
    assert_has(commands, "nice g++ -O0 -Imy dir a b c\\d -DN=\"x y\" -UONLINE_JUDGE -std=c++11 ");
    assert_has(commands, "/program -lz -l q x.a -lm");
    assert_int_equal(count_occurrences(commands, " F.cc"), 1);
    assert_null(program.standards_tried);
    assert_lacks(commands, "-O2");
    assert_lacks(commands, "-DONLINE_JUDGE");
    assert_lacks(commands, "-Wformat");
    assert_lacks(commands, "gnu++");

    create_file("it's a compiler", "");
    setenv("CC", "./it's a compiler", 1);
    normal_build("F.c", NO_REPLIES);
    assert_has(commands, "./it's a compiler -O2 ");
}

TEST(each_standard_is_tried_and_the_log_with_fewest_errors_is_shown) {
    built_program program =
        normal_build("F.cc", REPLIES({{"gnu++17"}, 1, .output = "F.cc:1: error"}));
    assert_true(program.outcome == BUILT && program.variant.standard == 1);

    program = normal_build(
        "F.cc", REPLIES({{" F.cc", "gnu++17"}, 1, .output = "F.cc:1: error\nerror\nerror"},
                        {{"gnu++2b"}, 1, .output = "error: invalid value in '-std=gnu++2b'"},
                        {{" F.cc", "gnu++2a"}, 1, .output = "F.cc:1: error: near\nerror\n"},
                        {{" F.cc"}, 1, .output = "F.cc:1: error: as near\nerror"}));
    assert_int_equal(program.outcome, REJECTED);
    assert_string_equal(program.log.text, "F.cc:1: error: near\nerror\n");
    assert_string_equal(program.standards_tried, "C++17, C++20, C++14");

    program = normal_build("F.rs", REPLIES({{"2021"}, 1, .output = "F.rs:1: error"}));
    assert_has(commands, "rustc --edition=2024 -O ");
    assert_has(commands, "--cfg ONLINE_JUDGE");
    assert_int_equal(program.outcome, BUILT);
}

TEST(a_broken_tool_is_not_a_compile_error) {
    built_program program =
        normal_build("F.c", REPLIES({{"cc"}, 1, .output = "no developer tools\n"}));
    assert_int_equal(program.outcome, TOOLCHAIN_ERROR);
    assert_has(program.error, "C needs \"cc\", which fails even on the simplest program");
    assert_string_equal(program.log.text, "no developer tools\n");

    program = normal_build(
        "F.c", REPLIES({{" F.c"}, 1, .output = "F.c:1: error: x"}, {{"RUN"}, .output = "not so"}));
    assert_int_equal(program.outcome, TOOLCHAIN_ERROR);
    program = normal_build("F.c", REPLIES({{" F.c"}, .status = RUN_KILLED}));
    assert_has(program.error, "was ended by signal 9");
    program = normal_build("F.c", REPLIES({{" F.c"}, 1, .seconds = 25}));
    assert_int_equal(program.outcome, TOOLCHAIN_ERROR);
    assert_has(program.error, "60 s of --build-time");
    program = normal_build("F.c", REPLIES({{" F.c"}, .status = RUN_MEMORY_LIMIT}));
    assert_int_equal(program.outcome, TOOLCHAIN_ERROR);
    assert_has(program.error, "limit on its memory");
    assert_int_equal(count_occurrences(commands, " F.c"), 1);
}

// Builds a source whose compiler fails with this log. The probe builds.
static built_program build_that_fails(const char *source, const char *log) {
    const char *invocation = "started as||tool|";
    const char *version = "tool 1.2\nCopyright 2020\n";
    const reply table[] = {{{"enigmatic.Finder"}, .output = invocation},
                           {{"/probe/", "check_syntax"}, .output = invocation},
                           {{"print_invocation"}, .output = invocation},
                           {{"/probe/"}, .exit_status = 0},
                           {{"RUN"}, .exit_status = 0},
                           {{"GOROOT"}, .exit_status = 0},
                           {{"-version"}, .output = version},
                           {{" version"}, .output = version},
                           {{NULL}, 1, .output = log}};
    make_folders("build/probe/support/enigmatic");
    return normal_build(source, table);
}

TEST(a_compile_error_has_its_first_error_and_its_compiler) {
    static const char *const cases[][4] = {
        {"F.c", "F.c: In function 'f':\nF.c:3:9: error: bad\nF.c:4:1: error: worse\n",
         "F.c:3:9: error: bad", "CC"},
        {"F.c", "\033[01m\033[KF.c:3:9:\033[m\033[K \033[01;31merror: \033[mbad\n",
         "F.c:3:9: error: bad", "CC"},
        {"F.c", "F.c:1:10: fatal error: a.h: No such file or directory\n",
         "F.c:1:10: fatal error: a.h: No such file or directory", "CC"},
        {"F.c", "ld: x.o:(.text+0x5): undefined reference to `f'\ncollect2: error: ld returned 1\n",
         "undefined reference to `f'", "CC"},
        {"F.java", "F.java:2: error: cannot find symbol\n", "F.java:2: error: cannot find symbol",
         "JAVAC"},
        {"F.py", "  File \"F.py\", line 12\n    a b\n      ^\nSyntaxError: invalid syntax\n",
         "F.py:12: SyntaxError: invalid syntax", "PYTHON"},
        {"F.js", "/t/F.js:7\na b\n  ^\n\nSyntaxError: Unexpected identifier\n    at x (y:1:2)\n",
         "F.js:7: SyntaxError: Unexpected identifier", "NODE"},
        {"F.rs", "error[E0308]: mismatched types\n --> F.rs:2:5\n",
         "F.rs:2:5: error[E0308]: mismatched types", "RUSTC"},
        {"F.go", "# command-line-arguments\n../../F.go:4: undefined: x\n", "F.go:4: undefined: x",
         "GO"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        built_program program = build_that_fails(cases[i][0], cases[i][1]);
        assert_int_equal(program.outcome, REJECTED);
        assert_string_equal(program.first_error, cases[i][2]);
        assert_string_equal(program.compiler, "tool 1.2");
        assert_string_equal(program.compiler_variable, cases[i][3]);
        assert_lacks(program.log.text, "Copyright");
    }
}

TEST(a_failure_without_an_error_in_the_source_is_not_a_compile_error) {
    static const char *const cases[][2] = {
        {"F.c", ""},
        {"F.c", "collect2: error: ld returned 1 exit status\n"},
        {"F.cc", "F.cc:9:1: internal compiler error: Segmentation fault\n"},
        {"F.java", "An exception has occurred in the compiler\n"},
        {"F.py", "Traceback (most recent call last):\nTypeError: broken\n"},
        {"F.js", "Error: EIO\n"},
        {"F.rs", "error: linking with `cc` failed: exit status: 1\n  |\n"},
        {"F.go", "panic: bug\n\t/usr/go/src/main.go:57 +0xdd\n"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        built_program program = build_that_fails(cases[i][0], cases[i][1]);
        assert_int_equal(program.outcome, TOOLCHAIN_ERROR);
        assert_has(program.error, "reported no error in the source");
        assert_string_equal(program.log.text, cases[i][1]);
    }

    // The compiler crashed under the one standard that might have accepted the source.
    built_program program =
        normal_build("F.cc", REPLIES({{" F.cc", "gnu++2b"}, 1, .output = "crashed\n"},
                                     {{" F.cc"}, 1, .output = "F.cc:1:1: error: too new\n"}));
    assert_int_equal(program.outcome, TOOLCHAIN_ERROR);
    assert_string_equal(program.log.text, "crashed\n");
}

TEST(an_exhausted_resource_is_not_a_compile_error) {
    static const char *const cases[][3] = {
        {"F.c", "F.c:9:1: fatal error: error writing to /t/a.s: No space left on device\n", "disk"},
        {"F.cc", "F.cc:1:1: error: bad\ncc1plus: out of memory allocating 65536 bytes\n", "memory"},
        {"F.cc", "g++: fatal error: vfork: Resource temporarily unavailable\n", "processes"},
        {"F.java", "F.java:1: error: error while writing F: Disk quota exceeded\n", "disk"},
        {"F.py", "MemoryError\n", "memory"},
        {"F.rs", "error: linking failed\n  = note: ld: No space left on device\n", "disk"},
        {"F.rs", "collect2: fatal error: ld terminated with signal 7 [Bus error]\n", "disk"},
        {"F.go", "F.go:3: could not import fmt (too many open files)\n", "file descriptors"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        built_program program = build_that_fails(cases[i][0], cases[i][1]);
        assert_int_equal(program.outcome, TOOLCHAIN_ERROR);
        assert_has(program.error, arena_printf(&memory, "ran out of %s", cases[i][2]));
        assert_string_equal(program.log.text, cases[i][1]);
    }
    built_program program =
        normal_build("F.c", REPLIES({{"cc"}, .error = "Resource temporarily unavailable"}));
    assert_has(program.error, "ran out of processes");
}

TEST(a_source_that_itself_says_out_of_memory_can_be_a_compile_error) {
    static const char *const logs[] = {
        "a.h:1:9: error: bad\n    1 | puts(\"Cannot allocate memory\")\n",
        "a.h:1:9: error: bad\nputs(\"Cannot allocate memory\")\n   ^\n",
        "F.c:1:2: error: #error Out of memory\n"};
    create_file("F.c", "#error Out of memory\n");
    for (size_t i = 0; i < COUNT_OF(logs); i++)
        assert_int_equal(build_that_fails("F.c", logs[i]).outcome, REJECTED);
}

TEST(a_missing_semicolon_costs_one_run_of_the_compiler) {
    static const char *const cases[][2] = {
        {"F.cc", "F.cc:3:9: error: expected ',' or ';' before 'for'\n"},
        {"F.cc", "F.cc:3:9: error: expected ';' at end of declaration\n"},
        {"F.java", "F.java:3: error: ';' expected\n"},
        {"F.rs", "error: expected `;`, found keyword `let`\n --> F.rs:3:9\n"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        assert_int_equal(build_that_fails(cases[i][0], cases[i][1]).outcome, REJECTED);
        assert_int_equal(count_occurrences(commands, "\n"), 2); // the other asks for the version
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        IN_NEW_FOLDER(the_extension_selects_the_language),
        IN_NEW_FOLDER(user_flags_may_be_quoted_and_override_the_defaults),
        IN_NEW_FOLDER(each_standard_is_tried_and_the_log_with_fewest_errors_is_shown),
        IN_NEW_FOLDER(a_broken_tool_is_not_a_compile_error),
        IN_NEW_FOLDER(a_compile_error_has_its_first_error_and_its_compiler),
        IN_NEW_FOLDER(a_failure_without_an_error_in_the_source_is_not_a_compile_error),
        IN_NEW_FOLDER(an_exhausted_resource_is_not_a_compile_error),
        IN_NEW_FOLDER(a_source_that_itself_says_out_of_memory_can_be_a_compile_error),
        IN_NEW_FOLDER(a_missing_semicolon_costs_one_run_of_the_compiler),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
