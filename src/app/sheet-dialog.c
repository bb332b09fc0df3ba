#include "app/sheet-dialog.h"

#include "app/dialog.h"
#include "model/party.h"

typedef struct
{
  PerilDesk *desk;
  int id; /* or 0 for a new character */
  PerilField name_fields[2];
  PerilForm *name;
  PerilForm *sheet;
} Sheet;

static void
free_sheet (gpointer data)
{
  g_object_unref (((Sheet *) data)->desk);
  g_free (data);
}

static gboolean
accept (PerilDialog *dialog, gpointer data, GError **error)
{
  const Sheet *self = data;
  const PerilState *state = peril_desk_get_state (self->desk);
  const PerilCharacter *character = peril_state_get (state, self->id);
  g_autoptr (PerilValues) sheet = peril_form_submit (self->sheet);
  g_autoptr (PerilValues) named = peril_form_submit (self->name);
  g_autoptr (GError) refusal = NULL;

  if (sheet == NULL || named == NULL)
    return FALSE;

  const char *name = named->items[0].text;
  if (character != NULL && g_str_equal (name, character->name)
      && peril_values_equal (sheet, character->sheet))
    return TRUE;

  PerilEvent *event = character != NULL ? peril_party_edit (state, character, name, sheet, &refusal)
                                        : peril_party_add_one (state, name, sheet, &refusal);
  if (event == NULL)
    peril_form_blame (self->name, peril_name_field.name, refusal->message);
  return event != NULL
         && (peril_desk_commit (self->desk, event, NULL)
             || peril_refuse (error, _ ("It could not be saved. The main window says why.")));
}

void
peril_sheet_dialog_present (GtkWidget *parent, PerilDesk *desk, const PerilCharacter *character)
{
  Sheet *self =
      g_memdup2 (&(Sheet){ g_object_ref (desk), character != NULL ? character->id : 0, { peril_name_field } },
                 sizeof (Sheet));
  PerilDialog *dialog =
      peril_dialog_new (parent, character != NULL ? _ ("Character Sheet") : _ ("New Character"),
                        character != NULL ? _ ("_Save") : _ ("_Add"), accept, self, free_sheet);

  self->name = peril_dialog_add_form (dialog, self->name_fields);
  self->sheet = peril_dialog_add_form (dialog, peril_desk_get_game (desk)->sheet);
  if (character != NULL)
    {
      g_autofree char *pair = g_strconcat ("name=", character->name, NULL);

      peril_form_fill (self->name, PERIL_PAIRS (pair), FALSE);
      peril_form_show_values (self->sheet, character->sheet);
    }
  peril_dialog_present (dialog);
}
