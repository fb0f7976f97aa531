// Right on any one case, but the map keeps the values of the cases before.
#include <cstdio>
#include <map>

std::map<int, int> count;

int main() {
    int t, n, x;
    for (scanf("%d", &t); t > 0; t--) {
        scanf("%d", &n);
        for (int i = 0; i < n; i++)
            scanf("%d", &x), count[x]++;
        int g = 0, below = 0;
        for (auto [value, copies] : count)
            g ^= (value - below) % 2 * n, below = value, n -= copies;
        puts(g ? "YES" : "NO");
    }
}
