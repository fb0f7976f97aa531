// Every pb_ds container includes this header. In the debug mode of libstdc++, such a container
// verifies all its elements at every operation, which is far too slow. So the compilation is made to
// fail at once, and sanitizers.c falls back on the assertions mode.
#ifdef _GLIBCXX_DEBUG
#include <pb_ds is too slow in debug mode>
#endif
#include_next <ext/pb_ds/tag_and_trait.hpp>
