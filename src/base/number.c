#include "base/number.h"

#include "base/bounds.h"

static gboolean
scan_minus (const char **cursor)
{
  gboolean minus = **cursor == '-' || g_str_has_prefix (*cursor, "−");

  if (minus || **cursor == '+')
    *cursor = g_utf8_next_char (*cursor);
  return minus;
}

static gboolean
starts_fraction (const char *at)
{
  return (*at == '.' || *at == ',') && g_ascii_isdigit (at[1]);
}

gboolean
peril_number_scan (const char **cursor, gint64 *billionths, GError **error)
{
  const char *at = *cursor;
  gboolean minus = scan_minus (&at);
  gint64 value = 0;

  if (!g_ascii_isdigit (*at) && !starts_fraction (at))
    return peril_refuse (error, _ ("“%.60s” is not a number."), *cursor);

  for (; g_ascii_isdigit (*at); at++)
    value = MIN (value * 10 + (*at - '0'), PERIL_MAX_NUMBER + 1);
  value *= PERIL_ONE;

  if (value > 0 && starts_fraction (at) && g_str_has_prefix (at + 1, "000") && !g_ascii_isdigit (at[4]))
    return peril_refuse (
        error, _ ("“%.60s” could mean thousands or decimals. Write it without the separator."), *cursor);

  if (starts_fraction (at))
    for (gint64 place = PERIL_ONE / 10; g_ascii_isdigit (*++at); place /= 10)
      {
        if (place == 0 && *at != '0')
          return peril_refuse (error, _ ("“%.60s” has more than nine decimals."), *cursor);
        value += place * (*at - '0');
      }

  if (value > PERIL_MAX_NUMBER * PERIL_ONE)
    return peril_refuse (error, _ ("“%.60s” is beyond the limit of ±1,000,000."), *cursor);

  *billionths = minus ? -value : value;
  *cursor = at;
  return TRUE;
}

char *
peril_number_format (gint64 billionths)
{
  char *text = g_strdup_printf ("%s%d.%09d", billionths < 0 ? "-" : "", (int) (ABS (billionths) / PERIL_ONE),
                                (int) (ABS (billionths) % PERIL_ONE));
  char *end = text + strlen (text);

  while (end[-1] == '0')
    end--;
  end[end[-1] == '.' ? -1 : 0] = '\0';
  return text;
}

static PerilNumeral
numeral (gint64 number, const char *plus)
{
  PerilNumeral out;

  g_snprintf (out.text, sizeof out.text, "%s%" G_GINT64_FORMAT, number < 0 ? "−" : plus, ABS (number));
  return out;
}

PerilNumeral
peril_numeral (gint64 number)
{
  return numeral (number, "");
}

PerilNumeral
peril_numeral_signed (gint64 number)
{
  return numeral (number, "+");
}

PerilNumeral
peril_numeral_percent (double chance)
{
  /* Chances that should add up to 1 miss it by a few units in the last place. */
  const double certain = 1 - 1e-12;
  double percent = 100 * chance;
  PerilNumeral out;

  if (percent > 0 && percent < 0.1)
    g_snprintf (out.text, sizeof out.text, "<%.1f%%", 0.1);
  else if (percent > 99 && chance < certain)
    g_snprintf (out.text, sizeof out.text, ">99%%");
  else
    g_snprintf (out.text, sizeof out.text, "%.*g%%", percent < 9.95 ? 2 : 3,
                percent < 9.95 ? percent : (int) (percent + 0.5));
  return out;
}

gint64
peril_divide_down (gint64 dividend, gint64 divisor)
{
  return dividend / divisor - (dividend % divisor != 0 && (dividend < 0) != (divisor < 0));
}

gint64
peril_divide_up (gint64 dividend, gint64 divisor)
{
  return -peril_divide_down (-dividend, divisor);
}
