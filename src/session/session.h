/* An open session: its file, and the state that the events in force give. There is no unsaved state: the
 * state moves on only after the line that says so is on disk. Loading runs no rule and rolls no die. */
#pragma once

#include "dice/tape.h"
#include "session/header.h"
#include "session/reader.h"

typedef struct
{
  /* Read only. */
  PerilHeader header;
  PerilFile *file;
  PerilIndex *index;

  /* private */
  guint32 seed;
  GQueue recent;  /* the state after each of the last few events in force, so that undo need not read */
  guint last_sum; /* of the file's last bytes, to tell when they have been overwritten */
} PerilSession;

/* Never overwrites. A NULL or blank @title is taken from the file's name. */
PerilSession *peril_session_create (const char *path, const char *title, const PerilRules *rules, gint64 seed,
                                    GError **error);

/* Fails with PERIL_ERROR_DAMAGED if the state depends on a damaged line; see recover.h. Never writes. */
PerilSession *peril_session_open (const char *path, gboolean for_writing, PerilProgress *progress,
                                  GError **error);

/* The same for a file that is already open, which it takes. */
PerilSession *peril_session_load (PerilFile *file, PerilProgress *progress, GError **error);

void peril_session_close (PerilSession *session);

PerilState *peril_session_get_state (const PerilSession *session);

/* What the referee should know about the file, though it opened, or NULL. */
char *peril_session_describe_faults (const PerilSession *session, gboolean for_writing);

/* The dice for the next event. See peril_tape_new(). */
PerilTape *peril_session_new_tape (const PerilSession *session, const char *const *answers, guint roll_from);

/* Numbers and dates a new event, and makes its line. This only reads the session, so it can run in a thread.
 */
GString *peril_session_encode (const PerilSession *session, PerilEvent *event, GError **error);
gboolean peril_session_append (PerilSession *session, const PerilEvent *event, const GString *line,
                               GError **error);

/* Both of those. */
gboolean peril_session_commit (PerilSession *session, PerilEvent *event, GError **error);

/* Each returns the entry that it undid or redid, which is good until the next event. */
const PerilEntry *peril_session_undo (PerilSession *session, GError **error);
const PerilEntry *peril_session_redo (PerilSession *session, GError **error);

PerilEvent *peril_session_read (const PerilSession *session, const PerilEntry *entry, PerilDepth depth,
                                GError **error);

/* Whether the open file still ends as this session left it, wherever its path now leads. */
gboolean peril_session_is_intact (const PerilSession *session);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PerilSession, peril_session_close)
