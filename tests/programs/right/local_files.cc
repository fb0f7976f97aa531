// Reads local files, but standard input if ONLINE_JUDGE is defined, as on Codeforces.
#include <algorithm>
#include <cstdio>

static int a[300001];

int main() {
#ifndef ONLINE_JUDGE
    freopen("input.txt", "r", stdin);
    freopen("output.txt", "w", stdout);
#endif
    int t = 0, n;
    for (scanf("%d", &t); t > 0; t--) {
        scanf("%d", &n);
        for (int i = 1; i <= n; i++)
            scanf("%d", &a[i]);
        std::sort(a + 1, a + n + 1);
        int g = 0;
        for (int i = 1; i <= n; i++)
            g ^= (a[i] - a[i - 1]) % 2 * (n + 1 - i);
        puts(g ? "YES" : "NO");
    }
}
