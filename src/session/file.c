#include "session/file.h"

#include <fcntl.h>
#include <glib/gstdio.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

typedef struct
{
  PerilFile file;
  char *draft_path; /* where a draft is until it is published */
} File;

static gboolean
fail_errno (const char *path, const char *what, GError **error)
{
  peril_fail (error, PERIL_ERROR_IO, "%s (%s).", what, g_strerror (errno));
  return peril_blame (error, path);
}

static gboolean
fail_file (const char *path, PerilError code, const char *message, GError **error)
{
  peril_fail (error, code, "%s", message);
  return peril_blame (error, path);
}

static PerilFile *
file_new (const char *path, int fd)
{
  File *self = g_new0 (File, 1);

  self->file = (PerilFile){ .path = g_strdup (path), .fd = fd };
  return &self->file;
}

void
peril_file_close (PerilFile *file)
{
  File *self = (File *) file;

  if (self->draft_path != NULL)
    g_unlink (self->draft_path);
  if (file->fd >= 0)
    close (file->fd);
  g_free (self->draft_path);
  g_free (file->path);
  g_free (self);
}

static gboolean
lock (const PerilFile *file, GError **error)
{
  if (flock (file->fd, LOCK_EX | LOCK_NB) == 0)
    return TRUE;
  if (errno != EWOULDBLOCK)
    return fail_errno (file->path, _ ("Could not lock the file"), error);
  return fail_file (file->path, PERIL_ERROR_IN_USE,
                    _ ("The session is in use: another Peril has it open for writing."), error);
}

void
peril_file_unlock (const PerilFile *file)
{
  flock (file->fd, LOCK_UN);
}

static gboolean
measure (PerilFile *file, GError **error)
{
  struct stat status;

  if (fstat (file->fd, &status) != 0)
    return fail_errno (file->path, _ ("Could not read the file"), error);
  file->size = status.st_size;
  return S_ISREG (status.st_mode)
         || fail_file (file->path, PERIL_ERROR_FOREIGN, _ ("This is not an ordinary file."), error);
}

PerilFile *
peril_file_open (const char *path, gboolean for_writing, GError **error)
{
  /* Without O_NONBLOCK, opening a pipe would wait for ever. */
  int fd = open (path, (for_writing ? O_RDWR | O_APPEND : O_RDONLY) | O_NONBLOCK | O_CLOEXEC);

  if (fd < 0)
    {
      fail_errno (path,
                  for_writing && errno != ENOENT ? _ ("Could not open the file for writing")
                                                 : _ ("Could not open the file"),
                  error);
      return NULL;
    }

  g_autoptr (PerilFile) file = file_new (path, fd);
  return (!for_writing || lock (file, error)) && measure (file, error) ? g_steal_pointer (&file) : NULL;
}

PerilFile *
peril_file_dup (const PerilFile *file)
{
  PerilFile *copy = file_new (file->path, fcntl (file->fd, F_DUPFD_CLOEXEC, 0));

  copy->size = file->size;
  return copy;
}

gboolean
peril_file_check (const PerilFile *file, GError **error)
{
  struct stat ours, there;

  if (stat (file->path, &there) != 0)
    return fail_file (file->path, PERIL_ERROR_CHANGED, _ ("The file has been moved or deleted."), error);
  if (fstat (file->fd, &ours) != 0 || ours.st_dev != there.st_dev || ours.st_ino != there.st_ino
      || ours.st_size != file->size)
    return fail_file (file->path, PERIL_ERROR_CHANGED,
                      _ ("Another program has changed or replaced the file."), error);
  return TRUE;
}

gboolean
peril_file_read (const PerilFile *file, gint64 offset, char *bytes, gsize length, GError **error)
{
  for (gsize done = 0; done < length;)
    {
      ssize_t count = pread (file->fd, bytes + done, length - done, offset + done);

      if (count == 0)
        return fail_file (file->path, PERIL_ERROR_CHANGED,
                          _ ("Another program has changed or replaced the file."), error);
      if (count < 0 && errno != EINTR)
        return fail_errno (file->path, _ ("Could not read the file"), error);
      done += MAX (count, 0);
    }
  return TRUE;
}

gboolean
peril_file_write (PerilFile *draft, const char *bytes, gsize length, GError **error)
{
  for (gsize done = 0; done < length;)
    {
      ssize_t count = write (draft->fd, bytes + done, length - done);

      if (count < 0 && errno != EINTR)
        return fail_errno (draft->path, _ ("Could not write to the file"), error);
      done += MAX (count, 0);
      draft->size += MAX (count, 0);
    }
  return TRUE;
}

static gboolean
sync_data (const PerilFile *file, GError **error)
{
  return fdatasync (file->fd) == 0 || fail_errno (file->path, _ ("Could not write to the file"), error);
}

/* A new name is only safe once its folder is synced. Some file systems cannot do that, and need not. */
static gboolean
sync_folder (const char *path, GError **error)
{
  g_autofree char *folder = g_path_get_dirname (path);
  g_autoptr (PerilFile) handle = file_new (folder, open (folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC));

  return handle->fd < 0 || fsync (handle->fd) == 0 || errno == EINVAL
         || fail_errno (path, _ ("Could not write to the file"), error);
}

static gboolean
cut (PerilFile *file, gint64 size, GError **error)
{
  if (file->size != size && ftruncate (file->fd, size) != 0)
    return fail_errno (file->path, _ ("Could not write to the file"), error);
  file->size = size;
  return TRUE;
}

gboolean
peril_file_append (PerilFile *file, gint64 keep, const GString *bytes, GError **error)
{
  if (!lock (file, error) || !peril_file_check (file, error) || !cut (file, keep, error))
    return FALSE;
  if (peril_file_write (file, bytes->str, bytes->len, error) && sync_data (file, error))
    return TRUE;

  /* If even this fails, the size is still known, and the next append cuts first. */
  cut (file, keep, NULL);
  return FALSE;
}

PerilFile *
peril_file_create (const char *path, const char *bytes, gsize length, GError **error)
{
  int fd = open (path, O_RDWR | O_APPEND | O_CREAT | O_EXCL | O_CLOEXEC, 0666);

  if (fd < 0)
    {
      fail_errno (path, _ ("Could not create the file"), error);
      return NULL;
    }

  g_autoptr (PerilFile) file = file_new (path, fd);
  if (lock (file, error) && peril_file_write (file, bytes, length, error) && sync_data (file, error)
      && sync_folder (path, error))
    return g_steal_pointer (&file);

  g_unlink (path);
  return NULL;
}

PerilFile *
peril_file_draft (const char *path, GError **error)
{
  /* A link stays a link: the draft replaces what it leads to. */
  g_autofree char *target = realpath (path, NULL);
  g_autofree char *folder = g_path_get_dirname (target != NULL ? target : path);
  g_autofree char *draft_path = g_build_filename (folder, ".peril-XXXXXX", NULL);
  int fd = g_mkstemp_full (draft_path, O_RDWR | O_APPEND | O_CLOEXEC, 0666);

  if (fd < 0)
    {
      fail_errno (path, _ ("Could not create the file"), error);
      return NULL;
    }

  g_autoptr (PerilFile) draft = file_new (target != NULL ? target : path, fd);
  ((File *) draft)->draft_path = g_steal_pointer (&draft_path);
  return lock (draft, error) ? g_steal_pointer (&draft) : NULL;
}

gboolean
peril_file_publish (PerilFile *draft, GError **error)
{
  File *self = (File *) draft;
  g_autoptr (PerilFile) old = NULL;
  struct stat status;

  /* Holding the old file's lock across the rename refuses a target that is in use. */
  if (stat (draft->path, &status) == 0)
    {
      old = peril_file_open (draft->path, TRUE, error);
      if (old == NULL)
        return FALSE;
      fchmod (draft->fd, status.st_mode & 0777);
    }

  if (!sync_data (draft, error))
    return FALSE;
  if (g_rename (self->draft_path, draft->path) != 0)
    return fail_errno (draft->path, _ ("Could not create the file"), error);
  g_clear_pointer (&self->draft_path, g_free);
  return sync_folder (draft->path, error);
}
