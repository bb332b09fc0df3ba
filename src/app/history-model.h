/* The history as a list model, newest first. Its items are empty: a row is read from the file, by its
 * position, only when it is shown. */
#pragma once

#include "app/desk.h"

G_DECLARE_FINAL_TYPE (PerilHistoryModel, peril_history_model, PERIL, HISTORY_MODEL, GObject)

/* GtkListView builds and lays out two hundred rows if it has them, so the model starts folded: it admits to
 * only the newest few. A new event folds it again. */
PerilHistoryModel *peril_history_model_new (PerilDesk *desk);
void peril_history_model_unfold (PerilHistoryModel *self);

/* Takes in what has happened since it last looked. */
void peril_history_model_catch_up (PerilHistoryModel *self);

/* Shows only the entries whose indexes are in @found, or all for NULL. */
void peril_history_model_filter (PerilHistoryModel *self, GArray *found);

/* NULL past the end. */
const PerilEntry *peril_history_model_get_entry (PerilHistoryModel *self, guint position);
