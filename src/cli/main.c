/* The list of commands, and running one of them or a batch. */
#include "config.h"

#include "cli/cli.h"

#include <errno.h>
#include <stdio.h>

#include "base/startup.h"

enum
{
  EXIT_REFUSED = 1,
  EXIT_USAGE = 2,
  EXIT_NO_OUTPUT = 3
};

static gboolean run_batch (PerilCall *call, GError **error);

static const PerilCommand commands[] = {
  { "new", PERIL_USES_PATH,
    "FILE --game GAME [--title T] [--seed N] [--TABLE stand-in|book|own|FILE.csv] [HOUSE-RULE=VALUE…]",
    N_ ("Start a session. It never overwrites a file."), 0, PERIL_ANY_WORDS, "game= title= seed= *",
    peril_run_new },
  { "add", PERIL_WRITES, "FILE NAME [STAT=VALUE…]", N_ ("Add a character."), 1, PERIL_ANY_WORDS, NULL,
    peril_run_add },
  { "edit", PERIL_WRITES, "FILE NAME [--name NEW] [STAT=VALUE…]", N_ ("Change a character’s sheet or name."),
    1, PERIL_ANY_WORDS, "name=", peril_run_edit },
  { "duplicate", PERIL_WRITES, "FILE NAME", N_ ("Add another character with the same sheet."), 1, 1, NULL,
    peril_run_duplicate },
  { "remove", PERIL_WRITES, "FILE NAME", N_ ("Take a character out of the party."), 1, 1, NULL,
    peril_run_remove },
  { "import", PERIL_WRITES, "FILE PARTY.csv|OTHER.peril", N_ ("Bring in a party, all or nothing."), 1, 1,
    NULL, peril_run_import },
  { "party", PERIL_READS, "FILE", N_ ("Print the party’s sheets as CSV."), 0, 0, NULL, peril_run_party },
  { "do", PERIL_WRITES, "FILE ACTION NAME… [FIELD=VALUE…] [--preset NAME] [--dice LIST] [--secret]",
    N_ ("Resolve an action. --dice gives the dice rolled at the table."), 1, PERIL_ANY_WORDS,
    "preset= dice= secret", peril_run_do },
  { "advance", PERIL_WRITES, "FILE DURATION [--dice LIST] [--stop]",
    N_ ("Let time pass. --stop halts at the first turn for the worse."), 1, PERIL_ANY_WORDS, "dice= stop",
    peril_run_advance },
  { "undo", PERIL_WRITES, "FILE", N_ ("Take back the last event."), 0, 0, NULL, peril_run_undo },
  { "redo", PERIL_WRITES, "FILE", N_ ("Bring back the last event undone."), 0, 0, NULL, peril_run_redo },
  { "show", PERIL_READS, "FILE [--json]", N_ ("Print the clock and the party."), 0, 0, "json",
    peril_run_show },
  { "odds", PERIL_READS, "FILE ACTION NAME [FIELD=VALUE…] [--preset NAME] [--after DURATION] [--json]",
    N_ ("Print the exact odds of an action."), 2, PERIL_ANY_WORDS, "preset= after= json", peril_run_odds },
  { "log", PERIL_READS,
    "FILE [--format text|markdown|html|csv] [--search TEXT] [--character NAME] "
    "[--hazard NAME] [--for-players]",
    N_ ("Print the history."), 0, 0, "format= search= character= hazard= for-players", peril_run_log },
  { "rules", PERIL_WRITES, "FILE [--TABLE stand-in|book|own|FILE.csv] [HOUSE-RULE=VALUE…]",
    N_ ("Change the house rules or a table."), 0, PERIL_ANY_WORDS, "*", peril_run_rules },
  { "table", PERIL_READS, "FILE TABLE", N_ ("Print a table in force as CSV, to fill in."), 1, 1, NULL,
    peril_run_table },
  { "recover", PERIL_USES_PATH, "FILE COPY", N_ ("Copy the readable events of a damaged session."), 1, 1,
    NULL, peril_run_recover },
  { "batch", PERIL_USES_PATH, "FILE",
    N_ ("Run commands from standard input, one a line and without FILE, until one is refused."), 0, 0, NULL,
    run_batch },
  { "roll", PERIL_USES_NO_FILE, "EXPR [--times N] [--seed N] [--odds]",
    N_ ("Roll dice, or print the chance of each total."), 1, PERIL_ANY_WORDS, "times= seed= odds",
    peril_run_roll },
  { "import-hazard", PERIL_USES_NO_FILE, "HAZARD.json",
    N_ ("Add a hazard of your own, for every session of its game."), 1, 1, NULL, peril_run_import_hazard },
  { "export-hazard", PERIL_USES_NO_FILE, "GAME NAME",
    N_ ("Print a hazard of your own, or an example, as JSON."), 2, 2, NULL, peril_run_export_hazard },
  { "actions", PERIL_USES_NO_FILE, "GAME",
    N_ ("List a game’s sheet, house rules and actions, with their fields."), 1, 1, NULL, peril_run_actions },
};

static void
print_command (const PerilCommand *command)
{
  peril_print ("peril-cli %s %s\n    %s", command->name, command->synopsis, _ (command->help));
}

static gboolean
open_session (PerilCall *call, gboolean for_writing, GError **error)
{
  if (call->session != NULL && call->writable)
    return TRUE;

  g_clear_pointer (&call->session, peril_session_close);
  call->session = peril_session_open (call->path, for_writing, NULL, error);
  call->writable = for_writing;
  if (call->session == NULL)
    return FALSE;

  g_autofree char *faults = peril_session_describe_faults (call->session, for_writing);
  if (faults != NULL)
    peril_warn ("%s: %s", call->path, faults);
  return TRUE;
}

static gboolean
run (PerilCall *call, char **arguments, GError **error)
{
  for (const PerilCommand *command = commands; command < commands + G_N_ELEMENTS (commands); command++)
    {
      if (!g_str_equal (command->name, arguments[0]) || (command->run == run_batch && call->path != NULL))
        continue;

      if (g_strcmp0 (arguments[1], "--help") == 0)
        {
          print_command (command);
          return TRUE;
        }
      return peril_call_parse (call, command, arguments + 1, error)
             && (command->access < PERIL_READS || open_session (call, command->access == PERIL_WRITES, error))
             && command->run (call, error);
    }

  g_set_error (error, PERIL_CLI_ERROR, 0, _ ("There is no command “%.60s”. See peril-cli --help."),
               arguments[0]);
  return FALSE;
}

static gboolean
run_line (PerilCall *call, char *line, GError **error)
{
  g_auto (GStrv) arguments = NULL;

  line = g_strstrip (g_str_has_prefix (line, "\xef\xbb\xbf") ? line + 3 : line);
  if (*line == '\0' || *line == '#')
    return TRUE;
  if (!g_utf8_validate (line, -1, NULL))
    return peril_refuse (error, _ ("The text is not UTF-8."));

  /* GLib would drop the rest of the line at a later "#", so that hides behind a byte that UTF-8 never has. */
  if (!g_shell_parse_argv (g_strdelimit (line, "#", '\xff'), NULL, &arguments, error))
    return FALSE;
  for (char **argument = arguments; *argument != NULL; argument++)
    g_strdelimit (*argument, "\xff", '#');
  return run (call, arguments, error);
}

static gboolean
run_batch (PerilCall *call, GError **error)
{
  g_autofree char *line = g_malloc (PERIL_MAX_LINE + 1);

  for (guint number = 1; fgets (line, PERIL_MAX_LINE + 1, stdin) != NULL; number++)
    {
      if (!(strlen (line) < PERIL_MAX_LINE ? run_line (call, line, error)
                                           : peril_refuse (error, _ ("The limit for a line is 16 MiB."))))
        {
          g_prefix_error (error, _ ("Line %u: "), number);
          return FALSE;
        }

      /* Whoever is reading may take what is printed as confirmed, and may be waiting for it. */
      fflush (stdout);
    }
  return TRUE;
}

static int
report (const PerilCall *call, const GError *error)
{
  peril_warn ("%s", error->message);
  if (g_error_matches (error, PERIL_ERROR, PERIL_ERROR_DAMAGED) && call->path != NULL
      && call->session == NULL)
    peril_warn (
        _ ("The file was left as it is. To copy its readable events: peril-cli recover %s COPY.peril"),
        call->path);
  return error->domain == PERIL_ERROR ? EXIT_REFUSED : EXIT_USAGE;
}

int
main (int argc, char **argv)
{
  g_autoptr (GPtrArray) words = g_ptr_array_new ();
  g_autoptr (GHashTable) options = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (GError) error = NULL;
  PerilCall call = { .words = words, .options = options };

  peril_startup ();
  if (argc < 2)
    g_set_error_literal (&error, PERIL_CLI_ERROR, 0, _ ("A command is needed. See peril-cli --help."));
  else if (g_strv_contains (PERIL_PAIRS ("--help", "-h", "help"), argv[1]))
    for (guint i = 0; i < G_N_ELEMENTS (commands); i++)
      print_command (&commands[i]);
  else if (g_str_equal (argv[1], "--version"))
    peril_print ("peril-cli " PERIL_VERSION);
  else
    run (&call, argv + 1, &error);

  int status = error != NULL ? report (&call, error) : EXIT_SUCCESS;
  if (status == EXIT_SUCCESS && (fflush (stdout) != 0 || ferror (stdout)))
    {
      peril_warn (_ ("Could not write the output (%s)."), g_strerror (errno));
      status = EXIT_NO_OUTPUT;
    }
  g_clear_pointer (&call.session, peril_session_close);
  return status;
}
