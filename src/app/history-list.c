#include "app/history-list.h"

#include "app/history-model.h"
#include "app/history-row.h"
#include "app/search-bar.h"

struct _PerilHistoryList
{
  GtkBox parent_instance;
  GtkToggleButton *search_button;
  GtkWidget *heading;
  GtkLabel *empty;
  GtkScrolledWindow *scroller;
  GtkListView *list;
  PerilSearchBar *search; /* made when first wanted */
  PerilDesk *desk;
  PerilHistoryModel *model;
  GtkSingleSelection *selection;
  GHashTable *items; /* the GtkListItems that are bound, each with the status that it shows */
  guint unfold_source;
};

G_DEFINE_FINAL_TYPE (PerilHistoryList, peril_history_list, GTK_TYPE_BOX)

static void
set_up_item (PerilHistoryList *self, GtkListItem *item)
{
  gtk_list_item_set_child (item, peril_history_row_new ());
}

static void
bind_item (PerilHistoryList *self, GtkListItem *item)
{
  guint position = gtk_list_item_get_position (item);
  const PerilEntry *entry = peril_history_model_get_entry (self->model, position);

  if (entry == NULL)
    return;
  peril_history_row_show (gtk_list_item_get_child (item), peril_desk_get_session (self->desk), entry,
                          peril_history_model_get_entry (self->model, position - 1));
  g_hash_table_insert (self->items, item, GINT_TO_POINTER (entry->status));
}

static void
unbind_item (PerilHistoryList *self, GtkListItem *item)
{
  g_hash_table_remove (self->items, item);
}

/* Redraws the rows that were undone or redone, and the second, which may have handed on its heading. */
static void
refresh_items (PerilHistoryList *self)
{
  g_autoptr (GList) items = g_hash_table_get_keys (self->items);

  for (GList *item = items; item != NULL; item = item->next)
    {
      guint position = gtk_list_item_get_position (item->data);
      const PerilEntry *entry = peril_history_model_get_entry (self->model, position);

      if (entry != NULL
          && (position == 1
              || (int) entry->status != GPOINTER_TO_INT (g_hash_table_lookup (self->items, item->data))))
        bind_item (self, item->data);
    }
}

static void
show_newest (PerilHistoryList *self)
{
  gboolean any = g_list_model_get_n_items (G_LIST_MODEL (self->model)) > 0;

  peril_label_show (self->empty, any ? NULL
                                 : gtk_toggle_button_get_active (self->search_button)
                                     ? _ ("Nothing found")
                                     : _ ("Everything that happens is written here"));
  gtk_widget_set_visible (GTK_WIDGET (self->scroller), any);
  if (any)
    gtk_widget_activate_action (GTK_WIDGET (self->list), "list.scroll-to-item", "u", 0);
}

static void
on_changed (PerilHistoryList *self)
{
  gtk_single_selection_set_selected (self->selection, GTK_INVALID_LIST_POSITION);
  peril_history_model_catch_up (self->model);
  refresh_items (self);
}

static void
on_selected (PerilHistoryList *self)
{
  const PerilEntry *entry =
      peril_history_model_get_entry (self->model, gtk_single_selection_get_selected (self->selection));

  if (entry != NULL)
    peril_desk_show (self->desk, entry);
}

static void
on_found (PerilHistoryList *self)
{
  gtk_single_selection_set_selected (self->selection, GTK_INVALID_LIST_POSITION);
  peril_history_model_filter (self->model, peril_search_bar_get_found (self->search));
  show_newest (self);
}

static void
on_items_changed (PerilHistoryList *self, guint position)
{
  if (position == 0)
    show_newest (self);
}

static void
on_search_toggled (PerilHistoryList *self)
{
  if (self->search == NULL)
    {
      self->search = peril_search_bar_new (self->desk);
      peril_connect (self->search, "found", on_found, self);
      gtk_box_insert_child_after (GTK_BOX (self), GTK_WIDGET (self->search), self->heading);
      g_object_bind_property (self->search, "visible", self->search_button, "active", G_BINDING_DEFAULT);
    }
  peril_search_bar_set_open (self->search, gtk_toggle_button_get_active (self->search_button));
}

void
peril_history_list_search (PerilHistoryList *self, int id)
{
  gtk_toggle_button_set_active (self->search_button, TRUE);
  peril_search_bar_set_open (self->search, TRUE);
  if (id != 0)
    peril_search_bar_choose (self->search, id);
}

static void
unfold (PerilHistoryList *self)
{
  if (self->selection != NULL)
    peril_history_model_unfold (self->model);
}

static gboolean
unfold_later (gpointer data)
{
  PERIL_HISTORY_LIST (data)->unfold_source = 0;
  unfold (data);
  return G_SOURCE_REMOVE;
}

/* The rest of the history is wanted once the list is scrolled, or has room to spare. The model must not
 * change in the middle of a layout, which is when this is called. */
static void
on_scrolled (PerilHistoryList *self, GtkAdjustment *scroll)
{
  if (self->unfold_source == 0
      && (gtk_adjustment_get_value (scroll) > 0
          || gtk_adjustment_get_upper (scroll) <= gtk_adjustment_get_page_size (scroll)))
    self->unfold_source = g_idle_add (unfold_later, self);
}

static void
dispose (GObject *object)
{
  PerilHistoryList *self = PERIL_HISTORY_LIST (object);

  if (self->selection != NULL)
    {
      g_signal_handlers_disconnect_by_data (gtk_scrolled_window_get_vadjustment (self->scroller), self);
      gtk_list_view_set_model (self->list, NULL);
    }
  g_clear_handle_id (&self->unfold_source, g_source_remove);
  g_clear_object (&self->selection);
  g_clear_object (&self->desk);
  g_clear_pointer (&self->items, g_hash_table_unref);
  G_OBJECT_CLASS (peril_history_list_parent_class)->dispose (object);
}

static void
peril_history_list_class_init (PerilHistoryListClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = dispose;
  gtk_widget_class_set_template_from_resource (widget_class, PERIL_RESOURCE ("ui/history-list.ui"));
  gtk_widget_class_bind_template_child (widget_class, PerilHistoryList, search_button);
  gtk_widget_class_bind_template_child (widget_class, PerilHistoryList, heading);
  gtk_widget_class_bind_template_child (widget_class, PerilHistoryList, empty);
  gtk_widget_class_bind_template_child (widget_class, PerilHistoryList, scroller);
  gtk_widget_class_bind_template_child (widget_class, PerilHistoryList, list);
  gtk_widget_class_bind_template_callback (widget_class, set_up_item);
  gtk_widget_class_bind_template_callback (widget_class, unfold);
  gtk_widget_class_bind_template_callback (widget_class, bind_item);
  gtk_widget_class_bind_template_callback (widget_class, unbind_item);
  gtk_widget_class_bind_template_callback (widget_class, on_search_toggled);
}

static void
peril_history_list_init (PerilHistoryList *self)
{
  self->items = g_hash_table_new (NULL, NULL);
  gtk_widget_init_template (GTK_WIDGET (self));
}

PerilHistoryList *
peril_history_list_new (PerilDesk *desk)
{
  PerilHistoryList *self = g_object_new (peril_history_list_get_type (), NULL);

  self->desk = g_object_ref (desk);
  self->model = peril_history_model_new (desk);
  self->selection = g_object_new (GTK_TYPE_SINGLE_SELECTION, "autoselect", FALSE, "can-unselect", TRUE, NULL);
  gtk_single_selection_set_model (self->selection, G_LIST_MODEL (self->model));
  g_object_unref (self->model);
  gtk_list_view_set_model (self->list, GTK_SELECTION_MODEL (self->selection));

  peril_connect (desk, "changed", on_changed, self);
  peril_connect (self->selection, "selection-changed", on_selected, self);
  peril_connect (self->selection, "items-changed", on_items_changed, self);
  peril_connect (gtk_scrolled_window_get_vadjustment (self->scroller), "changed", on_scrolled, self);
  peril_connect (gtk_scrolled_window_get_vadjustment (self->scroller), "value-changed", on_scrolled, self);
  show_newest (self);
  return self;
}
