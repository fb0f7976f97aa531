// GCC's order-statistics tree as a multiset, the way contestants write it. Judges accept it.
#include <bits/stdc++.h>
#include <ext/pb_ds/assoc_container.hpp>
using namespace __gnu_pbds;

int main() {
    int t, n, x;
    for (scanf("%d", &t); t > 0; t--) {
        tree<int, null_type, std::less_equal<int>, rb_tree_tag, tree_order_statistics_node_update>
            values;
        scanf("%d", &n);
        for (int i = 0; i < n; i++)
            scanf("%d", &x), values.insert(x);
        int g = 0, below = 0;
        for (int value : values)
            g ^= (value - below) % 2 * n--, below = value;
        puts(g ? "YES" : "NO");
    }
}
