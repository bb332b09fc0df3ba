/* Numbers, durations, names and fields, as people type them. */
#include "support/evening.h"

#include "base/number.h"
#include "base/text.h"

static void
check_field (const PerilField *field, const char *text, const char *saved, const char *complaint)
{
  g_autoptr (GError) error = NULL;
  PerilValue value;

  g_assert_cmpint (peril_field_parse (field, text, &value, &error), ==, complaint == NULL);
  g_assert_cmpstr (value.text, ==, saved);
  if (complaint != NULL)
    assert_error_says (&error, complaint);
  g_free (value.text);
}

static void
test_numbers (void)
{
  const PerilField whole = { .unit = "%", .max = 100 }, signed_whole = { .flags = PERIL_FIELD_SIGNED };
  const PerilField decimal = { .kind = PERIL_FIELD_DECIMAL, .unit = "m", .flags = PERIL_FIELD_POSITIVE };

  check_field (&whole, "\u00a0080,0 % ", "80", NULL);
  check_field (&whole, "101", NULL, "100 or less");
  check_field (&whole, "-1", NULL, "0 or more");
  check_field (&whole, "2.5", NULL, "whole number");
  check_field (&whole, "2d6", NULL, "not a number");
  check_field (&whole, "1e2", NULL, "not a number");
  check_field (&whole, "", NULL, "needed");
  check_field (&signed_whole, "−1000000", "-1000000", NULL);
  check_field (&signed_whole, "+7", "7", NULL);
  check_field (&signed_whole, "－２６", "-26", NULL);
  check_field (&signed_whole, "1000001", NULL, "1,000,000");
  check_field (&signed_whole, "99999999999999999999", NULL, "1,000,000");
  check_field (&signed_whole, "1,000", NULL, "thousands or decimals");
  check_field (&decimal, "7,50m", "7.5", NULL);
  check_field (&decimal, ",25", "0.25", NULL);
  check_field (&decimal, "0", NULL, "above 0");
  check_field (&decimal, "15 ft", NULL, "not a number");
  check_field (&decimal, "0.0000000001", NULL, "nine decimals");
}

static void
test_durations (void)
{
  static const struct
  {
    const char *text;
    gint64 seconds;
  } good[] = {
    { "3r", 18 },         { "3 turns", 18 }, { "10min", 600 },   { "1h30min", 5400 },
    { "6 Hours", 21600 }, { "2d", 172800 },  { "1,5h", 5400 },   { "1 day, 1 round", 86406 },
    { "0", 0 },           { "1w", 604800 },  { "1y", 31536000 },
  };
  PerilDuration duration;

  for (guint i = 0; i < G_N_ELEMENTS (good); i++)
    {
      g_assert_true (peril_duration_parse (good[i].text, &duration, NULL));
      g_assert_cmpint (peril_duration_to_seconds (duration, 6), ==, good[i].seconds);
    }
  for (const char *const *bad = PERIL_PAIRS ("", "soon", "5", "-3r", "1h30", "0.5r", "1.5s", "1000001d",
                                             "999999y", "3 fortnights");
       *bad != NULL; bad++)
    g_assert_false (peril_duration_parse (*bad, &duration, NULL));
}

static void
test_describing_time (void)
{
  g_autofree char *rounds = peril_duration_describe (18, 6);
  g_autofree char *mixed = peril_duration_describe (PERIL_DAY + 2 * PERIL_MINUTE, 6);
  g_autofree char *clock = peril_clock_describe (PERIL_DAY + 3723);

  g_assert_cmpstr (rounds, ==, "3 rounds");
  g_assert_cmpstr (mixed, ==, "1 day, 2 minutes");
  g_assert_cmpstr (clock, ==, "Day 2 01:02:03");
}

static void
test_percentages (void)
{
  g_assert_cmpstr (peril_numeral_percent (1e-9).text, ==, "<0.1%");
  g_assert_cmpstr (peril_numeral_percent (0.028).text, ==, "2.8%");
  g_assert_cmpstr (peril_numeral_percent (0.6).text, ==, "60%");
  g_assert_cmpstr (peril_numeral_percent (0.9999).text, ==, ">99%");
  g_assert_cmpstr (peril_numeral_percent (1).text, ==, "100%");
}

static void
test_names (void)
{
  g_autofree char *long_name = g_strnfill (PERIL_MAX_NAME + 1, 'x');
  g_autofree char *folded = peril_text_fold ("JOÃO Søren ΟΔΥΣΣΕΎΣ");

  g_assert_true (peril_text_same ("Joa\u0303o", " JOÃO"));
  g_assert_true (peril_text_same ("Straße", "STRASSE"));
  g_assert_false (peril_text_same ("João", "Joao"));
  g_assert_cmpstr (folded, ==, "joao soren οδυσσευσ");
  check_field (&peril_name_field, long_name + 1, long_name + 1, NULL);
  check_field (&peril_name_field, long_name, NULL, "200");
  check_field (&peril_name_field, "a\nb", NULL, "single line");
  check_field (&peril_name_field, "\xff", NULL, "UTF-8");
}

static void
test_pairs (void)
{
  g_autoptr (Evening) e = evening_new ("primoria", "A lf=50 sta=70 agi=55");

  refused (e, "fall A height=3 height=4", NULL, "twice");
  refused (e, "fall A hight=3", NULL, "The fields are height,");
  refused (e, "fall A height=3 controlled=maybe", NULL, "controlled: Must be yes or no");
  refused (e, "put-out A how=aided rounds=2", NULL, "only with how=doused");
  refused (e, "hurt A amount=-3", NULL, "0 or more");
}

int
main (int argc, char **argv)
{
  evening_init_tests (&argc, &argv);
  g_test_add_func ("/input/numbers", test_numbers);
  g_test_add_func ("/input/durations", test_durations);
  g_test_add_func ("/input/describing-time", test_describing_time);
  g_test_add_func ("/input/percentages", test_percentages);
  g_test_add_func ("/input/names", test_names);
  g_test_add_func ("/input/pairs", test_pairs);
  return g_test_run ();
}
