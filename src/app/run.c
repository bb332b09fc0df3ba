#include "app/run.h"

static PerilRun *
run_new (gboolean real_dice)
{
  PerilRun *run = g_new0 (PerilRun, 1);

  run->answers = g_ptr_array_new_null_terminated (1, g_free, TRUE);
  run->real_dice = real_dice;
  run->roll_from = real_dice ? PERIL_NEVER_ROLL : 0;
  return run;
}

PerilRun *
peril_run_new_action (const PerilAction *action, const PerilValues *values, GArray *targets, gboolean secret,
                      gboolean real_dice)
{
  PerilRun *run = run_new (real_dice);

  run->targets = g_array_ref (targets);
  run->request = (PerilRequest){
    .action = action,
    .values = peril_values_ref (values),
    .targets = (const PerilTarget *) (gpointer) targets->data,
    .n_targets = targets->len,
    .secret = secret,
    .skip = TRUE,
  };
  return run;
}

PerilRun *
peril_run_new_advance (gint64 seconds, gboolean real_dice)
{
  PerilRun *run = run_new (real_dice);

  run->seconds = seconds;
  return run;
}

void
peril_run_free (PerilRun *run)
{
  g_ptr_array_unref (run->answers);
  g_clear_pointer (&run->tape, peril_tape_free);
  g_clear_pointer (&run->event, peril_event_unref);
  g_clear_pointer (&run->targets, g_array_unref);
  if (run->line != NULL)
    g_string_free (run->line, TRUE);
  peril_values_unref ((PerilValues *) run->request.values);
  g_free (run->complaint);
  g_free (run);
}

static gboolean
play_once (PerilRun *run, const PerilSession *session, PerilProgress *progress, GError **error)
{
  const PerilState *state = peril_session_get_state (session);

  g_clear_pointer (&run->tape, peril_tape_free);
  run->tape = peril_session_new_tape (session, (const char *const *) run->answers->pdata, run->roll_from);
  run->event = run->request.action != NULL
                   ? peril_play_action (state, &run->request, run->tape, error)
                   : peril_play_advance (state, run->seconds, TRUE, run->tape, progress, error);
  return run->event != NULL;
}

gboolean
peril_run_play (PerilRun *run, const PerilSession *session, PerilProgress *progress, GError **error)
{
  g_clear_pointer (&run->complaint, g_free);
  if (!play_once (run, session, progress, error) && (*error)->code == PERIL_ERROR_REFUSED
      && run->answers->len > run->accepted)
    {
      run->complaint = g_strdup ((*error)->message);
      g_clear_error (error);
      g_ptr_array_set_size (run->answers, run->accepted);
      play_once (run, session, progress, error);
    }
  run->accepted = run->answers->len;

  return run->event != NULL && (run->line = peril_session_encode (session, run->event, error)) != NULL
         && peril_progress_report (progress, 1, 1, error);
}

void
peril_run_answer (PerilRun *run, const char *const *answers)
{
  for (; *answers != NULL; answers++)
    g_ptr_array_add (run->answers, g_strdup (*answers));
}

void
peril_run_go_back (PerilRun *run)
{
  g_ptr_array_remove_index (run->answers, run->answers->len - 1);
  if (run->real_dice && run->roll_from > run->answers->len)
    run->roll_from = PERIL_NEVER_ROLL;
}

void
peril_run_roll_the_rest (PerilRun *run)
{
  run->roll_from = MIN (run->roll_from, run->answers->len);
}
