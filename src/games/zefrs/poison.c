/* Poison: the check is made at once, and the harm lands when the duration has passed. */
#include "games/zefrs/zefrs.h"

enum
{
  HARM
};

static void
tick_poisoned (PerilScene *scene, PerilEffect *dose)
{
  peril_scene_harm (scene, ZEFRS_DAMAGE, dose->counters[HARM]);
  peril_scene_end (scene, dose);
  scene->turn_for_the_worse = TRUE;
}

static const PerilEffectKind poisoned = {
  .name = "poisoned",
  .label = N_ ("poisoned"),
  .flags = PERIL_EFFECT_NOTABLE,
  .counters = { [HARM] = "harm" },
  .tick = tick_poisoned,
};

/* No colour does more harm than a worse one, and none heals. */
static int
get_harm (const PerilScene *scene, ZefrsColour colour, int wound)
{
  const int harms[] = {
    [ZEFRS_WHITE] = wound,
    [ZEFRS_GREEN] = wound - 1,
    [ZEFRS_YELLOW] = wound - peril_scene_get_house_rule (scene, "acceptable-reduction"),
    [ZEFRS_ORANGE] = 1,
    [ZEFRS_RED] = 0,
  };
  int harm = wound;

  for (ZefrsColour worse = ZEFRS_WHITE; worse <= colour; worse++)
    harm = MIN (harm, harms[worse]);
  return MAX (harm, 0);
}

static int
resist (PerilScene *scene, const PerilValues *values)
{
  int wound = peril_values_get_int (values, "wound");
  PerilSum rating = { 0 };

  zefrs_add_talent (scene, &rating, ZEFRS_POISON_ENDURANCE, ZEFRS_ENDURANCE);
  peril_sum_add (&rating, _ ("venom"), -peril_values_get_int (values, "venom"));
  peril_sum_modify (&rating, values);

  ZefrsColour colour = zefrs_check (scene, _ ("Resist the poison"), &rating);
  int harm = peril_scene_add (scene, _ ("Harm"), get_harm (scene, colour, wound),
                              _ ("from a wound rating of %d"), wound);

  if (colour == ZEFRS_YELLOW || colour == ZEFRS_ORANGE)
    peril_scene_mark_house_rule (scene, "acceptable-reduction");
  return harm;
}

static gint64
get_onset (const PerilAction *action, const PerilValues *values, const PerilMoment *now)
{
  return peril_values_get_seconds (values, "duration", now->round_seconds);
}

static void
resolve_poison (PerilScene *scene, const PerilValues *values)
{
  gint64 onset = peril_scene_get_duration (scene, values, "duration");
  int harm = resist (scene, values);

  if (harm == 0 || onset == 0)
    {
      peril_scene_harm (scene, ZEFRS_DAMAGE, harm);
      return;
    }

  PerilEffect *dose = peril_scene_start (scene, &poisoned, NULL);
  dose->due = scene->clock + onset;
  dose->counters[HARM] = harm;
  peril_effect_name (dose, NULL, peril_values_get_text (values, "name"));
  peril_scene_say_time (scene, _ ("It lands after"), onset);
}

/* Doses count from 1 in the order taken. Unless one is picked, the antidote meets the one due soonest. */
static PerilEffect *
choose_dose (const PerilScene *scene, const PerilValues *values)
{
  int picked = peril_values_get_int (values, "dose");
  PerilEffect *soonest = NULL;

  for (guint i = 0, number = 0; i < scene->character->effects->len; i++)
    {
      PerilEffect *dose = scene->character->effects->pdata[i];

      if (dose->kind != &poisoned)
        continue;
      if ((int) ++number == picked)
        return dose;
      if (soonest == NULL || dose->due < soonest->due)
        soonest = dose;
    }
  return picked == 0 ? soonest : NULL;
}

static void
resolve_antidote (PerilScene *scene, const PerilValues *values)
{
  PerilEffect *dose = choose_dose (scene, values);

  if (dose == NULL)
    {
      peril_scene_refuse (scene, _ ("has not taken that many doses"));
      return;
    }

  peril_scene_add (scene, _ ("Harm prevented"), dose->counters[HARM], NULL);
  peril_scene_end (scene, dose);
  peril_scene_conclude (scene, _ ("is spared one dose"));
}

static const PerilField fields[] = {
  { .name = "venom",
    .label = N_ ("Venom"),
    .flags = PERIL_FIELD_SIGNED,
    .help = N_ ("Comes off their Poison Endurance") },
  { .name = "wound", .label = N_ ("Wound"), .help = N_ ("The harm that it does in full") },
  { .name = "duration",
    .label = N_ ("Duration"),
    .kind = PERIL_FIELD_DURATION,
    .example = "0",
    .help = N_ ("How long until the harm lands, such as 6h or 3r. With 0 it lands at once.") },
  { .name = "name", .label = N_ ("Name"), .kind = PERIL_FIELD_TEXT, .flags = PERIL_FIELD_OPTIONAL },
  PERIL_MODIFIER_FIELD (.help = N_ ("Added to their rating, so more is better")),
  { 0 },
};

static const PerilAction poison = {
  .name = "poison",
  .label = N_ ("Poison"),
  .help = N_ ("A check lessens the harm, which lands after the duration unless an antidote comes first."),
  .flags = PERIL_ACTION_HAZARD,
  .fields = fields,
  .presets =
      (const PerilPreset[]){
          { N_ ("Scorpion"), PERIL_PAIRS ("venom=6", "wound=5", "duration=6h"), PERIL_ORIGIN_RULES },
          { N_ ("Snake"), PERIL_PAIRS ("venom=4", "wound=4", "duration=30min") },
          { N_ ("Envenomed blade"), PERIL_PAIRS ("venom=10", "wound=6", "duration=3r") },
          { 0 },
      },
  .stats = { "poison-endurance", "endurance" },
  .subject = "name",
  .horizon = get_onset,
  .resolve = resolve_poison,
};

static const PerilAction antidote = {
  .name = "antidote",
  .label = N_ ("Antidote"),
  .help = N_ ("Cancels one dose that has not yet landed."),
  .flags = PERIL_ACTION_REMEDY,
  .fields =
      (const PerilField[]){
          { .name = "dose",
            .label = N_ ("Dose"),
            .min = 1,
            .flags = PERIL_FIELD_OPTIONAL | PERIL_FIELD_ONE_OFF,
            .help = N_ ("1 is the first dose taken. Left empty, it is the one due soonest.") },
          { 0 },
      },
  .treats = { &poisoned },
  .refusal = N_ ("not poisoned"),
  .picks = "dose",
  .resolve = resolve_antidote,
};

const PerilHazard zefrs_poison = {
  .name = "poison",
  .label = N_ ("Poison"),
  .icon = "poison",
  .action = &poison,
  .remedies = { &antidote },
  .effects = { &poisoned },
};
