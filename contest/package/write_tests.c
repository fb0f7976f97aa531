// Writes the package's secret tests: first the inputs that `stress` generates, and then the coach's
// own files, converted to the contest's exact format.
//
// Usage: write_tests FOLDER SEED HACKS [FILE...]
// HACKS is "yes" or "no". Each FILE is one of the coach's tests.
#include "os/paths.h"
#include "os/terminal.h"
#include "testdata/plan.h"
#include "testdata/validate.h"

#include <errno.h>
#include <inttypes.h>

typedef struct {
    const char *folder;
    unsigned test_count;
    const char *last_input_path;
    arena memory;
} test_writer;

static _Noreturn void fail(const char *subject, const char *message) {
    print_escaped_text(stderr, span_of(subject));
    fprintf(stderr, ": %s\n", message);
    exit(EXIT_FAILURE);
}

// Writes one file of the current test, and returns its path.
static const char *write_test_file(test_writer *self, const char *name, const char *extension,
                                   span text) {
    const char *path = arena_printf(&self->memory, "%s/%03u-%s.%s", self->folder, self->test_count,
                                    name, extension);
    if (!write_file(path, text))
        fail(path, strerror(errno));
    return path;
}

static bool write_test(void *context, const test_info *info, test_input input) {
    test_writer *self = context;
    arena scratch = {0};
    self->test_count++;
    self->last_input_path =
        write_test_file(self, info->name, "in", test_input_text(&scratch, &input));
    write_test_file(self, info->name, "desc",
                    span_of(arena_printf(&scratch, "%s.\n", info->purpose.text)));
    arena_free(&scratch);
    test_input_free(&input);
    return true;
}

static _Noreturn void fail_on_input_error(test_writer *self, const char *path,
                                          const input_error *error) {
    if (error->case_number == 0)
        fail(path, error->message);
    fail(path,
         arena_printf(&self->memory, "case %" PRIu64 ": %s", error->case_number, error->message));
}

static void add_coach_test(test_writer *self, const char *path) {
    FILE *file = fopen(path, "rb");
    if (!file)
        fail(path, strerror(errno));
    test_input input = {0};
    input_error error;
    if (!test_input_read(&input, fileno(file), &error))
        fail_on_input_error(self, path, &error);
    fclose(file);
    test_info info = {.name = "own", .purpose = concat("The coach's own test ", base_name(path))};
    write_test(self, &info, input);

    // The reader above accepts more than the contest allows, so check the limits on the clean copy.
    file = fopen(self->last_input_path, "rb");
    if (!file)
        fail(self->last_input_path, strerror(errno));
    if (!validate_input(file, &error))
        fail_on_input_error(self, path, &error);
    fclose(file);
}

int main(int argc, char **argv) {
    enum { ARG_FOLDER = 1, ARG_SEED, ARG_HACKS, ARG_FIRST_FILE };
    if (argc < ARG_FIRST_FILE)
        fail("usage", "write_tests FOLDER SEED yes|no [FILE...]");
    test_plan plan = {{enig_games[0], ENIG_NORMAL}, .caps = NO_CAPS};
    plan.has_hacks = strcmp(argv[ARG_HACKS], "yes") == 0;
    if (enig_parse_token(span_of(argv[ARG_SEED]), &plan.seed))
        fail("SEED", "must be a whole number from 0 to 18446744073709551615");

    test_writer writer = {.folder = argv[ARG_FOLDER]};
    for (size_t part = 0; part < plan_part_count(&plan); part++)
        plan_generate_part(&plan, part, write_test, &writer);
    for (int i = ARG_FIRST_FILE; i < argc; i++)
        add_coach_test(&writer, argv[i]);
    arena_free(&writer.memory);
    return EXIT_SUCCESS;
}
