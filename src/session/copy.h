/* Making a new session file out of an old one, which is only ever read. */
#pragma once

#include "session/session.h"

/* Copies @session to @path, and returns the copy, open for writing. The target is replaced only once the
 * copy is whole and synced, and not if it is in use. If another program has overwritten the history, the
 * copy holds what is left: the party as it stands. */
PerilSession *peril_session_save_as (const PerilSession *session, const char *path, PerilProgress *progress,
                                     GError **error);

/* Makes a session at @path, which must not exist, from the readable events of the damaged one at @source.
 * @lost is the number of lines left out. */
PerilSession *peril_session_recover (const char *source, const char *path, guint *lost,
                                     PerilProgress *progress, GError **error);
