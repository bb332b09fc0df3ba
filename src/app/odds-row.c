#include "app/odds-row.h"

#include "app/drawings.h"
#include "app/readout.h"
#include "app/wrap.h"

struct _PerilOddsRow
{
  GtkBox parent_instance;
  GtkWidget *who;
  GtkLabel *name;
  GtkLabel *stats;
  PerilReadout *chances;
  GtkDrawingArea *plot;
  GtkEditable *modifier;
  int id;
  const PerilAction *action;
  char *fault;
};

G_DEFINE_FINAL_TYPE (PerilOddsRow, peril_odds_row, GTK_TYPE_BOX)

int
peril_odds_row_get_id (PerilOddsRow *self)
{
  return self->id;
}

void
peril_odds_row_introduce (PerilOddsRow *self, const PerilCharacter *character)
{
  const char *const health[] = { character->sheet->fields[PERIL_HEALTH].name, NULL };
  g_autofree char *mattering = peril_character_describe (character, self->action->stats);
  g_autofree char *stats =
      *mattering != '\0' ? g_strdup (mattering) : peril_character_describe (character, health);
  g_autofree char *name = g_strdup_printf (_ ("Modifier for %s alone"), character->name);

  peril_label_show (self->name, character->name);
  peril_label_show (self->stats, stats);
  gtk_widget_set_tooltip_text (self->who, stats);
  peril_widget_set_accessible_name (self->modifier, name);
  gtk_widget_set_tooltip_text (GTK_WIDGET (self->modifier), name);
}

void
peril_odds_row_show (PerilOddsRow *self, const PerilForecast *forecast)
{
  static const PerilForecast none = { .applies = TRUE };

  if (forecast == NULL)
    forecast = &none;
  peril_readout_set (self->chances, self->fault != NULL ? self->fault : forecast->now, forecast->later);
  peril_plot_chances (self->plot, forecast->harm);
  peril_widget_set_class (self->plot, "dire", forecast->dire);
  peril_widget_set_class (self->chances, "error", self->fault != NULL);
  peril_widget_set_class (self, "skipped", !forecast->applies);
}

gboolean
peril_odds_row_get_target (PerilOddsRow *self, PerilTarget *target)
{
  static const PerilField field = PERIL_MODIFIER_FIELD ();
  g_autoptr (GError) error = NULL;
  PerilValue value;

  g_clear_pointer (&self->fault, g_free);
  if (!peril_field_parse (&field, gtk_editable_get_text (self->modifier), &value, &error))
    self->fault = g_strdup (error->message);
  g_free (value.text);
  peril_widget_set_class (self->modifier, "error", error != NULL);
  *target = (PerilTarget){ self->id, (int) value.number };
  return error == NULL;
}

void
peril_odds_row_forget_modifier (PerilOddsRow *self)
{
  if (*gtk_editable_get_text (self->modifier) != '\0')
    gtk_editable_set_text (self->modifier, "");
}

static void
emit_changed (PerilOddsRow *self)
{
  g_signal_emit_by_name (self, "changed");
}

static void
emit_activated (PerilOddsRow *self)
{
  g_signal_emit_by_name (self, "activated");
}

static void
finalize (GObject *object)
{
  g_free (PERIL_ODDS_ROW (object)->fault);
  G_OBJECT_CLASS (peril_odds_row_parent_class)->finalize (object);
}

static void
peril_odds_row_class_init (PerilOddsRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = finalize;
  peril_signal_new_bare ("changed", klass);
  peril_signal_new_bare ("activated", klass);
  g_type_ensure (peril_readout_get_type ());
  g_type_ensure (peril_wrap_get_type ());
  gtk_widget_class_set_template_from_resource (widget_class, PERIL_RESOURCE ("ui/odds-row.ui"));
  gtk_widget_class_bind_template_child (widget_class, PerilOddsRow, who);
  gtk_widget_class_bind_template_child (widget_class, PerilOddsRow, name);
  gtk_widget_class_bind_template_child (widget_class, PerilOddsRow, stats);
  gtk_widget_class_bind_template_child (widget_class, PerilOddsRow, chances);
  gtk_widget_class_bind_template_child (widget_class, PerilOddsRow, plot);
  gtk_widget_class_bind_template_child (widget_class, PerilOddsRow, modifier);
  gtk_widget_class_bind_template_callback (widget_class, emit_changed);
  gtk_widget_class_bind_template_callback (widget_class, emit_activated);
}

static void
peril_odds_row_init (PerilOddsRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

PerilOddsRow *
peril_odds_row_new (int id, const PerilAction *action)
{
  PerilOddsRow *self = g_object_new (peril_odds_row_get_type (), NULL);

  self->id = id;
  self->action = action;
  gtk_widget_set_visible (self->who, id != 0);
  peril_widget_set_class (self->plot, "large", id == 0);
  gtk_widget_set_visible (GTK_WIDGET (self->modifier),
                          peril_fields_find (action->fields, PERIL_MODIFIER) >= 0);
  return self;
}
