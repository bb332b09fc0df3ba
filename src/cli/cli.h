/* peril-cli: the same model as the window's, from a terminal. */
#pragma once

#include "session/export.h"

#define PERIL_CLI_ERROR (peril_cli_error_quark ()) /* the command line itself is wrong */

/* One command, without its own name or its FILE. */
typedef struct
{
  const char *path;
  PerilSession *session; /* open if the command needs it; a batch keeps it from line to line */
  gboolean writable;
  GPtrArray *words;    /* what is not an option, then NULL */
  GHashTable *options; /* by name without the dashes; a switch has "" */
} PerilCall;

typedef enum
{
  PERIL_USES_NO_FILE,
  PERIL_USES_PATH,
  PERIL_READS,
  PERIL_WRITES,
} PerilAccess;

typedef struct
{
  const char *name;
  PerilAccess access;
  const char *synopsis;
  const char *help;
  guint least_words;
  guint most_words;
  const char *options; /* "dice= secret": those with "=" take a value; "*" admits the tables of any game */
  gboolean (*run) (PerilCall *call, GError **error);
} PerilCommand;

#define PERIL_ANY_WORDS G_MAXUINT

GQuark peril_cli_error_quark (void);

/* call.c */
gboolean peril_call_parse (PerilCall *call, const PerilCommand *command, char **arguments, GError **error);
const char *peril_call_get_word (const PerilCall *call, guint index);

/* The words from @index on. */
const char *const *peril_call_get_words (const PerilCall *call, guint index);
const char *peril_call_get_option (const PerilCall *call, const char *name);
gboolean peril_call_get_number (const PerilCall *call, const char *name, gint64 least, gint64 most,
                                gint64 *number, GError **error);

/* Parses an option as @field describes, leaving only the numbers in @value. */
gboolean peril_call_get_value (const PerilCall *call, const PerilField *field, PerilValue *value,
                               GError **error);
PerilState *peril_call_get_state (const PerilCall *call);

/* Takes @event, which is NULL after an error; records it, and prints it. */
gboolean peril_call_commit (PerilCall *call, PerilEvent *event, GError **error);

/* print.c. Lines are UTF-8 in any locale, with control characters made visible. */
void peril_print (const char *format, ...) G_GNUC_PRINTF (1, 2);
void peril_warn (const char *format, ...) G_GNUC_PRINTF (1, 2);
gboolean peril_write (const GString *bytes, gpointer unused, GError **error);
void peril_print_json (JsonObject *object);

/* Prints and frees. */
void peril_print_text (GString *text);

/* What `do` and `odds` are asked. */
typedef struct
{
  const PerilAction *action;
  PerilValues *values;
  GArray *targets;
  GPtrArray *own_hazards; /* loaded only if the game has no such action */
} PerilOrder;

gboolean peril_order_parse (PerilOrder *order, const PerilCall *call, GError **error);
void peril_order_clear (PerilOrder *order);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (PerilOrder, peril_order_clear)

/* hazards.c. It warns of any file that is no good. */
GPtrArray *peril_load_own_hazards (const PerilGame *game, const GPtrArray *used);

/* The commands. */
gboolean peril_run_import_hazard (PerilCall *call, GError **error);
gboolean peril_run_export_hazard (PerilCall *call, GError **error);
gboolean peril_run_new (PerilCall *call, GError **error);
gboolean peril_run_rules (PerilCall *call, GError **error);
gboolean peril_run_table (PerilCall *call, GError **error);
gboolean peril_run_recover (PerilCall *call, GError **error);
gboolean peril_run_add (PerilCall *call, GError **error);
gboolean peril_run_edit (PerilCall *call, GError **error);
gboolean peril_run_duplicate (PerilCall *call, GError **error);
gboolean peril_run_remove (PerilCall *call, GError **error);
gboolean peril_run_import (PerilCall *call, GError **error);
gboolean peril_run_party (PerilCall *call, GError **error);
gboolean peril_run_do (PerilCall *call, GError **error);
gboolean peril_run_advance (PerilCall *call, GError **error);
gboolean peril_run_undo (PerilCall *call, GError **error);
gboolean peril_run_redo (PerilCall *call, GError **error);
gboolean peril_run_show (PerilCall *call, GError **error);
gboolean peril_run_log (PerilCall *call, GError **error);
gboolean peril_run_odds (PerilCall *call, GError **error);
gboolean peril_run_roll (PerilCall *call, GError **error);
gboolean peril_run_actions (PerilCall *call, GError **error);
