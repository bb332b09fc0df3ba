/* A session to play in a test. Commands are written as on the command line, without quoting. After every
 * event the file is opened again, and must give the state that is live. */
#pragma once

#include "model/play.h"
#include "session/export.h"

typedef struct
{
  PerilSession *session;
  PerilEvent *last;
  GPtrArray *own_hazards;
  gboolean secret; /* of the next action only */
  gboolean stop;   /* whether advances stop */
  gboolean hasty;  /* do not reopen the file after each event */
} Evening;

/* Gives the tests a home folder of their own. */
void evening_init_tests (int *argc, char ***argv);

/* "primoria control-above-5=yes", and then any number of characters: "A lf=50 sta=70 agi=55". */
#define evening_new(game, ...) evening_new_full (game, (const char *const[]){ __VA_ARGS__, NULL })
Evening *evening_new_full (const char *game, const char *const *characters);
void evening_free (Evening *evening);

PerilState *evening_state (const Evening *evening);
const PerilCharacter *evening_find (const Evening *evening, const char *name);
const PerilAction *evening_find_action (const Evening *evening, const char *name);

/* "fall A B height=15", "advance 3r", "add C lf=…", "undo" or "redo". NULL @dice are rolled by Peril. */
gboolean evening_try (Evening *evening, const char *command, const char *dice, GError **error);
void evening_commit (Evening *evening, PerilEvent *event);

/* Plays a command that must succeed with exactly these dice, and then checks @expected, unless that is
 * NULL: "A lf=36 +stunned -dead B lf=50 clock=6". */
#define play(evening, command, dice, expected) evening_play (evening, command, dice, expected, G_STRLOC)
void evening_play (Evening *evening, const char *command, const char *dice, const char *expected,
                   const char *place);

/* The command must be refused with a message that has @words, and leave the file as it was. */
void refused (Evening *evening, const char *command, const char *dice, const char *words);

/* Adds one of the referee's own hazards from the pairs of its definition. */
void evening_define (Evening *evening, const char *pairs);

/* The whole history, or what @search finds. */
char *evening_export (const Evening *evening, const PerilFormat *format, gboolean for_players,
                      const char *search);

char *read_file (const char *path);

/* Returns the path of a new file in the test's home folder. */
char *write_file (const char *name, const char *text, gssize length);

void assert_same_state (const PerilState *a, const PerilState *b);

#define assert_has(text, part) assert_part (text, part, TRUE, G_STRLOC)
#define assert_lacks(text, part) assert_part (text, part, FALSE, G_STRLOC)
void assert_part (const char *text, const char *part, gboolean wanted, const char *place);

/* Checks that *@error has @words, and clears it. */
void assert_error_says (GError **error, const char *words);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Evening, evening_free)
