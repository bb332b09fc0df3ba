#include "model/character.h"

#include "base/number.h"
#include "base/text.h"

const PerilField peril_name_field = { .name = "name", .label = N_ ("Name"), .kind = PERIL_FIELD_TEXT };

int
peril_sheet_get_stat (const PerilValues *sheet, guint stat)
{
  return sheet->items[stat].text != NULL ? (int) sheet->items[stat].number : PERIL_ABSENT;
}

PerilCharacter *
peril_character_new (int id, const char *name, const PerilValues *sheet)
{
  PerilCharacter *character = g_atomic_rc_box_new0 (PerilCharacter);

  character->id = id;
  character->name = g_ref_string_new (name);
  character->sheet = peril_values_ref (sheet);
  character->effects = g_ptr_array_new_with_free_func ((GDestroyNotify) peril_effect_free);
  for (guint stat = 0; stat < peril_sheet_count_stats (sheet->fields); stat++)
    character->current[stat] = peril_sheet_get_stat (sheet, stat);
  return character;
}

static gpointer
copy_effect (gconstpointer effect, gpointer unused)
{
  return peril_effect_copy (effect);
}

PerilCharacter *
peril_character_copy (const PerilCharacter *character)
{
  PerilCharacter *copy = g_atomic_rc_box_dup (sizeof *character, (gpointer) character);

  g_ref_string_acquire (copy->name);
  peril_values_ref (copy->sheet);
  copy->effects = g_ptr_array_copy (character->effects, copy_effect, NULL);
  return copy;
}

PerilCharacter *
peril_character_ref (const PerilCharacter *character)
{
  return g_atomic_rc_box_acquire ((PerilCharacter *) character);
}

static void
clear_character (gpointer data)
{
  PerilCharacter *character = data;

  g_ref_string_release (character->name);
  peril_values_unref (character->sheet);
  g_ptr_array_unref (character->effects);
}

void
peril_character_unref (PerilCharacter *character)
{
  g_atomic_rc_box_release_full (character, clear_character);
}

static guint
mix (guint hash, gint64 number)
{
  return (hash ^ (guint) number) * 16777619U;
}

guint
peril_character_hash (const PerilCharacter *character)
{
  guint hash = character->effects->len;

  for (guint stat = 0; stat < PERIL_MAX_STATS; stat++)
    hash = mix (hash, character->current[stat]);
  for (guint i = 0; i < character->effects->len; i++)
    {
      const PerilEffect *effect = character->effects->pdata[i];

      hash = mix (mix (hash, effect->due), g_str_hash (peril_effect_get_condition (effect)));
      for (guint counter = 0; counter < PERIL_MAX_COUNTERS; counter++)
        hash = mix (hash, effect->counters[counter]);
    }
  return hash;
}

gboolean
peril_character_equal (const PerilCharacter *a, const PerilCharacter *b)
{
  if (a->id != b->id || memcmp (a->current, b->current, sizeof a->current) != 0
      || a->effects->len != b->effects->len)
    return FALSE;
  for (guint i = 0; i < a->effects->len; i++)
    if (!peril_effect_equal (a->effects->pdata[i], b->effects->pdata[i]))
      return FALSE;
  return g_str_equal (a->name, b->name) && peril_values_equal (a->sheet, b->sheet);
}

void
peril_character_set_sheet (PerilCharacter *character, const PerilValues *sheet)
{
  g_autoptr (PerilValues) old = character->sheet;

  character->sheet = peril_values_ref (sheet);
  for (guint stat = 0; stat < peril_sheet_count_stats (sheet->fields); stat++)
    {
      int *current = &character->current[stat];
      int base = peril_sheet_get_stat (sheet, stat);

      if (base == peril_sheet_get_stat (old, stat))
        continue;
      if (peril_sheet_get_stat (old, stat) == PERIL_ABSENT || *current == peril_sheet_get_stat (old, stat)
          || *current > base || sheet->fields[stat].flags & PERIL_FIELD_COUNTER)
        *current = base;
    }
}

static int
or_derived (const PerilCharacter *character, guint stat, int value)
{
  const PerilField *field = &character->sheet->fields[stat];

  return value == PERIL_ABSENT && field->derive != NULL ? field->derive (character) : value;
}

int
peril_character_get (const PerilCharacter *character, guint stat)
{
  return or_derived (character, stat, character->current[stat]);
}

int
peril_character_get_base (const PerilCharacter *character, guint stat)
{
  return or_derived (character, stat, peril_sheet_get_stat (character->sheet, stat));
}

static void
describe_entry (GString *text, const PerilCharacter *character, guint index)
{
  const PerilField *field = &character->sheet->fields[index];

  if (index >= peril_sheet_count_stats (character->sheet->fields))
    {
      g_autofree char *trait = peril_field_describe (field, &character->sheet->items[index]);

      if (g_strcmp0 (character->sheet->items[index].text, field->fallback) != 0)
        peril_text_append_item (text, "%s: %s", _ (field->label), trait);
      return;
    }

  int current = peril_character_get (character, index), base = peril_character_get_base (character, index);
  if (current == PERIL_ABSENT || (current == 0 && base == 0 && field->fallback != NULL))
    return;

  peril_text_append_item (text, "%s %s", peril_field_get_brief (field), peril_numeral (current).text);
  if (current != base && !(field->flags & PERIL_FIELD_COUNTER))
    g_string_append_printf (text, "/%s", peril_numeral (base).text);
}

char *
peril_character_describe (const PerilCharacter *character, const char *const *names)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < character->sheet->length; i++)
    if (names == NULL || g_strv_contains (names, character->sheet->fields[i].name))
      describe_entry (text, character, i);
  return g_string_free (text, FALSE);
}

PerilEffect *
peril_character_find (const PerilCharacter *character, const PerilEffectKind *kind)
{
  for (guint i = 0; i < character->effects->len; i++)
    {
      PerilEffect *effect = character->effects->pdata[i];

      if (effect->kind == kind)
        return effect;
    }
  return NULL;
}

gboolean
peril_character_has (const PerilCharacter *character, const char *condition)
{
  for (guint i = 0; i < character->effects->len; i++)
    if (g_str_equal (peril_effect_get_condition (character->effects->pdata[i]), condition))
      return TRUE;
  return FALSE;
}

gboolean
peril_character_is_dead (const PerilCharacter *character)
{
  return peril_character_has (character, peril_dead.name);
}

PerilEffect *
peril_character_get_next (const PerilCharacter *character)
{
  PerilEffect *next = NULL;

  for (guint i = 0; i < character->effects->len; i++)
    {
      PerilEffect *effect = character->effects->pdata[i];

      if (effect->due < (next != NULL ? next->due : PERIL_NEVER))
        next = effect;
    }
  return next;
}

gint64
peril_character_get_due (const PerilCharacter *character)
{
  const PerilEffect *next = peril_character_get_next (character);

  return next != NULL ? next->due : PERIL_NEVER;
}
