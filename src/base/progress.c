#include "base/progress.h"

gboolean
peril_progress_report (PerilProgress *progress, gint64 done, gint64 total, GError **error)
{
  if (progress == NULL)
    return TRUE;

  g_atomic_int_set (&progress->thousandths, total > 0 ? (int) (1000.0 * done / total) : 0);
  return !g_atomic_int_get (&progress->cancelled)
         || peril_fail (error, PERIL_ERROR_CANCELLED, _ ("Cancelled."));
}

void
peril_progress_cancel (PerilProgress *progress)
{
  if (progress != NULL)
    g_atomic_int_set (&progress->cancelled, TRUE);
}

double
peril_progress_get_fraction (PerilProgress *progress)
{
  return progress != NULL ? g_atomic_int_get (&progress->thousandths) / 1000.0 : 0;
}
