/* Falling. */
#include "games/srd5/srd5.h"

enum
{
  FEET_PER_DIE = 10,
  MOST_DICE = 20,
  DIVE_DC = 15
};

static const PerilEffectKind prone = { .name = "prone", .label = N_ ("prone") };

static gboolean
dives_well (PerilScene *scene, const PerilValues *values)
{
  Srd5Stat skill = peril_scene_get (scene, SRD5_ACROBATICS) > peril_scene_get (scene, SRD5_ATHLETICS)
                       ? SRD5_ACROBATICS
                       : SRD5_ATHLETICS;

  return !peril_character_has (scene->character, srd5_unconscious.name)
         && !peril_character_has (scene->character, srd5_paralyzed.name)
         && srd5_check (scene, skill, DIVE_DC, values);
}

/* A d6 for each whole 10 feet. Hitting liquid well halves it, and any damage leaves them prone. */
static void
resolve_fall (PerilScene *scene, const PerilValues *values)
{
  int count = MIN (peril_values_get_int (values, "height") / FEET_PER_DIE, MOST_DICE);
  gboolean liquid = peril_values_get_int (values, "liquid");

  if (liquid)
    peril_scene_end_all (scene, &srd5_burning);
  if (count == 0)
    {
      peril_scene_say (scene, _ ("A fall of under %d ft does no harm"), FEET_PER_DIE);
      return;
    }

  g_autofree char *dice = g_strdup_printf ("%dd6", count);
  gboolean halved = liquid && dives_well (scene, values);
  int damage = peril_scene_roll (scene, _ ("Bludgeoning damage"), dice);

  if (srd5_damage (scene, halved ? srd5_halve (scene, damage) : damage, SRD5_BLUDGEONING) > 0)
    peril_scene_hold (scene, &prone, TRUE);
}

static const PerilField fields[] = {
  { .name = "height", .label = N_ ("Height"), .unit = N_ ("ft") },
  { .name = "liquid",
    .label = N_ ("Into liquid"),
    .kind = PERIL_FIELD_SWITCH,
    .fallback = "no",
    .help = N_ ("A DC 15 check halves the damage") },
  SRD5_TEST_FIELDS,
  { 0 },
};

static const PerilAction fall = {
  .name = "fall",
  .label = N_ ("Fall"),
  .help = N_ ("1d6 bludgeoning damage for each whole 10 ft, up to 20d6."),
  .flags = PERIL_ACTION_HAZARD,
  .fields = fields,
  .presets =
      (const PerilPreset[]){
          { N_ ("Pit"), PERIL_PAIRS ("height=10") },
          { N_ ("Bridge over a river"), PERIL_PAIRS ("height=30", "liquid=yes") },
          { N_ ("The longest fall"), PERIL_PAIRS ("height=200"), PERIL_ORIGIN_RULES },
          { 0 },
      },
  .stats = { "athletics", "acrobatics", "resist" },
  .subject = "height",
  .resolve = resolve_fall,
};

static const PerilAction stand = {
  .name = "stand",
  .label = N_ ("Stand Up"),
  .help = N_ ("They get back on their feet."),
  .flags = PERIL_ACTION_REMEDY,
  .treats = { &prone },
  .refusal = N_ ("not prone"),
  .resolve = peril_scene_end_treated,
};

const PerilHazard srd5_fall = { .name = "fall",
                                .label = N_ ("Fall"),
                                .icon = "fall",
                                .action = &fall,
                                .remedies = { &stand },
                                .effects = { &prone } };
