/* Each rule at its edges. */
#include "support/evening.h"

static void
test_fall (void)
{
  g_autoptr (Evening) e =
      evening_new ("primoria", "A lf=200 sta=70 agi=55", "B lf=50 sta=70 agi=55 acrobatics=36",
                   "C lf=50 sta=0 agi=99 acrobatics=10");

  /* The worked example, 1d10 ÷ 2 + 20. */
  play (e, "fall A height=15", "1", "A lf=179");
  play (e, "fall A height=15", "10", "A lf=154");
  play (e, "fall A height=0.9", "", "A lf=154");
  play (e, "fall A height=5.9", "35", "A lf=154");
  play (e, "fall A height=1", "36,3", "A lf=152");
  play (e, "fall A height=6", "2", "A lf=149");
  play (e, "fall A height=2 modifier=10", "45", "A lf=149");
  play (e, "fall A height=2 controlled=no", "9", "A lf=144");
  play (e, "fall B height=5", "36", "B lf=50");
  play (e, "fall B height=5", "37,1", "B lf=49");
  play (e, "fall C height=5 into-water=yes", "4", "C lf=48");
  g_assert_cmpstr (e->last->offer.action->name, ==, "swim");
}

static void
test_control_above_5 (void)
{
  g_autoptr (Evening) e = evening_new ("primoria control-above-5=yes", "A lf=50 sta=70 agi=55");

  play (e, "fall A height=9", "35", "A lf=42");
  play (e, "fall A height=9", "36,5", "A lf=31");
}

static void
test_ignition (void)
{
  g_autoptr (Evening) e = evening_new ("primoria", "A lf=99 sta=70 agi=99", "B lf=4 sta=70 agi=55");

  play (e, "fire A volume=0.3", "51", "A lf=97 -burning");
  play (e, "fire A volume=0.25 ignition=2", "3", "A lf=96 -burning");
  play (e, "fire A volume=1 ignition=0", "", "A lf=92 -burning");
  play (e, "fire A volume=1.1", "50", "A lf=87 +burning");
  play (e, "advance 1r", "", "A lf=84");
  play (e, "swim A", "1", "A -burning");
  play (e, "fire A volume=1 ignition=100", "", "A lf=80 -burning");
  play (e, "fire B volume=1", "", "B +dead");
  refused (e, "fire A volume=0", NULL, "above 0");
}

/* The worked example: 40 at once, and 20 a round. */
static void
test_burning (void)
{
  g_autoptr (Evening) e = evening_new ("primoria", "A lf=900 sta=70 agi=55");

  play (e, "fire A volume=10 ignition=100", "", "A lf=860");
  play (e, "advance 57s", "", "A lf=680");

  /* A smaller fire brings back ten rounds at the old harm, and does not move the tick. */
  play (e, "fire A volume=1", "", "A lf=676");
  play (e, "advance 3s", "", "A lf=656");
  play (e, "advance 8r", "", "A lf=496 +burning");
  play (e, "advance 1r", "", "A lf=476 -burning");
}

static void
test_staying_in_fire (void)
{
  g_autoptr (Evening) e = evening_new ("primoria", "A lf=200 sta=70 agi=55");
  g_autoptr (Evening) stacks = evening_new ("primoria ignition-stacks=yes", "A lf=200 sta=70 agi=55");

  play (e, "fire A volume=1 stays=yes", "99", NULL);
  play (e, "advance 15r", "51,50", "A lf=136 +burning");
  refused (e, "put-out A", "", "still in the fire");
  play (e, "leave-fire A", "", NULL);
  play (e, "advance 1h", "", "A lf=116");
  play (stacks, "fire A volume=1 stays=yes ignition=100", "", NULL);
  play (stacks, "advance 15r", "", "A lf=106");
  play (stacks, "fire A volume=0.5", "", "A lf=104 -in-fire");
  play (stacks, "advance 1h", "", "A lf=84");
}

static void
test_putting_out (void)
{
  g_autoptr (Evening) e =
      evening_new ("primoria", "A lf=50 sta=70 agi=55", "B lf=50 sta=70 agi=55", "C lf=50 sta=70 agi=55");

  refused (e, "put-out A", "", "not burning");
  play (e, "fire A B C volume=0.5 ignition=100", "", NULL);
  play (e, "put-out A", "", NULL);
  play (e, "put-out B how=aided", "", NULL);
  play (e, "put-out B how=doused rounds=5", "", NULL);
  play (e, "put-out C how=doused", "", "C -burning");
  play (e, "advance 1h", "", "A lf=42 B lf=45 C lf=48");
}

/* The worked example: three failures take STA 70 to 40. */
static void
test_swimming (void)
{
  g_autoptr (Evening) e =
      evening_new ("primoria", "A lf=60 sta=70 agi=99 swimming=40", "B lf=60 sta=70 agi=80");

  play (e, "swim A modifier=-10", "31", "A sta=60 +drowning");
  play (e, "advance 2r", "31,00", "A sta=40");
  play (e, "advance 9r", "30", "A sta=40 -drowning +in-water");
  play (e, "hurt B amount=7", "", NULL);
  play (e, "swim B", "23", "B sta=70");
  play (e, "swim B", "24", "B sta=60");
  play (e, "advance 3s", "", NULL);
  play (e, "swim B modifier=-99", "6", "B sta=50");
  play (e, "advance 5s", "", NULL);
  play (e, "advance 1s", "5", "B sta=50 -drowning");
}

static void
test_going_under (void)
{
  g_autoptr (Evening) e = evening_new ("primoria", "A lf=35 sta=15 agi=50", "B lf=35 sta=15 agi=99");

  play (e, "swim A B", "90,1", NULL);
  play (e, "advance 1r", "90", "A sta=0 lf=35 +unconscious -bedridden");
  play (e, "set B sta=0", "", "B +drowning +unconscious");
  play (e, "advance 1r", "", "A lf=25 B lf=25");
  play (e, "rescue B", "", "B +bedridden -unconscious +recovering");
  play (e, "advance 3r", "", "A lf=0 +dead -in-water -unconscious");
  play (e, "advance 1h", "", "B lf=35 sta=0");
}

static void
test_recovery_from_drowning (void)
{
  g_autoptr (Evening) e = evening_new ("primoria", "A lf=60 sta=17 agi=50");

  play (e, "swim A", "1", NULL);
  play (e, "rescue A", "", "A -recovering");
  refused (e, "rescue A", "", "not in the water");
  play (e, "hurt A amount=3", "", NULL);
  play (e, "swim A", "90", NULL);
  play (e, "advance 3r", "90", "A sta=0 lf=37");
  play (e, "rescue A", "", "A +unconscious -drowning");
  play (e, "advance 10min", "", "A sta=5 lf=42 -unconscious");

  /* Water halts the recovery, and keeps its debt of 12 STA and 15 LF. */
  play (e, "swim A", "1", "A -recovering");
  play (e, "advance 1h", "", "A sta=5 lf=42");
  play (e, "rescue A", "", NULL);
  play (e, "heal A amount=99", "", "A lf=60");
  play (e, "advance 20min", "", "A sta=15");
  play (e, "hurt A amount=20", "", NULL);
  play (e, "advance 1d", "", "A sta=17 lf=45 -recovering");
}

/* The worked example. */
static void
test_poison (void)
{
  g_autoptr (Evening) e = evening_new ("primoria", "A lf=60 sta=80 agi=50");

  play (e, "starve A", "", NULL);
  play (e, "poison A pv=20 damage=2d6", "60", "A -poisoned");
  play (e, "poison A pv=100", "05", "A -poisoned");
  play (e, "poison A pv=100 effect=fever", "06", "A lf=60 +poisoned");
  play (e, "poison A pv=20 damage=1d4-3", "61,1", "A lf=60");
  play (e, "poison A pv=20 damage=2d6", "61,6,5", "A lf=49");
  play (e, "cure A", "", "A -poisoned");
  refused (e, "cure A", "", "not poisoned");
}

static void
test_hunger (void)
{
  g_autoptr (Evening) e = evening_new ("primoria", "A lf=60 sta=12 agi=60 str=50");

  play (e, "hurt A amount=9", "", NULL);
  play (e, "starve A", "", NULL);
  refused (e, "starve A", "", "already");
  play (e, "advance 23h", "", "A lf=51");
  play (e, "advance 49h", "", "A lf=45 sta=0 agi=45 str=35 +bedridden");
  play (e, "feed A", "", "A -starving +recovering");
  play (e, "advance 1d", "", "A lf=50 sta=5 agi=50 -bedridden");
  play (e, "starve A stat-loss=1 lf-loss=0", "", "A -recovering");
  play (e, "advance 1d", "", "A lf=50 sta=4");
  play (e, "feed A", "", NULL);
  play (e, "advance 9d", "", "A lf=51 sta=12 agi=60 str=50 -recovering");
  play (e, "starve A", "", NULL);
  play (e, "feed A", "", "A -recovering");
  play (e, "starve A lf-loss=17", "", NULL);
  play (e, "advance 3d", "", "A +dead -starving");
}

static void
test_tasks_and_fatigue (void)
{
  g_autoptr (Evening) e =
      evening_new ("primoria", "A lf=60 sta=70 agi=60 fatigue=20", "B lf=60 sta=70 agi=60");

  refused (e, "exert B cost=1", "", "not on their sheet");
  refused (e, "task B stat=str", "1", "not on their sheet");
  play (e, "exert A cost=3", "", "A fatigue=17");
  play (e, "starve A penalty=25", "", NULL);
  play (e, "exert A cost=3", "", "A fatigue=11");
  play (e, "fall A height=3", "16,1", "A lf=59");
  play (e, "task A stat=agi", "36", NULL);
  g_assert_cmpstr (((PerilResult *) e->last->results->pdata[0])->text, ==, "fails");
  play (e, "task A stat=agi physical=no", "60", NULL);
  g_assert_cmpstr (((PerilResult *) e->last->results->pdata[0])->text, ==, "succeeds");
}

int
main (int argc, char **argv)
{
  evening_init_tests (&argc, &argv);
  g_test_add_func ("/primoria/fall", test_fall);
  g_test_add_func ("/primoria/control-above-5", test_control_above_5);
  g_test_add_func ("/primoria/ignition", test_ignition);
  g_test_add_func ("/primoria/burning", test_burning);
  g_test_add_func ("/primoria/staying-in-fire", test_staying_in_fire);
  g_test_add_func ("/primoria/putting-out", test_putting_out);
  g_test_add_func ("/primoria/swimming", test_swimming);
  g_test_add_func ("/primoria/going-under", test_going_under);
  g_test_add_func ("/primoria/recovery-from-drowning", test_recovery_from_drowning);
  g_test_add_func ("/primoria/poison", test_poison);
  g_test_add_func ("/primoria/hunger", test_hunger);
  g_test_add_func ("/primoria/tasks-and-fatigue", test_tasks_and_fatigue);
  return g_test_run ();
}
