/* The first line of a session file. */
#pragma once

#include "model/state.h"
#include "session/event-json.h"

#define PERIL_UNSEEDED (-1)

typedef struct
{
  char *title;
  gint64 seed;       /* from 0 to G_MAXUINT32, or PERIL_UNSEEDED */
  PerilRules *rules; /* those that the session began with */
} PerilHeader;

/* The field that validates a title. */
extern const PerilField peril_title_field;

/* With its newline. */
GString *peril_header_to_line (const PerilHeader *header);
gboolean peril_header_from_line (PerilHeader *header, PerilLine line, GError **error);
void peril_header_clear (PerilHeader *header);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (PerilHeader, peril_header_clear)
