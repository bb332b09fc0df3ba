#include "model/game.h"

const PerilChoice peril_failure_or_success[] = { { "failure", N_ ("Failure") },
                                                 { "success", N_ ("Success") },
                                                 { 0 } };

guint
peril_game_count_tables (const PerilGame *game)
{
  guint count = 0;

  while (count < PERIL_MAX_TABLES && game->tables[count] != NULL)
    count++;
  return count;
}

int
peril_game_find_table (const PerilGame *game, const char *name)
{
  for (guint i = 0; i < peril_game_count_tables (game); i++)
    if (g_str_equal (game->tables[i]->name, name))
      return i;
  return -1;
}
