/* Hunger and thirst. The exhaustion that each gives cannot go until it has ended. */
#include "games/srd5/srd5.h"

enum
{
  NO_FOOD,
  LITTLE_FOOD
};
enum
{
  HUNGER_DC = 10,
  DAYS_WITHOUT_FOOD = 5
};

/* With no food there is no save, and the first level comes at the end of the fifth day. */
static void
resolve_starve (PerilScene *scene, const PerilValues *values)
{
  PerilEffect *hunger = peril_scene_start_once (scene, &srd5_starving, values);

  if (hunger == NULL || peril_values_get_int (values, "food") != NO_FOOD)
    return;
  hunger->due = scene->clock + DAYS_WITHOUT_FOOD * PERIL_DAY;
  peril_scene_say_time (scene, _ ("Exhaustion begins after"), hunger->due - scene->clock);
}

static void
tick_starving (PerilScene *scene, PerilEffect *hunger)
{
  if (peril_values_get_int (hunger->values, "food") == NO_FOOD
      || srd5_save (scene, (Srd5Test){ .dc = HUNGER_DC }, hunger->values) != SRD5_SUCCEEDS)
    srd5_exhaust (scene, hunger);
}

static void
resolve_thirst (PerilScene *scene, const PerilValues *values)
{
  peril_scene_start_once (scene, &srd5_thirsty, NULL);
}

static const PerilField fields[] = {
  {
      .name = "food",
      .label = N_ ("Food"),
      .kind = PERIL_FIELD_CHOICE,
      .fallback = "none",
      .choices = (const PerilChoice[]){ [NO_FOOD] = { "none", N_ ("No food") },
                                        [LITTLE_FOOD] = { "little", N_ ("Under half") },
                                        { 0 } },
  },
  SRD5_TEST_FIELDS,
  { 0 },
};

const PerilEffectKind srd5_starving = {
  .name = "starving",
  .label = N_ ("starving"),
  .fields = fields,
  .counters = { [SRD5_LEVELS] = "levels" },
  .period = PERIL_DAY,
  .tick = tick_starving,
};

const PerilEffectKind srd5_thirsty = {
  .name = "thirsty",
  .label = N_ ("thirsty"),
  .counters = { [SRD5_LEVELS] = "levels" },
  .period = PERIL_DAY,
  .tick = srd5_exhaust,
};

static const PerilAction starve = {
  .name = "starve",
  .label = N_ ("Starve"),
  .help = N_ ("With no food, a level of exhaustion each day from the fifth. With under half a ration, a DC "
              "10 save each day."),
  .flags = PERIL_ACTION_HAZARD,
  .fields = fields,
  .presets =
      (const PerilPreset[]){
          { N_ ("No food"), PERIL_PAIRS ("food=none"), PERIL_ORIGIN_RULES },
          { N_ ("Short rations"), PERIL_PAIRS ("food=little"), PERIL_ORIGIN_RULES },
          { 0 },
      },
  .stats = { "con-save", "exhaustion" },
  .horizon = peril_one_week,
  .resolve = resolve_starve,
};

static const PerilAction feed = {
  .name = "feed",
  .label = N_ ("Feed"),
  .help = N_ ("Rest can then remove the exhaustion that it gave."),
  .flags = PERIL_ACTION_REMEDY,
  .treats = { &srd5_starving },
  .refusal = N_ ("not starving"),
  .resolve = peril_scene_end_treated,
};

static const PerilAction thirst = {
  .name = "thirst",
  .label = N_ ("Thirst"),
  .help = N_ ("With under half a day’s water, a level of exhaustion each day and no save."),
  .flags = PERIL_ACTION_HAZARD,
  .stats = { "exhaustion" },
  .horizon = peril_one_week,
  .resolve = resolve_thirst,
};

static const PerilAction drink = {
  .name = "drink",
  .label = N_ ("Drink"),
  .help = N_ ("Rest can then remove the exhaustion that it gave."),
  .flags = PERIL_ACTION_REMEDY,
  .treats = { &srd5_thirsty },
  .refusal = N_ ("not thirsty"),
  .resolve = peril_scene_end_treated,
};

const PerilHazard srd5_hunger = { .name = "hunger",
                                  .label = N_ ("Hunger"),
                                  .icon = "hunger",
                                  .action = &starve,
                                  .remedies = { &feed },
                                  .effects = { &srd5_starving } };

const PerilHazard srd5_thirst = { .name = "thirst",
                                  .label = N_ ("Thirst"),
                                  .icon = "thirst",
                                  .action = &thirst,
                                  .remedies = { &drink },
                                  .effects = { &srd5_thirsty } };
