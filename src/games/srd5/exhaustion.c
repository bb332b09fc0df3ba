/* Exhaustion, and the long rest that eases it. Some levels are held by what caused them. */
#include "games/srd5/srd5.h"

static const PerilEffectKind *const holders[] = { &srd5_starving, &srd5_thirsty, &srd5_holding_breath };

void
srd5_exhaust (PerilScene *scene, PerilEffect *holder)
{
  int gained = peril_scene_harm (scene, SRD5_EXHAUSTION, 1);

  if (holder != NULL)
    holder->counters[SRD5_LEVELS] += gained;
}

/* If the referee has taken levels away, their causes no longer hold them. */
void
srd5_settle_exhaustion (PerilScene *scene)
{
  int levels = peril_scene_get (scene, SRD5_EXHAUSTION);

  if (levels >= SRD5_DEADLY_EXHAUSTION)
    peril_scene_kill (scene);
  for (guint i = 0; i < G_N_ELEMENTS (holders); i++)
    {
      PerilEffect *holder = peril_scene_find (scene, holders[i]);

      if (holder != NULL)
        levels -= holder->counters[SRD5_LEVELS] = MIN (holder->counters[SRD5_LEVELS], levels);
    }
}

static int
count_held (const PerilScene *scene, const PerilEffectKind *kind)
{
  const PerilEffect *holder = peril_scene_find (scene, kind);

  return holder != NULL ? holder->counters[SRD5_LEVELS] : 0;
}

static void
resolve_long_rest (PerilScene *scene, const PerilValues *values)
{
  int held = count_held (scene, &srd5_starving) + count_held (scene, &srd5_thirsty);

  if (peril_scene_get (scene, SRD5_HP) == 0)
    {
      peril_scene_refuse (scene, _ ("needs at least 1 HP to rest"));
      return;
    }

  srd5_regain (scene, peril_character_get_base (scene->character, SRD5_HP));
  if (peril_scene_get (scene, SRD5_EXHAUSTION) > held)
    peril_scene_heal (scene, SRD5_EXHAUSTION, 1);
  else if (held > 0)
    peril_scene_say (scene, _ ("Exhaustion from hunger or thirst stays until they eat or drink"));
}

const PerilAction srd5_long_rest = {
  .name = "long-rest",
  .label = N_ ("Long Rest"),
  .help = N_ ("Restores all HP and removes a level of exhaustion. It does not move the clock."),
  .stats = { "hp", "exhaustion" },
  .resolve = resolve_long_rest,
};
