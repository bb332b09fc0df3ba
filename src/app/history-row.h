/* A row of the history. GtkListView makes two hundred at a time, so it is one label. */
#pragma once

#include "app/widgets.h"
#include "session/session.h"

GtkWidget *peril_history_row_new (void);

/* The row is headed by its date if the one above, @newer, is NULL or from another day. */
void peril_history_row_show (GtkWidget *row, const PerilSession *session, const PerilEntry *entry,
                             const PerilEntry *newer);
