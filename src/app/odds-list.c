#include "app/odds-list.h"

#include "app/odds-row.h"

/* Any more are acted on all the same. */
enum
{
  MOST_ROWS = 24,
  PATIENCE_MS = 6
};

struct _PerilOddsList
{
  GtkBox parent_instance;
  PerilDesk *desk;
  const PerilAction *action;
  PerilForm *form;
  GtkWidget *list;
  GtkLabel *footer;
  GPtrArray *rows;
  PerilJob *job;
};

/* What a thread needs to work out every row. */
typedef struct
{
  PerilDesk *desk; /* keeps the action alive */
  PerilState *state;
  const PerilAction *action;
  PerilValues *values;
  GArray *targets;
  GPtrArray *forecasts;
} Query;

G_DEFINE_FINAL_TYPE (PerilOddsList, peril_odds_list, GTK_TYPE_BOX)

static gboolean
forecast_all (gpointer data, PerilProgress *progress, GError **error)
{
  Query *query = data;

  for (guint i = 0; i < query->targets->len; i++)
    {
      PerilTarget target = g_array_index (query->targets, PerilTarget, i);
      PerilForecast *forecast =
          peril_forecast_new (query->state, target, query->action, query->values, progress);

      if (forecast == NULL)
        return FALSE;
      g_ptr_array_add (query->forecasts, forecast);
    }
  return TRUE;
}

static void
show_forecasts (gpointer owner, gpointer data, const GError *error)
{
  PerilOddsList *self = owner;
  const Query *query = data;

  gtk_widget_remove_css_class (self->list, "stale");
  for (guint i = 0; i < self->rows->len; i++)
    peril_odds_row_show (self->rows->pdata[i],
                         query != NULL && i < query->forecasts->len ? query->forecasts->pdata[i] : NULL);
}

static void
free_query (gpointer data)
{
  Query *query = data;

  g_object_unref (query->desk);
  peril_state_unref (query->state);
  peril_values_unref (query->values);
  g_array_unref (query->targets);
  g_ptr_array_unref (query->forecasts);
  g_free (query);
}

/* Returns the first row whose modifier is no good, or NULL. */
static PerilOddsRow *
read_rows (PerilOddsList *self, GArray *targets)
{
  for (guint i = 0; i < MIN (self->rows->len, targets->len); i++)
    if (!peril_odds_row_get_target (self->rows->pdata[i], &g_array_index (targets, PerilTarget, i)))
      return self->rows->pdata[i];
  return NULL;
}

static void
update_odds (PerilOddsList *self)
{
  static const PerilJobKind kind = { forecast_all, show_forecasts, free_query };
  g_autoptr (PerilValues) values = peril_form_peek (self->form);
  g_autoptr (GArray) targets =
      g_array_set_size (g_array_new (FALSE, TRUE, sizeof (PerilTarget)), self->rows->len);

  peril_job_abandon (&self->job);
  if (read_rows (self, targets) != NULL || values == NULL || !gtk_widget_get_mapped (GTK_WIDGET (self)))
    {
      show_forecasts (self, NULL, NULL);
      return;
    }

  Query query = {
    .desk = g_object_ref (self->desk),
    .state = peril_state_ref (peril_desk_get_state (self->desk)),
    .action = self->action,
    .values = g_steal_pointer (&values),
    .targets = g_steal_pointer (&targets),
    .forecasts = g_ptr_array_new_with_free_func ((GDestroyNotify) peril_forecast_free),
  };
  peril_job_start (&self->job, &kind, self, g_memdup2 (&query, sizeof query), PATIENCE_MS);
  peril_widget_set_class (self->list, "stale", self->job != NULL);
}

static void
emit_activated (PerilOddsList *self)
{
  g_signal_emit_by_name (self, "activated");
}

/* A row stays with its character, so that their modifier does. Both lists are in the order of their ids. */
static void
place_row (PerilOddsList *self, guint index, int id)
{
  while (index < self->rows->len && peril_odds_row_get_id (self->rows->pdata[index]) < id)
    gtk_box_remove (GTK_BOX (self->list), g_ptr_array_remove_index (self->rows, index));
  if (id == G_MAXINT || (index < self->rows->len && peril_odds_row_get_id (self->rows->pdata[index]) == id))
    return;

  PerilOddsRow *row = peril_odds_row_new (id, self->action);
  peril_connect (row, "changed", update_odds, self);
  peril_connect (row, "activated", emit_activated, self);
  gtk_box_insert_child_after (GTK_BOX (self->list), GTK_WIDGET (row),
                              index > 0 ? self->rows->pdata[index - 1] : NULL);
  g_ptr_array_insert (self->rows, index, row);
}

static GArray *
get_targets (PerilOddsList *self)
{
  return self->action->flags & PERIL_ACTION_NOBODY ? g_array_new (FALSE, TRUE, sizeof (PerilTarget))
                                                   : peril_desk_get_ticked (self->desk);
}

static void
update_rows (PerilOddsList *self)
{
  if (!gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;

  const PerilState *state = peril_desk_get_state (self->desk);
  g_autoptr (GArray) targets = get_targets (self);
  guint shown = MIN (targets->len, MOST_ROWS), more = targets->len - shown;
  g_autofree char *rest =
      more > 0 ? g_strdup_printf (ngettext ("and %u more", "and %u more", more), more) : NULL;
  const char *nobody =
      state->party->len > 0 ? _ ("Tick who this happens to.") : _ ("Add a character to the party first.");

  for (guint i = 0; i < shown; i++)
    {
      int id = g_array_index (targets, PerilTarget, i).id;

      place_row (self, i, id);
      peril_odds_row_introduce (self->rows->pdata[i], peril_state_get (state, id));
    }

  /* Free dice have one row, for nobody. */
  if (peril_action_is_free_roll (self->action))
    place_row (self, shown++, 0);
  place_row (self, shown, G_MAXINT);

  gtk_widget_set_visible (self->list, shown > 0);
  peril_label_show (self->footer,
                    targets->len == 0 && !(self->action->flags & PERIL_ACTION_NOBODY) ? nobody : rest);
  update_odds (self);
}

GArray *
peril_odds_list_submit (PerilOddsList *self)
{
  g_autoptr (GArray) targets = get_targets (self);
  PerilOddsRow *faulty = read_rows (self, targets);

  if (faulty != NULL)
    gtk_widget_child_focus (GTK_WIDGET (faulty), GTK_DIR_TAB_FORWARD);
  return faulty == NULL ? g_steal_pointer (&targets) : NULL;
}

void
peril_odds_list_forget_modifiers (PerilOddsList *self)
{
  for (guint i = 0; i < self->rows->len; i++)
    peril_odds_row_forget_modifier (self->rows->pdata[i]);
}

static void
dispose (GObject *object)
{
  PerilOddsList *self = PERIL_ODDS_LIST (object);

  peril_job_abandon (&self->job);
  g_clear_pointer (&self->rows, g_ptr_array_unref);
  g_clear_object (&self->desk);
  G_OBJECT_CLASS (peril_odds_list_parent_class)->dispose (object);
}

static void
peril_odds_list_class_init (PerilOddsListClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = dispose;
  peril_signal_new_bare ("activated", klass);
}

static void
peril_odds_list_init (PerilOddsList *self)
{
  self->rows = g_ptr_array_new ();
  self->list = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);
  self->footer = GTK_LABEL (peril_label_new (NULL, "dim-label"));
  peril_widget_add_classes (self->list, "card odds");
  gtk_box_append (GTK_BOX (self), self->list);
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->footer));
}

PerilOddsList *
peril_odds_list_new (PerilDesk *desk, const PerilAction *action, PerilForm *form)
{
  PerilOddsList *self =
      g_object_new (peril_odds_list_get_type (), "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 6, NULL);

  self->desk = g_object_ref (desk);
  self->action = action;
  self->form = form;
  peril_connect (desk, "changed", update_rows, self);
  peril_connect (desk, "ticked", update_rows, self);
  peril_connect (form, "changed", update_odds, self);
  g_signal_connect_after (self, "map", G_CALLBACK (update_rows), NULL);
  return self;
}
