/* Game time: durations such as "3r", "1h30min" or "6 hours", and the clock. */
#pragma once

#include "base/error.h"

enum
{
  PERIL_MINUTE = 60,
  PERIL_HOUR = 60 * PERIL_MINUTE,
  PERIL_DAY = 24 * PERIL_HOUR,
};

/* The clock stops short of 2^53 seconds, so that any JSON reader takes it exactly. */
#define PERIL_MAX_CLOCK G_GINT64_CONSTANT (1000000000000000)

/* Rounds stay apart from seconds, since a house rule says how long a round is. */
typedef struct
{
  gint64 seconds;
  gint64 rounds;
} PerilDuration;

gboolean peril_duration_parse (const char *text, PerilDuration *duration, GError **error);
gint64 peril_duration_to_seconds (PerilDuration duration, int round_seconds);

/* The short form, which is the same in every language and parses back. */
char *peril_duration_to_text (PerilDuration duration);

/* In words. A short time that is a whole number of rounds is given in rounds. */
char *peril_duration_describe (gint64 seconds, int round_seconds);

/* "Day 1 00:00:12" */
char *peril_clock_describe (gint64 clock);
