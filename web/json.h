// A small JSON writer for the replies of core.c. With JSON replies, the JavaScript code does not
// depend on the layout of any struct. All replies share one buffer, so write one at a time.
#ifndef WEB_JSON_H
#define WEB_JSON_H

#include <stdbool.h>
#include <stdint.h>

// Starts a reply, which is always an object.
void json_begin(void);

// In the functions below, pass NULL as `key` to write an element of an array.
void json_open(const char *key, char bracket);
void json_close(char bracket);
void json_string(const char *key, const char *text);
void json_bool(const char *key, bool value);

// JavaScript reads the number as a double, so write a value that may exceed 2^53 as a string.
void json_number(const char *key, uint64_t value);

// Ends the reply and returns it. The text is valid until the next json_begin().
const char *json_end(void);

#endif
