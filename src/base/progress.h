/* How long work reports to, and is cancelled by, another thread. Every function accepts NULL. */
#pragma once

#include "base/error.h"

typedef struct
{
  int cancelled;
  int thousandths;
} PerilProgress;

/* Records that @done of @total is done. Fails once the work has been cancelled. */
gboolean peril_progress_report (PerilProgress *progress, gint64 done, gint64 total, GError **error);

void peril_progress_cancel (PerilProgress *progress);
double peril_progress_get_fraction (PerilProgress *progress);
