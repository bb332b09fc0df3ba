#include "support/repertoire.h"

const Repertoire repertoires[] = {
  {
      "zefrs",
      PERIL_PAIRS ("A damage=12 movement=3 swimming=6 stamina=1", "B damage=30 armor-penalty=2 role=foe",
                   "C damage=20 role=enemy"),
      PERIL_PAIRS ("fall A height=30", "fall A height=120 surface=water mitigation=1",
                   "fire A rating=6 stays=yes", "leave-fire A", "swim A water=25", "leave-water A",
                   "hold-breath A", "breathe A", "poison A venom=2 wound=5 duration=2r", "antidote A",
                   "trap A"),
      "name=Trap check=movement difficulty=2 delay=1r repeat=until-success every=1r white-harm=1d2 "
      "green-condition=shaken green-duration=2r",
  },
  {
      "primoria",
      PERIL_PAIRS ("A lf=40 sta=25 agi=70 swimming=45 fatigue=20", "B lf=200 sta=70 agi=60 str=40 apl=9",
                   "C lf=90 sta=50 agi=90 acrobatics=80"),
      PERIL_PAIRS ("fall A height=4", "fall A height=9", "fire A volume=1.1 stays=yes ignition=30",
                   "leave-fire A", "put-out A how=aided", "swim A", "rescue A", "poison A pv=5 damage=2d4",
                   "cure A", "starve A", "feed A", "exert A cost=3", "task A stat=agi", "trap A"),
      "name=Trap check=agi difficulty=20 repeat=times times=3 every=1r failure-harm=1d6 failure-stat=sta "
      "failure-condition=caught",
  },
  {
      "srd5",
      PERIL_PAIRS ("A hp=9 con=2 athletics=3", "B hp=60 con=16 resist=fire,poison armor=yes",
                   "C hp=35 role=monster vulnerable=fire"),
      PERIL_PAIRS ("fall A height=30 liquid=yes roll=advantage", "stand A", "fire A", "put-out A",
                   "hold-breath A choking=yes", "breathe A", "starve A food=little", "feed A", "thirst A",
                   "drink A", "cold A", "heat A roll=disadvantage", "frigid-water A", "shelter A",
                   "poison A preset=burnt-othur-fumes", "poison A preset=spiders-sting",
                   "poison A preset=pale-tincture", "poison A preset=crawler-mucus",
                   "poison A dc=8 damage=2d6 half=yes delay=1r", "wake A", "cure A", "hurt A amount=9",
                   "stabilize A", "long-rest A", "trap A"),
      "name=Trap check=con-save type=fire failure-harm=2d4 success-harm=1 success-stat=con-save",
  },
  { 0 },
};

Evening *
repertoire_begin (const Repertoire *repertoire)
{
  Evening *evening = evening_new_full (repertoire->game, repertoire->party);

  evening_define (evening, repertoire->own_hazard);
  return evening;
}

static const char *
pick (const char *const *list, GRand *random)
{
  return list[g_rand_int_range (random, 0, g_strv_length ((char **) list))];
}

gboolean
repertoire_improvise (const Repertoire *repertoire, Evening *evening, GRand *random)
{
  static const char *const common[] = {
    "advance 1r",         "advance 1r",       "advance 4r", "advance 10min", "advance 1d",
    "heal A amount=3d10", "heal A amount=99", "revive A",   "revive A",      "hurt A amount=1d4",
    "note A text=João",   "roll dice=4d6kh3", NULL,
  };
  g_autofree char *command =
      g_strdup (pick (g_rand_boolean (random) ? repertoire->commands : common, random));
  char *who = strstr (command, " A");

  if (who != NULL)
    who[1] = "ABC"[g_rand_int_range (random, 0, 3)];
  evening->secret = g_rand_int_range (random, 0, 8) == 0;
  return evening_try (evening, command, NULL, NULL);
}

void
repertoire_add_tests (const char *path, void (*test) (gconstpointer repertoire))
{
  for (const Repertoire *repertoire = repertoires; repertoire->game != NULL; repertoire++)
    {
      g_autofree char *full = g_strconcat (path, "/", repertoire->game, NULL);

      g_test_add_data_func (full, repertoire, test);
    }
}
