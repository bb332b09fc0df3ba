#include "app/workspace.h"

#include "app/card.h"
#include "app/clock-bar.h"
#include "app/exchange.h"
#include "app/hazard-dialog.h"
#include "app/hazard-view.h"
#include "app/history-list.h"
#include "app/panes.h"
#include "app/party-list.h"
#include "app/prompt.h"
#include "app/rules-dialog.h"
#include "app/sheet-dialog.h"

struct _PerilWorkspace
{
  GtkBox parent_instance;
  PerilDesk *desk;
  GSimpleActionGroup *actions;
  GtkWidget *panes;
  GtkWidget *party;
  GtkWidget *middle;
  PerilHazardView *hazards;
  GtkWidget *card;
  PerilPrompt *prompt; /* made when first wanted */
  PerilHistoryList *history;
  PerilClockBar *clock;
};

G_DEFINE_FINAL_TYPE (PerilWorkspace, peril_workspace, GTK_TYPE_BOX)

void
peril_workspace_start_typing (PerilWorkspace *self)
{
  if (peril_desk_get_question (self->desk, NULL) != NULL)
    peril_prompt_ask (self->prompt);
  else
    peril_hazard_view_start_typing (self->hazards);
}

/* While a roll waits for its dice, nothing else may change what it is about. */
static gboolean
is_possible (PerilWorkspace *self, const char *action)
{
  const PerilIndex *index = peril_desk_get_session (self->desk)->index;
  const PerilState *state = peril_desk_get_state (self->desk);

  if (peril_desk_get_question (self->desk, NULL) != NULL)
    return g_strv_contains (PERIL_PAIRS ("undo", "start-typing"), action);
  if (g_str_equal (action, "undo"))
    return index->in_force->len > 0;
  if (g_str_equal (action, "redo"))
    return index->undone->len > 0;
  if (g_str_equal (action, "advance-to-next"))
    return peril_state_get_next (state) != NULL;
  return !g_str_equal (action, "export-party") || state->party->len > 0;
}

static void
update_actions (PerilWorkspace *self)
{
  g_auto (GStrv) names = g_action_group_list_actions (G_ACTION_GROUP (self->actions));

  for (char **name = names; *name != NULL; name++)
    g_simple_action_set_enabled (
        G_SIMPLE_ACTION (g_action_map_lookup_action (G_ACTION_MAP (self->actions), *name)),
        is_possible (self, *name));
}

static GtkWidget *
get_focus (PerilWorkspace *self)
{
  return gtk_root_get_focus (gtk_widget_get_root (GTK_WIDGET (self)));
}

/* After any event the next number typed starts afresh, unless the referee is at work elsewhere. */
static void
on_changed (PerilWorkspace *self)
{
  GtkWidget *focus = get_focus (self);

  update_actions (self);
  if (focus == NULL || gtk_widget_is_ancestor (focus, self->party)
      || gtk_widget_is_ancestor (focus, self->middle))
    peril_workspace_start_typing (self);
}

static void
on_asked (PerilWorkspace *self)
{
  gboolean asking = peril_desk_get_question (self->desk, NULL) != NULL;
  GtkWidget *const others[] = { self->party, GTK_WIDGET (self->hazards), GTK_WIDGET (self->clock) };

  if (!asking && gtk_widget_get_visible (self->card))
    return;
  if (self->prompt == NULL)
    gtk_box_append (GTK_BOX (self->middle), GTK_WIDGET (self->prompt = peril_prompt_new (self->desk)));
  gtk_widget_set_visible (GTK_WIDGET (self->prompt), asking);
  gtk_widget_set_visible (self->card, !asking);
  /* GTK 4.8 never tells an entry that it has lost the cursor if it is made insensitive first. */
  gtk_root_set_focus (gtk_widget_get_root (GTK_WIDGET (self)), NULL);
  for (guint i = 0; i < G_N_ELEMENTS (others); i++)
    gtk_widget_set_sensitive (others[i], !asking);
  peril_workspace_start_typing (self);
  update_actions (self);
}

/* In the middle of typing words, it is the typing that is to be undone. */
static void
undo (PerilWorkspace *self)
{
  GtkWidget *focus = get_focus (self);

  if (GTK_IS_TEXT (focus) && gtk_widget_has_css_class (gtk_widget_get_parent (focus), "prose")
      && gtk_text_get_text_length (GTK_TEXT (focus)) > 0
      && !gtk_editable_get_selection_bounds (GTK_EDITABLE (focus), NULL, NULL))
    gtk_widget_activate_action (focus, "text.undo", NULL);
  else
    peril_desk_undo (self->desk);
}

static void
choose_hazard (PerilWorkspace *self, GVariant *number)
{
  peril_hazard_view_choose (self->hazards, g_variant_get_int32 (number));
}

static void
tick (PerilWorkspace *self, GVariant *number)
{
  const GPtrArray *party = peril_desk_get_state (self->desk)->party;
  guint index = g_variant_get_int32 (number) - 1;
  int id = index < party->len ? ((PerilCharacter *) party->pdata[index])->id : 0;

  if (id != 0)
    peril_desk_tick (self->desk, id, !peril_desk_is_ticked (self->desk, id));
}

static void
tick_all (PerilWorkspace *self, GVariant *ticked)
{
  peril_desk_tick_all (self->desk, g_variant_get_boolean (ticked));
}

static void
advance (PerilWorkspace *self, GVariant *text)
{
  PerilDuration duration;

  if (peril_duration_parse (g_variant_get_string (text, NULL), &duration, NULL))
    peril_desk_advance (self->desk,
                        peril_duration_to_seconds (
                            duration, peril_rules_get_round (peril_desk_get_state (self->desk)->rules)));
}

static void
advance_to_next (PerilWorkspace *self)
{
  const PerilState *state = peril_desk_get_state (self->desk);

  peril_desk_advance (self->desk,
                      MAX (peril_character_get_due (peril_state_get_next (state)) - state->clock, 0));
}

static void
ask_duration (PerilWorkspace *self)
{
  peril_clock_bar_ask (self->clock);
}

static void
search (PerilWorkspace *self, GVariant *id)
{
  g_object_set (self->panes, "show-history", TRUE, NULL);
  peril_history_list_search (self->history, id != NULL ? g_variant_get_int32 (id) : 0);
}

static void
add_character (PerilWorkspace *self)
{
  peril_sheet_dialog_present (GTK_WIDGET (self), self->desk, NULL);
}

typedef void (*Opener) (GtkWidget *parent, PerilDesk *desk);

static void
open_dialog (PerilWorkspace *self, GVariant *parameter, GAction *action)
{
  const Opener *opener = g_object_get_data (G_OBJECT (action), "opener");

  (*opener) (GTK_WIDGET (self), self->desk);
}

static GSimpleAction *
add_action (PerilWorkspace *self, const char *name, const char *type, GCallback handler, gpointer object)
{
  g_autoptr (GSimpleAction) action = g_simple_action_new (name, (const GVariantType *) type);

  peril_connect (action, "activate", handler, object);
  g_action_map_add_action (G_ACTION_MAP (self->actions), G_ACTION (action));
  return action;
}

static void
add_actions (PerilWorkspace *self)
{
  static const struct
  {
    const char *name;
    Opener open;
  } dialogs[] = {
    { "rules", peril_rules_dialog_present },           { "import-party", peril_import_party },
    { "new-hazard", peril_hazard_dialog_present_new }, { "import-hazard", peril_import_hazard },
    { "restore-hazard", peril_hazard_dialog_restore }, { "export-party", peril_export_party },
    { "export-history", peril_export_history },
  };

  add_action (self, "hazard", "i", G_CALLBACK (choose_hazard), self);
  add_action (self, "tick", "i", G_CALLBACK (tick), self);
  add_action (self, "tick-all", "b", G_CALLBACK (tick_all), self);
  add_action (self, "advance", "s", G_CALLBACK (advance), self);
  add_action (self, "advance-to-next", NULL, G_CALLBACK (advance_to_next), self);
  add_action (self, "ask-duration", NULL, G_CALLBACK (ask_duration), self);
  add_action (self, "search", NULL, G_CALLBACK (search), self);
  add_action (self, "history-of", "i", G_CALLBACK (search), self);
  add_action (self, "add-character", NULL, G_CALLBACK (add_character), self);
  add_action (self, "start-typing", NULL, G_CALLBACK (peril_workspace_start_typing), self);
  add_action (self, "undo", NULL, G_CALLBACK (undo), self);
  add_action (self, "redo", NULL, G_CALLBACK (peril_desk_redo), self->desk);
  add_action (self, "follow-up", NULL, G_CALLBACK (peril_desk_follow_up), self->desk);
  for (guint i = 0; i < G_N_ELEMENTS (dialogs); i++)
    g_object_set_data (G_OBJECT (add_action (self, dialogs[i].name, NULL, G_CALLBACK (open_dialog), self)),
                       "opener", (gpointer) &dialogs[i].open);
}

GActionGroup *
peril_workspace_get_actions (PerilWorkspace *self)
{
  return G_ACTION_GROUP (self->actions);
}

static void
dispose (GObject *object)
{
  g_clear_object (&PERIL_WORKSPACE (object)->desk);
  g_clear_object (&PERIL_WORKSPACE (object)->actions);
  G_OBJECT_CLASS (peril_workspace_parent_class)->dispose (object);
}

static void
peril_workspace_class_init (PerilWorkspaceClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = dispose;
}

static void
peril_workspace_init (PerilWorkspace *self)
{
  self->actions = g_simple_action_group_new ();
}

PerilWorkspace *
peril_workspace_new (PerilDesk *desk, GtkWidget *history_toggle)
{
  PerilWorkspace *self =
      g_object_new (peril_workspace_get_type (), "orientation", GTK_ORIENTATION_VERTICAL, NULL);

  self->desk = g_object_ref (desk);
  self->middle = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);
  gtk_box_append (GTK_BOX (self->middle), GTK_WIDGET (self->hazards = peril_hazard_view_new (desk)));
  gtk_box_append (GTK_BOX (self->middle), self->card = peril_card_new (desk));

  self->history = peril_history_list_new (desk);
  self->party = peril_party_list_new (desk);
  self->panes = peril_panes_new (self->party, self->middle, GTK_WIDGET (self->history));
  gtk_box_append (GTK_BOX (self), self->panes);
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->clock = peril_clock_bar_new (desk)));
  g_object_bind_property (self->panes, "narrow", history_toggle, "visible", G_BINDING_SYNC_CREATE);
  g_object_bind_property (self->panes, "show-history", history_toggle, "active",
                          G_BINDING_SYNC_CREATE | G_BINDING_BIDIRECTIONAL);

  add_actions (self);
  update_actions (self);
  peril_connect (desk, "changed", on_changed, self);
  peril_connect (desk, "asked", on_asked, self);
  return self;
}
