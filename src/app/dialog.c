#include "app/dialog.h"

#include "app/snug.h"

struct _PerilDialog
{
  AdwWindow parent_instance;
  AdwHeaderBar *header;
  GtkWidget *cancel;
  GtkButton *confirm;
  GtkLabel *complaint;
  GtkBox *column;
  GtkBox *content;
  PerilForm *first_form;
  PerilDialogFunc accept;
};

G_DEFINE_FINAL_TYPE (PerilDialog, peril_dialog, ADW_TYPE_WINDOW)

void
peril_dialog_complain (PerilDialog *self, const char *message)
{
  peril_label_show (self->complaint, message);
}

static void
confirm (PerilDialog *self)
{
  g_autoptr (PerilDialog) held = g_object_ref (self);
  g_autoptr (GError) error = NULL;

  GtkWidget *parent = GTK_WIDGET (gtk_window_get_transient_for (GTK_WINDOW (self)));

  if (!held->accept (self, g_object_get_data (G_OBJECT (self), "data"), &error))
    {
      peril_dialog_complain (self, error != NULL ? error->message : NULL);
      return;
    }

  gtk_window_destroy (GTK_WINDOW (self));
  gtk_widget_activate_action (parent, "desk.start-typing", NULL);
}

void
peril_dialog_add (PerilDialog *self, GtkWidget *widget)
{
  gtk_box_append (self->content, widget);
}

void
peril_dialog_add_footer (PerilDialog *self, GtkWidget *widget)
{
  gtk_widget_add_css_class (widget, "dialog-footer");
  gtk_box_append (self->column, widget);
}

PerilForm *
peril_dialog_add_form (PerilDialog *self, const PerilField *fields)
{
  PerilForm *form = peril_form_new (fields, PERIL_FORM_ROWS, NULL);

  if (self->first_form == NULL)
    self->first_form = form;
  peril_connect (form, "activated", confirm, self);
  peril_dialog_add (self, GTK_WIDGET (form));
  return form;
}

void
peril_dialog_present (PerilDialog *self)
{
  gtk_window_present (GTK_WINDOW (self));
  if (self->first_form != NULL && !peril_form_start_typing (self->first_form))
    gtk_widget_grab_focus (GTK_WIDGET (self->confirm));
}

static void
peril_dialog_class_init (PerilDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (peril_snug_get_type ());
  gtk_widget_class_set_template_from_resource (widget_class, PERIL_RESOURCE ("ui/dialog.ui"));
  gtk_widget_class_bind_template_child (widget_class, PerilDialog, header);
  gtk_widget_class_bind_template_child (widget_class, PerilDialog, cancel);
  gtk_widget_class_bind_template_child (widget_class, PerilDialog, confirm);
  gtk_widget_class_bind_template_child (widget_class, PerilDialog, complaint);
  gtk_widget_class_bind_template_child (widget_class, PerilDialog, column);
  gtk_widget_class_bind_template_child (widget_class, PerilDialog, content);
  gtk_widget_class_bind_template_callback (widget_class, confirm);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_w, GDK_CONTROL_MASK, "window.close", NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
}

static void
peril_dialog_init (PerilDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

PerilDialog *
peril_dialog_new (GtkWidget *parent, const char *title, const char *verb, PerilDialogFunc accept,
                  gpointer data, GDestroyNotify free_data)
{
  PerilDialog *self = g_object_new (peril_dialog_get_type (), "title", title, "transient-for",
                                    gtk_widget_get_root (parent), NULL);

  self->accept = accept;
  g_object_set_data_full (G_OBJECT (self), "data", data, free_data);
  g_object_set (self->header, "show-start-title-buttons", verb == NULL, "show-end-title-buttons",
                verb == NULL, NULL);
  g_object_set (self->confirm, "label", verb != NULL ? verb : "", "visible", verb != NULL, NULL);
  gtk_widget_set_visible (self->cancel, verb != NULL);
  return self;
}
