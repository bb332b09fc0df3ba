#include "app/hazard-view.h"

#include "app/action-page.h"
#include "app/wrap.h"
#include "model/catalog.h"

struct _PerilHazardView
{
  GtkBox parent_instance;
  GtkWidget *hazard_tabs;
  GtkWidget *referee_tabs;
  GtkMenuButton *add_button;
  GMenuModel *add_menu;
  GtkBox *stack;
  PerilActionPage *page; /* the one that is not hidden */
  GtkWidget *referee;    /* the last of the hazard tabs */
  GtkWidget *referee_choice;
  PerilDesk *desk;
  GHashTable *pages; /* by action */
};

G_DEFINE_FINAL_TYPE (PerilHazardView, peril_hazard_view, GTK_TYPE_BOX)

void
peril_hazard_view_start_typing (PerilHazardView *self)
{
  peril_action_page_start_typing (self->page);
}

static void show_tab (PerilHazardView *self, GtkWidget *tab);

static GtkWidget *
add_tab (PerilHazardView *self, GtkWidget *tabs, const char *label, const char *icon,
         const PerilAction *action)
{
  GtkWidget *tab = g_object_new (GTK_TYPE_TOGGLE_BUTTON, "label", label, "group",
                                 gtk_widget_get_first_child (tabs), "focus-on-click", FALSE, NULL);

  if (icon != NULL)
    {
      g_autofree char *name = g_strdup_printf ("peril-%s-symbolic", icon);
      GtkWidget *content = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 6);
      GtkWidget *text = peril_line_new (label, NULL);

      gtk_label_set_max_width_chars (GTK_LABEL (text), 20);
      gtk_box_append (GTK_BOX (content), gtk_image_new_from_icon_name (name));
      gtk_box_append (GTK_BOX (content), text);
      gtk_button_set_child (GTK_BUTTON (tab), content);
    }

  gtk_widget_add_css_class (tab, "flat");
  peril_widget_set_accessible_name (tab, label);
  g_object_set_data (G_OBJECT (tab), "action", (gpointer) action);
  peril_connect (tab, "clicked", show_tab, self);
  peril_wrap_append (tabs, tab);
  return tab;
}

static void
add_referee_tabs (PerilHazardView *self)
{
  const GPtrArray *actions = peril_catalog_get (peril_desk_get_game (self->desk))->referee_actions;

  for (guint i = 0; i < actions->len; i++)
    add_tab (self, self->referee_tabs, peril_action_get_label (actions->pdata[i]), NULL, actions->pdata[i]);
  self->referee_choice = gtk_widget_get_first_child (self->referee_tabs);
}

static void
show_tab (PerilHazardView *self, GtkWidget *tab)
{
  if (tab == self->referee && self->referee_choice == NULL)
    add_referee_tabs (self);
  if (gtk_widget_get_parent (tab) == self->referee_tabs)
    self->referee_choice = tab;
  gtk_toggle_button_set_active (GTK_TOGGLE_BUTTON (tab), TRUE);
  gtk_widget_set_visible (self->referee_tabs, tab == self->referee || tab == self->referee_choice);
  if (tab == self->referee)
    gtk_toggle_button_set_active (GTK_TOGGLE_BUTTON (tab = self->referee_choice), TRUE);

  PerilAction *action = g_object_get_data (G_OBJECT (tab), "action");
  GtkWidget *page = g_hash_table_lookup (self->pages, action);

  if (page == NULL)
    {
      page = GTK_WIDGET (
          peril_action_page_new (self->desk, action, g_object_get_data (G_OBJECT (tab), "hazard")));
      g_hash_table_insert (self->pages, action, page);
      gtk_box_append (self->stack, page);
    }
  if (self->page != NULL)
    gtk_widget_set_visible (GTK_WIDGET (self->page), GTK_WIDGET (self->page) == page);
  gtk_widget_set_visible (page, TRUE);
  self->page = PERIL_ACTION_PAGE (page);
  if (gtk_widget_get_root (page) != NULL)
    peril_hazard_view_start_typing (self);
}

/* Returns the tab to show: that of a hazard not @known before, which the referee has just made or edited;
 * or else the one @chosen, or the first. */
static GtkWidget *
add_hazard_tabs (PerilHazardView *self, const PerilAction *chosen, GHashTable *known)
{
  const GPtrArray *hazards = peril_hazard_rack_list (peril_desk_get_hazards (self->desk));
  GtkWidget *kept = NULL, *fresh = NULL;

  for (guint i = 0; i < hazards->len; i++)
    {
      const PerilHazard *hazard = hazards->pdata[i];
      GtkWidget *tab =
          add_tab (self, self->hazard_tabs, peril_hazard_get_label (hazard), hazard->icon, hazard->action);

      g_object_set_data (G_OBJECT (tab), "hazard", (gpointer) hazard);
      if (kept == NULL || hazard->action == chosen)
        kept = tab;
      if (g_hash_table_size (known) > 0 && !g_hash_table_contains (known, hazard->action))
        fresh = tab;
    }
  self->referee = add_tab (self, self->hazard_tabs, _ ("Referee"), "referee", NULL);
  return fresh != NULL ? fresh : kept;
}

static void
update_tabs (PerilHazardView *self)
{
  g_autoptr (GHashTable) known = g_hash_table_new (NULL, NULL);
  const PerilAction *chosen = NULL;

  for (GtkWidget *tab; (tab = gtk_widget_get_first_child (self->hazard_tabs)) != NULL;
       gtk_widget_unparent (tab))
    {
      g_hash_table_add (known, g_object_get_data (G_OBJECT (tab), "action"));
      if (gtk_toggle_button_get_active (GTK_TOGGLE_BUTTON (tab)))
        chosen = g_object_get_data (G_OBJECT (tab), "action");
    }
  gboolean was_secret =
      chosen != NULL && chosen->definition != NULL && peril_action_page_is_secret (self->page);

  /* A hazard that has been edited has a new form, which must not give away what the old one hid. */
  GtkWidget *tab = add_hazard_tabs (self, chosen, known);
  show_tab (self, tab);
  peril_action_page_fill (
      self->page, NULL,
      was_secret && !g_hash_table_contains (known, g_object_get_data (G_OBJECT (tab), "action")));
}

void
peril_hazard_view_choose (PerilHazardView *self, guint number)
{
  GtkWidget *tab = number == 0 ? self->referee : gtk_widget_get_first_child (self->hazard_tabs);

  for (; number > 1 && tab != self->referee; number--)
    tab = gtk_widget_get_next_sibling (tab);
  show_tab (self, tab);
}

static void
take_offer (PerilHazardView *self)
{
  const PerilEvent *event = peril_desk_get_shown (self->desk, NULL);

  for (GtkWidget *tab = gtk_widget_get_first_child (self->hazard_tabs); tab != NULL;
       tab = gtk_widget_get_next_sibling (tab))
    if (g_object_get_data (G_OBJECT (tab), "action") == event->offer.action)
      {
        show_tab (self, tab);
        peril_action_page_fill (self->page, event->offer.pairs, event->secret);
      }
}

static void
dispose (GObject *object)
{
  g_clear_object (&PERIL_HAZARD_VIEW (object)->desk);
  g_clear_pointer (&PERIL_HAZARD_VIEW (object)->pages, g_hash_table_unref);
  G_OBJECT_CLASS (peril_hazard_view_parent_class)->dispose (object);
}

static void
peril_hazard_view_class_init (PerilHazardViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = dispose;
  g_type_ensure (peril_wrap_get_type ());
  gtk_widget_class_set_template_from_resource (widget_class, PERIL_RESOURCE ("ui/hazard-view.ui"));
  gtk_widget_class_bind_template_child (widget_class, PerilHazardView, hazard_tabs);
  gtk_widget_class_bind_template_child (widget_class, PerilHazardView, referee_tabs);
  gtk_widget_class_bind_template_child (widget_class, PerilHazardView, add_button);
  gtk_widget_class_bind_template_child (widget_class, PerilHazardView, add_menu);
  gtk_widget_class_bind_template_child (widget_class, PerilHazardView, stack);
}

static void
peril_hazard_view_init (PerilHazardView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  peril_menu_button_set_lazy_menu (self->add_button, self->add_menu);
  self->pages = g_hash_table_new (NULL, NULL);
}

PerilHazardView *
peril_hazard_view_new (PerilDesk *desk)
{
  PerilHazardView *self = g_object_new (peril_hazard_view_get_type (), NULL);
  self->desk = g_object_ref (desk);
  peril_connect (desk, "offered", take_offer, self);
  peril_connect (peril_desk_get_hazards (desk), "changed", update_tabs, self);
  update_tabs (self);
  return self;
}
