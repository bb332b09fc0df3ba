/* Starvation, recovery from it, and the fatigue that it doubles. */
#include "games/primoria/primoria.h"

static const PerilEffectKind recovering = {
  .name = "recovering-from-hunger",
  .condition = "recovering",
  .label = N_ ("recovering from hunger"),
  .flags = PERIL_EFFECT_BENIGN,
  .counters = PRIMORIA_DEBT,
  .period = PERIL_DAY,
  .tick = primoria_tick_recovery,
  .status = primoria_describe_recovery,
};

static void
resolve_starve (PerilScene *scene, const PerilValues *values)
{
  PerilEffect *hunger = peril_scene_start_once (scene, &primoria_starving, values);

  if (hunger == NULL)
    return;

  primoria_take_over_debt (scene, hunger, peril_scene_find (scene, &recovering));
  peril_scene_add (scene, _ ("Physical rolls"), -peril_values_get_int (values, "penalty"), NULL);
  peril_scene_add (scene, _ ("STR, STA, AGI and APL, each day"), -peril_values_get_int (values, "stat-loss"),
                   NULL);
  peril_scene_add (scene, _ ("Life Force, each day"), -peril_values_get_int (values, "lf-loss"), NULL);
  peril_scene_mark (scene, _ ("the rules leave these three figures to the referee"));
}

static void
tick_starving (PerilScene *scene, PerilEffect *hunger)
{
  primoria_take (scene, hunger, PRIMORIA_LF, peril_values_get_int (hunger->values, "lf-loss"));
  for (PrimoriaStat stat = PRIMORIA_STA; stat <= PRIMORIA_APL; stat++)
    primoria_take (scene, hunger, stat, peril_values_get_int (hunger->values, "stat-loss"));
}

static void
resolve_feed (PerilScene *scene, const PerilValues *values)
{
  primoria_begin_recovery (scene, &primoria_starving, &recovering);
}

static void
resolve_exert (PerilScene *scene, const PerilValues *values)
{
  int cost = peril_values_get_int (values, "cost");

  if (!peril_scene_require (scene, PRIMORIA_FATIGUE))
    return;
  if (peril_scene_find (scene, &primoria_starving) != NULL)
    cost = peril_scene_add (scene, _ ("Doubled by hunger"), 2 * cost, "%d × 2", cost);
  peril_scene_harm (scene, PRIMORIA_FATIGUE, cost);
}

static const PerilField fields[] = {
  { .name = "penalty",
    .label = N_ ("Penalty"),
    .fallback = "30",
    .help = N_ ("Comes off every physical roll") },
  { .name = "stat-loss",
    .label = N_ ("Stat loss a day"),
    .fallback = "5",
    .help = N_ ("Comes off STR, STA, AGI and APL") },
  { .name = "lf-loss", .label = N_ ("LF loss a day"), .fallback = "2" },
  { 0 },
};

const PerilEffectKind primoria_starving = {
  .name = "starving",
  .label = N_ ("starving"),
  .fields = fields,
  .counters = PRIMORIA_DEBT,
  .period = PERIL_DAY,
  .tick = tick_starving,
};

static const PerilAction starve = {
  .name = "starve",
  .label = N_ ("Starve"),
  .help = N_ ("The rules leave all three figures to you. The defaults are Peril’s own."),
  .flags = PERIL_ACTION_HAZARD,
  .fields = fields,
  .presets =
      (const PerilPreset[]){
          { N_ ("Short rations"), PERIL_PAIRS ("penalty=10", "stat-loss=2", "lf-loss=1") },
          { N_ ("No food"), PERIL_PAIRS ("penalty=30", "stat-loss=5", "lf-loss=2") },
          { N_ ("No food, hard march"), PERIL_PAIRS ("penalty=40", "stat-loss=8", "lf-loss=4") },
          { 0 },
      },
  .stats = { "sta" },
  .horizon = peril_one_week,
  .resolve = resolve_starve,
};

static const PerilAction feed = {
  .name = "feed",
  .label = N_ ("Feed"),
  .help = N_ ("What hunger took comes back at 5 points a day."),
  .flags = PERIL_ACTION_REMEDY,
  .treats = { &primoria_starving },
  .refusal = N_ ("not starving"),
  .resolve = resolve_feed,
};

const PerilAction primoria_exert = {
  .name = "exert",
  .label = N_ ("Exert"),
  .help = N_ ("Takes a cost off Fatigue, doubled while starving."),
  .fields = (const PerilField[]){ { .name = "cost", .label = N_ ("Cost") }, { 0 } },
  .stats = { "fatigue" },
  .resolve = resolve_exert,
};

const PerilHazard primoria_hunger = {
  .name = "hunger",
  .label = N_ ("Hunger"),
  .icon = "hunger",
  .action = &starve,
  .remedies = { &feed },
  .effects = { &primoria_starving, &recovering },
};
