// Times the public library when it is called in a loop. The program reads contest input, and then
// computes the Grundy value of every case in two ways: with enig_grundy(), and with one reused
// enig_solver. For each way it prints the microseconds per case and the sum of the Grundy values.
#include "enigmatic.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

enum { MAX_VALUES = 3000000, ROUNDS = 21 };

// Case i has the values from index case_starts[i] up to case_starts[i + 1].
static uint64_t values[MAX_VALUES];
static size_t case_starts[MAX_VALUES + 1];
static size_t case_count;

static void require(bool condition, const char *message) {
    if (condition)
        return;
    fprintf(stderr, "library_loop: %s\n", message);
    exit(EXIT_FAILURE);
}

static uint64_t read_number(uint64_t max) {
    uint64_t number = 0;
    require(scanf("%" SCNu64, &number) == 1, "expected a number");
    require(number <= max, "the input is too large");
    return number;
}

static void read_cases(void) {
    case_count = (size_t)read_number(MAX_VALUES);
    size_t total = 0;
    for (size_t i = 0; i < case_count; i++) {
        size_t n = (size_t)read_number(MAX_VALUES - total);
        for (size_t k = 0; k < n; k++)
            values[total++] = read_number(UINT64_MAX);
        case_starts[i + 1] = total;
    }
}

// If `solver` is NULL, this function calls enig_grundy() instead.
static enig_status solve_case(enig_solver *solver, size_t index, uint64_t *grundy) {
    const uint64_t *first = values + case_starts[index];
    size_t n = case_starts[index + 1] - case_starts[index];
    if (!solver)
        return enig_grundy(ENIG_GAME_ENIGMATIC, first, n, 1, grundy);
    enig_solver_reset(solver);
    enig_status status = enig_solver_add(solver, first, n);
    return status == ENIG_OK ? enig_solver_grundy(solver, grundy) : status;
}

static uint64_t sum_of_grundy_values(enig_solver *solver) {
    uint64_t sum = 0;
    for (size_t i = 0; i < case_count; i++) {
        uint64_t grundy = 0;
        require(solve_case(solver, i, &grundy) == ENIG_OK, "the library returned an error");
        sum += grundy;
    }
    return sum;
}

static int compare_doubles(const void *left, const void *right) {
    double a = *(const double *)left;
    double b = *(const double *)right;
    return (a > b) - (a < b);
}

static void print_median_time(enig_solver *solver) {
    double microseconds[ROUNDS];
    uint64_t sum = 0;
    for (size_t round = 0; round < ROUNDS; round++) {
        clock_t start = clock();
        sum = sum_of_grundy_values(solver);
        microseconds[round] = (double)(clock() - start) * 1e6 / CLOCKS_PER_SEC;
    }
    qsort(microseconds, ROUNDS, sizeof *microseconds, compare_doubles);
    printf("%f %" PRIu64 "\n", microseconds[ROUNDS / 2] / (double)case_count, sum);
}

int main(void) {
    read_cases();
    enig_solver *solver = NULL;
    enig_status status = enig_solver_new(ENIG_GAME_ENIGMATIC, ENIG_NORMAL, 1, &solver);
    require(status == ENIG_OK, "cannot create a solver");
    print_median_time(NULL);
    print_median_time(solver);
    enig_solver_free(solver);
    return EXIT_SUCCESS;
}
