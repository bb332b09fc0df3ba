#include "app/search-bar.h"

#include "app/drawings.h"
#include "session/history.h"

enum
{
  PATIENCE_MS = 8
};

struct _PerilSearchBar
{
  GtkBox parent_instance;
  GtkEditable *entry;
  GtkDropDown *characters;
  GtkDropDown *hazards;
  GtkSpinner *spinner;
  GtkWidget *health;
  GtkLabel *caption;
  GtkDrawingArea *plot;
  PerilDesk *desk;
  PerilState *listed; /* whose party the first drop-down lists */
  GPtrArray *hazard_names;
  GArray *found;
  PerilJob *search_job;
  PerilJob *plot_job;
  gboolean listing;
};

typedef struct
{
  PerilHistory *history;
  PerilQuery query; /* owns its texts */
  GArray *answer;
} Search;

G_DEFINE_FINAL_TYPE (PerilSearchBar, peril_search_bar, GTK_TYPE_BOX)

static void
free_search (gpointer data)
{
  Search *search = data;

  peril_history_free (search->history);
  g_free ((char *) search->query.text);
  g_free ((char *) search->query.hazard);
  g_clear_pointer (&search->answer, g_array_unref);
  g_free (search);
}

static Search *
search_new (PerilSearchBar *self, PerilQuery query)
{
  query.text = g_strdup (query.text);
  query.hazard = g_strdup (query.hazard);
  return g_memdup2 (&(Search){ peril_history_new (peril_desk_get_session (self->desk)), query },
                    sizeof (Search));
}

static void
update_spinner (PerilSearchBar *self)
{
  g_object_set (self->spinner, "spinning", self->search_job != NULL || self->plot_job != NULL, NULL);
}

static gboolean
find_events (gpointer data, PerilProgress *progress, GError **error)
{
  Search *search = data;

  return (search->answer = peril_history_search (search->history, &search->query, progress, error)) != NULL;
}

static void
show_events (gpointer owner, gpointer data, const GError *error)
{
  PerilSearchBar *self = owner;

  g_clear_pointer (&self->found, g_array_unref);
  self->found = data != NULL ? g_steal_pointer (&((Search *) data)->answer) : NULL;
  update_spinner (self);
  if (error != NULL)
    peril_desk_fail (self->desk, error);
  g_signal_emit_by_name (self, "found");
}

static gboolean
find_health (gpointer data, PerilProgress *progress, GError **error)
{
  Search *search = data;

  return (search->answer =
              peril_history_get_health (search->history, search->query.character, progress, error))
         != NULL;
}

static void
show_health (gpointer owner, gpointer data, const GError *error)
{
  PerilSearchBar *self = owner;
  GArray *values = ((Search *) data)->answer;
  int least = G_MAXINT, most = 0;

  for (guint i = 0; values != NULL && i < values->len; i++)
    {
      least = MIN (least, g_array_index (values, int, i));
      most = MAX (most, g_array_index (values, int, i));
    }

  /* Translators: the first %s is a stat, such as "Life Force". */
  g_autofree char *caption =
      g_strdup_printf (_ ("%s over the session: from %d to %d"),
                       _ (peril_desk_get_game (self->desk)->sheet[PERIL_HEALTH].label), least, most);
  gtk_label_set_text (self->caption, caption);
  peril_plot_series (self->plot, values);
  gtk_widget_set_visible (self->health, least <= most);
  update_spinner (self);
}

static int
get_character (PerilSearchBar *self)
{
  guint chosen = gtk_drop_down_get_selected (self->characters);

  return self->listed != NULL && chosen > 0 && chosen <= self->listed->party->len
             ? ((PerilCharacter *) self->listed->party->pdata[chosen - 1])->id
             : 0;
}

static const char *
get_hazard (PerilSearchBar *self)
{
  guint chosen = gtk_drop_down_get_selected (self->hazards);

  return chosen > 0 && chosen <= self->hazard_names->len ? self->hazard_names->pdata[chosen - 1] : NULL;
}

static void
search (PerilSearchBar *self)
{
  static const PerilJobKind kind = { find_events, show_events, free_search };
  PerilQuery query = { gtk_editable_get_text (self->entry), get_character (self), get_hazard (self) };

  if (self->listing)
    return;
  peril_job_abandon (&self->search_job);
  if (peril_query_is_empty (&query) || !gtk_widget_get_visible (GTK_WIDGET (self)))
    show_events (self, NULL, NULL);
  else
    peril_job_start (&self->search_job, &kind, self, search_new (self, query), PATIENCE_MS);
  update_spinner (self);
}

static void
search_and_plot (PerilSearchBar *self)
{
  static const PerilJobKind kind = { find_health, show_health, free_search };

  if (self->listing)
    return;
  peril_job_abandon (&self->plot_job);
  if (get_character (self) == 0 || !gtk_widget_get_visible (GTK_WIDGET (self)))
    gtk_widget_set_visible (self->health, FALSE);
  else
    peril_job_start (&self->plot_job, &kind, self,
                     search_new (self, (PerilQuery){ .character = get_character (self) }), PATIENCE_MS);
  search (self);
}

void
peril_search_bar_choose (PerilSearchBar *self, int id)
{
  guint index;

  gtk_drop_down_set_selected (
      self->characters,
      g_ptr_array_find (self->listed->party, peril_state_get (self->listed, id), &index) ? index + 1 : 0);
}

static void
list_characters (PerilSearchBar *self)
{
  g_autoptr (GtkStringList) names = gtk_string_list_new (PERIL_PAIRS (_ ("Everyone")));
  int chosen = get_character (self);

  g_clear_pointer (&self->listed, peril_state_unref);
  self->listed = peril_state_ref (peril_desk_get_state (self->desk));
  for (guint i = 0; i < self->listed->party->len; i++)
    gtk_string_list_append (names, ((PerilCharacter *) self->listed->party->pdata[i])->name);
  gtk_drop_down_set_model (self->characters, G_LIST_MODEL (names));
  peril_search_bar_choose (self, chosen);
}

static void
list_hazards (PerilSearchBar *self)
{
  g_autoptr (GtkStringList) labels = gtk_string_list_new (PERIL_PAIRS (_ ("Any hazard")));
  const GPtrArray *hazards = peril_hazard_rack_list (peril_desk_get_hazards (self->desk));
  g_autofree char *chosen = g_strdup (get_hazard (self));
  guint index;

  g_ptr_array_set_size (self->hazard_names, 0);
  for (guint i = 0; i < hazards->len; i++)
    {
      const PerilHazard *hazard = hazards->pdata[i];

      gtk_string_list_append (labels, peril_hazard_get_label (hazard));
      g_ptr_array_add (self->hazard_names, g_strdup (hazard->name));
    }
  gtk_drop_down_set_model (self->hazards, G_LIST_MODEL (labels));
  if (chosen != NULL && g_ptr_array_find_with_equal_func (self->hazard_names, chosen, g_str_equal, &index))
    gtk_drop_down_set_selected (self->hazards, index + 1);
}

static void
refresh (PerilSearchBar *self)
{
  if (gtk_widget_get_visible (GTK_WIDGET (self)))
    {
      self->listing = TRUE;
      list_characters (self);
      list_hazards (self);
      self->listing = FALSE;
    }
  search_and_plot (self);
}

void
peril_search_bar_set_open (PerilSearchBar *self, gboolean open)
{
  gtk_widget_set_visible (GTK_WIDGET (self), open);
  refresh (self);
  if (open)
    gtk_widget_grab_focus (GTK_WIDGET (self->entry));
  else
    gtk_widget_activate_action (GTK_WIDGET (self), "desk.start-typing", NULL);
}

static void
stop_search (PerilSearchBar *self)
{
  peril_search_bar_set_open (self, FALSE);
}

GArray *
peril_search_bar_get_found (PerilSearchBar *self)
{
  return self->found;
}

static void
dispose (GObject *object)
{
  PerilSearchBar *self = PERIL_SEARCH_BAR (object);

  self->listing = TRUE;
  peril_job_abandon (&self->search_job);
  peril_job_abandon (&self->plot_job);
  g_clear_object (&self->desk);
  g_clear_pointer (&self->found, g_array_unref);
  G_OBJECT_CLASS (peril_search_bar_parent_class)->dispose (object);
  g_clear_pointer (&self->listed, peril_state_unref);
  g_clear_pointer (&self->hazard_names, g_ptr_array_unref);
}

static void
peril_search_bar_class_init (PerilSearchBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = dispose;
  peril_signal_new_bare ("found", klass);
  gtk_widget_class_set_template_from_resource (widget_class, PERIL_RESOURCE ("ui/search-bar.ui"));
  gtk_widget_class_bind_template_child (widget_class, PerilSearchBar, entry);
  gtk_widget_class_bind_template_child (widget_class, PerilSearchBar, characters);
  gtk_widget_class_bind_template_child (widget_class, PerilSearchBar, hazards);
  gtk_widget_class_bind_template_child (widget_class, PerilSearchBar, spinner);
  gtk_widget_class_bind_template_child (widget_class, PerilSearchBar, health);
  gtk_widget_class_bind_template_child (widget_class, PerilSearchBar, caption);
  gtk_widget_class_bind_template_child (widget_class, PerilSearchBar, plot);
  gtk_widget_class_bind_template_callback (widget_class, search);
  gtk_widget_class_bind_template_callback (widget_class, search_and_plot);
  gtk_widget_class_bind_template_callback (widget_class, stop_search);
}

static void
peril_search_bar_init (PerilSearchBar *self)
{
  self->hazard_names = g_ptr_array_new_with_free_func (g_free);
  gtk_widget_init_template (GTK_WIDGET (self));
  peril_drop_down_ellipsize (self->characters, _ ("Character"));
  peril_drop_down_ellipsize (self->hazards, _ ("Hazard"));
}

PerilSearchBar *
peril_search_bar_new (PerilDesk *desk)
{
  PerilSearchBar *self = g_object_new (peril_search_bar_get_type (), NULL);

  self->desk = g_object_ref (desk);
  peril_connect (desk, "changed", refresh, self);
  peril_connect (peril_desk_get_hazards (desk), "changed", refresh, self);
  return self;
}
