/* What every game has: the party, the referee's actions, the clock and secrets. */
#include "support/evening.h"

#include "model/party.h"

static void
test_referee (void)
{
  g_autoptr (Evening) e = evening_new ("primoria", "A lf=50 sta=70 agi=55");

  play (e, "hurt A amount=2d6+1", "6,5", "A lf=38");
  play (e, "heal A amount=99", "", "A lf=50");
  play (e, "set A lf=80 agi=30 str=40", "", "A lf=80 agi=30 str=40");
  g_assert_cmpint (peril_character_get_base (evening_find (e, "A"), 0), ==, 80);
  g_assert_cmpint (peril_character_get_base (evening_find (e, "A"), 2), ==, 55);
  refused (e, "set A", "", "no stat");
  refused (e, "revive A", "", "not dead");
  refused (e, "end A effect=burning", "", "does not have");
  play (e, "starve A", "", NULL);
  play (e, "kill A", "", "A lf=80 +dead -starving");
  refused (e, "heal A amount=1", "", "dead");
  refused (e, "hurt A amount=1", "", "dead");
  play (e, "note A text=Farewell", "", NULL);
  play (e, "set A lf=0", "", NULL);
  play (e, "revive A", "", "A lf=1 -dead");
}

static void
test_party (void)
{
  g_autoptr (Evening) e = evening_new ("primoria", "Guard lf=50 sta=70 agi=55");
  g_autoptr (PerilValues) sheet =
      peril_values_amend (evening_find (e, "Guard")->sheet, PERIL_PAIRS ("lf=60", "sta=80", "agi=20"), NULL);

  refused (e, "add GUARD lf=5 sta=5 agi=5", "", "already someone");
  refused (e, "add B lf=5 sta=5", "", "agi");
  play (e, "set Guard lf=30 agi=40", "", NULL);
  evening_commit (e, peril_party_duplicate (evening_state (e), evening_find (e, "Guard"), NULL));
  evening_commit (e, peril_party_duplicate (evening_state (e), evening_find (e, "Guard 2"), NULL));
  g_assert_cmpint (peril_character_get (evening_find (e, "Guard 3"), 0), ==, 50);
  evening_commit (e, peril_party_edit (evening_state (e), evening_find (e, "Guard"), "Captain", sheet, NULL));
  play (e, "advance 1r", "", "Captain lf=30 sta=80 agi=20");

  evening_commit (e, peril_party_remove (evening_state (e), evening_find (e, "Captain")));
  g_assert_cmpuint (evening_state (e)->party->len, ==, 2);
  play (e, "undo", "", "Captain lf=30");
  g_assert_true (evening_state (e)->party->pdata[0] == evening_find (e, "Captain"));
}

static void
test_several_at_once (void)
{
  g_autoptr (Evening) e =
      evening_new ("primoria", "A lf=50 sta=70 agi=55", "B lf=50 sta=70 agi=55", "C lf=1 sta=70 agi=55");

  play (e, "fall B A C height=6", "2,10,1", "A lf=43 B lf=47 C +dead");
  refused (e, "fall A A height=6", "1,1", "twice");
  refused (e, "fall A C height=6", "1", "C: dead");
  refused (e, "fall height=6", "1", "at least one");

  /* The window skips whom it does not apply to, and gives each their own modifier. */
  const PerilAction *fall = evening_find_action (e, "fall");
  g_autoptr (PerilValues) values =
      peril_values_parse (fall->fields, PERIL_PAIRS ("height=2", "modifier=5"), NULL);
  g_autoptr (PerilTape) tape = peril_tape_new (PERIL_PAIRS ("50", "50", "2"), PERIL_NEVER_ROLL, 0, 0);
  const PerilTarget targets[] = { { 3, 0 }, { 1, 10 }, { 2, 0 } };

  evening_commit (e,
                  peril_play_action (evening_state (e),
                                     &(PerilRequest){ fall, values, targets, 3, .skip = TRUE }, tape, NULL));
  g_assert_cmpstr (((PerilResult *) e->last->results->pdata[0])->text, ==, "skipped (dead)");
  play (e, "advance 1r", "", "A lf=43 B lf=46");
}

/* Party order at one instant, whoever began first; and the older effect first, so the stun is over. */
static void
test_order_of_ticks (void)
{
  g_autoptr (Evening) e = evening_new ("zefrs", "A damage=20", "B damage=20 movement=10");

  play (e, "fall B height=10", "green", NULL);
  play (e, "fire B A rating=10 stays=yes", "white,white", NULL);
  play (e, "advance 1r", "orange,49", "A damage=17 B damage=19");
}

static void
test_stopping (void)
{
  g_autoptr (Evening) e = evening_new ("zefrs", "A damage=20", "B damage=2");

  e->stop = TRUE;
  play (e, "poison A B venom=0 wound=1 duration=2h", "white,white", NULL);
  play (e, "hold-breath B", "", NULL);
  play (e, "advance 1d", "", "clock=48 B +down");
  g_assert_cmpstr (e->last->stop, ==, "Stopped early: B is down.");
  g_assert_cmpint (e->last->remaining, ==, PERIL_DAY - 48);
  g_assert_cmpuint (e->last->passages->len, ==, 2);
  g_assert_cmpstr (((PerilResult *) e->last->results->pdata[0])->text, ==,
                   "loses 2 Damage, down, no longer holding their breath");
  play (e, "advance 1d", "", "clock=7200 A damage=19 B -poisoned");
  play (e, "advance 1d", "", "clock=93600");
}

static void
test_limit_of_rolls (void)
{
  g_autoptr (Evening) e = evening_new ("zefrs", "A damage=20 armor=yes");

  play (e, "fire A rating=-30 stays=yes", "white", NULL);
  play (e, "set A damage=1000000", "", NULL);
  refused (e, "advance 10001r", NULL, "10,000 rolls");
}

static char *
play_beside_a_secret (gboolean with_secret)
{
  g_autoptr (Evening) e = evening_new ("zefrs", "A damage=20", "B damage=20");

  e->stop = TRUE;
  if ((e->secret = with_secret))
    play (e, "poison A B venom=0 wound=7 duration=1h name=Nightshade", "white,white", NULL);
  play (e, "fall A height=20", "green", NULL);
  if (with_secret)
    play (e, "antidote B", "", NULL);
  play (e, "advance 2h", "", NULL);
  if (with_secret)
    play (e, "advance 1h", "", "clock=7200 A damage=12");
  play (e, "hurt A B amount=1", "", NULL);
  if (with_secret)
    {
      g_autofree char *found = evening_export (e, &peril_format_text, TRUE, "nightshade");

      assert_lacks (found, "Time passes");
      play (e, "hurt B amount=5", "", NULL);
      play (e, "undo", "", NULL);
    }
  return evening_export (e, &peril_format_text, TRUE, NULL);
}

/* The players cannot tell an evening with secrets and undone events from one without. */
static void
test_secrets_leave_no_trace (void)
{
  g_autofree char *with = play_beside_a_secret (TRUE);
  g_autofree char *without = play_beside_a_secret (FALSE);

  /* The first lines have the real date. */
  g_assert_cmpstr (strstr (with, "New character"), ==, strstr (without, "New character"));
  assert_has (with, "A: loses 1 Damage, stunned");
  for (const char *const *word = PERIL_PAIRS ("#", "→", "column", "20,", "Stopped"); *word != NULL; word++)
    assert_lacks (with, *word);
}

static void
test_secrecy_is_inherited (void)
{
  g_autoptr (Evening) e = evening_new ("primoria", "A lf=50 sta=5 agi=55", "B lf=50 sta=70 agi=55");

  e->secret = TRUE;
  play (e, "starve A", "", NULL);
  play (e, "starve B", "", NULL);
  play (e, "advance 1d", "", "A +bedridden");
  play (e, "feed A B", "", NULL);
  play (e, "advance 1d", "", "A -bedridden");

  g_autofree char *log = evening_export (e, &peril_format_text, TRUE, NULL);
  assert_has (log, "B: recovering from hunger");
  assert_lacks (strstr (log, "Starve"), "A:");
}

/* A "!" marks a secret command. The players must learn nothing from the last one. */
static void
test_secrets_in_combination (void)
{
  static const char *const evenings[][5] = {
    { "!fire A volume=1 ignition=100", "advance 5r", "put-out A" },
    { "fire A volume=0.5 ignition=100", "!fire A volume=10", "advance 1r" },
    { "!swim A modifier=999", "set A sta=0", "advance 2r" },
    { "!starve A", "advance 1d", "feed A", "starve A lf-loss=0 stat-loss=0", "feed A" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (evenings); i++)
    {
      g_autoptr (Evening) e = evening_new ("primoria", "A lf=200 sta=70 agi=55");

      for (guint step = 0; step < G_N_ELEMENTS (evenings[i]) && evenings[i][step] != NULL; step++)
        {
          e->secret = *evenings[i][step] == '!';
          play (e, evenings[i][step] + e->secret, NULL, NULL);
        }
      g_assert_null (peril_event_for_players (e->last));
    }
}

static void
test_a_public_cure_beside_a_secret_dose (void)
{
  g_autoptr (Evening) e = evening_new ("primoria", "A lf=50 sta=70 agi=55");

  play (e, "poison A pv=1 name=adder", "99", NULL);
  e->secret = TRUE;
  play (e, "poison A pv=1 name=wine", "99", NULL);
  play (e, "cure A", "", NULL);
  g_assert_cmpstr (((PerilResult *) e->last->results->pdata[0])->players, ==, "no longer poisoned (adder)");
}

int
main (int argc, char **argv)
{
  evening_init_tests (&argc, &argv);
  g_test_add_func ("/play/referee", test_referee);
  g_test_add_func ("/play/party", test_party);
  g_test_add_func ("/play/several-at-once", test_several_at_once);
  g_test_add_func ("/play/order-of-ticks", test_order_of_ticks);
  g_test_add_func ("/play/stopping", test_stopping);
  g_test_add_func ("/play/limit-of-rolls", test_limit_of_rolls);
  g_test_add_func ("/play/secrets-leave-no-trace", test_secrets_leave_no_trace);
  g_test_add_func ("/play/secrecy-is-inherited", test_secrecy_is_inherited);
  g_test_add_func ("/play/secrets-in-combination", test_secrets_in_combination);
  g_test_add_func ("/play/a-public-cure-beside-a-secret-dose", test_a_public_cure_beside_a_secret_dose);
  return g_test_run ();
}
