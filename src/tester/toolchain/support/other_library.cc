// This compiles only with a C++ library other than GCC's.
#include <cstddef>

#ifdef __GLIBCXX__
static_assert(false, "this is GCC's library");
#endif
