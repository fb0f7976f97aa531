// Finds the students and their programs in the folder of a class.
//
// Each entry directly in the folder is a student: a subfolder, a link to one, or a file. Each of a
// student's sources is a program, unless it is a helper. A helper has no entry point, or is
// imported by another source of the same student. Hidden files and the folders that tools generate
// are ignored.
#ifndef TESTER_CLASS_FOLDER_H
#define TESTER_CLASS_FOLDER_H

#include "util/arena.h"

// A program to test, or something that cannot be tested. Every student has at least one entry.
typedef struct {
    const char *student;
    const char *path;           // starts with the class's folder
    const char *why_not_judged; // what was found and what to do; NULL for a program
    bool student_has_other_c_sources;
} class_entry;

typedef struct {
    class_entry *entries; // sorted by student; the caller frees this array
    size_t count;
} class_list;

// `folder` has no trailing slash. The folder `excluded` is ignored wherever it is; it may be NULL.
// Returns false with errno set if `folder` itself cannot be read.
bool list_class(arena *memory, const char *folder, const char *excluded, class_list *list);

#endif
