// The usual C++ solution. Built with STAIRCASE defined, it checks our answers to that game.
#include <algorithm>
#include <cstdint>
#include <cstdio>
#include <iostream>
#include <vector>

int main(int argc, char **argv) {
    if (argc > 1 && !freopen(argv[1], "r", stdin))
        return 2;
    std::ios::sync_with_stdio(false);
    std::cin.tie(nullptr);
    size_t cases = 0, n = 0;
    for (std::cin >> cases; cases-- && std::cin >> n;) {
        std::vector<uint64_t> values(n);
        for (auto &value : values)
            std::cin >> value;
        std::sort(values.begin(), values.end());
        uint64_t grundy = 0;
        for (size_t i = 0; i < n; i++) {
#ifdef STAIRCASE
            grundy ^= (n - i) % 2 * (values[i] - (i > 0 ? values[i - 1] : 0));
#else
            grundy ^= values[i] % 2 * ((n - i) ^ (n - i - 1));
#endif
        }
        std::cout << (grundy ? "YES\n" : "NO\n");
    }
}
