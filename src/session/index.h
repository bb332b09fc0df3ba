/* Where each event's line is, and which events are in force. Building it looks at the first and last bytes
 * of each line, and parses only lines that are not in Peril's own shape. */
#pragma once

#include "session/event-json.h"
#include "session/file.h"

typedef enum
{
  PERIL_ENTRY_IN_FORCE,
  PERIL_ENTRY_UNDONE,
  PERIL_ENTRY_DAMAGED, /* it could have been anything, so it counts as in force, and blocks the way back */
  PERIL_ENTRY_MISSING, /* likewise; its line is the one after the gap */
} PerilEntryStatus;

typedef struct
{
  gint64 offset;
  guint length;
  guint line; /* counting from 1 */
  guint number;
  PerilEntryStatus status;
} PerilEntry;

typedef struct
{
  PerilEntry header;
  GArray *entries;  /* of PerilEntry, one for each event, oldest first */
  GArray *in_force; /* indexes into entries, oldest first */
  GArray *undone;   /* those that can be redone, the next one last */
  guint last_number;
  guint lines;
  gint64 end;             /* of what was confirmed; an unfinished line may follow */
  gboolean needs_newline; /* the last line is whole, but has none */
  guint first_fault;      /* 1 + the index of the first damaged or missing entry, or 0 */
} PerilIndex;

typedef enum
{
  PERIL_LINE_DAMAGED,
  PERIL_LINE_EVENT,
  PERIL_LINE_UNDO,
  PERIL_LINE_REDO,
} PerilLineKind;

typedef struct
{
  PerilLineKind kind;
  guint number;
  guint target; /* of an undo or a redo */
} PerilLineHead;

/* Returns FALSE to stop. @entry says where the line is; @whole is FALSE for a last one with no newline. */
typedef gboolean (*PerilLineFunc) (PerilLine line, PerilEntry entry, gboolean whole, gpointer data,
                                   GError **error);

/* Calls @func for each line that is not blank, without its byte order mark or line ending. */
gboolean peril_file_scan (const PerilFile *file, PerilLineFunc func, gpointer data, PerilProgress *progress,
                          GError **error);

PerilLineHead peril_line_classify (PerilLine line);

/* "{"n":42,"undo":41}", with its newline. */
GString *peril_line_new_marker (PerilLineHead head);

PerilIndex *peril_index_new (const PerilFile *file, PerilProgress *progress, GError **error);
void peril_index_free (PerilIndex *index);

/* Takes note of a line, with its newline, that now ends the file at @end. */
void peril_index_append (PerilIndex *index, const GString *line, gint64 end);

/* The entry at the top of @stack, one of the index's two, or NULL. */
PerilEntry *peril_index_peek (const PerilIndex *index, const GArray *stack);

/* Fails, naming the line, if the entry is damaged or missing. */
gboolean peril_entry_check (const PerilEntry *entry, GError **error);

/* Makes a decoder's error name the line. Returns FALSE. */
gboolean peril_entry_blame (const PerilEntry *entry, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PerilIndex, peril_index_free)
