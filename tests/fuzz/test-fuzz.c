/* A short, seeded run of each fuzz target. */
#include "fuzz/targets.h"

enum
{
  RUNS = 600
};

static void
mutate (GString *text, GRand *random)
{
  static const char *const pieces[] = { "\"",      "{",       "]", ",", "\n", "-",    "0",    "99999999999",
                                        "\\u0000", "\\ud800", "(", "d", "é",  "\xff", "null", "1e9" };
  gsize at = g_rand_int_range (random, 0, text->len + 1);
  gsize span = g_rand_int_range (random, 0, MIN (text->len - at, 11) + 1);

  if (g_rand_boolean (random))
    g_string_erase (text, at, span);
  if (g_rand_boolean (random))
    g_string_insert (text, at, pieces[g_rand_int_range (random, 0, G_N_ELEMENTS (pieces))]);
}

static void
test_target (gconstpointer data)
{
  const FuzzTarget *target = data;
  g_autoptr (GPtrArray) seeds = target->make_seeds ();
  g_autoptr (GRand) random = g_rand_new_with_seed (1);

  for (guint run = 0; run < RUNS; run++)
    {
      g_autoptr (GString) text = g_string_new (seeds->pdata[run % seeds->len]);

      for (int changes = g_rand_int_range (random, 1, 5); changes > 0; changes--)
        mutate (text, random);
      target->run (text->str, text->len);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  for (const FuzzTarget *target = fuzz_targets; target->name != NULL; target++)
    {
      g_autofree char *path = g_strconcat ("/fuzz/", target->name, NULL);

      g_test_add_data_func (path, target, test_target);
    }
  return g_test_run ();
}
