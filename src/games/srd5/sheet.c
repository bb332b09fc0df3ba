/* The 5E compatible game: the sheet, and what follows from the stats. */
#include "games/srd5/srd5.h"

#include "base/number.h"

const PerilChoice srd5_damage_types[] = {
  [SRD5_ACID] = { "acid", N_ ("acid") },
  [SRD5_BLUDGEONING] = { "bludgeoning", N_ ("bludgeoning") },
  [SRD5_COLD] = { "cold", N_ ("cold") },
  [SRD5_FIRE] = { "fire", N_ ("fire") },
  [SRD5_FORCE] = { "force", N_ ("force") },
  [SRD5_LIGHTNING] = { "lightning", N_ ("lightning") },
  [SRD5_NECROTIC] = { "necrotic", N_ ("necrotic") },
  [SRD5_PIERCING] = { "piercing", N_ ("piercing") },
  [SRD5_POISON] = { "poison", N_ ("poison") },
  [SRD5_PSYCHIC] = { "psychic", N_ ("psychic") },
  [SRD5_RADIANT] = { "radiant", N_ ("radiant") },
  [SRD5_SLASHING] = { "slashing", N_ ("slashing") },
  [SRD5_THUNDER] = { "thunder", N_ ("thunder") },
  { 0 },
};

int
srd5_get_con_modifier (const PerilCharacter *character)
{
  return peril_divide_down (peril_character_get (character, SRD5_CON) - 10, 2);
}

#define TYPE_LIST .kind = PERIL_FIELD_CHOICES, .flags = PERIL_FIELD_OPTIONAL, .choices = srd5_damage_types

static const PerilField sheet[] = {
  [SRD5_HP] = { .name = "hp",
                .label = N_ ("Hit Points"),
                .brief = N_ ("HP"),
                .min = 1,
                .example = "20",
                .flags = PERIL_FIELD_VITAL },
  [SRD5_CON] = { .name = "con", .label = N_ ("Constitution"), .brief = N_ ("Con"), .fallback = "10" },
  [SRD5_CON_SAVE] = { .name = "con-save",
                      .label = N_ ("Con save"),
                      .flags = PERIL_FIELD_SIGNED | PERIL_FIELD_OPTIONAL,
                      .group = N_ ("Bonuses"),
                      .help = N_ ("Left empty, it is the Constitution modifier"),
                      .derive = srd5_get_con_modifier },
  [SRD5_ATHLETICS] = { .name = "athletics",
                       .label = N_ ("Athletics"),
                       .flags = PERIL_FIELD_SIGNED,
                       .fallback = "0" },
  [SRD5_ACROBATICS] = { .name = "acrobatics",
                        .label = N_ ("Acrobatics"),
                        .flags = PERIL_FIELD_SIGNED,
                        .fallback = "0" },
  [SRD5_EXHAUSTION] = { .name = "exhaustion",
                        .label = N_ ("Exhaustion"),
                        .max = SRD5_DEADLY_EXHAUSTION,
                        .fallback = "0",
                        .flags = PERIL_FIELD_COUNTER | PERIL_FIELD_VITAL,
                        .group = N_ ("Traits"),
                        .help = N_ ("The level that they start with") },
  { .name = "armor", .label = N_ ("Medium or heavy armor"), .kind = PERIL_FIELD_SWITCH, .fallback = "no" },
  { .name = "resist", .label = N_ ("Resistances"), TYPE_LIST },
  { .name = "immune", .label = N_ ("Immunities"), TYPE_LIST },
  { .name = "vulnerable", .label = N_ ("Vulnerabilities"), TYPE_LIST },
  {
      .name = "role",
      .label = N_ ("Role"),
      .kind = PERIL_FIELD_CHOICE,
      .fallback = "pc",
      .help = N_ ("A monster dies at 0 HP"),
      .choices =
          (const PerilChoice[]){
              [SRD5_PC] = { "pc", N_ ("PC") }, [SRD5_MONSTER] = { "monster", N_ ("Monster") }, { 0 } },
  },
  { 0 },
};

static const PerilField house_rules[] = {
  PERIL_ROUND_FIELD (.help = N_ ("The rules say 6")),
  { 0 },
};

static const PerilField type_field = {
  .name = "type",
  .label = N_ ("Damage type"),
  .kind = PERIL_FIELD_CHOICE,
  .flags = PERIL_FIELD_OPTIONAL,
  .choices = srd5_damage_types,
};

gboolean
srd5_has_type (const PerilScene *scene, const char *list, Srd5DamageType type)
{
  return type != SRD5_UNTYPED && peril_scene_get_trait (scene, list) >> type & 1;
}

static void
settle (PerilScene *scene)
{
  srd5_settle_poisons (scene);
  srd5_settle_health (scene);
  srd5_settle_exhaustion (scene);
}

static void
hurt (PerilScene *scene, int amount, const PerilValues *values)
{
  srd5_damage (scene, amount,
               peril_values_has (values, "type") ? peril_values_get_int (values, "type") : SRD5_UNTYPED);
}

static void
revive (PerilScene *scene)
{
  peril_scene_set (scene, SRD5_EXHAUSTION,
                   MIN (peril_scene_get (scene, SRD5_EXHAUSTION), SRD5_DEADLY_EXHAUSTION - 1));
}

static guint
roll_check (PerilScene *scene, guint stat, int dc, const PerilValues *values)
{
  return srd5_check (scene, stat, dc, values);
}

const PerilGame srd5_game = {
  .name = "srd5",
  .label = N_ ("5E compatible"),
  .summary = N_ ("The d20, exhaustion and death saves"),
  .credit = N_ ("Peril’s 5E compatible rules are adapted from the material credited here."),
  .notice = "This work includes material from the System Reference Document 5.2.1 (“SRD 5.2.1”) by Wizards "
            "of the Coast LLC, available at https://www.dndbeyond.com/srd. The SRD 5.2.1 is licensed under "
            "the Creative Commons Attribution 4.0 International License, available at "
            "https://creativecommons.org/licenses/by/4.0/legalcode.",
  .sheet = sheet,
  .house_rules = house_rules,
  .hazards =
      (const PerilHazard *const[]){
          &srd5_fall,
          &srd5_fire,
          &srd5_breath,
          &srd5_poison,
          &srd5_hunger,
          &srd5_thirst,
          &srd5_cold,
          &srd5_heat,
          &srd5_frigid_water,
          NULL,
      },
  .actions = { &srd5_stabilize, &srd5_long_rest },
  .effects = { &srd5_unconscious, &srd5_dying, &srd5_stable },
  .check = { .results = peril_failure_or_success,
             .fields = srd5_test_fields,
             .help = N_ ("The DC"),
             .difficulty = "10",
             .roll = roll_check },
  .settle = settle,
  .hurt_field = &type_field,
  .hurt = hurt,
  .heal = srd5_regain,
  .revive = revive,
};
