#include "base/wall-time.h"

#include "base/i18n.h"

char *
peril_time_now (void)
{
  g_autoptr (GDateTime) now = g_date_time_new_now_local ();

  return g_date_time_format (now, "%Y-%m-%dT%H:%M:%S%:z");
}

char *
peril_time_describe_date (const char *time)
{
  g_autofree char *midnight = g_strdup_printf ("%.*sT00:00:00Z", PERIL_DATE_LENGTH, time);
  g_autoptr (GDateTime) date = g_date_time_new_from_iso8601 (midnight, NULL);

  /* Translators: a date, in the codes of g_date_time_format(). */
  return date != NULL ? g_date_time_format (date, _ ("%A %-d %B %Y")) : g_strdup (_ ("Unknown date"));
}

gboolean
peril_time_same_date (const char *a, const char *b)
{
  return strncmp (a, b, PERIL_DATE_LENGTH) == 0;
}
