/* Recovery from drowning and from hunger gives back what each took, and nothing else. */
#include "games/primoria/primoria.h"

#include "base/number.h"

enum
{
  RECOVERED_PER_TICK = 5
};

static gint64
get_largest_debt (const PerilEffect *effect)
{
  gint64 largest = 0;

  for (guint stat = 0; stat < PRIMORIA_N_OWED; stat++)
    largest = MAX (largest, effect->counters[stat]);
  return largest;
}

void
primoria_take (PerilScene *scene, PerilEffect *creditor, PrimoriaStat stat, int amount)
{
  creditor->counters[stat] += peril_scene_harm (scene, stat, amount);
}

void
primoria_take_over_debt (PerilScene *scene, PerilEffect *effect, PerilEffect *creditor)
{
  if (creditor == NULL)
    return;
  memcpy (effect->counters, creditor->counters, sizeof effect->counters);
  effect->secret |= creditor->secret && get_largest_debt (creditor) > 0;
  peril_scene_end (scene, creditor);
}

void
primoria_begin_recovery (PerilScene *scene, const PerilEffectKind *cause, const PerilEffectKind *recovery)
{
  PerilEffect *effect = peril_scene_start (scene, recovery, NULL);

  primoria_take_over_debt (scene, effect, peril_scene_find (scene, cause));
  if (get_largest_debt (effect) == 0)
    peril_scene_end (scene, effect);
  else
    peril_scene_say_time (scene, _ ("Recovery takes"),
                          peril_divide_up (get_largest_debt (effect), RECOVERED_PER_TICK) * recovery->period);
}

/* Each tick pays the debt down, even if the stat has been healed to its base meanwhile. */
void
primoria_tick_recovery (PerilScene *scene, PerilEffect *recovery)
{
  for (guint stat = 0; stat < PRIMORIA_N_OWED; stat++)
    {
      int paid = MIN (recovery->counters[stat], RECOVERED_PER_TICK);

      recovery->counters[stat] -= paid;
      peril_scene_heal (scene, stat, paid);
    }
  if (get_largest_debt (recovery) == 0)
    peril_scene_end (scene, recovery);
}

char *
primoria_describe_recovery (const PerilEffect *recovery, const PerilMoment *now)
{
  gint64 ticks = MIN (peril_divide_up (get_largest_debt (recovery), RECOVERED_PER_TICK), G_MAXINT);

  return peril_describe_time_left (recovery->due - now->clock + (ticks - 1) * recovery->kind->period, now);
}
