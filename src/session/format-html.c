/* One page that needs no other file, and prints well. */
#include "session/format.h"

#include "base/text.h"

static const char style[] =
    "body{font:15px/1.45 system-ui,sans-serif;color:#241f31;background:#fff;max-width:48em;margin:2em "
    "auto;padding:0 1em}\n"
    "h1{margin:0}h2{margin:1.6em 0 .4em;border-bottom:2px solid #c01c28;break-after:avoid}\n"
    "article{padding:.6em 0;border-bottom:1px solid #deddda;break-inside:avoid;overflow-wrap:anywhere}\n"
    "h3{margin:0 0 .2em;font-size:1.05em}h3 small,p small{float:right;margin-left:1em;font-weight:400}\n"
    "p{margin:.1em 0}small,th,td+td,header p{color:#5e5c64}.undone h3 span,.undone "
    "p{text-decoration:line-through}\n"
    "table{width:100%;margin-top:.4em;border-collapse:collapse;table-layout:fixed;font-size:.85em;background:"
    "#f6f5f4}\n"
    "th,td{padding:.15em .6em;text-align:left;vertical-align:top}th{padding-top:.4em}\n"
    "col{width:26%}col+col{width:56%}col+col+col{width:18%}td+td+td{text-align:right;color:inherit;font-"
    "weight:600}\n"
    "@media print{body{margin:0;max-width:none;font-size:10pt}}\n";

static void
wrap (GString *out, const char *before, const char *text, const char *after)
{
  g_string_append (out, before);
  if (strpbrk (text, "<>&\"'") == NULL)
    peril_text_append_visible (out, text, "<br>");
  else
    {
      g_autoptr (GString) visible = g_string_new (NULL);

      peril_text_append_visible (visible, text, "\n");

      g_autofree char *escaped = g_markup_escape_text (visible->str, -1);
      peril_text_append_visible (out, escaped, "<br>");
    }
  g_string_append (out, after);
}

static void
begin (GString *out, const char *title, const char *subtitle, gboolean for_players)
{
  wrap (out,
        "<!DOCTYPE html>\n<html>\n<head>\n<meta charset=\"utf-8\">\n<meta name=\"viewport\" "
        "content=\"width=device-width\">\n<title>",
        title, "</title>\n");
  g_string_append_printf (out, "<style>\n%s</style>\n</head>\n<body>\n", style);
  wrap (out, "<header><h1>", title, "</h1>");
  wrap (out, "<p>", subtitle, "</p></header>\n");
}

static void
date (GString *out, const char *text)
{
  wrap (out, "<h2>", text, "</h2>\n");
}

static void
append_passage (GString *out, const PerilPassage *passage, GString *line)
{
  g_autofree char *heading = peril_passage_describe (passage);

  if (*heading != '\0')
    wrap (out, "<tr><th colspan=\"3\">", heading, "</th></tr>\n");
  for (guint i = 0; i < passage->steps->len; i++)
    {
      const PerilStep *step = passage->steps->pdata[i];

      peril_format_describe_working (g_string_truncate (line, 0), step);
      if (line->len == 0 && step->result == NULL)
        wrap (out, "<tr><td colspan=\"3\">", step->text, "</td></tr>\n");
      else
        {
          wrap (out, "<tr><td>", step->text, "</td>");
          wrap (out, "<td>", line->str, "</td>");
          wrap (out, "<td>", step->result != NULL ? step->result : "", "</td></tr>\n");
        }
    }
}

static void
append_event (GString *out, const PerilEvent *event, gboolean undone)
{
  g_autoptr (GString) line = g_string_new (NULL);

  peril_format_describe_moment (line, event, undone);
  wrap (out, undone ? "<article class=\"undone\"><h3><span>" : "<article><h3><span>", event->title,
        "</span>");
  wrap (out, " <small>", line->str, "</small></h3>\n");

  for (guint i = 0; i < event->results->len; i++)
    {
      const PerilResult *result = event->results->pdata[i];

      g_string_append (out, "<p>");
      if (result->who != NULL)
        wrap (out, "<b>", result->who, ":</b> ");
      wrap (out, "", result->text, "");
      if (result->totals != NULL)
        wrap (out, " <small>", result->totals, "</small>");
      g_string_append (out, "</p>\n");
    }
  if (event->stop != NULL)
    wrap (out, "<p><i>", event->stop, "</i></p>\n");

  if (event->passages->len > 0)
    g_string_append (out, "<table><col><col><col>\n");
  for (guint i = 0; i < event->passages->len; i++)
    append_passage (out, event->passages->pdata[i], line);
  g_string_append (out, event->passages->len > 0 ? "</table></article>\n" : "</article>\n");
}

static void
end (GString *out)
{
  g_string_append (out, "</body>\n</html>\n");
}

const PerilFormat peril_format_html = {
  .name = "html", .extension = "html", .begin = begin, .date = date, .event = append_event, .end = end
};
