/* An action or an advance, with the answers that the referee has given so far. It is played again from the
 * start after each answer, and nothing is applied until it completes. */
#pragma once

#include "model/play.h"
#include "session/session.h"

typedef struct
{
  GPtrArray *answers;

  /* What the last play left. */
  PerilTape *tape;
  char *complaint; /* about answers that were no good, and have been dropped */
  PerilEvent *event;
  GString *line;

  /* private */
  PerilRequest request; /* has no action for an advance */
  GArray *targets;
  gint64 seconds;
  gboolean real_dice;
  guint roll_from;
  guint accepted; /* how many answers are known to be good */
} PerilRun;

PerilRun *peril_run_new_action (const PerilAction *action, const PerilValues *values, GArray *targets,
                                gboolean secret, gboolean real_dice);
PerilRun *peril_run_new_advance (gint64 seconds, gboolean real_dice);
void peril_run_free (PerilRun *run);

/* Leaves an event and its line, or fails; with PERIL_ERROR_NEEDS_DICE, the tape has a question. It only
 * reads @session, and may run in a thread. */
gboolean peril_run_play (PerilRun *run, const PerilSession *session, PerilProgress *progress, GError **error);

void peril_run_answer (PerilRun *run, const char *const *answers);
void peril_run_go_back (PerilRun *run);
void peril_run_roll_the_rest (PerilRun *run);
