#include "app/remedy-button.h"

#include "app/form.h"
#include "model/odds.h"

typedef struct
{
  PerilDesk *desk;
  const PerilAction *action;
  int id; /* or 0 for everyone ticked */
  PerilValues *values;
  PerilForm *form;
} Remedy;

static Remedy *
get_remedy (GtkWidget *button)
{
  return g_object_get_data (G_OBJECT (button), "remedy");
}

static void
free_remedy (gpointer data)
{
  Remedy *remedy = data;

  g_object_unref (remedy->desk);
  peril_values_unref (remedy->values);
  g_free (remedy);
}

static void
apply (GtkWidget *button)
{
  /* Acting redraws the party, which may be the end of this button. */
  g_autoptr (GtkWidget) held = g_object_ref (button);
  const Remedy *remedy = get_remedy (held);
  g_autoptr (PerilValues) values =
      remedy->form != NULL ? peril_form_submit (remedy->form) : peril_values_ref (remedy->values);
  g_autoptr (GArray) targets = peril_desk_get_ticked (remedy->desk);

  if (values == NULL)
    return;
  if (remedy->id != 0)
    g_array_append_vals (g_array_set_size (targets, 0), &(PerilTarget){ .id = remedy->id }, 1);
  if (remedy->form != NULL)
    gtk_menu_button_popdown (GTK_MENU_BUTTON (button));
  peril_desk_act (remedy->desk, remedy->action, values, targets, FALSE);
}

static void
create_popover (GtkMenuButton *button, gpointer data)
{
  Remedy *remedy = data;

  if (remedy->form != NULL)
    return;

  remedy->form =
      peril_form_new_in_popover (button, remedy->action->fields, peril_action_get_help (remedy->action),
                                 peril_action_get_label (remedy->action));
  peril_connect (remedy->form, "activated", apply, button);
}

static void
update_sensitivity (GtkWidget *button)
{
  const Remedy *remedy = get_remedy (button);
  g_autoptr (GArray) targets = peril_desk_get_ticked (remedy->desk);
  const PerilState *state = peril_desk_get_state (remedy->desk);
  gboolean needed = FALSE;

  for (guint i = 0; !needed && i < targets->len; i++)
    needed = peril_remedy_applies (state, peril_state_get (state, g_array_index (targets, PerilTarget, i).id),
                                   remedy->action, NULL);
  gtk_widget_set_sensitive (button, needed);
}

static GtkWidget *
button_new (PerilDesk *desk, const PerilAction *action, int id, const char *const *pairs)
{
  Remedy *remedy = g_memdup2 (&(Remedy){ g_object_ref (desk), action, id }, sizeof (Remedy));
  const char *label = peril_action_get_label (action);
  GtkWidget *button;

  /* A remedy that only asks which dose needs no form: each dose has its own button in the party list. */
  if (pairs != NULL || action->fields == NULL || action->picks != NULL)
    {
      remedy->values = peril_values_parse (action->fields, pairs, NULL);
      button = peril_button_new (label, NULL);
      g_signal_connect (button, "clicked", G_CALLBACK (apply), NULL);
    }
  else
    {
      button = g_object_new (GTK_TYPE_MENU_BUTTON, "label", label, "valign", GTK_ALIGN_CENTER, NULL);
      gtk_menu_button_set_create_popup_func (GTK_MENU_BUTTON (button), create_popover, remedy, NULL);
    }

  gtk_widget_set_tooltip_text (button, peril_action_get_help (action));
  g_object_set_data_full (G_OBJECT (button), "remedy", remedy, free_remedy);
  return button;
}

GtkWidget *
peril_remedy_button_new (PerilDesk *desk, const PerilAction *action)
{
  GtkWidget *button = button_new (desk, action, 0, NULL);

  peril_widget_set_accessible_name (button, peril_action_get_label (action));
  peril_connect (desk, "changed", update_sensitivity, button);
  peril_connect (desk, "ticked", update_sensitivity, button);
  update_sensitivity (button);
  return button;
}

GtkWidget *
peril_remedy_button_new_for (PerilDesk *desk, const PerilAction *action, const PerilCharacter *character,
                             const char *const *pairs)
{
  GtkWidget *button = button_new (desk, action, character->id, pairs);
  g_autofree char *name = g_strdup_printf ("%s: %s", character->name, peril_action_get_label (action));

  peril_widget_set_accessible_name (button, name);
  return button;
}
