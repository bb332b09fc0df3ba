#include "app/form.h"

#include "app/control.h"
#include "app/wrap.h"

typedef struct
{
  PerilControl *control; /* NULL for a hidden field */
  GtkWidget *holder;     /* its cell or its row */
  char *fault;
} Slot;

struct _PerilForm
{
  GtkBox parent_instance;
  const PerilField *fields;
  guint length;
  Slot *slots;
  GtkLabel *hint; /* NULL for rows */
  char *help;
  int focused;
  gboolean filling;
};

G_DEFINE_FINAL_TYPE (PerilForm, peril_form, GTK_TYPE_BOX)

static gboolean
is_active (PerilForm *self, guint index)
{
  const PerilField *field = &self->fields[index];
  int other = field->when.field != NULL ? peril_fields_find (self->fields, field->when.field) : -1;

  return self->slots[index].control != NULL
         && (other < 0
             || (is_active (self, other)
                 && peril_field_is_active (field, peril_control_get_text (self->slots[other].control))));
}

static const char *
get_text (PerilForm *self, guint index)
{
  return is_active (self, index) ? peril_control_get_text (self->slots[index].control) : "";
}

static int
find_fault (PerilForm *self)
{
  for (guint i = 0; i < self->length; i++)
    if (self->slots[i].fault != NULL)
      return i;
  return -1;
}

/* The line under a compact form gives the first fault, or else help for the field with the cursor. */
static void
update_hint (PerilForm *self)
{
  int fault = find_fault (self);
  const char *help = self->focused >= 0 ? self->fields[self->focused].help : NULL;
  g_autofree char *text =
      fault >= 0 ? g_strconcat (_ (self->fields[fault].label), ": ", self->slots[fault].fault, NULL) : NULL;

  if (self->hint == NULL)
    return;
  peril_label_show (self->hint, fault >= 0                          ? text
                                : help != NULL && self->focused > 0 ? _ (help)
                                                                    : self->help);
  peril_widget_set_class (self->hint, "error", fault >= 0);
  peril_widget_set_class (self->hint, "dim-label", fault < 0);
}

static void
mark (PerilForm *self, guint index, const char *reason)
{
  Slot *slot = &self->slots[index];
  const char *help = self->fields[index].help;

  g_free (slot->fault);
  slot->fault = g_strdup (reason);
  peril_control_mark (slot->control, reason);
  if (self->hint != NULL)
    return;

  g_autofree char *subtitle = g_markup_escape_text (reason != NULL ? reason
                                                    : help != NULL ? _ (help)
                                                                   : "",
                                                    -1);
  adw_action_row_set_subtitle (ADW_ACTION_ROW (slot->holder), subtitle);
  peril_widget_set_class (slot->holder, "faulty", reason != NULL);
}

static void
check (PerilForm *self, gboolean blanks_too)
{
  for (guint i = 0; i < self->length; i++)
    {
      g_autoptr (GError) error = NULL;
      PerilValue value = { 0 };

      if (self->slots[i].control == NULL)
        continue;
      gtk_widget_set_visible (self->slots[i].holder, is_active (self, i));
      if (is_active (self, i) && (blanks_too || *get_text (self, i) != '\0'))
        peril_field_parse (&self->fields[i], get_text (self, i), &value, &error);
      g_free (value.text);
      mark (self, i, error != NULL ? error->message : NULL);
    }
  update_hint (self);
}

static void
on_changed (PerilForm *self)
{
  if (self->filling)
    return;
  check (self, FALSE);
  g_signal_emit_by_name (self, "changed");
}

static void
on_activated (PerilForm *self)
{
  g_signal_emit_by_name (self, "activated");
}

GStrv
peril_form_get_pairs (PerilForm *self)
{
  g_autoptr (GStrvBuilder) pairs = g_strv_builder_new ();

  for (guint i = 0; i < self->length; i++)
    if (*get_text (self, i) != '\0')
      peril_pairs_add (pairs, self->fields[i].name, get_text (self, i));
  return g_strv_builder_end (pairs);
}

PerilValues *
peril_form_peek (PerilForm *self)
{
  g_auto (GStrv) pairs = peril_form_get_pairs (self);

  return peril_values_parse (self->fields, (const char *const *) pairs, NULL);
}

PerilValues *
peril_form_submit (PerilForm *self)
{
  check (self, TRUE);
  if (find_fault (self) >= 0)
    peril_control_start_typing (self->slots[find_fault (self)].control);
  return peril_form_peek (self);
}

/* Gives each field its pair. One without a pair gets @otherwise, if it has all of @flags. */
static void
fill (PerilForm *self, const char *const *pairs, PerilFieldFlags flags, const char *otherwise)
{
  self->filling = TRUE;
  for (guint i = 0; i < self->length; i++)
    {
      const char *text = peril_pairs_get (pairs, self->fields[i].name);

      if (self->slots[i].control != NULL && (text != NULL || (self->fields[i].flags & flags) == flags))
        peril_control_set_text (self->slots[i].control, text != NULL                       ? text
                                                        : self->fields[i].fallback == NULL ? otherwise
                                                                                           : NULL);
    }
  self->filling = FALSE;
  on_changed (self);
}

void
peril_form_fill (PerilForm *self, const char *const *pairs, gboolean reset)
{
  fill (self, pairs, reset ? 0 : PERIL_FIELD_HIDDEN, NULL);
}

void
peril_form_show_values (PerilForm *self, const PerilValues *values)
{
  g_auto (GStrv) pairs = peril_values_to_pairs (values);

  fill (self, (const char *const *) pairs, 0, "");
}

void
peril_form_forget_one_offs (PerilForm *self)
{
  fill (self, NULL, PERIL_FIELD_ONE_OFF, NULL);
}

void
peril_form_blame (PerilForm *self, const char *name, const char *reason)
{
  int index = peril_fields_find (self->fields, name);

  mark (self, index, reason);
  update_hint (self);
  peril_control_start_typing (self->slots[index].control);
}

void
peril_form_suggest_conditions (PerilForm *self, const char *const *labels)
{
  for (guint i = 0; i < self->length; i++)
    if (self->fields[i].flags & PERIL_FIELD_CONDITION)
      peril_control_suggest (self->slots[i].control, labels);
}

gboolean
peril_form_start_typing (PerilForm *self)
{
  for (guint i = 0; i < self->length; i++)
    if (is_active (self, i) && peril_control_start_typing (self->slots[i].control))
      return TRUE;
  return FALSE;
}

static void
on_focus (PerilForm *self, GtkEventController *controller)
{
  for (guint i = 0; i < self->length; i++)
    if (GTK_WIDGET (self->slots[i].control) == gtk_event_controller_get_widget (controller))
      self->focused = i;
  update_hint (self);
}

static char *
make_caption (const PerilField *field)
{
  return field->unit != NULL ? g_strdup_printf ("%s (%s)", _ (field->label), _ (field->unit))
                             : g_strdup (_ (field->label));
}

static GtkWidget *
add_cell (PerilForm *self, GtkWidget *wrap, const PerilField *field, GtkWidget *control)
{
  g_autofree char *caption = make_caption (field);
  GtkWidget *cell = gtk_box_new (GTK_ORIENTATION_VERTICAL, 2);
  GtkEventController *focus = gtk_event_controller_focus_new ();

  gtk_box_append (GTK_BOX (cell), peril_line_new (caption, "caption-heading"));
  gtk_box_append (GTK_BOX (cell), control);
  gtk_widget_set_hexpand (cell, field->kind == PERIL_FIELD_NOTE
                                    || (field->kind == PERIL_FIELD_TEXT && self->length == 1));
  if (field->help != NULL)
    gtk_widget_set_tooltip_text (cell, _ (field->help));
  peril_connect (focus, "enter", on_focus, self);
  gtk_widget_add_controller (control, focus);
  peril_wrap_append (wrap, cell);
  return cell;
}

static GtkWidget *
add_row (PerilForm *self, const PerilField *field, GtkWidget *control)
{
  g_autofree char *caption = make_caption (field);
  g_autofree char *title = g_markup_escape_text (caption, -1);
  GtkWidget *row = g_object_new (ADW_TYPE_ACTION_ROW, "title", title, "focusable", FALSE, NULL);

  if (field->group != NULL || gtk_widget_get_last_child (GTK_WIDGET (self)) == NULL)
    gtk_box_append (GTK_BOX (self), g_object_new (ADW_TYPE_PREFERENCES_GROUP, "title",
                                                  field->group != NULL ? _ (field->group) : "", NULL));

  GtkWidget *group = gtk_widget_get_last_child (GTK_WIDGET (self));
  peril_widget_set_class (control, "wide",
                          field->kind == PERIL_FIELD_TEXT || field->kind == PERIL_FIELD_NOTE
                              || field->kind == PERIL_FIELD_CHOICES);
  adw_action_row_add_suffix (ADW_ACTION_ROW (row), control);
  adw_preferences_group_add (ADW_PREFERENCES_GROUP (group), row);

  /* A group comes and goes with its first row. */
  if (field->group != NULL)
    g_object_bind_property (row, "visible", group, "visible", G_BINDING_DEFAULT);
  return row;
}

static void
finalize (GObject *object)
{
  PerilForm *self = PERIL_FORM (object);

  for (guint i = 0; i < self->length; i++)
    g_free (self->slots[i].fault);
  g_free (self->slots);
  g_free (self->help);
  G_OBJECT_CLASS (peril_form_parent_class)->finalize (object);
}

static void
peril_form_class_init (PerilFormClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = finalize;
  peril_signal_new_bare ("changed", klass);
  peril_signal_new_bare ("activated", klass);
}

static void
peril_form_init (PerilForm *self)
{
  self->focused = -1;
}

PerilForm *
peril_form_new (const PerilField *fields, PerilFormStyle style, const char *help)
{
  PerilForm *self = g_object_new (peril_form_get_type (), "orientation", GTK_ORIENTATION_VERTICAL, "spacing",
                                  style == PERIL_FORM_ROWS ? 18 : 0, NULL);
  GtkWidget *wrap = style == PERIL_FORM_COMPACT ? peril_wrap_new () : NULL;

  self->fields = fields;
  self->length = peril_fields_count (fields);
  self->slots = g_new0 (Slot, self->length);
  self->help = g_strdup (help);
  if (wrap != NULL)
    {
      gtk_widget_add_css_class (wrap, "fields");
      gtk_box_append (GTK_BOX (self), wrap);
      gtk_box_append (GTK_BOX (self),
                      GTK_WIDGET (self->hint = GTK_LABEL (peril_label_new (NULL, "caption"))));
    }

  for (guint i = 0; i < self->length; i++)
    {
      if (fields[i].flags & PERIL_FIELD_HIDDEN)
        continue;

      GtkWidget *control = GTK_WIDGET (self->slots[i].control = peril_control_new (&fields[i]));
      self->slots[i].holder =
          wrap != NULL ? add_cell (self, wrap, &fields[i], control) : add_row (self, &fields[i], control);
      peril_connect (control, "changed", on_changed, self);
      peril_connect (control, "activated", on_activated, self);
    }
  check (self, FALSE);
  return self;
}

PerilForm *
peril_form_new_in_popover (GtkMenuButton *button, const PerilField *fields, const char *help,
                           const char *verb)
{
  PerilForm *self = peril_form_new (fields, PERIL_FORM_COMPACT, help);
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 10);
  GtkWidget *go = peril_button_new (verb, "suggested-action");

  peril_connect (go, "clicked", on_activated, self);
  gtk_box_append (GTK_BOX (box), GTK_WIDGET (self));
  gtk_box_append (GTK_BOX (box), go);
  gtk_menu_button_set_popover (button, peril_popover_new (box));
  return self;
}
