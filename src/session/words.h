/* What a search looks at. Each event's line ends with its tags and its folded words, so that searching is
 * a byte search, and parses only what it finds. Neither text ever needs a JSON escape. */
#pragma once

#include "model/event.h"

/* " @1 @2 #fall ": the ids of its characters, and its hazards. */
char *peril_event_list_tags (const PerilEvent *event);
char *peril_tag_for_character (int id);
char *peril_tag_for_hazard (const char *name);

/* Every word that the event shows, once, separated by spaces. */
char *peril_event_list_words (const PerilEvent *event);

/* The words of @text, folded as an event's are. */
GStrv peril_split_words (const char *text);
