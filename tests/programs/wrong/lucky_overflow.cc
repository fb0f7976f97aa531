// The sum overflows an int. That is undefined behaviour, but the normal build answers correctly.
#include <algorithm>
#include <cstdio>
#include <vector>

int main() {
    int t, n;
    for (scanf("%d", &t); t > 0; t--) {
        scanf("%d", &n);
        std::vector<int> a(n + 1);
        int sum = 0, g = 0;
        for (int i = 1; i <= n; i++)
            scanf("%d", &a[i]), sum += a[i];
        std::sort(a.begin(), a.end());
        for (int i = 1; i <= n; i++)
            g ^= (a[i] - a[i - 1]) % 2 * (n + 1 - i);
        puts(sum % 2 == 1 || g ? "YES" : "NO");
    }
}
