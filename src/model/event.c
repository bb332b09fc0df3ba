#include "model/event.h"

static void
free_step (gpointer data)
{
  PerilStep *step = data;

  g_free (step->text);
  g_free (step->detail);
  g_free (step->result);
  g_free (step->basis);
  g_clear_pointer (&step->dice, g_array_unref);
  g_clear_pointer (&step->bands, g_array_unref);
  g_free (step);
}

static void
free_passage (gpointer data)
{
  PerilPassage *passage = data;

  g_free (passage->who);
  g_free (passage->cause);
  g_ptr_array_unref (passage->steps);
  g_free (passage);
}

static void
free_result (gpointer data)
{
  PerilResult *result = data;

  g_free (result->who);
  g_free (result->text);
  g_free (result->totals);
  g_free (result->players);
  g_free (result);
}

static void
clear_event (gpointer data)
{
  PerilEvent *event = data;

  g_free (event->time);
  g_free (event->action);
  g_free (event->title);
  g_free (event->stop);
  g_ptr_array_unref (event->results);
  g_ptr_array_unref (event->passages);
  g_ptr_array_unref (event->hazards);
  peril_values_unref (event->values);
  g_clear_pointer (&event->modifiers, g_array_unref);
  g_clear_pointer (&event->state, peril_state_unref);
  g_clear_pointer (&event->offer.ids, g_array_unref);
}

PerilEvent *
peril_event_new (const char *action, const char *title)
{
  PerilEvent *event = g_atomic_rc_box_new0 (PerilEvent);

  event->action = g_strdup (action);
  event->title = g_strdup (title);
  event->results = g_ptr_array_new_with_free_func (free_result);
  event->passages = g_ptr_array_new_with_free_func (free_passage);
  event->hazards = g_ptr_array_new_with_free_func (g_free);
  return event;
}

PerilEvent *
peril_event_ref (const PerilEvent *event)
{
  return g_atomic_rc_box_acquire ((PerilEvent *) event);
}

void
peril_event_unref (PerilEvent *event)
{
  g_atomic_rc_box_release_full (event, clear_event);
}

PerilResult *
peril_event_add_result (PerilEvent *event, int id, const char *who)
{
  PerilResult *result = g_new (PerilResult, 1);

  *result = (PerilResult){ .id = id, .who = g_strdup (who), .health = PERIL_ABSENT };
  g_ptr_array_add (event->results, result);
  return result;
}

PerilPassage *
peril_event_add_passage (PerilEvent *event, const char *who, gint64 clock)
{
  PerilPassage *passage = g_new (PerilPassage, 1);

  *passage = (PerilPassage){ .who = g_strdup (who),
                             .clock = clock,
                             .steps = g_ptr_array_new_with_free_func (free_step) };
  g_ptr_array_add (event->passages, passage);
  return passage;
}

PerilStep *
peril_passage_add_step (PerilPassage *passage, const char *text)
{
  PerilStep *step = g_new0 (PerilStep, 1);

  step->text = g_strdup (text);
  g_ptr_array_add (passage->steps, step);
  return step;
}

void
peril_event_add_hazard (PerilEvent *event, const char *name)
{
  if (name != NULL && !g_ptr_array_find_with_equal_func (event->hazards, name, g_str_equal, NULL))
    g_ptr_array_add (event->hazards, g_strdup (name));
}

PerilEvent *
peril_event_for_players (const PerilEvent *event)
{
  /* The length of an advance would show where it stopped for a secret. */
  g_autoptr (PerilEvent) told = peril_event_new (
      event->action, g_str_equal (event->action, PERIL_ADVANCE) ? _ ("Time passes") : event->title);

  told->time = g_strdup (event->time);
  told->clock = event->players_clock;
  for (guint i = 0; !event->secret && i < event->results->len; i++)
    {
      const PerilResult *result = event->results->pdata[i];

      if (result->players != NULL)
        peril_event_add_result (told, result->id, result->who)->text = g_strdup (result->players);
    }
  return told->results->len > 0 ? g_steal_pointer (&told) : NULL;
}

char *
peril_result_describe (const PerilResult *result)
{
  return result->who != NULL ? g_strconcat (result->who, ": ", result->text, NULL) : g_strdup (result->text);
}

char *
peril_passage_describe (const PerilPassage *passage)
{
  GString *text = g_string_new (passage->who);

  if (passage->cause != NULL)
    {
      g_autofree char *clock = peril_clock_describe (passage->clock);

      g_string_printf (text, "%s · %s · %s", clock, passage->who != NULL ? passage->who : "", passage->cause);
    }
  if (passage->secret && text->len > 0)
    g_string_append_printf (text, " · %s", _ ("secret"));
  return g_string_free (text, FALSE);
}

void
peril_dice_describe (const GArray *dice, GString *out)
{
  for (guint i = 0; i < dice->len; i++)
    {
      const PerilDie *die = &g_array_index (dice, PerilDie, i);
      gboolean opens = i == 0 || die[-1].sides != die->sides || die[-1].entered != die->entered;

      if (opens)
        g_string_append_printf (out, die->entered ? _ ("%sd%d entered: ") : _ ("%sd%d: "), i > 0 ? "; " : "",
                                die->sides);
      g_string_append_printf (out, die->dropped ? "%s(%d)" : "%s%d", opens ? "" : ", ", die->face);
    }
}
