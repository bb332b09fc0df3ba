#include "model/state.h"

#include "base/text.h"

PerilRules *
peril_rules_new (const PerilGame *game, const PerilValues *house, PerilTable *const *tables)
{
  PerilRules *rules = g_atomic_rc_box_new0 (PerilRules);

  rules->game = game;
  rules->house =
      house != NULL ? peril_values_ref (house) : peril_values_parse (game->house_rules, NULL, NULL);
  rules->hazards = g_ptr_array_new_with_free_func ((GDestroyNotify) peril_values_unref);
  for (guint i = 0; i < peril_game_count_tables (game); i++)
    rules->tables[i] = tables != NULL && tables[i] != NULL
                           ? peril_table_ref (tables[i])
                           : peril_table_new_builtin (game->tables[i], PERIL_TABLE_STAND_IN);
  return rules;
}

PerilRules *
peril_rules_copy (const PerilRules *rules)
{
  PerilRules *copy = peril_rules_new (rules->game, rules->house, rules->tables);

  for (guint i = 0; i < rules->hazards->len; i++)
    g_ptr_array_add (copy->hazards, peril_values_ref (rules->hazards->pdata[i]));
  return copy;
}

PerilRules *
peril_rules_ref (const PerilRules *rules)
{
  return g_atomic_rc_box_acquire ((PerilRules *) rules);
}

static void
clear_rules (gpointer data)
{
  PerilRules *rules = data;

  peril_values_unref (rules->house);
  g_ptr_array_unref (rules->hazards);
  for (guint i = 0; i < PERIL_MAX_TABLES; i++)
    g_clear_pointer (&rules->tables[i], peril_table_unref);
}

void
peril_rules_unref (PerilRules *rules)
{
  g_atomic_rc_box_release_full (rules, clear_rules);
}

int
peril_rules_get_round (const PerilRules *rules)
{
  return (int) rules->house->items[0].number;
}

PerilState *
peril_state_new (const PerilRules *rules)
{
  PerilState *state = g_atomic_rc_box_new0 (PerilState);

  state->rules = peril_rules_ref (rules);
  state->party = g_ptr_array_new_with_free_func ((GDestroyNotify) peril_character_unref);
  return state;
}

PerilState *
peril_state_copy (const PerilState *state)
{
  PerilState *copy = peril_state_new (state->rules);

  copy->clock = state->clock;
  copy->last_id = state->last_id;
  for (guint i = 0; i < state->party->len; i++)
    g_ptr_array_add (copy->party, peril_character_ref (state->party->pdata[i]));
  return copy;
}

PerilState *
peril_state_ref (const PerilState *state)
{
  return g_atomic_rc_box_acquire ((PerilState *) state);
}

static void
clear_state (gpointer data)
{
  PerilState *state = data;

  peril_rules_unref (state->rules);
  g_ptr_array_unref (state->party);
}

void
peril_state_unref (PerilState *state)
{
  g_atomic_rc_box_release_full (state, clear_state);
}

/* Ids only grow, so the party is in their order. Returns where @id is, or would go. */
static guint
find_place (const PerilState *state, int id)
{
  guint low = 0, high = state->party->len;

  while (low < high)
    {
      guint middle = (low + high) / 2;

      if (((PerilCharacter *) state->party->pdata[middle])->id < id)
        low = middle + 1;
      else
        high = middle;
    }
  return low;
}

PerilCharacter *
peril_state_get (const PerilState *state, int id)
{
  guint place = find_place (state, id);
  PerilCharacter *character = place < state->party->len ? state->party->pdata[place] : NULL;

  return character != NULL && character->id == id ? character : NULL;
}

void
peril_state_put (PerilState *state, PerilCharacter *character)
{
  peril_state_remove (state, character->id);
  g_ptr_array_insert (state->party, find_place (state, character->id), character);
  state->last_id = MAX (state->last_id, character->id);
}

void
peril_state_remove (PerilState *state, int id)
{
  if (peril_state_get (state, id) != NULL)
    g_ptr_array_remove_index (state->party, find_place (state, id));
}

void
peril_state_set_rules (PerilState *state, const PerilRules *rules)
{
  peril_rules_ref (rules);
  peril_rules_unref (state->rules);
  state->rules = (PerilRules *) rules;
}

PerilCharacter *
peril_state_find (const PerilState *state, const char *name, GError **error)
{
  /* Comparing keys is slow, and most names are typed exactly. */
  for (int exact = TRUE; exact >= FALSE; exact--)
    for (guint i = 0; i < state->party->len; i++)
      {
        PerilCharacter *character = state->party->pdata[i];

        if (exact ? g_str_equal (character->name, name) : peril_text_same (character->name, name))
          return character;
      }
  peril_refuse (error, _ ("There is nobody called “%.200s” in the party."), name);
  return NULL;
}

PerilCharacter *
peril_state_get_next (const PerilState *state)
{
  PerilCharacter *next = NULL;
  gint64 soonest = PERIL_NEVER;

  for (guint i = 0; i < state->party->len; i++)
    {
      gint64 due = peril_character_get_due (state->party->pdata[i]);

      if (due < soonest)
        {
          soonest = due;
          next = state->party->pdata[i];
        }
    }
  return next;
}

PerilMoment
peril_state_get_moment (const PerilState *state, const PerilCharacter *character)
{
  return (PerilMoment){ character, state->clock, peril_rules_get_round (state->rules) };
}

char *
peril_state_describe_next (const PerilState *state)
{
  const PerilCharacter *character = peril_state_get_next (state);

  if (character == NULL)
    return NULL;

  const PerilEffect *effect = peril_character_get_next (character);
  g_autofree char *label = peril_effect_describe (effect);
  g_autofree char *time =
      peril_duration_describe (effect->due - state->clock, peril_rules_get_round (state->rules));

  /* Translators: a time such as "2 rounds", a name, and a condition such as "stunned". */
  return g_strdup_printf (effect->kind->tick == NULL ? _ ("Next, in %s: %s is no longer %s")
                                                     : _ ("Next, in %s: %s (%s)"),
                          time, character->name, label);
}
