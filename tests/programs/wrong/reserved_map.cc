// A well-known "speed-up" of unordered_map only moves it to other bucket counts: multiples of 78779
// hack it.
#include <algorithm>
#include <cstdio>
#include <unordered_map>
#include <vector>

int main() {
    int t, n, x;
    for (scanf("%d", &t); t > 0; t--) {
        scanf("%d", &n);
        std::unordered_map<int, int> count;
        count.reserve(1024), count.max_load_factor(0.25);
        for (int i = 0; i < n; i++)
            scanf("%d", &x), count[x]++;
        std::vector<std::pair<int, int>> runs(count.begin(), count.end());
        std::sort(runs.begin(), runs.end());
        int g = 0, below = 0;
        for (auto [value, copies] : runs)
            g ^= (value - below) % 2 * n, below = value, n -= copies;
        puts(g ? "YES" : "NO");
    }
}
