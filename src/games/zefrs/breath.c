/* Holding one's breath, which covers strangling and smoke too. */
#include "games/zefrs/zefrs.h"

enum
{
  FREE_TURNS = 6,
  HARM_PER_TURN = 1
};

static int
count_free_turns (PerilScene *scene)
{
  PerilSum stamina = { 0 };

  zefrs_add_talent (scene, &stamina, ZEFRS_STAMINA, ZEFRS_ENDURANCE);
  return peril_scene_add (scene, _ ("Turns without harm"), FREE_TURNS + stamina.total, "%d + %s %d",
                          FREE_TURNS, stamina.terms[0].label, stamina.total);
}

/* The first 6 + Stamina turns are free, and each one after costs a point. */
static void
resolve_hold_breath (PerilScene *scene, const PerilValues *values)
{
  PerilEffect *breath = peril_scene_start_once (scene, &zefrs_holding_breath, NULL);

  if (zefrs_is_down (scene))
    peril_scene_refuse (scene, _ ("down"));
  else if (breath != NULL)
    breath->due += peril_scene_rounds (scene, count_free_turns (scene));
}

static void
tick_holding_breath (PerilScene *scene, PerilEffect *effect)
{
  peril_scene_harm (scene, ZEFRS_DAMAGE, HARM_PER_TURN);
}

const PerilEffectKind zefrs_holding_breath = {
  .name = "holding-breath",
  .label = N_ ("holding their breath"),
  .period = PERIL_EACH_ROUND,
  .tick = tick_holding_breath,
  .status = peril_describe_grace,
};

static const PerilAction hold_breath = {
  .name = "hold-breath",
  .label = N_ ("Hold Breath"),
  .help = N_ (
      "Under water, strangled or in smoke: 6 + Stamina turns are free, and each one after costs 1 point."),
  .flags = PERIL_ACTION_HAZARD,
  .stats = { "stamina", "endurance" },
  .horizon = peril_thirty_rounds,
  .resolve = resolve_hold_breath,
};

static const PerilAction breathe = {
  .name = "breathe",
  .label = N_ ("Breathe"),
  .help = N_ ("They get air again."),
  .flags = PERIL_ACTION_REMEDY,
  .treats = { &zefrs_holding_breath },
  .refusal = N_ ("not holding their breath"),
  .resolve = peril_scene_end_treated,
};

const PerilHazard zefrs_breath = {
  .name = "breath",
  .label = N_ ("Breath"),
  .icon = "breath",
  .action = &hold_breath,
  .remedies = { &breathe },
  .effects = { &zefrs_holding_breath },
};
