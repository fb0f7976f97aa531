// The input that the user names with --input.
#include "cli/files.h"
#include "cli/stress/stress.h"
#include "scan/cases.h"

static phrase first_limit_passed(const batch *input) {
    if (input->cases < 1 || input->cases > CONTEST_CASES)
        return joined("it has ", counted(input->cases, "case").text);
    if (batch_total(input) > CONTEST_VALUES)
        return joined("it has ", counted(batch_total(input), "value").text);
    for (size_t i = 0; i < input->cases; i++) {
        if (batch_size(input, i) == 0)
            return joined("case ", number(i + 1).text, " is empty");
        for (size_t at = input->start[i]; at < input->start[i + 1]; at++)
            if (input->values[at] < 1 || input->values[at] > CONTEST_MAX)
                return joined("case ", number(i + 1).text, " has the value ",
                              number(input->values[at]).text);
    }
    return (phrase){""};
}

static void read_cases(const char *path, value_list *sizes, value_list *values) {
    static case_reader reader;
    value_list one = {0};
    bool good = cases_open(&reader, fileno(open_input(path)), show_reading, NULL);
    while (good && reader.case_number < reader.cases) {
        good = cases_next(&reader) && cases_collect(&reader, &one);
        require_memory(list_append(sizes, &reader.n, 1) &&
                       list_append(values, one.values, one.count));
    }
    if (!good || !cases_close(&reader)) {
        complain_of_input(input_name(path), &reader.fault);
        exit(EXIT_TROUBLE);
    }
    free(one.values);
}

void prepare_input(stress_test *self) {
    value_list sizes = {0}, values = {0};
    if (self->input)
        read_cases(self->input, &sizes, &values);
    self->found.latest = trial_new(sizes.count, values.count);
    self->found.spare = trial_new(sizes.count, values.count);
    require_memory(self->found.latest && self->found.spare);
    batch *input = &self->found.latest->input;
    for (size_t i = 0; i < sizes.count; i++)
        batch_add(input, (size_t)sizes.values[i]);
    for (size_t i = 0; i < values.count; i++)
        input->values[i] = values.values[i];
    if (self->input)
        self->beyond_limits = first_limit_passed(input);
    free(sizes.values);
    free(values.values);
}
