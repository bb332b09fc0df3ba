#include "app/passage-view.h"

#include "app/drawings.h"
#include "app/wrap.h"

/* More dice than this are listed, not drawn. */
enum
{
  MOST_DRAWN = 30,
  RESULT_CHARS = 18
};

static gboolean
has_entered (const GArray *dice)
{
  for (guint i = 0; i < dice->len; i++)
    if (g_array_index (dice, PerilDie, i).entered)
      return TRUE;
  return FALSE;
}

static void
add_dice (GtkWidget *wrap, const GArray *dice)
{
  if (dice->len > MOST_DRAWN)
    {
      g_autoptr (GString) list = g_string_new (NULL);

      peril_dice_describe (dice, list);
      peril_wrap_append (wrap, peril_label_new (list->str, "numeric"));
      return;
    }

  for (guint i = 0; i < dice->len; i++)
    peril_wrap_append (wrap, peril_die_new (&g_array_index (dice, PerilDie, i)));
  if (has_entered (dice))
    peril_wrap_append (wrap, peril_line_new (_ ("entered"), "caption accent"));
}

static int
get_roll (const GArray *dice)
{
  for (guint i = 0; dice != NULL && i < dice->len; i++)
    if (!g_array_index (dice, PerilDie, i).dropped)
      return g_array_index (dice, PerilDie, i).face;
  return 0;
}

static void
add_step (GtkBox *box, const PerilStep *step)
{
  GtkWidget *row = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 12);
  GtkWidget *words = peril_wrap_new ();

  gtk_widget_set_hexpand (words, TRUE);
  gtk_widget_add_css_class (words, "step");
  peril_wrap_append (words, peril_label_new (step->text, NULL));
  if (step->dice != NULL)
    add_dice (words, step->dice);
  if (step->detail != NULL)
    peril_wrap_append (words, peril_label_new (step->detail, "dim-label"));
  gtk_box_append (GTK_BOX (row), words);

  if (step->result != NULL)
    {
      GtkWidget *result = peril_label_new (step->result, "heading numeric");

      g_object_set (result, "xalign", 1.0, "wrap", g_utf8_strlen (step->result, -1) > RESULT_CHARS, NULL);
      gtk_box_append (GTK_BOX (row), result);
    }
  gtk_box_append (box, row);

  if (step->bands != NULL)
    gtk_box_append (box, peril_strip_new (step->bands, step->band, get_roll (step->dice)));
  if (step->basis != NULL)
    gtk_box_append (box, peril_label_new (step->basis, "caption basis"));
}

GtkWidget *
peril_passage_view_new (const PerilPassage *passage)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 3);
  g_autofree char *heading = peril_passage_describe (passage);

  gtk_widget_add_css_class (box, "passage");
  if (*heading != '\0')
    gtk_box_append (GTK_BOX (box), peril_line_new (heading, "caption-heading dim-label"));
  for (guint i = 0; i < passage->steps->len; i++)
    add_step (GTK_BOX (box), passage->steps->pdata[i]);
  return box;
}
