/* Preloaded into any GTK 4 program, this prints the monotonic time in microseconds of each key or button
 * press, and of the end of each frame that was painted. Peril and its peers are thus timed alike. */
#include <gtk/gtk.h>
#include <stdio.h>

static gboolean painting;

static void
report (const char *what)
{
  dprintf (STDOUT_FILENO, "%s %" G_GINT64_FORMAT "\n", what, g_get_monotonic_time ());
}

static gboolean
on_event (GSignalInvocationHint *hint, guint count, const GValue *values, gpointer data)
{
  GdkEventType type = gdk_event_get_event_type (g_value_peek_pointer (&values[1]));

  if (type == GDK_KEY_PRESS || type == GDK_BUTTON_PRESS)
    report ("press");
  return TRUE;
}

static gboolean
on_render (GSignalInvocationHint *hint, guint count, const GValue *values, gpointer data)
{
  painting = TRUE;
  return TRUE;
}

static gboolean
on_after_paint (GSignalInvocationHint *hint, guint count, const GValue *values, gpointer data)
{
  if (painting)
    report ("paint");
  painting = FALSE;
  return TRUE;
}

static void
hook (GType type, const char *signal, GSignalEmissionHook func)
{
  g_type_class_ref (type);
  g_signal_add_emission_hook (g_signal_lookup (signal, type), 0, func, NULL, NULL);
}

__attribute__ ((constructor)) static void
start (void)
{
  g_unsetenv ("LD_PRELOAD");
  hook (GDK_TYPE_SURFACE, "event", on_event);
  hook (GDK_TYPE_SURFACE, "render", on_render);
  hook (GDK_TYPE_FRAME_CLOCK, "after-paint", on_after_paint);
}
