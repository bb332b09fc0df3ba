#include "model/referee.h"

#include "base/number.h"
#include "base/text.h"
#include "model/scene.h"

static const PerilField amount_fields[] = {
  { .name = "amount",
    .label = N_ ("Amount"),
    .kind = PERIL_FIELD_DICE,
    .help = N_ ("A number, or dice such as 2d6+3") },
  { 0 },
};

static int
roll_amount (PerilScene *scene, const PerilValues *values)
{
  return peril_scene_roll (scene, _ ("Amount"), peril_values_get_text (values, "amount"));
}

static void
resolve_hurt (PerilScene *scene, const PerilValues *values)
{
  peril_scene_hurt (scene, PERIL_HEALTH, roll_amount (scene, values), values);
}

static void
resolve_heal (PerilScene *scene, const PerilValues *values)
{
  if (scene->rules->game->heal != NULL)
    scene->rules->game->heal (scene, roll_amount (scene, values));
  else
    peril_scene_heal (scene, PERIL_HEALTH, roll_amount (scene, values));
}

/* Changes one entry of the sheet, and leaves the current stats as they are. */
static void
rewrite_sheet (PerilScene *scene, const PerilField *field, const PerilValue *value)
{
  g_autofree char *pair = g_strconcat (field->name, "=", value->text, NULL);
  g_autofree char *shown = peril_field_describe (field, value);
  g_autoptr (PerilValues) old = scene->character->sheet;

  scene->character->sheet = peril_values_amend (old, PERIL_PAIRS (pair), NULL);
  peril_scene_say (scene, _ ("On the sheet, %s is now %s"), _ (field->label), shown);
}

/* No stat stands above its base, so setting one higher raises the base with it. */
static void
resolve_set (PerilScene *scene, const PerilValues *values)
{
  const PerilField *sheet = scene->rules->game->sheet;
  const PerilValues *before = scene->character->sheet;
  gboolean any = FALSE;

  for (guint i = 0; i < values->length; i++)
    {
      const PerilValue *value = &values->items[i];
      const PerilValue *base = &scene->character->sheet->items[i];
      gboolean is_stat = i < peril_sheet_count_stats (sheet);

      if (value->text == NULL)
        continue;
      any = TRUE;
      if (is_stat)
        {
          peril_scene_set (scene, i, (int) value->number);

          /* A stat that was derived until now may have had this very value. */
          scene->character->current[i] = (int) value->number;
        }
      if (!is_stat || base->text == NULL
          || (value->number > base->number && !(sheet[i].flags & PERIL_FIELD_COUNTER)))
        rewrite_sheet (scene, &sheet[i], value);
    }

  if (!any)
    peril_scene_refuse (scene, _ ("no stat was given"));
  else if (scene->character->sheet != before)
    peril_scene_conclude (scene, _ ("has a new sheet"));
}

static gboolean
is_called (const PerilEffect *effect, const char *name)
{
  g_autofree char *label = peril_effect_describe (effect);
  g_autofree char *slug = peril_text_slug (name);

  return g_str_equal (slug, peril_effect_get_condition (effect)) || peril_text_same (name, label);
}

static guint
end_called (PerilScene *scene, const char *name)
{
  GPtrArray *effects = scene->character->effects;
  guint before = effects->len;

  for (guint i = effects->len; i-- > 0;)
    if (is_called (effects->pdata[i], name))
      peril_scene_end (scene, effects->pdata[i]);
  return before - effects->len;
}

static void
resolve_end (PerilScene *scene, const PerilValues *values)
{
  const char *name = peril_values_get_text (values, PERIL_END_FIELD);

  if (end_called (scene, name) == 0)
    {
      peril_scene_refuse (scene, _ ("does not have that condition"));
      return;
    }

  peril_scene_settle (scene);
  if (end_called (scene, name) > 0)
    peril_scene_refuse (scene, _ ("that condition follows from their state, and ends with its cause"));
}

static void
resolve_kill (PerilScene *scene, const PerilValues *values)
{
  peril_scene_kill (scene);
}

static void
resolve_revive (PerilScene *scene, const PerilValues *values)
{
  peril_scene_end_all (scene, &peril_dead);
  peril_scene_set (scene, PERIL_HEALTH, MAX (peril_scene_get (scene, PERIL_HEALTH), 1));
  if (scene->rules->game->revive != NULL)
    scene->rules->game->revive (scene);
}

static void
resolve_note (PerilScene *scene, const PerilValues *values)
{
  peril_scene_conclude (scene, "%s", peril_values_get_text (values, "text"));
}

static void
resolve_roll (PerilScene *scene, const PerilValues *values)
{
  int total = peril_scene_roll (scene, _ ("Total"), peril_values_get_text (values, "dice"));

  peril_scene_conclude (scene, _ ("comes to %s"), peril_numeral (total).text);
}

enum
{
  HURT,
  HEAL,
  SET
};

static const PerilAction actions[] = {
  [HURT] = {
      .name = "hurt",
      .label = N_("Hurt"), .help = N_("Takes health away."), .resolve = resolve_hurt },
      [HEAL] = {
          .name = "heal",
          .label = N_("Heal"),
                       .help = N_("Gives health back, up to its base."), .fields = amount_fields,
                                   .resolve = resolve_heal },
          [SET] = {
              .name = "set",
              .label = N_("Set"),
                  .help = N_("Puts stats at the values given. A value above the base raises the base too."),
                              .flags = PERIL_ACTION_ON_DEAD, .resolve = resolve_set,
                  },
              {
                  .name = PERIL_END,
                  .label = N_("End Condition"),
                               .help = N_("Ends a condition at once, with no recovery to follow."),
                                           .flags = PERIL_ACTION_REMEDY,
                                           .fields =
                                               (const PerilField[]){
                                                   { .name = PERIL_END_FIELD,
                                                     .label = N_ ("Condition"),
    .kind = PERIL_FIELD_NOTE,
                                                                  .flags = PERIL_FIELD_CONDITION
                                                                           | PERIL_FIELD_ONE_OFF },
                                                     { 0 },
                                                   },
                                                   .resolve = resolve_end,
                                           },
                               { .name = "kill",
                                 .label = N_("Kill"),
                                              .help = N_("Death ends every other condition."),
                                                          .resolve = resolve_kill },
                                 {
                                     .name = "revive",
                                     .label = N_("Revive"),
                                         .help =
                                             N_("Brings back the dead, with at least 1 point of health."),
                                                 .flags = PERIL_ACTION_ON_DEAD | PERIL_ACTION_REMEDY,
                                                 .treats = { &peril_dead },
                                                 .refusal = N_("not dead"), .resolve = resolve_revive,
                                                 },
                                         {
                                             .name = "note",
                                             .label = N_("Note"),
                                                 .help = N_("Writes a line in the history."),
                                                             .flags = PERIL_ACTION_ON_DEAD
                                                                      | PERIL_ACTION_NOBODY,
                                                             .fields =
                                                                 (const PerilField[]){
                                                                     { .name = "text",
                                                                       .label =
                                                                           N_("Text"),
                                                                               .kind = PERIL_FIELD_NOTE,
                                                                               .flags = PERIL_FIELD_ONE_OFF },
                                                                       { 0 },
                                                                     },
                                                                     .resolve = resolve_note,
                                                             },
                                                 {
                                                     .name = "roll",
                                                     .label = N_("Free Dice"),
                                                         .help = N_("Rolls any dice, such as 2d6+3, d% or 4d6kh3. To divide, / rounds down and /^ rounds up."),
                                                             .flags =
                                                                 PERIL_ACTION_ON_DEAD | PERIL_ACTION_NOBODY,
                                                             .fields =
                                                                 (const PerilField[]){
                                                                     { .name = "dice",
                                                                       .label =
                                                                           N_("Dice"),
                                                                               .kind = PERIL_FIELD_DICE,
                                                                               .flags = PERIL_FIELD_SIGNED,
                                                                               .example = "2d6" },
                                                                       { 0 },
                                                                     },
                                                                     .subject = "dice",
                                                                     .resolve = resolve_roll,
                                                             },
                                                     };

static PerilField *
make_hurt_fields (const PerilGame *game)
{
  PerilField *fields = g_new0 (PerilField, 3);

  fields[0] = amount_fields[0];
  if (game->hurt_field != NULL)
    fields[1] = *game->hurt_field;
  return fields;
}

/* The sheet, with nothing required, and with room for health to reach 0. */
static PerilField *
make_set_fields (const PerilGame *game)
{
  PerilField *fields = g_memdup2 (game->sheet, (peril_fields_count (game->sheet) + 1) * sizeof *fields);

  for (PerilField *field = fields; field->name != NULL; field++)
    {
      field->flags |= PERIL_FIELD_OPTIONAL | PERIL_FIELD_ONE_OFF;
      field->fallback = field->example = field->group = field->help = NULL;
      field->min = 0;
    }
  return fields;
}

GPtrArray *
peril_referee_actions_new (const PerilGame *game)
{
  PerilAction *fitted = g_memdup2 (actions, sizeof actions);
  GPtrArray *list = g_ptr_array_new ();

  fitted[HURT].fields = make_hurt_fields (game);
  fitted[SET].fields = make_set_fields (game);
  for (guint i = 0; i < G_N_ELEMENTS (actions); i++)
    g_ptr_array_add (list, &fitted[i]);
  return list;
}
