/* Poison. A dose waits out any delay, strikes, and may then linger. Paralysis, blindness and sleep follow
 * from the doses that linger, and end with them. */
#include "games/srd5/poisons.h"

enum
{
  LEFT,
  SUCCESSES,
  ASLEEP,
  UNHEALABLE
};

static const PerilEffectKind waiting, poisoned, lingering;
static const PerilEffectKind blinded = { .name = "blinded",
                                         .label = N_ ("blinded"),
                                         .flags = PERIL_EFFECT_NOTABLE };

const PerilEffectKind srd5_paralyzed = { .name = "paralyzed",
                                         .label = N_ ("paralyzed"),
                                         .flags = PERIL_EFFECT_NOTABLE | PERIL_EFFECT_HELPLESS };

static Srd5Poison
get_poison (const PerilValues *values)
{
  int preset = peril_values_get_int (values, "preset");

  if (preset != 0)
    return srd5_poisons[preset];
  return (Srd5Poison){
    .dc = peril_values_get_int (values, "dc"),
    .damage = peril_values_get_text (values, "damage"),
    .flags = peril_values_get_int (values, "half") ? SRD5_HALF : 0,
  };
}

/* The next dose that lingers, from @index on. */
static PerilEffect *
next_dose (const PerilScene *scene, guint *index)
{
  while (*index < scene->character->effects->len)
    {
      PerilEffect *effect = scene->character->effects->pdata[(*index)++];

      if (effect->kind == &poisoned || effect->kind == &lingering)
        return effect;
    }
  return NULL;
}

static gint64
add_up (const PerilScene *scene, guint counter)
{
  const PerilEffect *dose;
  gint64 sum = 0;

  for (guint i = 0; (dose = next_dose (scene, &i)) != NULL;)
    sum += dose->counters[counter];
  return sum;
}

gboolean
srd5_is_asleep (const PerilScene *scene)
{
  return add_up (scene, ASLEEP) > 0;
}

int
srd5_get_unhealable (const PerilScene *scene)
{
  return MIN (add_up (scene, UNHEALABLE), PERIL_MAX_NUMBER);
}

/* Ends the sleep from each dose that has all of @flags. */
static void
wake (PerilScene *scene, Srd5PoisonFlags flags)
{
  PerilEffect *dose;

  for (guint i = 0; (dose = next_dose (scene, &i)) != NULL;)
    if ((get_poison (dose->values).flags & flags) == flags)
      dose->counters[ASLEEP] = FALSE;
}

void
srd5_wake_by_damage (PerilScene *scene)
{
  wake (scene, 0);
}

void
srd5_settle_poisons (PerilScene *scene)
{
  int missing = peril_character_get_base (scene->character, SRD5_HP) - peril_scene_get (scene, SRD5_HP);
  Srd5PoisonFlags flags = 0;
  PerilEffect *dose;

  /* Hit points that the referee has given back are no longer held. */
  for (guint i = 0; (dose = next_dose (scene, &i)) != NULL;)
    {
      flags |= get_poison (dose->values).flags;
      missing -= dose->counters[UNHEALABLE] = MIN (dose->counters[UNHEALABLE], missing);
    }
  peril_scene_hold (scene, &srd5_paralyzed, flags & SRD5_PARALYZES);
  peril_scene_hold (scene, &blinded, flags & SRD5_BLINDS);
}

static PerilEffect *
start_dose (PerilScene *scene, const PerilEffectKind *kind, const PerilValues *values)
{
  int preset = peril_values_get_int (values, "preset");
  const char *name = preset != 0 ? _ (srd5_poison_choices[preset].label) : NULL;
  const char *note = kind != &waiting ? srd5_poisons[preset].note : NULL;
  g_autofree char *detail = note != NULL ? g_strconcat (name, ": ", _ (note), NULL) : NULL;
  PerilEffect *dose = peril_scene_start (scene, kind, values);

  peril_effect_name (dose, NULL, detail != NULL ? detail : name);
  return dose;
}

/* Returns how many of the hit points lost cannot heal. */
static int
take_damage (PerilScene *scene, const Srd5Poison *poison, const char *dice, gboolean halved)
{
  int before = peril_scene_get (scene, SRD5_HP);

  if (dice == NULL)
    return 0;

  int damage = peril_scene_roll (scene, _ ("Poison damage"), dice);
  srd5_damage (scene, halved ? srd5_halve (scene, damage) : damage, SRD5_POISON);
  return poison->flags & SRD5_UNHEALABLE ? before - peril_scene_get (scene, SRD5_HP) : 0;
}

static gboolean
runs_out (const Srd5Poison *poison)
{
  return poison->lasts > 0 || poison->hours != NULL;
}

/* A dose is next due for another save, or for its end if that comes first. LEFT is its time after that. */
static void
schedule (PerilScene *scene, PerilEffect *dose, const Srd5Poison *poison)
{
  gint64 wait = peril_period_to_seconds (poison->again.period, peril_scene_rounds (scene, 1));

  if (runs_out (poison))
    {
      wait = wait > 0 ? MIN (wait, dose->counters[LEFT]) : dose->counters[LEFT];
      dose->counters[LEFT] -= wait;
    }
  dose->due = scene->clock + wait;
}

static void
strike (PerilScene *scene, const PerilValues *values)
{
  Srd5Poison poison = get_poison (values);
  Srd5Outcome save = srd5_save (
      scene, (Srd5Test){ .dc = poison.dc, .margin_matters = poison.flags & SRD5_SLEEP_IF_FAILED_BY_FIVE },
      values);

  if (save == SRD5_SUCCEEDS)
    {
      if (poison.flags & SRD5_HALF)
        take_damage (scene, &poison, poison.damage, TRUE);
      return;
    }

  int unhealable = take_damage (scene, &poison, poison.damage, FALSE);
  if (!runs_out (&poison) && poison.again.period == 0)
    return;

  gint64 lasts = poison.hours != NULL
                     ? (gint64) peril_scene_roll (scene, _ ("Hours poisoned"), poison.hours) * PERIL_HOUR
                     : poison.lasts;
  PerilEffect *dose = start_dose (scene, poison.flags & SRD5_POISONS ? &poisoned : &lingering, values);

  dose->counters[LEFT] = lasts;
  dose->counters[ASLEEP] = poison.flags & SRD5_SLEEP || save == SRD5_FAILS_BY_FIVE;
  dose->counters[UNHEALABLE] = unhealable;
  schedule (scene, dose, &poison);
  if (poison.lasts > 0)
    peril_scene_say_time (scene, _ ("It lasts"), lasts);
}

static void
tick_lingering (PerilScene *scene, PerilEffect *dose)
{
  Srd5Poison poison = get_poison (dose->values);
  gboolean over = runs_out (&poison) && dose->counters[LEFT] == 0;

  if (!over && srd5_save (scene, (Srd5Test){ .dc = poison.dc }, dose->values) == SRD5_SUCCEEDS)
    over = peril_scene_add (scene, _ ("Saves passed"), ++dose->counters[SUCCESSES], _ ("of %d needed"),
                            poison.again.successes)
           >= poison.again.successes;
  else if (!over)
    dose->counters[UNHEALABLE] += take_damage (scene, &poison, poison.again.damage, FALSE);

  if (over)
    peril_scene_end (scene, dose);
  else
    schedule (scene, dose, &poison);
}

static char *
describe_lingering (const PerilEffect *dose, const PerilMoment *now)
{
  Srd5Poison poison = get_poison (dose->values);

  return runs_out (&poison) && dose->due != PERIL_NEVER
             ? peril_describe_time_left (dose->due - now->clock + dose->counters[LEFT], now)
             : NULL;
}

static void
tick_waiting (PerilScene *scene, PerilEffect *dose)
{
  strike (scene, dose->values);
  peril_scene_end (scene, dose);
  scene->turn_for_the_worse = TRUE;
}

static void
resolve_poison (PerilScene *scene, const PerilValues *values)
{
  gint64 delay = peril_scene_get_duration (scene, values, "delay");

  if (delay == 0)
    strike (scene, values);
  else
    {
      start_dose (scene, &waiting, values)->due = scene->clock + delay;
      peril_scene_say_time (scene, _ ("It lands after"), delay);
    }
}

static void
resolve_wake (PerilScene *scene, const PerilValues *values)
{
  gint64 before = add_up (scene, ASLEEP);

  wake (scene, SRD5_SHAKE_WAKES);
  if (add_up (scene, ASLEEP) == before)
    peril_scene_refuse (scene, _ ("not in a sleep that shaking ends"));
}

/* The odds look to the end of any delay, and ten more saves ahead. */
static gint64
get_horizon (const PerilAction *action, const PerilValues *values, const PerilMoment *now)
{
  gint64 period = get_poison (values).again.period;

  return peril_values_get_seconds (values, "delay", now->round_seconds)
         + 10 * peril_period_to_seconds (period, now->round_seconds);
}

static const PerilField fields[] = {
  { .name = "preset",
    .label = N_ ("Poison"),
    .kind = PERIL_FIELD_CHOICE,
    .fallback = "custom",
    .choices = srd5_poison_choices },
  { .name = "dc", .label = N_ ("DC"), .when = { "preset", "custom" } },
  { .name = "damage",
    .label = N_ ("Harm"),
    .kind = PERIL_FIELD_DICE,
    .when = { "preset", "custom" },
    .help = N_ ("A number, or dice such as 2d6+3") },
  { .name = "half",
    .label = N_ ("Half on a success"),
    .kind = PERIL_FIELD_SWITCH,
    .fallback = "no",
    .when = { "preset", "custom" } },
  { .name = "delay",
    .label = N_ ("Delay"),
    .kind = PERIL_FIELD_DURATION,
    .fallback = "0",
    .flags = PERIL_FIELD_ONE_OFF,
    .help = N_ ("How long until the save. For Midnight Tears, give the time until midnight.") },
  SRD5_TEST_FIELDS,
  { 0 },
};

#define LINGERS                                                                                              \
  .fields = fields,                                                                                          \
  .counters = { [LEFT] = "left",                                                                             \
                [SUCCESSES] = "successes",                                                                   \
                [ASLEEP] = "asleep",                                                                         \
                [UNHEALABLE] = "unhealable" },                                                               \
  .tick = tick_lingering, .status = describe_lingering

static const PerilEffectKind waiting = {
  .name = "dosed", .label = N_ ("dosed"), .fields = fields, .tick = tick_waiting
};
static const PerilEffectKind poisoned = {
  .name = "poisoned", .label = N_ ("poisoned"), .flags = PERIL_EFFECT_NOTABLE, LINGERS
};
static const PerilEffectKind lingering = { .name = "fighting-poison",
                                           .label = N_ ("fighting poison"),
                                           LINGERS };

static const PerilAction poison = {
  .name = "poison",
  .label = N_ ("Poison"),
  .help =
      N_ ("A Constitution save, after any delay. For Midnight Tears, the delay is the time until midnight."),
  .flags = PERIL_ACTION_HAZARD,
  .fields = fields,
  .presets =
      (const PerilPreset[]){
          { N_ ("Serpent Venom"), PERIL_PAIRS ("preset=serpent-venom"), PERIL_ORIGIN_RULES },
          { N_ ("Wyvern Poison"), PERIL_PAIRS ("preset=wyvern-poison"), PERIL_ORIGIN_RULES },
          { N_ ("Envenomed blade"), PERIL_PAIRS ("dc=12", "damage=2d4") },
          { 0 },
      },
  .stats = { "con-save", "exhaustion", "resist", "immune" },
  .subject = "preset",
  .horizon = get_horizon,
  .resolve = resolve_poison,
};

static const PerilAction cure = {
  .name = "cure",
  .label = N_ ("Cure"),
  .help = N_ ("Ends every dose of poison."),
  .flags = PERIL_ACTION_REMEDY,
  .treats = { &waiting, &poisoned, &lingering },
  .refusal = N_ ("not poisoned"),
  .resolve = peril_scene_end_treated,
};

static const PerilAction shake = {
  .name = "wake",
  .label = N_ ("Wake"),
  .help = N_ ("Shakes a sleeper awake. They are still poisoned."),
  .flags = PERIL_ACTION_REMEDY,
  .treats = { &srd5_unconscious },
  .refusal = N_ ("not in a sleep that shaking ends"),
  .resolve = resolve_wake,
};

const PerilHazard srd5_poison = {
  .name = "poison",
  .label = N_ ("Poison"),
  .icon = "poison",
  .action = &poison,
  .remedies = { &cure, &shake },
  .effects = { &waiting, &poisoned, &lingering, &srd5_paralyzed, &blinded },
};
