#include "app/busy.h"

enum
{
  PATIENCE_MS = 80,
  REFRESH_MS = 50
};

struct _PerilBusy
{
  AdwBin parent_instance;
  GtkLabel *label;
  GtkProgressBar *bar;
  PerilJob *job;
  guint refresh_source;
};

typedef struct
{
  const PerilJobKind *kind;
  gpointer owner;
  gpointer data;
} Work;

G_DEFINE_FINAL_TYPE (PerilBusy, peril_busy, ADW_TYPE_BIN)

static gboolean
do_work (gpointer data, PerilProgress *progress, GError **error)
{
  Work *work = data;

  return work->kind->work (work->data, progress, error);
}

static void
finish_work (gpointer owner, gpointer data, const GError *error)
{
  PerilBusy *self = owner;
  Work *work = data;

  g_clear_handle_id (&self->refresh_source, g_source_remove);
  gtk_widget_set_visible (GTK_WIDGET (self), FALSE);
  work->kind->done (work->owner, work->data, error);
}

static void
free_work (gpointer data)
{
  Work *work = data;

  work->kind->free (work->data);
  g_free (work);
}

static gboolean
refresh (gpointer data)
{
  PerilBusy *self = data;

  gtk_progress_bar_set_fraction (self->bar, peril_progress_get_fraction (peril_job_get_progress (self->job)));
  return G_SOURCE_CONTINUE;
}

void
peril_busy_run (PerilBusy *self, const char *label, const PerilJobKind *kind, gpointer owner, gpointer data)
{
  static const PerilJobKind wrapped = { do_work, finish_work, free_work };

  if (self->job != NULL)
    {
      peril_toast (GTK_WIDGET (self), _ ("Peril is busy. Wait for it, or cancel."));
      kind->free (data);
      return;
    }

  peril_job_start (&self->job, &wrapped, self, g_memdup2 (&(Work){ kind, owner, data }, sizeof (Work)),
                   PATIENCE_MS);
  if (self->job == NULL || self->refresh_source != 0)
    return;

  gtk_label_set_text (self->label, label);
  refresh (self);
  self->refresh_source = g_timeout_add (REFRESH_MS, refresh, self);
  gtk_widget_set_visible (GTK_WIDGET (self), TRUE);

  /* Not the button, which a second Enter would press. */
  gtk_widget_grab_focus (GTK_WIDGET (self));
}

gboolean
peril_busy_is_running (PerilBusy *self)
{
  return self->job != NULL;
}

void
peril_busy_stop (PerilBusy *self)
{
  PerilJob *job = self->job;

  g_clear_handle_id (&self->refresh_source, g_source_remove);
  peril_job_abandon (&self->job);
  if (job != NULL)
    peril_job_wait (job, G_MAXINT);
}

static void
cancel (GtkWidget *widget, const char *action, GVariant *parameter)
{
  PerilBusy *self = PERIL_BUSY (widget);
  if (self->job != NULL)
    peril_progress_cancel (peril_job_get_progress (self->job));
}

static void
peril_busy_class_init (PerilBusyClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class, PERIL_RESOURCE ("ui/busy.ui"));
  gtk_widget_class_bind_template_child (widget_class, PerilBusy, label);
  gtk_widget_class_bind_template_child (widget_class, PerilBusy, bar);
  gtk_widget_class_install_action (widget_class, "busy.cancel", NULL, cancel);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "busy.cancel", NULL);
}

static void
peril_busy_init (PerilBusy *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_widget_set_focusable (GTK_WIDGET (self), TRUE);
}
