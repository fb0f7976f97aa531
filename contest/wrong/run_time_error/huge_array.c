// Exceeds the memory limit: it keeps one byte for each possible value, and touches about 700 MB of
// that array on a large case.
#include <stdio.h>
#include <stdlib.h>

static int a[300001];
static volatile char seen[1000000001];

static int compare_values(const void *left, const void *right) {
    return *(const int *)left - *(const int *)right;
}

int main(void) {
    int t, n;
    for (scanf("%d", &t); t > 0; t--) {
        scanf("%d", &n);
        for (int i = 1; i <= n; i++) {
            scanf("%d", &a[i]);
            seen[a[i]] = 1;
        }
        qsort(a + 1, n, sizeof *a, compare_values);
        int rows = 0;
        for (int i = 1; i <= n; i++)
            rows ^= (a[i] - a[i - 1]) % 2 * (n + 1 - i);
        puts(rows ? "YES" : "NO");
    }
}
