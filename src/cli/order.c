/* Reads "ACTION NAME… FIELD=VALUE…". */
#include "cli/cli.h"

#include "base/text.h"
#include "model/catalog.h"
#include "session/presets.h"

static const PerilAction *
find_action (PerilOrder *order, const PerilRules *rules, const char *name, GError **error)
{
  const PerilAction *action = peril_catalog_find_action (rules->game, name);
  g_autofree char *slug = peril_text_slug (name);

  if (action != NULL)
    return action;

  order->own_hazards = peril_load_own_hazards (rules->game, rules->hazards);
  for (guint i = 0; i < order->own_hazards->len; i++)
    {
      const PerilHazard *hazard = order->own_hazards->pdata[i];

      if (g_str_equal (hazard->action->name, slug))
        return hazard->action;
      if (hazard->remedies[0] != NULL && g_str_equal (hazard->remedies[0]->name, slug))
        return hazard->remedies[0];
    }
  peril_refuse (error, _ ("%s has no action “%.60s”. See peril-cli actions %s."), _ (rules->game->label),
                name, rules->game->name);
  return NULL;
}

/* A name may hold "=" too, so a word is a field only if it starts with one, or is nobody's name. */
static gboolean
is_field (const PerilState *state, const PerilAction *action, const char *word)
{
  g_autofree char *before = g_strndup (word, strcspn (word, "="));

  return strchr (word, '=') != NULL
         && (peril_fields_find (action->fields, before) >= 0 || peril_state_find (state, word, NULL) == NULL);
}

static int
find_field (const PerilAction *action, const char *pair)
{
  g_autofree char *name = g_strndup (pair, strcspn (pair, "="));

  return peril_fields_match (action->fields, name);
}

static gboolean
has_field (const PerilAction *action, const GPtrArray *pairs, int field)
{
  for (guint i = 0; i < pairs->len; i++)
    if (find_field (action, pairs->pdata[i]) == field)
      return TRUE;
  return FALSE;
}

/* Adds the preset's pairs to @pairs, but for the fields that are already there. */
static gboolean
add_preset (const PerilGame *game, const PerilAction *action, const char *name, GPtrArray *pairs,
            GError **error)
{
  g_autoptr (GPtrArray) presets = peril_presets_list (game, action, error);
  g_autoptr (GString) names = g_string_new (NULL);

  for (guint i = 0; *error == NULL && i < presets->len; i++)
    {
      const PerilPreset *preset = presets->pdata[i];
      g_autofree char *wanted = peril_text_slug (name);
      g_autofree char *slug = peril_text_slug (preset->label);

      peril_text_append_item (names, "%s", preset->label);
      if (!g_str_equal (wanted, slug))
        continue;

      g_auto (GStrv) own = peril_preset_get_pairs (preset, action);
      for (char **pair = own; *pair != NULL; pair++)
        if (!has_field (action, pairs, find_field (action, *pair)))
          g_ptr_array_add (pairs, g_strdup (*pair));
      return TRUE;
    }
  return peril_refuse (error, _ ("“%.60s” is not one of %s."), name, names->str);
}

gboolean
peril_order_parse (PerilOrder *order, const PerilCall *call, GError **error)
{
  const PerilState *state = peril_call_get_state (call);
  const char *preset = peril_call_get_option (call, "preset");
  g_autoptr (GPtrArray) pairs = g_ptr_array_new_null_terminated (1, g_free, TRUE);

  order->targets = g_array_new (FALSE, FALSE, sizeof (PerilTarget));
  order->action = find_action (order, state->rules, peril_call_get_word (call, 0), error);
  if (order->action == NULL)
    return FALSE;

  for (const char *const *word = peril_call_get_words (call, 1); *word != NULL; word++)
    {
      if (is_field (state, order->action, *word))
        {
          g_ptr_array_add (pairs, g_strdup (*word));
          continue;
        }

      const PerilCharacter *character = peril_state_find (state, *word, error);
      if (character == NULL)
        return FALSE;
      g_array_append_vals (order->targets, &(PerilTarget){ .id = character->id }, 1);
    }

  if (preset != NULL && !add_preset (state->rules->game, order->action, preset, pairs, error))
    return FALSE;
  order->values = peril_values_parse (order->action->fields, (const char *const *) pairs->pdata, error);
  return order->values != NULL;
}

void
peril_order_clear (PerilOrder *order)
{
  peril_values_unref (order->values);
  g_clear_pointer (&order->own_hazards, g_ptr_array_unref);
  g_clear_pointer (&order->targets, g_array_unref);
}
