#include "app/drawings.h"

#include <math.h>

#include "dice/distribution.h"

static void
trace_rounded (cairo_t *cr, double x, double y, double width, double height, double radius)
{
  cairo_new_sub_path (cr);
  for (int corner = 0; corner < 4; corner++)
    cairo_arc (cr, corner == 0 || corner == 3 ? x + width - radius : x + radius,
               corner < 2 ? y + height - radius : y + radius, radius, corner * G_PI_2, (corner + 1) * G_PI_2);
  cairo_close_path (cr);
}

/* The outline that each die has from above. Percentile dice and the odd ones are round. */
static void
trace_die (cairo_t *cr, int sides, double size)
{
  int corners = sides == 4 ? 3 : sides == 8 || sides == 10 ? 4 : sides == 12 ? 5 : sides == 20 ? 6 : 0;
  double radius = size / 2 - 1;

  if (sides == 6)
    trace_rounded (cr, 2.5, 2.5, size - 5, size - 5, size / 6);
  else if (corners == 0)
    cairo_arc (cr, size / 2, size / 2, radius, 0, 2 * G_PI);
  for (int i = 0; i < corners; i++)
    {
      double angle = 2 * G_PI * i / corners, stretch = corners == 3 ? 1.13 : 1;

      cairo_line_to (cr, size / 2 + stretch * radius * sin (angle),
                     size * (corners == 3 ? 0.58 : 0.5) - stretch * radius * cos (angle));
    }
  cairo_close_path (cr);
}

static void
draw_die (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  const PerilDie *die = data;
  g_autofree char *markup = g_strdup_printf ("<span weight='bold' size='%s' strikethrough='%s'>%0*d</span>",
                                             die->face > 99 ? "66%" : "82%", die->dropped ? "true" : "false",
                                             die->sides == 100 ? 2 : 1, die->face);
  g_autoptr (PangoLayout) layout = gtk_widget_create_pango_layout (GTK_WIDGET (area), NULL);
  PangoRectangle ink;

  cairo_push_group (cr);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  cairo_set_line_width (cr, 1.5);
  trace_die (cr, die->sides, width);
  peril_widget_set_source (GTK_WIDGET (area), cr, die->entered ? 1 : 0.12);
  cairo_fill_preserve (cr);
  peril_widget_set_source (GTK_WIDGET (area), cr, 1);
  cairo_stroke (cr);

  pango_layout_set_markup (layout, markup, -1);
  pango_layout_get_pixel_extents (layout, &ink, NULL);
  cairo_move_to (cr, (width - ink.width) / 2.0 - ink.x,
                 (height - ink.height) / 2.0 - ink.y + (die->sides == 4 ? height / 12.0 : 0));
  cairo_set_operator (cr, die->entered ? CAIRO_OPERATOR_DEST_OUT : CAIRO_OPERATOR_OVER);
  pango_cairo_show_layout (cr, layout);
  cairo_pop_group_to_source (cr);
  cairo_paint_with_alpha (cr, die->dropped ? 0.45 : 1);
}

static GtkWidget *
area_new (const char *class, const char *description)
{
  GtkWidget *area = g_object_new (GTK_TYPE_DRAWING_AREA, "accessible-role", GTK_ACCESSIBLE_ROLE_IMG, "valign",
                                  GTK_ALIGN_CENTER, NULL);

  gtk_widget_add_css_class (area, class);
  peril_widget_set_accessible_name (area, description);
  return area;
}

GtkWidget *
peril_die_new (const PerilDie *die)
{
  g_autoptr (GString) description = g_string_new (NULL);

  g_string_printf (description, die->entered ? _ ("d%d entered: %d") : _ ("d%d rolled by Peril: %d"),
                   die->sides, die->face);
  if (die->dropped)
    g_string_append_printf (description, ", %s", _ ("dropped"));

  GtkWidget *area = area_new ("die", description->str);
  gtk_widget_set_tooltip_text (area, description->str);
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (area), draw_die, g_memdup2 (die, sizeof *die), g_free);
  return area;
}

typedef struct
{
  GArray *bands;
  int roll;
} Strip;

static void
free_strip (gpointer data)
{
  g_array_unref (((Strip *) data)->bands);
  g_free (data);
}

static void
draw_strip (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  static const char *const colours[PERIL_N_TONES] = {
    [PERIL_TONE_PLAIN] = "#9a9996",  [PERIL_TONE_GOOD] = "#33d17a",  [PERIL_TONE_BAD] = "#ed333b",
    [PERIL_TONE_WHITE] = "#f6f5f4",  [PERIL_TONE_GREEN] = "#33d17a", [PERIL_TONE_YELLOW] = "#f6d32d",
    [PERIL_TONE_ORANGE] = "#ff7800", [PERIL_TONE_RED] = "#e01b24",
  };
  const Strip *strip = data;
  double unit = (width - 1.0) / MAX (g_array_index (strip->bands, PerilBand, strip->bands->len - 1).most, 1);
  double top = floor (height * 0.4), marker = 0.5 + (strip->roll - 0.5) * unit;

  cairo_save (cr);
  trace_rounded (cr, 0.5, top + 0.5, width - 1, height - top - 1, (height - top - 1) / 2);
  cairo_clip (cr);
  for (guint i = strip->bands->len; i-- > 0;)
    {
      const PerilBand *band = &g_array_index (strip->bands, PerilBand, i);
      GdkRGBA colour;

      gdk_rgba_parse (&colour, colours[band->tone]);
      gdk_cairo_set_source_rgba (cr, &colour);
      cairo_rectangle (cr, 0, top, round (band->most * unit), height);
      cairo_fill (cr);
    }
  cairo_restore (cr);

  trace_rounded (cr, 0.5, top + 0.5, width - 1, height - top - 1, (height - top - 1) / 2);
  peril_widget_set_source (GTK_WIDGET (area), cr, 0.3);
  cairo_set_line_width (cr, 1);
  cairo_stroke (cr);
  if (strip->roll == 0)
    return;

  peril_widget_set_source (GTK_WIDGET (area), cr, 1);
  cairo_move_to (cr, marker - top, 0);
  cairo_line_to (cr, marker + top, 0);
  cairo_line_to (cr, marker, top + 3);
  cairo_fill (cr);
}

/* "Red 1–6   Orange 7–16", with the band that came up in bold. */
static char *
make_legend (const GArray *bands, guint hit)
{
  GString *markup = g_string_new (NULL);

  for (guint i = 0, least = 1; i < bands->len; i++)
    {
      const PerilBand *band = &g_array_index (bands, PerilBand, i);
      g_autofree char *label = g_markup_escape_text (band->label, -1);

      if (band->most < (int) least)
        continue;
      g_string_append_printf (markup, "%s<span %s>%s\u00a0%u", markup->len > 0 ? "   " : "",
                              i == hit ? "weight='bold'" : "alpha='65%'", label, least);
      if (band->most > (int) least)
        g_string_append_printf (markup, "\u2060–\u2060%d", band->most);
      g_string_append (markup, "</span>");
      least = band->most + 1;
    }
  return g_string_free (markup, FALSE);
}

GtkWidget *
peril_strip_new (GArray *bands, guint band, int roll)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 1);
  GtkWidget *area = area_new ("strip", g_array_index (bands, PerilBand, band).label);
  GtkWidget *legend = peril_label_new (NULL, "caption numeric");
  g_autofree char *markup = make_legend (bands, band);

  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (area), draw_strip,
                                  g_memdup2 (&(Strip){ g_array_ref (bands), roll }, sizeof (Strip)),
                                  free_strip);
  gtk_label_set_markup (GTK_LABEL (legend), markup);
  gtk_box_append (GTK_BOX (box), area);
  gtk_box_append (GTK_BOX (box), legend);
  return box;
}

static void
draw_baseline (GtkDrawingArea *area, cairo_t *cr, int width, int height)
{
  peril_widget_set_source (GTK_WIDGET (area), cr, 0.35);
  cairo_rectangle (cr, 0, height - 1, width, 1);
  cairo_fill (cr);
}

/* One bar for each total, or for each few where they would be too thin. Whatever can happen shows. */
static void
draw_chances (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  const GArray *chances = data;
  const PerilChance *all = &g_array_index (chances, PerilChance, 0);
  gint64 span = (gint64) all[chances->len - 1].total - all[0].total + 1;
  gint64 per_bar = (span - 1) / MAX (width / 3, 1) + 1;
  int count = (span - 1) / per_bar + 1;
  g_autofree double *bars = g_new0 (double, count);
  double tallest = 0, step = MIN ((double) width / count, height * 0.45);

  for (guint i = 0; i < chances->len; i++)
    {
      double *bar = &bars[((gint64) all[i].total - all[0].total) / per_bar];

      *bar += MAX (all[i].chance, G_MINDOUBLE);
      tallest = MAX (tallest, *bar);
    }

  draw_baseline (area, cr, width, height);
  peril_widget_set_source (GTK_WIDGET (area), cr, 1);
  for (int i = 0; i < count; i++)
    {
      double left = floor ((width - step * count) / 2 + i * step),
             rise = MAX (round (bars[i] / tallest * (height - 1)), 1);

      if (bars[i] > 0)
        cairo_rectangle (cr, left, height - 1 - rise, floor (step) - (step > 8 ? 2 : 1), rise);
    }
  cairo_fill (cr);
}

/* A column of pixels shows the lowest value that falls in it, so that no close call is smoothed away. */
static void
draw_series (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  const GArray *values = data;
  int most = 1;

  for (guint i = 0; i < values->len; i++)
    most = MAX (most, g_array_index (values, int, i));
  for (int x = 0; x < width; x++)
    {
      guint first = (gint64) x * values->len / width,
            end = MAX ((gint64) (x + 1) * values->len / width, first + 1);
      int least = most;

      for (guint i = first; i < end; i++)
        least = MIN (least, g_array_index (values, int, i));
      cairo_line_to (cr, x, 1 + round ((height - 3.0) * (most - least) / most));
      cairo_rel_line_to (cr, 1, 0);
    }

  peril_widget_set_source (GTK_WIDGET (area), cr, 1);
  cairo_stroke_preserve (cr);
  cairo_line_to (cr, width, height);
  cairo_line_to (cr, 0, height);
  peril_widget_set_source (GTK_WIDGET (area), cr, 0.18);
  cairo_fill (cr);
  draw_baseline (area, cr, width, height);
}

static gboolean
is_same (const GArray *a, const GArray *b)
{
  if (a == NULL || b == NULL)
    return a == b;
  return a->len == b->len
         && memcmp (a->data, b->data, (gsize) a->len * g_array_get_element_size ((GArray *) a)) == 0;
}

static void
plot (GtkDrawingArea *area, GtkDrawingAreaDrawFunc draw, GArray *data)
{
  const GArray *shown = g_object_get_data (G_OBJECT (area), "plotted");

  if (data != NULL && data->len == 0)
    data = NULL;
  if (is_same (shown, data))
    return;

  g_object_set_data (G_OBJECT (area), "plotted", data);
  if (data == NULL)
    gtk_drawing_area_set_draw_func (area, NULL, NULL, NULL);
  else
    gtk_drawing_area_set_draw_func (area, draw, g_array_ref (data), (GDestroyNotify) g_array_unref);
}

void
peril_plot_chances (GtkDrawingArea *area, GArray *chances)
{
  plot (area, draw_chances, chances);
}

void
peril_plot_series (GtkDrawingArea *area, GArray *values)
{
  plot (area, draw_series, values);
}
