/* Writing session files while things go wrong. The linker sends write(), fdatasync() and fsync() here. */
#include "support/evening.h"

#include <errno.h>
#include <glib/gstdio.h>
#include <signal.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "session/copy.h"
#include "session/presets.h"
#include "session/text-file.h"

enum
{
  KILLS = 1000,
  NOBODY = 65534
};

/* The call that brings this to 0 fails. While it is above 0, writes are short. */
static int calls_left;

ssize_t __real_write (int fd, const void *bytes, size_t length);
ssize_t __wrap_write (int fd, const void *bytes, size_t length);
int __real_fdatasync (int fd);
int __wrap_fdatasync (int fd);
int __real_fsync (int fd);
int __wrap_fsync (int fd);

static gboolean
fails_now (void)
{
  errno = ENOSPC;
  return calls_left > 0 && --calls_left == 0;
}

ssize_t
__wrap_write (int fd, const void *bytes, size_t length)
{
  return fails_now () ? -1 : __real_write (fd, bytes, calls_left > 0 ? MIN (length, 200) : length);
}

int
__wrap_fdatasync (int fd)
{
  return fails_now () ? -1 : __real_fdatasync (fd);
}

int
__wrap_fsync (int fd)
{
  return fails_now () ? -1 : __real_fsync (fd);
}

static Evening *
begin (void)
{
  return evening_new ("primoria", "A lf=1000000 sta=70 agi=55");
}

static void
test_each_call_fails_in_turn (void)
{
  g_autoptr (Evening) e = begin ();

  for (const char *const *command = PERIL_PAIRS ("hurt A amount=1", "undo", "redo"); *command != NULL;
       command++)
    {
      g_autofree char *before = read_file (e->session->file->path);
      g_autoptr (PerilState) state = peril_state_ref (evening_state (e));
      g_autoptr (GError) error = NULL;
      int failing = 1;

      for (calls_left = failing; !evening_try (e, *command, "", &error); calls_left = ++failing)
        {
          g_autofree char *after = read_file (e->session->file->path);

          assert_error_says (&error, "No space left");
          g_assert_cmpstr (before, ==, after);
          assert_same_state (state, evening_state (e));
        }
      calls_left = 0;
      g_assert_cmpint (failing, >=, 3);
    }
  play (e, "hurt A amount=1", "", "A lf=999998");
}

static guint
count_files (void)
{
  g_autoptr (GDir) folder = g_dir_open (g_get_home_dir (), 0, NULL);
  guint count = 0;

  while (g_dir_read_name (folder) != NULL)
    count++;
  return count;
}

static void
test_failed_creation_leaves_nothing (void)
{
  g_autoptr (Evening) e = begin ();
  g_autofree char *path = g_build_filename (g_get_home_dir (), "new.peril", NULL);
  g_autoptr (PerilSession) session = NULL;
  guint files = count_files ();

  for (int failing = 1;
       (calls_left = failing, session = peril_session_create (path, NULL, e->session->header.rules, 1, NULL))
       == NULL;
       failing++)
    g_assert_cmpuint (count_files (), ==, files);
  calls_left = 0;
  g_assert_cmpstr (session->header.title, ==, "new");
  g_assert_null (peril_session_create (path, NULL, e->session->header.rules, 1, NULL));
  g_assert_cmpuint (count_files (), ==, files + 1);
}

/* The target is the old file or the whole new one, never anything between. */
static void
test_failed_save_as (void)
{
  g_autoptr (Evening) e = begin ();
  g_autofree char *ours = read_file (e->session->file->path);
  guint files = count_files ();
  g_autofree char *path = write_file ("target.peril", "old", -1);
  g_autoptr (PerilSession) copy = NULL;

  for (int failing = 1;
       (calls_left = failing, copy = peril_session_save_as (e->session, path, NULL, NULL)) == NULL; failing++)
    {
      g_autofree char *there = read_file (path);

      g_assert_true (g_str_equal (there, "old") || g_str_equal (there, ours));
      g_assert_cmpuint (count_files (), ==, files + 1);
    }
  calls_left = 0;
  assert_same_state (peril_session_get_state (copy), evening_state (e));
}

static void
test_disk_fills_up (void)
{
  g_autoptr (Evening) e = begin ();
  struct rlimit limit;

  signal (SIGXFSZ, SIG_IGN);
  getrlimit (RLIMIT_FSIZE, &limit);
  setrlimit (RLIMIT_FSIZE, &(struct rlimit){ e->session->file->size + 50, limit.rlim_max });
  refused (e, "hurt A amount=1", "", "Could not write");
  setrlimit (RLIMIT_FSIZE, &limit);
  play (e, "hurt A amount=2", "", "A lf=999998");
}

static void
test_unwritable_folder (void)
{
  g_autoptr (Evening) e = begin ();
  g_autofree char *path = g_build_filename (g_get_home_dir (), "copy.peril", NULL);
  g_autoptr (GError) error = NULL;
  uid_t user = geteuid ();

  g_chmod (g_get_home_dir (), 0555);
  g_assert_cmpint (seteuid (user == 0 ? NOBODY : user), ==, 0);
  g_assert_null (peril_session_save_as (e->session, path, NULL, &error));
  assert_error_says (&error, "Permission denied");
  g_assert_null (peril_session_create (path, NULL, e->session->header.rules, 1, &error));
  assert_error_says (&error, "Permission denied");
  g_assert_cmpint (seteuid (user), ==, 0);
  g_chmod (g_get_home_dir (), 0700);
  play (e, "hurt A amount=2", "", "A lf=999998");
}

static void
test_one_writer (void)
{
  g_autoptr (Evening) e = begin ();
  g_autoptr (Evening) other = begin ();
  g_autoptr (GError) error = NULL;

  g_assert_null (peril_session_open (e->session->file->path, TRUE, NULL, &error));
  assert_error_says (&error, "in use");
  g_assert_null (peril_session_save_as (other->session, e->session->file->path, NULL, &error));
  assert_error_says (&error, "in use");
  play (e, "hurt A amount=2", "", NULL);
}

static void
test_file_changes_under_us (void)
{
  enum
  {
    DELETED,
    REPLACED,
    GROWN,
    OVERWRITTEN,
    N_WAYS
  };

  for (int way = 0; way < N_WAYS; way++)
    {
      g_autoptr (Evening) e = begin ();
      const char *path = e->session->file->path;
      g_autofree char *text = read_file (path);
      g_autofree char *copy_path = g_strconcat (path, ".copy", NULL);
      g_autoptr (GError) error = NULL;

      if (way == DELETED)
        g_unlink (path);
      else if (way == REPLACED)
        g_file_set_contents (path, text, -1, NULL);
      else
        {
          FILE *stream = fopen (path, way == GROWN ? "a" : "w");

          fputs ("\n", stream);
          fclose (stream);
        }
      g_assert_false (evening_try (e, "hurt A amount=1", "", &error));
      g_assert_error (error, PERIL_ERROR, PERIL_ERROR_CHANGED);

      g_autoptr (PerilSession) copy = peril_session_save_as (e->session, copy_path, NULL, NULL);
      assert_same_state (peril_session_get_state (copy), evening_state (e));
    }
}

/* Hurts A by 1 until it is killed, and sends a byte for each blow that was confirmed. */
G_GNUC_NORETURN static void
write_for_ever (Evening *e, int report)
{
  while (evening_try (e, "hurt A amount=1", "", NULL) && write (report, "", 1) == 1)
    continue;
  _exit (1);
}

static void
test_killed_writers (void)
{
  g_autoptr (Evening) e = begin ();
  g_autoptr (GRand) random = g_rand_new_with_seed (5);
  g_autofree char *path = g_strdup (e->session->file->path);
  guint confirmed = 1;

  e->hasty = TRUE;
  for (int kills = 0; kills < KILLS; kills++)
    {
      int ends[2];
      char byte;

      g_assert_cmpint (pipe (ends), ==, 0);

      pid_t writer = fork ();
      if (writer == 0)
        write_for_ever (e, ends[1]);
      close (ends[1]);
      confirmed += kills % 2 == 0 && read (ends[0], &byte, 1) == 1;
      g_usleep (g_rand_int_range (random, 0, 1500));
      kill (writer, SIGKILL);
      waitpid (writer, NULL, 0);
      while (read (ends[0], &byte, 1) == 1)
        confirmed++;
      close (ends[0]);

      /* One more may have reached the disk just before it could be confirmed. */
      peril_session_close (e->session);
      e->session = peril_session_open (path, TRUE, NULL, NULL);
      g_assert_nonnull (e->session);
      g_assert_cmpuint (e->session->index->in_force->len - confirmed, <=, 1);
      confirmed = e->session->index->in_force->len;
      g_assert_cmpint (peril_character_get (evening_find (e, "A"), PERIL_HEALTH), ==,
                       1000000 + 1 - confirmed);
    }
  g_assert_cmpuint (confirmed, >, KILLS / 2);
}

static void
test_presets (void)
{
  g_autoptr (Evening) e = begin ();
  const PerilGame *game = e->session->header.rules->game;
  const PerilAction *fall = evening_find_action (e, "fall");
  g_autofree char *path = peril_data_path ("presets", "primoria.json");
  g_autoptr (GError) error = NULL;

  g_assert_true (peril_presets_save (game, fall, "Tower", PERIL_PAIRS ("height=20"), NULL));
  g_assert_true (peril_presets_save (game, fall, "Well", PERIL_PAIRS ("height=9"), NULL));
  g_assert_true (peril_presets_save (game, fall, "tower", PERIL_PAIRS ("height=30"), NULL));
  g_assert_true (peril_presets_save (game, fall, "Well", NULL, NULL));

  g_autoptr (GPtrArray) presets = peril_presets_list (game, fall, NULL);
  g_assert_cmpuint (presets->len, ==, 4);
  g_assert_cmpstr (((PerilPreset *) presets->pdata[0])->pairs[0], ==, "height=30");

  /* A file that cannot be read is never saved over. */
  g_file_set_contents (path, "{\"format\": \"peril-pre", -1, NULL);
  g_assert_false (peril_presets_save (game, fall, "Roof", PERIL_PAIRS ("height=3"), &error));
  assert_error_says (&error, "primoria.json");
}

int
main (int argc, char **argv)
{
  evening_init_tests (&argc, &argv);
  g_test_add_func ("/writing/each-call-fails-in-turn", test_each_call_fails_in_turn);
  g_test_add_func ("/writing/failed-creation-leaves-nothing", test_failed_creation_leaves_nothing);
  g_test_add_func ("/writing/failed-save-as", test_failed_save_as);
  g_test_add_func ("/writing/disk-fills-up", test_disk_fills_up);
  g_test_add_func ("/writing/unwritable-folder", test_unwritable_folder);
  g_test_add_func ("/writing/one-writer", test_one_writer);
  g_test_add_func ("/writing/file-changes-under-us", test_file_changes_under_us);
  g_test_add_func ("/writing/killed-writers", test_killed_writers);
  g_test_add_func ("/writing/presets", test_presets);
  return g_test_run ();
}
