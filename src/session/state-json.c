#include "session/state-json.h"

#include "model/catalog.h"

static void
table_to_json (const PerilTable *table, JsonObject *object)
{
  json_object_set_string_member (object, "source", peril_table_source_field.choices[table->source].name);
  for (guint i = 0; i < table->rows->len; i++)
    {
      g_autofree char *cells = peril_table_format_row (table->rows->pdata[i]);

      json_array_add_string_element (peril_json_ensure_array (object, "rows"), cells);
    }
}

static PerilTable *
table_from_json (JsonObject *object, const PerilTableKind *kind, GError **error)
{
  g_autoptr (GPtrArray) rows = g_ptr_array_new_with_free_func ((GDestroyNotify) peril_values_unref);
  const char *name = peril_json_get_text (object, "source", error);
  guint count = peril_json_count (object, "rows", error);
  const PerilValues *culprit;
  PerilValue source;

  if (*error != NULL || !peril_field_parse (&peril_table_source_field, name, &source, error))
    return NULL;
  g_free (source.text);

  for (guint i = 0; i < count && *error == NULL; i++)
    {
      const char *cells = peril_json_get_text_at (object, "rows", i, error);

      if (*error == NULL)
        g_ptr_array_add (rows, peril_table_parse_row (kind, cells, error));
    }
  return *error == NULL ? peril_table_new (kind, source.number, rows, &culprit, error) : NULL;
}

static PerilValues *
get_definition (JsonObject *object, const PerilGame *game, GError **error)
{
  return peril_json_get_values (object, "definition", peril_catalog_get (game)->definition_fields, error);
}

void
peril_rules_to_json (const PerilRules *rules, JsonObject *object)
{
  peril_json_set_values (object, "house", rules->house);
  for (guint i = 0; i < peril_game_count_tables (rules->game); i++)
    table_to_json (rules->tables[i], peril_json_add_object (object, rules->tables[i]->kind->name));
  for (guint i = 0; i < rules->hazards->len; i++)
    peril_json_set_values (peril_json_append_object (object, "hazards"), "definition",
                           rules->hazards->pdata[i]);
}

PerilRules *
peril_rules_from_json (JsonObject *object, const PerilGame *game, GError **error)
{
  g_autoptr (PerilValues) house = peril_json_get_values (object, "house", game->house_rules, error);
  g_autoptr (GPtrArray) held = g_ptr_array_new_with_free_func ((GDestroyNotify) peril_table_unref);
  PerilTable *tables[PERIL_MAX_TABLES] = { NULL };

  for (guint i = 0; i < peril_game_count_tables (game) && *error == NULL; i++)
    if ((tables[i] = table_from_json (peril_json_get_object (object, game->tables[i]->name, error),
                                      game->tables[i], error))
        != NULL)
      g_ptr_array_add (held, tables[i]);
  if (*error != NULL)
    return NULL;

  g_autoptr (PerilRules) rules = peril_rules_new (game, house, tables);
  for (guint i = 0; i < peril_json_count (object, "hazards", error) && *error == NULL; i++)
    g_ptr_array_add (rules->hazards,
                     get_definition (peril_json_get_object_at (object, "hazards", i, error), game, error));
  return *error == NULL ? g_steal_pointer (&rules) : NULL;
}

static void
effect_to_json (const PerilEffect *effect, JsonObject *object)
{
  json_object_set_string_member (object, "name", effect->kind->name);
  peril_json_set_text (object, "condition", effect->condition);
  peril_json_set_text (object, "detail", effect->detail);
  peril_json_set_flag (object, "secret", effect->secret);
  if (effect->due != PERIL_NEVER)
    json_object_set_int_member (object, "due", effect->due);
  for (guint i = 0; i < PERIL_MAX_COUNTERS; i++)
    if (effect->counters[i] != 0)
      json_object_set_int_member (object, effect->kind->counters[i], effect->counters[i]);
  peril_json_set_values (object, "fields", effect->values);
  peril_json_set_values (object, "definition", effect->definition);
}

static PerilEffect *
effect_from_json (JsonObject *object, const PerilGame *game, GError **error)
{
  const char *name = peril_json_get_text (object, "name", error);
  const PerilEffectKind *kind = peril_catalog_find_effect (game, name);

  if (kind == NULL)
    {
      peril_fail (error, PERIL_ERROR_FOREIGN, _ ("The effect “%.60s” is unknown to this version of Peril."),
                  name);
      return NULL;
    }

  PerilEffect *effect = peril_effect_new (kind, NULL);
  g_autofree char *condition = peril_json_dup_text (object, "condition", error);
  g_autofree char *detail = peril_json_dup_text (object, "detail", error);

  peril_effect_name (effect, condition, detail);
  effect->secret = peril_json_get_flag (object, "secret", error);
  if (peril_json_has (object, "due"))
    effect->due = peril_json_get_int (object, "due", 0, 2 * PERIL_MAX_CLOCK, error);
  for (guint i = 0; i < PERIL_MAX_COUNTERS && kind->counters[i] != NULL; i++)
    if (peril_json_has (object, kind->counters[i]))
      effect->counters[i] = peril_json_get_int (object, kind->counters[i], 0, 2 * PERIL_MAX_CLOCK, error);
  if (kind->fields != NULL)
    effect->values = peril_json_get_values (object, "fields", kind->fields, error);
  if (kind->has_definition)
    effect->definition = get_definition (object, game, error);
  return effect;
}

static void
character_to_json (const PerilCharacter *character, JsonObject *object)
{
  const PerilField *sheet = character->sheet->fields;

  json_object_set_int_member (object, "id", character->id);
  json_object_set_string_member (object, "name", character->name);
  peril_json_set_values (object, "sheet", character->sheet);

  JsonObject *current = peril_json_add_object (object, "current");
  for (guint stat = 0; stat < peril_sheet_count_stats (sheet); stat++)
    if (character->current[stat] != peril_sheet_get_stat (character->sheet, stat))
      json_object_set_int_member (current, sheet[stat].name, character->current[stat]);
  for (guint i = 0; i < character->effects->len; i++)
    effect_to_json (character->effects->pdata[i], peril_json_append_object (object, "effects"));
}

static int
get_most (const PerilValues *sheet, guint stat)
{
  const PerilField *field = &sheet->fields[stat];

  if (field->flags & PERIL_FIELD_COUNTER)
    return field->max;
  return field->derive != NULL ? PERIL_MAX_NUMBER : peril_sheet_get_stat (sheet, stat);
}

static void
read_current (JsonObject *current, PerilCharacter *character, GError **error)
{
  const PerilField *sheet = character->sheet->fields;

  for (guint stat = 0; stat < peril_sheet_count_stats (sheet); stat++)
    if (peril_json_has (current, sheet[stat].name))
      character->current[stat] = peril_json_get_int (
          current, sheet[stat].name, sheet[stat].flags & PERIL_FIELD_SIGNED ? -PERIL_MAX_NUMBER : 0,
          get_most (character->sheet, stat), error);
}

static PerilCharacter *
character_from_json (JsonObject *object, const PerilGame *game, GError **error)
{
  int id = peril_json_get_int (object, "id", 1, G_MAXINT / 2, error);
  const char *name = peril_json_get_text (object, "name", error);
  g_autoptr (PerilValues) sheet = peril_json_get_values (object, "sheet", game->sheet, error);

  if (sheet == NULL)
    return NULL;

  g_autoptr (PerilCharacter) character = peril_character_new (id, name, sheet);
  read_current (peril_json_get_object (object, "current", error), character, error);
  for (guint i = 0; i < peril_json_count (object, "effects", error) && *error == NULL; i++)
    {
      PerilEffect *effect =
          effect_from_json (peril_json_get_object_at (object, "effects", i, error), game, error);

      if (effect != NULL)
        g_ptr_array_add (character->effects, effect);
    }
  return *error == NULL ? g_steal_pointer (&character) : NULL;
}

void
peril_change_to_json (const PerilState *before, const PerilState *after, JsonObject *object)
{
  peril_json_set_flag (object, "full", before == NULL);
  json_object_set_int_member (object, "clock", after->clock);
  if (before == NULL)
    json_object_set_int_member (object, "last-id", after->last_id);
  if (before == NULL || before->rules != after->rules)
    peril_rules_to_json (after->rules, peril_json_add_object (object, "rules"));

  for (guint i = 0; i < after->party->len; i++)
    {
      const PerilCharacter *character = after->party->pdata[i];

      if (before == NULL || peril_state_get (before, character->id) != character)
        character_to_json (character, peril_json_append_object (object, "characters"));
    }
  for (guint i = 0; before != NULL && i < before->party->len; i++)
    {
      const PerilCharacter *character = before->party->pdata[i];

      if (peril_state_get (after, character->id) == NULL)
        json_object_set_int_member (peril_json_append_object (object, "removed"), "id", character->id);
    }
}

gboolean
peril_change_is_full (JsonObject *object)
{
  g_autoptr (GError) error = NULL;

  return peril_json_get_flag (object, "full", &error);
}

PerilState *
peril_change_apply (JsonObject *object, const PerilState *before, GError **error)
{
  const PerilGame *game = before->rules->game;
  gboolean full = peril_json_get_flag (object, "full", error);
  g_autoptr (PerilState) state = full ? peril_state_new (before->rules) : peril_state_copy (before);

  state->clock = peril_json_get_int (object, "clock", 0, PERIL_MAX_CLOCK, error);
  if (full)
    state->last_id = peril_json_get_int (object, "last-id", 0, G_MAXINT / 2, error);
  if (full || peril_json_has (object, "rules"))
    {
      g_autoptr (PerilRules) rules =
          peril_rules_from_json (peril_json_get_object (object, "rules", error), game, error);

      if (rules != NULL)
        peril_state_set_rules (state, rules);
    }

  for (guint i = 0; i < peril_json_count (object, "removed", error); i++)
    peril_state_remove (state, peril_json_get_int (peril_json_get_object_at (object, "removed", i, error),
                                                   "id", 1, G_MAXINT, error));
  for (guint i = 0; i < peril_json_count (object, "characters", error) && *error == NULL; i++)
    {
      PerilCharacter *character =
          character_from_json (peril_json_get_object_at (object, "characters", i, error), game, error);

      if (character != NULL)
        peril_state_put (state, character);
      if (state->party->len > PERIL_MAX_PARTY)
        peril_refuse (error, _ ("The limit is 500 characters in a session."));
    }
  return *error == NULL ? g_steal_pointer (&state) : NULL;
}
