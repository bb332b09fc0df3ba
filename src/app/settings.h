/* What Peril remembers between runs. It is a key file, so it needs no session bus. */
#pragma once

#include <gio/gio.h>

GSettings *peril_settings_get (void);

/* A session that was opened lately. */
typedef struct
{
  char *path;
  char *title;
  char *game;
} PerilRecent;

/* Of PerilRecent, newest first; those whose files are gone are left out. */
GPtrArray *peril_recent_list (void);

/* Puts a session first, and makes it the one to reopen. */
void peril_recent_add (const char *path, const char *title, const char *game);

/* The session to reopen, or NULL. */
char *peril_recent_get_last (void);
void peril_recent_forget_last (void);

/* Whether @path is one that Peril chose itself, in the data folder. */
gboolean peril_path_is_unnamed (const char *path);

/* A new such path. */
char *peril_path_new_unnamed (const char *game);
