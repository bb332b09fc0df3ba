#include "base/duration.h"

#include "base/bounds.h"
#include "base/number.h"
#include "base/text.h"

enum
{
  ROUND = 0,
  YEAR = 365 * PERIL_DAY,
  MOST_ROUNDS_DESCRIBED = 30
};

static const struct
{
  int seconds;
  const char *words;
} units[] = {
  /* Translators: every way to write this unit in a duration, in lower case, separated by spaces. */
  { ROUND, N_ ("r round rounds turn turns") },
  { 1, N_ ("s sec secs second seconds") },
  { PERIL_MINUTE, N_ ("m min mins minute minutes") },
  { PERIL_HOUR, N_ ("h hr hrs hour hours") },
  { PERIL_DAY, N_ ("d day days") },
  { 7 * PERIL_DAY, N_ ("w week weeks") },
  { YEAR, N_ ("y year years") },
};

/* Returns the unit's length in seconds, ROUND, or -1. English is understood in every language. */
static int
scan_unit (const char **cursor)
{
  const char *start = peril_text_skip_space (*cursor);

  for (*cursor = start; g_unichar_isalpha (g_utf8_get_char (*cursor));)
    *cursor = g_utf8_next_char (*cursor);

  g_autofree char *word = g_strndup (start, *cursor - start);
  for (guint i = 0; i < G_N_ELEMENTS (units); i++)
    if (peril_text_is_one_of (word, units[i].words))
      return units[i].seconds;
  return -1;
}

static gboolean
refuse_duration (const char *text, GError **error)
{
  return peril_refuse (error, _ ("“%.60s” is not a duration. Write it like 3r, 10min, 1h30min or 2 days."),
                       text);
}

static gboolean
scan_term (const char **cursor, const char *text, PerilDuration *duration, GError **error)
{
  gint64 count;

  if (!g_ascii_isdigit (**cursor))
    return refuse_duration (text, error);
  if (!peril_number_scan (cursor, &count, error))
    return FALSE;
  if (count == 0 && *peril_text_skip_space (*cursor) == '\0')
    return TRUE;

  int unit = scan_unit (cursor);
  if (unit < 0)
    return refuse_duration (text, error);

  gint64 size = MAX (unit, 1);
  gint64 part = count % PERIL_ONE * size;
  if (part % PERIL_ONE != 0)
    return peril_refuse (error, _ ("“%.60s” is not a whole number of seconds or rounds."), text);

  *(unit == ROUND ? &duration->rounds : &duration->seconds) += count / PERIL_ONE * size + part / PERIL_ONE;
  if (duration->rounds > PERIL_MAX_NUMBER || duration->seconds > (gint64) PERIL_MAX_NUMBER * PERIL_DAY)
    return peril_refuse (error, _ ("“%.60s” is beyond the limit of 1,000,000 days or rounds."), text);
  return TRUE;
}

gboolean
peril_duration_parse (const char *text, PerilDuration *duration, GError **error)
{
  const char *at = peril_text_skip_space (text);

  *duration = (PerilDuration){ 0 };
  do
    {
      if (!scan_term (&at, text, duration, error))
        return FALSE;
      at = peril_text_skip_space (at + (*at == ','));
    }
  while (*at != '\0');
  return TRUE;
}

gint64
peril_duration_to_seconds (PerilDuration duration, int round_seconds)
{
  return duration.seconds + duration.rounds * round_seconds;
}

typedef struct
{
  int days, hours, minutes, seconds;
} Parts;

static Parts
split (gint64 seconds)
{
  return (Parts){ MIN (seconds / PERIL_DAY, G_MAXINT - 1), seconds / PERIL_HOUR % 24,
                  seconds / PERIL_MINUTE % 60, seconds % 60 };
}

char *
peril_duration_to_text (PerilDuration duration)
{
  static const char *const symbols[] = { "d", "h", "min", "s", "r" };
  Parts parts = split (duration.seconds);
  const int counts[] = { parts.days, parts.hours, parts.minutes, parts.seconds, (int) duration.rounds };
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < G_N_ELEMENTS (counts); i++)
    if (counts[i] > 0)
      g_string_append_printf (text, "%d%s", counts[i], symbols[i]);
  return g_string_free (text->len > 0 ? text : g_string_append_c (text, '0'), FALSE);
}

char *
peril_duration_describe (gint64 seconds, int round_seconds)
{
  gint64 rounds = seconds / round_seconds;

  if (seconds % round_seconds == 0 && seconds % PERIL_MINUTE != 0 && rounds <= MOST_ROUNDS_DESCRIBED)
    return g_strdup_printf (ngettext ("%d round", "%d rounds", rounds), (int) rounds);

  Parts parts = split (seconds);
  GString *text = g_string_new (NULL);

  if (parts.days > 0)
    peril_text_append_item (text, ngettext ("%d day", "%d days", parts.days), parts.days);
  if (parts.hours > 0)
    peril_text_append_item (text, ngettext ("%d hour", "%d hours", parts.hours), parts.hours);
  if (parts.minutes > 0)
    peril_text_append_item (text, ngettext ("%d minute", "%d minutes", parts.minutes), parts.minutes);
  if (parts.seconds > 0 || text->len == 0)
    peril_text_append_item (text, ngettext ("%d second", "%d seconds", parts.seconds), parts.seconds);
  return g_string_free (text, FALSE);
}

char *
peril_clock_describe (gint64 clock)
{
  Parts parts = split (clock);

  return g_strdup_printf (_ ("Day %d %02d:%02d:%02d"), parts.days + 1, parts.hours, parts.minutes,
                          parts.seconds);
}
