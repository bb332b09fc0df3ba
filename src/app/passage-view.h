/* One passage of a breakdown, fit to be read aloud. */
#pragma once

#include "app/widgets.h"
#include "model/event.h"

GtkWidget *peril_passage_view_new (const PerilPassage *passage);
