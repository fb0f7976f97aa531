// The usual C solution.
#include <stdio.h>
#include <stdlib.h>

static int descending(const void *left, const void *right) {
    unsigned long long a = *(const unsigned long long *)left,
                       b = *(const unsigned long long *)right;
    return (a < b) - (a > b);
}

int main(int argc, char **argv) {
    size_t cases, n;
    if ((argc > 1 && !freopen(argv[1], "r", stdin)) || scanf("%zu", &cases) != 1)
        return 2;
    while (cases-- && scanf("%zu", &n) == 1) {
        unsigned long long *values = malloc(n * sizeof *values), grundy = 0;
        size_t count = 0;
        while (values && count < n && scanf("%llu", &values[count]) == 1)
            count++;
        if (count > 0)
            qsort(values, count, sizeof *values, descending);
        for (size_t i = 0; i < count; i++)
            grundy ^= values[i] % 2 * (i ^ (i + 1));
        puts(grundy ? "YES" : "NO");
        free(values);
    }
    return 0;
}
