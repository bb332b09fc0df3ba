/* The help for a game, made from the same descriptions as its forms. */
#include "cli/cli.h"

#include "games/games.h"
#include "model/catalog.h"

static void
append_kind (GString *line, const PerilField *field)
{
  static const char *const kinds[] = {
    [PERIL_FIELD_WHOLE] = N_ ("WHOLE"),       [PERIL_FIELD_DECIMAL] = N_ ("NUMBER"),
    [PERIL_FIELD_SWITCH] = "yes|no",          [PERIL_FIELD_TEXT] = N_ ("TEXT"),
    [PERIL_FIELD_NOTE] = N_ ("TEXT"),         [PERIL_FIELD_DICE] = N_ ("DICE"),
    [PERIL_FIELD_DURATION] = N_ ("DURATION"),
  };
  PerilChoice choice;

  if (kinds[field->kind] != NULL)
    g_string_append (line, _ (kinds[field->kind]));
  else
    for (guint i = 0; (choice = peril_field_get_choice (field, i)).name != NULL; i++)
      g_string_append_printf (line, "%s%s",
                              i == 0                              ? ""
                              : field->kind == PERIL_FIELD_CHOICE ? "|"
                                                                  : ",",
                              choice.name);
}

static void
print_fields (const PerilField *fields)
{
  for (; fields != NULL && fields->name != NULL; fields++)
    {
      g_autoptr (GString) line = g_string_new (fields->name);

      append_kind (g_string_append_c (line, '='), fields);
      g_string_append_printf (line, "  %s", _ (fields->label));
      if (fields->unit != NULL)
        g_string_append_printf (line, " (%s)", _ (fields->unit));
      g_string_append_printf (line, " [%s]",
                              fields->fallback != NULL               ? fields->fallback
                              : fields->flags & PERIL_FIELD_OPTIONAL ? _ ("optional")
                                                                     : _ ("required"));
      if (fields->help != NULL)
        g_string_append_printf (line, "  %s", _ (fields->help));
      peril_print ("    %s", line->str);
    }
}

static void
print_action (const PerilAction *action)
{
  peril_print ("\n%s  %s", action->name, peril_action_get_help (action));
  print_fields (action->fields);
  for (const PerilPreset *preset = action->presets; preset != NULL && preset->label != NULL; preset++)
    {
      g_autofree char *pairs = g_strjoinv (" ", (char **) preset->pairs);

      peril_print ("    --preset '%s'  %s  (%s)", _ (preset->label), pairs,
                   peril_origin_describe (preset->origin));
    }
}

gboolean
peril_run_actions (PerilCall *call, GError **error)
{
  const PerilGame *game = peril_games_find (peril_call_get_word (call, 0), error);

  if (game == NULL)
    return FALSE;

  peril_print ("%s", _ ("The sheet"));
  print_fields (game->sheet);
  peril_print ("\n%s", _ ("House rules"));
  print_fields (game->house_rules);
  for (guint i = 0; i < peril_game_count_tables (game); i++)
    peril_print ("    --%s stand-in|book|own|FILE.csv  %s", game->tables[i]->name,
                 _ (game->tables[i]->label));

  const GPtrArray *actions = peril_catalog_get (game)->actions;
  for (guint i = 0; i < actions->len; i++)
    print_action (actions->pdata[i]);

  g_autoptr (GPtrArray) own = peril_load_own_hazards (game, NULL);
  for (guint i = 0; i < own->len; i++)
    {
      const PerilHazard *hazard = own->pdata[i];

      print_action (hazard->action);
      PERIL_FOR_LISTED (r, hazard->remedies)
        print_action (hazard->remedies[r]);
    }
  return TRUE;
}
