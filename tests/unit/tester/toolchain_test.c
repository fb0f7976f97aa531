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
    built_program program = normal_build("F.cc", REPLIES({{" F.cc"}, 1, .output = "F.cc: error"}));
    assert_int_equal(program.outcome, REJECTED);
    assert_has(commands, "nice g++ -O0 -Imy dir a b c\\d -DN=\"x y\" -UONLINE_JUDGE -std=c++11 ");
    assert_has(commands, "/program -lz -l q x.a -lm");
    assert_int_equal(count_occurrences(commands, " F.cc"), 1);
    assert_lacks(commands, "-O2");
    assert_lacks(commands, "-DONLINE_JUDGE");
    assert_lacks(commands, "-Wformat");
    assert_lacks(commands, "gnu++");

    write_file("it's a compiler", span_of(""));
    setenv("CC", "./it's a compiler", 1);
    normal_build("F.c", NO_REPLIES);
    assert_has(commands, "./it's a compiler -O2 ");
}

TEST(each_standard_is_tried_and_the_log_with_fewest_errors_is_shown) {
    built_program program =
        normal_build("F.cc", REPLIES({{"gnu++17"}, 1, .output = "F.cc: error"}));
    assert_true(program.outcome == BUILT && program.variant.standard == 1);

    program = normal_build(
        "F.cc", REPLIES({{" F.cc", "gnu++17"}, 1, .output = "F.cc: error\nerror\nerror"},
                        {{"gnu++2b"}, 1, .output = "error: no such standard"},
                        {{" F.cc", "gnu++2a"}, 1, .output = "F.cc: error: near\nerror\n"},
                        {{" F.cc"}, 1, .output = "F.cc: error: as near\nerror"}));
    assert_int_equal(program.outcome, REJECTED);
    assert_string_equal(program.log.text, "F.cc: error: near\nerror\n");

    program = normal_build("F.rs", REPLIES({{"2021"}, 1, .output = "F.rs: error"}));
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

    program =
        normal_build("F.c", REPLIES({{" F.c"}, .exit_status = 1}, {{"RUN"}, .output = "not so"}));
    assert_int_equal(program.outcome, TOOLCHAIN_ERROR);
    program = normal_build("F.c", REPLIES({{" F.c"}, .status = RUN_KILLED}));
    assert_has(program.error, "was ended by signal 9");
    program = normal_build("F.c", REPLIES({{" F.c"}, 1, .seconds = 25}));
    assert_int_equal(program.outcome, TOOLCHAIN_ERROR);
    assert_has(program.error, "60 s of --build-time");
    program = normal_build("F.c", REPLIES({{" F.c"}, .status = RUN_MEMORY_LIMIT}));
    assert_int_equal(program.outcome, REJECTED);
    assert_int_equal(count_occurrences(commands, " F.c"), 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        IN_NEW_FOLDER(the_extension_selects_the_language),
        IN_NEW_FOLDER(user_flags_may_be_quoted_and_override_the_defaults),
        IN_NEW_FOLDER(each_standard_is_tried_and_the_log_with_fewest_errors_is_shown),
        IN_NEW_FOLDER(a_broken_tool_is_not_a_compile_error),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
