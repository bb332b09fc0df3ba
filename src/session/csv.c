#include "session/csv.h"

#include "base/text.h"

#define SEPARATORS ",;\t|"
#define FORMULA_STARTS "=+-@"

enum
{
  MOST_COLUMNS = 1024,
  MOST_TITLE_ROWS = 100,
  LEAST_HEADINGS = 2
};

typedef struct
{
  const char *at;
  char separator;
  guint row; /* the number of the row last read */
} Scanner;

static gboolean
blame_row (guint row, GError **error)
{
  g_autofree char *place = g_strdup_printf (_ ("Row %u"), row);

  return peril_blame (error, place);
}

static gboolean
scan_quoted (Scanner *scanner, GString *cell, GError **error)
{
  for (scanner->at++; *scanner->at != '"' || *++scanner->at == '"'; scanner->at++)
    {
      if (*scanner->at == '\0')
        return peril_refuse (error, _ ("A quotation mark is never closed."));
      g_string_append_c (cell, *scanner->at);
    }
  return TRUE;
}

static char *
scan_cell (Scanner *scanner, GError **error)
{
  const char ends[] = { scanner->separator, '\r', '\n', '\0' };
  g_autoptr (GString) cell = g_string_new (NULL);

  scanner->at += strspn (scanner->at, " ");
  if (*scanner->at == '"' && !scan_quoted (scanner, cell, error))
    return NULL;

  gsize length = strcspn (scanner->at, ends);
  g_string_append_len (cell, scanner->at, length);
  scanner->at += length;

  /* The apostrophe that keeps a spreadsheet from seeing a formula is not part of the text. */
  return peril_text_trim (
      cell->str
      + (cell->len > 1 && cell->str[0] == '\'' && strchr (FORMULA_STARTS "'", cell->str[1]) != NULL));
}

/* The cells of the next row, without the empty ones at its end. */
static GPtrArray *
scan_row (Scanner *scanner, GError **error)
{
  g_autoptr (GPtrArray) cells = g_ptr_array_new_with_free_func (g_free);
  guint filled = 0;

  scanner->row++;
  for (gboolean more = TRUE; more; scanner->at += more)
    {
      char *cell = cells->len < MOST_COLUMNS ? scan_cell (scanner, error) : NULL;

      if (cell == NULL)
        {
          peril_refuse (error, _ ("The limit is 1,024 columns."));
          blame_row (scanner->row, error);
          return NULL;
        }
      g_ptr_array_add (cells, cell);
      filled = *cell != '\0' ? cells->len : filled;
      more = *scanner->at == scanner->separator;
    }

  scanner->at += *scanner->at == '\r';
  scanner->at += *scanner->at == '\n';
  g_ptr_array_set_size (cells, filled);
  return g_steal_pointer (&cells);
}

/* "Swimming (%)" and "Life Force (LF)" are headings too. */
static int
match_heading (const PerilField *fields, const char *heading)
{
  g_autofree char *bare = g_strndup (heading, strcspn (heading, "(["));

  return strlen (bare) <= PERIL_MAX_NAME ? peril_fields_match (fields, bare) : -1;
}

static guint
count_headings (const GPtrArray *cells, const PerilField *fields)
{
  guint count = 0;

  for (guint i = 0; i < cells->len; i++)
    count += match_heading (fields, cells->pdata[i]) >= 0;
  return count;
}

/* The header is the row near the top that names the most fields, under whichever separator. That also
 * settles what a "sep=" line would have said. Leaves @best just after it. */
static GPtrArray *
find_header (const char *text, const PerilField *fields, Scanner *best)
{
  g_autoptr (GPtrArray) header = NULL;
  guint most = LEAST_HEADINGS - 1;
  gboolean announced =
      g_ascii_strncasecmp (text, "sep=", 4) == 0 && text[4] != '\0' && !(text[4] & 0x80) && text[4] != '"';
  const char separators[] = { announced ? text[4] : '\0', '\0' };

  for (const char *separator = announced ? separators : SEPARATORS; *separator != '\0'; separator++)
    for (Scanner scanner = { text, *separator, 0 }; *scanner.at != '\0' && scanner.row < MOST_TITLE_ROWS;)
      {
        g_autoptr (GPtrArray) cells = scan_row (&scanner, NULL);

        if (cells == NULL)
          break;

        guint count = count_headings (cells, fields);
        if (count > most)
          {
            most = count;
            *best = scanner;
            g_clear_pointer (&header, g_ptr_array_unref);
            header = g_steal_pointer (&cells);
          }
      }
  return g_steal_pointer (&header);
}

/* Gives the column of each field, or -1. */
static gboolean
place_columns (PerilCsv *csv, const GPtrArray *header, const PerilField *fields, int *columns, GError **error)
{
  g_autoptr (GString) ignored = g_string_new (NULL);

  for (guint i = 0; fields[i].name != NULL; i++)
    columns[i] = -1;
  for (guint column = 0; column < header->len; column++)
    {
      const char *heading = header->pdata[column];
      int field = match_heading (fields, heading);

      if (field >= 0 && columns[field] >= 0)
        return peril_refuse (error, _ ("The columns “%.60s” and “%.60s” mean the same. Remove one."),
                             (char *) header->pdata[columns[field]], heading);
      if (field >= 0)
        columns[field] = column;
      else if (*heading != '\0')
        peril_text_append_item (ignored, "%s", heading);
    }

  for (guint i = 0; fields[i].name != NULL; i++)
    if (columns[i] < 0 && fields[i].fallback == NULL && !(fields[i].flags & PERIL_FIELD_OPTIONAL))
      return peril_refuse (error, _ ("There is no column headed “%s” or “%s”."), fields[i].name,
                           _ (fields[i].label));
  csv->ignored = ignored->len > 0 ? g_strdup (ignored->str) : NULL;
  return TRUE;
}

static GStrv
read_cells (const GPtrArray *cells, const GPtrArray *header, const PerilField *fields, const int *columns,
            guint row, GError **error)
{
  g_auto (GStrv) texts = g_new0 (char *, peril_fields_count (fields) + 1);

  if (cells->len > header->len)
    {
      peril_refuse (error, _ ("It has more cells than the header. Put quotation marks around a cell that "
                              "holds the separator."));
      blame_row (row, error);
      return NULL;
    }

  for (guint i = 0; fields[i].name != NULL; i++)
    {
      PerilValue value;

      texts[i] =
          g_strdup (columns[i] >= 0 && (guint) columns[i] < cells->len ? cells->pdata[columns[i]] : "");
      if (!peril_field_parse (&fields[i], texts[i], &value, error))
        {
          g_autofree char *place =
              g_strdup_printf (_ ("Row %u, column “%.60s”"), row, (char *) header->pdata[columns[i]]);

          peril_blame (error, place);
          return NULL;
        }
      g_free (value.text);
    }
  return g_steal_pointer (&texts);
}

static gboolean
read_rows (PerilCsv *csv, Scanner *scanner, const GPtrArray *header, const PerilField *fields,
           guint most_rows, GError **error)
{
  g_autofree int *columns = g_new0 (int, peril_fields_count (fields));

  if (!place_columns (csv, header, fields, columns, error))
    return blame_row (scanner->row, error);

  while (*scanner->at != '\0')
    {
      g_autoptr (GPtrArray) cells = scan_row (scanner, error);

      if (cells == NULL)
        return FALSE;
      if (cells->len == 0)
        continue;
      if (csv->rows->len == most_rows)
        return peril_refuse (error, _ ("The file has more than the limit of %u rows."), most_rows);

      GStrv texts = read_cells (cells, header, fields, columns, scanner->row, error);
      if (texts == NULL)
        return FALSE;
      g_ptr_array_add (csv->rows, texts);
      g_array_append_val (csv->numbers, scanner->row);
    }
  return csv->rows->len > 0 || peril_refuse (error, _ ("There are no rows under the header."));
}

PerilCsv *
peril_csv_parse (const char *text, const PerilField *fields, guint most_rows, GError **error)
{
  Scanner scanner;
  g_autoptr (GPtrArray) header = find_header (text, fields, &scanner);
  g_autoptr (PerilCsv) csv = g_new0 (PerilCsv, 1);

  csv->rows = g_ptr_array_new_with_free_func ((GDestroyNotify) g_strfreev);
  csv->numbers = g_array_new (FALSE, FALSE, sizeof (guint));
  if (header != NULL)
    return read_rows (csv, &scanner, header, fields, most_rows, error) ? g_steal_pointer (&csv) : NULL;

  g_autoptr (GString) headings = g_string_new (NULL);
  peril_csv_append_headings (headings, fields);
  peril_refuse (error, _ ("There is no header row. It should name the columns, like this: %s"),
                g_strchomp (headings->str));
  return NULL;
}

void
peril_csv_free (PerilCsv *csv)
{
  g_ptr_array_unref (csv->rows);
  g_array_unref (csv->numbers);
  g_free (csv->ignored);
  g_free (csv);
}

gboolean
peril_csv_blame (const PerilCsv *csv, guint row, GError **error)
{
  return blame_row (g_array_index (csv->numbers, guint, row), error);
}

void
peril_csv_append_text (GString *out, const char *text)
{
  if (text == NULL || *text == '\0')
    return;

  g_autoptr (GString) cell = g_string_new (strchr (FORMULA_STARTS "'", *text) != NULL ? "'" : "");
  peril_text_append_visible (cell, text, "\n");
  if (strpbrk (cell->str, SEPARATORS "\"\n") == NULL)
    g_string_append (out, cell->str);
  else
    {
      g_string_replace (cell, "\"", "\"\"", 0);
      g_string_append_printf (out, "\"%s\"", cell->str);
    }
}

void
peril_csv_append_headings (GString *out, const PerilField *fields)
{
  for (; fields->name != NULL; fields++)
    g_string_append_printf (out, "%s%c", fields->name, fields[1].name != NULL ? ',' : '\n');
}

void
peril_csv_append_values (GString *out, const PerilValues *values)
{
  for (guint i = 0; i < values->length; i++)
    {
      const char *text = values->items[i].text;

      if (values->fields[i].kind == PERIL_FIELD_WHOLE && text != NULL)
        g_string_append (out, text);
      else
        peril_csv_append_text (out, text);
      g_string_append_c (out, i + 1 < values->length ? ',' : '\n');
    }
}
