// What all builds share: choosing the language, trying each standard, and assigning blame.
#include "fake_toolchain.h"

#include "tester/file_kind.h"

TEST(the_extension_selects_the_language) {
    assert_string_equal(language_of("a.b/F.c")->name, "C");
    assert_string_equal(language_of("F.C")->name, "C++");
    assert_string_equal(language_of("F.PY")->name, "Python");
    assert_null(language_of("F.c/x"));
    assert_has(advise_on_unsupported_file(&memory, "F.KT"), "Kotlin");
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
    assert_int_equal(outcome_of(program), REJECTED);
    assert_has(commands, "nice g++ -O0 -Imy dir a b c\\d -DN=\"x y\" -UONLINE_JUDGE -std=c++11 ");
    assert_has(commands, "/program -lz -l q x.a -lm");
    assert_int_equal(count_occurrences(commands, " F.cc"), 1);
    assert_null(program.modes_tried);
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
    assert_true(outcome_of(program) == BUILT && program.mode == 1);

    program = normal_build(
        "F.cc", REPLIES({{" F.cc", "gnu++17"}, 1, .output = "F.cc:1: error\nerror\nerror"},
                        {{"gnu++2b"}, 1, .output = "error: invalid value in '-std=gnu++2b'"},
                        {{" F.cc"}, 1, .output = "F.cc:1: error: near\nerror\n"}));
    assert_int_equal(outcome_of(program), REJECTED);
    assert_string_equal(program.status.log.text, "F.cc:1: error: near\nerror\n");
    assert_string_equal(program.modes_tried, "C++17, C++20");

    assert_lacks(commands, "++14");

    program = normal_build("F.rs", REPLIES({{"2021"}, 1, .output = "F.rs:1: error"}));
    assert_has(commands, "rustc --edition=2024 -O ");
    assert_has(commands, "--cfg ONLINE_JUDGE");
    assert_int_equal(outcome_of(program), BUILT);
}

TEST(a_broken_tool_is_not_a_compile_error) {
    built_program program =
        normal_build("F.c", REPLIES({{"cc"}, 1, .output = "no developer tools\n"}));
    assert_int_equal(outcome_of(program), TOOLCHAIN_ERROR);
    assert_has(program.status.toolchain_error,
               "C needs \"cc\", which fails even on the simplest program");
    assert_string_equal(program.status.log.text, "no developer tools\n");

    program = normal_build(
        "F.c", REPLIES({{" F.c"}, 1, .output = "F.c:1: error: x"}, {{"RUN"}, .output = "not so"}));
    assert_int_equal(outcome_of(program), TOOLCHAIN_ERROR);
    program = normal_build("F.c", REPLIES({{" F.c"}, .status = RUN_KILLED}));
    assert_has(program.status.toolchain_error, "was ended by signal 9");
    program = normal_build("F.c", REPLIES({{" F.c"}, 1, .seconds = 25}));
    assert_int_equal(outcome_of(program), TOOLCHAIN_ERROR);
    assert_has(program.status.toolchain_error, "60 s of --build-time");
    program = normal_build("F.c", REPLIES({{" F.c"}, .status = RUN_MEMORY_LIMIT}));
    assert_int_equal(outcome_of(program), TOOLCHAIN_ERROR);
    assert_has(program.status.toolchain_error, "limit on its memory");
    assert_int_equal(count_occurrences(commands, " F.c"), 1);
}

// Builds a source whose compiler fails with this log. The probe builds.
static built_program build_that_fails(const char *source, const char *log) {
    const char *version = "tool 1.2\nCopyright 2020\n";
    const reply table[] = {{{"escribe"}, .exit_status = 0},   {{"/probe/"}, .exit_status = 0},
                           {{"GOROOT"}, .exit_status = 0},    {{"-version"}, .output = version},
                           {{" version"}, .output = version}, {{NULL}, 1, .output = log}};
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
        {"F.go", "# command-line-arguments\n./enigmatic_copy.go:4: undefined: x\n",
         "F.go:4: undefined: x", "GO"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        built_program program = build_that_fails(cases[i][0], cases[i][1]);
        assert_int_equal(outcome_of(program), REJECTED);
        assert_string_equal(program.first_error, cases[i][2]);
        assert_string_equal(program.compiler, "tool 1.2");
        assert_string_equal(program.compiler_variable, cases[i][3]);
        assert_lacks(program.status.log.text, "Copyright");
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
        assert_int_equal(outcome_of(program), TOOLCHAIN_ERROR);
        assert_has(program.status.toolchain_error, "reported no error in the source");
        assert_string_equal(program.status.log.text, cases[i][1]);
    }

    // The compiler crashed under the one standard that might have accepted the source.
    built_program program =
        normal_build("F.cc", REPLIES({{" F.cc", "gnu++2b"}, 1, .output = "crashed\n"},
                                     {{" F.cc"}, 1, .output = "F.cc:1:1: error: too new\n"}));
    assert_int_equal(outcome_of(program), TOOLCHAIN_ERROR);
    assert_string_equal(program.status.log.text, "crashed\n");
}

TEST(an_exhausted_resource_or_an_unreadable_file_is_not_a_compile_error) {
    static const char *const cases[][2] = {
        {"F.c", "F.c:9:1: fatal error: error writing to /t/a.s: No space left on device\n"},
        {"F.c", "F.c:1:10: fatal error: lib.h: Permission denied\n"},
        {"F.cc", "cc1plus: out of memory allocating 65536 bytes\n"},
        {"F.cc", "g++: fatal error: vfork: Resource temporarily unavailable\n"},
        {"F.java", "F.java:1: error: error while writing F: Disk quota exceeded\n"},
        {"F.java", "error: error reading /s/Game.java\nF.java:1: error: cannot access Game\n"},
        {"F.py", "MemoryError\n"},
        {"F.rs", "error: linking failed\n  = note: ld: No space left on device\n"},
        {"F.rs", "error: couldn't read `a.rs`: Permission denied (os error 13)\n --> F.rs:1:1\n"},
        {"F.go", "F.go:3: could not import fmt (too many open files)\n"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        built_program program = build_that_fails(cases[i][0], cases[i][1]);
        assert_int_equal(outcome_of(program), TOOLCHAIN_ERROR);
        assert_string_equal(program.status.log.text, cases[i][1]);
    }
    built_program program = normal_build("F.c", REPLIES({{"cc"}, .error = "no more processes"}));
    assert_string_equal(program.status.toolchain_error, "no more processes");
}

TEST(the_words_of_a_source_or_of_its_name_are_no_evidence_of_a_shortage) {
    static const char *const cases[][2] = {
        {"F.c", "a.h:1:9: error: bad\n    1 | puts(\"Too many open files\")\n"},
        {"F.c", "F.c:1:2: error: #error Cannot allocate memory\n"},
        {"F.cc", "F.cc:2:5: error: no conversion to 'std::bad_alloc'\n"},
        {"File too large.c", "File too large.c:1:1: error: bad\n"},
        {"F.py", "  File \"F.py\", line 2\n    print(\"out of memory\")\nIndentationError: bad\n"},
        {"F.py",
         "  File \"F.py\", line 1\n    Traceback (most recent call last):\nSyntaxError: bad\n"},
        {"F.java", "F.java:1: error: cannot find symbol\n  symbol: class OutOfMemoryErrors\n"}};
    create_file("F.c", "#error Cannot allocate memory\n");
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        assert_int_equal(outcome_of(build_that_fails(cases[i][0], cases[i][1])), REJECTED);
}

TEST(a_missing_entry_point_is_recorded_and_no_other_mode_is_tried) {
    static const char *const cases[][2] = {
        {"F.c", "(.text+0x17): undefined reference to `main'\n"},
        {"F.cc", "ld.lld: error: undefined symbol: main\n"},
        {"F.rs", "error[E0601]: `main` function not found in crate `program`\n"},
        {"F.go", "-buildmode=exe requires exactly one main package\n"},
        {"F.go", "runtime.main_main·f: function main is undeclared in the main package\n"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        built_program program = build_that_fails(cases[i][0], cases[i][1]);
        assert_int_equal(outcome_of(program), REJECTED);
        assert_true(program.lacks_entry_point);
        assert_int_equal(count_occurrences(commands, " -o "), 1);
    }
    built_program program = build_that_fails("F.c", "undefined reference to `main_loop'\n");
    assert_true(program.has_undefined_symbol && !program.lacks_entry_point);
}

TEST(a_source_that_needs_x86_gets_no_verdict_from_a_compiler_for_another_cpu) {
    static const char *const cases[][4] = {
        {"F.c", "F.c:1:9: error: pragma or attribute 'target(\"avx2\")' is not valid\n", "-dM",
         "#define __x86_64__ 1\n"},
        {"F.cc", "F.cc:1:9: fatal error: immintrin.h: No such file or directory\n", "-dM",
         "#define __i386__ 1\n"},
        {"F.rs", "error[E0432]: unresolved import `std::arch::x86_64`\n --> F.rs:1:5\n",
         "--print cfg", "target_arch=\"x86_64\"\n"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const reply fails = {{" F."}, 1, .output = cases[i][1]};
        assert_has(normal_build(cases[i][0], REPLIES(fails)).status.toolchain_error,
                   "needs an x86");
        const reply is_for_x86 = {{cases[i][2]}, .output = cases[i][3]};
        assert_int_equal(outcome_of(normal_build(cases[i][0], REPLIES(fails, is_for_x86))),
                         REJECTED);
    }
}

TEST(a_class_gets_only_the_listed_variables) {
    setenv("GOOGLE_API_KEY", "secret", 1);
    setenv("PATH_TO_ANSWERS", "secret", 1);
    setenv("GOFLAGS", "-p=1", 1);
    assert_has(join(normal_build("F.go", NO_REPLIES).environment), "secret");
    student_folder = ".";
    const char *environment = join(normal_build("F.go", NO_REPLIES).environment);
    assert_lacks(environment, "secret");
    assert_has(environment, "GOFLAGS=-p=1 ");
    assert_has(environment, "ONLINE_JUDGE=1 ");
}

TEST(for_a_class_each_tool_says_where_it_is_installed) {
    static const char *const cases[][4] = {
        {"F.c", " -v ", "COLLECT_LTO_WRAPPER=/h/gcc/libexec/gcc/x/9/lto-wrapper\n", "/h/gcc/lib "},
        {"F.cc", " -v ", "Target: x-linux\nInstalledDir: /h/llvm/bin\n", "/h/llvm/x-linux "},
        {"F.py", "describe", "started as||python||/h/python/lib|", "/h/python/lib "},
        {"F.java", "enigmatic.Describe", "started as||/h/jdk/jre/bin/java|", "/h/jdk/lib "},
        {"F.java", "-J-XshowSettings", "  java.home = /h/env/lib/jvm\n", "/h/env/lib "},
        {"F.rs", "sysroot", "/h/.rustup/stable\n", "/h/.rustup/stable/lib "}};
    student_folder = ".";
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        prepare_build(cases[i][0], REPLIES({{cases[i][1]}, .output = cases[i][2]}));
        assert_has(join(tools.installed_paths), cases[i][3]);
        assert_lacks(commands, cases[i][0]);
    }
    make_folders("nightly/bin");
    create_file("nightly/bin/rustc", "");
    setenv("RUSTC", "rustc +nightly -g", 1);
    prepare_build("F.rs", REPLIES({{"+nightly", "sysroot"}, .output = "nightly\n"}));
    assert_string_equal(join(tools.compiler.command), "nightly/bin/rustc -g ");
}

TEST(a_tool_that_fails_only_when_confined_names_allow_read) {
    const reply denied = {{" -o "}, 1, .output = "cc1: Permission denied\n"};
    assert_lacks(normal_build("F.c", REPLIES(denied)).status.toolchain_error, "--allow-read");
    student_folder = ".";
    assert_has(normal_build("F.c", REPLIES(denied)).status.toolchain_error, "--allow-read");
}

TEST(a_missing_semicolon_costs_one_run_of_the_compiler) {
    static const char *const cases[][2] = {
        {"F.cc", "F.cc:3:9: error: expected ',' or ';' before 'for'\n"},
        {"F.cc", "F.cc:3:9: error: expected ';' at end of declaration\n"},
        {"F.java", "F.java:3: error: ';' expected\n"},
        {"F.rs", "error: expected `;`, found keyword `let`\n --> F.rs:3:9\n"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        assert_int_equal(outcome_of(build_that_fails(cases[i][0], cases[i][1])), REJECTED);
        assert_int_equal(
            count_occurrences(commands, "/built -cp") + count_occurrences(commands, " -o "), 1);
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
        IN_NEW_FOLDER(an_exhausted_resource_or_an_unreadable_file_is_not_a_compile_error),
        IN_NEW_FOLDER(the_words_of_a_source_or_of_its_name_are_no_evidence_of_a_shortage),
        IN_NEW_FOLDER(a_missing_entry_point_is_recorded_and_no_other_mode_is_tried),
        IN_NEW_FOLDER(a_source_that_needs_x86_gets_no_verdict_from_a_compiler_for_another_cpu),
        IN_NEW_FOLDER(a_class_gets_only_the_listed_variables),
        IN_NEW_FOLDER(for_a_class_each_tool_says_where_it_is_installed),
        IN_NEW_FOLDER(a_tool_that_fails_only_when_confined_names_allow_read),
        IN_NEW_FOLDER(a_missing_semicolon_costs_one_run_of_the_compiler),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
