/* Parties and tables from CSV, as people really save it. */
#include "support/evening.h"

#include "model/party.h"
#include "session/party-file.h"
#include "session/table-file.h"

#define CLEAN                                                                                                \
  "name,lf,sta,agi,str,apl,fatigue,swimming,acrobatics\nRook,60,70,55,,,,40,\n\"Pike, the "                  \
  "Old\",48,80,50,,,,,\n"

static PerilEvent *
import (const Evening *e, const char *text, char **ignored, GError **error)
{
  g_autofree char *path = write_file ("party.csv", text, -1);

  return peril_party_import (evening_state (e), path, ignored, error);
}

static void
test_variants_give_one_party (void)
{
  static const char *const variants[][2] = {
    { CLEAN, NULL },
    { "\xef\xbb\xbfOur party;;\r\n;;\r\n NAME ;Life Force;STA;Agility;Swimming "
      "(%);Player\r\nRook;60;70,0;55;40%;Kim\r\n;;\r\nPike, the Old; 48 ;80;50\r\n",
      "Player" },
    { "sep=;\nagi;sta;lf;name;swimming\n55;70;60;Rook;40\n50;80;48;Pike, the Old;", NULL },
    { "Name\tLF\tSTA\tAGI\tSwimming\t\t\rRook\t60\t70\t55\t40\t\t\r\rPike, the Old\t48\t80\t50\r", NULL },
    { ",\"name\", \"lf\",sta,agi,swimming,notes,age\n,Rook,60.00,70,55,40,\"two\nlines\",3\n,\"Pike, the "
      "Old\",48,80,50,,5' 11\",\n",
      "notes, age" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (variants); i++)
    {
      g_autoptr (Evening) e = evening_new ("primoria", NULL);
      g_autofree char *ignored = NULL;

      evening_commit (e, import (e, variants[i][0], &ignored, NULL));

      g_autoptr (GString) csv = peril_party_to_csv (evening_state (e));
      g_assert_cmpstr (csv->str, ==, CLEAN);
      g_assert_cmpstr (ignored, ==, variants[i][1]);
      play (e, "undo", "", NULL);
      g_assert_cmpuint (evening_state (e)->party->len, ==, 0);
    }
}

static void
test_errors_name_the_place (void)
{
  static const char *const cases[][2] = {
    { "Title\nname,lf,STA,agi\nA,1,2,3\n\nB,1,lots,3\n", "Row 5, column “STA”: “lots” is not a number" },
    { "name,lf,sta,agi\nA,1,2\n", "Row 2, column “agi”: A value is needed" },
    { "name,lf,sta,agi\nA,1,2,3\na,1,2,3\n", "Row 3: There is already someone" },
    { "name,lf,sta,agi\nA,1,2,3\nTaken,1,2,3\n", "Row 3: There is already someone" },
    { "name,lf,sta,agi\nA,1,5,2,3\n", "Row 2: It has more cells" },
    { "name,lf,sta,agi\n\"A,1,2,3\n", "Row 2: A quotation mark" },
    { "name,lf,sta,agi\nA,1,2,3\nB,1,2,3\nTotal:,2,4,6\n", "Row 4: “Total:” looks like a row of totals" },
    { "name,lf,sta\nA,1,2\n", "no column headed “agi”" },
    { "name,lf,sta,agi,Life Force\nA,1,2,3,4\n", "mean the same" },
    { "A,1,2,3\n", "no header row" },
    { "name,lf,sta,agi\n", "no rows" },
    { "name,lf,sta,agi\nJo\xe3o,1,2,3\n", "CSV UTF-8" },
  };
  g_autoptr (Evening) e = evening_new ("primoria", "Taken lf=1 sta=1 agi=1");

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GError) error = NULL;
      g_autofree char *ignored = NULL;

      g_assert_null (import (e, cases[i][0], &ignored, &error));
      assert_error_says (&error, cases[i][1]);
    }
}

static void
test_round_trips (void)
{
  g_autoptr (Evening) from =
      evening_new ("srd5", "=1+1 hp=9 athletics=-2 resist=fire,cold armor=yes", "'Twas\" hp=3 role=monster");
  g_autoptr (Evening) by_csv = evening_new ("srd5", NULL);
  g_autoptr (Evening) by_session = evening_new ("srd5", NULL);
  g_autoptr (Evening) other_game = evening_new ("zefrs", NULL);
  g_autoptr (GString) csv = peril_party_to_csv (evening_state (from));
  g_autoptr (GError) error = NULL;
  g_autofree char *ignored = NULL;

  evening_commit (by_csv, import (by_csv, csv->str, &ignored, NULL));
  evening_commit (by_session,
                  peril_party_import (evening_state (by_session), from->session->file->path, &ignored, NULL));
  assert_same_state (evening_state (by_csv), evening_state (from));
  assert_same_state (evening_state (by_session), evening_state (from));
  g_assert_null (
      peril_party_import (evening_state (other_game), from->session->file->path, &ignored, &error));
  assert_error_says (&error, "is for 5E compatible");
}

static PerilTable *
import_table (const Evening *e, guint index, const char *text, GError **error)
{
  g_autofree char *path = write_file ("table.csv", text, -1);
  g_autofree char *ignored = NULL;

  return peril_table_import (evening_state (e)->rules->game->tables[index], path, &ignored, error);
}

static void
test_own_tables (void)
{
  g_autoptr (Evening) e = evening_new ("zefrs", "A damage=20 role=enemy");
  const PerilGame *game = evening_state (e)->rules->game;
  g_autoptr (PerilTable) chart =
      import_table (e, 0, "My chart\nGreen;Yellow;Orange;Red;From;To\n90;80;70;60;1;\n4;3;2;1;;0\n", NULL);
  g_autoptr (PerilTable) locations =
      import_table (e, 1, "from,to,location\n1,19,Body\n20,20,\"Tail, tip\"\n", NULL);

  g_assert_true (peril_table_keep (game, chart, NULL));

  g_autoptr (PerilTable) kept = peril_table_obtain (game, game->tables[0], PERIL_TABLE_OWN, NULL);
  evening_commit (e, peril_party_change_rules (evening_state (e), NULL, (PerilTable *[]){ kept, locations }));
  play (e, "fire A rating=0", "5", "A damage=20");
  play (e, "fire A rating=1", "60,20", "A damage=16 +wound-tail,-tip");
}

static void
test_bad_tables (void)
{
  static const struct
  {
    guint table;
    const char *text, *words;
  } cases[] = {
    { 0, "from,to,red,orange,yellow,green\n,0,1,2,3,4\n2,,1,2,3,4\n",
      "Row 3: There is a gap before this row: nothing covers 1" },
    { 0, "from,to,red,orange,yellow,green\n,0,1,2,3,4\n0,,1,2,3,4\n", "Row 3: This row overlaps" },
    { 0, "from,to,red,orange,yellow,green\n,0,1,2,3,4\n1,,5,4,6,7\n",
      "Row 3: The thresholds are out of order" },
    { 0, "from,to,red,orange,yellow,green\n,0,1,2,3,101\n1,,1,2,3,4\n", "Row 2, column “green”" },
    { 0, "from,to,red,orange,yellow,green\n-5,0,1,2,3,4\n1,,1,2,3,4\n", "Row 2: There is a gap below -5" },
    { 0, "from,to,red,orange,yellow,green\n,0,1,2,3,4\n1,9,1,2,3,4\n", "Row 3: There is a gap above 9" },
    { 1, "from,to,location\n2,6,head\n", "Row 2: There is a gap before this row: nothing covers 1" },
    { 1, "from,to,location\n1,2,head\n6,3,leg\n", "Row 3: “from” is above “to”" },
  };
  g_autoptr (Evening) e = evening_new ("zefrs", NULL);

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GError) error = NULL;

      g_assert_null (import_table (e, cases[i].table, cases[i].text, &error));
      assert_error_says (&error, cases[i].words);
    }
}

int
main (int argc, char **argv)
{
  evening_init_tests (&argc, &argv);
  g_test_add_func ("/import/variants-give-one-party", test_variants_give_one_party);
  g_test_add_func ("/import/errors-name-the-place", test_errors_name_the_place);
  g_test_add_func ("/import/round-trips", test_round_trips);
  g_test_add_func ("/import/own-tables", test_own_tables);
  g_test_add_func ("/import/bad-tables", test_bad_tables);
  return g_test_run ();
}
