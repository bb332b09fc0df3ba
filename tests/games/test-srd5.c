/* Each rule at its edges. */
#include "support/evening.h"

static void
test_d20 (void)
{
  g_autoptr (Evening) e = evening_new ("srd5", "A hp=99 con=9", "B hp=99 con=20 con-save=2 exhaustion=1");

  play (e, "poison A dc=10 damage=1", "11", "A hp=99 con-save=-1");
  play (e, "poison A dc=10 damage=1", "10", "A hp=98");
  play (e, "poison A dc=20 damage=1", "20", "A hp=97");
  play (e, "poison A dc=5 damage=1 modifier=5", "1", "A hp=97");
  play (e, "poison B dc=10 damage=1", "9", "B hp=98");
  play (e, "poison B dc=10 damage=1 roll=advantage", "1,10", "B hp=98");
  play (e, "poison B dc=10 damage=1 roll=disadvantage", "20,9", "B hp=97");
}

static void
test_damage_types (void)
{
  g_autoptr (Evening) e =
      evening_new ("srd5", "A hp=99 resist=poison,fire vulnerable=poison,cold immune=acid");

  play (e, "hurt A amount=7 type=fire", "", "A hp=96");
  play (e, "hurt A amount=7 type=cold", "", "A hp=82");
  play (e, "hurt A amount=7 type=acid", "", "A hp=82");
  play (e, "hurt A amount=7", "", "A hp=75");

  /* 11, halved to 5, resisted to 2, doubled to 4. */
  play (e, "poison A dc=5 damage=11 half=yes", "20", "A hp=71");
}

static void
test_fall (void)
{
  g_autoptr (Evening) e =
      evening_new ("srd5", "A hp=99 athletics=3 acrobatics=1", "B hp=99 immune=bludgeoning");

  play (e, "fire A", "", NULL);
  play (e, "fall A height=9 liquid=yes", "", "A -burning -prone");
  play (e, "fall A height=19 liquid=yes", "12,1", "A hp=99 -prone");
  play (e, "fall A height=20 liquid=yes", "11,6,5", "A hp=88 +prone");
  play (e, "stand A", "", "A -prone");
  play (e, "fall B height=10", "6", "B hp=99 -prone");
  play (e, "fall A height=210", "1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1", "A hp=68");

  /* Poisoned is disadvantage on the check, which advantage cancels; the paralyzed get none. */
  play (e, "poison A preset=truth-serum", "1", NULL);
  play (e, "fall A height=10 liquid=yes", "20,11,6", "A hp=62");
  play (e, "fall A height=10 liquid=yes roll=advantage", "12,6", "A hp=59");
  play (e, "poison A preset=crawler-mucus", "1", NULL);
  play (e, "fall A height=10 liquid=yes", "6", "A hp=53");
}

static void
test_death_saves (void)
{
  g_autoptr (Evening) e = evening_new ("srd5", "A hp=10");

  play (e, "hurt A amount=19", "", "A hp=0 +dying +unconscious -dead");
  play (e, "advance 4r", "10,9,19,9", "A +dying");
  play (e, "advance 1r", "10,2", "A +stable -dying +unconscious");
  play (e, "hurt A amount=1", "", "A -stable +dying");
  play (e, "advance 1r", "9", "A -dead");
  play (e, "advance 1r", "20", "A hp=1 -dying -unconscious");
  play (e, "hurt A amount=1", "", NULL);
  play (e, "advance 1r", "1", "A -dead");
  play (e, "stabilize A", "3", "A +stable");
  play (e, "advance 179min", "", "A hp=0");
  play (e, "advance 1min", "", "A hp=1 -stable -unconscious");
  play (e, "set A hp=0 exhaustion=1", "", "A +dying");
  play (e, "advance 2r", "11,1", "A +dead");
}

static void
test_massive_damage (void)
{
  g_autoptr (Evening) e = evening_new ("srd5", "A hp=10", "B hp=10", "C hp=10 role=monster");

  play (e, "hurt A amount=20", "", "A +dead");
  play (e, "hurt B C amount=10", "", "B +dying C +dead");
  play (e, "hurt B amount=9", "", "B -dead");
  play (e, "hurt B amount=10", "", "B +dead");
}

static void
test_burning (void)
{
  g_autoptr (Evening) e = evening_new ("srd5", "A hp=20 resist=fire");

  play (e, "fire A", "", "A hp=20 +burning");
  play (e, "advance 2r", "4,3", "A hp=17");
  play (e, "put-out A", "", "A -burning");
}

static void
test_breath (void)
{
  g_autoptr (Evening) e = evening_new ("srd5", "A hp=20 con=12 exhaustion=1", "B hp=20 con=8", "C hp=20");

  play (e, "hold-breath A B", "", NULL);
  play (e, "hold-breath C choking=yes", "", NULL);
  play (e, "advance 30s", "", "B exhaustion=0 C exhaustion=5 -dead");
  play (e, "advance 1r", "", "B exhaustion=1 C +dead");
  play (e, "revive C", "", "C exhaustion=5 -dead");
  play (e, "advance 84s", "", "A exhaustion=1");
  play (e, "advance 2r", "", "A exhaustion=3");
  play (e, "breathe A", "", "A exhaustion=1");
}

static void
test_hunger_and_thirst (void)
{
  g_autoptr (Evening) e = evening_new ("srd5", "A hp=20 exhaustion=1", "B hp=20", "C hp=20");

  play (e, "starve A", "", NULL);
  play (e, "advance 119h", "", "A exhaustion=1");
  play (e, "advance 25h", "", "A exhaustion=3");
  play (e, "hurt A amount=5", "", NULL);
  play (e, "long-rest A", "", "A exhaustion=2 hp=20");
  play (e, "long-rest A", "", "A exhaustion=2");
  play (e, "feed A", "", NULL);
  play (e, "long-rest A", "", "A exhaustion=1");

  play (e, "starve B food=little", "", NULL);
  play (e, "thirst C", "", NULL);
  play (e, "advance 3d", "10,9,11", "B exhaustion=2 C exhaustion=3");
  play (e, "long-rest C", "", "C exhaustion=3");
  play (e, "drink C", "", NULL);
  play (e, "long-rest C", "", "C exhaustion=2");
  play (e, "hurt C amount=20", "", NULL);
  refused (e, "long-rest C", "", "1 HP");
}

static void
test_exposure (void)
{
  g_autoptr (Evening) e = evening_new ("srd5", "A hp=20 armor=yes", "B hp=20 resist=cold immune=fire");

  play (e, "cold A B", "", NULL);
  refused (e, "cold A", "", "already");
  play (e, "advance 2h", "10,9", "A exhaustion=1");
  play (e, "shelter A B", "", "A -in-cold");
  play (e, "long-rest A", "", NULL);
  play (e, "heat A B", "", NULL);
  play (e, "advance 3h", "5,20,6,6,20,6", "A exhaustion=1 B exhaustion=0");
  play (e, "shelter A B", "", NULL);
  play (e, "fire A", "", NULL);
  play (e, "frigid-water A B", "", "A -burning +in-frigid-water");
  play (e, "advance 10min", "", NULL);
  play (e, "advance 2min", "12,11", "A exhaustion=2");
}

static void
test_poisons_of_plain_damage (void)
{
  g_autoptr (Evening) e = evening_new ("srd5", "A hp=200 con-save=1");

  play (e, "poison A preset=serpent-venom", "10,3,3,3", "A hp=196");
  play (e, "poison A preset=serpent-venom", "9,3,3,3", "A hp=187 -poisoned");
  play (e, "poison A preset=wyvern-poison", "13,1,1,1,1,1,1,1", "A hp=184");
  play (e, "poison A preset=wyvern-poison", "12,1,1,1,1,1,1,1", "A hp=177");
  play (e, "poison A preset=purple-worm-poison", "20,1,1,1,1,1,1,1,1,1,1", "A hp=172");
  play (e, "poison A preset=purple-worm-poison", "19,1,1,1,1,1,1,1,1,1,1", "A hp=162");
  play (e, "poison A preset=midnight-tears delay=3h", "", "A -poisoned +dosed");
  play (e, "advance 3h", "15,1,1,1,1,1,1,1,1,1", "A hp=153 -dosed");
  play (e, "poison A preset=midnight-tears delay=3h", "", NULL);
  play (e, "cure A", "", NULL);
  play (e, "advance 1d", "", "A hp=153");
  play (e, "poison A preset=assassins-blood", "9,7", "A hp=150 -poisoned");
  play (e, "poison A preset=assassins-blood", "8,12", "A hp=138 +poisoned");
}

/* Each is resisted on its DC, and otherwise lasts until the last second of its time. */
static void
test_poisons_that_last (void)
{
  static const struct
  {
    const char *name, *passes, *fails, *almost, *while_it_lasts;
  } cases[] = {
    { "essence-of-ether", "15", "14", "advance 28799s", "A +poisoned +unconscious" },
    { "malice", "15", "14", "advance 3599s", "A +poisoned +blinded" },
    { "oil-of-taggit", "13", "12", "advance 86399s", "A +poisoned +unconscious" },
    { "spiders-sting", "13", "9", "advance 3599s", "A +poisoned -unconscious" },
    { "spiders-sting", "13", "8", "advance 3599s", "A +poisoned +unconscious" },
    { "torpor", "15", "14,1,2,1,1", "advance 17999s", "A +poisoned" },
    { "truth-serum", "11", "10", "advance 3599s", "A +poisoned" },
  };
  g_autoptr (Evening) e = evening_new ("srd5", "A hp=20");

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *command = g_strconcat ("poison A preset=", cases[i].name, NULL);

      play (e, command, cases[i].passes, "A -poisoned");
      play (e, command, cases[i].fails, NULL);
      play (e, cases[i].almost, "", cases[i].while_it_lasts);
      play (e, "advance 1s", "", "A hp=20 -poisoned -unconscious -blinded");
    }
}

static void
test_waking (void)
{
  g_autoptr (Evening) e = evening_new ("srd5", "A hp=20", "B hp=20");

  play (e, "poison A preset=essence-of-ether", "1", NULL);
  play (e, "wake A", "", "A +poisoned -unconscious");
  play (e, "poison B preset=oil-of-taggit", "1", NULL);
  refused (e, "wake B", "", "shaking");
  play (e, "hurt B amount=0", "", "B +unconscious");
  play (e, "hurt B amount=1", "", "B +poisoned -unconscious");
}

static void
test_poisons_with_more_saves (void)
{
  g_autoptr (Evening) e = evening_new ("srd5", "A hp=40");

  play (e, "poison A preset=burnt-othur-fumes", "12,1,1,1", "A hp=37 -poisoned");
  play (e, "advance 1h", "13,12,4,13,13", "A hp=33 -fighting-poison");
  play (e, "poison A preset=crawler-mucus", "12", "A +poisoned +paralyzed");
  play (e, "advance 1h", "12,13", "A -poisoned -paralyzed");
  play (e, "poison A preset=crawler-mucus", "12", NULL);
  play (e, "advance 1min", "1,1,1,1,1,1,1,1,1", "A -paralyzed");

  play (e, "poison A preset=pale-tincture", "15,5", "A hp=28 +poisoned");
  play (e, "advance 1d", "15,2", "A hp=26");
  play (e, "long-rest A", "", "A hp=33");
  play (e, "advance 6d", "16,16,16,16,16,16", "A +poisoned");
  play (e, "heal A amount=9", "", "A hp=33");
  play (e, "advance 1d", "16", "A -poisoned");
  play (e, "heal A amount=9", "", "A hp=40");
}

static void
test_healing_after_pale_tincture (void)
{
  g_autoptr (Evening) e = evening_new ("srd5", "A hp=4", "B hp=20");

  play (e, "poison A B preset=pale-tincture", "1,4,1,6", "A +dying B hp=14");
  play (e, "advance 3r", "20,20,20,1", "A hp=0 +stable");
  play (e, "advance 2h", "", "A hp=0");
  play (e, "cure A", "", NULL);
  play (e, "advance 1h", "", "A hp=1");
  play (e, "set B hp=20", "", NULL);
  play (e, "hurt B amount=5", "", NULL);
  play (e, "heal B amount=5", "", "B hp=20");
}

static void
test_setting_what_was_derived_or_listed (void)
{
  g_autoptr (Evening) e = evening_new ("srd5", "A hp=20 con=14 resist=fire");

  play (e, "set A con-save=2 resist=none", "", NULL);
  play (e, "set A con=10", "", "A con-save=2");
  play (e, "hurt A amount=4 type=fire", "", "A hp=16");
}

int
main (int argc, char **argv)
{
  evening_init_tests (&argc, &argv);
  g_test_add_func ("/srd5/d20", test_d20);
  g_test_add_func ("/srd5/damage-types", test_damage_types);
  g_test_add_func ("/srd5/fall", test_fall);
  g_test_add_func ("/srd5/death-saves", test_death_saves);
  g_test_add_func ("/srd5/massive-damage", test_massive_damage);
  g_test_add_func ("/srd5/burning", test_burning);
  g_test_add_func ("/srd5/breath", test_breath);
  g_test_add_func ("/srd5/hunger-and-thirst", test_hunger_and_thirst);
  g_test_add_func ("/srd5/exposure", test_exposure);
  g_test_add_func ("/srd5/poisons-of-plain-damage", test_poisons_of_plain_damage);
  g_test_add_func ("/srd5/poisons-that-last", test_poisons_that_last);
  g_test_add_func ("/srd5/waking", test_waking);
  g_test_add_func ("/srd5/poisons-with-more-saves", test_poisons_with_more_saves);
  g_test_add_func ("/srd5/healing-after-pale-tincture", test_healing_after_pale_tincture);
  g_test_add_func ("/srd5/setting-what-was-derived-or-listed", test_setting_what_was_derived_or_listed);
  return g_test_run ();
}
