/* The targets for libFuzzer; see scripts/fuzz. PERIL_FUZZ names one, and its seeds are written to the corpus
 * folder, which is the last argument. */
#include "fuzz/targets.h"

int LLVMFuzzerInitialize (int *argc, char ***argv);
int LLVMFuzzerTestOneInput (const guint8 *data, gsize size);

static const FuzzTarget *target = fuzz_targets;

int
LLVMFuzzerInitialize (int *argc, char ***argv)
{
  while (target->name != NULL && g_strcmp0 (target->name, g_getenv ("PERIL_FUZZ")) != 0)
    target++;
  g_assert_nonnull (target->name);
  g_log_set_always_fatal (G_LOG_LEVEL_WARNING | G_LOG_LEVEL_CRITICAL);

  g_autoptr (GPtrArray) seeds = target->make_seeds ();
  for (guint i = 0; i < seeds->len; i++)
    {
      g_autofree char *path = g_strdup_printf ("%s/seed-%u", (*argv)[*argc - 1], i);

      g_assert_true (g_file_set_contents (path, seeds->pdata[i], -1, NULL));
    }
  return 0;
}

int
LLVMFuzzerTestOneInput (const guint8 *data, gsize size)
{
  g_autoptr (GString) bytes = g_string_new_len ((const char *) data, size);

  target->run (bytes->str, bytes->len);
  return 0;
}
