/* A session's events as they stood at one moment, to be searched or exported in any thread. */
#pragma once

#include "session/session.h"

typedef struct
{
  PerilFile *file;
  GArray *entries; /* of PerilEntry */
  char *title;
  const PerilGame *game;
} PerilHistory;

/* An event matches if it has every word of @text, in whole or in part, whatever the case and accents. */
typedef struct
{
  const char *text;   /* or NULL */
  int character;      /* an id, or 0 */
  const char *hazard; /* a name, or NULL */
} PerilQuery;

PerilHistory *peril_history_new (const PerilSession *session);
void peril_history_free (PerilHistory *history);

gboolean peril_query_is_empty (const PerilQuery *query);

/* The indexes (guint) of the entries that match, oldest first. A damaged entry matches only an empty query.
 */
GArray *peril_history_search (const PerilHistory *history, const PerilQuery *query, PerilProgress *progress,
                              GError **error);

/* Whether @text matches an event in hand, such as the players' version of one. */
gboolean peril_event_matches (const PerilEvent *event, const char *text);

/* A character's health (int) after each event in force that they were part of, oldest first. */
GArray *peril_history_get_health (const PerilHistory *history, int id, PerilProgress *progress,
                                  GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PerilHistory, peril_history_free)
