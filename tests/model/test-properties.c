/* What must hold whatever is played. */
#include "support/repertoire.h"

enum
{
  STEPS = 420
};

static void
check_ranges (const PerilState *state)
{
  const PerilField *sheet = state->rules->game->sheet;

  for (guint i = 0; i < state->party->len; i++)
    {
      const PerilCharacter *character = state->party->pdata[i];

      g_assert_cmpint (peril_character_get_due (character), >, state->clock);
      g_assert_true (!peril_character_is_dead (character) || character->effects->len == 1);
      for (guint stat = 0; stat < peril_sheet_count_stats (sheet); stat++)
        {
          int current = peril_character_get (character, stat);

          if (current == PERIL_ABSENT || sheet[stat].flags & PERIL_FIELD_SIGNED)
            continue;
          g_assert_cmpint (current, >=, 0);
          g_assert_cmpint (current, <=,
                           sheet[stat].flags & PERIL_FIELD_COUNTER
                               ? sheet[stat].max
                               : peril_character_get_base (character, stat));
        }
    }
}

/* Stats stay in range and reloading gives the live state; then undo and redo retrace every step exactly,
 * past several full states and after a restart. */
static void
check_random_play (gconstpointer repertoire)
{
  g_autoptr (Evening) e = repertoire_begin (repertoire);
  g_autoptr (GRand) random = g_rand_new_with_seed (3);
  g_autoptr (GPtrArray) states = g_ptr_array_new_with_free_func ((GDestroyNotify) peril_state_unref);
  g_autofree char *path = g_strdup (e->session->file->path);

  g_ptr_array_add (states, peril_state_ref (evening_state (e)));
  while (states->len < STEPS)
    {
      e->hasty = states->len % 7 != 0;
      if (states->len > 1 && g_rand_int_range (random, 0, 10) == 0)
        {
          play (e, "undo", "", NULL);
          g_ptr_array_set_size (states, states->len - 1);
        }
      else if (repertoire_improvise (repertoire, e, random))
        g_ptr_array_add (states, peril_state_ref (evening_state (e)));
      assert_same_state (evening_state (e), states->pdata[states->len - 1]);
      check_ranges (evening_state (e));
    }

  peril_session_close (e->session);
  e->session = peril_session_open (path, TRUE, NULL, NULL);
  for (guint step = 1; step < 2 * STEPS - 1; step++)
    {
      e->hasty = step % 23 != 0;
      play (e, step < STEPS ? "undo" : "redo", "", NULL);
      assert_same_state (evening_state (e), states->pdata[ABS (STEPS - 1 - (int) step)]);
    }
  refused (e, "redo", "", "nothing to redo");
}

static void
check_ten_rounds (gconstpointer repertoire)
{
  g_autoptr (Evening) e = repertoire_begin (repertoire);
  g_autoptr (GRand) random = g_rand_new_with_seed (4);

  e->hasty = TRUE;
  for (guint trial = 0; trial < 200; trial++)
    {
      g_autoptr (PerilTape) one_tape = peril_tape_new (NULL, 0, 1, trial);
      g_autoptr (PerilTape) ten_tape = peril_tape_new (NULL, 0, 1, trial);
      g_autoptr (PerilEvent) whole = peril_play_advance (evening_state (e), 60, FALSE, one_tape, NULL, NULL);
      g_autoptr (PerilState) state = peril_state_ref (evening_state (e));

      for (int round = 0; round < 10; round++)
        {
          g_autoptr (PerilEvent) part = peril_play_advance (state, 6, FALSE, ten_tape, NULL, NULL);

          peril_state_unref (state);
          state = peril_state_ref (part->state);
        }
      assert_same_state (whole->state, state);
      repertoire_improvise (repertoire, e, random);
    }
}

int
main (int argc, char **argv)
{
  evening_init_tests (&argc, &argv);
  repertoire_add_tests ("/properties/random-play", check_random_play);
  repertoire_add_tests ("/properties/ten-rounds", check_ten_rounds);
  return g_test_run ();
}
