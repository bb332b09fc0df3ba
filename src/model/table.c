#include "model/table.h"

#include "base/number.h"

const PerilField peril_table_source_field = {
  .name = "source",
  .label = N_ ("Source"),
  .kind = PERIL_FIELD_CHOICE,
  .choices =
      (const PerilChoice[]){
          [PERIL_TABLE_STAND_IN] = { "stand-in", N_ ("Peril’s stand-in") },
          [PERIL_TABLE_OWN] = { "own", N_ ("My own table") },
          [PERIL_TABLE_BOOK] = { "book", N_ ("Read from my book") },
          { 0 },
      },
};

static gint64
get_from (const PerilValues *row)
{
  return row->items[PERIL_COLUMN_FROM].text != NULL ? row->items[PERIL_COLUMN_FROM].number : G_MININT;
}

static gint64
get_to (const PerilValues *row)
{
  return row->items[PERIL_COLUMN_TO].text != NULL ? row->items[PERIL_COLUMN_TO].number : G_MAXINT;
}

static int
compare_rows (gconstpointer a, gconstpointer b)
{
  gint64 difference = get_from (*(PerilValues *const *) a) - get_from (*(PerilValues *const *) b);

  return (difference > 0) - (difference < 0);
}

static gboolean
check_row (const PerilTableKind *kind, const PerilValues *row, const PerilValues *above, GError **error)
{
  gint64 expected = above != NULL ? get_to (above) + 1 : kind->is_die ? 1 : G_MININT;

  if (get_from (row) > get_to (row))
    return peril_refuse (error, _ ("“from” is above “to”."));
  if (get_from (row) > expected && expected == G_MININT)
    return peril_refuse (error, _ ("There is a gap below %d. Leave “from” empty in the lowest row."),
                         (int) get_from (row));
  if (get_from (row) > expected)
    return peril_refuse (error, _ ("There is a gap before this row: nothing covers %d."), (int) expected);
  if (above != NULL && get_from (row) < expected)
    {
      g_autofree char *range = peril_table_describe_range (above);

      return peril_refuse (error, _ ("This row overlaps the one for %s."), range);
    }
  return kind->check_row == NULL || kind->check_row (row, error);
}

static gboolean
check_rows (const PerilTable *table, const PerilValues **culprit, GError **error)
{
  *culprit = NULL;
  if (table->rows->len == 0 || table->rows->len > PERIL_MAX_TABLE_ROWS)
    return peril_refuse (error, _ ("A table needs from 1 to 1,000 rows."));

  for (guint i = 0; i < table->rows->len; i++)
    {
      const PerilValues *above = *culprit;

      *culprit = table->rows->pdata[i];
      if (!check_row (table->kind, *culprit, above, error))
        return FALSE;
    }
  return table->kind->is_die || get_to (*culprit) == G_MAXINT
         || peril_refuse (error, _ ("There is a gap above %d. Leave “to” empty in the highest row."),
                          (int) get_to (*culprit));
}

PerilTable *
peril_table_new (const PerilTableKind *kind, PerilTableSource source, GPtrArray *rows,
                 const PerilValues **culprit, GError **error)
{
  g_autoptr (PerilTable) table = g_atomic_rc_box_new (PerilTable);

  *table = (PerilTable){ kind, source, g_ptr_array_new_with_free_func ((GDestroyNotify) peril_values_unref) };
  for (guint i = 0; i < rows->len; i++)
    g_ptr_array_add (table->rows, peril_values_ref (rows->pdata[i]));
  g_ptr_array_sort (table->rows, compare_rows);
  return check_rows (table, culprit, error) ? g_steal_pointer (&table) : NULL;
}

PerilValues *
peril_table_parse_row (const PerilTableKind *kind, const char *cells, GError **error)
{
  guint columns = peril_fields_count (kind->columns);
  g_auto (GStrv) texts = g_strsplit (cells, ",", columns);

  if (g_strv_length (texts) == columns)
    return peril_values_new (kind->columns, (const char *const *) texts, error);

  peril_refuse (error, _ ("The row “%.60s” has too few cells."), cells);
  return NULL;
}

char *
peril_table_format_row (const PerilValues *row)
{
  GString *cells = g_string_new (NULL);

  for (guint i = 0; i < row->length; i++)
    g_string_append_printf (cells, "%s%s", i > 0 ? "," : "",
                            row->items[i].text != NULL ? row->items[i].text : "");
  return g_string_free (cells, FALSE);
}

PerilTable *
peril_table_new_builtin (const PerilTableKind *kind, PerilTableSource source)
{
  g_autoptr (GPtrArray) rows = g_ptr_array_new_with_free_func ((GDestroyNotify) peril_values_unref);
  const PerilValues *culprit;

  for (const char *const *cells = kind->stand_in; *cells != NULL; cells++)
    g_ptr_array_add (rows, peril_table_parse_row (kind, *cells, NULL));
  return peril_table_new (kind, source, rows, &culprit, NULL);
}

PerilTable *
peril_table_ref (const PerilTable *table)
{
  return g_atomic_rc_box_acquire ((PerilTable *) table);
}

static void
clear_table (gpointer table)
{
  g_ptr_array_unref (((PerilTable *) table)->rows);
}

void
peril_table_unref (PerilTable *table)
{
  g_atomic_rc_box_release_full (table, clear_table);
}

const PerilValues *
peril_table_look_up (const PerilTable *table, int number)
{
  guint low = 0, high = table->rows->len - 1;

  while (low < high)
    {
      guint middle = (low + high) / 2;

      if (number > get_to (table->rows->pdata[middle]))
        low = middle + 1;
      else
        high = middle;
    }
  return table->rows->pdata[low];
}

char *
peril_table_describe_range (const PerilValues *row)
{
  gint64 from = get_from (row), to = get_to (row);

  if (from == G_MININT && to == G_MAXINT)
    return g_strdup (_ ("any number"));
  if (from == G_MININT)
    return g_strdup_printf (_ ("%s or less"), peril_numeral (to).text);
  if (to == G_MAXINT)
    return g_strdup_printf (_ ("%s or more"), peril_numeral (from).text);
  if (from == to)
    return g_strdup (peril_numeral (from).text);
  return g_strdup_printf (_ ("%s to %s"), peril_numeral (from).text, peril_numeral (to).text);
}
