#include "model/definition.h"

#include "base/text.h"
#include "model/catalog.h"
#include "model/event.h"

enum
{
  HARM,
  STAT,
  CONDITION,
  DURATION,
  FIELDS_PER_RESULT
};

static const PerilChoice repeats[] = {
  [PERIL_REPEAT_TIMES] = { "times", N_ ("So many times") },
  [PERIL_REPEAT_UNTIL_SUCCESS] = { "until-success", N_ ("Until a success") },
  [PERIL_REPEAT_UNTIL_ENDED] = { "until-ended", N_ ("Until it is ended") },
  { 0 },
};

static guint
count_results (const PerilGame *game)
{
  guint count = 0;

  while (game->check.results[count].name != NULL)
    count++;
  return count;
}

static void
add_result (GArray *fields, const PerilGame *game, guint index)
{
  const PerilChoice *result = &game->check.results[index];
  const char *harm = g_strconcat (result->name, "-harm", NULL);
  const char *condition = g_strconcat (result->name, "-condition", NULL);
  const char *needs = index > 0 ? "check" : NULL;
  const PerilField own[FIELDS_PER_RESULT] = {
    [HARM] = { .name = harm,
               .label = N_ ("Harm"),
               .kind = PERIL_FIELD_DICE,
               .flags = PERIL_FIELD_OPTIONAL,
               .group = result->label,
               .when = { needs },
               .help = index == 0 ? N_ ("This is also what happens if there is no check") : NULL },
    [STAT] = { .name = g_strconcat (result->name, "-stat", NULL),
               .label = N_ ("To the stat"),
               .kind = PERIL_FIELD_CHOICE,
               .stats_of = game->sheet,
               .fallback = game->sheet[PERIL_HEALTH].name,
               .when = { harm } },
    [CONDITION] = { .name = condition,
                    .label = N_ ("Condition"),
                    .kind = PERIL_FIELD_TEXT,
                    .flags = PERIL_FIELD_OPTIONAL,
                    .when = { needs } },
    [DURATION] = { .name = g_strconcat (result->name, "-duration", NULL),
                   .label = N_ ("It lasts"),
                   .kind = PERIL_FIELD_DURATION,
                   .flags = PERIL_FIELD_OPTIONAL | PERIL_FIELD_POSITIVE,
                   .when = { condition },
                   .help = N_ ("Left empty, until you end it") },
  };

  g_array_append_vals (fields, own, FIELDS_PER_RESULT);
}

PerilField *
peril_definition_fields_new (const PerilGame *game)
{
  const PerilField general[] = {
    peril_name_field,
    { .name = "description",
      .label = N_ ("Description"),
      .kind = PERIL_FIELD_NOTE,
      .flags = PERIL_FIELD_OPTIONAL },
    { .name = "example",
      .label = N_ ("Example"),
      .kind = PERIL_FIELD_SWITCH,
      .flags = PERIL_FIELD_OPTIONAL | PERIL_FIELD_HIDDEN },
    { .name = "check",
      .label = N_ ("Check against"),
      .kind = PERIL_FIELD_CHOICE,
      .flags = PERIL_FIELD_OPTIONAL,
      .stats_of = game->sheet },
    { .name = "difficulty",
      .label = N_ ("Difficulty"),
      .flags = PERIL_FIELD_SIGNED,
      .fallback = game->check.difficulty,
      .when = { "check" },
      .help = game->check.help },
  };
  const PerilField timing[] = {
    { .name = "delay",
      .label = N_ ("Delay"),
      .kind = PERIL_FIELD_DURATION,
      .fallback = "0",
      .group = N_ ("Timing"),
      .help = N_ ("Such as 3r, 10min, 1h30min or 2 days") },
    { .name = "repeat",
      .label = N_ ("Repeats"),
      .kind = PERIL_FIELD_CHOICE,
      .flags = PERIL_FIELD_OPTIONAL,
      .choices = repeats },
    { .name = "every",
      .label = N_ ("Every"),
      .kind = PERIL_FIELD_DURATION,
      .flags = PERIL_FIELD_POSITIVE,
      .example = "1r",
      .when = { "repeat" } },
    { .name = "times",
      .label = N_ ("Times in all"),
      .min = 1,
      .example = "3",
      .when = { "repeat", "times" } },
  };
  GArray *fields = g_array_new (TRUE, TRUE, sizeof (PerilField));

  /* The results come last, where peril_definition_get_consequence() looks for them. */
  g_array_append_vals (fields, general, G_N_ELEMENTS (general));
  if (game->hurt_field != NULL)
    g_array_append_vals (fields, game->hurt_field, 1);
  g_array_append_vals (fields, timing, G_N_ELEMENTS (timing));
  for (guint i = 0; i < count_results (game); i++)
    add_result (fields, game, i);
  return (PerilField *) (gpointer) g_array_free (fields, FALSE);
}

const char *
peril_definition_get_name (const PerilValues *definition)
{
  return definition->items[0].text;
}

char *
peril_definition_get_slug (const PerilValues *definition)
{
  return peril_text_slug (peril_definition_get_name (definition));
}

gboolean
peril_definition_same_name (const PerilValues *a, const PerilValues *b)
{
  g_autofree char *slug_a = peril_definition_get_slug (a);
  g_autofree char *slug_b = peril_definition_get_slug (b);

  return g_str_equal (slug_a, slug_b);
}

PerilConsequence
peril_definition_get_consequence (const PerilGame *game, const PerilValues *definition, guint result)
{
  const PerilValue *own =
      &definition->items[definition->length - (count_results (game) - result) * FIELDS_PER_RESULT];

  return (PerilConsequence){ own[HARM].text, (guint) own[STAT].number, own[CONDITION].text, &own[DURATION] };
}

/* The name becomes that of an action, a hazard and a condition, so it must be free as all three. */
static gboolean
is_taken (const PerilGame *game, const char *slug)
{
  const GPtrArray *effects = peril_catalog_get (game)->effects;

  for (const PerilHazard *const *hazard = game->hazards; *hazard != NULL; hazard++)
    if (g_str_equal ((*hazard)->name, slug))
      return TRUE;
  for (guint i = 0; i < effects->len; i++)
    if (g_str_equal (peril_effect_get_condition (&(PerilEffect){ .kind = effects->pdata[i] }), slug))
      return TRUE;
  return peril_catalog_find_action (game, slug) != NULL || g_str_equal (slug, PERIL_ADVANCE);
}

gboolean
peril_definition_check (const PerilGame *game, const PerilValues *definition, const char **culprit,
                        GError **error)
{
  g_autofree char *slug = peril_definition_get_slug (definition);

  *culprit = peril_name_field.name;
  if (is_taken (game, slug))
    return peril_refuse (error, _ ("The game already has something called “%s”. Choose another name."), slug);

  *culprit = "repeat";
  if (peril_values_get_int (definition, "repeat") == PERIL_REPEAT_UNTIL_SUCCESS
      && !peril_values_has (definition, "check"))
    return peril_refuse (error, _ ("There can be no success without a check."));
  return TRUE;
}
