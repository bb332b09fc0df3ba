/* Commands about who is in the party. */
#include "cli/cli.h"

#include "model/party.h"
#include "session/party-file.h"

static const PerilCharacter *
find_character (const PerilCall *call, GError **error)
{
  return peril_state_find (peril_call_get_state (call), peril_call_get_word (call, 0), error);
}

gboolean
peril_run_add (PerilCall *call, GError **error)
{
  const PerilState *state = peril_call_get_state (call);
  g_autoptr (PerilValues) sheet =
      peril_values_parse (state->rules->game->sheet, peril_call_get_words (call, 1), error);
  return sheet != NULL
         && peril_call_commit (call, peril_party_add_one (state, peril_call_get_word (call, 0), sheet, error),
                               error);
}

gboolean
peril_run_edit (PerilCall *call, GError **error)
{
  const PerilCharacter *character = find_character (call, error);
  g_autoptr (PerilValues) sheet =
      character != NULL ? peril_values_amend (character->sheet, peril_call_get_words (call, 1), error) : NULL;
  const char *name = peril_call_get_option (call, "name");

  return sheet != NULL
         && peril_call_commit (call,
                               peril_party_edit (peril_call_get_state (call), character,
                                                 name != NULL ? name : character->name, sheet, error),
                               error);
}

gboolean
peril_run_duplicate (PerilCall *call, GError **error)
{
  const PerilCharacter *character = find_character (call, error);

  return character != NULL
         && peril_call_commit (call, peril_party_duplicate (peril_call_get_state (call), character, error),
                               error);
}

gboolean
peril_run_remove (PerilCall *call, GError **error)
{
  const PerilCharacter *character = find_character (call, error);

  return character != NULL
         && peril_call_commit (call, peril_party_remove (peril_call_get_state (call), character), error);
}

gboolean
peril_run_import (PerilCall *call, GError **error)
{
  g_autofree char *ignored = NULL;

  if (!peril_call_commit (
          call,
          peril_party_import (peril_call_get_state (call), peril_call_get_word (call, 0), &ignored, error),
          error))
    return FALSE;
  if (ignored != NULL)
    peril_print (_ ("Ignored columns: %s"), ignored);
  return TRUE;
}

gboolean
peril_run_party (PerilCall *call, GError **error)
{
  peril_print_text (peril_party_to_csv (peril_call_get_state (call)));
  return TRUE;
}
