// Finds the other sources of a Java project.
#ifndef TESTER_TOOLCHAIN_JAVA_PACKAGE_H
#define TESTER_TOOLCHAIN_JAVA_PACKAGE_H

#include "tester/toolchain/build_steps.h"

// The root of a source tree in which javac can find the user's other classes:
//
//     the source has no package                     the source's folder
//     src/com/x/Main.java has `package com.x;`      src
//     the folder is not named after the package     a new tree, with copies of the sources
const char *java_source_root(build *self);

#endif
