/* Commands that move the game on, or back. */
#include "cli/cli.h"

#include "model/play.h"

static PerilTape *
new_tape (const PerilCall *call)
{
  const char *list = peril_call_get_option (call, "dice");
  g_auto (GStrv) answers = list != NULL ? peril_tape_split (list) : NULL;

  return peril_session_new_tape (call->session, (const char *const *) answers,
                                 list != NULL ? PERIL_NEVER_ROLL : 0);
}

static gboolean
commit_play (PerilCall *call, PerilEvent *event, GError **error)
{
  if (g_error_matches (*error, PERIL_ERROR, PERIL_ERROR_NEEDS_DICE)
      && peril_call_get_option (call, "dice") == NULL)
    g_prefix_error (error, "%s ", _ ("Give the dice and their results with --dice."));
  return peril_call_commit (call, event, error);
}

gboolean
peril_run_do (PerilCall *call, GError **error)
{
  g_auto (PerilOrder) order = { 0 };
  g_autoptr (PerilTape) tape = new_tape (call);

  if (!peril_order_parse (&order, call, error))
    return FALSE;

  const PerilRequest request = {
    .action = order.action,
    .values = order.values,
    .targets = (const PerilTarget *) (gpointer) order.targets->data,
    .n_targets = order.targets->len,
    .secret = peril_call_get_option (call, "secret") != NULL,
  };
  return commit_play (call, peril_play_action (peril_call_get_state (call), &request, tape, error), error);
}

gboolean
peril_run_advance (PerilCall *call, GError **error)
{
  const PerilState *state = peril_call_get_state (call);
  g_autofree char *text = g_strjoinv (" ", (char **) peril_call_get_words (call, 0));
  g_autoptr (PerilTape) tape = new_tape (call);
  PerilDuration duration;

  if (!peril_duration_parse (text, &duration, error))
    return FALSE;

  gint64 seconds = peril_duration_to_seconds (duration, peril_rules_get_round (state->rules));
  return commit_play (
      call,
      peril_play_advance (state, seconds, peril_call_get_option (call, "stop") != NULL, tape, NULL, error),
      error);
}

static gboolean
announce (const PerilCall *call, const char *verb, const PerilEntry *entry)
{
  g_autoptr (PerilEvent) event =
      entry != NULL ? peril_session_read (call->session, entry, PERIL_READ_RESULTS, NULL) : NULL;

  if (entry != NULL)
    peril_print ("%s #%u: %s", verb, entry->number, event != NULL ? event->title : "");
  return entry != NULL;
}

gboolean
peril_run_undo (PerilCall *call, GError **error)
{
  return announce (call, _ ("Undone"), peril_session_undo (call->session, error));
}

gboolean
peril_run_redo (PerilCall *call, GError **error)
{
  return announce (call, _ ("Redone"), peril_session_redo (call->session, error));
}
