/* Damage and healing, dying and death saves. */
#include "games/srd5/srd5.h"

enum
{
  DEATH_SAVE_DC = 10,
  SAVES_NEEDED = 3
};
enum
{
  SUCCESSES,
  FAILURES
};

int
srd5_halve (PerilScene *scene, int amount)
{
  return peril_scene_add (scene, _ ("Halved by the success"), MAX (amount, 0) / 2, NULL);
}

static int
adjust_for_type (PerilScene *scene, int amount, Srd5DamageType type)
{
  const char *label = type != SRD5_UNTYPED ? _ (srd5_damage_types[type].label) : NULL;

  if (srd5_has_type (scene, "immune", type))
    return peril_scene_add (scene, _ ("Immune"), 0, "%s", label);
  if (srd5_has_type (scene, "resist", type))
    amount = peril_scene_add (scene, _ ("Halved by resistance"), amount / 2, "%s", label);
  if (srd5_has_type (scene, "vulnerable", type))
    amount = peril_scene_add (scene, _ ("Doubled by vulnerability"), amount * 2, "%s", label);
  return amount;
}

static void
fail_saves (PerilScene *scene, PerilEffect *dying, int count)
{
  dying->counters[FAILURES] += count;
  if (peril_scene_add (scene, _ ("Death saves failed"), MIN (dying->counters[FAILURES], SAVES_NEEDED), NULL)
      == SAVES_NEEDED)
    peril_scene_kill (scene);
}

/* Damage left over after 0 HP kills if it reaches their maximum. Any damage at 0 HP is a failed save. */
int
srd5_damage (PerilScene *scene, int amount, Srd5DamageType type)
{
  int before = peril_scene_get (scene, SRD5_HP);

  if (amount <= 0 || (amount = adjust_for_type (scene, amount, type)) == 0)
    return 0;

  srd5_wake_by_damage (scene);
  peril_scene_harm (scene, SRD5_HP, amount);
  if (amount - before >= peril_character_get_base (scene->character, SRD5_HP))
    {
      peril_scene_add (scene, _ ("Damage left over"), amount - before,
                       _ ("as much as their maximum, which kills"));
      peril_scene_kill (scene);
    }
  else if (before == 0)
    {
      peril_scene_end_all (scene, &srd5_stable);
      peril_scene_hold (scene, &srd5_dying, TRUE);
      fail_saves (scene, peril_scene_find (scene, &srd5_dying), 1);
    }
  return amount;
}

void
srd5_regain (PerilScene *scene, int amount)
{
  int unhealable = srd5_get_unhealable (scene);
  int room =
      peril_character_get_base (scene->character, SRD5_HP) - unhealable - peril_scene_get (scene, SRD5_HP);

  if (unhealable > 0 && amount > room)
    peril_scene_add (scene, _ ("Poison damage that cannot heal"), unhealable, NULL);
  peril_scene_heal (scene, SRD5_HP, MIN (amount, room));
}

static void
become_stable (PerilScene *scene, const PerilValues *values)
{
  gint64 hours = peril_scene_roll (scene, _ ("Hours until they regain 1 HP"), "1d4");

  peril_scene_end_all (scene, &srd5_dying);
  peril_scene_start (scene, &srd5_stable, NULL)->due = scene->clock + hours * PERIL_HOUR;
}

/* If poison lets nothing heal, they try again each hour. */
static void
tick_stable (PerilScene *scene, PerilEffect *stable)
{
  srd5_regain (scene, 1);
  stable->due = scene->clock + PERIL_HOUR;
}

/* Only exhaustion modifies a death save. A natural 1 is two failures, and a natural 20 gives back 1 HP. */
static void
tick_dying (PerilScene *scene, PerilEffect *dying)
{
  enum
  {
    ONE,
    FAILS,
    SUCCEEDS,
    TWENTY
  };
  PerilSum sum = { 0 };

  peril_sum_add (&sum, _ ("exhaustion"), -SRD5_PER_EXHAUSTION * peril_scene_get (scene, SRD5_EXHAUSTION));

  const PerilBand bands[] = {
    [ONE] = { 1, _ ("Two failures"), PERIL_TONE_ORANGE },
    [FAILS] = { MIN (DEATH_SAVE_DC - sum.total - 1, 19), _ ("Failure"), PERIL_TONE_BAD },
    [SUCCEEDS] = { 19, _ ("Success"), PERIL_TONE_GOOD },
    [TWENTY] = { 20, _ ("Rallies"), PERIL_TONE_YELLOW },
  };
  const PerilCheck save = {
    .label = _ ("Death save, DC 10"),
    .reading = { PERIL_ONE_DIE (20), bands, G_N_ELEMENTS (bands) },
    .sum = sum.total != 0 ? &sum : NULL,
    .goal = _ ("bonus"),
  };
  guint outcome = peril_scene_check (scene, &save);

  if (outcome == TWENTY)
    srd5_regain (scene, 1);

  /* A natural 20 that could restore nothing is still a success. */
  if (peril_scene_get (scene, SRD5_HP) > 0)
    return;
  if (outcome < SUCCEEDS)
    fail_saves (scene, dying, outcome == ONE ? 2 : 1);
  else if (peril_scene_add (scene, _ ("Death saves passed"), ++dying->counters[SUCCESSES], NULL)
           >= SAVES_NEEDED)
    become_stable (scene, NULL);
}

static char *
describe_dying (const PerilEffect *dying, const PerilMoment *now)
{
  return g_strdup_printf (_ ("saves: %d passed, %d failed"), (int) dying->counters[SUCCESSES],
                          (int) dying->counters[FAILURES]);
}

/* At 0 HP a monster is dead, and anyone else is unconscious, and dying unless they are stable. */
void
srd5_settle_health (PerilScene *scene)
{
  gboolean fallen = peril_scene_get (scene, SRD5_HP) == 0;

  if (!fallen)
    peril_scene_end_all (scene, &srd5_stable);
  peril_scene_hold (scene, &srd5_unconscious, fallen || srd5_is_asleep (scene));
  peril_scene_hold (scene, &srd5_dying, fallen && peril_scene_find (scene, &srd5_stable) == NULL);
  if (fallen && peril_scene_get_trait (scene, "role") == SRD5_MONSTER)
    peril_scene_kill (scene);
}

const PerilEffectKind srd5_unconscious = {
  .name = "unconscious",
  .label = N_ ("unconscious"),
  .flags = PERIL_EFFECT_NOTABLE | PERIL_EFFECT_GRAVE | PERIL_EFFECT_HELPLESS,
};

const PerilEffectKind srd5_dying = {
  .name = "dying",
  .label = N_ ("dying"),
  .counters = { [SUCCESSES] = "successes", [FAILURES] = "failures" },
  .period = PERIL_EACH_ROUND,
  .tick = tick_dying,
  .status = describe_dying,
};

const PerilEffectKind srd5_stable = {
  .name = "stable", .label = N_ ("stable"), .flags = PERIL_EFFECT_BENIGN, .tick = tick_stable
};

const PerilAction srd5_stabilize = {
  .name = "stabilize",
  .label = N_ ("Stabilize"),
  .help = N_ ("Ends the death saves, with no check. They regain 1 HP after 1d4 hours."),
  .flags = PERIL_ACTION_REMEDY,
  .treats = { &srd5_dying },
  .refusal = N_ ("not dying"),
  .resolve = become_stable,
};
