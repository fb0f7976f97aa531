// Writes the package's secret tests, which are exactly the inputs that `stress` tries.
// Usage: write_tests FOLDER
#include "cases/plan.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    const char *folder;
    unsigned count;
    batch input;
} test_writer;

static bool write_part(const test_writer *self, const char *name, const char *ending, span text) {
    char path[4096];
    snprintf(path, sizeof path, "%s/%02u-%s.%s", self->folder, self->count, name, ending);
    int error = write_file(path, text);
    if (error)
        fprintf(stderr, "%s: %s\n", path, strerror(error));
    return !error;
}

static bool write_test(void *context, const plan_step *step) {
    test_writer *self = context;
    phrase purpose = joined(step->purpose.text, ".\n");
    self->count++;
    return write_part(self, step->name, "in", batch_text(&self->input)) &&
           write_part(self, step->name, "desc", (span){purpose.text, strlen(purpose.text)});
}

int main(int argc, char **argv) {
    test_writer self = {.folder = argv[1]};
    plan all = {{enig_games[0], ENIG_NORMAL}, USUAL_SEED, NO_CAPS, &self.input, write_test, &self};
    return argc == 2 && batch_open(&self.input, 0, 0) && plan_follow(&all) ? EXIT_SUCCESS
                                                                           : EXIT_FAILURE;
}
