/* Plain text, for a terminal or a chat. Its wording is also what the other formats mark up. */
#include "session/format.h"

#include "base/text.h"

void
peril_format_describe_moment (GString *out, const PerilEvent *event, gboolean undone)
{
  g_autofree char *clock = peril_clock_describe (event->clock);

  if (event->number != 0)
    g_string_append_printf (out, "#%u · ", event->number);
  g_string_append (out, clock);
  if (event->secret)
    g_string_append_printf (out, " · %s", _ ("secret"));
  if (undone)
    g_string_append_printf (out, " · %s", _ ("undone"));
}

void
peril_format_describe_working (GString *out, const PerilStep *step)
{
  const char *const parts[] = { step->detail, step->basis };
  gsize start = out->len;

  if (step->dice != NULL)
    peril_dice_describe (step->dice, out);
  for (guint i = 0; i < G_N_ELEMENTS (parts); i++)
    if (parts[i] != NULL)
      g_string_append (out->len > start ? g_string_append (out, "; ") : out, parts[i]);
}

void
peril_format_describe_step (GString *out, const PerilStep *step)
{
  gsize bare = g_string_append (out, step->text)->len;

  peril_format_describe_working (g_string_append (out, " ["), step);
  if (out->len > bare + 2)
    g_string_append_c (out, ']');
  else
    g_string_truncate (out, bare);
  if (step->result != NULL)
    g_string_append (g_string_append (out, ": "), step->result);
}

static void
append_line (GString *out, const char *indent, const char *text)
{
  peril_text_append_visible (g_string_append (out, indent), text, "\n      ");
  g_string_append_c (out, '\n');
}

static void
begin (GString *out, const char *title, const char *subtitle, gboolean for_players)
{
  append_line (out, "", title);
  append_line (out, "", subtitle);
  g_string_append_c (out, '\n');
}

static void
date (GString *out, const char *text)
{
  append_line (out, "== ", text);
  g_string_append_c (out, '\n');
}

static void
append_passage (GString *out, const PerilPassage *passage, GString *line)
{
  g_autofree char *heading = peril_passage_describe (passage);

  if (*heading != '\0')
    append_line (out, "  · ", heading);
  for (guint i = 0; i < passage->steps->len; i++)
    {
      peril_format_describe_step (g_string_truncate (line, 0), passage->steps->pdata[i]);
      append_line (out, "      ", line->str);
    }
}

static void
append_event (GString *out, const PerilEvent *event, gboolean undone)
{
  g_autoptr (GString) line = g_string_new (event->title);

  peril_format_describe_moment (g_string_append (line, "  ("), event, undone);
  append_line (out, "", g_string_append_c (line, ')')->str);

  for (guint i = 0; i < event->results->len; i++)
    {
      const PerilResult *result = event->results->pdata[i];
      g_autofree char *text = peril_result_describe (result);

      g_string_assign (line, text);
      if (result->totals != NULL)
        g_string_append_printf (line, "  (%s)", result->totals);
      append_line (out, "  ", line->str);
    }
  if (event->stop != NULL)
    append_line (out, "  ", event->stop);
  for (guint i = 0; i < event->passages->len; i++)
    append_passage (out, event->passages->pdata[i], line);
  g_string_append_c (out, '\n');
}

const PerilFormat peril_format_text = {
  .name = "text", .extension = "txt", .begin = begin, .date = date, .event = append_event
};
