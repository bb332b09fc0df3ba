/* Commands about the referee's own hazards. */
#include "cli/cli.h"

#include "base/text.h"
#include "games/games.h"
#include "model/definition.h"
#include "session/hazard-file.h"
#include "session/shelf.h"

GPtrArray *
peril_load_own_hazards (const PerilGame *game, const GPtrArray *used)
{
  g_autoptr (GError) fault = NULL;
  GPtrArray *hazards = peril_shelf_load (game, used, &fault);

  if (fault != NULL)
    peril_warn ("%s", fault->message);
  return hazards;
}

gboolean
peril_run_import_hazard (PerilCall *call, GError **error)
{
  const PerilGame *game;
  g_autoptr (PerilValues) definition = peril_hazard_file_read (peril_call_get_word (call, 0), &game, error);

  if (definition == NULL || !peril_shelf_import (game, definition, error))
    return FALSE;

  g_autofree char *slug = peril_definition_get_slug (definition);
  peril_print (_ ("Every session of %s now has the action “%s”."), _ (game->label), slug);
  return TRUE;
}

gboolean
peril_run_export_hazard (PerilCall *call, GError **error)
{
  const PerilGame *game = peril_games_find (peril_call_get_word (call, 0), error);
  g_autoptr (GPtrArray) hazards = game != NULL ? peril_load_own_hazards (game, NULL) : NULL;
  g_autofree char *slug = peril_text_slug (peril_call_get_word (call, 1));

  for (guint i = 0; hazards != NULL && i < hazards->len; i++)
    {
      const PerilHazard *hazard = hazards->pdata[i];

      if (g_str_equal (hazard->name, slug))
        {
          peril_print_text (peril_hazard_format (game, hazard->action->definition));
          return TRUE;
        }
    }
  return peril_refuse (error, _ ("You have no hazard called “%.60s”."), peril_call_get_word (call, 1));
}
