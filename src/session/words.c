#include "session/words.h"

#include "base/text.h"

/* Turns to spaces what separates words, and what JSON would escape. */
static char *
blank_separators (char *text)
{
  for (char *at = text; *at != '\0'; at++)
    if (g_ascii_iscntrl (*at) || strchr ("\"\\,:;()", *at) != NULL)
      *at = ' ';
  return text;
}

char *
peril_tag_for_character (int id)
{
  return g_strdup_printf (" @%d ", id);
}

char *
peril_tag_for_hazard (const char *name)
{
  return blank_separators (g_strdup_printf (" #%s ", name));
}

static void
append_tag (GString *tags, char *tag)
{
  g_string_append (tags, tag + 1);
  g_free (tag);
}

char *
peril_event_list_tags (const PerilEvent *event)
{
  GString *tags = g_string_new (" ");

  for (guint i = 0; i < event->results->len; i++)
    {
      const PerilResult *result = event->results->pdata[i];

      if (result->id != 0)
        append_tag (tags, peril_tag_for_character (result->id));
    }
  for (guint i = 0; i < event->hazards->len; i++)
    append_tag (tags, peril_tag_for_hazard (event->hazards->pdata[i]));
  return g_string_free (tags, FALSE);
}

GStrv
peril_split_words (const char *text)
{
  g_autofree char *folded =
      blank_separators (g_str_is_ascii (text) ? g_ascii_strdown (text, -1) : peril_text_fold (text));
  GStrv words = g_strsplit (folded, " ", -1);
  guint kept = 0;

  for (guint i = 0; words[i] != NULL; i++)
    if (*words[i] != '\0')
      words[kept++] = words[i];
    else
      g_free (words[i]);
  words[kept] = NULL;
  return words;
}

typedef struct
{
  GString *list;
  GHashTable *texts; /* those already split: a long advance repeats a few */
  GHashTable *words;
} Collector;

static void
collect (Collector *collector, const char *text)
{
  if (text == NULL || !g_hash_table_add (collector->texts, (char *) text))
    return;

  g_autofree char **words = peril_split_words (text);
  for (char **word = words; *word != NULL; word++)
    if (g_hash_table_add (collector->words, *word))
      g_string_append (collector->list->len > 0 ? g_string_append_c (collector->list, ' ') : collector->list,
                       *word);
}

static void
collect_passage (Collector *collector, const PerilPassage *passage)
{
  collect (collector, passage->cause);
  for (guint i = 0; i < passage->steps->len; i++)
    {
      const PerilStep *step = passage->steps->pdata[i];

      collect (collector, step->text);

      /* The name of a band is worth finding; a running total is not. */
      if (step->dice != NULL)
        collect (collector, step->result);
    }
}

char *
peril_event_list_words (const PerilEvent *event)
{
  g_autoptr (GHashTable) texts = g_hash_table_new (g_str_hash, g_str_equal);
  g_autoptr (GHashTable) words = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  Collector collector = { g_string_new (NULL), texts, words };

  collect (&collector, event->title);
  for (guint i = 0; i < event->results->len; i++)
    {
      const PerilResult *result = event->results->pdata[i];

      collect (&collector, result->who);
      collect (&collector, result->text);
      collect (&collector, result->players);
    }
  for (guint i = 0; i < event->passages->len; i++)
    collect_passage (&collector, event->passages->pdata[i]);
  return g_string_free (collector.list, FALSE);
}
