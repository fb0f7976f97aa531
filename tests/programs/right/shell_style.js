// For the "JavaScript V8" that Codeforces offers, which has readline() and print() and no require().
/* global readline, print */
for (var t = +readline(); t > 0; t--) {
    var n = +readline(),
        g = 0,
        below = 0;
    var a = readline()
        .split(' ')
        .map(Number)
        .sort(function (x, y) {
            return x - y;
        });
    for (var i = 0; i < n; i++) ((g ^= ((a[i] - below) % 2) * (n - i)), (below = a[i]));
    print(g ? 'YES' : 'NO');
}
