#include "app/clock-bar.h"

#include "app/form.h"

struct _PerilClockBar
{
  GtkBox parent_instance;
  GtkLabel *clock;
  GtkMenuButton *other;
  GtkWidget *next;
  GtkLabel *next_label;
  PerilForm *form;
  PerilDesk *desk;
};

G_DEFINE_FINAL_TYPE (PerilClockBar, peril_clock_bar, GTK_TYPE_BOX)

static void
update (PerilClockBar *self)
{
  const PerilState *state = peril_desk_get_state (self->desk);
  g_autofree char *clock = peril_clock_describe (state->clock);
  g_autofree char *next = peril_state_describe_next (state);
  const char *label = next != NULL ? next : _ ("Nothing is due");

  peril_label_show (self->clock, clock);
  peril_label_show (self->next_label, label);
  peril_widget_set_accessible_name (self->next, label);
  gtk_widget_set_tooltip_text (self->next, label);
}

static void
advance (PerilClockBar *self)
{
  g_autoptr (PerilValues) values = peril_form_submit (self->form);

  if (values == NULL)
    return;
  gtk_menu_button_popdown (self->other);
  gtk_widget_activate_action (GTK_WIDGET (self), "desk.start-typing", NULL);
  gtk_widget_activate_action (GTK_WIDGET (self), "desk.advance", "s",
                              peril_values_get_text (values, "duration"));
}

static void
create_popover (GtkMenuButton *button, gpointer data)
{
  PerilClockBar *self = data;

  if (self->form != NULL)
    return;

  self->form = peril_form_new_in_popover (button, peril_advance_fields, _ (peril_advance_fields[0].help),
                                          _ ("Advance"));
  peril_connect (self->form, "activated", advance, self);
}

void
peril_clock_bar_ask (PerilClockBar *self)
{
  gtk_menu_button_popup (self->other);
}

static void
dispose (GObject *object)
{
  g_clear_object (&PERIL_CLOCK_BAR (object)->desk);
  G_OBJECT_CLASS (peril_clock_bar_parent_class)->dispose (object);
}

static void
peril_clock_bar_class_init (PerilClockBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = dispose;
  gtk_widget_class_set_template_from_resource (widget_class, PERIL_RESOURCE ("ui/clock-bar.ui"));
  gtk_widget_class_bind_template_child (widget_class, PerilClockBar, clock);
  gtk_widget_class_bind_template_child (widget_class, PerilClockBar, other);
  gtk_widget_class_bind_template_child (widget_class, PerilClockBar, next);
  gtk_widget_class_bind_template_child (widget_class, PerilClockBar, next_label);
}

static void
peril_clock_bar_init (PerilClockBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_menu_button_set_create_popup_func (self->other, create_popover, self, NULL);
  peril_widget_set_accessible_name (self->other, gtk_widget_get_tooltip_text (GTK_WIDGET (self->other)));
}

PerilClockBar *
peril_clock_bar_new (PerilDesk *desk)
{
  PerilClockBar *self = g_object_new (peril_clock_bar_get_type (), NULL);

  self->desk = g_object_ref (desk);
  peril_connect (desk, "changed", update, self);
  update (self);
  return self;
}
