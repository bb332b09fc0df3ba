/* Asks for a die from the table, or a result from the book. It stands in for the card while a run waits. */
#pragma once

#include "app/desk.h"

G_DECLARE_FINAL_TYPE (PerilPrompt, peril_prompt, PERIL, PROMPT, GtkBox)

PerilPrompt *peril_prompt_new (PerilDesk *desk);

/* Shows the desk's question, and takes the cursor. */
void peril_prompt_ask (PerilPrompt *self);
