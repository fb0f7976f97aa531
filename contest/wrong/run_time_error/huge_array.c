// A byte for each possible value: about 700 MB of pages on a large case.
#include <stdio.h>
#include <stdlib.h>

static int a[300001];
static volatile char seen[1000000001];

static int ascending(const void *p, const void *q) {
    return *(const int *)p - *(const int *)q;
}

int main(void) {
    int t, n;
    for (scanf("%d", &t); t > 0; t--) {
        scanf("%d", &n);
        for (int i = 1; i <= n; i++)
            scanf("%d", &a[i]), seen[a[i]] = 1;
        qsort(a + 1, n, sizeof *a, ascending);
        int g = 0;
        for (int i = 1; i <= n; i++)
            g ^= (a[i] - a[i - 1]) % 2 * (n + 1 - i);
        puts(g ? "YES" : "NO");
    }
}
