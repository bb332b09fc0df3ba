/* Holds a GtkScrolledWindow, and asks for just the height that its content needs at the width on offer.
 * By itself, a scrolled window asks as if all its text wrapped at the narrowest. */
#pragma once

#include "app/widgets.h"

G_DECLARE_FINAL_TYPE (PerilSnug, peril_snug, PERIL, SNUG, AdwBin)
