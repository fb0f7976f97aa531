// Right answers, with the waste of time that the argument names. The waste is counted on the CPU's
// clock, so that it is the same on every machine.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

static long a[300001];

static int ascending(const void *left, const void *right) {
    return (*(const long *)left > *(const long *)right) -
           (*(const long *)left < *(const long *)right);
}

static double seconds_to_waste(const char *how, long n) {
    double rises = 0;
    double hundreds = 0;
    for (long i = 1; i <= n; i++) {
        rises += a[i] >= a[i - 1];
        hundreds += a[i] % 100 == 0;
    }
    double size = (double)n;
    if (strcmp(how, "each-case") == 0)
        return 1e-3;
    if (strcmp(how, "linear") == 0)
        return 2e-5 * size;
    if (strcmp(how, "quadratic") == 0)
        return 1e-9 * size * size;
    if (strcmp(how, "large-values") == 0)
        return 1e-6 * (double)a[n];
    if (strcmp(how, "sorted") == 0)
        return rises == size ? 100 : 0;
    return hundreds == size ? 100 : 0;
}

int main(int argc, char **argv) {
    long cases, n;
    double wasted = 0;
    if (argc != 2 || scanf("%ld", &cases) != 1)
        return 1;
    while (cases-- > 0 && scanf("%ld", &n) == 1) {
        for (long i = 1; i <= n; i++)
            if (scanf("%ld", &a[i]) != 1)
                return 1;
        wasted += seconds_to_waste(argv[1], n);
        qsort(a + 1, (size_t)n, sizeof *a, ascending);
        long rows = 0;
        for (long i = 1; i <= n; i++)
            rows ^= (a[i] - a[i - 1]) % 2 * (n + 1 - i);
        puts(rows != 0 ? "YES" : "NO");
    }
    while ((double)clock() / CLOCKS_PER_SEC < wasted)
        continue;
    return 0;
}
