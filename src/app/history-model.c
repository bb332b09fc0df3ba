#include "app/history-model.h"

enum
{
  FOLDED_ROWS = 14
};

struct _PerilHistoryModel
{
  GObject parent_instance;
  PerilDesk *desk;
  GArray *found;
  guint known;  /* entries that the list has been told of */
  guint folded; /* the oldest of those, which it is not shown yet */
};

static void list_model_init (GListModelInterface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE (PerilHistoryModel, peril_history_model, G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (G_TYPE_LIST_MODEL, list_model_init))

static GType
get_item_type (GListModel *model)
{
  return G_TYPE_OBJECT;
}

static guint
get_n_items (GListModel *model)
{
  PerilHistoryModel *self = PERIL_HISTORY_MODEL (model);

  return self->found != NULL ? self->found->len : self->known - self->folded;
}

static gpointer
get_item (GListModel *model, guint position)
{
  return position < get_n_items (model) ? g_object_new (G_TYPE_OBJECT, NULL) : NULL;
}

static void
list_model_init (GListModelInterface *iface)
{
  iface->get_item_type = get_item_type;
  iface->get_n_items = get_n_items;
  iface->get_item = get_item;
}

static const GArray *
get_entries (PerilHistoryModel *self)
{
  return peril_desk_get_session (self->desk)->index->entries;
}

const PerilEntry *
peril_history_model_get_entry (PerilHistoryModel *self, guint position)
{
  if (position >= get_n_items (G_LIST_MODEL (self)) || peril_desk_get_session (self->desk) == NULL)
    return NULL;

  guint index = self->found != NULL ? g_array_index (self->found, guint, self->found->len - 1 - position)
                                    : self->known - 1 - position;
  return index < get_entries (self)->len ? &g_array_index (get_entries (self), PerilEntry, index) : NULL;
}

void
peril_history_model_unfold (PerilHistoryModel *self)
{
  guint added = self->folded;

  self->folded = 0;
  if (self->found == NULL && added > 0)
    g_list_model_items_changed (G_LIST_MODEL (self), self->known - added, 0, added);
}

void
peril_history_model_catch_up (PerilHistoryModel *self)
{
  guint length = get_entries (self)->len, before = get_n_items (G_LIST_MODEL (self));

  if (length == self->known)
    return;

  /* Only a copy that has lost its history has fewer entries than before, and none of its rows stay. */
  guint shown = MIN (length, FOLDED_ROWS);
  guint kept = length > self->known ? MIN (before, shown - MIN (shown, length - self->known)) : 0;

  self->folded = self->known - kept;
  if (self->found == NULL && kept < before)
    g_list_model_items_changed (G_LIST_MODEL (self), kept, before - kept, 0);
  self->known = length;
  self->folded = length - shown;
  if (self->found == NULL)
    g_list_model_items_changed (G_LIST_MODEL (self), 0, 0, shown - kept);
}

void
peril_history_model_filter (PerilHistoryModel *self, GArray *found)
{
  guint before = get_n_items (G_LIST_MODEL (self));

  if (found == NULL && self->found == NULL)
    return;
  g_clear_pointer (&self->found, g_array_unref);
  self->found = found != NULL ? g_array_ref (found) : NULL;
  g_list_model_items_changed (G_LIST_MODEL (self), 0, before, get_n_items (G_LIST_MODEL (self)));
}

static void
finalize (GObject *object)
{
  g_object_unref (PERIL_HISTORY_MODEL (object)->desk);
  g_clear_pointer (&PERIL_HISTORY_MODEL (object)->found, g_array_unref);
  G_OBJECT_CLASS (peril_history_model_parent_class)->finalize (object);
}

static void
peril_history_model_class_init (PerilHistoryModelClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = finalize;
}

static void
peril_history_model_init (PerilHistoryModel *self)
{
}

PerilHistoryModel *
peril_history_model_new (PerilDesk *desk)
{
  PerilHistoryModel *self = g_object_new (peril_history_model_get_type (), NULL);

  self->desk = g_object_ref (desk);
  peril_history_model_catch_up (self);
  return self;
}
