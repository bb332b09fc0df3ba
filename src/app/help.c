/* The pages are Markdown of the plainest kind: headings, paragraphs and lists, with **bold** and `code`. */
#include "app/help.h"

#include "app/dialog.h"

static char *
replace (char *text, const char *pattern, const char *replacement)
{
  g_autofree char *held = text;
  g_autoptr (GRegex) regex = g_regex_new (pattern, G_REGEX_MULTILINE, 0, NULL);

  return g_regex_replace (regex, held, -1, 0, replacement, 0, NULL);
}

static GtkWidget *
section_new (const char *markdown)
{
  GtkWidget *label = peril_label_new (NULL, "body");
  g_autofree char *markup = g_strstrip (g_markup_escape_text (markdown, -1));

  markup = replace (markup, "\\A#* ?(.*)$", "<span size='x-large' weight='heavy'>\\1</span>");
  markup = replace (markup, "(?<=.)\\n *(?=[^-\\n ])", " ");
  markup = replace (markup, "^- ", "• ");
  markup = replace (markup, "\\*\\*(.+?)\\*\\*", "<b>\\1</b>");
  markup = replace (markup, "`(.+?)`", "<tt>\\1</tt>");
  markup = replace (markup, "\\[(.+?)\\]\\(.+?\\)", "\\1");
  gtk_label_set_markup (GTK_LABEL (label), markup);
  return label;
}

static void
add_sections (PerilDialog *dialog, const char *page, const char *topic, gboolean on_topic)
{
  g_autofree char *path = g_strconcat (PERIL_RESOURCE ("docs/"), page, ".md", NULL);
  g_autoptr (GBytes) bytes = g_resources_lookup_data (path, 0, NULL);
  g_auto (GStrv) sections = g_strsplit (g_bytes_get_data (bytes, NULL), "\n## ", -1);
  g_autofree char *heading = g_strconcat (topic, "\n", NULL);

  for (char **section = sections; *section != NULL; section++)
    if (g_str_has_prefix (*section, heading) == on_topic)
      peril_dialog_add (dialog, section_new (*section));
}

void
peril_help_present (GtkWidget *parent, const PerilGame *game, const char *topic)
{
  g_autofree char *title = g_strdup_printf (_ ("Rules: %s"), _ (game->label));
  PerilDialog *dialog = peril_dialog_new (parent, title, NULL, NULL, NULL, NULL);

  for (int on_topic = TRUE; on_topic >= FALSE; on_topic--)
    {
      add_sections (dialog, game->name, topic, on_topic);
      add_sections (dialog, "every-game", topic, on_topic);
    }
  gtk_window_set_default_size (GTK_WINDOW (dialog), 640, -1);
  peril_dialog_present (dialog);
}
