#include "app/action-page.h"

#include "app/hazard-dialog.h"
#include "app/odds-list.h"
#include "app/preset-button.h"
#include "app/remedy-button.h"
#include "app/snug.h"
#include "app/wrap.h"

struct _PerilActionPage
{
  GtkBox parent_instance;
  GtkBox *content;
  GtkWidget *tools;
  GtkWidget *editor;
  GtkWidget *help;
  GtkToggleButton *secret;
  GtkWidget *resolve;
  PerilDesk *desk;
  const PerilAction *action;
  PerilForm *form;
  PerilOddsList *odds;
  gboolean awaited; /* the next change may be this form's doing */
};

G_DEFINE_FINAL_TYPE (PerilActionPage, peril_action_page, GTK_TYPE_BOX)

void
peril_action_page_start_typing (PerilActionPage *self)
{
  if (!peril_form_start_typing (self->form))
    gtk_widget_grab_focus (self->resolve);
}

gboolean
peril_action_page_is_secret (PerilActionPage *self)
{
  return gtk_toggle_button_get_active (self->secret);
}

void
peril_action_page_fill (PerilActionPage *self, const char *const *pairs, gboolean secret)
{
  peril_form_fill (self->form, pairs, FALSE);
  if (secret)
    gtk_toggle_button_set_active (self->secret, TRUE);
}

static void
resolve (PerilActionPage *self)
{
  g_autoptr (PerilValues) values = peril_form_submit (self->form);
  g_autoptr (GArray) targets = values != NULL ? peril_odds_list_submit (self->odds) : NULL;

  if (targets == NULL)
    return;
  self->awaited = TRUE;
  peril_desk_act (self->desk, self->action, values, targets, peril_action_page_is_secret (self));
}

/* One-off values are forgotten only once they have been used, so a cancelled roll loses nothing. */
static void
on_shown (PerilActionPage *self)
{
  const PerilEvent *event = peril_desk_get_shown (self->desk, NULL);

  if (self->awaited && event != NULL && event->state != NULL
      && g_str_equal (event->action, self->action->name))
    {
      peril_form_forget_one_offs (self->form);
      peril_odds_list_forget_modifiers (self->odds);
      if (gtk_widget_get_mapped (GTK_WIDGET (self)))
        peril_action_page_start_typing (self);
      self->awaited = FALSE;
    }
}

static void
suggest_conditions (PerilActionPage *self)
{
  const PerilState *state = peril_desk_get_state (self->desk);
  g_autoptr (GArray) targets = peril_desk_get_ticked (self->desk);
  g_autoptr (GPtrArray) labels = g_ptr_array_new_null_terminated (1, g_free, TRUE);

  for (guint i = 0; i < targets->len; i++)
    {
      const GPtrArray *effects = peril_state_get (state, g_array_index (targets, PerilTarget, i).id)->effects;

      for (guint e = 0; e < effects->len; e++)
        {
          g_autofree char *label = peril_effect_describe (effects->pdata[e]);

          if (!g_ptr_array_find_with_equal_func (labels, label, g_str_equal, NULL))
            g_ptr_array_add (labels, g_steal_pointer (&label));
        }
    }
  peril_form_suggest_conditions (self->form, (const char *const *) labels->pdata);
}

static void
edit (PerilActionPage *self)
{
  peril_hazard_dialog_present (GTK_WIDGET (self), self->desk, self->action->definition);
}

static void
dispose (GObject *object)
{
  g_clear_object (&PERIL_ACTION_PAGE (object)->desk);
  G_OBJECT_CLASS (peril_action_page_parent_class)->dispose (object);
}

static void
peril_action_page_class_init (PerilActionPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = dispose;
  g_type_ensure (peril_snug_get_type ());
  g_type_ensure (peril_wrap_get_type ());
  gtk_widget_class_set_template_from_resource (widget_class, PERIL_RESOURCE ("ui/action-page.ui"));
  gtk_widget_class_bind_template_child (widget_class, PerilActionPage, content);
  gtk_widget_class_bind_template_child (widget_class, PerilActionPage, tools);
  gtk_widget_class_bind_template_child (widget_class, PerilActionPage, help);
  gtk_widget_class_bind_template_child (widget_class, PerilActionPage, secret);
  gtk_widget_class_bind_template_child (widget_class, PerilActionPage, resolve);
  gtk_widget_class_bind_template_child (widget_class, PerilActionPage, editor);
  gtk_widget_class_bind_template_callback (widget_class, resolve);
  gtk_widget_class_bind_template_callback (widget_class, edit);
}

static void
peril_action_page_init (PerilActionPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

PerilActionPage *
peril_action_page_new (PerilDesk *desk, const PerilAction *action, const PerilHazard *hazard)
{
  PerilActionPage *self = g_object_new (peril_action_page_get_type (), NULL);

  self->desk = g_object_ref (desk);
  self->action = action;
  self->form = peril_form_new (action->fields, PERIL_FORM_COMPACT, peril_action_get_help (action));
  self->odds = peril_odds_list_new (desk, action, self->form);
  gtk_box_append (self->content, GTK_WIDGET (self->form));
  gtk_box_append (self->content, GTK_WIDGET (self->odds));
  gtk_widget_set_visible (self->editor, action->definition != NULL);
  gtk_actionable_set_action_target (GTK_ACTIONABLE (self->help), "s",
                                    action->definition != NULL ? "Your own hazards"
                                    : hazard != NULL           ? hazard->label
                                                               : "Referee");
  gtk_actionable_set_action_name (GTK_ACTIONABLE (self->help), "win.help");

  if (action->fields != NULL)
    peril_wrap_append (self->tools, peril_preset_button_new (desk, action, self->form));
  if (hazard != NULL)
    PERIL_FOR_LISTED (i, hazard->remedies)
      peril_wrap_append (self->tools, peril_remedy_button_new (desk, hazard->remedies[i]));

  peril_connect (self->form, "activated", resolve, self);
  peril_connect (self->odds, "activated", resolve, self);
  peril_connect (desk, "shown", on_shown, self);
  if (action->fields != NULL && action->fields->flags & PERIL_FIELD_CONDITION)
    {
      peril_connect (desk, "changed", suggest_conditions, self);
      peril_connect (desk, "ticked", suggest_conditions, self);
      suggest_conditions (self);
    }
  return self;
}
