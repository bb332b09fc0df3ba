#include "games/games.h"

#include "base/text.h"

extern const PerilGame zefrs_game, primoria_game, srd5_game;

const PerilGame *const peril_games[] = { &zefrs_game, &primoria_game, &srd5_game, NULL };

const PerilGame *
peril_games_find (const char *name, GError **error)
{
  g_autoptr (GString) names = g_string_new (NULL);

  for (const PerilGame *const *game = peril_games; *game != NULL; game++)
    {
      if (g_ascii_strcasecmp ((*game)->name, name) == 0)
        return *game;
      peril_text_append_item (names, "%s", (*game)->name);
    }
  peril_fail (error, PERIL_ERROR_FOREIGN, _ ("The game “%.60s” is unknown. This version of Peril has %s."),
              name, names->str);
  return NULL;
}
