/* Commands that make a session or change its rules. */
#include "cli/cli.h"

#include "games/games.h"
#include "model/party.h"
#include "session/copy.h"
#include "session/table-file.h"

typedef struct
{
  PerilTable *items[PERIL_MAX_TABLES];
} Tables;

static void
clear_tables (Tables *tables)
{
  for (guint i = 0; i < PERIL_MAX_TABLES; i++)
    g_clear_pointer (&tables->items[i], peril_table_unref);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Tables, clear_tables)

/* @choice is the name of a source, or else a file. */
static PerilTable *
choose_table (const PerilGame *game, const PerilTableKind *kind, const char *choice, GError **error)
{
  g_autofree char *ignored = NULL;

  for (PerilTableSource source = 0; peril_table_source_field.choices[source].name != NULL; source++)
    if (g_str_equal (choice, peril_table_source_field.choices[source].name))
      return peril_table_obtain (game, kind, source, error);

  PerilTable *table = peril_table_import (kind, choice, &ignored, error);
  if (ignored != NULL)
    peril_print (_ ("Ignored columns: %s"), ignored);
  return table;
}

static gboolean
refuse_table (const PerilGame *game, const char *name, GError **error)
{
  return peril_refuse (error, _ ("%s has no table called “%.60s”."), _ (game->label), name);
}

static gboolean
choose_tables (const PerilCall *call, const PerilGame *game, Tables *tables, GError **error)
{
  g_autofree const char **names = (const char **) g_hash_table_get_keys_as_array (call->options, NULL);

  for (const char **name = names; *name != NULL; name++)
    {
      int index = peril_game_find_table (game, *name);

      if (g_strv_contains (PERIL_PAIRS ("game", "title", "seed"), *name))
        continue;
      if (index < 0)
        return refuse_table (game, *name, error);
      if ((tables->items[index] =
               choose_table (game, game->tables[index], peril_call_get_option (call, *name), error))
          == NULL)
        return FALSE;
    }
  return TRUE;
}

/* The session has them by now, so a failure here is only a warning. */
static void
keep_tables (const PerilGame *game, const Tables *tables)
{
  for (guint i = 0; i < PERIL_MAX_TABLES; i++)
    {
      g_autoptr (GError) error = NULL;

      if (tables->items[i] != NULL && tables->items[i]->source == PERIL_TABLE_OWN
          && !peril_table_keep (game, tables->items[i], &error))
        peril_warn ("%s", error->message);
    }
}

static void
announce (const PerilSession *session)
{
  const PerilRules *rules = session->header.rules;

  peril_print (_ ("Started “%s” for %s."), session->header.title, _ (rules->game->label));
  for (guint i = 0; i < peril_game_count_tables (rules->game); i++)
    if (rules->tables[i]->source == PERIL_TABLE_STAND_IN)
      peril_print (
          _ ("%s: Peril’s stand-in, not the book’s. For the real one, give --%s book or --%s FILE.csv."),
          _ (rules->game->tables[i]->label), rules->game->tables[i]->name, rules->game->tables[i]->name);
}

gboolean
peril_run_new (PerilCall *call, GError **error)
{
  const char *name = peril_call_get_option (call, "game");
  g_auto (Tables) tables = { 0 };
  gint64 seed = PERIL_UNSEEDED;

  if (name == NULL)
    return peril_refuse (error, _ ("Say which game with --game."));

  const PerilGame *game = peril_games_find (name, error);
  g_autoptr (PerilValues) house =
      game != NULL ? peril_values_parse (game->house_rules, peril_call_get_words (call, 0), error) : NULL;
  if (house == NULL || !peril_call_get_number (call, "seed", 0, G_MAXUINT32, &seed, error)
      || !choose_tables (call, game, &tables, error))
    return FALSE;

  g_autoptr (PerilRules) rules = peril_rules_new (game, house, tables.items);
  PerilSession *session =
      peril_session_create (call->path, peril_call_get_option (call, "title"), rules, seed, error);
  if (session == NULL)
    return FALSE;

  g_clear_pointer (&call->session, peril_session_close);
  call->session = session;
  call->writable = TRUE;
  keep_tables (game, &tables);
  announce (session);
  return TRUE;
}

gboolean
peril_run_rules (PerilCall *call, GError **error)
{
  const PerilState *state = peril_call_get_state (call);
  g_autoptr (PerilValues) house =
      peril_values_amend (state->rules->house, peril_call_get_words (call, 0), error);
  g_auto (Tables) tables = { 0 };

  if (peril_call_get_word (call, 0) == NULL && g_hash_table_size (call->options) == 0)
    return peril_refuse (error, _ ("Give a house rule or a table to change."));
  if (house == NULL || !choose_tables (call, state->rules->game, &tables, error)
      || !peril_call_commit (call, peril_party_change_rules (state, house, tables.items), error))
    return FALSE;

  keep_tables (call->session->header.rules->game, &tables);
  return TRUE;
}

gboolean
peril_run_table (PerilCall *call, GError **error)
{
  const PerilRules *rules = peril_call_get_state (call)->rules;
  int index = peril_game_find_table (rules->game, peril_call_get_word (call, 0));

  if (index < 0)
    return refuse_table (rules->game, peril_call_get_word (call, 0), error);
  if (rules->tables[index]->source != PERIL_TABLE_OWN)
    peril_warn (_ ("These are the numbers of Peril’s stand-in, not the book’s."));
  peril_print_text (peril_table_to_csv (rules->tables[index]));
  return TRUE;
}

gboolean
peril_run_recover (PerilCall *call, GError **error)
{
  guint lost;
  g_autoptr (PerilSession) copy =
      peril_session_recover (call->path, peril_call_get_word (call, 0), &lost, NULL, error);

  if (copy != NULL)
    peril_print (_ ("Events copied: %u. Lines that could not be read: %u."), copy->index->entries->len, lost);
  return copy != NULL;
}
