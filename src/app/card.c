#include "app/card.h"

#include "app/passage-view.h"
#include "session/format.h"

/* A long card is built a part at a time, as it is asked for. */
enum
{
  FIRST_RESULTS = 12,
  FIRST_PASSAGES = 8,
  MORE = 40,
  NAME_CHARS = 32
};

struct _PerilCard
{
  GtkBox parent_instance;
  GtkWidget *empty;
  GtkWidget *full;
  GtkLabel *title;
  GtkLabel *moment;
  GtkButton *follow_up;
  GtkMenuButton *copy_button;
  GMenuModel *copy_menu;
  GtkScrolledWindow *scroller;
  GtkBox *results;
  GtkWidget *more_results;
  GtkLabel *stop;
  GtkBox *working;
  GtkWidget *more_working;
  PerilDesk *desk;
  guint results_shown;
  guint passages_shown;
};

G_DEFINE_FINAL_TYPE (PerilCard, peril_card, GTK_TYPE_BOX)

static GtkWidget *
result_new (const PerilResult *result)
{
  GtkWidget *row = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 12);
  GtkWidget *text = peril_label_new (NULL, "result");
  g_autofree char *who = result->who != NULL ? peril_name_for_line (result->who, NAME_CHARS) : NULL;
  g_autofree char *markup = who != NULL ? g_markup_printf_escaped ("<b>%s</b>  %s", who, result->text)
                                        : g_markup_escape_text (result->text, -1);

  gtk_label_set_markup (GTK_LABEL (text), markup);
  gtk_widget_set_hexpand (text, TRUE);
  gtk_box_append (GTK_BOX (row), text);

  /* The working has the rest. */
  if (result->totals != NULL)
    {
      g_autofree char *first = g_strndup (result->totals, strcspn (result->totals, ","));

      gtk_box_append (GTK_BOX (row),
                      g_object_new (GTK_TYPE_LABEL, "label", first, "valign", GTK_ALIGN_START, "css-classes",
                                    PERIL_PAIRS ("numeric", "dim-label"), NULL));
    }
  return row;
}

static void
add_results (PerilCard *self, guint count)
{
  const GPtrArray *results = peril_desk_get_shown (self->desk, NULL)->results;

  for (; count > 0 && self->results_shown < results->len; count--)
    gtk_box_append (self->results, result_new (results->pdata[self->results_shown++]));
  gtk_widget_set_visible (self->more_results, self->results_shown < results->len);
}

static void
add_passages (PerilCard *self, guint count)
{
  const GPtrArray *passages = peril_desk_get_shown (self->desk, NULL)->passages;

  for (; count > 0 && self->passages_shown < passages->len; count--)
    gtk_box_append (self->working, peril_passage_view_new (passages->pdata[self->passages_shown++]));
  gtk_widget_set_visible (self->more_working, self->passages_shown < passages->len);
}

static void
show_more_results (PerilCard *self)
{
  add_results (self, MORE);
}

static void
show_more_working (PerilCard *self)
{
  add_passages (self, MORE);
}

static char *
describe_follow_up (PerilCard *self, const PerilEvent *event)
{
  if (event->offer.action != NULL)
    return g_strdup_printf (_ ("Next: %s"), peril_action_get_label (event->offer.action));
  if (event->remaining == 0)
    return NULL;

  g_autofree char *rest = peril_duration_describe (
      event->remaining, peril_rules_get_round (peril_desk_get_state (self->desk)->rules));
  return g_strdup_printf (_ ("Go On: %s"), rest);
}

/* At start-up the working waits for the second frame, so that the first comes sooner. */
static gboolean
add_first_passages (GtkWidget *widget, GdkFrameClock *clock, gpointer unused)
{
  PerilCard *self = PERIL_CARD (widget);

  if (gdk_frame_clock_get_frame_counter (clock) < 2)
    return G_SOURCE_CONTINUE;
  if (peril_desk_get_shown (self->desk, NULL) != NULL && self->passages_shown == 0)
    add_passages (self, FIRST_PASSAGES);
  return G_SOURCE_REMOVE;
}

static void
update (PerilCard *self)
{
  gboolean undone;
  const PerilEvent *event = peril_desk_get_shown (self->desk, &undone);

  gtk_widget_set_visible (self->empty, event == NULL);
  gtk_widget_set_visible (self->full, event != NULL);
  if (event == NULL)
    return;

  g_autoptr (GString) moment = g_string_new (NULL);
  g_autofree char *follow_up = describe_follow_up (self, event);

  peril_format_describe_moment (moment, event, undone);
  peril_label_show (self->title, event->title);
  peril_label_show (self->moment, moment->str);
  peril_label_show (self->stop, event->stop);
  peril_widget_set_class (self, "undone", undone);
  gtk_widget_set_visible (GTK_WIDGET (self->follow_up), follow_up != NULL);
  if (follow_up != NULL)
    {
      gtk_label_set_text (GTK_LABEL (gtk_button_get_child (self->follow_up)), follow_up);
      peril_widget_set_accessible_name (self->follow_up, follow_up);
    }

  peril_widget_remove_children (self->results);
  peril_widget_remove_children (self->working);
  self->results_shown = self->passages_shown = 0;
  add_results (self, FIRST_RESULTS);
  if (gtk_widget_get_root (GTK_WIDGET (self)) != NULL)
    add_passages (self, FIRST_PASSAGES);
  gtk_adjustment_set_value (gtk_scrolled_window_get_vadjustment (self->scroller), 0);
}

/* With "card.copy-for-players", it is only what they may know. */
static void
copy (GtkWidget *widget, const char *action, GVariant *parameter)
{
  gboolean undone;
  const PerilEvent *shown = peril_desk_get_shown (PERIL_CARD (widget)->desk, &undone);
  gboolean whole = g_str_equal (action, "card.copy");
  g_autoptr (PerilEvent) event = whole    ? peril_event_ref (shown)
                                 : undone ? NULL
                                          : peril_event_for_players (shown);
  g_autoptr (GString) text = g_string_new (NULL);

  if (event != NULL)
    {
      peril_format_text.event (text, event, undone);
      gdk_clipboard_set_text (gtk_widget_get_clipboard (widget), g_strchomp (text->str));
    }
  peril_toast (widget, event != NULL ? _ ("Copied") : _ ("The players may know nothing of this"));
}

static void
dispose (GObject *object)
{
  g_clear_object (&PERIL_CARD (object)->desk);
  G_OBJECT_CLASS (peril_card_parent_class)->dispose (object);
}

static void
peril_card_class_init (PerilCardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = dispose;
  gtk_widget_class_set_template_from_resource (widget_class, PERIL_RESOURCE ("ui/card.ui"));
  gtk_widget_class_bind_template_child (widget_class, PerilCard, empty);
  gtk_widget_class_bind_template_child (widget_class, PerilCard, full);
  gtk_widget_class_bind_template_child (widget_class, PerilCard, title);
  gtk_widget_class_bind_template_child (widget_class, PerilCard, moment);
  gtk_widget_class_bind_template_child (widget_class, PerilCard, follow_up);
  gtk_widget_class_bind_template_child (widget_class, PerilCard, copy_button);
  gtk_widget_class_bind_template_child (widget_class, PerilCard, copy_menu);
  gtk_widget_class_bind_template_child (widget_class, PerilCard, scroller);
  gtk_widget_class_bind_template_child (widget_class, PerilCard, results);
  gtk_widget_class_bind_template_child (widget_class, PerilCard, more_results);
  gtk_widget_class_bind_template_child (widget_class, PerilCard, stop);
  gtk_widget_class_bind_template_child (widget_class, PerilCard, working);
  gtk_widget_class_bind_template_child (widget_class, PerilCard, more_working);
  gtk_widget_class_bind_template_callback (widget_class, show_more_results);
  gtk_widget_class_bind_template_callback (widget_class, show_more_working);
  gtk_widget_class_install_action (widget_class, "card.copy", NULL, copy);
  gtk_widget_class_install_action (widget_class, "card.copy-for-players", NULL, copy);
}

static void
peril_card_init (PerilCard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  peril_menu_button_set_lazy_menu (self->copy_button, self->copy_menu);
}

GtkWidget *
peril_card_new (PerilDesk *desk)
{
  PerilCard *self = g_object_new (peril_card_get_type (), NULL);

  self->desk = g_object_ref (desk);
  peril_connect (desk, "shown", update, self);
  update (self);
  gtk_widget_add_tick_callback (GTK_WIDGET (self), add_first_passages, NULL, NULL);
  return GTK_WIDGET (self);
}
