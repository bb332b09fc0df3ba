/* Searching and exporting the history. */
#include "support/evening.h"

static guint
count_found (const Evening *e, PerilQuery query)
{
  g_autoptr (PerilHistory) history = peril_history_new (e->session);
  g_autoptr (GArray) found = peril_history_search (history, &query, NULL, NULL);

  return found->len;
}

static void
test_search (void)
{
  g_autoptr (Evening) e = evening_new ("primoria", "João lf=50 sta=70 agi=55", "Ἀθηνᾶ lf=50 sta=70 agi=55",
                                       "李小龍 lf=50 sta=70 agi=55");

  play (e, "fire João 李小龍 volume=1", "1,99", NULL);
  play (e, "advance 1r", "", NULL);
  play (e, "note text=Straße\\\"quoted\"", "", NULL);
  g_assert_cmpuint (count_found (e, (PerilQuery){ .text = "JOAO" }), ==, 3);
  g_assert_cmpuint (count_found (e, (PerilQuery){ .text = "αθηνα" }), ==, 1);
  g_assert_cmpuint (count_found (e, (PerilQuery){ .text = "小龍 ignition" }), ==, 1);
  g_assert_cmpuint (count_found (e, (PerilQuery){ .text = "strasse \"quoted" }), ==, 1);
  g_assert_cmpuint (count_found (e, (PerilQuery){ .text = "results" }), ==, 0);
  g_assert_cmpuint (count_found (e, (PerilQuery){ .character = 3 }), ==, 2);
  g_assert_cmpuint (count_found (e, (PerilQuery){ .hazard = "fire" }), ==, 2);
  g_assert_cmpuint (count_found (e, (PerilQuery){ .character = 2, .hazard = "fire" }), ==, 0);
}

static void
test_health (void)
{
  g_autoptr (Evening) e = evening_new ("primoria", "A lf=50 sta=70 agi=55", "B lf=9 sta=70 agi=55");

  play (e, "hurt A B amount=5", "", NULL);
  play (e, "hurt A amount=30", "", NULL);
  play (e, "undo", "", NULL);
  play (e, "heal A amount=2", "", NULL);

  g_autoptr (PerilHistory) history = peril_history_new (e->session);
  g_autoptr (GArray) health = peril_history_get_health (history, 1, NULL, NULL);
  const int expected[] = { 50, 45, 47 };
  g_assert_cmpmem (health->data, health->len * sizeof (int), expected, sizeof expected);
}

static void
test_text_stays_text (void)
{
  g_autoptr (Evening) e =
      evening_new ("primoria", "Rook&<Pike> lf=50 sta=70 agi=55", "=1+1 lf=50 sta=70 agi=55");

  play (e, "note text=<script>*a*|b\x1b[31m\xc2\x9b\x1f\n#x", "", NULL);
  for (guint i = 0; peril_format_field.choices[i].name != NULL; i++)
    for (int for_players = FALSE; for_players <= TRUE; for_players++)
      {
        g_autofree char *text = evening_export (e, peril_formats[i], for_players, NULL);
        static const char *const wanted[][3] = {
          { "Rook&<Pike>", "=1+1", "<script>*a*|b␛[31m" },
          { "Rook&amp;&lt;Pike&gt;", "\\=1+1", "&lt;script&gt;\\*a\\*\\|b␛\\[31m" },
          { "Rook&amp;&lt;Pike&gt;", "=1+1", "&lt;script&gt;*a*|b␛[31m" },
          { ",Rook&<Pike>,", ",'=1+1,", ",\"<script>*a*|b␛[31m" },
        };

        for (guint part = 0; part < 3; part++)
          assert_has (text, wanted[i][part]);
        assert_lacks (text, "\x1b");
        assert_lacks (text, "\xc2\x9b");
      }
}

/* Enough events for several threads: they come out in order, under one heading for each date. */
static void
test_dates_and_order (void)
{
  g_autoptr (Evening) e = evening_new ("primoria", "A lf=50 sta=70 agi=55");

  e->hasty = TRUE;
  for (int i = 0; i < 1500; i++)
    {
      PerilEvent *event = peril_event_new ("note", "Note");

      event->state = peril_state_ref (evening_state (e));
      event->time = g_strdup (i < 511 ? "2020-02-28T23:59:00+09:00" : "2020-02-29T00:01:00+09:00");
      evening_commit (e, event);
    }

  g_autofree char *text = evening_export (e, &peril_format_text, FALSE, NULL);
  g_auto (GStrv) days = g_strsplit (text, "\n== ", -1);
  const char *at = text;

  g_assert_cmpuint (g_strv_length (days), ==, 4);
  g_assert_true (g_str_has_prefix (days[2], "Friday 28 February 2020\n\nNote  (#2 "));
  g_assert_true (g_str_has_prefix (days[3], "Saturday 29 February 2020\n\nNote  (#513 "));
  for (int number = 1; number <= 1501; number++)
    {
      g_autofree char *mark = g_strdup_printf ("(#%d ", number);

      g_assert_nonnull (at = strstr (at, mark));
    }
}

/* The breakdown that is read back is the one that was shown. */
static void
test_breakdown_survives (void)
{
  g_autoptr (Evening) e = evening_new ("srd5", "A hp=50");
  g_autoptr (GString) live = g_string_new (NULL);

  play (e, "fall A height=20 liquid=yes roll=advantage", "3,18,6,2", NULL);
  peril_format_text.event (live, e->last, FALSE);
  assert_has (live->str, "d20 entered: (3), 18");

  g_autofree char *text = evening_export (e, &peril_format_text, FALSE, NULL);
  assert_has (text, live->str);

  g_autoptr (PerilEvent) read =
      peril_session_read (e->session, peril_index_peek (e->session->index, e->session->index->in_force),
                          PERIL_READ_BREAKDOWN, NULL);
  const PerilStep *step = ((PerilPassage *) read->passages->pdata[0])->steps->pdata[0];
  g_assert_cmpstr (g_array_index (step->bands, PerilBand, step->band).label, ==, "Success");
  g_assert_cmpint (g_array_index (step->bands, PerilBand, step->band - 1).most, ==, 14);
  g_assert_cmpint (g_array_index (step->bands, PerilBand, step->band).tone, ==, PERIL_TONE_GOOD);
}

int
main (int argc, char **argv)
{
  evening_init_tests (&argc, &argv);
  g_test_add_func ("/export/search", test_search);
  g_test_add_func ("/export/health", test_health);
  g_test_add_func ("/export/text-stays-text", test_text_stays_text);
  g_test_add_func ("/export/dates-and-order", test_dates_and_order);
  g_test_add_func ("/export/breakdown-survives", test_breakdown_survives);
  return g_test_run ();
}
