/* Extreme cold, extreme heat and frigid water: a save every so often, or a level of exhaustion. */
#include "games/srd5/srd5.h"

enum
{
  COLD_DC = 10,
  FIRST_HEAT_DC = 5
};
enum
{
  HOURS
};

/* Resistance or immunity to the matching damage passes with no roll. */
static void
endure (PerilScene *scene, const PerilEffect *effect, Srd5DamageType type, Srd5Test test)
{
  if (!srd5_has_type (scene, "resist", type) && !srd5_has_type (scene, "immune", type)
      && srd5_save (scene, test, effect->values) != SRD5_SUCCEEDS)
    srd5_exhaust (scene, NULL);
}

static void
tick_cold (PerilScene *scene, PerilEffect *cold)
{
  endure (scene, cold, SRD5_COLD, (Srd5Test){ .dc = COLD_DC });
}

/* The DC rises by 1 each hour, and armor gives disadvantage. */
static void
tick_heat (PerilScene *scene, PerilEffect *heat)
{
  int hours = MIN (heat->counters[HOURS], PERIL_MAX_TOTAL);

  heat->counters[HOURS] = hours + 1;
  endure (scene, heat, SRD5_FIRE,
          (Srd5Test){ .dc = FIRST_HEAT_DC + hours, .hampered = peril_scene_get_trait (scene, "armor") });
}

static const PerilEffectKind in_cold = { .name = "in-cold",
                                         .label = N_ ("in the cold"),
                                         .fields = srd5_test_fields,
                                         .period = PERIL_HOUR,
                                         .tick = tick_cold };

static const PerilEffectKind in_heat = {
  .name = "in-heat",
  .label = N_ ("in the heat"),
  .fields = srd5_test_fields,
  .counters = { [HOURS] = "hours" },
  .period = PERIL_HOUR,
  .tick = tick_heat,
};

static const PerilEffectKind in_frigid_water = {
  .name = "in-frigid-water",
  .label = N_ ("in frigid water"),
  .fields = srd5_test_fields,
  .period = PERIL_MINUTE,
  .tick = tick_cold,
  .status = peril_describe_grace,
};

static void
resolve_cold (PerilScene *scene, const PerilValues *values)
{
  peril_scene_start_once (scene, &in_cold, values);
}

static void
resolve_heat (PerilScene *scene, const PerilValues *values)
{
  peril_scene_start_once (scene, &in_heat, values);
}

/* They are safe for as many minutes as their Constitution score. */
static void
resolve_frigid_water (PerilScene *scene, const PerilValues *values)
{
  PerilEffect *water = peril_scene_start_once (scene, &in_frigid_water, values);
  gint64 safe = (gint64) peril_scene_get (scene, SRD5_CON) * PERIL_MINUTE;

  if (water == NULL)
    return;
  water->due += safe;
  peril_scene_say_time (scene, _ ("They are safe for"), safe);
  peril_scene_end_all (scene, &srd5_burning);
}

static gint64
eight_hours (const PerilAction *action, const PerilValues *values, const PerilMoment *now)
{
  return 8 * PERIL_HOUR;
}

static gint64
twenty_minutes (const PerilAction *action, const PerilValues *values, const PerilMoment *now)
{
  return 20 * PERIL_MINUTE;
}

#define EXPOSURE                                                                                             \
  .flags = PERIL_ACTION_HAZARD, .fields = srd5_test_fields,                                                  \
  .stats = { "con-save", "exhaustion", "resist", "immune" }

static const PerilAction cold = {
  .name = "cold",
  .label = N_ ("Extreme Cold"),
  .help = N_ ("At 0 °F or less: each hour, a DC 10 save or a level of exhaustion."),
  EXPOSURE,
  .horizon = eight_hours,
  .resolve = resolve_cold,
};

static const PerilAction heat = {
  .name = "heat",
  .label = N_ ("Extreme Heat"),
  .help =
      N_ ("At 100 °F or more, without water: each hour, a save from DC 5 upward or a level of exhaustion."),
  EXPOSURE,
  .horizon = eight_hours,
  .resolve = resolve_heat,
};

static const PerilAction frigid_water = {
  .name = "frigid-water",
  .label = N_ ("Frigid Water"),
  .help =
      N_ ("After as many minutes as their Constitution: each minute, a DC 10 save or a level of exhaustion."),
  EXPOSURE,
  .horizon = twenty_minutes,
  .resolve = resolve_frigid_water,
};

static const PerilAction shelter = {
  .name = "shelter",
  .label = N_ ("Shelter"),
  .help = N_ ("They get out of the cold, the heat or the water."),
  .flags = PERIL_ACTION_REMEDY,
  .treats = { &in_cold, &in_heat, &in_frigid_water },
  .refusal = N_ ("not in cold, heat or frigid water"),
  .resolve = peril_scene_end_treated,
};

const PerilHazard srd5_cold = { .name = "cold",
                                .label = N_ ("Cold"),
                                .icon = "cold",
                                .action = &cold,
                                .remedies = { &shelter },
                                .effects = { &in_cold } };

const PerilHazard srd5_heat = { .name = "heat",
                                .label = N_ ("Heat"),
                                .icon = "heat",
                                .action = &heat,
                                .remedies = { &shelter },
                                .effects = { &in_heat } };

const PerilHazard srd5_frigid_water = {
  .name = "frigid-water",
  .label = N_ ("Frigid Water"),
  .icon = "water",
  .action = &frigid_water,
  .remedies = { &shelter },
  .effects = { &in_frigid_water },
};
