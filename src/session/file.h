/* The session file as bytes on a disk: one writer, appends that are whole or absent, and nothing
 * confirmed before it is synced. */
#pragma once

#include <sys/types.h>

#include "base/progress.h"

typedef struct
{
  char *path;
  int fd;
  gint64 size; /* as Peril found or left it */
} PerilFile;

/* Opening for writing takes the lock. */
PerilFile *peril_file_open (const char *path, gboolean for_writing, GError **error);

/* Never overwrites. On failure there is no file. */
PerilFile *peril_file_create (const char *path, const char *bytes, gsize length, GError **error);

/* A second handle, for reading in another thread. */
PerilFile *peril_file_dup (const PerilFile *file);
void peril_file_close (PerilFile *file);

/* Lets the file be opened for writing again. If this handle writes after all, it takes the lock back. */
void peril_file_unlock (const PerilFile *file);

/* Fails with PERIL_ERROR_CHANGED unless the path still leads to this file, at this size. */
gboolean peril_file_check (const PerilFile *file, GError **error);

gboolean peril_file_read (const PerilFile *file, gint64 offset, char *bytes, gsize length, GError **error);

/* Cuts the file to @keep bytes, appends, and syncs. On failure it has @keep bytes. */
gboolean peril_file_append (PerilFile *file, gint64 keep, const GString *bytes, GError **error);

/* A draft is a locked file beside @path that takes its place only once it is whole and synced. Closing it
 * before that removes it. */
PerilFile *peril_file_draft (const char *path, GError **error);
gboolean peril_file_write (PerilFile *draft, const char *bytes, gsize length, GError **error);
gboolean peril_file_publish (PerilFile *draft, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PerilFile, peril_file_close)
