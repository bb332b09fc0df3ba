/* The two things that happen at the table: an action, and the passing of time. Each reads a state and
 * returns an event that holds the next one. */
#pragma once

#include "base/progress.h"
#include "dice/tape.h"
#include "model/event.h"

typedef struct
{
  const PerilAction *action;
  const PerilValues *values;
  const PerilTarget *targets; /* in the order in which they roll */
  guint n_targets;
  gboolean secret;
  gboolean skip; /* pass over those it does not apply to, where it would be refused whole */
} PerilRequest;

PerilEvent *peril_play_action (const PerilState *state, const PerilRequest *request, PerilTape *tape,
                               GError **error);

/* The one field of an advance. */
extern const PerilField peril_advance_fields[];

/* With @stop, it ends after the first turn for the worse. */
PerilEvent *peril_play_advance (const PerilState *state, gint64 seconds, gboolean stop, PerilTape *tape,
                                PerilProgress *progress, GError **error);
