// Writes the package's secret tests: the inputs that `stress` tries, and then the coach's own, each
// in its clean spelling. Usage: write_tests FOLDER SEED yes|no [FILE...], where no leaves out the
// hacks
#include "os/paths.h"
#include "os/terminal.h"
#include "testdata/plan.h"
#include "testdata/validate.h"

#include <errno.h>
#include <inttypes.h>

typedef struct {
    const char *folder;
    unsigned count;
    const char *latest; // the path of its input
    arena memory;
} test_writer;

static _Noreturn void fail(const char *name, const char *problem) {
    print_escaped_text(stderr, span_of(name));
    fprintf(stderr, ": %s\n", problem);
    exit(EXIT_FAILURE);
}

static const char *write_part(test_writer *self, const char *name, const char *ending, span text) {
    const char *path =
        arena_printf(&self->memory, "%s/%03u-%s.%s", self->folder, self->count, name, ending);
    if (!write_file(path, text))
        fail(path, strerror(errno));
    return path;
}

static bool write_test(void *context, const test_info *step, test_input input) {
    test_writer *self = context;
    arena texts = {0};
    self->count++;
    self->latest = write_part(self, step->name, "in", test_input_text(&texts, &input));
    write_part(self, step->name, "desc",
               span_of(arena_printf(&texts, "%s.\n", step->purpose.text)));
    arena_free(&texts);
    test_input_free(&input);
    return true;
}

static _Noreturn void fail_in_case(test_writer *self, const char *path, const input_error *fault) {
    if (fault->case_number == 0)
        fail(path, fault->what);
    fail(path,
         arena_printf(&self->memory, "case %" PRIu64 ": %s", fault->case_number, fault->what));
}

static void add_coachs_test(test_writer *self, const char *path) {
    FILE *file = fopen(path, "rb");
    if (!file)
        fail(path, strerror(errno));
    test_input input = {0};
    input_error fault;
    if (!test_input_read(&input, fileno(file), &fault))
        fail_in_case(self, path, &fault);
    fclose(file);
    test_info step = {.name = "own", .purpose = concat("The coach's own test ", base_name(path))};
    write_test(self, &step, input);

    file = fopen(self->latest, "rb");
    if (!file)
        fail(self->latest, strerror(errno));
    if (!validate_input(file, &fault))
        fail_in_case(self, path, &fault);
    fclose(file);
}

int main(int argc, char **argv) {
    enum { FOLDER = 1, SEED, HACKS, FIRST_FILE };
    if (argc < FIRST_FILE)
        fail("usage", "write_tests FOLDER SEED yes|no [FILE...]");
    test_plan all = {{enig_games[0], ENIG_NORMAL}, .most = NO_CAPS};
    all.has_hacks = strcmp(argv[HACKS], "yes") == 0;
    if (enig_token_value(span_of(argv[SEED]), &all.seed))
        fail("SEED", "it takes a whole number from 0 to 18446744073709551615");

    test_writer self = {.folder = argv[FOLDER]};
    for (size_t part = 0; part < plan_part_count(&all); part++)
        plan_generate_part(&all, part, write_test, &self);
    for (int i = FIRST_FILE; i < argc; i++)
        add_coachs_test(&self, argv[i]);
    arena_free(&self.memory);
    return EXIT_SUCCESS;
}
