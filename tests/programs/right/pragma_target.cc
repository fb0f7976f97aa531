// A common first line, for x86. GCC 12 accepts it; GCC 13 fails in its own <bits/allocator.h>,
// unless that comes first.
#pragma GCC target("avx2")
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int t, n;
    for (cin >> t; t > 0; t--) {
        cin >> n;
        vector<int> a(n);
        for (int &x : a)
            cin >> x;
        sort(a.begin(), a.end());
        int g = 0;
        for (int i = 0; i < n; i++)
            if ((a[i] - (i ? a[i - 1] : 0)) & 1)
                g ^= n - i;
        cout << (g ? "YES" : "NO") << "\n";
    }
}
