/* Fire, catching alight, and putting it out. */
#include "games/primoria/primoria.h"

#include "base/number.h"

enum
{
  HARM_PER_CUBIC_METRE = 4,
  BURNS_OUT = 10,
  OUT_ALONE = 6,
  OUT_AIDED = 3
};
enum
{
  HARM,
  ROUNDS
};
enum
{
  SELF,
  AIDED,
  DOUSED
};

static const PerilEffectKind in_fire, burning;

/* This is the fire's roll, so it has no modifier and 01–05 is nothing special. */
static gboolean
ignites (PerilScene *scene, int ignition)
{
  const PerilBand outcomes[] = { { .label = _ ("Catches fire"), .tone = PERIL_TONE_BAD },
                                 { .label = _ ("Does not catch"), .tone = PERIL_TONE_GOOD } };
  PerilSum target = { 0 };

  if (peril_scene_get (scene, PRIMORIA_LF) == 0 || peril_scene_find (scene, &primoria_in_water) != NULL)
    return FALSE;
  if (ignition == 0 || ignition == 100)
    return ignition == 100;

  peril_sum_add (&target, _ ("chance"), ignition);
  return primoria_roll_under (
      scene, (PerilCheck){ .label = _ ("Ignition"), .sum = &target, .goal = _ ("target") }, 0, outcomes);
}

/* Each contact with fire gives someone alight their full ten rounds again, at the higher of the harms. */
static void
touch_fire (PerilScene *scene, const PerilValues *values)
{
  const PerilValue *volume = peril_values_get (values, "volume");
  int harm = peril_divide_up (HARM_PER_CUBIC_METRE * volume->number, PERIL_ONE);
  PerilEffect *flames = peril_scene_find (scene, &burning);

  peril_scene_add (scene, _ ("The flames"), harm, _ ("%s m³ × %d, rounded up"), volume->text,
                   HARM_PER_CUBIC_METRE);
  peril_scene_harm (scene, PRIMORIA_LF, harm);

  if (flames == NULL && ignites (scene, peril_values_get_int (values, "ignition")))
    flames = peril_scene_start (scene, &burning, NULL);
  if (flames == NULL)
    return;

  flames->counters[ROUNDS] = BURNS_OUT;
  flames->counters[HARM] = MAX (flames->counters[HARM], peril_divide_up (harm, 2));
  peril_scene_add (scene, _ ("Burning, each round"), flames->counters[HARM],
                   _ ("for %d rounds once clear of the fire"), BURNS_OUT);
}

static void
resolve_fire (PerilScene *scene, const PerilValues *values)
{
  peril_scene_end_all (scene, &in_fire);
  if (peril_values_get_int (values, "stays"))
    peril_scene_start (scene, &in_fire, values);
  touch_fire (scene, values);
}

static void
tick_in_fire (PerilScene *scene, PerilEffect *effect)
{
  touch_fire (scene, effect->values);
}

/* While they stay in the fire the rounds are not counted, and only the fire itself does harm. */
static void
tick_burning (PerilScene *scene, PerilEffect *flames)
{
  if (peril_scene_find (scene, &in_fire) == NULL)
    {
      peril_scene_harm (scene, PRIMORIA_LF, flames->counters[HARM]);
      if (--flames->counters[ROUNDS] <= 0)
        peril_scene_end (scene, flames);
    }
  else if (peril_scene_get_house_rule (scene, "ignition-stacks"))
    {
      peril_scene_harm (scene, PRIMORIA_LF, flames->counters[HARM]);
      peril_scene_mark_house_rule (scene, "ignition-stacks");
    }
}

static char *
describe_burning (const PerilEffect *flames, const PerilMoment *now)
{
  int rounds = flames->counters[ROUNDS];

  return g_strdup_printf (ngettext ("%d LF a round, %d round left", "%d LF a round, %d rounds left", rounds),
                          (int) flames->counters[HARM], rounds);
}

void
primoria_quench (PerilScene *scene)
{
  peril_scene_end_all (scene, &in_fire);
  peril_scene_end_all (scene, &burning);
}

/* Putting it out only ever shortens the burning, and the rounds that are left still burn. */
static void
resolve_put_out (PerilScene *scene, const PerilValues *values)
{
  const int takes[] = {
    [SELF] = OUT_ALONE, [AIDED] = OUT_AIDED, [DOUSED] = peril_values_get_int (values, "rounds")
  };
  PerilEffect *flames = peril_scene_find (scene, &burning);

  if (peril_scene_find (scene, &in_fire) != NULL)
    {
      peril_scene_refuse (scene, _ ("still in the fire"));
      return;
    }

  int rounds = MIN (flames->counters[ROUNDS], takes[peril_values_get_int (values, "how")]);
  flames->counters[ROUNDS] = peril_scene_add (scene, _ ("Rounds of burning left"), rounds, _ ("down from %d"),
                                              (int) flames->counters[ROUNDS]);
  if (rounds == 0)
    peril_scene_end (scene, flames);
  else
    peril_scene_conclude (scene, ngettext ("burns for %d more round", "burns for %d more rounds", rounds),
                          rounds);
}

static const PerilField fields[] = {
  { .name = "volume",
    .label = N_ ("Volume"),
    .unit = N_ ("m³"),
    .kind = PERIL_FIELD_DECIMAL,
    .flags = PERIL_FIELD_POSITIVE,
    .help = N_ ("How much flame they are in contact with") },
  {
      .name = "ignition",
      .label = N_ ("Ignition"),
      .unit = "%",
      .max = 100,
      .fallback = "50",
      .help = N_ ("The chance of catching fire. The rules say 50, and leave other figures to you."),
      .suggestions = (const PerilChoice[]){ { "20", N_ ("Wet clothes") },
                                            { "5", N_ ("Fireproof armour") },
                                            { "80", N_ ("Soaked in oil") },
                                            { 0 } },
  },
  { .name = "stays",
    .label = N_ ("Stays in it"),
    .kind = PERIL_FIELD_SWITCH,
    .fallback = "no",
    .flags = PERIL_FIELD_ONE_OFF,
    .help = N_ ("The fire strikes again every round until they leave it") },
  { 0 },
};

static const PerilEffectKind in_fire = { .name = "in-fire",
                                         .label = N_ ("in the fire"),
                                         .fields = fields,
                                         .period = PERIL_EACH_ROUND,
                                         .tick = tick_in_fire };

static const PerilEffectKind burning = {
  .name = "burning",
  .label = N_ ("burning"),
  .flags = PERIL_EFFECT_NOTABLE,
  .counters = { [HARM] = "harm", [ROUNDS] = "rounds" },
  .period = PERIL_EACH_ROUND,
  .tick = tick_burning,
  .status = describe_burning,
};

static const PerilAction fire = {
  .name = "fire",
  .label = N_ ("Fire"),
  .help = N_ ("4 LF for each cubic metre of flame. Whoever catches fire takes half of that for 10 rounds."),
  .flags = PERIL_ACTION_HAZARD,
  .fields = fields,
  .presets =
      (const PerilPreset[]){
          { N_ ("Great blaze"), PERIL_PAIRS ("volume=10"), PERIL_ORIGIN_RULES },
          { N_ ("Campfire"), PERIL_PAIRS ("volume=0.5") },
          { N_ ("Burning inn"), PERIL_PAIRS ("volume=2") },
          { 0 },
      },
  .subject = "volume",
  .horizon = peril_ten_rounds,
  .resolve = resolve_fire,
};

static const PerilAction leave_fire = {
  .name = "leave-fire",
  .label = N_ ("Leave the Fire"),
  .help = N_ ("They get clear of the flames."),
  .flags = PERIL_ACTION_REMEDY,
  .treats = { &in_fire },
  .refusal = N_ ("not in a fire"),
  .resolve = peril_scene_end_treated,
};

static const PerilAction put_out = {
  .name = "put-out",
  .label = N_ ("Put Out"),
  .help = N_ ("Takes 6 rounds alone and 3 with help. Dousing takes as long as you say."),
  .flags = PERIL_ACTION_REMEDY,
  .fields =
      (const PerilField[]){
          {
              .name = "how",
              .label = N_ ("How"),
              .kind = PERIL_FIELD_CHOICE,
              .fallback = "self",
              .choices = (const PerilChoice[]){ [SELF] = { "self", N_ ("Alone") },
                                                [AIDED] = { "aided", N_ ("Aided") },
                                                [DOUSED] = { "doused", N_ ("Doused") },
                                                { 0 } },
          },
          { .name = "rounds", .label = N_ ("Rounds"), .fallback = "0", .when = { "how", "doused" } },
          { 0 },
      },
  .subject = "how",
  .treats = { &burning },
  .refusal = N_ ("not burning"),
  .resolve = resolve_put_out,
};

const PerilHazard primoria_fire = {
  .name = "fire",
  .label = N_ ("Fire"),
  .icon = "fire",
  .action = &fire,
  .remedies = { &leave_fire, &put_out },
  .effects = { &in_fire, &burning },
};
