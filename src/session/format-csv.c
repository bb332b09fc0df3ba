/* One row for each character's part in an event. The headings are the same in every language. */
#include "session/format.h"

#include "session/csv.h"

static void
begin (GString *out, const char *title, const char *subtitle, gboolean for_players)
{
  g_string_append (out, for_players
                            ? "time,clock,event,character,result\n"
                            : "time,clock,event,character,result,totals,working,number,secret,undone\n");
}

/* The breakdown of each character, by name; that of nobody is under "". */
static GHashTable *
gather_working (const PerilEvent *event)
{
  GHashTable *working =
      g_hash_table_new_full (g_str_hash, g_str_equal, NULL, (GDestroyNotify) g_ptr_array_unref);

  for (guint i = 0; i < event->passages->len; i++)
    {
      const PerilPassage *passage = event->passages->pdata[i];
      const char *who = passage->who != NULL ? passage->who : "";

      if (!g_hash_table_contains (working, who))
        g_hash_table_insert (working, (char *) who, g_ptr_array_new ());
      g_ptr_array_extend (g_hash_table_lookup (working, who), passage->steps, NULL, NULL);
    }
  return working;
}

static void
append_row (GString *out, const PerilEvent *event, const PerilResult *result, GHashTable *working,
            gboolean undone)
{
  const GPtrArray *steps = g_hash_table_lookup (working, result->who != NULL ? result->who : "");
  g_autofree char *clock = peril_clock_describe (event->clock);
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint i = 0; steps != NULL && i < steps->len; i++)
    peril_format_describe_step (i > 0 ? g_string_append (text, " | ") : text, steps->pdata[i]);

  const char *const cells[] = { event->time,  clock,          event->title, result->who,
                                result->text, result->totals, text->str };
  for (guint i = 0; i < (event->number != 0 ? G_N_ELEMENTS (cells) : 5); i++)
    peril_csv_append_text (i > 0 ? g_string_append_c (out, ',') : out, cells[i]);
  if (event->number != 0)
    g_string_append_printf (out, ",%u,%s,%s", event->number, event->secret ? "yes" : "no",
                            undone ? "yes" : "no");
  g_string_append_c (out, '\n');
}

static void
append_event (GString *out, const PerilEvent *event, gboolean undone)
{
  g_autoptr (GHashTable) working = gather_working (event);

  for (guint i = 0; i < event->results->len; i++)
    append_row (out, event, event->results->pdata[i], working, undone);
  if (event->results->len == 0)
    append_row (out, event, &(PerilResult){ 0 }, working, undone);
}

const PerilFormat peril_format_csv = {
  .name = "csv", .extension = "csv", .begin = begin, .event = append_event
};
