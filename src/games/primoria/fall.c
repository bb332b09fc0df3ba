/* Falling. */
#include "games/primoria/primoria.h"

#include "base/number.h"

enum
{
  SAFE_METRES = 5,
  HARM_PER_METRE = 2,
  CONTROL_PENALTY = 20
};

static gboolean
may_control (const PerilScene *scene, int metres, const PerilValues *values)
{
  return peril_values_get_int (values, "controlled") && peril_scene_get (scene, PRIMORIA_STA) > 0
         && (metres <= SAFE_METRES || peril_scene_get_house_rule (scene, "control-above-5"));
}

static gboolean
controls_fall (PerilScene *scene, int metres, const PerilValues *values)
{
  PerilSum target = { 0 };

  if (peril_scene_get (scene, PRIMORIA_ACROBATICS) > peril_scene_get (scene, PRIMORIA_AGI) - CONTROL_PENALTY)
    primoria_add_stat (scene, &target, PRIMORIA_ACROBATICS);
  else
    {
      primoria_add_stat (scene, &target, PRIMORIA_AGI);
      peril_sum_add (&target, _ ("falling"), -CONTROL_PENALTY);
    }

  gboolean succeeds = primoria_roll_physical (scene, _ ("Controlled fall"), &target, values);
  if (metres > SAFE_METRES)
    peril_scene_mark_house_rule (scene, "control-above-5");
  return succeeds;
}

/* The first five metres cost a die, unless the fall is controlled. Each metre after them costs 2. */
static void
land (PerilScene *scene, int metres, const PerilValues *values)
{
  int further = metres - SAFE_METRES;
  int harm = 0;

  if (!may_control (scene, metres, values) || !controls_fall (scene, metres, values))
    harm += peril_scene_roll (scene, _ ("First 5 m"), "1d10/^2");
  if (further > 0)
    harm += peril_scene_add (scene, _ ("Each metre above 5"), further * HARM_PER_METRE, "%d × %d", further,
                             HARM_PER_METRE);
  peril_scene_harm (scene, PRIMORIA_LF, harm);
}

static void
resolve_fall (PerilScene *scene, const PerilValues *values)
{
  int metres = peril_values_get (values, "height")->number / PERIL_ONE;

  if (metres > 0)
    land (scene, metres, values);
  else
    peril_scene_say (scene, _ ("Only whole metres count"));

  if (peril_values_get_int (values, "into-water"))
    peril_scene_offer (scene, primoria_water.action, NULL);
}

static const PerilField fields[] = {
  { .name = "height",
    .label = N_ ("Height"),
    .unit = N_ ("m"),
    .kind = PERIL_FIELD_DECIMAL,
    .help = N_ ("Only whole metres count") },
  { .name = "controlled",
    .label = N_ ("Controlled"),
    .kind = PERIL_FIELD_SWITCH,
    .fallback = "yes",
    .help = N_ ("Up to 5 m, a roll can avoid all harm") },
  { .name = "into-water",
    .label = N_ ("Into water"),
    .kind = PERIL_FIELD_SWITCH,
    .fallback = "no",
    .flags = PERIL_FIELD_ONE_OFF,
    .help = N_ ("The harm is the same, and the swim is offered next") },
  PRIMORIA_MODIFIER_FIELD (),
  { 0 },
};

static const PerilAction fall = {
  .name = "fall",
  .label = N_ ("Fall"),
  .help = N_ ("Half a d10 for the first 5 m, and 2 LF for each metre more."),
  .flags = PERIL_ACTION_HAZARD,
  .fields = fields,
  .presets =
      (const PerilPreset[]){
          { N_ ("Long drop"), PERIL_PAIRS ("height=15"), PERIL_ORIGIN_RULES },
          { N_ ("Hidden pit"), PERIL_PAIRS ("height=3", "controlled=no") },
          { N_ ("Bridge over a river"), PERIL_PAIRS ("height=8", "into-water=yes") },
          { 0 },
      },
  .stats = { "agi", "acrobatics" },
  .subject = "height",
  .resolve = resolve_fall,
};

const PerilHazard primoria_fall = { .name = "fall", .label = N_ ("Fall"), .icon = "fall", .action = &fall };
