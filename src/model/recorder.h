/* Makes an event out of scenes. It works on a copy of the state, so a run that fails leaves no trace. */
#pragma once

#include "model/scene.h"

typedef struct
{
  const PerilState *before;
  PerilEvent *event; /* its state is the one being made */

  /* private */
  PerilSource *source;
  GPtrArray *parts;
  GHashTable *parts_by_id;
  gsize working;
} PerilRecorder;

/* @source may be NULL if nothing will be rolled. */
void peril_recorder_init (PerilRecorder *recorder, const PerilState *before, PerilSource *source,
                          const char *action, const char *title);
void peril_recorder_clear (PerilRecorder *recorder);

/* A scene for a copy of @character, which may be NULL. */
PerilScene peril_recorder_open (PerilRecorder *recorder, const PerilCharacter *character);

/* Keeps what the scene did; of a refused one, only that it was skipped. Fails if the dice failed or the
 * breakdown has grown too long. */
gboolean peril_recorder_close (PerilRecorder *recorder, PerilScene *scene, GError **error);

/* Sums up each character, saying @idle (or, if NULL, nothing) of one who did not change. */
PerilEvent *peril_recorder_finish (PerilRecorder *recorder, const char *idle);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (PerilRecorder, peril_recorder_clear)
