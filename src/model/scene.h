/* What a rule works with: one character, the rules in force, the clock and a source of dice. Each call
 * that changes or rolls something also writes its step of the breakdown. For the odds there is no
 * breakdown, and those steps cost nothing. Texts given here are already translated. */
#pragma once

#include "model/event.h"

struct PerilScene
{
  const PerilRules *rules;
  PerilCharacter *character; /* the rule's own copy; NULL for an action on nobody */
  gint64 clock;
  PerilSource *source;
  PerilPassage *passage;     /* NULL for the odds */
  const PerilAction *action; /* NULL in a tick */
  gboolean secret;

  /* What the rule leaves behind. */
  const char *refusal;
  char *verdict;
  gboolean turn_for_the_worse;
  const PerilAction *offer;
  const char *const *offer_pairs;
};

enum
{
  PERIL_MAX_TERMS = 6
};

/* A target or a rating that remembers how it came about: "AGI 55, untrained −50". */
typedef struct
{
  int total;
  guint length;
  struct
  {
    const char *label;
    int value;
  } terms[PERIL_MAX_TERMS];
} PerilSum;

typedef struct
{
  const char *label;
  PerilReading reading;
  const PerilSum *sum; /* may be NULL, and then @goal is not used */
  const char *goal;    /* what the sum is: "target" */
  const char *basis;
} PerilCheck;

void peril_sum_add (PerilSum *sum, const char *label, int value);

/* Adds the form's modifier. */
void peril_sum_modify (PerilSum *sum, const PerilValues *values);

/* Running a rule. Each ends by settling the character. A refused scene's character is to be thrown away. */
void peril_scene_act (PerilScene *scene, const PerilAction *action, const PerilValues *values);
void peril_scene_tick (PerilScene *scene);
void peril_scene_settle (PerilScene *scene);
void peril_scene_clear (PerilScene *scene);

/* Reading. */
int peril_scene_get (const PerilScene *scene, guint stat);
const char *peril_scene_name_stat (const PerilScene *scene, guint stat);
int peril_scene_get_trait (const PerilScene *scene, const char *name);
int peril_scene_get_house_rule (const PerilScene *scene, const char *name);
gint64 peril_scene_rounds (const PerilScene *scene, gint64 rounds);
gint64 peril_scene_get_duration (const PerilScene *scene, const PerilValues *values, const char *name);
PerilEffect *peril_scene_find (const PerilScene *scene, const PerilEffectKind *kind);

/* Refuses the action for a stat that is not on the sheet. */
gboolean peril_scene_require (PerilScene *scene, guint stat);

/* The action does not apply to this character, because they are @reason. Comes before any roll. */
void peril_scene_refuse (PerilScene *scene, const char *reason);

/* Dice. */
int peril_scene_roll (PerilScene *scene, const char *label, const char *expression);
guint peril_scene_check (PerilScene *scene, const PerilCheck *check);

/* Stats. Each returns how much the stat really changed. */
int peril_scene_harm (PerilScene *scene, guint stat, int amount);
int peril_scene_heal (PerilScene *scene, guint stat, int amount);
void peril_scene_set (PerilScene *scene, guint stat, int value);

/* Harm to any stat from outside the game's own rules, which still brings what the game says follows. */
void peril_scene_hurt (PerilScene *scene, guint stat, int amount, const PerilValues *values);

/* Effects. One that repeats is first due a period from now. Ending an effect frees it. */
PerilEffect *peril_scene_start (PerilScene *scene, const PerilEffectKind *kind, const PerilValues *values);
void peril_scene_end (PerilScene *scene, PerilEffect *effect);
void peril_scene_end_all (PerilScene *scene, const PerilEffectKind *kind);
void peril_scene_kill (PerilScene *scene);

/* Starts or ends an effect of @kind, so that the character has one exactly if @holds. */
void peril_scene_hold (PerilScene *scene, const PerilEffectKind *kind, gboolean holds);

/* Starts an effect, or refuses the action and returns NULL if they have one of that kind already. */
PerilEffect *peril_scene_start_once (PerilScene *scene, const PerilEffectKind *kind,
                                     const PerilValues *values);

/* A remedy's whole rule, where all it does is end what it treats. */
void peril_scene_end_treated (PerilScene *scene, const PerilValues *values);

/* The breakdown. peril_scene_add() returns @amount. */
void peril_scene_say (PerilScene *scene, const char *format, ...) G_GNUC_PRINTF (2, 3);
int peril_scene_add (PerilScene *scene, const char *label, int amount, const char *detail, ...)
    G_GNUC_PRINTF (4, 5);
void peril_scene_say_time (PerilScene *scene, const char *label, gint64 seconds);

/* Marks the last step as resting on @basis, or on a house rule if that is not at its default. */
void peril_scene_mark (PerilScene *scene, const char *basis);
void peril_scene_mark_house_rule (PerilScene *scene, const char *name);

/* Says in the result line what no stat or condition shows. */
void peril_scene_conclude (PerilScene *scene, const char *format, ...) G_GNUC_PRINTF (2, 3);

/* Suggests what to do next. @pairs must be static. */
void peril_scene_offer (PerilScene *scene, const PerilAction *action, const char *const *pairs);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (PerilScene, peril_scene_clear)
