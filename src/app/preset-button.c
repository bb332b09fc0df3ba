#include "app/preset-button.h"

#include "session/presets.h"

enum
{
  MOST_HEIGHT = 340
};

typedef struct
{
  PerilDesk *desk;
  const PerilAction *action;
  PerilForm *form;
  GtkMenuButton *button;
  GPtrArray *presets;
  PerilForm *namer;
} Menu;

static const PerilField name_fields[] = {
  { .name = "name", .label = N_ ("Save this form as"), .kind = PERIL_FIELD_TEXT },
  { 0 },
};

static void
free_menu (gpointer data)
{
  Menu *menu = data;

  g_object_unref (menu->desk);
  g_clear_pointer (&menu->presets, g_ptr_array_unref);
  g_free (menu);
}

static void
close_menu (Menu *menu)
{
  gtk_menu_button_popdown (menu->button);
  peril_form_start_typing (menu->form);
}

static void
choose (GtkWidget *button, Menu *menu)
{
  g_auto (GStrv) pairs =
      peril_preset_get_pairs (g_object_get_data (G_OBJECT (button), "preset"), menu->action);

  peril_form_fill (menu->form, (const char *const *) pairs, TRUE);
  close_menu (menu);
}

static void
store (Menu *menu, const char *name, const char *const *pairs)
{
  g_autoptr (GError) error = NULL;

  /* A failure here is no reason to doubt the session file, so it must not look like one. */
  if (!peril_presets_save (peril_desk_get_game (menu->desk), menu->action, name, pairs, &error))
    peril_form_blame (menu->namer, "name", error->message);
  else
    close_menu (menu);
}

/* The form takes the preset's values first, so that saving it again undoes a slip. */
static void
remove_preset (GtkWidget *button, Menu *menu)
{
  const PerilPreset *preset = g_object_get_data (G_OBJECT (button), "preset");

  peril_form_fill (menu->form, preset->pairs, TRUE);
  store (menu, preset->label, NULL);
}

static void
save (GtkWidget *widget, Menu *menu)
{
  g_autoptr (PerilValues) name = peril_form_submit (menu->namer);
  g_autoptr (PerilValues) values = peril_form_peek (menu->form);
  g_auto (GStrv) pairs = peril_form_get_pairs (menu->form);

  if (name != NULL && values == NULL)
    peril_form_blame (menu->namer, "name", _ ("Fill in the form first."));
  else if (name != NULL)
    store (menu, peril_values_get_text (name, "name"), (const char *const *) pairs);
}

static void
add_button (GtkWidget *row, GtkWidget *button, GCallback handler, Menu *menu, PerilPreset *preset)
{
  g_object_set_data (G_OBJECT (button), "preset", preset);
  g_signal_connect (button, "clicked", handler, menu);
  gtk_box_append (GTK_BOX (row), button);
}

static GtkWidget *
row_new (Menu *menu, PerilPreset *preset)
{
  GtkWidget *row = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 0);
  GtkWidget *labels = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "child", labels, "hexpand", TRUE, NULL);
  g_autofree char *removal = g_strdup_printf (_ ("Remove %s"), preset->label);

  gtk_box_append (GTK_BOX (labels), peril_line_new (preset->label, NULL));
  gtk_box_append (GTK_BOX (labels),
                  peril_line_new (peril_origin_describe (preset->origin), "caption dim-label"));
  peril_widget_add_classes (button, "flat preset");
  peril_widget_set_accessible_name (button, preset->label);
  add_button (row, button, G_CALLBACK (choose), menu, preset);
  if (preset->origin == PERIL_ORIGIN_REFEREE)
    add_button (row, peril_icon_button_new ("user-trash-symbolic", removal, "flat"),
                G_CALLBACK (remove_preset), menu, preset);
  return row;
}

/* The file is read each time, since another window may have changed it. */
static void
create_popover (GtkMenuButton *button, gpointer data)
{
  Menu *menu = data;
  g_autoptr (GError) error = NULL;
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 6);
  GtkWidget *list = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);
  GtkWidget *confirm = peril_button_new (_ ("Save Preset"), NULL);

  g_clear_pointer (&menu->presets, g_ptr_array_unref);
  menu->presets = peril_presets_list (peril_desk_get_game (menu->desk), menu->action, &error);
  for (guint i = 0; i < menu->presets->len; i++)
    gtk_box_append (GTK_BOX (list), row_new (menu, menu->presets->pdata[i]));
  gtk_box_append (GTK_BOX (box),
                  g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", list, "hscrollbar-policy",
                                GTK_POLICY_NEVER, "propagate-natural-height", TRUE, "max-content-height",
                                MOST_HEIGHT, "visible", menu->presets->len > 0, NULL));

  menu->namer = peril_form_new (name_fields, PERIL_FORM_COMPACT, error != NULL ? error->message : NULL);
  g_signal_connect (menu->namer, "activated", G_CALLBACK (save), menu);
  g_signal_connect (confirm, "clicked", G_CALLBACK (save), menu);
  gtk_box_append (GTK_BOX (box), GTK_WIDGET (menu->namer));
  gtk_box_append (GTK_BOX (box), confirm);
  gtk_menu_button_set_popover (button, peril_popover_new (box));
}

GtkWidget *
peril_preset_button_new (PerilDesk *desk, const PerilAction *action, PerilForm *form)
{
  GtkMenuButton *button = g_object_new (GTK_TYPE_MENU_BUTTON, "label", _ ("Presets"), NULL);

  gtk_menu_button_set_create_popup_func (
      button, create_popover, g_memdup2 (&(Menu){ g_object_ref (desk), action, form, button }, sizeof (Menu)),
      free_menu);
  peril_widget_set_accessible_name (button, _ ("Presets"));
  return GTK_WIDGET (button);
}
