/* Reads the lines of indexed events. Each thread needs a reader of its own. */
#pragma once

#include "session/index.h"

typedef struct
{
  const PerilFile *file;
  gsize read_ahead; /* 0 for scattered reads */

  /* private */
  GByteArray *buffer;
  gint64 offset;
} PerilReader;

#define PERIL_READ_IN_ORDER (128 << 10)

/* @line is good until the next call. Every error here names the line; @error must not be NULL. */
gboolean peril_reader_get_line (PerilReader *reader, const PerilEntry *entry, PerilLine *line,
                                GError **error);
PerilEvent *peril_reader_get_event (PerilReader *reader, const PerilEntry *entry, PerilDepth depth,
                                    GError **error);
JsonObject *peril_reader_get_change (PerilReader *reader, const PerilEntry *entry, GError **error);

void peril_reader_clear (PerilReader *reader);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (PerilReader, peril_reader_clear)
