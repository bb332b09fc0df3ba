#include "app/prompt.h"

#include "app/wrap.h"
#include "base/text.h"

enum
{
  MOST_BANDS = 24
};

struct _PerilPrompt
{
  GtkBox parent_instance;
  GtkLabel *title;
  GtkLabel *why;
  GtkEditable *entry;
  GtkWidget *bands;
  GtkLabel *complaint;
  GtkWidget *roll;
  PerilDesk *desk;
};

G_DEFINE_FINAL_TYPE (PerilPrompt, peril_prompt, GTK_TYPE_BOX)

/* Several dice may be typed at once. */
static void
answer (PerilPrompt *self)
{
  g_auto (GStrv) answers = peril_tape_split (gtk_editable_get_text (self->entry));

  if (answers[0] != NULL)
    peril_desk_answer (self->desk, (const char *const *) answers);
}

static void
answer_band (PerilPrompt *self, GtkWidget *button)
{
  g_autofree char *name = g_strdup (g_object_get_data (G_OBJECT (button), "band"));

  peril_desk_answer (self->desk, PERIL_PAIRS (name));
}

static void
offer_bands (PerilPrompt *self, const GArray *bands)
{
  peril_widget_remove_children (self->bands);
  for (guint i = 0; bands != NULL && i < MIN (bands->len, MOST_BANDS); i++)
    {
      const PerilBand *band = &g_array_index (bands, PerilBand, i);
      g_autofree char *label = peril_text_capitalise (band->label);
      GtkWidget *button = peril_button_new (label, peril_tone_get_name (band->tone));

      g_object_set_data_full (G_OBJECT (button), "band", g_strdup (band->name), g_free);
      peril_connect (button, "clicked", answer_band, self);
      peril_wrap_append (self->bands, button);
    }
}

static char *
make_title (const PerilQuestion *question)
{
  GString *title = g_string_new (question->who);

  if (question->who != NULL)
    g_string_append (title, ": ");
  if (question->rolled != 0)
    g_string_append_printf (title, _ ("look up a roll of %d in your book"), question->rolled);
  else if (question->from_book)
    g_string_append_printf (title, _ ("roll d%d and look it up in your book"), question->sides);
  else if (question->count > 1)
    g_string_append_printf (title, _ ("roll d%d, die %d of %d"), question->sides, question->nth,
                            question->count);
  else
    g_string_append_printf (title, _ ("roll d%d"), question->sides);
  return g_string_free (title, FALSE);
}

void
peril_prompt_ask (PerilPrompt *self)
{
  const char *complaint;
  const PerilQuestion *question = peril_desk_get_question (self->desk, &complaint);
  g_autofree char *plain = make_title (question);
  g_autofree char *title = question->who != NULL ? g_strdup (plain) : peril_text_capitalise (plain);
  g_autofree char *range = g_strdup_printf ("1–%d", question->sides);

  peril_label_show (self->title, title);
  peril_label_show (self->why, question->why);
  peril_label_show (self->complaint, complaint);
  offer_bands (self, question->bands);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "prompt.back", peril_desk_can_go_back (self->desk));
  gtk_widget_set_visible (self->roll, question->rolled == 0);

  if (complaint == NULL)
    gtk_editable_set_text (self->entry, "");
  gtk_entry_set_placeholder_text (GTK_ENTRY (self->entry), question->from_book ? _ ("Result") : range);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->entry), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, title,
                                  -1);
  peril_widget_set_class (self->entry, "error", complaint != NULL);
  gtk_widget_grab_focus (GTK_WIDGET (self->entry));
}

static void
steer (GtkWidget *widget, const char *action, GVariant *parameter)
{
  PerilDesk *desk = PERIL_PROMPT (widget)->desk;

  if (g_str_equal (action, "prompt.back"))
    peril_desk_go_back (desk);
  else if (g_str_equal (action, "prompt.roll"))
    peril_desk_roll_the_rest (desk);
  else
    peril_desk_cancel (desk);
}

static void
dispose (GObject *object)
{
  g_clear_object (&PERIL_PROMPT (object)->desk);
  G_OBJECT_CLASS (peril_prompt_parent_class)->dispose (object);
}

static void
peril_prompt_class_init (PerilPromptClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = dispose;
  g_type_ensure (peril_wrap_get_type ());
  gtk_widget_class_set_template_from_resource (widget_class, PERIL_RESOURCE ("ui/prompt.ui"));
  gtk_widget_class_bind_template_child (widget_class, PerilPrompt, title);
  gtk_widget_class_bind_template_child (widget_class, PerilPrompt, why);
  gtk_widget_class_bind_template_child (widget_class, PerilPrompt, entry);
  gtk_widget_class_bind_template_child (widget_class, PerilPrompt, bands);
  gtk_widget_class_bind_template_child (widget_class, PerilPrompt, complaint);
  gtk_widget_class_bind_template_child (widget_class, PerilPrompt, roll);
  gtk_widget_class_bind_template_callback (widget_class, answer);
  gtk_widget_class_install_action (widget_class, "prompt.back", NULL, steer);
  gtk_widget_class_install_action (widget_class, "prompt.roll", NULL, steer);
  gtk_widget_class_install_action (widget_class, "prompt.cancel", NULL, steer);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "prompt.cancel", NULL);
}

static void
peril_prompt_init (PerilPrompt *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

PerilPrompt *
peril_prompt_new (PerilDesk *desk)
{
  PerilPrompt *self = g_object_new (peril_prompt_get_type (), NULL);

  self->desk = g_object_ref (desk);
  return self;
}
