/* Expressions, tapes and distributions. */
#include "support/evening.h"

#include <math.h>

#include "dice/distribution.h"

static int
roll_with (const char *text, const char *dice, GError **error)
{
  g_auto (GStrv) answers = peril_tape_split (dice);
  g_autoptr (PerilTape) tape = peril_tape_new ((const char *const *) answers, PERIL_NEVER_ROLL, 0, 0);
  int total = tape->source.total (&tape->source, (PerilPurpose){ .why = "test" }, text, NULL);

  g_assert_true (peril_tape_finish (tape, error) || error != NULL);
  return total;
}

static void
test_expressions (void)
{
  g_assert_cmpint (roll_with ("2d6+3", "4,5", NULL), ==, 12);
  g_assert_cmpint (roll_with (" D% ", "00", NULL), ==, 100);
  g_assert_cmpint (roll_with ("d100", "08", NULL), ==, 8);
  g_assert_cmpint (roll_with ("1d10/2+20", "7", NULL), ==, 23);
  g_assert_cmpint (roll_with ("1d10/^2+20", "7", NULL), ==, 24);
  g_assert_cmpint (roll_with ("1d10", "0", NULL), ==, 10);
  g_assert_cmpint (roll_with ("4d6kh3", "2,6,2,5", NULL), ==, 13);
  g_assert_cmpint (roll_with ("4d6dl1", "2,6,1,5", NULL), ==, 13);
  g_assert_cmpint (roll_with ("2d20kl1", "17,4", NULL), ==, 4);
  g_assert_cmpint (roll_with ("2 * (1 d 4 + 1) - 10 - 2", "3", NULL), ==, -4);
  g_assert_cmpint (roll_with ("-7/2", "", NULL), ==, -4);
  g_assert_cmpint (roll_with ("-7/^2", "", NULL), ==, -3);
}

static void
test_errors_point_at_the_place (void)
{
  static const char *const cases[][2] = {
    { "2d6+*3", "position 5: 2d6+▸*3" },
    { "2d", "position 3" },
    { "(2d6", "bracket" },
    { "2d6)", "2d6▸)" },
    { "", "position 1" },
    { "0d6", "1,000 dice" },
    { "1001d6", "1,000 dice" },
    { "600d6+401d6", "1,000 dice" },
    { "1d1001", "1,000 sides" },
    { "3d6kh4", "3d6▸kh4" },
    { "6/(d4-2)", "zero" },
    { "1000001", "1,000,000" },
    { "1000000*1000000", "total" },
    { "2 3", "2 ▸3" },
    { "(((((((((((((((((((((((((((((((((1)))))))))))))))))))))))))))))))))", "32 deep" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GError) error = NULL;

      g_assert_null (peril_expression_parse (cases[i][0], &error));
      assert_error_says (&error, cases[i][1]);
    }
}

static void
test_bad_answers (void)
{
  static const char *const cases[][3] = {
    { "d6", "7", "cannot show" },   { "d6", "0", "cannot show" }, { "d100", "0", "cannot show" },
    { "d6", "red", "cannot show" }, { "2d6", "3", "Too few" },    { "d6", "3,3", "Too many" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GError) error = NULL;

      roll_with (cases[i][0], cases[i][1], &error);
      assert_error_says (&error, cases[i][2]);
    }
}

static void
test_roll_the_rest (void)
{
  g_autoptr (PerilTape) tape = peril_tape_new (PERIL_PAIRS ("6"), 1, 5, 5);
  g_autoptr (GArray) dice = g_array_new (FALSE, FALSE, sizeof (PerilDie));

  tape->source.total (&tape->source, (PerilPurpose){ 0 }, "3d6", dice);
  g_assert_true (peril_tape_finish (tape, NULL));
  g_assert_true (g_array_index (dice, PerilDie, 0).entered && g_array_index (dice, PerilDie, 0).face == 6);
  g_assert_false (g_array_index (dice, PerilDie, 1).entered || g_array_index (dice, PerilDie, 2).entered);
}

static GArray *
distribute (const char *text)
{
  g_autoptr (PerilExpression) expression = peril_expression_parse (text, NULL);

  return peril_distribution_new (expression, NULL);
}

static void
check_chance (const char *text, int total, double expected)
{
  g_autoptr (GArray) distribution = distribute (text);
  double chance = 0, sum = 0;

  for (guint i = 0; i < distribution->len; i++)
    {
      sum += g_array_index (distribution, PerilChance, i).chance;
      if (g_array_index (distribution, PerilChance, i).total == total)
        chance = g_array_index (distribution, PerilChance, i).chance;
    }
  g_assert_cmpfloat_with_epsilon (sum, 1, 1e-12);
  g_assert_cmpfloat_with_epsilon (chance / expected, 1, 1e-12);
}

static void
test_closed_forms (void)
{
  check_chance ("2d6", 7, 1 / 6.0);
  check_chance ("4d6kh3", 18, 21 / 1296.0);
  check_chance ("2d20kl1", 1, 39 / 400.0);
  check_chance ("1d10/2+20", 20, 0.1);

  /* The far tails: all ones; one 2; and two 2s or one 3. */
  check_chance ("100d100", 100, 1e-200);
  check_chance ("100d100", 9999, 100 * 1e-200);
  check_chance ("100d100", 102, (4950 + 100) * 1e-200);
  check_chance ("300d6kh2", 2, pow (6, -300));
  check_chance ("300d6kl1", 6, pow (6, -300));
  g_assert_null (distribute ("1000d1000kh500"));
}

/* Against counting every way that the dice can fall. */
static void
test_small_pools (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (2);

  for (int trial = 0; trial < 40; trial++)
    {
      int count = g_rand_int_range (random, 1, 5), sides = g_rand_int_range (random, 1, 6),
          ways = pow (sides, count);
      g_autofree char *text = g_strdup_printf ("%dd%dk%c%d", count, sides, trial % 2 ? 'h' : 'l',
                                               g_rand_int_range (random, 1, count + 1));
      int tally[21] = { 0 };

      for (int way = 0; way < ways; way++)
        {
          g_autoptr (GString) faces = g_string_new (NULL);

          for (int die = 0, rest = way; die < count; die++, rest /= sides)
            g_string_append_printf (faces, "%d,", rest % sides + 1);
          tally[roll_with (text, faces->str, NULL)]++;
        }
      for (int total = 0; total < 21; total++)
        if (tally[total] > 0)
          check_chance (text, total, (double) tally[total] / ways);
    }
}

int
main (int argc, char **argv)
{
  evening_init_tests (&argc, &argv);
  g_test_add_func ("/dice/expressions", test_expressions);
  g_test_add_func ("/dice/errors-point-at-the-place", test_errors_point_at_the_place);
  g_test_add_func ("/dice/bad-answers", test_bad_answers);
  g_test_add_func ("/dice/roll-the-rest", test_roll_the_rest);
  g_test_add_func ("/dice/closed-forms", test_closed_forms);
  g_test_add_func ("/dice/small-pools", test_small_pools);
  return g_test_run ();
}
