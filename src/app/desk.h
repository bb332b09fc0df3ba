/* The referee's desk: an open session, who is ticked, and the roll in progress. Every part of the window
 * acts through it and redraws when it signals, so no part knows another.
 *
 *   changed    the state and the history have moved on
 *   ticked     who is ticked has changed
 *   asked      a question for the referee has come, changed or gone
 *   shown      another event is to be on the card
 *   offered    the referee has taken up what the last event offered
 *   failed     with the GError: something was refused, or could not be written
 */
#pragma once

#include "app/busy.h"
#include "app/hazard-rack.h"
#include "model/play.h"
#include "session/session.h"

G_DECLARE_FINAL_TYPE (PerilDesk, peril_desk, PERIL, DESK, GObject)

/* Takes @session. */
PerilDesk *peril_desk_new (PerilSession *session, PerilBusy *busy);

/* Takes a copy of the same session, and writes to that from now on. */
void peril_desk_move (PerilDesk *self, PerilSession *session);

/* Lets go of the file now, though widgets on their way out may hold the desk a little longer. */
void peril_desk_close (PerilDesk *self);

PerilSession *peril_desk_get_session (PerilDesk *self);
PerilBusy *peril_desk_get_busy (PerilDesk *self);
PerilState *peril_desk_get_state (PerilDesk *self);
const PerilGame *peril_desk_get_game (PerilDesk *self);

PerilHazardRack *peril_desk_get_hazards (PerilDesk *self);

/* To be called when the referee's own hazards may have changed. It reports any that cannot be read. */
void peril_desk_refresh_hazards (PerilDesk *self);

gboolean peril_desk_is_ticked (PerilDesk *self, int id);
void peril_desk_tick (PerilDesk *self, int id, gboolean ticked);

/* "All" leaves out the dead. */
void peril_desk_tick_all (PerilDesk *self, gboolean ticked);

/* A GArray of PerilTarget, in party order. */
GArray *peril_desk_get_ticked (PerilDesk *self);

/* Each starts a run, which may stop to ask for dice. Anything else that happens cancels it. */
void peril_desk_act (PerilDesk *self, const PerilAction *action, const PerilValues *values, GArray *targets,
                     gboolean secret);
void peril_desk_advance (PerilDesk *self, gint64 seconds);

/* NULL unless a run is waiting. @complaint is why the last answer was no good, or NULL. */
const PerilQuestion *peril_desk_get_question (PerilDesk *self, const char **complaint);
void peril_desk_answer (PerilDesk *self, const char *const *answers);
gboolean peril_desk_can_go_back (PerilDesk *self);
void peril_desk_go_back (PerilDesk *self);
void peril_desk_roll_the_rest (PerilDesk *self);
void peril_desk_cancel (PerilDesk *self);

/* Records an event that needed no dice, and takes it. With NULL, it reports @error instead. */
gboolean peril_desk_commit (PerilDesk *self, PerilEvent *event, const GError *error);
void peril_desk_undo (PerilDesk *self);
void peril_desk_redo (PerilDesk *self);
void peril_desk_fail (PerilDesk *self, const GError *error);

/* The event on the card, or NULL. */
const PerilEvent *peril_desk_get_shown (PerilDesk *self, gboolean *undone);
void peril_desk_show (PerilDesk *self, const PerilEntry *entry);

/* Goes on with the advance that the event on the card stopped, or takes up its offer. */
void peril_desk_follow_up (PerilDesk *self);
