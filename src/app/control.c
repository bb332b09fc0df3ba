#include "app/control.h"

#include "base/text.h"
#include "model/action.h"

enum
{
  MOST_TOGGLES = 3
};

typedef enum
{
  ENTRY,
  SWITCH,
  TOGGLES,
  DROP_DOWN
} Look;

struct _PerilControl
{
  GtkBox parent_instance;
  const PerilField *field;
  Look look;
  GtkWidget *input;   /* for toggles, the first of them */
  GPtrArray *options; /* the text of each choice, as the model parses it */
  GMenu *suggestions;
};

G_DEFINE_FINAL_TYPE (PerilControl, peril_control, GTK_TYPE_BOX)

static void
emit_changed (PerilControl *self)
{
  g_signal_emit_by_name (self, "changed");
}

static void
emit_activated (PerilControl *self)
{
  g_signal_emit_by_name (self, "activated");
}

static guint
get_chosen (PerilControl *self)
{
  guint index = 0;

  if (self->look == DROP_DOWN)
    return gtk_drop_down_get_selected (GTK_DROP_DOWN (self->input));
  for (GtkWidget *toggle = self->input; toggle != NULL;
       toggle = gtk_widget_get_next_sibling (toggle), index++)
    if (gtk_toggle_button_get_active (GTK_TOGGLE_BUTTON (toggle)))
      return index;
  return 0;
}

const char *
peril_control_get_text (PerilControl *self)
{
  if (self->look == ENTRY)
    return gtk_editable_get_text (GTK_EDITABLE (self->input));
  if (self->look == SWITCH)
    return gtk_switch_get_active (GTK_SWITCH (self->input)) ? "yes" : "no";
  return self->options->pdata[get_chosen (self)];
}

static void
choose (PerilControl *self, const char *text)
{
  GtkWidget *toggle = self->input;
  guint index = 0;

  g_ptr_array_find_with_equal_func (self->options, text, g_str_equal, &index);
  if (self->look == DROP_DOWN)
    gtk_drop_down_set_selected (GTK_DROP_DOWN (self->input), index);
  else
    {
      while (index-- > 0)
        toggle = gtk_widget_get_next_sibling (toggle);
      gtk_toggle_button_set_active (GTK_TOGGLE_BUTTON (toggle), TRUE);
    }
}

void
peril_control_set_text (PerilControl *self, const char *text)
{
  const PerilField *field = self->field;

  if (text == NULL)
    text = field->example != NULL ? field->example : field->fallback != NULL ? field->fallback : "";
  if (g_str_equal (text, peril_control_get_text (self)))
    return;

  if (self->look == ENTRY)
    gtk_editable_set_text (GTK_EDITABLE (self->input), text);
  else if (self->look == SWITCH)
    gtk_switch_set_active (GTK_SWITCH (self->input), g_str_equal (text, "yes"));
  else
    choose (self, text);
}

void
peril_control_mark (PerilControl *self, const char *reason)
{
  if (reason == NULL && !gtk_widget_has_css_class (self->input, "error"))
    return;

  const char *description = reason != NULL ? reason : self->field->help != NULL ? _ (self->field->help) : "";
  peril_widget_set_class (self->input, "error", reason != NULL);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->input), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  description, -1);
  gtk_accessible_update_state (GTK_ACCESSIBLE (self->input), GTK_ACCESSIBLE_STATE_INVALID,
                               reason != NULL ? GTK_ACCESSIBLE_INVALID_TRUE : GTK_ACCESSIBLE_INVALID_FALSE,
                               -1);
}

gboolean
peril_control_start_typing (PerilControl *self)
{
  if (self->look != ENTRY || !gtk_widget_grab_focus (self->input))
    return FALSE;
  gtk_editable_select_region (GTK_EDITABLE (self->input), 0, -1);
  return TRUE;
}

static void
add_suggestion (GMenu *menu, const char *label, const char *text)
{
  peril_menu_add (menu, label, "control.suggest", g_variant_new_string (text));
}

void
peril_control_suggest (PerilControl *self, const char *const *texts)
{
  g_menu_remove_all (self->suggestions);
  for (; *texts != NULL; texts++)
    add_suggestion (self->suggestions, *texts, *texts);
  gtk_widget_set_sensitive (gtk_widget_get_last_child (GTK_WIDGET (self)),
                            g_menu_model_get_n_items (G_MENU_MODEL (self->suggestions)) > 0);
}

/* A list of choices gains the suggestion. Anything else is replaced by it. */
static void
take_suggestion (GtkWidget *widget, const char *action, GVariant *parameter)
{
  PerilControl *self = PERIL_CONTROL (widget);
  g_autoptr (GString) text =
      g_string_new (self->field->kind == PERIL_FIELD_CHOICES ? peril_control_get_text (self) : "");

  peril_text_append_item (text, "%s", g_variant_get_string (parameter, NULL));
  peril_control_set_text (self, text->str);
  peril_control_start_typing (self);
}

static void
add_suggestions (PerilControl *self)
{
  const PerilField *field = self->field;
  g_autoptr (GMenu) menu = g_menu_new ();
  g_autofree char *name = g_strdup_printf (_ ("Suggestions for %s"), _ (field->label));
  GtkWidget *button = gtk_menu_button_new ();

  self->suggestions = g_menu_new ();
  for (const PerilChoice *choice = field->choices; choice != NULL && choice->name != NULL; choice++)
    add_suggestion (self->suggestions, _ (choice->label), _ (choice->label));
  for (const PerilChoice *choice = field->suggestions; choice != NULL && choice->name != NULL; choice++)
    {
      g_autofree char *label = g_strdup_printf ("%s: %s", _ (choice->label), choice->name);

      add_suggestion (self->suggestions, label, choice->name);
    }

  g_menu_append_section (menu, field->suggestions != NULL ? peril_origin_describe (PERIL_ORIGIN_PERIL) : NULL,
                         G_MENU_MODEL (self->suggestions));
  gtk_menu_button_set_menu_model (GTK_MENU_BUTTON (button), G_MENU_MODEL (menu));
  gtk_widget_set_tooltip_text (button, name);
  peril_widget_set_accessible_name (button, name);
  gtk_box_append (GTK_BOX (self), button);
}

static void
build_entry (PerilControl *self)
{
  static const int widths[] = {
    [PERIL_FIELD_WHOLE] = 5, [PERIL_FIELD_DECIMAL] = 6, [PERIL_FIELD_CHOICES] = 16, [PERIL_FIELD_TEXT] = 14,
    [PERIL_FIELD_NOTE] = 24, [PERIL_FIELD_DICE] = 9,    [PERIL_FIELD_DURATION] = 8,
  };
  const PerilField *field = self->field;

  self->input = g_object_new (GTK_TYPE_ENTRY, "width-chars", MIN (widths[field->kind], 9), "max-width-chars",
                              widths[field->kind], "hexpand", TRUE, "enable-emoji-completion", FALSE, NULL);
  peril_widget_set_class (self->input, "prose",
                          field->kind == PERIL_FIELD_TEXT || field->kind == PERIL_FIELD_NOTE);
  peril_connect (self->input, "changed", emit_changed, self);
  peril_connect (self->input, "activate", emit_activated, self);
  gtk_box_append (GTK_BOX (self), self->input);
  if (field->suggestions != NULL || field->choices != NULL || field->flags & PERIL_FIELD_CONDITION)
    add_suggestions (self);
}

static void
build_switch (PerilControl *self)
{
  self->input = g_object_new (GTK_TYPE_SWITCH, "valign", GTK_ALIGN_CENTER, "focus-on-click", FALSE, NULL);
  peril_connect (self->input, "notify::active", emit_changed, self);
  gtk_box_append (GTK_BOX (self), self->input);
}

static void
build_toggles (PerilControl *self, GListModel *labels)
{
  for (guint i = 0; i < g_list_model_get_n_items (labels); i++)
    {
      GtkWidget *toggle = g_object_new (GTK_TYPE_TOGGLE_BUTTON, "label",
                                        gtk_string_list_get_string (GTK_STRING_LIST (labels), i), "group",
                                        self->input, "active", i == 0, "focus-on-click", FALSE, NULL);

      if (i == 0)
        self->input = toggle;
      peril_connect (toggle, "toggled", emit_changed, self);
      gtk_box_append (GTK_BOX (self), toggle);
    }
}

static void
build_choice (PerilControl *self)
{
  static const PerilChoice answers[] = { { "yes", N_ ("yes") }, { "no", N_ ("no") }, { 0 } };
  static const PerilField yes_or_no = { .choices = answers };
  const PerilField *field = self->field;
  gboolean optional = field->flags & PERIL_FIELD_OPTIONAL;
  g_autoptr (GtkStringList) labels = gtk_string_list_new (NULL);
  PerilChoice choice;

  self->options = g_ptr_array_new ();
  if (optional)
    {
      g_ptr_array_add (self->options, (char *) "");
      gtk_string_list_append (labels, "—");
    }
  for (guint i = 0;
       (choice = peril_field_get_choice (field->kind == PERIL_FIELD_SWITCH ? &yes_or_no : field, i)).name
       != NULL;
       i++)
    {
      g_ptr_array_add (self->options, (char *) choice.name);
      gtk_string_list_append (labels, _ (choice.label));
    }

  self->look = self->options->len <= MOST_TOGGLES && !optional ? TOGGLES : DROP_DOWN;
  if (self->look == TOGGLES)
    build_toggles (self, G_LIST_MODEL (labels));
  else
    {
      self->input = gtk_drop_down_new (G_LIST_MODEL (g_steal_pointer (&labels)), NULL);
      peril_connect (self->input, "notify::selected", emit_changed, self);
      gtk_box_append (GTK_BOX (self), self->input);
    }
}

static void
finalize (GObject *object)
{
  g_clear_pointer (&PERIL_CONTROL (object)->options, g_ptr_array_unref);
  g_clear_object (&PERIL_CONTROL (object)->suggestions);
  G_OBJECT_CLASS (peril_control_parent_class)->finalize (object);
}

static void
peril_control_class_init (PerilControlClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = finalize;
  peril_signal_new_bare ("changed", klass);
  peril_signal_new_bare ("activated", klass);
  gtk_widget_class_install_action (GTK_WIDGET_CLASS (klass), "control.suggest", "s", take_suggestion);
}

static void
peril_control_init (PerilControl *self)
{
  gtk_widget_add_css_class (GTK_WIDGET (self), "linked");
  gtk_widget_set_valign (GTK_WIDGET (self), GTK_ALIGN_CENTER);
  gtk_widget_set_hexpand (GTK_WIDGET (self), FALSE);
}

PerilControl *
peril_control_new (const PerilField *field)
{
  PerilControl *self = g_object_new (peril_control_get_type (), NULL);

  self->field = field;
  self->look = field->kind == PERIL_FIELD_SWITCH ? SWITCH : ENTRY;
  if (field->kind == PERIL_FIELD_CHOICE || (self->look == SWITCH && field->flags & PERIL_FIELD_OPTIONAL))
    build_choice (self);
  else
    (self->look == SWITCH ? build_switch : build_entry) (self);

  peril_widget_set_accessible_name (self->look == TOGGLES ? GTK_WIDGET (self) : self->input,
                                    _ (field->label));
  if (field->help != NULL)
    gtk_accessible_update_property (GTK_ACCESSIBLE (self->input), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                    _ (field->help), -1);
  peril_control_set_text (self, NULL);
  return self;
}
