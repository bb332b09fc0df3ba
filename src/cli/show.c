/* Commands that print the state and the history. */
#include "cli/cli.h"

#include "base/text.h"

static void
add_conditions (JsonObject *object, const PerilCharacter *character)
{
  g_autoptr (GHashTable) seen = g_hash_table_new (g_str_hash, g_str_equal);
  JsonArray *conditions = peril_json_ensure_array (object, "conditions");

  peril_json_ensure_array (object, "effects");
  for (guint i = 0; i < character->effects->len; i++)
    {
      const PerilEffect *effect = character->effects->pdata[i];
      const char *condition = peril_effect_get_condition (effect);
      JsonObject *entry = peril_json_append_object (object, "effects");

      if (g_hash_table_add (seen, (char *) condition))
        json_array_add_string_element (conditions, condition);
      json_object_set_string_member (entry, "condition", condition);
      peril_json_set_text (entry, "detail", effect->detail);
      peril_json_set_flag (entry, "secret", effect->secret);
      if (effect->due != PERIL_NEVER)
        json_object_set_int_member (entry, "due", effect->due);
    }
}

static void
add_character (JsonObject *object, const PerilCharacter *character)
{
  const PerilValues *sheet = character->sheet;

  json_object_set_string_member (object, "name", character->name);

  JsonObject *stats = peril_json_add_object (object, "stats");
  JsonObject *base = peril_json_add_object (object, "base");
  JsonObject *traits = peril_json_add_object (object, "traits");
  for (guint i = 0; i < sheet->length; i++)
    if (i >= peril_sheet_count_stats (sheet->fields))
      peril_json_set_value (traits, &sheet->fields[i], &sheet->items[i]);
    else if (peril_character_get (character, i) != PERIL_ABSENT)
      {
        json_object_set_int_member (stats, sheet->fields[i].name, peril_character_get (character, i));
        json_object_set_int_member (base, sheet->fields[i].name, peril_character_get_base (character, i));
      }
  add_conditions (object, character);
}

static void
print_json (const PerilSession *session, const PerilState *state)
{
  g_autoptr (JsonObject) object = json_object_new ();

  json_object_set_string_member (object, "game", state->rules->game->name);
  json_object_set_string_member (object, "title", session->header.title);
  json_object_set_int_member (object, "clock", state->clock);
  peril_json_set_values (object, "house-rules", state->rules->house);
  peril_json_ensure_array (object, "characters");
  for (guint i = 0; i < state->party->len; i++)
    add_character (peril_json_append_object (object, "characters"), state->party->pdata[i]);
  peril_print_json (object);
}

static void
print_character (const PerilState *state, const PerilCharacter *character)
{
  PerilMoment now = peril_state_get_moment (state, character);
  g_autofree char *stats = peril_character_describe (character, NULL);

  peril_print ("\n%s\n  %s", character->name, stats);
  for (guint i = 0; i < character->effects->len; i++)
    {
      const PerilEffect *effect = character->effects->pdata[i];
      g_autofree char *label = peril_effect_describe (effect);
      g_autofree char *status = peril_effect_describe_status (effect, &now);
      g_autoptr (GString) line = g_string_new (label);

      if (status != NULL)
        peril_text_append_item (line, "%s", status);
      if (effect->secret)
        peril_text_append_item (line, "%s", _ ("secret"));
      peril_print ("  · %s", line->str);
    }
}

gboolean
peril_run_show (PerilCall *call, GError **error)
{
  const PerilState *state = peril_call_get_state (call);

  if (peril_call_get_option (call, "json") != NULL)
    {
      print_json (call->session, state);
      return TRUE;
    }

  g_autofree char *clock = peril_clock_describe (state->clock);
  g_autofree char *next = peril_state_describe_next (state);
  peril_print ("%s · %s · %s", call->session->header.title, _ (state->rules->game->label), clock);
  if (next != NULL)
    peril_print ("%s", next);
  for (guint i = 0; i < state->party->len; i++)
    print_character (state, state->party->pdata[i]);
  return TRUE;
}

static gboolean
check_hazard (const PerilRules *rules, const char *name, GError **error)
{
  g_autoptr (GString) names = g_string_new (NULL);
  g_autoptr (GPtrArray) own = peril_load_own_hazards (rules->game, rules->hazards);
  g_autoptr (GPtrArray) hazards = g_ptr_array_new ();

  for (const PerilHazard *const *hazard = rules->game->hazards; *hazard != NULL; hazard++)
    g_ptr_array_add (hazards, (gpointer) *hazard);
  g_ptr_array_extend (hazards, own, NULL, NULL);
  for (guint i = 0; i < hazards->len; i++)
    {
      const PerilHazard *hazard = hazards->pdata[i];

      if (g_str_equal (hazard->name, name))
        return TRUE;
      peril_text_append_item (names, "%s", hazard->name);
    }
  return peril_refuse (error, _ ("“%.60s” is not one of %s."), name, names->str);
}

static gboolean
parse_query (const PerilCall *call, PerilQuery *query, GError **error)
{
  const PerilState *state = peril_call_get_state (call);
  const char *name = peril_call_get_option (call, "character");
  const PerilCharacter *character = name != NULL ? peril_state_find (state, name, error) : NULL;

  *query = (PerilQuery){ peril_call_get_option (call, "search"), character != NULL ? character->id : 0,
                         peril_call_get_option (call, "hazard") };
  return (name == NULL || character != NULL)
         && (query->hazard == NULL || check_hazard (state->rules, query->hazard, error));
}

gboolean
peril_run_log (PerilCall *call, GError **error)
{
  g_autoptr (PerilHistory) history = peril_history_new (call->session);
  g_autoptr (GError) fault = NULL;
  PerilExport export = { .for_players = peril_call_get_option (call, "for-players") != NULL,
                         .write = peril_write };
  PerilValue format;

  if (!peril_call_get_value (call, &peril_format_field, &format, error)
      || !parse_query (call, &export.query, error))
    return FALSE;

  export.format = peril_formats[format.number];
  if (!peril_history_export (history, &export, &fault, NULL, error))
    return FALSE;
  if (fault != NULL)
    peril_warn (_ ("%s It is left out."), fault->message);
  return TRUE;
}
