#include "app/rules-dialog.h"

#include "app/dialog.h"
#include "app/settings.h"
#include "app/table-picker.h"
#include "model/party.h"

typedef struct
{
  const PerilGame *game;
  PerilDesk *desk; /* NULL for a new session */
  GtkWidget *parent;
  PerilStartFunc start;
  PerilField title_fields[2];
  PerilForm *title;
  PerilForm *house;
  PerilTablePicker *pickers[PERIL_MAX_TABLES];
} Rules;

static void
free_rules (gpointer data)
{
  g_clear_object (&((Rules *) data)->desk);
  g_free (data);
}

static gboolean
start_session (const Rules *self, const PerilValues *house, PerilTable *const *tables, GError **error)
{
  g_autoptr (PerilValues) title = peril_form_submit (self->title);
  g_autoptr (PerilRules) rules = peril_rules_new (self->game, house, tables);
  g_autofree char *path = peril_path_new_unnamed (self->game->name);

  if (title == NULL)
    return FALSE;

  PerilSession *session = peril_session_create (
      path, title->items[0].text != NULL ? title->items[0].text : _ ("Untitled Session"), rules,
      PERIL_UNSEEDED, error);
  if (session != NULL)
    self->start (self->parent, session);
  return session != NULL;
}

static gboolean
change_rules (const Rules *self, const PerilValues *house, PerilTable *const *tables, GError **error)
{
  const PerilState *state = peril_desk_get_state (self->desk);

  if (peril_values_equal (house, state->rules->house)
      && memcmp (tables, state->rules->tables, sizeof state->rules->tables) == 0)
    return TRUE;
  return peril_desk_commit (self->desk, peril_party_change_rules (state, house, tables), NULL)
         || peril_refuse (error, _ ("It could not be saved. The main window says why."));
}

static gboolean
accept (PerilDialog *dialog, gpointer data, GError **error)
{
  const Rules *self = data;
  g_autoptr (PerilValues) house = peril_form_submit (self->house);
  PerilTable *tables[PERIL_MAX_TABLES] = { NULL };

  for (guint i = 0; i < peril_game_count_tables (self->game); i++)
    if ((tables[i] = peril_table_picker_get (self->pickers[i], error)) == NULL)
      return FALSE;
  return house != NULL && (self->desk != NULL ? change_rules : start_session) (self, house, tables, error);
}

static void
present (PerilDialog *dialog, Rules *self, const PerilRules *rules)
{
  for (guint i = 0; i < peril_game_count_tables (self->game); i++)
    {
      self->pickers[i] =
          peril_table_picker_new (self->game, self->game->tables[i], rules != NULL ? rules->tables[i] : NULL);
      peril_dialog_add (dialog, GTK_WIDGET (self->pickers[i]));
    }

  self->house = peril_dialog_add_form (dialog, self->game->house_rules);
  if (rules != NULL)
    peril_form_show_values (self->house, rules->house);
  peril_dialog_present (dialog);
}

void
peril_rules_dialog_present_new (GtkWidget *parent, const PerilGame *game, PerilStartFunc start)
{
  Rules *self = g_memdup2 (
      &(Rules){ .game = game, .parent = parent, .start = start, .title_fields = { peril_title_field } },
      sizeof (Rules));
  g_autofree char *title = g_strdup_printf (_ ("New Session: %s"), _ (game->label));
  PerilDialog *dialog = peril_dialog_new (parent, title, _ ("_Start"), accept, self, free_rules);

  self->title = peril_dialog_add_form (dialog, self->title_fields);
  present (dialog, self, NULL);
}

void
peril_rules_dialog_present (GtkWidget *parent, PerilDesk *desk)
{
  Rules *self =
      g_memdup2 (&(Rules){ .game = peril_desk_get_game (desk), .desk = g_object_ref (desk) }, sizeof (Rules));

  present (peril_dialog_new (parent, _ ("House Rules and Tables"), _ ("_Apply"), accept, self, free_rules),
           self, peril_desk_get_state (desk)->rules);
}
