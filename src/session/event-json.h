/* One event as one line of the session file. docs/session-format.md describes what is written.
 *
 * A line's members come in the order in which readers lose interest, so that each can hand json-glib only
 * the part that it needs. A line in any other shape, such as one rewritten by a script, is parsed whole. */
#pragma once

#include "model/event.h"
#include "session/json.h"

/* A line without its line ending. It is not terminated. */
typedef struct
{
  const char *text;
  gsize length;
} PerilLine;

typedef enum
{
  PERIL_READ_RESULTS,
  PERIL_READ_BREAKDOWN,
} PerilDepth;

/* With its newline. If @before is NULL, the line carries the full state. */
GString *peril_event_to_line (const PerilEvent *event, const PerilState *before);

/* What is shown of the event. It has no state. */
PerilEvent *peril_line_get_event (PerilLine line, PerilDepth depth, GError **error);

/* The change to the state, for state-json.h. */
JsonObject *peril_line_get_change (PerilLine line, GError **error);

/* Finds the line's "tags" and "words", for search.h. @held then owns any memory that they need. */
gboolean peril_line_get_keys (PerilLine line, PerilLine *tags, PerilLine *words, JsonObject **held);
