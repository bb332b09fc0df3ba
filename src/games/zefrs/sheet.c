/* ZeFRS: the sheet, the house rules, and what follows from the stats. */
#include "games/zefrs/zefrs.h"

static const PerilField sheet[] = {
  [ZEFRS_DAMAGE] = { .name = "damage",
                     .label = N_ ("Damage"),
                     .min = 1,
                     .example = "8",
                     .flags = PERIL_FIELD_VITAL,
                     .help = N_ ("How much harm they can take before going down") },
  [ZEFRS_MOVEMENT] = { .name = "movement",
                       .label = N_ ("Movement"),
                       .fallback = "0",
                       .group = N_ ("Talents") },
  [ZEFRS_SWIMMING] = { .name = "swimming", .label = N_ ("Swimming"), .fallback = "0" },
  [ZEFRS_STAMINA] = { .name = "stamina", .label = N_ ("Stamina"), .fallback = "0" },
  [ZEFRS_POISON_ENDURANCE] = { .name = "poison-endurance",
                               .label = N_ ("Poison Endurance"),
                               .fallback = "0" },
  [ZEFRS_PROWESS] = { .name = "prowess",
                      .label = N_ ("Prowess"),
                      .fallback = "0",
                      .group = N_ ("General Ratings"),
                      .help = N_ ("Stands in for a lower Movement") },
  [ZEFRS_ENDURANCE] = { .name = "endurance",
                        .label = N_ ("Endurance"),
                        .fallback = "0",
                        .help = N_ ("Stands in for a lower Stamina or Poison Endurance") },
  [ZEFRS_ARMOR_PENALTY] = { .name = "armor-penalty",
                            .label = N_ ("Armor penalty"),
                            .fallback = "0",
                            .group = N_ ("Armor and Role"),
                            .help =
                                N_ ("Comes off Movement and swimming. Any penalty means armor is worn.") },
  { .name = "armor", .label = N_ ("Wears armor"), .kind = PERIL_FIELD_SWITCH, .fallback = "no" },
  {
      .name = "role",
      .label = N_ ("Role"),
      .kind = PERIL_FIELD_CHOICE,
      .fallback = "pc",
      .help = N_ ("An enemy gets no check to avoid a wound"),
      .choices =
          (const PerilChoice[]){
              [ZEFRS_PC] = { "pc", N_ ("PC") },
              [ZEFRS_FOE] = { "foe", N_ ("Foe") },
              [ZEFRS_ENEMY] = { "enemy", N_ ("Enemy") },
              { 0 },
          },
  },
  { 0 },
};

static const PerilField house_rules[] = {
  PERIL_ROUND_FIELD (.help = N_ ("The rules give a combat turn no length")),
  { .name = "acceptable-reduction",
    .label = N_ ("Poison harm spared on yellow"),
    .fallback = "3",
    .help = N_ ("The rule says 3, but its own example works out as 2") },
  { 0 },
};

static const PerilEffectKind down = { .name = "down",
                                      .label = N_ ("down"),
                                      .flags = PERIL_EFFECT_NOTABLE | PERIL_EFFECT_GRAVE };

void
zefrs_add_talent (const PerilScene *scene, PerilSum *sum, ZefrsStat talent, ZefrsStat general)
{
  ZefrsStat best = peril_scene_get (scene, general) > peril_scene_get (scene, talent) ? general : talent;

  peril_sum_add (sum, peril_scene_name_stat (scene, best), peril_scene_get (scene, best));
}

gboolean
zefrs_wears_armor (const PerilScene *scene)
{
  return peril_scene_get_trait (scene, "armor") || peril_scene_get (scene, ZEFRS_ARMOR_PENALTY) > 0;
}

gboolean
zefrs_is_stunned (const PerilScene *scene)
{
  return peril_character_has (scene->character, zefrs_stunned.name);
}

gboolean
zefrs_is_down (const PerilScene *scene)
{
  return peril_scene_get (scene, ZEFRS_DAMAGE) == 0;
}

/* At 0 Damage the hazards let go, and the referee decides the character's fate. */
static void
settle (PerilScene *scene)
{
  peril_scene_hold (scene, &down, zefrs_is_down (scene));
  if (!zefrs_is_down (scene))
    return;

  peril_scene_end_all (scene, &zefrs_in_fire);
  peril_scene_end_all (scene, &zefrs_in_water);
  peril_scene_end_all (scene, &zefrs_holding_breath);
}

static guint
roll_check (PerilScene *scene, guint stat, int difficulty, const PerilValues *values)
{
  PerilSum rating = { 0 };

  peril_sum_add (&rating, peril_scene_name_stat (scene, stat), peril_scene_get (scene, stat));
  peril_sum_add (&rating, _ ("difficulty"), -difficulty);
  peril_sum_modify (&rating, values);
  return zefrs_check (scene, _ ("Check"), &rating);
}

const PerilGame zefrs_game = {
  .name = "zefrs",
  .label = N_ ("ZeFRS"),
  .summary = N_ ("Sword and sorcery on a chart of five colours"),
  .credit = N_ ("ZeFRS was adapted by Mark Krawec and the ZeFRS project from rules by David “Zeb” Cook. "
                "Peril is not affiliated with them."),
  .sheet = sheet,
  .house_rules = house_rules,
  .tables = { [ZEFRS_CHART] = &zefrs_chart, [ZEFRS_LOCATIONS] = &zefrs_locations },
  .hazards = (const PerilHazard *const[]){ &zefrs_fall, &zefrs_fire, &zefrs_water, &zefrs_breath,
                                           &zefrs_poison, NULL },
  .effects = { &down, &zefrs_wound },
  .check = {
    .results = zefrs_colours,
    .fields = (const PerilField[]){ PERIL_MODIFIER_FIELD (.help = N_("Added to their rating, so more is better")), { 0 } },
    .help = N_("Comes off the stat"),
    .difficulty = "0",
    .roll = roll_check,
  },
  .settle = settle,
};
