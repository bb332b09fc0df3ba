/* Swimming. */
#include "games/zefrs/zefrs.h"

enum
{
  SAFE_DIVE_FEET = 20,
  ROUGH_WATER = 10,
  WILD_WATER = 25,
  CHOKING_HARM = 1
};

static gboolean
is_challenged (const PerilScene *scene, const PerilValues *values)
{
  return peril_values_get_int (values, "unexpected") || peril_values_get_int (values, "dive") > SAFE_DIVE_FEET
         || zefrs_wears_armor (scene) || peril_values_get_int (values, "water") >= ROUGH_WATER
         || peril_values_get_int (values, "challenge");
}

static gboolean
stays_afloat (PerilScene *scene, const PerilValues *values)
{
  PerilSum rating = { 0 };

  if (zefrs_is_stunned (scene))
    {
      peril_scene_say (scene, _ ("A stunned swimmer fails the check"));
      return FALSE;
    }

  peril_sum_add (&rating, _ ("twice Swimming"), 2 * peril_scene_get (scene, ZEFRS_SWIMMING));
  peril_sum_add (&rating, _ ("armor"), -peril_scene_get (scene, ZEFRS_ARMOR_PENALTY));
  peril_sum_add (&rating, _ ("water"), -peril_values_get_int (values, "water"));
  peril_sum_modify (&rating, values);
  return zefrs_check (scene, _ ("Stay afloat"), &rating) != ZEFRS_WHITE;
}

static void
struggle (PerilScene *scene, const PerilValues *values)
{
  if (!stays_afloat (scene, values))
    peril_scene_harm (scene, ZEFRS_DAMAGE, CHOKING_HARM);
}

/* Any number of challenges make one check. Only wild water makes another every turn. */
static void
resolve_swim (PerilScene *scene, const PerilValues *values)
{
  peril_scene_end_all (scene, &zefrs_in_fire);
  peril_scene_end_all (scene, &zefrs_in_water);

  if (is_challenged (scene, values))
    struggle (scene, values);
  else
    peril_scene_say (scene, _ ("Nothing here calls for a check"));

  if (peril_values_get_int (values, "water") >= WILD_WATER)
    peril_scene_start (scene, &zefrs_in_water, values);
}

static void
tick_in_water (PerilScene *scene, PerilEffect *effect)
{
  struggle (scene, effect->values);
}

static const PerilField fields[] = {
  { .name = "water",
    .label = N_ ("Water rating"),
    .flags = PERIL_FIELD_SIGNED,
    .example = "0",
    .help = N_ ("From 10 it calls for a check, and from 25 for one every round") },
  { .name = "unexpected",
    .label = N_ ("Unexpected"),
    .kind = PERIL_FIELD_SWITCH,
    .fallback = "no",
    .flags = PERIL_FIELD_ONE_OFF,
    .help = N_ ("They fell or were thrown in") },
  { .name = "dive",
    .label = N_ ("Dive"),
    .unit = N_ ("ft"),
    .fallback = "0",
    .flags = PERIL_FIELD_ONE_OFF,
    .help = N_ ("A dive of over 20 ft calls for a check") },
  { .name = "challenge",
    .label = N_ ("Other challenge"),
    .kind = PERIL_FIELD_SWITCH,
    .fallback = "no",
    .flags = PERIL_FIELD_ONE_OFF,
    .help = N_ ("Anything else that you think calls for a check") },
  PERIL_MODIFIER_FIELD (.help = N_ ("Added to their rating, so more is better")),
  { 0 },
};

const PerilEffectKind zefrs_in_water = { .name = "in-water",
                                         .label = N_ ("in the water"),
                                         .fields = fields,
                                         .period = PERIL_EACH_ROUND,
                                         .tick = tick_in_water };

static const PerilAction swim = {
  .name = "swim",
  .label = N_ ("Swim"),
  .help = N_ ("A challenge in the water calls for a check, and white costs 1 point."),
  .flags = PERIL_ACTION_HAZARD,
  .fields = fields,
  .presets =
      (const PerilPreset[]){
          { N_ ("Thrown into a moat"), PERIL_PAIRS ("water=0", "unexpected=yes") },
          { N_ ("Swift river"), PERIL_PAIRS ("water=12") },
          { N_ ("Rapids"), PERIL_PAIRS ("water=25") },
          { 0 },
      },
  .stats = { "swimming", "armor-penalty" },
  .horizon = peril_ten_rounds,
  .resolve = resolve_swim,
};

static const PerilAction leave_water = {
  .name = "leave-water",
  .label = N_ ("Leave the Water"),
  .help = N_ ("They reach the bank, or are pulled out."),
  .flags = PERIL_ACTION_REMEDY,
  .treats = { &zefrs_in_water },
  .refusal = N_ ("not in water that needs a check every round"),
  .resolve = peril_scene_end_treated,
};

const PerilHazard zefrs_water = {
  .name = "water",
  .label = N_ ("Water"),
  .icon = "water",
  .action = &swim,
  .remedies = { &leave_water },
  .effects = { &zefrs_in_water },
};
