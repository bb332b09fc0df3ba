#include "session/party-file.h"

#include "base/text.h"
#include "model/party.h"
#include "session/csv.h"
#include "session/session.h"
#include "session/text-file.h"

static GPtrArray *
newcomers_new (void)
{
  return g_ptr_array_new_with_free_func ((GDestroyNotify) peril_character_unref);
}

static PerilEvent *
import_session (const PerilState *state, const char *path, GError **error)
{
  g_autoptr (PerilSession) session = peril_session_open (path, FALSE, NULL, error);
  g_autoptr (GPtrArray) newcomers = newcomers_new ();

  if (session == NULL)
    return NULL;

  const PerilState *other = peril_session_get_state (session);
  for (guint i = 0; i < other->party->len; i++)
    {
      const PerilCharacter *character = other->party->pdata[i];

      g_ptr_array_add (newcomers, peril_character_new (0, character->name, character->sheet));
    }

  if (other->rules->game != state->rules->game)
    peril_refuse (error, _ ("That session is for %s, and this one for %s."), _ (other->rules->game->label),
                  _ (state->rules->game->label));
  else if (newcomers->len == 0)
    peril_refuse (error, _ ("That session has no characters."));
  else
    return peril_party_add (state, newcomers, NULL, error);
  return NULL;
}

/* A spreadsheet's last row may add up the others, and would make a mighty character. */
static gboolean
check_last_row (const PerilCsv *csv, GError **error)
{
  const char *name = ((GStrv) csv->rows->pdata[csv->rows->len - 1])[0];
  g_autofree char *word = g_strndup (name, strcspn (name, ":"));

  /* Translators: what a spreadsheet may call its last row, in lower case, separated by spaces. */
  if (csv->rows->len == 1 || !peril_text_is_one_of (word, N_ ("total totals sum average")))
    return TRUE;

  peril_refuse (error, _ ("“%s” looks like a row of totals. Remove it, or move it up if it is a character."),
                name);
  return peril_csv_blame (csv, csv->rows->len - 1, error);
}

static PerilEvent *
import_csv (const PerilState *state, const char *text, char **ignored, GError **error)
{
  const PerilField *sheet = state->rules->game->sheet;
  g_autofree PerilField *columns = peril_fields_prepend (&peril_name_field, sheet);
  g_autoptr (PerilCsv) csv = peril_csv_parse (text, columns, PERIL_MAX_PARTY, error);
  g_autoptr (GPtrArray) newcomers = newcomers_new ();
  guint culprit;

  if (csv == NULL || !check_last_row (csv, error))
    return NULL;
  for (guint i = 0; i < csv->rows->len; i++)
    {
      const char *const *texts = csv->rows->pdata[i];
      g_autoptr (PerilValues) values = peril_values_new (sheet, texts + 1, NULL);

      g_ptr_array_add (newcomers, peril_character_new (0, texts[0], values));
    }

  PerilEvent *event = peril_party_add (state, newcomers, &culprit, error);
  if (event == NULL)
    peril_csv_blame (csv, culprit, error);
  else
    *ignored = g_steal_pointer (&csv->ignored);
  return event;
}

PerilEvent *
peril_party_import (const PerilState *state, const char *path, char **ignored, GError **error)
{
  if (g_str_has_suffix (path, ".peril"))
    return import_session (state, path, error);

  g_autofree char *text = peril_text_file_read (path, error);
  if (text == NULL)
    return NULL;

  PerilEvent *event = import_csv (state, text, ignored, error);
  if (event == NULL)
    peril_blame (error, path);
  return event;
}

GString *
peril_party_to_csv (const PerilState *state)
{
  GString *out = g_string_new ("name,");

  peril_csv_append_headings (out, state->rules->game->sheet);
  for (guint i = 0; i < state->party->len; i++)
    {
      const PerilCharacter *character = state->party->pdata[i];

      peril_csv_append_text (out, character->name);
      peril_csv_append_values (g_string_append_c (out, ','), character->sheet);
    }
  return out;
}
