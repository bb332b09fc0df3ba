#include "fuzz/targets.h"

#include <sys/mman.h>
#include <unistd.h>

#include "games/games.h"
#include "model/party.h"
#include "model/play.h"
#include "session/csv.h"
#include "session/export.h"
#include "session/hazard-file.h"

static GPtrArray *
list_seeds (const char *const *texts)
{
  GPtrArray *seeds = g_ptr_array_new_with_free_func (g_free);

  for (; *texts != NULL; texts++)
    g_ptr_array_add (seeds, g_strdup (*texts));
  return seeds;
}

static GPtrArray *
read_seeds (const char *const *paths)
{
  GPtrArray *seeds = g_ptr_array_new_with_free_func (g_free);

  for (; *paths != NULL; paths++)
    {
      g_autofree char *path = g_build_filename (PERIL_SOURCE_DIR, *paths, NULL);
      char *text;

      g_assert_true (g_file_get_contents (path, &text, NULL, NULL));
      g_ptr_array_add (seeds, text);
    }
  return seeds;
}

static void
fuzz_dice (const char *bytes, gsize length)
{
  g_autoptr (PerilExpression) expression =
      g_utf8_validate (bytes, -1, NULL) ? peril_expression_parse (bytes, NULL) : NULL;

  if (expression == NULL)
    return;

  g_autoptr (PerilTape) tape = peril_tape_new (NULL, 0, 1, length);
  int total = peril_tape_roll (tape, expression);
  g_assert_true (total >= expression->least && total <= expression->most);
}

static GPtrArray *
dice_seeds (void)
{
  return list_seeds (PERIL_PAIRS ("2d6+3", "d%", "(1d10/2+20)*3", "4D6kh3 − 2d20kl1", "1000d1000/^(d4+1)",
                                  "-(3d8dl1 × 1000000)"));
}

/* What a field accepts, it must also read back from the form that it saves. */
static void
check_round_trip (const PerilField *field, const char *text)
{
  PerilValue value, again;

  if (!peril_field_parse (field, text, &value, NULL))
    return;
  g_assert_true (peril_field_parse (field, value.text, &again, NULL));
  g_assert_true (value.number == again.number && value.rounds == again.rounds);
  g_free (value.text);
  g_free (again.text);
}

static void
fuzz_duration (const char *bytes, gsize length)
{
  check_round_trip (peril_advance_fields, bytes);
  check_round_trip (&(PerilField){ .kind = PERIL_FIELD_DECIMAL, .flags = PERIL_FIELD_SIGNED, .unit = "m" },
                    bytes);
}

static GPtrArray *
duration_seeds (void)
{
  return list_seeds (
      PERIL_PAIRS ("3r", "1h30min", "6 hours, 2 turns", "1,5 d", "999999d23h", "2y 1w 0.5m", "−7,125 m"));
}

static void
fuzz_csv (const char *bytes, gsize length)
{
  for (const PerilGame *const *game = peril_games; g_utf8_validate (bytes, -1, NULL) && *game != NULL; game++)
    {
      g_autofree PerilField *columns = peril_fields_prepend (&peril_name_field, (*game)->sheet);
      g_autoptr (PerilCsv) party = peril_csv_parse (bytes, columns, PERIL_MAX_PARTY, NULL);

      for (guint i = 0; party != NULL && i < party->rows->len; i++)
        {
          g_autoptr (PerilValues) sheet = peril_values_new (columns, party->rows->pdata[i], NULL);

          g_assert_nonnull (sheet);
        }
      for (guint i = 0; i < peril_game_count_tables (*game); i++)
        {
          g_autoptr (PerilCsv) table =
              peril_csv_parse (bytes, (*game)->tables[i]->columns, PERIL_MAX_TABLE_ROWS, NULL);

          g_assert_true (table == NULL || table->rows->len > 0);
        }
    }
}

static GPtrArray *
csv_seeds (void)
{
  return list_seeds (PERIL_PAIRS ("name,lf,sta,agi\nRook,60,70,55\n\"Pike, \"\"Old\"\"\",48,80,50\n",
                                  "sep=;\r\nOur party;;\r\n Name ;Damage;Role\r\n'=1;8,0;foe\r\n",
                                  "name\thp\tresist\nZoë\t20\tfire, cold\n",
                                  "from,to,red,orange,yellow,green\n,0,1,2,3,4\n1,,5,6,7,8\n"));
}

static gboolean
discard (const GString *bytes, gpointer data, GError **error)
{
  g_assert_true (g_utf8_validate_len (bytes->str, bytes->len, NULL));
  return TRUE;
}

/* Whatever opens must also show, export and play on. */
static void
use_session (PerilSession *session, gsize choice)
{
  const PerilState *state = peril_session_get_state (session);
  g_autoptr (PerilHistory) history = peril_history_new (session);
  g_autoptr (PerilTape) tape = peril_tape_new (NULL, 0, 1, 1);
  g_autoptr (PerilEvent) event = peril_play_advance (state, 2 * PERIL_MINUTE, FALSE, tape, NULL, NULL);
  g_autoptr (GError) fault = NULL;
  PerilExport export = {
    peril_formats[choice % 4], { .text = choice % 3 == 0 ? "a" : NULL }, choice % 5 == 0, discard
  };

  g_assert_true (event == NULL || event->clock == state->clock + 2 * PERIL_MINUTE);
  peril_history_export (history, &export, &fault, NULL, NULL);
  g_free (peril_state_describe_next (state));
  for (guint i = 0; i < state->party->len; i++)
    {
      const PerilCharacter *character = state->party->pdata[i];
      PerilMoment now = peril_state_get_moment (state, character);

      for (guint e = 0; e < character->effects->len; e++)
        g_free (peril_effect_describe_status (character->effects->pdata[e], &now));
    }
}

static void
fuzz_session (const char *bytes, gsize length)
{
  int fd = memfd_create ("session", MFD_CLOEXEC);
  g_autofree char *path = g_strdup_printf ("/proc/self/fd/%d", fd);

  g_assert_cmpint (write (fd, bytes, length), ==, length);

  g_autoptr (PerilSession) session = peril_session_open (path, FALSE, NULL, NULL);
  if (session != NULL)
    use_session (session, length);
  close (fd);
}

static GPtrArray *
session_seeds (void)
{
  return read_seeds (PERIL_PAIRS ("tests/data/version-1-zefrs.peril", "tests/data/version-1-primoria.peril",
                                  "tests/data/version-1-srd5.peril"));
}

static void
fuzz_hazard (const char *bytes, gsize length)
{
  const PerilGame *game;
  g_autoptr (PerilValues) definition = peril_hazard_parse (bytes, &game, NULL);

  if (definition == NULL)
    return;

  g_autoptr (GString) text = peril_hazard_format (game, definition);
  g_autoptr (PerilValues) again = peril_hazard_parse (text->str, &game, NULL);
  g_assert_true (peril_values_equal (definition, again));
}

static GPtrArray *
hazard_seeds (void)
{
  return read_seeds (PERIL_PAIRS ("data/hazards/zefrs-hunger.json", "data/hazards/srd5-acid-pool.json"));
}

const FuzzTarget fuzz_targets[] = {
  { "session", fuzz_session, session_seeds },    { "dice", fuzz_dice, dice_seeds },
  { "duration", fuzz_duration, duration_seeds }, { "csv", fuzz_csv, csv_seeds },
  { "hazard", fuzz_hazard, hazard_seeds },       { 0 },
};
