/* The game clock, the ways to move it on, and what is due next. */
#pragma once

#include "app/desk.h"

G_DECLARE_FINAL_TYPE (PerilClockBar, peril_clock_bar, PERIL, CLOCK_BAR, GtkBox)

PerilClockBar *peril_clock_bar_new (PerilDesk *desk);

/* Asks for any duration. */
void peril_clock_bar_ask (PerilClockBar *self);
