/* Suffocation. */
#include "games/srd5/srd5.h"

enum
{
  LEAST_SECONDS = 30
};

/* Breath lasts 1 + the Constitution modifier in minutes. Each round after that is a level of exhaustion. */
static void
resolve_hold_breath (PerilScene *scene, const PerilValues *values)
{
  PerilEffect *breath = peril_scene_start_once (scene, &srd5_holding_breath, NULL);
  int seconds = MAX ((1 + srd5_get_con_modifier (scene->character)) * PERIL_MINUTE, LEAST_SECONDS);

  if (breath == NULL || peril_values_get_int (values, "choking"))
    return;
  breath->due += seconds;
  peril_scene_say_time (scene, _ ("Their breath lasts"), seconds);
}

static void
resolve_breathe (PerilScene *scene, const PerilValues *values)
{
  PerilEffect *breath = peril_scene_find (scene, &srd5_holding_breath);

  peril_scene_heal (scene, SRD5_EXHAUSTION, breath->counters[SRD5_LEVELS]);
  peril_scene_end (scene, breath);
}

const PerilEffectKind srd5_holding_breath = {
  .name = "holding-breath",
  .label = N_ ("holding their breath"),
  .counters = { [SRD5_LEVELS] = "levels" },
  .period = PERIL_EACH_ROUND,
  .tick = srd5_exhaust,
  .status = peril_describe_grace,
};

static gint64
five_minutes (const PerilAction *action, const PerilValues *values, const PerilMoment *now)
{
  return peril_values_get_int (values, "choking") ? 5 * now->round_seconds : 5 * PERIL_MINUTE;
}

static const PerilAction hold_breath = {
  .name = "hold-breath",
  .label = N_ ("Hold Breath"),
  .help = N_ ("Once their breath runs out, each round adds a level of exhaustion."),
  .flags = PERIL_ACTION_HAZARD,
  .fields =
      (const PerilField[]){
          { .name = "choking",
            .label = N_ ("Choking"),
            .kind = PERIL_FIELD_SWITCH,
            .fallback = "no",
            .help = N_ ("They have no breath to hold") },
          { 0 },
      },
  .stats = { "con", "exhaustion" },
  .horizon = five_minutes,
  .resolve = resolve_hold_breath,
};

static const PerilAction breathe = {
  .name = "breathe",
  .label = N_ ("Breathe"),
  .help = N_ ("Air takes back the exhaustion that the lack of it gave."),
  .flags = PERIL_ACTION_REMEDY,
  .treats = { &srd5_holding_breath },
  .refusal = N_ ("not holding their breath"),
  .resolve = resolve_breathe,
};

const PerilHazard srd5_breath = {
  .name = "breath",
  .label = N_ ("Breath"),
  .icon = "breath",
  .action = &hold_breath,
  .remedies = { &breathe },
  .effects = { &srd5_holding_breath },
};
