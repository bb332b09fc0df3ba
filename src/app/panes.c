#include "app/panes.h"

/* Widths are in lines of text, so that they grow with the font. */
enum
{
  SIDE_LEAST = 13,
  SIDE_MOST = 19,
  MIDDLE_WANTED = 28
};
enum
{
  PROP_NARROW = 1,
  PROP_SHOW_HISTORY
};

struct _PerilPanes
{
  GtkWidget parent_instance;
  GtkWidget *party;
  GtkWidget *middle;
  GtkWidget *history;
  gboolean narrow;
  gboolean show_history;
  guint notify_source;
};

G_DEFINE_FINAL_TYPE (PerilPanes, peril_panes, GTK_TYPE_WIDGET)

static int
get_least (GtkWidget *child, GtkOrientation orientation, int for_size)
{
  int least;

  gtk_widget_measure (child, orientation, for_size, &least, NULL, NULL, NULL);
  return least;
}

static int
get_least_side (PerilPanes *self)
{
  return MAX (get_least (self->party, GTK_ORIENTATION_HORIZONTAL, -1),
              get_least (self->history, GTK_ORIENTATION_HORIZONTAL, -1));
}

static void
measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *least, int *natural,
         int *least_baseline, int *natural_baseline)
{
  PerilPanes *self = PERIL_PANES (widget);

  /* The panes scroll, so the height that they have is the height that they get. */
  *least = *natural = orientation == GTK_ORIENTATION_VERTICAL
                          ? 0
                          : get_least_side (self) + get_least (self->middle, orientation, -1);
}

static gboolean
notify_narrow (gpointer data)
{
  PERIL_PANES (data)->notify_source = 0;
  g_object_notify (data, "narrow");
  return G_SOURCE_REMOVE;
}

static void
place (GtkWidget *child, gboolean shown, int x, int width, int height)
{
  GtkWidget *parent = gtk_widget_get_parent (child);

  if (gtk_widget_get_direction (parent) == GTK_TEXT_DIR_RTL)
    x = gtk_widget_get_width (parent) - x - width;
  gtk_widget_set_child_visible (child, shown);
  gtk_accessible_update_state (GTK_ACCESSIBLE (child), GTK_ACCESSIBLE_STATE_HIDDEN, !shown, -1);
  if (shown)
    gtk_widget_size_allocate (
        child,
        &(GtkAllocation){ x, 0, width, MAX (height, get_least (child, GTK_ORIENTATION_VERTICAL, width)) },
        -1);
}

static void
size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  PerilPanes *self = PERIL_PANES (widget);
  int line = peril_widget_get_line_height (widget);
  int least_middle = get_least (self->middle, GTK_ORIENTATION_HORIZONTAL, -1);
  int side = MAX (MIN (CLAMP (width * 23 / 100, SIDE_LEAST * line, SIDE_MOST * line), width - least_middle),
                  get_least_side (self));
  gboolean narrow = width < 2 * side + MAX (MIDDLE_WANTED * line, least_middle);

  place (self->party, !narrow || !self->show_history, 0, side, height);
  place (self->middle, TRUE, side, width - (narrow ? side : 2 * side), height);
  place (self->history, !narrow || self->show_history, narrow ? 0 : width - side, side, height);

  /* Whoever listens will show or hide a widget, which must wait until the layout is done. */
  if (narrow != self->narrow && self->notify_source == 0)
    self->notify_source = g_idle_add (notify_narrow, self);
  self->narrow = narrow;
}

static void
get_property (GObject *object, guint id, GValue *value, GParamSpec *spec)
{
  g_value_set_boolean (value,
                       id == PROP_NARROW ? PERIL_PANES (object)->narrow : PERIL_PANES (object)->show_history);
}

static void
set_property (GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
  PerilPanes *self = PERIL_PANES (object);

  /* It is shown at once, so that it can take the focus. */
  self->show_history = g_value_get_boolean (value);
  gtk_widget_set_child_visible (self->show_history ? self->history : self->party, TRUE);
  gtk_widget_queue_allocate (GTK_WIDGET (self));
}

static void
dispose (GObject *object)
{
  g_clear_handle_id (&PERIL_PANES (object)->notify_source, g_source_remove);
  peril_widget_remove_children (object);
  G_OBJECT_CLASS (peril_panes_parent_class)->dispose (object);
}

static void
peril_panes_class_init (PerilPanesClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = get_property;
  object_class->set_property = set_property;
  object_class->dispose = dispose;
  GTK_WIDGET_CLASS (klass)->measure = measure;
  GTK_WIDGET_CLASS (klass)->size_allocate = size_allocate;
  g_object_class_install_property (object_class, PROP_NARROW,
                                   g_param_spec_boolean ("narrow", NULL, NULL, FALSE, G_PARAM_READABLE));
  g_object_class_install_property (
      object_class, PROP_SHOW_HISTORY,
      g_param_spec_boolean ("show-history", NULL, NULL, FALSE, G_PARAM_READWRITE));
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
peril_panes_init (PerilPanes *self)
{
  gtk_widget_set_vexpand (GTK_WIDGET (self), TRUE);
  gtk_widget_set_overflow (GTK_WIDGET (self), GTK_OVERFLOW_HIDDEN);
}

GtkWidget *
peril_panes_new (GtkWidget *party, GtkWidget *middle, GtkWidget *history)
{
  PerilPanes *self = g_object_new (peril_panes_get_type (), NULL);

  gtk_widget_set_parent (self->party = party, GTK_WIDGET (self));
  gtk_widget_set_parent (self->middle = middle, GTK_WIDGET (self));
  gtk_widget_set_parent (self->history = history, GTK_WIDGET (self));
  return GTK_WIDGET (self);
}
