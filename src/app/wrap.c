#include "app/wrap.h"

struct _PerilWrap
{
  GtkWidget parent_instance;
};

G_DEFINE_FINAL_TYPE (PerilWrap, peril_wrap, GTK_TYPE_WIDGET)

static GtkWidget *
skip_hidden (GtkWidget *child)
{
  while (child != NULL && !gtk_widget_should_layout (child))
    child = gtk_widget_get_next_sibling (child);
  return child;
}

static GtkWidget *
get_next (GtkWidget *child)
{
  return skip_hidden (gtk_widget_get_next_sibling (child));
}

static int
get_width (GtkWidget *child, int room)
{
  int least, natural;

  gtk_widget_measure (child, GTK_ORIENTATION_HORIZONTAL, -1, &least, &natural, NULL, NULL);
  return MAX (least, MIN (natural, room));
}

/* Returns the child that starts the next line. */
static GtkWidget *
measure_line (GtkWidget *first, int width, int *spare, int *height)
{
  GtkWidget *child = first;

  *spare = width;
  *height = 0;
  for (; child != NULL && (child == first || get_width (child, width) <= *spare); child = get_next (child))
    {
      int natural;

      gtk_widget_measure (child, GTK_ORIENTATION_VERTICAL, get_width (child, width), NULL, &natural, NULL,
                          NULL);
      *spare -= get_width (child, width);
      *height = MAX (*height, natural);
    }
  return child;
}

/* Returns the height of all the lines. */
static int
lay_out (GtkWidget *widget, int width, gboolean allocate)
{
  gboolean mirrored = gtk_widget_get_direction (widget) == GTK_TEXT_DIR_RTL;
  int y = 0;

  for (GtkWidget *child = skip_hidden (gtk_widget_get_first_child (widget)); child != NULL;)
    {
      int spare, height;
      GtkWidget *end = measure_line (child, width, &spare, &height);

      for (int x = 0; allocate && child != end; child = get_next (child))
        {
          int extra = gtk_widget_get_hexpand (child) ? MAX (spare, 0) : 0;
          int size = get_width (child, width) + extra;

          gtk_widget_size_allocate (child,
                                    &(GtkAllocation){ mirrored ? width - x - size : x, y, size, height }, -1);
          spare -= extra;
          x += size;
        }
      child = end;
      y += height;
    }
  return y;
}

static void
measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *least, int *natural,
         int *least_baseline, int *natural_baseline)
{
  *least = *natural = 0;
  if (orientation == GTK_ORIENTATION_VERTICAL)
    {
      *least = *natural = lay_out (widget, for_size >= 0 ? for_size : G_MAXINT, FALSE);
      return;
    }

  for (GtkWidget *child = skip_hidden (gtk_widget_get_first_child (widget)); child != NULL;
       child = get_next (child))
    {
      *least = MAX (*least, get_width (child, 0));
      *natural += get_width (child, G_MAXINT);
    }
}

static void
size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  lay_out (widget, width, TRUE);
}

static GtkSizeRequestMode
get_request_mode (GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void
dispose (GObject *object)
{
  peril_widget_remove_children (object);
  G_OBJECT_CLASS (peril_wrap_parent_class)->dispose (object);
}

static void
peril_wrap_class_init (PerilWrapClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = dispose;
  widget_class->measure = measure;
  widget_class->size_allocate = size_allocate;
  widget_class->get_request_mode = get_request_mode;
  gtk_widget_class_set_css_name (widget_class, "wrap");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
peril_wrap_init (PerilWrap *self)
{
}

GtkWidget *
peril_wrap_new (void)
{
  return g_object_new (peril_wrap_get_type (), NULL);
}

void
peril_wrap_append (gpointer wrap, GtkWidget *child)
{
  gtk_widget_set_parent (child, GTK_WIDGET (wrap));
}
