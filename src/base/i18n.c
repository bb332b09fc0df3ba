#include "base/i18n.h"

enum
{
  SLOTS = 1021
};

const char *
peril_translate (const char *text)
{
  static _Thread_local struct
  {
    const char *text, *translation;
  } slots[SLOTS];
  gsize slot = GPOINTER_TO_SIZE (text) % SLOTS;

  if (slots[slot].text != text)
    {
      slots[slot].text = text;
      slots[slot].translation = gettext (text);
    }
  return slots[slot].translation;
}
