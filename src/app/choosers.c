#include "config.h"

#include "app/choosers.h"

#include "games/games.h"

typedef struct
{
  PerilPathFunc chosen;
  GWeakRef owner;
  char *path;
} Choice;

static GtkWindow *
get_window (GtkWidget *widget)
{
  return GTK_WINDOW (gtk_widget_get_root (widget));
}

static Choice *
choice_new (PerilPathFunc chosen, gpointer owner, const char *path)
{
  Choice *choice = g_memdup2 (&(Choice){ .chosen = chosen, .path = g_strdup (path) }, sizeof (Choice));

  g_weak_ref_init (&choice->owner, owner);
  return choice;
}

static void
free_choice (gpointer data, GClosure *closure)
{
  g_weak_ref_clear (&((Choice *) data)->owner);
  g_free (((Choice *) data)->path);
  g_free (data);
}

static void
deliver (Choice *choice)
{
  g_autoptr (GObject) owner = g_weak_ref_get (&choice->owner);

  if (owner != NULL && choice->path != NULL)
    choice->chosen (owner, choice->path);
}

static void
on_file_response (GtkFileChooser *chooser, int response, Choice *choice)
{
  g_autoptr (GFile) file = response == GTK_RESPONSE_ACCEPT ? gtk_file_chooser_get_file (chooser) : NULL;

  choice->path = file != NULL ? g_file_get_path (file) : NULL;
  deliver (choice);
  g_object_unref (chooser);
}

void
peril_choose_file (GtkWidget *parent, const char *title, const char *const *suffixes, const char *name,
                   PerilPathFunc chosen, gpointer owner)
{
  GtkFileChooserNative *chooser = gtk_file_chooser_native_new (
      title, get_window (parent), name != NULL ? GTK_FILE_CHOOSER_ACTION_SAVE : GTK_FILE_CHOOSER_ACTION_OPEN,
      NULL, NULL);

  if (name != NULL)
    {
      g_autofree char *plain = g_strdelimit (g_strdup (name), "/", '-');

      gtk_file_chooser_set_current_name (GTK_FILE_CHOOSER (chooser), plain);
    }
  else
    {
      g_autoptr (GtkFileFilter) fitting =
          g_object_new (GTK_TYPE_FILE_FILTER, "name", _ ("Suitable Files"), NULL);
      g_autoptr (GtkFileFilter) all = g_object_new (GTK_TYPE_FILE_FILTER, "name", _ ("All Files"), NULL);

      for (; *suffixes != NULL; suffixes++)
        gtk_file_filter_add_suffix (fitting, *suffixes);
      gtk_file_filter_add_pattern (all, "*");
      gtk_file_chooser_add_filter (GTK_FILE_CHOOSER (chooser), fitting);
      gtk_file_chooser_add_filter (GTK_FILE_CHOOSER (chooser), all);
    }

  g_signal_connect_data (chooser, "response", G_CALLBACK (on_file_response), choice_new (chosen, owner, NULL),
                         free_choice, 0);
  gtk_native_dialog_set_modal (GTK_NATIVE_DIALOG (chooser), TRUE);
  gtk_native_dialog_show (GTK_NATIVE_DIALOG (chooser));
}

void
peril_alert (GtkWidget *parent, const char *heading, const char *body, const char *remedy,
             PerilPathFunc chosen, const char *path)
{
  AdwMessageDialog *alert = ADW_MESSAGE_DIALOG (adw_message_dialog_new (get_window (parent), heading, body));

  adw_message_dialog_add_response (alert, "close", _ ("_Close"));
  if (remedy != NULL)
    {
      adw_message_dialog_add_response (alert, "remedy", remedy);
      adw_message_dialog_set_response_appearance (alert, "remedy", ADW_RESPONSE_SUGGESTED);
      g_signal_connect_data (alert, "response::remedy", G_CALLBACK (deliver),
                             choice_new (chosen, parent, path), free_choice, G_CONNECT_SWAPPED);
    }
  gtk_window_present (GTK_WINDOW (alert));
}

void
peril_show_about (GtkWidget *parent)
{
  AdwAboutWindow *about =
      g_object_new (ADW_TYPE_ABOUT_WINDOW, "transient-for", get_window (parent), "application-name", "Peril",
                    "application-icon", PERIL_APP_ID, "version", PERIL_VERSION, "developer-name",
                    _ ("The Peril contributors"), "license-type", GTK_LICENSE_MIT_X11, "comments",
                    _ ("A referee’s desk for falls, fire, water, poison and hunger."), "translator-credits",
                    _ ("translator-credits"), NULL);

  for (const PerilGame *const *game = peril_games; *game != NULL; game++)
    {
      g_autofree char *text =
          g_markup_printf_escaped ("%s%s%s", _ ((*game)->credit), (*game)->notice != NULL ? "\n\n" : "",
                                   (*game)->notice != NULL ? (*game)->notice : "");

      adw_about_window_add_legal_section (about, _ ((*game)->label), NULL, GTK_LICENSE_CUSTOM, text);
    }
  gtk_window_present (GTK_WINDOW (about));
}

void
peril_show_shortcuts (GtkWidget *parent)
{
  g_autoptr (GtkBuilder) builder = gtk_builder_new_from_resource (PERIL_RESOURCE ("ui/shortcuts.ui"));
  GtkWindow *window = GTK_WINDOW (gtk_builder_get_object (builder, "shortcuts"));

  gtk_window_set_transient_for (window, get_window (parent));
  gtk_window_present (window);
}
