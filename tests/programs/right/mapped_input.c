// Calls mmap() on its standard input, which is a regular file on a judge.
#include <stdio.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <sys/stat.h>

static const char *at;
static int a[300001];

static int next(void) {
    int x = 0;
    while (*at < '0')
        at++;
    while (*at >= '0')
        x = x * 10 + *at++ - '0';
    return x;
}

static int ascending(const void *p, const void *q) {
    return *(const int *)p - *(const int *)q;
}

int main(void) {
    struct stat input;
    fstat(0, &input);
    at = mmap(NULL, input.st_size, PROT_READ, MAP_PRIVATE, 0, 0);
    for (int t = next(); t > 0; t--) {
        int n = next(), g = 0;
        for (int i = 1; i <= n; i++)
            a[i] = next();
        qsort(a + 1, n, sizeof *a, ascending);
        for (int i = 1; i <= n; i++)
            g ^= (a[i] - a[i - 1]) % 2 * (n + 1 - i);
        puts(g ? "YES" : "NO");
    }
}
