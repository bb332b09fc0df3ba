/* Small things that every part of the window needs. */
#pragma once

#include <adwaita.h>

#include "base/i18n.h"

#define PERIL_RESOURCE(path) "/org/peril/Peril/" path

/* A label that starts at the left and wraps. @classes are separated by spaces, and may be NULL. */
GtkWidget *peril_label_new (const char *text, const char *classes);

/* The same, cut to one line. */
GtkWidget *peril_line_new (const char *text, const char *classes);

/* A name to start a line with: cut to @most_chars, and set apart if it may run from right to left. */
char *peril_name_for_line (const char *name, int most_chars);

/* Sets the text, and hides the label if that is NULL or empty. */
void peril_label_show (GtkLabel *label, const char *text);

/* Clicking these buttons leaves the cursor where it is, so that the referee can go on typing. */
GtkWidget *peril_button_new (const char *label, const char *classes);
GtkWidget *peril_icon_button_new (const char *icon, const char *name, const char *classes);

void peril_widget_add_classes (GtkWidget *widget, const char *classes);
void peril_widget_set_class (gpointer widget, const char *name, gboolean set);
void peril_widget_set_accessible_name (gpointer widget, const char *name);
void peril_widget_remove_children (gpointer widget);

GdkRGBA peril_widget_get_colour (GtkWidget *widget);

/* Makes the text colour, at @alpha, the source for drawing. */
void peril_widget_set_source (GtkWidget *widget, cairo_t *cr, double alpha);

/* The height of a line of text, by which drawings grow with the font. */
int peril_widget_get_line_height (GtkWidget *widget);

/* Says something in passing, in the window that @widget is in or belongs to. */
void peril_toast (GtkWidget *widget, const char *text);

/* A popover for a small form. */
GtkWidget *peril_popover_new (GtkWidget *content);

/* Builds the popover only when it is first opened, which start-up can do without. */
void peril_menu_button_set_lazy_menu (GtkMenuButton *button, GMenuModel *menu);

/* Adds an item whose label is plain text. */
void peril_menu_add (GMenu *menu, const char *label, const char *action, GVariant *target);

/* Names a drop-down of strings, and lets it be narrower than they are. */
void peril_drop_down_ellipsize (GtkDropDown *drop_down, const char *name);

void peril_signal_new_bare (const char *name, gpointer klass);

/* Calls @handler on @object, and no longer once that is gone. */
#define peril_connect(instance, signal, handler, object)                                                     \
  g_signal_connect_object (instance, signal, G_CALLBACK (handler), object, G_CONNECT_SWAPPED)
