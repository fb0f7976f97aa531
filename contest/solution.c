// Solves Codeforces gym 105805 F, "Enigmatic Game".
//
// Sort the values and draw them as columns of cells. A move shortens exactly one row, by any
// amount, so the game is Nim with the rows as heaps. Alice wins unless the row lengths xor to 0.
// There are a[i] - a[i-1] rows of length n - i, and two rows of equal length cancel each other.
#include <stdio.h>
#include <stdlib.h>

static long a[300000];

static int compare_values(const void *left, const void *right) {
    long x = *(const long *)left;
    long y = *(const long *)right;
    return (x > y) - (x < y);
}

int main(void) {
    long cases, n;
    if (scanf("%ld", &cases) != 1)
        return 1;
    while (cases-- > 0 && scanf("%ld", &n) == 1) {
        for (long i = 0; i < n; i++)
            if (scanf("%ld", &a[i]) != 1)
                return 1;
        qsort(a, (size_t)n, sizeof *a, compare_values);
        long rows = 0;
        for (long i = 0; i < n; i++)
            if ((a[i] - (i > 0 ? a[i - 1] : 0)) % 2 == 1)
                rows ^= n - i;
        puts(rows != 0 ? "YES" : "NO");
    }
    return 0;
}
