/* Fire, which attacks with its rating. */
#include "games/zefrs/zefrs.h"

enum
{
  ARMOR_PROTECTS = 1
};

static int
get_escape (const PerilScene *scene)
{
  PerilSum movement = { 0 };

  zefrs_add_talent (scene, &movement, ZEFRS_MOVEMENT, ZEFRS_PROWESS);
  return MAX (movement.total - peril_scene_get (scene, ZEFRS_ARMOR_PENALTY), 0);
}

/* Those who can move away take their Movement off the fire's rating. Any armor stops a point of harm. */
static void
burn (PerilScene *scene, const PerilValues *values)
{
  PerilSum rating = { 0 };

  peril_sum_add (&rating, _ ("fire"), peril_values_get_int (values, "rating"));
  if (peril_values_get_int (values, "free") && !zefrs_is_stunned (scene))
    peril_sum_add (&rating, _ ("Movement"), -get_escape (scene));
  peril_sum_modify (&rating, values);

  ZefrsColour colour = zefrs_check (scene, _ ("The fire"), &rating);
  int harm = colour;

  if (harm > 0 && zefrs_wears_armor (scene))
    harm += peril_scene_add (scene, _ ("Armor"), -ARMOR_PROTECTS, NULL);
  peril_scene_harm (scene, ZEFRS_DAMAGE, harm);
  if (colour == ZEFRS_RED)
    zefrs_threaten_wound (scene, values);
}

static void
resolve_fire (PerilScene *scene, const PerilValues *values)
{
  peril_scene_end_all (scene, &zefrs_in_fire);
  burn (scene, values);
  if (peril_values_get_int (values, "stays"))
    peril_scene_start (scene, &zefrs_in_fire, values);
}

static void
tick_in_fire (PerilScene *scene, PerilEffect *effect)
{
  burn (scene, effect->values);
}

static const PerilField fields[] = {
  { .name = "rating",
    .label = N_ ("Rating"),
    .flags = PERIL_FIELD_SIGNED,
    .help = N_ ("How fierce the fire is") },
  { .name = "free",
    .label = N_ ("Free to move"),
    .kind = PERIL_FIELD_SWITCH,
    .fallback = "yes",
    .help = N_ ("Movement comes off the rating, unless they are stunned") },
  { .name = "stays",
    .label = N_ ("Stays in it"),
    .kind = PERIL_FIELD_SWITCH,
    .fallback = "no",
    .flags = PERIL_FIELD_ONE_OFF,
    .help = N_ ("The fire strikes again every round until they leave it") },
  PERIL_MODIFIER_FIELD (.help = N_ ("Added to the fire’s rating, so more is worse")),
  ZEFRS_AVOID_FIELD,
  { 0 },
};

const PerilEffectKind zefrs_in_fire = { .name = "in-fire",
                                        .label = N_ ("in the fire"),
                                        .fields = fields,
                                        .period = PERIL_EACH_ROUND,
                                        .tick = tick_in_fire };

static const PerilAction fire = {
  .name = "fire",
  .label = N_ ("Fire"),
  .help = N_ ("A fire attacks with its rating for 1 to 4 points of harm, and can wound."),
  .flags = PERIL_ACTION_HAZARD,
  .fields = fields,
  .presets =
      (const PerilPreset[]){
          { N_ ("Campfire"), PERIL_PAIRS ("rating=2") },
          { N_ ("Burning inn"), PERIL_PAIRS ("rating=10") },
          { N_ ("Tied to the stake"), PERIL_PAIRS ("rating=15", "free=no", "stays=yes") },
          { 0 },
      },
  .stats = { "movement", "prowess", "armor-penalty" },
  .horizon = peril_ten_rounds,
  .resolve = resolve_fire,
};

static const PerilAction leave_fire = {
  .name = "leave-fire",
  .label = N_ ("Leave the Fire"),
  .help = N_ ("They get clear of the flames."),
  .flags = PERIL_ACTION_REMEDY,
  .treats = { &zefrs_in_fire },
  .refusal = N_ ("not in a fire"),
  .resolve = peril_scene_end_treated,
};

const PerilHazard zefrs_fire = {
  .name = "fire",
  .label = N_ ("Fire"),
  .icon = "fire",
  .action = &fire,
  .remedies = { &leave_fire },
  .effects = { &zefrs_in_fire },
};
