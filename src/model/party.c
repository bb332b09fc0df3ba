#include "model/party.h"

#include "base/text.h"
#include "model/recorder.h"

/* Adds a step for each value that differs. @before may be NULL. */
static void
list_changes (PerilPassage *passage, const PerilValues *before, const PerilValues *after)
{
  for (guint i = 0; i < after->length; i++)
    {
      const PerilField *field = &after->fields[i];

      if (g_strcmp0 (before != NULL ? before->items[i].text : field->fallback, after->items[i].text) == 0)
        continue;

      g_autofree char *old = before != NULL ? peril_field_describe (field, &before->items[i]) : NULL;
      g_autofree char *new = peril_field_describe (field, &after->items[i]);
      peril_passage_add_step (passage, _ (field->label))->result =
          old != NULL ? g_strdup_printf ("%s → %s", old, new) : g_strdup (new);
    }
}

/* The keys of all names in the party but that of @except. */
static GHashTable *
collect_names (const PerilState *state, const PerilCharacter *except)
{
  GHashTable *taken = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  for (guint i = 0; i < state->party->len; i++)
    if (state->party->pdata[i] != except)
      g_hash_table_add (taken, peril_text_key (((PerilCharacter *) state->party->pdata[i])->name));
  return taken;
}

/* Gives the scene's character @name, if it is a name and not yet @taken. */
static gboolean
claim_name (PerilScene *scene, GHashTable *taken, const char *name, GError **error)
{
  PerilValue value;

  if (!peril_field_parse (&peril_name_field, name, &value, error))
    return peril_blame (error, peril_name_field.name);

  g_autofree char *trimmed = value.text;
  if (!g_hash_table_add (taken, peril_text_key (trimmed)))
    return peril_refuse (error, _ ("There is already someone called “%s” in the party."), trimmed);

  g_ref_string_release (scene->character->name);
  scene->character->name = g_ref_string_new (trimmed);
  return TRUE;
}

static gboolean
admit (PerilRecorder *recorder, GHashTable *taken, const PerilCharacter *newcomer, GError **error)
{
  const PerilState *state = recorder->event->state;

  if (state->party->len == PERIL_MAX_PARTY)
    return peril_refuse (error, _ ("The limit is 500 characters in a session."));

  g_auto (PerilScene) scene = peril_recorder_open (recorder, newcomer);
  scene.character->id = state->last_id + 1;
  if (!claim_name (&scene, taken, newcomer->name, error))
    return FALSE;

  list_changes (scene.passage, NULL, newcomer->sheet);
  peril_scene_conclude (&scene, _ ("joins the party"));
  peril_scene_settle (&scene);
  return peril_recorder_close (recorder, &scene, error);
}

PerilEvent *
peril_party_add (const PerilState *state, const GPtrArray *newcomers, guint *culprit, GError **error)
{
  g_autoptr (GHashTable) taken = collect_names (state, NULL);
  g_auto (PerilRecorder) recorder = { 0 };

  peril_recorder_init (&recorder, state, NULL, "add",
                       ngettext ("New character", "New characters", newcomers->len));
  for (guint i = 0; i < newcomers->len; i++)
    {
      if (culprit != NULL)
        *culprit = i;
      if (!admit (&recorder, taken, newcomers->pdata[i], error))
        return NULL;
    }
  return peril_recorder_finish (&recorder, NULL);
}

PerilEvent *
peril_party_add_one (const PerilState *state, const char *name, const PerilValues *sheet, GError **error)
{
  g_autoptr (GPtrArray) newcomers = g_ptr_array_new_with_free_func ((GDestroyNotify) peril_character_unref);

  g_ptr_array_add (newcomers, peril_character_new (0, name, sheet));
  return peril_party_add (state, newcomers, NULL, error);
}

PerilEvent *
peril_party_duplicate (const PerilState *state, const PerilCharacter *original, GError **error)
{
  g_autoptr (GHashTable) taken = collect_names (state, NULL);
  g_autofree char *stem = g_strdup (original->name);
  char *space = strrchr (stem, ' ');

  if (space != NULL && g_ascii_string_to_unsigned (space + 1, 10, 0, PERIL_MAX_NUMBER, NULL, NULL))
    *space = '\0';
  for (int number = 2;; number++)
    {
      g_autofree char *name = g_strdup_printf ("%s %d", stem, number);
      g_autofree char *key = peril_text_key (name);

      if (!g_hash_table_contains (taken, key))
        return peril_party_add_one (state, name, original->sheet, error);
    }
}

PerilEvent *
peril_party_edit (const PerilState *state, const PerilCharacter *character, const char *name,
                  const PerilValues *sheet, GError **error)
{
  g_autoptr (GHashTable) taken = collect_names (state, character);
  g_auto (PerilRecorder) recorder = { 0 };

  peril_recorder_init (&recorder, state, NULL, "edit", _ ("Sheet changed"));

  g_auto (PerilScene) scene = peril_recorder_open (&recorder, character);
  if (!claim_name (&scene, taken, name, error))
    return NULL;
  if (!g_str_equal (scene.character->name, character->name))
    peril_scene_conclude (&scene, _ ("was called %s"), character->name);

  list_changes (scene.passage, character->sheet, sheet);
  peril_character_set_sheet (scene.character, sheet);
  peril_scene_settle (&scene);
  return peril_recorder_close (&recorder, &scene, error)
             ? peril_recorder_finish (&recorder, _ ("has a new sheet"))
             : NULL;
}

/* An event for a change that runs no rule. */
static PerilEvent *
begin_change (const PerilState *state, const char *action, const char *title)
{
  g_auto (PerilRecorder) recorder = { 0 };

  peril_recorder_init (&recorder, state, NULL, action, title);
  return peril_recorder_finish (&recorder, NULL);
}

PerilEvent *
peril_party_remove (const PerilState *state, const PerilCharacter *character)
{
  PerilEvent *event = begin_change (state, "remove", _ ("Character removed"));
  PerilResult *result = peril_event_add_result (event, character->id, character->name);

  result->text = g_strdup (_ ("leaves the party"));
  result->players = g_strdup (result->text);
  peril_state_remove (event->state, character->id);
  return event;
}

PerilEvent *
peril_party_change_rules (const PerilState *state, const PerilValues *house, PerilTable *const *tables)
{
  PerilEvent *event = begin_change (state, "rules", _ ("Rules changed"));
  PerilPassage *passage = peril_event_add_passage (event, NULL, state->clock);
  g_autoptr (PerilRules) rules = peril_rules_copy (state->rules);

  if (house != NULL)
    {
      list_changes (passage, rules->house, house);
      peril_values_unref (rules->house);
      rules->house = peril_values_ref (house);
    }
  for (guint i = 0; tables != NULL && i < peril_game_count_tables (rules->game); i++)
    if (tables[i] != NULL && tables[i] != rules->tables[i])
      {
        peril_table_unref (rules->tables[i]);
        rules->tables[i] = peril_table_ref (tables[i]);
        peril_passage_add_step (passage, _ (tables[i]->kind->label))->result =
            g_strdup (_ (peril_table_source_field.choices[tables[i]->source].label));
      }
  peril_state_set_rules (event->state, rules);
  return event;
}
