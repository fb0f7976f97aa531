// Finds the students and their sources in the folder of a class. No file's contents are read.
//
// Each entry directly in the folder is a student: a subfolder, a link to one, or a file. Inside a
// student's folder, hidden files and the subfolders that tools generate are skipped.
#ifndef TESTER_CLASS_FOLDER_H
#define TESTER_CLASS_FOLDER_H

#include "util/arena.h"

enum { MAX_SOURCES_PER_STUDENT = 50, MAX_FOLDER_DEPTH = 32 };

// Something of a student's that is not tested.
typedef struct {
    // In order of importance.
    enum {
        UNTESTED_OVER_LIMIT, // the student has too many sources or folders, so none is tested
        UNTESTED_UNREADABLE,
        UNTESTED_POSSIBLE_SOLUTION, // such as an archive, or a source in another language
        UNTESTED_OTHER,
        UNTESTED_NOTHING
    } kind;
    const char *path;
    const char *reason; // what it is, and what to do
} untested_file;

// All paths start with the class's folder.
typedef struct {
    const char *name;
    const char *path;
    string_list sources;    // sorted by path
    untested_file untested; // the most important one
} student;

typedef struct {
    student *students; // sorted by name
    size_t count;
} class_list;

// `folder` has no trailing slash. The folder `excluded` is not a student; it may be NULL. Returns
// false with errno set if `folder` itself cannot be read.
bool list_class(arena *memory, const char *folder, const char *excluded, class_list *list);

#endif
