/* The referee's own hazards: their rules, their files and the shelf. */
#include "support/evening.h"

#include "games/games.h"
#include "model/definition.h"
#include "session/hazard-file.h"
#include "session/shelf.h"

static void
test_results (void)
{
  g_autoptr (Evening) e = evening_new ("zefrs", "A damage=20 stamina=6 movement=4");

  evening_define (e, "name=Gas check=stamina difficulty=6 white-harm=1d4 white-condition=Stunned "
                     "white-duration=2r yellow-harm=1 yellow-stat=movement red-condition=immune");
  play (e, "gas A", "49,3", "A damage=17 +stunned");
  play (e, "swim A water=10", "", "A damage=16");
  play (e, "advance 2r", "", "A -stunned");
  play (e, "gas A", "48", "A damage=16 movement=4");
  play (e, "gas A modifier=10", "50", "A movement=3");
  play (e, "gas A", "red", NULL);
  play (e, "advance 1y", "", "A +immune");
  play (e, "end A effect=immune", "", "A -immune");
}

static void
test_timing (void)
{
  g_autoptr (Evening) e =
      evening_new ("primoria", "A lf=50 sta=70 agi=50", "B lf=50 sta=70 agi=50", "C lf=50 sta=70 agi=50");

  evening_define (e, "name=Drip delay=1h repeat=times times=3 every=10min failure-harm=2");
  evening_define (e, "name=Net check=agi difficulty=10 repeat=until-success every=1r failure-harm=1");
  evening_define (e, "name=Curse repeat=until-ended every=1d failure-harm=5 failure-stat=agi");
  evening_define (e, "name=Weight check=str");
  refused (e, "weight A", NULL, "not on their sheet");
  play (e, "drip A", "", "A lf=50 +drip");
  refused (e, "drip A", "", "already");
  play (e, "net B", "41", "B lf=49 +net");
  play (e, "curse C", "", "C agi=45");
  e->stop = TRUE;
  play (e, "advance 2d", "41,40", "clock=3600 A lf=48 B lf=48 -net");
  play (e, "advance 47h", "", "A lf=44 -drip C agi=35");
  play (e, "end-curse C", "", "C -curse");

  evening_define (e, "name=Fumes check=agi repeat=until-ended every=1r failure-condition=Unconscious");
  play (e, "fumes A", "1", NULL);
  play (e, "advance 9r", "1,99", "clock=172812 A +unconscious");
}

static void
test_damage_type_and_dying (void)
{
  g_autoptr (Evening) e = evening_new ("srd5", "A hp=5 con=14 resist=acid");

  evening_define (
      e,
      "name=Slime check=con difficulty=12 type=acid failure-harm=2d6 success-harm=1 success-stat=exhaustion");
  play (e, "slime A", "10", "A exhaustion=1");
  play (e, "slime A", "11,6,5", "A hp=0 +dying");
}

/* The session has all that it needs, and an edit reaches only what begins after it. */
static void
test_editing_changes_nothing_running (void)
{
  g_autoptr (Evening) e = evening_new ("primoria", "A lf=50 sta=70 agi=50", "B lf=50 sta=70 agi=50");

  evening_define (e, "name=Rot repeat=until-ended every=1r failure-harm=1");
  play (e, "rot A", "", NULL);
  evening_define (e, "name=Rot repeat=until-ended every=2r failure-harm=10");
  play (e, "rot B", "", NULL);
  play (e, "advance 2r", "", "A lf=47 B lf=30");

  g_autoptr (PerilSession) elsewhere = peril_session_open (e->session->file->path, FALSE, NULL, NULL);
  const PerilRules *rules = peril_session_get_state (elsewhere)->rules;
  g_autoptr (GPtrArray) shelf = peril_shelf_list (rules->game, rules->hazards, NULL);

  g_assert_cmpuint (shelf->len, ==, 2);
  g_assert_cmpstr (peril_values_get_text (shelf->pdata[1], "every"), ==, "2r");
}

static PerilValues *
parse_members (const char *members, GError **error)
{
  g_autofree char *text =
      g_strdup_printf ("{\"format\": \"peril-hazard\", \"version\": 1, \"game\": \"primoria\", %s}", members);
  const PerilGame *game;

  return peril_hazard_parse (text, &game, error);
}

static void
test_bad_files_name_the_field (void)
{
  static const char *const cases[][2] = {
    { "\"description\": \"x\"", "name: A value is needed" },
    { "\"name\": \"Fall\"", "name: The game already has" },
    { "\"name\": \"x\", \"check\": \"luck\"", "check: “luck” is not one of" },
    { "\"name\": \"x\", \"failure-harm\": \"2d\"", "failure-harm: A die needs" },
    { "\"name\": \"x\", \"success-harm\": \"2\"", "success-harm: Counts only when check" },
    { "\"name\": \"x\", \"repeat\": \"until-ended\"", "every: A value is needed" },
    { "\"name\": \"x\", \"repeat\": \"until-ended\", \"every\": \"0\"", "every: Must be above 0" },
    { "\"name\": \"x\", \"repeat\": \"until-success\", \"every\": \"1r\"",
      "repeat: There can be no success" },
    { "\"name\": \"x\", \"delay\": [1]", "“delay”" },
    { "\"name\": \"x\", \"dealy\": \"1r\"", "no field “dealy”" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GError) error = NULL;

      g_assert_null (parse_members (cases[i][0], &error));
      assert_error_says (&error, cases[i][1]);
    }
}

static void
test_shelf (void)
{
  const PerilGame *game = peril_games_find ("primoria", NULL);
  g_autoptr (PerilValues) first = parse_members ("\"name\": \"../Bog/é\", \"failure-harm\": 1", NULL);
  g_autoptr (PerilValues) second = parse_members ("\"name\": \"../bog/É\", \"failure-harm\": 2", NULL);
  g_autoptr (GError) error = NULL;

  g_assert_true (peril_shelf_import (game, first, NULL));
  g_assert_false (peril_shelf_import (game, second, &error));
  assert_error_says (&error, "already have");
  g_assert_true (peril_shelf_put (game, second, NULL));

  g_autoptr (GPtrArray) shelf = peril_shelf_list (game, NULL, NULL);
  g_assert_cmpuint (shelf->len, ==, 2);
  g_assert_true (peril_values_equal (shelf->pdata[0], second));
  g_assert_true (peril_shelf_remove (game, peril_definition_get_name (first), NULL));
  g_assert_false (peril_shelf_has (game, peril_definition_get_name (first)));
}

static void
test_examples_are_marked_as_ours (void)
{
  for (const PerilGame *const *game = peril_games; *game != NULL; game++)
    {
      g_autoptr (GPtrArray) hazards = peril_shelf_load (*game, NULL, NULL);

      g_assert_cmpuint (hazards->len, ==, 1);
      assert_has (((PerilHazard *) hazards->pdata[0])->action->help, "not from the rules");
    }
}

int
main (int argc, char **argv)
{
  evening_init_tests (&argc, &argv);
  g_test_add_func ("/own-hazards/results", test_results);
  g_test_add_func ("/own-hazards/timing", test_timing);
  g_test_add_func ("/own-hazards/damage-type-and-dying", test_damage_type_and_dying);
  g_test_add_func ("/own-hazards/editing-changes-nothing-running", test_editing_changes_nothing_running);
  g_test_add_func ("/own-hazards/bad-files-name-the-field", test_bad_files_name_the_field);
  g_test_add_func ("/own-hazards/shelf", test_shelf);
  g_test_add_func ("/own-hazards/examples-are-marked-as-ours", test_examples_are_marked_as_ours);
  return g_test_run ();
}
