#include "base/text.h"

#include "base/i18n.h"

const char *
peril_text_skip_space (const char *text)
{
  while (g_unichar_isspace (g_utf8_get_char (text)))
    text = g_utf8_next_char (text);
  return text;
}

char *
peril_text_trim (const char *text)
{
  const char *start = peril_text_skip_space (text);
  const char *end = start + strlen (start);

  while (end > start && g_unichar_isspace (g_utf8_get_char (g_utf8_prev_char (end))))
    end = g_utf8_prev_char (end);
  return g_strndup (start, end - start);
}

char *
peril_text_key (const char *text)
{
  g_autofree char *trimmed = peril_text_trim (text);

  if (g_str_is_ascii (trimmed))
    return g_ascii_strdown (trimmed, -1);

  /* Normalising can uncover capitals, and folding can leave text that is not normal. */
  g_autofree char *normal = g_utf8_normalize (trimmed, -1, G_NORMALIZE_NFKD);
  g_autofree char *folded = g_utf8_casefold (normal, -1);
  return g_utf8_normalize (folded, -1, G_NORMALIZE_NFKC);
}

gboolean
peril_text_same (const char *a, const char *b)
{
  g_autofree char *key_a = peril_text_key (a);
  g_autofree char *key_b = peril_text_key (b);

  return g_str_equal (key_a, key_b);
}

gboolean
peril_text_is_one_of (const char *text, const char *words)
{
  g_autofree char *both = g_strconcat (words, " ", _ (words), NULL);
  g_auto (GStrv) list = g_strsplit (both, " ", -1);
  g_autofree char *key = peril_text_key (text);

  return g_strv_contains ((const char *const *) list, key);
}

char *
peril_text_narrow (char *text)
{
  char *out = text;

  for (const char *at = text, *next; *at != '\0'; at = next)
    {
      gunichar c = g_utf8_get_char (at);

      next = g_utf8_next_char (at);
      out += g_unichar_to_utf8 (c >= U'！' && c <= U'～' ? c - U'！' + '!' : c, out);
    }
  *out = '\0';
  return text;
}

char *
peril_text_slug (const char *text)
{
  return g_strdelimit (peril_text_key (text), " _", '-');
}

/* Letters whose stroke or missing dot Unicode does not count as an accent, though readers do. */
static gunichar
without_stroke (gunichar letter)
{
  switch (letter)
    {
    case U'ø':
      return 'o';
    case U'ł':
      return 'l';
    case U'đ':
      return 'd';
    case U'ħ':
      return 'h';
    case U'ı':
      return 'i';
    case U'−':
      return '-';
    case U'’':
      return '\'';
    default:
      return letter;
    }
}

char *
peril_text_fold (const char *text)
{
  g_autofree char *key = peril_text_key (text);
  g_autofree char *apart = g_utf8_normalize (key, -1, G_NORMALIZE_NFKD);
  g_autoptr (GString) bare = g_string_new (NULL);

  for (const char *at = apart; *at != '\0'; at = g_utf8_next_char (at))
    if (g_unichar_type (g_utf8_get_char (at)) != G_UNICODE_NON_SPACING_MARK)
      g_string_append_unichar (bare, without_stroke (g_utf8_get_char (at)));
  return g_utf8_normalize (bare->str, -1, G_NORMALIZE_NFC);
}

char *
peril_text_capitalise (const char *text)
{
  char first[8] = "";

  if (*text == '\0')
    return g_strdup (text);
  g_unichar_to_utf8 (g_unichar_totitle (g_utf8_get_char (text)), first);
  return g_strconcat (first, g_utf8_next_char (text), NULL);
}

void
peril_text_append_visible (GString *out, const char *text, const char *newline)
{
  const char *plain = text;

  for (const char *at = text; *at != '\0'; at = g_utf8_next_char (at))
    {
      gunichar c = (guchar) *at < 0x80 ? (gunichar) *at : g_utf8_get_char (at);

      if ((c >= ' ' && c < 0x7f) || c >= 0xa0)
        continue;
      g_string_append_len (out, plain, at - plain);
      plain = g_utf8_next_char (at);
      if (c == '\n')
        g_string_append (out, newline);
      else if (c == '\t')
        g_string_append_c (out, ' ');
      else if (c != '\r' || at[1] != '\n')
        g_string_append_unichar (out, c < ' ' ? U'␀' + c : U'�');
    }
  g_string_append (out, plain);
}

void
peril_text_append_item (GString *list, const char *format, ...)
{
  va_list args;

  if (list->len > 0)
    g_string_append (list, ", ");
  va_start (args, format);
  g_string_append_vprintf (list, format, args);
  va_end (args);
}
