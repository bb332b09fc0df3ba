/* Poison. The rules give the save, and leave what a poison does to the referee. */
#include "games/primoria/primoria.h"

static const PerilEffectKind poisoned = { .name = "poisoned",
                                          .label = N_ ("poisoned"),
                                          .flags = PERIL_EFFECT_NOTABLE };

static char *
describe_dose (const PerilValues *values)
{
  const char *name = peril_values_get_text (values, "name");
  const char *effect = peril_values_get_text (values, "effect");

  return name != NULL && effect != NULL ? g_strconcat (name, ": ", effect, NULL)
                                        : g_strdup (name != NULL ? name : effect);
}

static void
resolve_poison (PerilScene *scene, const PerilValues *values)
{
  PerilSum target = { 0 };

  primoria_add_stat (scene, &target, PRIMORIA_STA);
  peril_sum_add (&target, _ ("PV"), -peril_values_get_int (values, "pv"));
  if (primoria_roll (scene, _ ("Resist the poison"), &target, values))
    return;

  g_autofree char *detail = describe_dose (values);
  peril_effect_name (peril_scene_start (scene, &poisoned, NULL), NULL, detail);
  if (peril_values_has (values, "damage"))
    peril_scene_harm (scene, PRIMORIA_LF,
                      peril_scene_roll (scene, _ ("Harm"), peril_values_get_text (values, "damage")));
}

static const PerilField fields[] = {
  { .name = "pv", .label = N_ ("Poison Value"), .help = N_ ("Comes off their Stamina for the roll") },
  { .name = "damage",
    .label = N_ ("Harm"),
    .kind = PERIL_FIELD_DICE,
    .flags = PERIL_FIELD_OPTIONAL,
    .help = N_ ("A number, or dice such as 2d6+3") },
  { .name = "effect",
    .label = N_ ("Effect"),
    .kind = PERIL_FIELD_TEXT,
    .flags = PERIL_FIELD_OPTIONAL,
    .help = N_ ("What they suffer until cured") },
  { .name = "name", .label = N_ ("Name"), .kind = PERIL_FIELD_TEXT, .flags = PERIL_FIELD_OPTIONAL },
  PRIMORIA_MODIFIER_FIELD (),
  { 0 },
};

static const PerilAction poison = {
  .name = "poison",
  .label = N_ ("Poison"),
  .help = N_ ("A roll against Stamina less the Poison Value resists it."),
  .flags = PERIL_ACTION_HAZARD,
  .fields = fields,
  .presets =
      (const PerilPreset[]){
          { N_ ("Snake"), PERIL_PAIRS ("pv=20"), PERIL_ORIGIN_RULES },
          { N_ ("Deadly snake"), PERIL_PAIRS ("pv=100"), PERIL_ORIGIN_RULES },
          { N_ ("Envenomed blade"), PERIL_PAIRS ("pv=40", "damage=2d6") },
          { 0 },
      },
  .stats = { "sta" },
  .subject = "name",
  .resolve = resolve_poison,
};

static const PerilAction cure = {
  .name = "cure",
  .label = N_ ("Cure"),
  .help = N_ ("Ends every dose of poison."),
  .flags = PERIL_ACTION_REMEDY,
  .treats = { &poisoned },
  .refusal = N_ ("not poisoned"),
  .resolve = peril_scene_end_treated,
};

const PerilHazard primoria_poison = {
  .name = "poison",
  .label = N_ ("Poison"),
  .icon = "poison",
  .action = &poison,
  .remedies = { &cure },
  .effects = { &poisoned },
};
