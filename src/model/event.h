/* What happened, as data: the result for each character, and the breakdown that led to it. The card, the
 * terminal and every export draw this. Its texts are already in the referee's language. */
#pragma once

#include "dice/source.h"
#include "model/state.h"

/* One line of the breakdown. Only @text is always there. */
typedef struct
{
  char *text;
  char *detail; /* how the target or the amount came about */
  char *result;
  char *basis;   /* what it rests on, where that is not the game's own text */
  GArray *dice;  /* of PerilDie */
  GArray *bands; /* of PerilBand, for a check */
  guint band;
} PerilStep;

/* The steps of one character's part in an action, or of one tick. */
typedef struct
{
  char *who;   /* NULL if it concerns nobody */
  char *cause; /* the effect that ticked, or NULL */
  gint64 clock;
  gboolean secret;
  GPtrArray *steps;
} PerilPassage;

typedef struct
{
  int id; /* 0 if it concerns nobody */
  char *who;
  char *text;    /* "loses 24 LF, stunned" */
  char *totals;  /* "LF 60 → 36", or NULL */
  char *players; /* what the players may be told, or NULL for nothing */
  int health;    /* afterwards, or PERIL_ABSENT */
} PerilResult;

/* An action that one thing leads to, filled in. */
typedef struct
{
  const PerilAction *action; /* NULL if there is none */
  const char *const *pairs;
  GArray *ids;
} PerilOffer;

typedef struct
{
  guint number; /* given by the session, like @time */
  char *time;   /* ISO 8601, with the local offset */
  gint64 clock; /* afterwards */
  char *action;
  char *title;
  gboolean secret;
  char *stop;           /* why an advance stopped early, or NULL */
  gint64 players_clock; /* the last moment of it that the players may know */
  GPtrArray *results;
  GPtrArray *passages;

  /* Only a new event has these. */
  PerilValues *values;
  GArray *modifiers;  /* of PerilTarget: those with a modifier of their own */
  GPtrArray *hazards; /* names of those involved */
  PerilState *state;  /* afterwards */
  PerilOffer offer;
  gint64 remaining; /* of an advance that stopped early */
} PerilEvent;

typedef struct
{
  int id;
  int modifier;
} PerilTarget;

#define PERIL_ADVANCE "advance"

PerilEvent *peril_event_new (const char *action, const char *title);
PerilEvent *peril_event_ref (const PerilEvent *event);
void peril_event_unref (PerilEvent *event);

/* Each returns the new, empty item, which its parent owns. */
PerilResult *peril_event_add_result (PerilEvent *event, int id, const char *who);
PerilPassage *peril_event_add_passage (PerilEvent *event, const char *who, gint64 clock);
PerilStep *peril_passage_add_step (PerilPassage *passage, const char *text);

/* Notes that a hazard, which may be NULL, had a part in the event. */
void peril_event_add_hazard (PerilEvent *event, const char *name);

/* All that the players may see of @event, or NULL if that is nothing. */
PerilEvent *peril_event_for_players (const PerilEvent *event);

/* "Joe: loses 24 LF" */
char *peril_result_describe (const PerilResult *result);

/* "Joe", or for a tick "Day 1 00:00:06 · Joe · burning". Empty if it concerns nobody. */
char *peril_passage_describe (const PerilPassage *passage);

/* "d6: 4, 6, (1) · entered" */
void peril_dice_describe (const GArray *dice, GString *out);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PerilEvent, peril_event_unref)
