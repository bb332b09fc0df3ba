/* A window's one piece of long work: a bar with its progress and a Cancel button, shown only if the work
 * takes long enough to notice. While it shows, the window must leave its session alone. */
#pragma once

#include "app/job.h"
#include "app/widgets.h"

G_DECLARE_FINAL_TYPE (PerilBusy, peril_busy, PERIL, BUSY, AdwBin)

/* Takes @data. It only says so if other work is running. */
void peril_busy_run (PerilBusy *self, const char *label, const PerilJobKind *kind, gpointer owner,
                     gpointer data);
gboolean peril_busy_is_running (PerilBusy *self);

/* Abandons any work, and waits for its thread. */
void peril_busy_stop (PerilBusy *self);
