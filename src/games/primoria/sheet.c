/* Primoria: the sheet, the house rules, and what follows from the stats. */
#include "games/primoria/primoria.h"

const PerilField primoria_sheet[] = {
  [PRIMORIA_LF] = { .name = "lf",
                    .label = N_ ("Life Force"),
                    .brief = N_ ("LF"),
                    .min = 1,
                    .example = "60",
                    .flags = PERIL_FIELD_VITAL },
  [PRIMORIA_STA] = { .name = "sta",
                     .label = N_ ("Stamina"),
                     .brief = N_ ("STA"),
                     .unit = "%",
                     .example = "60",
                     .flags = PERIL_FIELD_VITAL },
  [PRIMORIA_AGI] = { .name = "agi",
                     .label = N_ ("Agility"),
                     .brief = N_ ("AGI"),
                     .unit = "%",
                     .example = "55" },
  [PRIMORIA_STR] = { .name = "str",
                     .label = N_ ("Strength"),
                     .brief = N_ ("STR"),
                     .unit = "%",
                     .flags = PERIL_FIELD_OPTIONAL,
                     .group = N_ ("Optional") },
  [PRIMORIA_APL] = { .name = "apl",
                     .label = N_ ("Appeal"),
                     .brief = N_ ("APL"),
                     .unit = "%",
                     .flags = PERIL_FIELD_OPTIONAL },
  [PRIMORIA_FATIGUE] = { .name = "fatigue",
                         .label = N_ ("Fatigue"),
                         .flags = PERIL_FIELD_OPTIONAL | PERIL_FIELD_VITAL },
  [PRIMORIA_SWIMMING] = { .name = "swimming",
                          .label = N_ ("Swimming"),
                          .unit = "%",
                          .flags = PERIL_FIELD_OPTIONAL,
                          .help = N_ ("Without the skill they roll against AGI − 50") },
  [PRIMORIA_ACROBATICS] = { .name = "acrobatics",
                            .label = N_ ("Acrobatics"),
                            .unit = "%",
                            .flags = PERIL_FIELD_OPTIONAL,
                            .help = N_ ("Controls a fall, where it is better than AGI − 20") },
  { 0 },
};

static const PerilField house_rules[] = {
  PERIL_ROUND_FIELD (.help = N_ ("The rules give a round no length")),
  { .name = "control-above-5",
    .label = N_ ("Controlled falls above 5 m"),
    .kind = PERIL_FIELD_SWITCH,
    .fallback = "no",
    .help = N_ ("A higher fall gets a control roll too, which cancels only the die") },
  { .name = "ignition-stacks",
    .label = N_ ("Burning adds to the fire"),
    .kind = PERIL_FIELD_SWITCH,
    .fallback = "no",
    .help = N_ ("Someone alight who stays in the fire takes the harm of both") },
  { 0 },
};

static const PerilEffectKind unconscious = {
  .name = "unconscious",
  .label = N_ ("unconscious"),
  .flags = PERIL_EFFECT_NOTABLE | PERIL_EFFECT_GRAVE | PERIL_EFFECT_HELPLESS,
};

static const PerilEffectKind bedridden = { .name = "bedridden",
                                           .label = N_ ("bedridden"),
                                           .flags = PERIL_EFFECT_NOTABLE | PERIL_EFFECT_GRAVE };

/* 0 LF is death. 0 STA is unconsciousness if water is the cause, and otherwise keeps them in bed. */
static void
settle (PerilScene *scene)
{
  gboolean spent = peril_scene_get (scene, PRIMORIA_STA) == 0;

  primoria_settle_water (scene);
  peril_scene_hold (scene, &unconscious, spent && primoria_is_waterlogged (scene));
  peril_scene_hold (scene, &bedridden, spent && !primoria_is_waterlogged (scene));
  if (peril_scene_get (scene, PRIMORIA_LF) == 0)
    peril_scene_kill (scene);
}

/* It is a physical roll, unless it tests Appeal, or Stamina as poison does. */
static guint
roll_check (PerilScene *scene, guint stat, int difficulty, const PerilValues *values)
{
  PerilSum target = { 0 };

  primoria_add_stat (scene, &target, stat);
  peril_sum_add (&target, _ ("difficulty"), -difficulty);
  return (stat == PRIMORIA_STA || stat == PRIMORIA_APL ? primoria_roll : primoria_roll_physical) (
      scene, _ ("Check"), &target, values);
}

const PerilGame primoria_game = {
  .name = "primoria",
  .label = N_ ("Primoria"),
  .summary = N_ ("Percentile rolls, Life Force and Stamina"),
  .credit = N_ ("Primoria’s mechanics come from the Primoria wiki, in Peril’s own words. Peril is not "
                "affiliated with its authors."),
  .sheet = primoria_sheet,
  .house_rules = house_rules,
  .hazards = (const PerilHazard *const[]){ &primoria_fall, &primoria_fire, &primoria_water, &primoria_poison,
                                           &primoria_hunger, NULL },
  .actions = { &primoria_task, &primoria_exert },
  .effects = { &unconscious, &bedridden },
  .check = {
    .results = peril_failure_or_success,
    .fields = (const PerilField[]){ PRIMORIA_MODIFIER_FIELD (), { 0 } },
    .help = N_("Comes off the stat"),
    .difficulty = "0",
    .roll = roll_check,
  },
  .settle = settle,
};
