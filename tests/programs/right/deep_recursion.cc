// Needs about 30 MB of stack. Codeforces gives 256 MB.
#include <algorithm>
#include <cstdio>

static int n, a[300001];

static int rows_from(int i) {
    volatile int frame[20] = {i <= n ? (a[i] - a[i - 1]) % 2 * (n + 1 - i) : 0};
    int above = i <= n ? rows_from(i + 1) : 0;
    return above ^ frame[0];
}

int main() {
    int t;
    for (scanf("%d", &t); t > 0; t--) {
        scanf("%d", &n);
        for (int i = 1; i <= n; i++)
            scanf("%d", &a[i]);
        std::sort(a + 1, a + n + 1);
        puts(rows_from(1) ? "YES" : "NO");
    }
}
