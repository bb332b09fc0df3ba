#include "app/hazard-dialog.h"

#include "app/dialog.h"
#include "app/exchange.h"
#include "app/odds-row.h"
#include "model/catalog.h"
#include "model/definition.h"
#include "model/own-hazard.h"
#include "session/hazard-file.h"
#include "session/shelf.h"

enum
{
  PATIENCE_MS = 6
};

typedef struct
{
  PerilDesk *desk;
  PerilValues *original; /* or NULL */
  PerilState *trial;     /* its one character is whom the odds are for */
  PerilDialog *dialog;
  PerilForm *form;
  PerilOddsRow *odds;
  PerilJob *job;
} Editor;

typedef struct
{
  PerilState *state;
  PerilHazard *hazard;
  PerilForecast *forecast;
} Trial;

static void
free_editor (gpointer data)
{
  Editor *self = data;

  g_object_unref (self->desk);
  peril_values_unref (self->original);
  peril_state_unref (self->trial);
  g_free (self);
}

static gboolean
run_trial (gpointer data, PerilProgress *progress, GError **error)
{
  Trial *trial = data;
  g_autoptr (PerilValues) values = peril_values_parse (trial->hazard->action->fields, NULL, NULL);
  PerilTarget target = { .id = ((PerilCharacter *) trial->state->party->pdata[0])->id };

  return (trial->forecast =
              peril_forecast_new (trial->state, target, trial->hazard->action, values, progress))
         != NULL;
}

static void
show_trial (gpointer owner, gpointer data, const GError *error)
{
  peril_odds_row_show (((Editor *) owner)->odds, ((Trial *) data)->forecast);
}

static void
free_trial (gpointer data)
{
  Trial *trial = data;

  peril_state_unref (trial->state);
  peril_own_hazard_free (trial->hazard);
  g_clear_pointer (&trial->forecast, peril_forecast_free);
  g_free (trial);
}

static void
stop_trial (Editor *self)
{
  peril_job_abandon (&self->job);
}

/* The odds do not wait for a name. */
static void
update_odds (Editor *self)
{
  static const PerilJobKind kind = { run_trial, show_trial, free_trial };
  const PerilGame *game = peril_desk_get_game (self->desk);
  g_auto (GStrv) typed = peril_form_get_pairs (self->form);
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();

  g_strv_builder_addv (builder, (const char **) typed);
  if (peril_pairs_get ((const char *const *) typed, peril_name_field.name) == NULL)
    peril_pairs_add (builder, peril_name_field.name, "?");

  g_auto (GStrv) pairs = g_strv_builder_end (builder);
  g_autoptr (PerilValues) definition =
      peril_values_parse (peril_catalog_get (game)->definition_fields, (const char *const *) pairs, NULL);
  stop_trial (self);
  if (definition == NULL)
    peril_odds_row_show (self->odds, NULL);
  else
    peril_job_start (
        &self->job, &kind, self,
        g_memdup2 (&(Trial){ peril_state_ref (self->trial), peril_own_hazard_new (game, definition) },
                   sizeof (Trial)),
        PATIENCE_MS);
}

/* The first character ticked, unharmed; or else someone with ordinary figures. */
static PerilState *
make_trial (PerilDesk *desk)
{
  const PerilState *state = peril_desk_get_state (desk);
  const PerilField *sheet = state->rules->game->sheet;
  g_autoptr (GArray) ticked = peril_desk_get_ticked (desk);
  g_autofree const char **examples = g_new0 (const char *, peril_fields_count (sheet));
  PerilState *trial = peril_state_new (state->rules);

  for (guint i = 0; sheet[i].name != NULL; i++)
    examples[i] = sheet[i].example;

  g_autoptr (PerilValues) ordinary = peril_values_new (sheet, examples, NULL);
  const PerilCharacter *model =
      ticked->len > 0 ? peril_state_get (state, g_array_index (ticked, PerilTarget, 0).id) : NULL;
  peril_state_put (trial, model != NULL ? peril_character_new (1, model->name, model->sheet)
                                        : peril_character_new (1, _ ("Anyone"), ordinary));
  return trial;
}

static PerilValues *
submit (Editor *self)
{
  g_autoptr (PerilValues) definition = peril_form_submit (self->form);
  g_autoptr (GError) error = NULL;
  const char *culprit;

  if (definition == NULL
      || peril_definition_check (peril_desk_get_game (self->desk), definition, &culprit, &error))
    return g_steal_pointer (&definition);

  peril_form_blame (self->form, culprit, error->message);
  return NULL;
}

static gboolean
accept (PerilDialog *dialog, gpointer data, GError **error)
{
  Editor *self = data;
  const PerilGame *game = peril_desk_get_game (self->desk);
  g_autoptr (PerilValues) definition = submit (self);

  if (definition == NULL)
    return FALSE;

  gboolean renamed = self->original == NULL || !peril_definition_same_name (self->original, definition);

  if (!(renamed ? peril_shelf_import : peril_shelf_put) (game, definition, error))
    return FALSE;
  if (renamed && self->original != NULL
      && !peril_shelf_remove (game, peril_definition_get_name (self->original), error))
    return FALSE;
  peril_desk_refresh_hazards (self->desk);
  return TRUE;
}

static void export(Editor *self, GtkWidget *button)
{
  g_autoptr (PerilValues) definition = submit (self);
  g_autofree char *name =
      definition != NULL ? g_strconcat (peril_definition_get_name (definition), ".json", NULL) : NULL;

  if (definition != NULL)
    peril_export_text (button, _ ("Export the Hazard"), name,
                       peril_hazard_format (peril_desk_get_game (self->desk), definition));
}

static void
remove_hazard (Editor *self)
{
  g_autoptr (GError) error = NULL;
  GtkWindow *window = gtk_window_get_transient_for (GTK_WINDOW (self->dialog));

  if (!peril_shelf_remove (peril_desk_get_game (self->desk), peril_definition_get_name (self->original),
                           &error))
    {
      peril_dialog_complain (self->dialog, error->message);
      return;
    }

  g_object_set_data_full (G_OBJECT (self->desk), "removed-hazard", peril_values_ref (self->original),
                          (GDestroyNotify) peril_values_unref);
  peril_desk_refresh_hazards (self->desk);
  const GPtrArray *used = peril_desk_get_state (self->desk)->rules->hazards;
  gboolean stays = g_ptr_array_find_with_equal_func ((GPtrArray *) used, self->original,
                                                     (GEqualFunc) peril_definition_same_name, NULL);
  gtk_widget_activate_action (GTK_WIDGET (window), "win.offer-undo", "(ss)",
                              stays ? _ ("Hazard removed, except from sessions that have used it")
                                    : _ ("Hazard removed"),
                              "desk.restore-hazard");
  gtk_window_destroy (GTK_WINDOW (self->dialog));
}

void
peril_hazard_dialog_restore (GtkWidget *parent, PerilDesk *desk)
{
  const PerilValues *definition = g_object_get_data (G_OBJECT (desk), "removed-hazard");
  g_autoptr (GError) error = NULL;

  if (definition != NULL && !peril_shelf_import (peril_desk_get_game (desk), definition, &error))
    peril_toast (parent, error->message);
  peril_desk_refresh_hazards (desk);
}

static void
add_buttons (Editor *self)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 6);
  GtkWidget *exporter = peril_button_new (_ ("Export…"), NULL);
  GtkWidget *remover = peril_button_new (_ ("Remove"), "destructive-action");

  g_signal_connect_swapped (exporter, "clicked", G_CALLBACK (export), self);
  g_signal_connect_swapped (remover, "clicked", G_CALLBACK (remove_hazard), self);
  gtk_widget_set_visible (remover, peril_shelf_has (peril_desk_get_game (self->desk),
                                                    peril_definition_get_name (self->original)));
  gtk_box_append (GTK_BOX (box), exporter);
  gtk_box_append (GTK_BOX (box), remover);
  peril_dialog_add_footer (self->dialog, box);
}

void
peril_hazard_dialog_present (GtkWidget *parent, PerilDesk *desk, const PerilValues *definition)
{
  static const PerilAction no_fields;
  Editor *self = g_memdup2 (
      &(Editor){ g_object_ref (desk), peril_values_ref (definition), make_trial (desk) }, sizeof (Editor));

  self->dialog = peril_dialog_new (parent, definition != NULL ? _ ("Edit Hazard") : _ ("New Hazard"),
                                   _ ("_Save"), accept, self, free_editor);
  self->form =
      peril_dialog_add_form (self->dialog, peril_catalog_get (peril_desk_get_game (desk))->definition_fields);
  self->odds = peril_odds_row_new (1, &no_fields);
  gtk_widget_add_css_class (GTK_WIDGET (self->odds), "card");
  peril_odds_row_introduce (self->odds, self->trial->party->pdata[0]);
  peril_dialog_add_footer (self->dialog, GTK_WIDGET (self->odds));
  if (definition != NULL)
    {
      g_auto (GStrv) pairs = peril_values_to_pairs (definition);

      peril_form_fill (self->form, (const char *const *) pairs, TRUE);
      add_buttons (self);
    }

  g_signal_connect_swapped (self->form, "changed", G_CALLBACK (update_odds), self);
  g_signal_connect_swapped (self->odds, "destroy", G_CALLBACK (stop_trial), self);
  update_odds (self);
  gtk_window_set_default_size (GTK_WINDOW (self->dialog), 640, 680);
  peril_dialog_present (self->dialog);
}

void
peril_hazard_dialog_present_new (GtkWidget *parent, PerilDesk *desk)
{
  peril_hazard_dialog_present (parent, desk, NULL);
}
