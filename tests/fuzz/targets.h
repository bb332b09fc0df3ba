/* What a fuzzer feeds each of Peril's own parsers. A target must return for any input, and aborts if what
 * was accepted is not sound. */
#pragma once

#include <glib.h>

typedef struct
{
  const char *name;
  void (*run) (const char *bytes, gsize length); /* @bytes also end with a NUL */
  GPtrArray *(*make_seeds) (void);               /* of strings */
} FuzzTarget;

/* Ends with one that has no name. */
extern const FuzzTarget fuzz_targets[];
