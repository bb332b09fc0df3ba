#include "app/character-row.h"

#include "app/effect-view.h"
#include "app/sheet-dialog.h"
#include "model/party.h"

enum
{
  MOST_EFFECTS = 40
};

struct _PerilCharacterRow
{
  GtkBox parent_instance;
  GtkCheckButton *tick;
  GtkLabel *name;
  GtkMenuButton *menu_button;
  GMenuModel *menu;
  GtkGrid *bars;
  GtkBox *effects;
  PerilDesk *desk;
  PerilCharacter *character;
  PerilState *state; /* as of which the effects' times are given */
};

G_DEFINE_FINAL_TYPE (PerilCharacterRow, peril_character_row, GTK_TYPE_BOX)

static void
add_bar (PerilCharacterRow *self, guint stat)
{
  const PerilField *field = &self->character->sheet->fields[stat];
  GtkWidget *bar = g_object_new (GTK_TYPE_PROGRESS_BAR, "hexpand", TRUE, "valign", GTK_ALIGN_CENTER, NULL);

  peril_widget_set_accessible_name (bar, _ (field->label));
  gtk_grid_attach (self->bars, peril_line_new (peril_field_get_brief (field), "caption dim-label"), 0, stat,
                   1, 1);
  gtk_grid_attach (self->bars, bar, 1, stat, 1, 1);
  gtk_grid_attach (self->bars,
                   g_object_new (GTK_TYPE_LABEL, "xalign", 1.0, "width-chars", 6, "css-classes",
                                 PERIL_PAIRS ("caption", "numeric"), NULL),
                   2, stat, 1, 1);
}

/* A counter's bar fills as things get worse, and is not there until they do. */
static void
update_bar (PerilCharacterRow *self, guint stat)
{
  const PerilField *field = &self->character->sheet->fields[stat];
  gboolean counts = field->flags & PERIL_FIELD_COUNTER;
  int current = peril_character_get (self->character, stat);
  int most = counts ? field->max : peril_character_get_base (self->character, stat);
  gboolean shown = current != PERIL_ABSENT && (!counts || current > 0);

  if (gtk_grid_get_child_at (self->bars, 0, stat) == NULL)
    {
      if (!shown)
        return;
      add_bar (self, stat);
    }
  for (int column = 0; column < 3; column++)
    gtk_widget_set_visible (gtk_grid_get_child_at (self->bars, column, stat), shown);
  if (!shown)
    return;

  GtkWidget *bar = gtk_grid_get_child_at (self->bars, 1, stat);
  g_autofree char *figures = g_strdup_printf ("%d/%d", current, most);
  double fraction = (double) current / MAX (most, 1), left = counts ? 1 - fraction : fraction;

  gtk_progress_bar_set_fraction (GTK_PROGRESS_BAR (bar), fraction);
  peril_widget_set_class (bar, "hurt", counts || left <= 0.5);
  peril_widget_set_class (bar, "dire", left <= 0.25);
  peril_label_show (GTK_LABEL (gtk_grid_get_child_at (self->bars, 2, stat)), figures);
}

static void
update_effects (PerilCharacterRow *self)
{
  peril_widget_remove_children (self->effects);
  for (guint i = 0; i < MIN (self->character->effects->len, MOST_EFFECTS); i++)
    gtk_box_append (self->effects, peril_effect_view_new (self->desk, self->character, i));
  gtk_widget_set_visible (GTK_WIDGET (self->effects), self->character->effects->len > 0);
}

static void
update_name (PerilCharacterRow *self)
{
  g_autofree char *menu_name = g_strdup_printf (_ ("Menu for %s"), self->character->name);

  peril_label_show (self->name, self->character->name);
  peril_widget_set_accessible_name (self->tick, self->character->name);
  peril_widget_set_accessible_name (self->menu_button, menu_name);
  peril_widget_set_class (self, "dead", peril_character_is_dead (self->character));
}

void
peril_character_row_show (PerilCharacterRow *self, const PerilCharacter *character)
{
  g_autoptr (PerilCharacter) old = self->character;
  g_autoptr (PerilState) then = self->state;
  const PerilField *sheet = character->sheet->fields;

  self->character = peril_character_ref (character);
  self->state = peril_state_ref (peril_desk_get_state (self->desk));
  gtk_check_button_set_active (self->tick, peril_desk_is_ticked (self->desk, character->id));

  if (old != character)
    {
      update_name (self);
      for (guint stat = 0; stat < peril_sheet_count_stats (sheet); stat++)
        if (sheet[stat].flags & PERIL_FIELD_VITAL)
          update_bar (self, stat);
    }
  if (old != character || then->rules != self->state->rules
      || (then->clock != self->state->clock && peril_character_get_next (character) != NULL))
    update_effects (self);
}

static void
on_ticked (PerilCharacterRow *self)
{
  peril_desk_tick (self->desk, self->character->id, gtk_check_button_get_active (self->tick));
}

static void
edit (GtkWidget *widget, const char *action, GVariant *parameter)
{
  peril_sheet_dialog_present (widget, PERIL_CHARACTER_ROW (widget)->desk,
                              PERIL_CHARACTER_ROW (widget)->character);
}

static void
duplicate (GtkWidget *widget, const char *action, GVariant *parameter)
{
  PerilCharacterRow *self = PERIL_CHARACTER_ROW (widget);
  g_autoptr (GError) error = NULL;
  PerilEvent *event = peril_party_duplicate (peril_desk_get_state (self->desk), self->character, &error);

  peril_desk_commit (self->desk, event, error);
}

static void
remove_character (GtkWidget *widget, const char *action, GVariant *parameter)
{
  PerilCharacterRow *self = PERIL_CHARACTER_ROW (widget);

  peril_desk_commit (self->desk, peril_party_remove (peril_desk_get_state (self->desk), self->character),
                     NULL);
}

static void
show_history (GtkWidget *widget, const char *action, GVariant *parameter)
{
  gtk_widget_activate_action (widget, "desk.history-of", "i", PERIL_CHARACTER_ROW (widget)->character->id);
}

static void
dispose (GObject *object)
{
  PerilCharacterRow *self = PERIL_CHARACTER_ROW (object);

  g_clear_object (&self->desk);
  g_clear_pointer (&self->character, peril_character_unref);
  g_clear_pointer (&self->state, peril_state_unref);
  G_OBJECT_CLASS (peril_character_row_parent_class)->dispose (object);
}

static void
peril_character_row_class_init (PerilCharacterRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = dispose;
  gtk_widget_class_set_template_from_resource (widget_class, PERIL_RESOURCE ("ui/character-row.ui"));
  gtk_widget_class_bind_template_child (widget_class, PerilCharacterRow, tick);
  gtk_widget_class_bind_template_child (widget_class, PerilCharacterRow, name);
  gtk_widget_class_bind_template_child (widget_class, PerilCharacterRow, menu_button);
  gtk_widget_class_bind_template_child (widget_class, PerilCharacterRow, menu);
  gtk_widget_class_bind_template_child (widget_class, PerilCharacterRow, bars);
  gtk_widget_class_bind_template_child (widget_class, PerilCharacterRow, effects);
  gtk_widget_class_bind_template_callback (widget_class, on_ticked);
  gtk_widget_class_install_action (widget_class, "character.edit", NULL, edit);
  gtk_widget_class_install_action (widget_class, "character.duplicate", NULL, duplicate);
  gtk_widget_class_install_action (widget_class, "character.history", NULL, show_history);
  gtk_widget_class_install_action (widget_class, "character.remove", NULL, remove_character);
}

static void
peril_character_row_init (PerilCharacterRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  peril_menu_button_set_lazy_menu (self->menu_button, self->menu);
}

PerilCharacterRow *
peril_character_row_new (PerilDesk *desk)
{
  PerilCharacterRow *self = g_object_new (peril_character_row_get_type (), NULL);

  self->desk = g_object_ref (desk);
  return self;
}
