/* Real time, as the session file holds it: "2027-01-02T21:15:00+01:00". It is local time where it was
 * written, so an evening keeps its date wherever the file is read. */
#pragma once

#include <glib.h>

enum
{
  PERIL_DATE_LENGTH = sizeof "2027-01-02" - 1
};

char *peril_time_now (void);

/* "Saturday 2 January 2027". Only the date part of @time is needed. */
char *peril_time_describe_date (const char *time);

gboolean peril_time_same_date (const char *a, const char *b);
