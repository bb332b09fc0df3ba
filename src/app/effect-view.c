#include "app/effect-view.h"

#include "app/remedy-button.h"
#include "app/wrap.h"
#include "base/text.h"
#include "model/catalog.h"
#include "model/odds.h"
#include "model/referee.h"

static GtkWidget *
words_new (const PerilEffect *effect, const char *label, const PerilMoment *now)
{
  g_autofree char *name = peril_text_capitalise (label);
  g_autofree char *status = peril_effect_describe_status (effect, now);
  g_autoptr (GString) notes = g_string_new (status);
  GtkWidget *words = peril_label_new (NULL, "caption");

  if (effect->kind->flags & PERIL_EFFECT_HELPLESS)
    peril_text_append_item (notes, "%s", _ ("cannot act"));
  if (effect->secret)
    peril_text_append_item (notes, "%s", _ ("secret"));

  g_autofree char *markup =
      g_markup_printf_escaped ("<b>%s</b>%s%s", name, notes->len > 0 ? "\n" : "", notes->str);
  gtk_label_set_markup (GTK_LABEL (words), markup);
  gtk_widget_set_hexpand (words, TRUE);
  return words;
}

/* Where a remedy picks one of several doses, this button picks its own. */
static GtkWidget *
remedy_new (PerilDesk *desk, const PerilAction *action, const PerilCharacter *character, guint index)
{
  guint number = 0;

  if (action->picks == NULL)
    return peril_remedy_button_new_for (desk, action, character, NULL);
  for (guint i = 0; i <= index; i++)
    number += peril_action_treats (action, character->effects->pdata[i]);

  g_autofree char *pair = g_strdup_printf ("%s=%u", action->picks, number);
  return peril_remedy_button_new_for (desk, action, character, PERIL_PAIRS (pair));
}

/* A condition that follows from the stats cannot be ended, and gets no button. */
static void
add_end_button (GtkWidget *view, PerilDesk *desk, const PerilCharacter *character, const char *label)
{
  const PerilAction *end = peril_catalog_find_action (peril_desk_get_game (desk), PERIL_END);
  g_autofree char *pair = g_strconcat (PERIL_END_FIELD "=", label, NULL);
  g_autofree char *name = g_strdup_printf (_ ("%s: end “%s”"), character->name, label);

  if (!peril_remedy_applies (peril_desk_get_state (desk), character, end, PERIL_PAIRS (pair)))
    return;

  GtkWidget *button = peril_remedy_button_new_for (desk, end, character, PERIL_PAIRS (pair));
  gtk_button_set_icon_name (GTK_BUTTON (button), "window-close-symbolic");
  gtk_widget_add_css_class (button, "flat");
  peril_widget_set_accessible_name (button, name);
  peril_wrap_append (view, button);
}

GtkWidget *
peril_effect_view_new (PerilDesk *desk, const PerilCharacter *character, guint index)
{
  const PerilEffect *effect = character->effects->pdata[index];
  const GPtrArray *actions = peril_catalog_get (peril_desk_get_game (desk))->actions;
  PerilMoment now = peril_state_get_moment (peril_desk_get_state (desk), character);
  g_autofree char *label = peril_effect_describe (effect);
  GtkWidget *view = peril_wrap_new ();
  gboolean has_remedy = FALSE;

  peril_widget_add_classes (view, effect->kind->flags & PERIL_EFFECT_GRAVE    ? "effect grave"
                                  : effect->kind->flags & PERIL_EFFECT_BENIGN ? "effect benign"
                                                                              : "effect");
  gtk_widget_set_hexpand (view, FALSE);
  peril_wrap_append (view, words_new (effect, label, &now));

  for (guint i = 0; i < actions->len; i++)
    if (peril_action_treats (actions->pdata[i], effect))
      {
        has_remedy = TRUE;
        if (peril_remedy_applies (peril_desk_get_state (desk), character, actions->pdata[i], NULL))
          peril_wrap_append (view, remedy_new (desk, actions->pdata[i], character, index));
      }
  if (!has_remedy)
    add_end_button (view, desk, character, label);
  return view;
}
