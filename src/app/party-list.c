#include "app/party-list.h"

#include "app/character-row.h"

/* An army gets its rows a few at a time, as the list is scrolled. */
enum
{
  ROWS_AT_A_TIME = 24
};

struct _PerilPartyList
{
  GtkBox parent_instance;
  GtkWidget *empty;
  GtkWidget *scroller;
  GtkWidget *rows;
  GtkWidget *ticks;
  PerilDesk *desk;
  guint most_rows;
};

G_DEFINE_FINAL_TYPE (PerilPartyList, peril_party_list, GTK_TYPE_BOX)

static void
update (PerilPartyList *self)
{
  const GPtrArray *party = peril_desk_get_state (self->desk)->party;
  GtkWidget *row = gtk_widget_get_first_child (self->rows);

  for (guint i = 0; i < MIN (party->len, self->most_rows); i++, row = gtk_widget_get_next_sibling (row))
    {
      if (row == NULL)
        gtk_box_append (GTK_BOX (self->rows), row = GTK_WIDGET (peril_character_row_new (self->desk)));
      peril_character_row_show (PERIL_CHARACTER_ROW (row), party->pdata[i]);
    }
  for (GtkWidget *next; row != NULL; row = next)
    {
      next = gtk_widget_get_next_sibling (row);
      gtk_box_remove (GTK_BOX (self->rows), row);
    }

  gtk_widget_set_visible (self->empty, party->len == 0);
  gtk_widget_set_visible (self->scroller, party->len > 0);
  gtk_widget_set_visible (self->ticks, party->len > 0);
}

static void
on_edge_reached (PerilPartyList *self, GtkPositionType edge)
{
  if (edge != GTK_POS_BOTTOM || self->most_rows >= peril_desk_get_state (self->desk)->party->len)
    return;
  self->most_rows += ROWS_AT_A_TIME;
  update (self);
}

static void
dispose (GObject *object)
{
  g_clear_object (&PERIL_PARTY_LIST (object)->desk);
  G_OBJECT_CLASS (peril_party_list_parent_class)->dispose (object);
}

static void
peril_party_list_class_init (PerilPartyListClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = dispose;
  gtk_widget_class_set_template_from_resource (widget_class, PERIL_RESOURCE ("ui/party-list.ui"));
  gtk_widget_class_bind_template_child (widget_class, PerilPartyList, empty);
  gtk_widget_class_bind_template_child (widget_class, PerilPartyList, scroller);
  gtk_widget_class_bind_template_child (widget_class, PerilPartyList, rows);
  gtk_widget_class_bind_template_child (widget_class, PerilPartyList, ticks);
  gtk_widget_class_bind_template_callback (widget_class, on_edge_reached);
}

static void
peril_party_list_init (PerilPartyList *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->most_rows = ROWS_AT_A_TIME;
}

GtkWidget *
peril_party_list_new (PerilDesk *desk)
{
  PerilPartyList *self = g_object_new (peril_party_list_get_type (), NULL);

  self->desk = g_object_ref (desk);
  peril_connect (desk, "changed", update, self);
  peril_connect (desk, "ticked", update, self);
  update (self);
  return GTK_WIDGET (self);
}
