/* The toolkit's own windows. None of them is current in both the oldest and the newest GTK that Peril is
 * built with, so each is used here and nowhere else. */
#pragma once

#include "app/widgets.h"

typedef void (*PerilPathFunc) (gpointer owner, const char *path);

/* With a @name, it is a file to save. @chosen is called only if there is a choice and @owner, a GObject,
 * is still there. */
void peril_choose_file (GtkWidget *parent, const char *title, const char *const *suffixes, const char *name,
                        PerilPathFunc chosen, gpointer owner);

/* With a @remedy, the alert has a button that calls @chosen with @parent and @path. */
void peril_alert (GtkWidget *parent, const char *heading, const char *body, const char *remedy,
                  PerilPathFunc chosen, const char *path);

void peril_show_about (GtkWidget *parent);
void peril_show_shortcuts (GtkWidget *parent);
