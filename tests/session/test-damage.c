/* Reading session files: old ones, edited ones and damaged ones. */
#include "support/repertoire.h"

#include "session/copy.h"

/* Lines 1 to 5: the header, a character, and three blows of 1, 2 and 4. */
static GStrv
make_lines (void)
{
  g_autoptr (Evening) e = evening_new ("primoria", "A lf=50 sta=70 agi=55");

  play (e, "hurt A amount=1", "", NULL);
  play (e, "hurt A amount=2", "", NULL);
  play (e, "hurt A amount=4", "", "A lf=43");

  g_autofree char *text = read_file (e->session->file->path);
  return g_strsplit (text, "\n", -1);
}

/* Each digit of @pattern stands for that line. */
static char *
compose (const char *pattern)
{
  g_auto (GStrv) lines = make_lines ();
  g_autoptr (GString) text = g_string_new (NULL);

  for (; *pattern != '\0'; pattern++)
    if (*pattern >= '1' && *pattern <= '5')
      g_string_append (text, lines[*pattern - '1']);
    else
      g_string_append_c (text, *pattern);
  return write_file ("composed.peril", text->str, text->len);
}

static int
get_health (const PerilSession *session)
{
  return ((PerilCharacter *) peril_session_get_state (session)->party->pdata[0])->current[PERIL_HEALTH];
}

static void
check_refusal (const char *path, PerilError code, const char *words)
{
  g_autofree char *before = read_file (path);
  g_autoptr (GError) error = NULL;

  g_assert_null (peril_session_open (path, TRUE, NULL, &error));
  g_assert_error (error, PERIL_ERROR, (int) code);
  assert_error_says (&error, words);

  g_autofree char *after = read_file (path);
  g_assert_cmpstr (before, ==, after);
}

static void
test_from_an_editor (void)
{
  for (const char *const *pattern =
           PERIL_PAIRS ("\ufeff1\r\n2\r\n3\r\n4\r\n5\r\n", "\n1\n\n2\n \t\n3 \n4\n5\n\n", "1\n2\n3\n4\n5",
                        "1\r\n2\r\n3\r\n4\r\n5\r");
       *pattern != NULL; pattern++)
    {
      g_autofree char *path = compose (*pattern);
      g_autoptr (Evening) e = evening_new ("primoria", NULL);

      peril_session_close (e->session);
      e->session = peril_session_open (path, TRUE, NULL, NULL);
      g_assert_null (peril_session_describe_faults (e->session, TRUE));
      play (e, "hurt A amount=8", "", "A lf=35");
    }
}

static void
test_unfinished_last_line (void)
{
  g_autofree char *path = compose ("1\n2\n3\n{\"n\":9,\"time\":\"x\"}x");
  g_autoptr (Evening) e = evening_new ("primoria", NULL);

  peril_session_close (e->session);
  e->session = peril_session_open (path, TRUE, NULL, NULL);

  g_autofree char *faults = peril_session_describe_faults (e->session, TRUE);
  assert_has (faults, "never confirmed");
  refused (e, "cure A", "", "not poisoned");
  play (e, "hurt A amount=8", "", "A lf=41");
}

static void
test_damaged_and_missing_lines (void)
{
  static const struct
  {
    const char *pattern, *words;
    guint events, lost;
    int health;
  } cases[] = {
    { "1\n2\n3\nrubbish\n5\n", "Line 4 is damaged", 3, 1, 43 },
    { "1\n2\n4\n5\n", "missing before line 3", 3, 0, 43 },
    { "1\n2\n3\n4\n{\"n\":\n", "Line 5 is damaged", 3, 1, 47 },
    { "1\n2\n34\n5\n", "line 4", 4, 0, 43 },
    { "1\n2\n3\n45\n", "Line 4 is damaged", 4, 0, 43 },
    { "1\n2\n3\n45", "Line 4 is damaged", 4, 0, 43 },
    { "1\n2\n3\n3\n4\n", "Line 4 is damaged", 4, 0, 47 },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *path = compose (cases[i].pattern);
      g_autofree char *copy_path = g_strdup_printf ("%s.%u", path, i);
      guint lost;

      check_refusal (path, PERIL_ERROR_DAMAGED, cases[i].words);

      g_autoptr (PerilSession) copy = peril_session_recover (path, copy_path, &lost, NULL, NULL);
      g_assert_cmpuint (copy->index->entries->len, ==, cases[i].events);
      g_assert_cmpuint (lost, ==, cases[i].lost);
      g_assert_cmpint (get_health (copy), ==, cases[i].health);
      g_assert_null (peril_session_recover (path, copy_path, &lost, NULL, NULL));
    }
}

static char *
replace_in_file (const char *path, const char *old, const char *new)
{
  g_autofree char *text = read_file (path);
  g_autoptr (GString) changed = g_string_new (text);

  g_assert_cmpuint (g_string_replace (changed, old, new, 0), >, 0);
  return write_file ("changed.peril", changed->str, changed->len);
}

static void
test_refusals (void)
{
  g_autofree char *deep = g_strnfill (100000, '[');
  const struct
  {
    const char *old, *new;
    PerilError code;
    const char *words;
  } cases[] = {
    { "\"version\":1", "\"version\":2", PERIL_ERROR_FOREIGN, "version 2, from a newer Peril" },
    { "\"primoria\"", "\"chess\"", PERIL_ERROR_FOREIGN, "“chess” is unknown" },
    { "peril-session", "other", PERIL_ERROR_FOREIGN, "not a Peril session" },
    { "\"name\":\"starving\"", "\"name\":\"cursed\"", PERIL_ERROR_FOREIGN, "Line 3: The effect “cursed”" },
    { "\"due\":86400", "\"due\":99999999999999999999", PERIL_ERROR_DAMAGED,
      "Line 3 is damaged. A number is too long" },
    { "\"due\":86400", "\"due\":\"soon\"", PERIL_ERROR_DAMAGED, "“due”" },
    { "\"current\":{}", "\"current\":{\"lf\":51}", PERIL_ERROR_DAMAGED, "“lf” is out of range" },
    { "\"name\":\"A\"", "\"name\":\"A\\u0000B\"", PERIL_ERROR_DAMAGED, "NUL" },
    { "86400", deep, PERIL_ERROR_DAMAGED, "64 levels" },
  };
  g_autoptr (Evening) e = evening_new ("primoria", "A lf=50 sta=70 agi=55");
  g_autofree char *empty = write_file ("empty.peril", "", 0);

  play (e, "starve A", "", NULL);
  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *path = replace_in_file (e->session->file->path, cases[i].old, cases[i].new);

      check_refusal (path, cases[i].code, cases[i].words);
    }
  check_refusal (empty, PERIL_ERROR_FOREIGN, "empty");
}

/* Damage before the last full state is named, does not stop the session, and does stop undo. */
static void
test_old_damage (void)
{
  g_autoptr (Evening) e = evening_new ("primoria", "A lf=500 sta=70 agi=55");

  e->hasty = TRUE;
  for (int i = 0; i < 100; i++)
    play (e, "hurt A amount=1", "", NULL);

  g_autofree char *path = replace_in_file (e->session->file->path, "{\"n\":50,", "?");
  peril_session_close (e->session);
  e->session = peril_session_open (path, TRUE, NULL, NULL);

  g_autofree char *faults = peril_session_describe_faults (e->session, FALSE);
  assert_has (faults, "Line 51 is damaged");
  play (e, "undo", "", "A lf=401");
  refused (e, "undo", "", "Line 51 is damaged");
}

static void
test_cut_at_every_byte (void)
{
  g_autoptr (Evening) e = evening_new ("primoria", "Zoë lf=50 sta=70 agi=55");
  g_autoptr (GPtrArray) states = g_ptr_array_new_with_free_func ((GDestroyNotify) peril_state_unref);

  g_ptr_array_add (states, peril_state_new (e->session->header.rules));
  g_ptr_array_add (states, peril_state_ref (evening_state (e)));
  for (const char *const *command =
           PERIL_PAIRS ("fire Zoë volume=1 ignition=100", "advance 1r", "undo", "redo", "note text=\"}{李");
       *command != NULL; command++)
    {
      play (e, *command, "", NULL);
      g_ptr_array_add (states, peril_state_ref (evening_state (e)));
    }

  g_autofree char *text = read_file (e->session->file->path);
  for (gsize length = 0, whole = 0; text[length] != '\0'; length++)
    {
      g_autofree char *path = write_file ("cut.peril", text, length);
      g_autoptr (PerilSession) session = peril_session_open (path, FALSE, NULL, NULL);

      whole += text[length] == '\n';
      g_assert_cmpint (session != NULL, ==, whole > 0);
      if (session != NULL)
        assert_same_state (peril_session_get_state (session), states->pdata[whole - 1]);
    }
}

/* These files are never made again: every later Peril must open them as they are. */
static void
test_version_1 (void)
{
  static const struct
  {
    const char *game, *dice, *now, *later;
  } files[] = {
    { "zefrs", "white", "Zoë damage=5 +stunned +wound-head +poisoned B +in-fire clock=6",
      "Zoë damage=5 B damage=9" },
    { "primoria", "90", "Zoë lf=46 sta=60 +drowning B lf=44 +burning +starving clock=6",
      "Zoë sta=50 B lf=42" },
    { "srd5", "5,3,3,10", "Zoë hp=14 +acid-pool B hp=0 +dying +thirsty clock=0", "Zoë hp=8 B +dying" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (files); i++)
    {
      g_autofree char *source =
          g_strdup_printf ("%s/tests/data/version-1-%s.peril", PERIL_SOURCE_DIR, files[i].game);
      g_autofree char *text = read_file (source);
      g_autofree char *path = write_file ("old.peril", text, -1);
      g_autoptr (Evening) e = evening_new (files[i].game, NULL);

      peril_session_close (e->session);
      e->session = peril_session_open (path, TRUE, NULL, NULL);
      play (e, "redo", "", files[i].now);
      play (e, "advance 1r", files[i].dice, files[i].later);

      g_autofree char *log = evening_export (e, &peril_format_text, FALSE, "ZOE");
      assert_has (log, "Zoë: joins the party");
    }
}

int
main (int argc, char **argv)
{
  evening_init_tests (&argc, &argv);
  g_test_add_func ("/damage/from-an-editor", test_from_an_editor);
  g_test_add_func ("/damage/unfinished-last-line", test_unfinished_last_line);
  g_test_add_func ("/damage/damaged-and-missing-lines", test_damaged_and_missing_lines);
  g_test_add_func ("/damage/refusals", test_refusals);
  g_test_add_func ("/damage/old-damage", test_old_damage);
  g_test_add_func ("/damage/cut-at-every-byte", test_cut_at_every_byte);
  g_test_add_func ("/damage/version-1", test_version_1);
  return g_test_run ();
}
