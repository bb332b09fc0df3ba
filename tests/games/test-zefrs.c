/* Each rule at its edges. Numbers are read by hand from the stand-in chart. */
#include "support/evening.h"

#include "model/party.h"

static void
test_chart (void)
{
  g_autoptr (Evening) e = evening_new ("zefrs", "A damage=99 role=enemy");

  /* Column 0: red to 6, orange to 16, yellow to 30, green to 48. */
  play (e, "fire A rating=0", "49", "A damage=99");
  play (e, "fire A rating=0", "48", "A damage=98");
  play (e, "fire A rating=0", "31", "A damage=97");
  play (e, "fire A rating=0", "30", "A damage=95");
  play (e, "fire A rating=0", "17", "A damage=93");
  play (e, "fire A rating=0", "16", "A damage=90");
  play (e, "fire A rating=0", "7", "A damage=87");
  play (e, "fire A rating=0", "6,4", "A damage=83");

  /* Bands of five, and the open ends. */
  play (e, "fire A rating=15", "85", "A damage=83");
  play (e, "fire A rating=15 modifier=1", "85", "A damage=82");
  play (e, "fire A rating=900", "99", "A damage=82");
  play (e, "fire A rating=900", "98", "A damage=81");
  play (e, "fire A rating=-900", "2", "A damage=80");
  play (e, "fire A rating=-900", "1", "A damage=78");
  play (e, "fire A rating=0", "Marginal", "A damage=77");

  g_autofree char *log = evening_export (e, &peril_format_text, FALSE, NULL);
  assert_has (log, "stand-in, not the book’s");
}

static void
test_book (void)
{
  g_autoptr (Evening) e = evening_new ("zefrs", "A damage=20 role=enemy");
  const PerilGame *game = evening_state (e)->rules->game;
  g_autoptr (PerilTable) chart = peril_table_new_builtin (game->tables[0], PERIL_TABLE_BOOK);
  g_autoptr (PerilTable) locations = peril_table_new_builtin (game->tables[1], PERIL_TABLE_BOOK);

  evening_commit (e,
                  peril_party_change_rules (evening_state (e), NULL, (PerilTable *[]){ chart, locations }));
  refused (e, "fall A height=25", NULL, "column 15");
  refused (e, "fall A height=25", "37", "Read the roll in your book");
  play (e, "fall A height=25", "red,left-arm", "A damage=16 +wound-left-arm");
  play (e, "undo", "", NULL);
  play (e, "undo", "", NULL);
  play (e, "fall A height=25", "84", "A damage=19");
}

static void
test_fall (void)
{
  g_autoptr (Evening) e = evening_new ("zefrs", "A damage=30 armor=yes");

  play (e, "fall A height=9", "", "A damage=30");
  play (e, "fall A height=10", "white", "A damage=30 -stunned");
  play (e, "fall A height=19", "75", "A damage=29 +stunned");
  play (e, "advance 5s", "", "A +stunned");
  play (e, "advance 1s", "", "A -stunned");
  play (e, "fall A height=19", "76", "A damage=29");
  play (e, "fall A height=50 mitigation=4", "red", "A damage=29 -stunned");
  play (e, "fall A height=100 mitigation=1", "yellow", "A damage=28 -dead");
  play (e, "fall A height=101 surface=water", "green", "A damage=27 -dead");
  g_assert_cmpstr (e->last->offer.action->name, ==, "swim");
  g_assert_cmpstr (e->last->offer.pairs[0], ==, "unexpected=yes");
  play (e, "fall A height=101", "", "A +dead -stunned");
  refused (e, "fall A height=10.5", NULL, "whole number");

  g_autofree char *log = evening_export (e, &peril_format_text, FALSE, NULL);
  assert_has (log, "referee’s call");
}

static void
test_the_later_stun_stands (void)
{
  g_autoptr (Evening) e = evening_new ("zefrs", "A damage=30");

  play (e, "fall A height=40", "green", NULL);
  play (e, "fall A height=10", "green", NULL);
  play (e, "advance 3r", "", "A +stunned");
  play (e, "fall A height=20", "green", NULL);
  play (e, "advance 1r", "", "A +stunned");
  play (e, "advance 1r", "", "A -stunned");
}

static void
test_wounds (void)
{
  g_autoptr (Evening) e =
      evening_new ("zefrs", "A damage=13", "B damage=40 role=foe", "C damage=40 role=enemy");

  /* 9 Damage is left, whose green ends at 75; then 5, whose green ends at 63. The modifier does not count. */
  play (e, "fall A height=10 modifier=-9", "red,2,75", "A damage=9 -wound-right-arm");
  play (e, "fall A height=10 modifier=20", "red,3,64", "A damage=5 +wound-left-arm");
  play (e, "fire B rating=1 avoid-rating=-10", "red,6,19", "B +wound-torso");
  play (e, "fire B rating=1 avoid-rating=-10", "red,8,18", "B -wound-right-leg");
  play (e, "fire C rating=1", "red,9", "C +wound-left-leg");
  play (e, "fire C rating=1", "red,0", NULL);
  g_assert_cmpuint (evening_find (e, "C")->effects->len, ==, 1);
  play (e, "advance 1y", "", "C +wound-left-leg");
  play (e, "end C effect=wound-left-leg", "", "C -wound-left-leg");
}

static void
test_fire (void)
{
  g_autoptr (Evening) e =
      evening_new ("zefrs", "A damage=30 movement=2 prowess=5", "B damage=30 movement=2 armor-penalty=6");

  /* Column 5 is green to 63, and column 10 to 78. */
  play (e, "fire A rating=10", "64", "A damage=30");
  play (e, "fire A rating=10", "63", "A damage=29");
  play (e, "fire A rating=10 free=no", "78", "A damage=28");
  play (e, "fall A height=10", "green", NULL);
  play (e, "fire A rating=10", "78", "A damage=26");

  /* The penalty takes Movement to 0 and no lower, where yellow ends at 50. It also means armor. */
  play (e, "fire B rating=10", "51", "B damage=30");
  play (e, "fire B rating=10", "50", "B damage=29");
}

static void
test_staying_in_fire (void)
{
  g_autoptr (Evening) e = evening_new ("zefrs", "A damage=30");

  refused (e, "leave-fire A", "", "not in a fire");
  play (e, "fire A rating=0 stays=yes", "white", "A +in-fire");
  play (e, "advance 3s", "", NULL);
  play (e, "fire A rating=10 stays=yes", "white", NULL);
  play (e, "advance 5s", "", NULL);
  play (e, "advance 1s", "78", "A damage=29");
  play (e, "fire A rating=1", "white", "A -in-fire");
  play (e, "fire A rating=0 stays=yes", "white", NULL);
  play (e, "swim A water=0", "", "A -in-fire");
}

static void
test_swimming (void)
{
  g_autoptr (Evening) e =
      evening_new ("zefrs", "A damage=30 swimming=5 prowess=9", "B damage=30 swimming=5 armor-penalty=3");

  play (e, "swim A water=9 dive=20", "", "A -in-water");
  play (e, "swim A water=10", "48", "A damage=30");
  play (e, "swim A water=10", "49", "A damage=29");
  play (e, "swim A water=0 dive=21", "white", "A damage=28");
  play (e, "swim A water=0 challenge=yes", "white", "A damage=27");
  play (e, "swim A water=24 unexpected=yes dive=50", "white", "A damage=26 -in-water");
  play (e, "swim B water=0", "69", "B damage=30");
  play (e, "swim B water=0", "70", "B damage=29");

  play (e, "swim A water=25", "13", "A damage=26 +in-water");
  play (e, "advance 1r", "14", "A damage=25");
  play (e, "fall A height=20", "green", "A damage=24");
  play (e, "advance 2r", "", "A damage=22 -stunned");
  play (e, "swim A water=0", "", "A -in-water");
  refused (e, "leave-water A", "", "not in water");
}

/* The worked example: Stamina 7 gives 13 free turns. */
static void
test_breath (void)
{
  g_autoptr (Evening) e = evening_new ("zefrs round-seconds=10", "A damage=8 stamina=7 endurance=2",
                                       "B damage=8 stamina=1 endurance=8");

  play (e, "hold-breath A B", "", NULL);
  refused (e, "hold-breath A", "", "already");
  play (e, "advance 139s", "", "A damage=8");
  play (e, "advance 1s", "", "A damage=7 B damage=8");
  play (e, "advance 1r", "", "A damage=6 B damage=7");
  play (e, "breathe A", "", "A -holding-breath");
  play (e, "advance 1h", "", "A damage=6 B damage=0 +down -holding-breath");
}

static void
test_down (void)
{
  g_autoptr (Evening) e = evening_new ("zefrs", "A damage=2");

  play (e, "fire A rating=5 stays=yes", "orange", "A damage=0 +down -dead -in-fire");
  refused (e, "hold-breath A", "", "down");
  refused (e, "end A effect=down", "", "follows from");
  play (e, "swim A water=30", "white", "A -in-water");
  play (e, "heal A amount=1", "", "A damage=1 -down");
}

static void
test_poison_by_colour (void)
{
  static const struct
  {
    int wound;
    const char *harms;
  } cases[] = { { 7, "76410" }, { 3, "32000" }, { 1, "10000" }, { 0, "00000" } };
  static const char *const colours[] = { "white", "green", "yellow", "orange", "red" };
  g_autoptr (Evening) e = evening_new ("zefrs", "A damage=9");

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    for (guint colour = 0; colour < G_N_ELEMENTS (colours); colour++)
      {
        g_autofree char *command = g_strdup_printf ("poison A venom=0 wound=%d duration=0", cases[i].wound);
        g_autofree char *expected =
            g_strdup_printf ("A damage=%d -poisoned", 9 - (cases[i].harms[colour] - '0'));

        play (e, command, colours[colour], expected);
        play (e, "undo", "", NULL);
      }
}

/* The worked example: rating 8 − 6 = 2, where 34 is the last yellow. */
static void
test_scorpion (void)
{
  g_autoptr (Evening) e = evening_new ("zefrs", "A damage=8 poison-endurance=8", "B damage=8 endurance=8");
  g_autoptr (Evening) house = evening_new ("zefrs acceptable-reduction=2", "A damage=8 poison-endurance=8");

  play (e, "poison A B venom=6 wound=5 duration=6h", "34,35", "A damage=8 +poisoned");
  play (e, "advance 21599s", "", "A damage=8");
  play (e, "advance 1s", "", "A damage=6 -poisoned B damage=4");
  refused (e, "antidote A", "", "not poisoned");
  play (house, "poison A venom=6 wound=5 duration=0", "34", "A damage=5");

  g_autofree char *log = evening_export (house, &peril_format_text, FALSE, NULL);
  assert_has (log, "house rule");
}

static void
test_doses (void)
{
  g_autoptr (Evening) e = evening_new ("zefrs", "A damage=20");

  play (e, "poison A venom=0 wound=1 duration=3h", "white", NULL);
  play (e, "poison A venom=0 wound=2 duration=1h", "white", NULL);
  play (e, "poison A venom=0 wound=4 duration=2h", "white", NULL);
  refused (e, "antidote A dose=4", "", "that many doses");
  play (e, "antidote A", "", "A +poisoned");
  play (e, "antidote A dose=1", "", NULL);
  play (e, "advance 1d", "", "A damage=16 -poisoned");
}

int
main (int argc, char **argv)
{
  evening_init_tests (&argc, &argv);
  g_test_add_func ("/zefrs/chart", test_chart);
  g_test_add_func ("/zefrs/book", test_book);
  g_test_add_func ("/zefrs/fall", test_fall);
  g_test_add_func ("/zefrs/the-later-stun-stands", test_the_later_stun_stands);
  g_test_add_func ("/zefrs/wounds", test_wounds);
  g_test_add_func ("/zefrs/fire", test_fire);
  g_test_add_func ("/zefrs/staying-in-fire", test_staying_in_fire);
  g_test_add_func ("/zefrs/swimming", test_swimming);
  g_test_add_func ("/zefrs/breath", test_breath);
  g_test_add_func ("/zefrs/down", test_down);
  g_test_add_func ("/zefrs/poison-by-colour", test_poison_by_colour);
  g_test_add_func ("/zefrs/scorpion", test_scorpion);
  g_test_add_func ("/zefrs/doses", test_doses);
  return g_test_run ();
}
