/* Swimming, drowning and rescue. Being in the water holds the swim's modifier and the debt. */
#include "games/primoria/primoria.h"

enum
{
  UNTRAINED_PENALTY = 50,
  STA_PER_FAILURE = 10,
  LF_PER_ROUND_UNDER = 10
};

static const PerilEffectKind drowning;

static const PerilEffectKind recovering = {
  .name = "recovering-from-drowning",
  .condition = "recovering",
  .label = N_ ("recovering from drowning"),
  .flags = PERIL_EFFECT_BENIGN,
  .counters = PRIMORIA_DEBT,
  .period = 10 * PERIL_MINUTE,
  .tick = primoria_tick_recovery,
  .status = primoria_describe_recovery,
};

static gboolean
stays_afloat (PerilScene *scene, const PerilValues *values)
{
  PerilSum target = { 0 };

  if (peril_scene_get (scene, PRIMORIA_SWIMMING) != PERIL_ABSENT)
    primoria_add_stat (scene, &target, PRIMORIA_SWIMMING);
  else
    {
      primoria_add_stat (scene, &target, PRIMORIA_AGI);
      peril_sum_add (&target, _ ("untrained"), -UNTRAINED_PENALTY);
    }
  peril_sum_add (&target, _ ("LF lost"),
                 peril_scene_get (scene, PRIMORIA_LF)
                     - peril_character_get_base (scene->character, PRIMORIA_LF));
  return primoria_roll_physical (scene, _ ("Stay afloat"), &target, values);
}

/* A failure costs Stamina and means another roll next round. A success ends the drowning. */
static void
struggle (PerilScene *scene, PerilEffect *water)
{
  gboolean afloat = stays_afloat (scene, water->values);

  if (!afloat)
    primoria_take (scene, water, PRIMORIA_STA, STA_PER_FAILURE);
  peril_scene_hold (scene, &drowning, !afloat);
}

static void
resolve_swim (PerilScene *scene, const PerilValues *values)
{
  PerilEffect *earlier = peril_scene_find (scene, &primoria_in_water);
  PerilEffect *water = peril_scene_start (scene, &primoria_in_water, values);

  primoria_take_over_debt (scene, water, earlier != NULL ? earlier : peril_scene_find (scene, &recovering));
  primoria_quench (scene);
  peril_scene_end_all (scene, &drowning);
  if (peril_scene_get (scene, PRIMORIA_STA) > 0)
    struggle (scene, water);
  else
    peril_scene_say (scene, _ ("With no Stamina left there is no roll"));
}

static void
tick_drowning (PerilScene *scene, PerilEffect *effect)
{
  PerilEffect *water = peril_scene_find (scene, &primoria_in_water);

  if (water == NULL)
    return;
  if (peril_scene_get (scene, PRIMORIA_STA) > 0)
    struggle (scene, water);
  else
    primoria_take (scene, water, PRIMORIA_LF, LF_PER_ROUND_UNDER);
}

/* Anyone in the water at 0 STA is drowning, whatever the cause, and nobody drowns out of it. */
void
primoria_settle_water (PerilScene *scene)
{
  const PerilEffect *water = peril_scene_find (scene, &primoria_in_water);

  if (water == NULL)
    peril_scene_end_all (scene, &drowning);
  else if (peril_scene_get (scene, PRIMORIA_STA) == 0 && peril_scene_find (scene, &drowning) == NULL)
    peril_scene_start (scene, &drowning, NULL)->secret |= water->secret;
}

gboolean
primoria_is_waterlogged (const PerilScene *scene)
{
  const PerilEffect *recovery = peril_scene_find (scene, &recovering);

  return peril_scene_find (scene, &primoria_in_water) != NULL
         || (recovery != NULL && recovery->counters[PRIMORIA_STA] > 0);
}

static void
resolve_rescue (PerilScene *scene, const PerilValues *values)
{
  primoria_begin_recovery (scene, &primoria_in_water, &recovering);
}

static const PerilField fields[] = {
  PRIMORIA_MODIFIER_FIELD (.suggestions =
                               (const PerilChoice[]){
                                   { "-10", N_ ("Heavy clothes or a pack") },
                                   { "-30", N_ ("Chain mail") },
                                   { "-60", N_ ("Plate mail") },
                                   { 0 },
                               }),
  { 0 },
};

const PerilEffectKind primoria_in_water = {
  .name = "in-water", .label = N_ ("in the water"), .fields = fields, .counters = PRIMORIA_DEBT
};

static const PerilEffectKind drowning = {
  .name = "drowning",
  .label = N_ ("drowning"),
  .flags = PERIL_EFFECT_NOTABLE,
  .period = PERIL_EACH_ROUND,
  .tick = tick_drowning,
};

static const PerilAction swim = {
  .name = "swim",
  .label = N_ ("Swim"),
  .help = N_ ("Each failed roll costs 10 STA. With none left they sink, and lose 10 LF a round."),
  .flags = PERIL_ACTION_HAZARD,
  .fields = fields,
  .presets =
      (const PerilPreset[]){
          { N_ ("Calm water"), PERIL_PAIRS ("modifier=0"), PERIL_ORIGIN_RULES },
          { N_ ("Swift river"), PERIL_PAIRS ("modifier=-10") },
          { N_ ("Stormy sea"), PERIL_PAIRS ("modifier=-30") },
          { 0 },
      },
  .stats = { "sta", "swimming", "agi" },
  .horizon = peril_thirty_rounds,
  .resolve = resolve_swim,
};

static const PerilAction rescue = {
  .name = "rescue",
  .label = N_ ("Rescue"),
  .help = N_ (
      "Out of the water, with help or without. What drowning took comes back at 5 points every 10 minutes."),
  .flags = PERIL_ACTION_REMEDY,
  .treats = { &primoria_in_water },
  .refusal = N_ ("not in the water"),
  .resolve = resolve_rescue,
};

const PerilHazard primoria_water = {
  .name = "water",
  .label = N_ ("Water"),
  .icon = "water",
  .action = &swim,
  .remedies = { &rescue },
  .effects = { &primoria_in_water, &drowning, &recovering },
};
