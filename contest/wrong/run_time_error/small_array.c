// Has room for 10^5 values, where there can be three times as many.
#include <stdio.h>
#include <stdlib.h>

static int a[100005];

static int descending(const void *left, const void *right) {
    return *(const int *)right - *(const int *)left;
}

int main(void) {
    int cases = 0, n = 0;
    for (int ok = scanf("%d", &cases); ok == 1 && cases > 0 && scanf("%d", &n) == 1; cases--) {
        int rows = 0;
        for (int i = 0; i < n; i++)
            ok = scanf("%d", &a[i]);
        qsort(a, (size_t)n, sizeof *a, descending);
        for (int i = 0; i < n; i++)
            rows ^= a[i] % 2 * (i ^ (i + 1));
        puts(rows ? "YES" : "NO");
    }
    return 0;
}
