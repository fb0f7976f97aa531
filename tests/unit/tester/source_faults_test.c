// A crash in which a runtime was not allowed to load a module gets no verdict.
#include "report_fixture.h"

#include "os/paths.h"
#include "tester/source_faults.h"

TEST(only_a_denied_module_that_exists_withholds_the_verdict) {
    static const struct {
        const char *stack, *before_folder, *after_folder;
        verdict expected;
    } table[] = {
        {"<frozen importlib>", "PermissionError: Permission denied: '", "/game.py'", NOT_JUDGED},
        {"node:internal/modules", "Error: Cannot read package config ",
         "/package.json: permission denied.", NOT_JUDGED},
        {"node:internal/modules", "Error: EACCES: permission denied, open '", "/notes.txt'", CRASH},
        {"<frozen importlib>", "Exception: Permission denied: '", "/made-up.py'", CRASH},
        {"in <module>", "PermissionError: Permission denied: '", "/game.py'", CRASH}};
    const char *folder = make_temp_folder(&memory);
    static const char *const files[] = {"game.py", "package.json", "notes.txt"};
    for (size_t i = 0; i < COUNT_OF(files); i++)
        write_file(arena_printf(&memory, "%s/%s", folder, files[i]), span_of(""));
    for (size_t i = 0; i < COUNT_OF(table); i++) {
        fail_on("1 1 1", RUN_KILLED, "", table[i].stack);
        result.crash.message = span_of(
            arena_printf(&memory, "%s%s%s", table[i].before_folder, folder, table[i].after_folder));
        withhold_verdict_if_module_is_unreadable(&result);
        assert_int_equal(result.verdict, table[i].expected);
    }
    remove_folder(folder);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        WITH_FIXTURE(only_a_denied_module_that_exists_withholds_the_verdict),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
