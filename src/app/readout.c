#include "app/readout.h"

#define SMALL_PRINT 0.82

struct _PerilReadout
{
  GtkWidget parent_instance;
  PangoLayout *layout;
  int height; /* of the text, at the width allocated */
};

G_DEFINE_FINAL_TYPE (PerilReadout, peril_readout, GTK_TYPE_WIDGET)

static int
get_height (PerilReadout *self, int width)
{
  int height;

  pango_layout_set_width (self->layout, width > 0 ? width * PANGO_SCALE : -1);
  pango_layout_get_pixel_size (self->layout, NULL, &height);
  return height;
}

void
peril_readout_set (PerilReadout *self, const char *line, const char *small_print)
{
  g_autofree char *text =
      g_strconcat (line != NULL ? line : "", small_print != NULL ? "\n" : NULL, small_print, NULL);

  if (g_str_equal (text, pango_layout_get_text (self->layout)))
    return;

  g_autoptr (PangoAttrList) attributes = pango_attr_list_new ();
  PangoAttribute *smaller = pango_attr_scale_new (SMALL_PRINT);

  smaller->start_index = line != NULL ? strlen (line) + 1 : 0;
  pango_attr_list_insert (attributes, smaller);
  pango_layout_set_text (self->layout, text, -1);
  pango_layout_set_attributes (self->layout, attributes);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL, text, -1);

  if (get_height (self, gtk_widget_get_width (GTK_WIDGET (self))) != self->height)
    gtk_widget_queue_resize (GTK_WIDGET (self));
  else
    gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *least, int *natural,
         int *least_baseline, int *natural_baseline)
{
  *least = *natural =
      orientation == GTK_ORIENTATION_VERTICAL ? get_height (PERIL_READOUT (widget), for_size) : 0;
}

static GtkSizeRequestMode
get_request_mode (GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void
snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  PerilReadout *self = PERIL_READOUT (widget);
  GdkRGBA colour = peril_widget_get_colour (widget);

  self->height = get_height (self, gtk_widget_get_width (widget));
  gtk_snapshot_translate (snapshot,
                          &GRAPHENE_POINT_INIT (0, (gtk_widget_get_height (widget) - self->height) >> 1));
  gtk_snapshot_append_layout (snapshot, self->layout, &colour);
}

static void
finalize (GObject *object)
{
  g_object_unref (PERIL_READOUT (object)->layout);
  G_OBJECT_CLASS (peril_readout_parent_class)->finalize (object);
}

static void
peril_readout_class_init (PerilReadoutClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = finalize;
  widget_class->measure = measure;
  widget_class->get_request_mode = get_request_mode;
  widget_class->snapshot = snapshot;
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_STATUS);
}

static void
peril_readout_init (PerilReadout *self)
{
  self->layout = gtk_widget_create_pango_layout (GTK_WIDGET (self), NULL);
  pango_layout_set_wrap (self->layout, PANGO_WRAP_WORD_CHAR);
}
