/* Reads a command's arguments. GOptionContext will not do: it takes "-1+d6" for an option, and recodes
 * names to the locale. */
#include "cli/cli.h"

#include "games/games.h"

G_DEFINE_QUARK (peril_cli_error, peril_cli_error)

static gboolean
is_table (const char *name)
{
  for (const PerilGame *const *game = peril_games; *game != NULL; game++)
    if (peril_game_find_table (*game, name) >= 0)
      return TRUE;
  return FALSE;
}

static gboolean
misuse (GError **error, const PerilCommand *command, const char *problem, const char *argument)
{
  g_autofree char *valid = g_utf8_make_valid (argument, -1);

  g_set_error (error, PERIL_CLI_ERROR, 0, "%s%s%s\n%s: peril-cli %s %s", valid, *valid != '\0' ? ": " : "",
               problem, _ ("Usage"), command->name, command->synopsis);
  return FALSE;
}

/* Reads the option at @cursor, and moves past its value if that is the next argument. */
static gboolean
parse_option (PerilCall *call, const PerilCommand *command, char ***cursor, GError **error)
{
  const char *argument = **cursor, *equals = strchr (argument, '=');
  g_auto (GStrv) known = g_strsplit (command->options != NULL ? command->options : "", " ", -1);
  g_autofree char *name = g_strndup (argument + 2, strcspn (argument + 2, "="));
  g_autofree char *valued = g_strconcat (name, "=", NULL);
  const char *value = "";

  if (g_strv_contains ((const char *const *) known, valued)
      || (g_strv_contains ((const char *const *) known, "*") && is_table (name)))
    {
      value = equals != NULL ? equals + 1 : *++*cursor;
      if (value == NULL)
        return misuse (error, command, _ ("This option needs a value."), argument);
    }
  else if (equals != NULL || *name == '*' || !g_strv_contains ((const char *const *) known, name))
    return misuse (error, command, _ ("There is no such option."), argument);

  return g_hash_table_insert (call->options, g_steal_pointer (&name), (char *) value)
         || misuse (error, command, _ ("This option is given twice."), argument);
}

gboolean
peril_call_parse (PerilCall *call, const PerilCommand *command, char **arguments, GError **error)
{
  gboolean only_words = FALSE;

  g_ptr_array_set_size (call->words, 0);
  g_hash_table_remove_all (call->options);
  for (char **at = arguments; *at != NULL; at++)
    if (only_words || !g_str_has_prefix (*at, "--"))
      g_ptr_array_add (call->words, *at);
    else if ((*at)[2] == '\0')
      only_words = TRUE;
    else if (!parse_option (call, command, &at, error))
      return FALSE;

  if (command->access != PERIL_USES_NO_FILE && call->path == NULL)
    {
      if (call->words->len == 0)
        return misuse (error, command, _ ("The session file is missing."), "");
      call->path = g_ptr_array_remove_index (call->words, 0);
    }
  if (call->words->len < command->least_words)
    return misuse (error, command, _ ("An argument is missing."), "");
  if (call->words->len > command->most_words)
    return misuse (error, command, _ ("This argument is one too many."),
                   call->words->pdata[command->most_words]);

  for (char **at = arguments; *at != NULL; at++)
    if (*at != call->path && !g_utf8_validate (*at, -1, NULL))
      return misuse (error, command, _ ("The text is not UTF-8."), *at);
  g_ptr_array_add (call->words, NULL);
  return TRUE;
}

const char *
peril_call_get_word (const PerilCall *call, guint index)
{
  return call->words->pdata[index];
}

const char *const *
peril_call_get_words (const PerilCall *call, guint index)
{
  return (const char *const *) call->words->pdata + index;
}

const char *
peril_call_get_option (const PerilCall *call, const char *name)
{
  return g_hash_table_lookup (call->options, name);
}

gboolean
peril_call_get_number (const PerilCall *call, const char *name, gint64 least, gint64 most, gint64 *number,
                       GError **error)
{
  const char *text = peril_call_get_option (call, name);
  g_autofree char *range = g_strdup_printf ("%" G_GINT64_FORMAT "–%" G_GINT64_FORMAT, least, most);

  return text == NULL || g_ascii_string_to_signed (text, 10, least, most, number, NULL)
         || peril_refuse (error, _ ("--%s needs a whole number in the range %s, not “%.60s”."), name, range,
                          text);
}

gboolean
peril_call_get_value (const PerilCall *call, const PerilField *field, PerilValue *value, GError **error)
{
  if (!peril_field_parse (field, peril_call_get_option (call, field->name), value, error))
    return peril_blame (error, field->name);
  g_clear_pointer (&value->text, g_free);
  return TRUE;
}

PerilState *
peril_call_get_state (const PerilCall *call)
{
  return peril_session_get_state (call->session);
}

gboolean
peril_call_commit (PerilCall *call, PerilEvent *event, GError **error)
{
  g_autoptr (PerilEvent) held = event;

  if (held == NULL || !peril_session_commit (call->session, held, error))
    return FALSE;

  GString *text = g_string_new (NULL);
  peril_format_text.event (text, held, FALSE);
  peril_print_text (g_string_truncate (text, text->len - 1));
  return TRUE;
}
