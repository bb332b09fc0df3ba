#include "app/widgets.h"

void
peril_widget_add_classes (GtkWidget *widget, const char *classes)
{
  g_auto (GStrv) names = g_strsplit (classes != NULL ? classes : "", " ", -1);

  for (char **name = names; *name != NULL; name++)
    gtk_widget_add_css_class (widget, *name);
}

static GtkWidget *
label_new (const char *text, const char *classes)
{
  GtkWidget *label = gtk_label_new (text);

  gtk_label_set_xalign (GTK_LABEL (label), 0);
  peril_widget_add_classes (label, classes);
  return label;
}

GtkWidget *
peril_label_new (const char *text, const char *classes)
{
  GtkWidget *label = label_new (text, classes);

  gtk_label_set_wrap (GTK_LABEL (label), TRUE);
  gtk_label_set_wrap_mode (GTK_LABEL (label), PANGO_WRAP_WORD_CHAR);
  return label;
}

GtkWidget *
peril_line_new (const char *text, const char *classes)
{
  GtkWidget *label = label_new (text, classes);

  gtk_label_set_ellipsize (GTK_LABEL (label), PANGO_ELLIPSIZE_END);
  return label;
}

char *
peril_name_for_line (const char *name, int most_chars)
{
  gboolean is_long = g_utf8_strlen (name, -1) > most_chars;
  g_autofree char *cut = is_long ? g_utf8_substring (name, 0, most_chars - 1) : g_strdup (name);
  gboolean may_turn = FALSE;

  for (const char *at = cut; *at != '\0'; at = g_utf8_next_char (at))
    may_turn |= g_utf8_get_char (at) >= 0x0590; /* where Hebrew starts */
  return g_strconcat (may_turn ? "\u200e\u2068" : "", cut, is_long ? "…" : "", may_turn ? "\u2069" : "",
                      NULL);
}

void
peril_label_show (GtkLabel *label, const char *text)
{
  if (text == NULL)
    text = "";
  if (!g_str_equal (gtk_label_get_text (label), text))
    gtk_label_set_text (label, text);
  gtk_widget_set_visible (GTK_WIDGET (label), *text != '\0');
}

static GtkWidget *
finish_button (GtkWidget *button, const char *classes)
{
  gtk_widget_set_focus_on_click (button, FALSE);
  gtk_widget_set_valign (button, GTK_ALIGN_CENTER);
  peril_widget_add_classes (button, classes);
  return button;
}

GtkWidget *
peril_button_new (const char *label, const char *classes)
{
  return finish_button (gtk_button_new_with_label (label), classes);
}

GtkWidget *
peril_icon_button_new (const char *icon, const char *name, const char *classes)
{
  GtkWidget *button = gtk_button_new_from_icon_name (icon);

  gtk_widget_set_tooltip_text (button, name);
  peril_widget_set_accessible_name (button, name);
  return finish_button (button, classes);
}

void
peril_widget_set_class (gpointer widget, const char *name, gboolean set)
{
  (set ? gtk_widget_add_css_class : gtk_widget_remove_css_class) (GTK_WIDGET (widget), name);
}

void
peril_widget_set_accessible_name (gpointer widget, const char *name)
{
  /* These are boxes around the button that takes the focus. */
  if (GTK_IS_MENU_BUTTON (widget) || GTK_IS_DROP_DOWN (widget))
    peril_widget_set_accessible_name (gtk_widget_get_first_child (widget), name);
  gtk_accessible_reset_relation (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_RELATION_LABELLED_BY);
  gtk_accessible_update_property (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
}

void
peril_widget_remove_children (gpointer widget)
{
  for (GtkWidget *child; (child = gtk_widget_get_last_child (GTK_WIDGET (widget))) != NULL;)
    gtk_widget_unparent (child);
}

GdkRGBA
peril_widget_get_colour (GtkWidget *widget)
{
  GdkRGBA colour;

  /* gtk_widget_get_color() is newer than Debian 12. */
  gtk_style_context_get_color (gtk_widget_get_style_context (widget), &colour);
  return colour;
}

void
peril_widget_set_source (GtkWidget *widget, cairo_t *cr, double alpha)
{
  GdkRGBA colour = peril_widget_get_colour (widget);

  cairo_set_source_rgba (cr, colour.red, colour.green, colour.blue, colour.alpha * alpha);
}

int
peril_widget_get_line_height (GtkWidget *widget)
{
  PangoFontMetrics *metrics = pango_context_get_metrics (gtk_widget_get_pango_context (widget), NULL, NULL);
  int height =
      PANGO_PIXELS (pango_font_metrics_get_ascent (metrics) + pango_font_metrics_get_descent (metrics));

  pango_font_metrics_unref (metrics);
  return height;
}

void
peril_toast (GtkWidget *widget, const char *text)
{
  GtkWindow *window = GTK_WINDOW (gtk_widget_get_root (widget));

  while (gtk_window_get_transient_for (window) != NULL)
    window = gtk_window_get_transient_for (window);
  gtk_widget_activate_action (GTK_WIDGET (window), "win.toast", "s", text);
}

GtkWidget *
peril_popover_new (GtkWidget *content)
{
  GtkWidget *clamp = g_object_new (ADW_TYPE_CLAMP, "child", content, "maximum-size", 300,
                                   "tightening-threshold", 300, "width-request", 300, NULL);

  gtk_widget_add_css_class (content, "small-form");
  return g_object_new (GTK_TYPE_POPOVER, "child", clamp, NULL);
}

static void
create_menu (GtkMenuButton *button, gpointer menu)
{
  if (gtk_menu_button_get_popover (button) == NULL)
    gtk_menu_button_set_menu_model (button, menu);
}

void
peril_menu_button_set_lazy_menu (GtkMenuButton *button, GMenuModel *menu)
{
  gtk_menu_button_set_create_popup_func (button, create_menu, g_object_ref (menu), g_object_unref);
  peril_widget_set_accessible_name (button, gtk_widget_get_tooltip_text (GTK_WIDGET (button)));
}

void
peril_menu_add (GMenu *menu, const char *label, const char *action, GVariant *target)
{
  g_autoptr (GString) plain = g_string_new (label);

  g_string_replace (plain, "_", "__", 0);

  g_autoptr (GMenuItem) item = g_menu_item_new (plain->str, NULL);
  g_menu_item_set_action_and_target_value (item, action, target);
  g_menu_append_item (menu, item);
}

static void
bind_string (GtkListItemFactory *factory, GtkListItem *item)
{
  gtk_list_item_set_child (
      item, peril_line_new (gtk_string_object_get_string (gtk_list_item_get_item (item)), NULL));
}

void
peril_drop_down_ellipsize (GtkDropDown *drop_down, const char *name)
{
  g_autoptr (GtkListItemFactory) factory = gtk_signal_list_item_factory_new ();

  g_signal_connect (factory, "bind", G_CALLBACK (bind_string), NULL);
  gtk_drop_down_set_list_factory (drop_down, gtk_drop_down_get_factory (drop_down));
  gtk_drop_down_set_factory (drop_down, factory);
  peril_widget_set_accessible_name (drop_down, name);
}

void
peril_signal_new_bare (const char *name, gpointer klass)
{
  g_signal_new (name, G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}
