/* Work that may take long. It always runs in a thread, but the main loop waits a moment for it, so that
 * quick work is finished within the same frame and only slow work goes on in the background. */
#pragma once

#include <gio/gio.h>

#include "base/progress.h"

typedef struct
{
  gboolean (*work) (gpointer data, PerilProgress *progress, GError **error);

  /* In the main thread, unless the job was abandoned. @error is NULL on success. */
  void (*done) (gpointer owner, gpointer data, const GError *error);
  GDestroyNotify free;
} PerilJobKind;

typedef struct PerilJob PerilJob;

/* Abandons any job in @slot, and keeps the new one there until it is done. Takes @data. */
void peril_job_start (PerilJob **slot, const PerilJobKind *kind, gpointer owner, gpointer data,
                      int patience_ms);

/* Cancels any job in @slot, whose owner then hears no more of it. An owner does this before it goes. */
void peril_job_abandon (PerilJob **slot);

/* Waits until the job's thread has finished, or the time is up. */
gboolean peril_job_wait (PerilJob *job, int patience_ms);

PerilProgress *peril_job_get_progress (PerilJob *job);
