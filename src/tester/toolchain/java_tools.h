// Finds javac and java, and compiles the Java files of support/.
#ifndef TESTER_TOOLCHAIN_JAVA_TOOLS_H
#define TESTER_TOOLCHAIN_JAVA_TOOLS_H

#include "tester/toolchain/build_steps.h"

step_result find_java_tools(build *self, toolchain *tools);

#endif
