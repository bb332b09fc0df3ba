#include "app/desk.h"

#include "app/run.h"
#include "app/settings.h"

struct _PerilDesk
{
  GObject parent_instance;
  PerilSession *session;
  PerilState *state;
  PerilBusy *busy;
  PerilHazardRack *hazards;
  GHashTable *ticked; /* a set of ids */
  PerilRun *run;      /* waiting for an answer */
  PerilEvent *newest; /* as it was made, with what it offers */
  PerilEvent *shown;
  gboolean shown_undone;
};

G_DEFINE_FINAL_TYPE (PerilDesk, peril_desk, G_TYPE_OBJECT)

PerilSession *
peril_desk_get_session (PerilDesk *self)
{
  return self->session;
}

PerilBusy *
peril_desk_get_busy (PerilDesk *self)
{
  return self->busy;
}

PerilState *
peril_desk_get_state (PerilDesk *self)
{
  return self->state;
}

const PerilGame *
peril_desk_get_game (PerilDesk *self)
{
  return self->state->rules->game;
}

PerilHazardRack *
peril_desk_get_hazards (PerilDesk *self)
{
  return self->hazards;
}

void
peril_desk_refresh_hazards (PerilDesk *self)
{
  g_autoptr (GError) fault = NULL;

  peril_hazard_rack_refresh (self->hazards, self->state->rules, &fault);
  if (fault != NULL)
    peril_toast (GTK_WIDGET (self->busy), fault->message);
}

gboolean
peril_desk_is_ticked (PerilDesk *self, int id)
{
  return g_hash_table_contains (self->ticked, GINT_TO_POINTER (id));
}

void
peril_desk_tick (PerilDesk *self, int id, gboolean ticked)
{
  if (ticked ? g_hash_table_add (self->ticked, GINT_TO_POINTER (id))
             : g_hash_table_remove (self->ticked, GINT_TO_POINTER (id)))
    g_signal_emit_by_name (self, "ticked");
}

static void
tick_living (PerilDesk *self, guint most)
{
  for (guint i = 0; i < self->state->party->len && g_hash_table_size (self->ticked) < most; i++)
    {
      const PerilCharacter *character = self->state->party->pdata[i];

      if (!peril_character_is_dead (character))
        g_hash_table_add (self->ticked, GINT_TO_POINTER (character->id));
    }
}

void
peril_desk_tick_all (PerilDesk *self, gboolean ticked)
{
  g_hash_table_remove_all (self->ticked);
  tick_living (self, ticked ? PERIL_MAX_PARTY : 0);
  g_signal_emit_by_name (self, "ticked");
}

GArray *
peril_desk_get_ticked (PerilDesk *self)
{
  GArray *targets = g_array_new (FALSE, FALSE, sizeof (PerilTarget));

  for (guint i = 0; i < self->state->party->len; i++)
    {
      const PerilCharacter *character = self->state->party->pdata[i];

      if (peril_desk_is_ticked (self, character->id))
        g_array_append_vals (targets, &(PerilTarget){ .id = character->id }, 1);
    }
  return targets;
}

void
peril_desk_fail (PerilDesk *self, const GError *error)
{
  if (!g_error_matches (error, PERIL_ERROR, PERIL_ERROR_CANCELLED))
    g_signal_emit_by_name (self, "failed", error);
}

/* Takes @event, which may be NULL. */
static void
show (PerilDesk *self, PerilEvent *event, gboolean undone)
{
  g_clear_pointer (&self->shown, peril_event_unref);
  self->shown = event;
  self->shown_undone = undone;
  g_signal_emit_by_name (self, "shown");
}

const PerilEvent *
peril_desk_get_shown (PerilDesk *self, gboolean *undone)
{
  if (undone != NULL)
    *undone = self->shown_undone;
  return self->shown;
}

void
peril_desk_show (PerilDesk *self, const PerilEntry *entry)
{
  g_autoptr (GError) error = NULL;

  if (self->shown != NULL && self->shown->number == entry->number
      && self->shown_undone == (entry->status == PERIL_ENTRY_UNDONE))
    return;

  gboolean is_newest =
      self->newest != NULL && self->newest->number == entry->number && entry->status == PERIL_ENTRY_IN_FORCE;
  show (self,
        is_newest ? peril_event_ref (self->newest)
                  : peril_session_read (self->session, entry, PERIL_READ_BREAKDOWN, &error),
        entry->status == PERIL_ENTRY_UNDONE);
  if (error != NULL)
    peril_desk_fail (self, error);
}

static gboolean
has_left (gpointer id, gpointer value, gpointer state)
{
  return peril_state_get (state, GPOINTER_TO_INT (id)) == NULL;
}

/* Catches up with the session. The first to join an empty party is ticked, ready for the first fall. */
static void
catch_up (PerilDesk *self)
{
  g_autoptr (PerilState) before = self->state;

  self->state = peril_state_ref (peril_session_get_state (self->session));
  g_hash_table_foreach_remove (self->ticked, has_left, self->state);
  if (before == NULL || before->rules->hazards->len != self->state->rules->hazards->len)
    peril_desk_refresh_hazards (self);
  if (before == NULL || before->party->len == 0)
    tick_living (self, 1);
  g_signal_emit_by_name (self, "changed");
}

void
peril_desk_cancel (PerilDesk *self)
{
  if (self->run == NULL)
    return;
  g_clear_pointer (&self->run, peril_run_free);
  g_signal_emit_by_name (self, "asked");
}

/* Whether the desk is free for something new, which then ends any waiting run. */
static gboolean
make_room (PerilDesk *self)
{
  if (self->session == NULL || peril_busy_is_running (self->busy))
    return FALSE;
  peril_desk_cancel (self);
  return TRUE;
}

static void
announce (PerilDesk *self, const PerilEvent *event)
{
  g_clear_pointer (&self->newest, peril_event_unref);
  self->newest = peril_event_ref (event);
  catch_up (self);
  show (self, peril_event_ref (event), FALSE);
}

gboolean
peril_desk_commit (PerilDesk *self, PerilEvent *event, const GError *error)
{
  g_autoptr (PerilEvent) held = event;
  g_autoptr (GError) failure = NULL;

  if (!make_room (self))
    return FALSE;
  if (held == NULL || !peril_session_commit (self->session, held, &failure))
    {
      peril_desk_fail (self, held == NULL ? error : failure);
      return FALSE;
    }
  announce (self, held);
  return TRUE;
}

static void
retrace (PerilDesk *self, const PerilEntry *(*step) (PerilSession *, GError **) )
{
  g_autoptr (GError) error = NULL;

  if (!make_room (self))
    return;

  const PerilEntry *entry = step (self->session, &error);
  if (entry == NULL)
    peril_desk_fail (self, error);
  else
    {
      catch_up (self);
      peril_desk_show (self, entry);
    }
}

/* In the middle of a roll, the last thing done is the last die entered. */
void
peril_desk_undo (PerilDesk *self)
{
  if (self->run == NULL)
    retrace (self, peril_session_undo);
  else if (peril_desk_can_go_back (self))
    peril_desk_go_back (self);
  else
    peril_desk_cancel (self);
}

void
peril_desk_redo (PerilDesk *self)
{
  retrace (self, peril_session_redo);
}

/* A job's hold on a run, which the desk may take back. */
typedef struct
{
  PerilRun *run;
  const PerilSession *session;
} Attempt;

static gboolean
attempt_run (gpointer data, PerilProgress *progress, GError **error)
{
  Attempt *attempt = data;

  return peril_run_play (attempt->run, attempt->session, progress, error);
}

static void
finish_attempt (gpointer owner, gpointer data, const GError *error)
{
  PerilDesk *self = owner;
  Attempt *attempt = data;
  const PerilRun *run = attempt->run;
  g_autoptr (GError) failure = NULL;

  if (error != NULL && error->code == PERIL_ERROR_NEEDS_DICE)
    self->run = g_steal_pointer (&attempt->run);
  g_signal_emit_by_name (self, "asked");

  if (self->run != NULL)
    return;
  if (error == NULL && peril_session_append (self->session, run->event, run->line, &failure))
    announce (self, run->event);
  else
    peril_desk_fail (self, error != NULL ? error : failure);
}

static void
free_attempt (gpointer data)
{
  g_clear_pointer (&((Attempt *) data)->run, peril_run_free);
  g_free (data);
}

/* Takes @run. */
static void
play (PerilDesk *self, PerilRun *run)
{
  static const PerilJobKind kind = { attempt_run, finish_attempt, free_attempt };

  peril_busy_run (self->busy, _ ("Resolving…"), &kind, self,
                  g_memdup2 (&(Attempt){ run, self->session }, sizeof (Attempt)));
}

static gboolean
uses_real_dice (void)
{
  return g_settings_get_boolean (peril_settings_get (), "real-dice");
}

void
peril_desk_act (PerilDesk *self, const PerilAction *action, const PerilValues *values, GArray *targets,
                gboolean secret)
{
  if (make_room (self))
    play (self, peril_run_new_action (action, values, targets, secret, uses_real_dice ()));
}

void
peril_desk_advance (PerilDesk *self, gint64 seconds)
{
  if (make_room (self))
    play (self, peril_run_new_advance (seconds, uses_real_dice ()));
}

const PerilQuestion *
peril_desk_get_question (PerilDesk *self, const char **complaint)
{
  if (self->run == NULL)
    return NULL;
  if (complaint != NULL)
    *complaint = self->run->complaint;
  return self->run->tape->question;
}

void
peril_desk_answer (PerilDesk *self, const char *const *answers)
{
  if (self->run == NULL)
    return;
  peril_run_answer (self->run, answers);
  play (self, g_steal_pointer (&self->run));
}

gboolean
peril_desk_can_go_back (PerilDesk *self)
{
  return self->run != NULL && self->run->answers->len > 0;
}

void
peril_desk_go_back (PerilDesk *self)
{
  if (!peril_desk_can_go_back (self))
    return;
  peril_run_go_back (self->run);
  play (self, g_steal_pointer (&self->run));
}

void
peril_desk_roll_the_rest (PerilDesk *self)
{
  if (self->run == NULL)
    return;
  peril_run_roll_the_rest (self->run);
  play (self, g_steal_pointer (&self->run));
}

void
peril_desk_follow_up (PerilDesk *self)
{
  const PerilEvent *event = self->shown;

  if (event == NULL || self->run != NULL)
    return;
  if (event->remaining > 0)
    peril_desk_advance (self, event->remaining);
  else if (event->offer.action != NULL)
    {
      g_hash_table_remove_all (self->ticked);
      for (guint i = 0; i < event->offer.ids->len; i++)
        g_hash_table_add (self->ticked, GINT_TO_POINTER (g_array_index (event->offer.ids, int, i)));
      g_signal_emit_by_name (self, "ticked");
      g_signal_emit_by_name (self, "offered");
    }
}

void
peril_desk_move (PerilDesk *self, PerilSession *session)
{
  peril_desk_cancel (self);
  peril_session_close (self->session);
  self->session = session;
  catch_up (self);
}

void
peril_desk_close (PerilDesk *self)
{
  g_clear_pointer (&self->session, peril_session_close);
}

static void
finalize (GObject *object)
{
  PerilDesk *self = PERIL_DESK (object);

  peril_desk_close (self);
  peril_state_unref (self->state);
  g_hash_table_unref (self->ticked);
  g_object_unref (self->hazards);
  g_clear_pointer (&self->newest, peril_event_unref);
  g_clear_pointer (&self->run, peril_run_free);
  g_clear_pointer (&self->shown, peril_event_unref);
  G_OBJECT_CLASS (peril_desk_parent_class)->finalize (object);
}

static void
peril_desk_class_init (PerilDeskClass *klass)
{
  static const char *const signals[] = { "changed", "ticked", "asked", "shown", "offered" };

  G_OBJECT_CLASS (klass)->finalize = finalize;
  for (guint i = 0; i < G_N_ELEMENTS (signals); i++)
    peril_signal_new_bare (signals[i], klass);
  g_signal_new ("failed", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1,
                G_TYPE_ERROR);
}

static void
peril_desk_init (PerilDesk *self)
{
  self->ticked = g_hash_table_new (NULL, NULL);
  self->hazards = peril_hazard_rack_new ();
}

PerilDesk *
peril_desk_new (PerilSession *session, PerilBusy *busy)
{
  PerilDesk *self = g_object_new (peril_desk_get_type (), NULL);
  const PerilEntry *newest = peril_index_peek (session->index, session->index->in_force);

  self->session = session;
  self->busy = busy;
  catch_up (self);
  if (newest != NULL)
    peril_desk_show (self, newest);
  return self;
}
