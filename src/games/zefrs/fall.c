/* Falling, and the stun that comes with it. */
#include "games/zefrs/zefrs.h"

enum
{
  SAFE_FEET = 10,
  DEADLY_FEET = 100,
  FEET_PER_TURN_STUNNED = 10
};
enum
{
  HARD,
  YIELDING,
  WATER
};

const PerilEffectKind zefrs_stunned = { .name = "stunned",
                                        .label = N_ ("stunned"),
                                        .flags = PERIL_EFFECT_NOTABLE | PERIL_EFFECT_HELPLESS };

/* Of two stuns, the later end stands. */
static void
stun (PerilScene *scene, int turns)
{
  PerilEffect *earlier = peril_scene_find (scene, &zefrs_stunned);
  gint64 end = scene->clock + peril_scene_rounds (scene, turns);

  peril_scene_add (scene, _ ("Turns stunned"), turns, _ ("one for every full %d ft"), FEET_PER_TURN_STUNNED);
  if (earlier != NULL)
    earlier->due = MAX (earlier->due, end);
  else
    peril_scene_start (scene, &zefrs_stunned, NULL)->due = end;
}

/* The fall attacks at its height less 10, and harms by the degree of its success. Armor does nothing. */
static void
land (PerilScene *scene, int height, const PerilValues *values)
{
  int mitigation = peril_values_get_int (values, "mitigation");
  PerilSum rating = { 0 };

  peril_sum_add (&rating, _ ("height"), height);
  peril_sum_add (&rating, _ ("safe drop"), -SAFE_FEET);
  peril_sum_modify (&rating, values);

  ZefrsColour colour = zefrs_check (scene, _ ("The fall"), &rating);
  int harm = colour;

  if (harm > 0 && mitigation > 0)
    harm += peril_scene_add (scene, _ ("Mitigation"), -MIN (mitigation, harm), NULL);
  if (harm == 0)
    return;

  peril_scene_harm (scene, ZEFRS_DAMAGE, harm);
  stun (scene, height / FEET_PER_TURN_STUNNED);
  if (colour == ZEFRS_RED)
    zefrs_threaten_wound (scene, values);
}

static void
resolve_fall (PerilScene *scene, const PerilValues *values)
{
  static const char *const thrown_in[] = { "unexpected=yes", NULL };
  int height = peril_values_get_int (values, "height");
  int surface = peril_values_get_int (values, "surface");

  if (height < SAFE_FEET)
    peril_scene_say (scene, _ ("A fall of under %d ft does no harm"), SAFE_FEET);
  else if (height > DEADLY_FEET && surface == HARD)
    {
      peril_scene_say (scene, _ ("A fall of over %d ft onto a hard surface kills"), DEADLY_FEET);
      peril_scene_kill (scene);
    }
  else
    land (scene, height, values);

  if (height > DEADLY_FEET && surface != HARD)
    peril_scene_say (scene, _ ("From over %d ft, survival is the referee’s call"), DEADLY_FEET);
  if (surface == WATER)
    peril_scene_offer (scene, zefrs_water.action, thrown_in);
}

static const PerilField fields[] = {
  { .name = "height", .label = N_ ("Height"), .unit = N_ ("ft") },
  {
      .name = "surface",
      .label = N_ ("Surface"),
      .kind = PERIL_FIELD_CHOICE,
      .fallback = "hard",
      .choices =
          (const PerilChoice[]){
              [HARD] = { "hard", N_ ("Hard") },
              [YIELDING] = { "yielding", N_ ("Yielding") },
              [WATER] = { "water", N_ ("Water") },
              { 0 },
          },
  },
  { .name = "mitigation",
    .label = N_ ("Mitigation"),
    .fallback = "0",
    .flags = PERIL_FIELD_ONE_OFF,
    .help = N_ ("Points of harm that you let the circumstances spare them") },
  PERIL_MODIFIER_FIELD (.help = N_ ("Added to the fall’s rating, so more is worse")),
  ZEFRS_AVOID_FIELD,
  { 0 },
};

static const PerilAction fall = {
  .name = "fall",
  .label = N_ ("Fall"),
  .help = N_ ("From 10 ft up, a fall can do 1 to 4 points of harm, stun and wound."),
  .flags = PERIL_ACTION_HAZARD,
  .fields = fields,
  .presets =
      (const PerilPreset[]){
          { N_ ("Pit"), PERIL_PAIRS ("height=10") },
          { N_ ("Rooftop"), PERIL_PAIRS ("height=25") },
          { N_ ("Bridge over a river"), PERIL_PAIRS ("height=30", "surface=water", "mitigation=1") },
          { 0 },
      },
  .subject = "height",
  .resolve = resolve_fall,
};

const PerilHazard zefrs_fall = {
  .name = "fall", .label = N_ ("Fall"), .icon = "fall", .action = &fall, .effects = { &zefrs_stunned }
};
