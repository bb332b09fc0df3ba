#include "model/tally.h"

#include "base/number.h"
#include "base/text.h"

void
peril_tally_init (PerilTally *tally, gboolean for_players)
{
  *tally = (PerilTally){
    .for_players = for_players,
    .gained = g_ptr_array_new_with_free_func (g_free),
    .lost = g_ptr_array_new_with_free_func (g_free),
  };
}

void
peril_tally_clear (PerilTally *tally)
{
  g_clear_pointer (&tally->gained, g_ptr_array_unref);
  g_clear_pointer (&tally->lost, g_ptr_array_unref);
  g_clear_pointer (&tally->verdict, g_free);
}

static gboolean
is_seen (const PerilTally *tally, const PerilEffect *effect)
{
  return !(tally->for_players && effect->secret);
}

static guint
count_alike (const PerilTally *tally, const PerilCharacter *character, const PerilEffect *model)
{
  guint count = 0;

  for (guint i = 0; i < character->effects->len; i++)
    {
      const PerilEffect *effect = character->effects->pdata[i];

      count += is_seen (tally, effect) && effect->kind == model->kind
               && g_strcmp0 (effect->detail, model->detail) == 0;
    }
  return count;
}

/* Puts the effect's label in @list, unless that only cancels it in @opposite. */
static void
note (const PerilEffect *effect, GPtrArray *list, GPtrArray *opposite)
{
  g_autofree char *label = peril_effect_describe (effect);
  guint index;

  if (g_ptr_array_find_with_equal_func (opposite, label, g_str_equal, &index))
    g_ptr_array_remove_index (opposite, index);
  else if (!g_ptr_array_find_with_equal_func (list, label, g_str_equal, NULL))
    g_ptr_array_add (list, g_steal_pointer (&label));
}

void
peril_tally_add (PerilTally *tally, const PerilCharacter *before, const PerilCharacter *after,
                 const char *verdict)
{
  for (guint stat = 0; stat < PERIL_MAX_STATS; stat++)
    if (before->current[stat] != after->current[stat] && peril_character_get (before, stat) != PERIL_ABSENT
        && peril_character_get (after, stat) != PERIL_ABSENT)
      tally->changes[stat] += peril_character_get (after, stat) - peril_character_get (before, stat);

  for (guint i = 0; i < after->effects->len; i++)
    {
      const PerilEffect *effect = after->effects->pdata[i];

      if (count_alike (tally, after, effect) > count_alike (tally, before, effect))
        note (effect, tally->gained, tally->lost);
    }

  for (guint i = 0; i < before->effects->len; i++)
    {
      const PerilEffect *effect = before->effects->pdata[i];

      if (is_seen (tally, effect) && count_alike (tally, after, effect) == 0)
        note (effect, tally->lost, tally->gained);
    }
  /* That the dead have stopped burning goes without saying. */
  if (peril_character_is_dead (after))
    g_ptr_array_set_size (tally->lost, 0);

  if (verdict != NULL)
    {
      g_free (tally->verdict);
      tally->verdict = g_strdup (verdict);
    }
}

static char *
finish (GString *text)
{
  return g_string_free (text, text->len == 0);
}

static void
append_conditions (const PerilTally *tally, GString *text)
{
  for (guint i = 0; i < tally->gained->len; i++)
    peril_text_append_item (text, "%s", (char *) tally->gained->pdata[i]);
  for (guint i = 0; i < tally->lost->len; i++)
    peril_text_append_item (text, _ ("no longer %s"), (char *) tally->lost->pdata[i]);
}

char *
peril_tally_describe_conditions (const PerilTally *tally)
{
  GString *text = g_string_new (NULL);

  append_conditions (tally, text);
  return finish (text);
}

char *
peril_tally_describe (const PerilTally *tally, const PerilField *sheet)
{
  GString *text = g_string_new (tally->verdict);

  for (guint stat = 0; stat < PERIL_MAX_STATS; stat++)
    {
      gint64 change = tally->changes[stat];

      if (change != 0)
        /* Translators: an amount and a stat: "loses 24 LF". */
        peril_text_append_item (text, change < 0 ? _ ("loses %s %s") : _ ("gains %s %s"),
                                peril_numeral (ABS (change)).text, peril_field_get_brief (&sheet[stat]));
    }
  append_conditions (tally, text);
  return finish (text);
}

char *
peril_describe_totals (const PerilCharacter *before, const PerilCharacter *after)
{
  GString *text = g_string_new (NULL);

  for (guint stat = 0; stat < PERIL_MAX_STATS; stat++)
    if (before->current[stat] != after->current[stat] && before->current[stat] != PERIL_ABSENT
        && after->current[stat] != PERIL_ABSENT)
      peril_text_append_item (text, "%s %s → %s", peril_field_get_brief (&after->sheet->fields[stat]),
                              peril_numeral (before->current[stat]).text,
                              peril_numeral (after->current[stat]).text);
  return finish (text);
}
