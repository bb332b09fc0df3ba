#include "support/evening.h"

#include <ftw.h>
#include <stdio.h>

#include "games/games.h"
#include "model/catalog.h"
#include "model/own-hazard.h"
#include "model/party.h"

static int
remove_entry (const char *path, const struct stat *status, int type, struct FTW *place)
{
  return remove (path);
}

static void
remove_home (void)
{
  nftw (g_get_home_dir (), remove_entry, 8, FTW_DEPTH | FTW_PHYS);
}

/* G_TEST_OPTION_ISOLATE_DIRS would do this, but in GLib 2.74 it leaks. */
void
evening_init_tests (int *argc, char ***argv)
{
  g_autofree char *home = g_dir_make_tmp ("peril-test-XXXXXX", NULL);

  g_assert_nonnull (home);
  g_setenv ("HOME", home, TRUE);
  g_unsetenv ("XDG_DATA_HOME");
  g_assert_cmpstr (g_get_home_dir (), ==, home);
  atexit (remove_home);
  g_test_init (argc, argv, NULL);
}

void
assert_part (const char *text, const char *part, gboolean wanted, const char *place)
{
  if ((strstr (text, part) != NULL) != wanted)
    g_error ("%s: %s “%s” in:\n%s", place, wanted ? "wanted" : "did not want", part, text);
}

void
assert_error_says (GError **error, const char *words)
{
  if (*error == NULL)
    g_error ("wanted an error that says “%s”", words);
  assert_has ((*error)->message, words);
  g_clear_error (error);
}

char *
read_file (const char *path)
{
  char *text;

  g_assert_true (g_file_get_contents (path, &text, NULL, NULL));
  return text;
}

static char *
make_path (const char *name)
{
  return g_build_filename (g_get_home_dir (), name, NULL);
}

char *
write_file (const char *name, const char *text, gssize length)
{
  char *path = make_path (name);

  g_assert_true (g_file_set_contents_full (path, text, length, G_FILE_SET_CONTENTS_CONSISTENT, 0600, NULL));
  return path;
}

void
assert_same_state (const PerilState *a, const PerilState *b)
{
  g_assert_cmpint (a->clock, ==, b->clock);
  g_assert_cmpint (a->last_id, ==, b->last_id);
  g_assert_true (peril_values_equal (a->rules->house, b->rules->house));
  g_assert_cmpuint (a->rules->hazards->len, ==, b->rules->hazards->len);
  for (guint i = 0; i < peril_game_count_tables (a->rules->game); i++)
    g_assert_cmpint (a->rules->tables[i]->source, ==, b->rules->tables[i]->source);
  g_assert_cmpuint (a->party->len, ==, b->party->len);
  for (guint i = 0; i < a->party->len; i++)
    g_assert_true (peril_character_equal (a->party->pdata[i], b->party->pdata[i]));
}

PerilState *
evening_state (const Evening *evening)
{
  return peril_session_get_state (evening->session);
}

const PerilCharacter *
evening_find (const Evening *evening, const char *name)
{
  const PerilCharacter *character = peril_state_find (evening_state (evening), name, NULL);

  g_assert_nonnull (character);
  return character;
}

const PerilAction *
evening_find_action (const Evening *evening, const char *name)
{
  for (guint i = evening->own_hazards->len; i-- > 0;)
    {
      const PerilHazard *hazard = evening->own_hazards->pdata[i];

      if (g_str_equal (hazard->action->name, name))
        return hazard->action;
      if (hazard->remedies[0] != NULL && g_str_equal (hazard->remedies[0]->name, name))
        return hazard->remedies[0];
    }

  const PerilAction *action = peril_catalog_find_action (evening_state (evening)->rules->game, name);
  g_assert_nonnull (action);
  return action;
}

static PerilEvent *
act (Evening *evening, char **words, PerilTape *tape, GError **error)
{
  g_autoptr (GArray) targets = g_array_new (FALSE, FALSE, sizeof (PerilTarget));
  PerilRequest request = { .action = evening_find_action (evening, *words++), .secret = evening->secret };

  evening->secret = FALSE;
  for (; *words != NULL && strchr (*words, '=') == NULL; words++)
    g_array_append_vals (targets, &(PerilTarget){ .id = evening_find (evening, *words)->id }, 1);

  g_autoptr (PerilValues) values =
      peril_values_parse (request.action->fields, (const char *const *) words, error);
  request.values = values;
  request.targets = (const PerilTarget *) (gpointer) targets->data;
  request.n_targets = targets->len;
  return values != NULL ? peril_play_action (evening_state (evening), &request, tape, error) : NULL;
}

static PerilEvent *
make_event (Evening *evening, char **words, PerilTape *tape, GError **error)
{
  const PerilState *state = evening_state (evening);
  PerilDuration duration;

  if (g_str_equal (words[0], "add"))
    {
      g_autoptr (PerilValues) sheet =
          peril_values_parse (state->rules->game->sheet, (const char *const *) words + 2, error);

      return sheet != NULL ? peril_party_add_one (state, words[1], sheet, error) : NULL;
    }
  if (!g_str_equal (words[0], "advance"))
    return act (evening, words, tape, error);
  if (!peril_duration_parse (words[1], &duration, error))
    return NULL;
  return peril_play_advance (state,
                             peril_duration_to_seconds (duration, peril_rules_get_round (state->rules)),
                             evening->stop, tape, NULL, error);
}

static gboolean
check_file (const Evening *evening)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (PerilSession) again =
      evening->hasty ? NULL : peril_session_open (evening->session->file->path, FALSE, NULL, &error);

  g_assert_no_error (error);
  if (again != NULL)
    assert_same_state (evening_state (evening), peril_session_get_state (again));
  return TRUE;
}

static gboolean
commit (Evening *evening, PerilEvent *event, GError **error)
{
  if (event == NULL)
    return FALSE;
  g_clear_pointer (&evening->last, peril_event_unref);
  evening->last = event;
  return peril_session_commit (evening->session, event, error) && check_file (evening);
}

void
evening_commit (Evening *evening, PerilEvent *event)
{
  g_assert_true (commit (evening, event, NULL));
}

gboolean
evening_try (Evening *evening, const char *command, const char *dice, GError **error)
{
  if (g_str_equal (command, "undo"))
    return peril_session_undo (evening->session, error) != NULL && check_file (evening);
  if (g_str_equal (command, "redo"))
    return peril_session_redo (evening->session, error) != NULL && check_file (evening);

  g_auto (GStrv) words = g_strsplit (command, " ", -1);
  g_auto (GStrv) answers = dice != NULL ? peril_tape_split (dice) : NULL;
  g_autoptr (PerilTape) tape = peril_session_new_tape (evening->session, (const char *const *) answers,
                                                       dice != NULL ? PERIL_NEVER_ROLL : 0);
  return commit (evening, make_event (evening, words, tape, error), error);
}

static gboolean
holds (const PerilState *state, const PerilCharacter *character, const char *claim)
{
  g_auto (GStrv) sides = g_strsplit (claim, "=", 2);

  if (sides[1] == NULL)
    return peril_character_has (character, claim + 1) == (*claim == '+');

  gint64 wanted = g_ascii_strtoll (sides[1], NULL, 10);
  if (g_str_equal (sides[0], "clock"))
    return state->clock == wanted;

  int stat = peril_fields_find (state->rules->game->sheet, sides[0]);
  return stat >= 0 && peril_character_get (character, stat) == wanted;
}

void
evening_play (Evening *evening, const char *command, const char *dice, const char *expected,
              const char *place)
{
  g_autoptr (GError) error = NULL;
  g_auto (GStrv) claims = g_strsplit (expected != NULL ? expected : "", " ", -1);
  const PerilCharacter *character = NULL;

  if (!evening_try (evening, command, dice, &error))
    g_error ("%s: “%s”: %s", place, command, error->message);
  for (char **claim = claims; *claim != NULL; claim++)
    if (g_ascii_isupper (**claim))
      character = evening_find (evening, *claim);
    else if (!holds (evening_state (evening), character, *claim))
      g_error ("%s: after “%s”, wanted %s of %s", place, command, *claim,
               character != NULL ? peril_character_describe (character, NULL) : "the session");
}

void
refused (Evening *evening, const char *command, const char *dice, const char *words)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (PerilState) state = peril_state_ref (evening_state (evening));
  g_autofree char *before = read_file (evening->session->file->path);

  if (evening_try (evening, command, dice, &error))
    g_error ("“%s” should have been refused", command);
  assert_error_says (&error, words);

  g_autofree char *after = read_file (evening->session->file->path);
  g_assert_cmpstr (before, ==, after);
  g_assert_true (state == evening_state (evening));
}

void
evening_define (Evening *evening, const char *pairs)
{
  const PerilGame *game = evening_state (evening)->rules->game;
  g_autoptr (GError) error = NULL;
  g_auto (GStrv) words = g_strsplit (pairs, " ", -1);
  g_autoptr (PerilValues) definition =
      peril_values_parse (peril_catalog_get (game)->definition_fields, (const char *const *) words, &error);

  g_assert_no_error (error);
  g_ptr_array_add (evening->own_hazards, peril_own_hazard_new (game, definition));
}

static gboolean
collect (const GString *bytes, gpointer text, GError **error)
{
  return g_string_append_len (text, bytes->str, bytes->len) != NULL;
}

char *
evening_export (const Evening *evening, const PerilFormat *format, gboolean for_players, const char *search)
{
  g_autoptr (PerilHistory) history = peril_history_new (evening->session);
  g_autoptr (GError) fault = NULL;
  PerilExport export = { format, { .text = search }, for_players, collect, g_string_new (NULL) };

  g_assert_true (peril_history_export (history, &export, &fault, NULL, NULL));
  g_assert_no_error (fault);
  return g_string_free (export.data, FALSE);
}

Evening *
evening_new_full (const char *game_and_rules, const char *const *characters)
{
  static int count;
  g_auto (GStrv) words = g_strsplit (game_and_rules, " ", -1);
  const PerilGame *game = peril_games_find (words[0], NULL);
  g_autoptr (PerilValues) house =
      peril_values_parse (game->house_rules, (const char *const *) words + 1, NULL);
  g_autoptr (PerilRules) rules = peril_rules_new (game, house, NULL);
  g_autofree char *name = g_strdup_printf ("evening-%d.peril", ++count);
  g_autofree char *path = make_path (name);
  Evening *evening = g_new0 (Evening, 1);

  g_assert_nonnull (house);
  evening->session = peril_session_create (path, "Test", rules, 7, NULL);
  evening->own_hazards = g_ptr_array_new_with_free_func ((GDestroyNotify) peril_own_hazard_free);
  for (; *characters != NULL; characters++)
    {
      g_autofree char *command = g_strconcat ("add ", *characters, NULL);

      play (evening, command, "", NULL);
    }
  return evening;
}

void
evening_free (Evening *evening)
{
  g_clear_pointer (&evening->session, peril_session_close);
  g_clear_pointer (&evening->last, peril_event_unref);
  g_ptr_array_unref (evening->own_hazards);
  g_free (evening);
}
