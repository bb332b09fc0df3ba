#include "session/format.h"

#include "base/text.h"

/* Whether @at needs a backslash. A full stop or a hyphen is markup only where it could open a list item. */
static gboolean
is_markup (const char *text, const char *at)
{
  if (strchr ("-+.)=", *at) != NULL)
    return strspn (text, "0123456789 ") == (gsize) (at - text);
  return strchr ("\\`*_[]|~#$", *at) != NULL;
}

static void
append_escaped (GString *out, const char *text)
{
  g_autoptr (GString) visible = g_string_new (NULL);

  peril_text_append_visible (visible, text, " ");
  for (const char *at = visible->str; *at != '\0'; at++)
    if (*at == '<')
      g_string_append (out, "&lt;");
    else if (*at == '>')
      g_string_append (out, "&gt;");
    else if (*at == '&')
      g_string_append (out, "&amp;");
    else
      g_string_append_c (is_markup (visible->str, at) ? g_string_append_c (out, '\\') : out, *at);
}

static void
wrap (GString *out, const char *before, const char *text, const char *after)
{
  append_escaped (g_string_append (out, before), text);
  g_string_append (out, after);
}

static void
begin (GString *out, const char *title, const char *subtitle, gboolean for_players)
{
  wrap (out, "# ", title, "\n\n");
  wrap (out, "", subtitle, "\n\n");
}

static void
date (GString *out, const char *text)
{
  wrap (out, "## ", text, "\n\n");
}

static void
append_passage (GString *out, const PerilPassage *passage, GString *line)
{
  g_autofree char *heading = peril_passage_describe (passage);

  if (*heading != '\0')
    wrap (out, "> ", heading, "\n>\n");
  for (guint i = 0; i < passage->steps->len; i++)
    {
      peril_format_describe_step (g_string_truncate (line, 0), passage->steps->pdata[i]);
      wrap (out, "> - ", line->str, "\n");
    }
  g_string_append_c (out, '\n');
}

static void
append_event (GString *out, const PerilEvent *event, gboolean undone)
{
  g_autoptr (GString) line = g_string_new (NULL);

  wrap (out, undone ? "### ~~" : "### ", event->title, undone ? "~~\n\n" : "\n\n");
  peril_format_describe_moment (line, event, undone);
  wrap (out, "*", line->str, "*\n\n");

  for (guint i = 0; i < event->results->len; i++)
    {
      const PerilResult *result = event->results->pdata[i];

      g_string_append (out, "- ");
      if (result->who != NULL)
        wrap (out, "**", result->who, ":** ");
      append_escaped (out, result->text);
      if (result->totals != NULL)
        wrap (out, " (", result->totals, ")");
      g_string_append (out, i + 1 < event->results->len ? "\n" : "\n\n");
    }
  if (event->stop != NULL)
    wrap (out, "", event->stop, "\n\n");
  for (guint i = 0; i < event->passages->len; i++)
    append_passage (out, event->passages->pdata[i], line);
}

const PerilFormat peril_format_markdown = {
  .name = "markdown", .extension = "md", .begin = begin, .date = date, .event = append_event
};
