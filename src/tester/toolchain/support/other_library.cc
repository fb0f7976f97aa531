// Detects the C++ library: this file compiles with any library except GCC's libstdc++.
#include <cstddef>

#ifdef __GLIBCXX__
static_assert(false, "this is GCC's library");
#endif
