/* The odds, against closed forms and against what seeded dice really do. */
#include "support/repertoire.h"

#include <math.h>

#include "model/catalog.h"
#include "model/forecast.h"

enum
{
  TRIALS = 400
};

static PerilValues *
parse_command (const Evening *e, const char *command, const PerilAction **action)
{
  g_auto (GStrv) words = g_strsplit (command, " ", -1);

  *action = evening_find_action (e, words[0]);
  return peril_values_parse ((*action)->fields, (const char *const *) words + 2, NULL);
}

static PerilOdds *
get_odds (const Evening *e, const char *command, gint64 seconds, GError **error)
{
  const PerilAction *action;
  g_autoptr (PerilValues) values = parse_command (e, command, &action);
  g_autoptr (PerilOdds) odds = peril_odds_new (evening_state (e), evening_find (e, "A"), action, values,
                                               PERIL_ODDS_EACH_MARK, NULL, error);

  return odds != NULL && peril_odds_advance (odds, seconds, error) ? g_steal_pointer (&odds) : NULL;
}

static void
check_condition (const Evening *e, const char *command, gint64 seconds, const char *condition,
                 double expected)
{
  g_autoptr (PerilOdds) odds = get_odds (e, command, seconds, NULL);
  g_autoptr (GArray) conditions = peril_odds_get_conditions (odds);
  double chance = 0;

  for (guint i = 0; i < conditions->len; i++)
    if (g_str_equal (g_array_index (conditions, PerilNamedChance, i).name, condition))
      chance = g_array_index (conditions, PerilNamedChance, i).chance;
  g_assert_cmpfloat_with_epsilon (chance, expected, 1e-12);
}

static void
test_closed_forms (void)
{
  g_autoptr (Evening) zefrs = evening_new ("zefrs", "A damage=9");
  g_autoptr (Evening) primoria = evening_new ("primoria", "A lf=22 sta=30 agi=55 swimming=25");
  g_autoptr (Evening) srd5 = evening_new ("srd5", "A hp=6");

  check_condition (zefrs, "fall A height=20", 0, "stunned", 0.78);
  check_condition (zefrs, "fall A height=20", 0, "wound-torso", 0.11 * 0.3 * 0.37);
  check_condition (primoria, "fall A height=15", 0, "dead", 0.8);
  check_condition (primoria, "swim A", PERIL_HOUR, "dead", pow (0.75, 3));
  check_condition (primoria, "fire A volume=1 stays=yes ignition=10", 12, "burning", 1 - pow (0.9, 3));
  check_condition (srd5, "fall A height=20", 0, "dead", 1 / 36.0);
  check_condition (srd5, "poison A preset=malice roll=advantage", 0, "blinded", 0.7 * 0.7);
  check_condition (srd5, "poison A preset=malice roll=disadvantage", 0, "blinded", 1 - 0.3 * 0.3);

  /* Dead within two death saves: a 1 and any failure, in either order. */
  check_condition (srd5, "hurt A amount=6", 12, "dead", 0.05 * 0.45 + 0.4 * 0.05);
}

static void
test_too_many (void)
{
  g_autoptr (Evening) e = evening_new ("primoria", "A lf=1000000 sta=30 agi=55");
  g_autoptr (GError) error = NULL;

  g_assert_null (get_odds (e, "hurt A amount=1000d1000kh500", 0, &error));
  g_assert_error (error, PERIL_ERROR, PERIL_ERROR_TOO_MANY);
}

static PerilForecast *
forecast (const Evening *e, const char *command)
{
  const PerilAction *action;
  g_autoptr (PerilValues) values = parse_command (e, command, &action);

  return peril_forecast_new (evening_state (e), (PerilTarget){ .id = 1 }, action, values, NULL);
}

static void
test_forecasts (void)
{
  g_autoptr (Evening) zefrs = evening_new ("zefrs", "A damage=4 role=enemy");
  g_autoptr (Evening) primoria = evening_new ("primoria", "A lf=50 sta=70 agi=55");
  g_autoptr (PerilForecast) fall = forecast (zefrs, "fall A height=10");
  g_autoptr (PerilForecast) fire = forecast (primoria, "fire A volume=3");
  g_autoptr (PerilForecast) cure = forecast (primoria, "cure A");

  g_assert_cmpstr (fall->now, ==, "loses 0–4 Damage · down 6% · stunned 48% · wounded 6%");
  g_assert_cmpuint (fall->harm->len, ==, 5);
  g_assert_cmpstr (fire->now, ==, "loses 12 LF · burning 50%");
  g_assert_cmpstr (fire->later, ==, "After 1 minute unaided: loses 12–50 LF · dead 50%");
  g_assert_true (fire->dire);
  g_assert_false (cure->applies);
}

/* Plays the command and then the time, without recording either. */
static PerilState *
roll_once (const Evening *e, const char *command, gint64 seconds, guint trial)
{
  PerilRequest request = { .targets = &(PerilTarget){ .id = 1 }, .n_targets = 1 };
  g_autoptr (PerilValues) values = parse_command (e, command, &request.action);
  g_autoptr (PerilTape) tape = peril_tape_new (NULL, 0, 99, trial);

  request.values = values;

  g_autoptr (PerilEvent) action = peril_play_action (evening_state (e), &request, tape, NULL);
  g_autoptr (PerilEvent) advance = peril_play_advance (action->state, seconds, FALSE, tape, NULL, NULL);
  return peril_state_ref (advance->state);
}

static void
check_frequency (guint count, double chance)
{
  g_assert_cmpfloat (fabs (count - TRIALS * chance), <=,
                     4.5 * sqrt (TRIALS * fabs (chance * (1 - chance))) + (chance < 0.05 ? 2 : 1e-6));
}

static void
compare_with_dice (const Evening *e, const char *command, gint64 seconds)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (PerilOdds) odds = get_odds (e, command, seconds, &error);

  if (odds == NULL)
    g_error ("“%s”: %s", command, error->message);

  g_autoptr (GArray) conditions = peril_odds_get_conditions (odds);
  g_autoptr (GPtrArray) rolled = g_ptr_array_new_with_free_func ((GDestroyNotify) peril_character_unref);

  for (guint trial = 0; trial < TRIALS; trial++)
    {
      g_autoptr (PerilState) state = roll_once (e, command, seconds, trial);

      g_ptr_array_add (rolled, peril_character_ref (state->party->pdata[0]));
    }

  for (guint i = 0; i < conditions->len; i++)
    {
      guint count = 0;

      for (guint trial = 0; trial < TRIALS; trial++)
        count +=
            peril_character_has (rolled->pdata[trial], g_array_index (conditions, PerilNamedChance, i).name);
      check_frequency (count, g_array_index (conditions, PerilNamedChance, i).chance);
    }
  for (guint stat = 0; stat < peril_sheet_count_stats (evening_state (e)->rules->game->sheet); stat++)
    {
      g_autoptr (GArray) values = peril_odds_get_stat (odds, stat);
      guint covered = 0;

      for (guint i = 0; i < values->len; i++)
        {
          guint count = 0;

          for (guint trial = 0; trial < TRIALS; trial++)
            count += peril_character_get (rolled->pdata[trial], stat)
                     == g_array_index (values, PerilChance, i).total;
          check_frequency (count, g_array_index (values, PerilChance, i).chance);
          covered += count;
        }
      g_assert_cmpuint (covered, ==, values->len > 0 ? TRIALS : 0);
    }
}

/* From the start, plays more and more of the commands before this one, until it applies. */
static void
prepare (Evening *e, const char *const *commands, guint index)
{
  for (guint attempt = 0; attempt < 300; attempt++)
    {
      while (e->session->index->in_force->len > 3)
        play (e, "undo", "", NULL);
      for (guint back = MIN (attempt % 6, index); back > 0; back--)
        evening_try (e, commands[index - back], NULL, NULL);

      g_autoptr (PerilOdds) odds = get_odds (e, commands[index], 0, NULL);
      if (odds != NULL)
        return;
    }
  g_error ("“%s” never applied", commands[index]);
}

static void
check_game (gconstpointer data)
{
  const Repertoire *repertoire = data;
  g_autoptr (Evening) e = repertoire_begin (repertoire);
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  g_autoptr (GHashTable) tried = g_hash_table_new (NULL, NULL);

  g_strv_builder_addv (builder, (const char **) repertoire->commands);
  g_strv_builder_add_many (builder, "hurt A amount=2d4", "heal A amount=1d4", "kill A", "revive A",
                           "note A text=x", "roll A dice=d6", NULL);

  g_auto (GStrv) commands = g_strv_builder_end (builder);
  e->hasty = TRUE;
  for (guint i = 0; commands[i] != NULL; i++)
    {
      const PerilAction *action;
      g_autoptr (PerilValues) values = parse_command (e, commands[i], &action);
      PerilMoment now = peril_state_get_moment (evening_state (e), evening_find (e, "A"));

      prepare (e, (const char *const *) commands, i);
      compare_with_dice (
          e, commands[i],
          action->horizon != NULL ? MIN (action->horizon (action, values, &now), 4 * PERIL_DAY) / 2 : 0);
      g_hash_table_add (tried, (gpointer) action);
    }

  /* All but `set` and `end`, which roll nothing; and one more, the referee's own. */
  g_assert_cmpuint (g_hash_table_size (tried), ==,
                    peril_catalog_get (evening_state (e)->rules->game)->actions->len - 2 + 1);
}

int
main (int argc, char **argv)
{
  evening_init_tests (&argc, &argv);
  g_test_add_func ("/odds/closed-forms", test_closed_forms);
  g_test_add_func ("/odds/too-many", test_too_many);
  g_test_add_func ("/odds/forecasts", test_forecasts);
  repertoire_add_tests ("/odds/frequencies", check_game);
  return g_test_run ();
}
