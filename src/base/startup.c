#include "config.h"

#include "base/startup.h"

#include <libintl.h>
#include <locale.h>
#include <signal.h>

char *
peril_locate (const char *built, const char *installed)
{
  g_autofree char *program = g_file_read_link ("/proc/self/exe", NULL);
  g_autofree char *folder = g_path_get_dirname (program != NULL ? program : "/");
  g_autofree char *sign = g_build_filename (folder, "build.ninja", NULL);

  return g_file_test (sign, G_FILE_TEST_EXISTS) ? g_build_filename (folder, built, NULL)
                                                : g_strdup (installed);
}

void
peril_startup (void)
{
  g_autofree char *translations = peril_locate ("po", PERIL_LOCALE_DIR);

  setlocale (LC_ALL, "");
  bindtextdomain (GETTEXT_PACKAGE, translations);
  bind_textdomain_codeset (GETTEXT_PACKAGE, "UTF-8");
  textdomain (GETTEXT_PACKAGE);

  /* It would change the dice that a seed gives. */
  g_unsetenv ("G_RANDOM_VERSION");

  /* A limit on file size must fail the write, which can be taken back, and not kill us halfway. */
  signal (SIGXFSZ, SIG_IGN);
}
