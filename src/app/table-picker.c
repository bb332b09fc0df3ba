#include "app/table-picker.h"

#include "app/choosers.h"
#include "app/dialog.h"
#include "app/exchange.h"
#include "session/table-file.h"

enum
{
  N_SOURCES = PERIL_TABLE_BOOK + 1
};

struct _PerilTablePicker
{
  AdwPreferencesGroup parent_instance;
  GtkCheckButton *stand_in;
  GtkCheckButton *own;
  GtkCheckButton *book;
  AdwActionRow *own_row;
  const PerilGame *game;
  const PerilTableKind *kind;
  PerilTable *tables[N_SOURCES];
};

G_DEFINE_FINAL_TYPE (PerilTablePicker, peril_table_picker, ADW_TYPE_PREFERENCES_GROUP)

PerilTable *
peril_table_picker_get (PerilTablePicker *self, GError **error)
{
  PerilTableSource source = gtk_check_button_get_active (self->own)    ? PERIL_TABLE_OWN
                            : gtk_check_button_get_active (self->book) ? PERIL_TABLE_BOOK
                                                                       : PERIL_TABLE_STAND_IN;

  if (self->tables[source] == NULL)
    self->tables[source] = peril_table_obtain (self->game, self->kind, source, error);
  return self->tables[source];
}

static void
complain (PerilTablePicker *self, const GError *error)
{
  peril_dialog_complain (PERIL_DIALOG (gtk_widget_get_root (GTK_WIDGET (self))),
                         error != NULL ? error->message : NULL);
}

static void
import_from (gpointer owner, const char *path)
{
  PerilTablePicker *self = owner;
  g_autoptr (GError) error = NULL;
  g_autofree char *ignored = NULL;
  g_autoptr (PerilTable) table = peril_table_import (self->kind, path, &ignored, &error);

  if (table != NULL && peril_table_keep (self->game, table, &error))
    {
      g_autofree char *subtitle =
          ignored != NULL ? g_markup_printf_escaped (_ ("Ignored columns: %s"), ignored) : NULL;

      g_clear_pointer (&self->tables[PERIL_TABLE_OWN], peril_table_unref);
      self->tables[PERIL_TABLE_OWN] = g_steal_pointer (&table);
      gtk_check_button_set_active (self->own, TRUE);
      adw_action_row_set_subtitle (self->own_row,
                                   subtitle != NULL ? subtitle : _ ("Imported, and kept for later sessions"));
    }
  complain (self, error);
}

static void
import (PerilTablePicker *self)
{
  peril_choose_file (GTK_WIDGET (self), _ ("Import a Table"), PERIL_PAIRS ("csv", "tsv", "txt"), NULL,
                     import_from, self);
}

static void export(GtkWidget *button, PerilTable *table)
{
  g_autofree char *name = g_strconcat (table->kind->name, ".csv", NULL);

  peril_export_text (button, _ ("Export the Table"), name, peril_table_to_csv (table));
}

static GtkWidget *
cell_new (const char *text, const char *classes)
{
  GtkWidget *cell = peril_line_new (text, classes);

  g_object_set (cell, "xalign", 0.5, "hexpand", TRUE, NULL);
  return cell;
}

static GtkWidget *
grid_new (const PerilTable *table)
{
  const PerilField *columns = table->kind->columns;
  GtkGrid *grid = g_object_new (GTK_TYPE_GRID, "css-classes", PERIL_PAIRS ("card", "table"), "overflow",
                                GTK_OVERFLOW_HIDDEN, NULL);

  for (guint column = PERIL_FIRST_CELL; columns[column].name != NULL; column++)
    {
      GtkWidget *heading = cell_new (_ (columns[column].label), "heading");

      gtk_widget_add_css_class (heading, columns[column].name);
      gtk_grid_attach (grid, heading, column, 0, 1, 1);
    }
  for (guint i = 0; i < table->rows->len; i++)
    {
      const PerilValues *row = table->rows->pdata[i];
      g_autofree char *range = peril_table_describe_range (row);

      gtk_grid_attach (grid, cell_new (range, i % 2 ? "heading numeric odd" : "heading numeric"), 0, i + 1,
                       PERIL_FIRST_CELL, 1);
      for (guint column = PERIL_FIRST_CELL; column < row->length; column++)
        gtk_grid_attach (grid, cell_new (row->items[column].text, i % 2 ? "numeric odd" : "numeric"), column,
                         i + 1, 1, 1);
    }
  return GTK_WIDGET (grid);
}

static void
view (PerilTablePicker *self)
{
  static const char *const notes[N_SOURCES] = {
    [PERIL_TABLE_STAND_IN] = N_ ("These are the numbers of Peril’s stand-in, not the book’s."),
    [PERIL_TABLE_OWN] = N_ ("This is your own table."),
    [PERIL_TABLE_BOOK] = N_ ("You read each result from your book, so Peril has no numbers to show."),
  };
  g_autoptr (GError) error = NULL;
  PerilTable *table = peril_table_picker_get (self, &error);

  complain (self, error);
  if (table == NULL)
    return;

  PerilDialog *dialog = peril_dialog_new (GTK_WIDGET (self), _ (self->kind->label), NULL, NULL,
                                          peril_table_ref (table), (GDestroyNotify) peril_table_unref);
  GtkWidget *button = peril_button_new (_ ("Export as CSV to Fill In…"), NULL);

  peril_dialog_add (dialog, peril_label_new (_ (notes[table->source]), "heading"));
  if (table->source != PERIL_TABLE_BOOK)
    {
      peril_dialog_add (dialog, peril_label_new (_ (self->kind->help), "dim-label"));
      peril_dialog_add (dialog, grid_new (table));
    }
  g_signal_connect (button, "clicked", G_CALLBACK (export), table);
  peril_dialog_add_footer (dialog, button);
  peril_dialog_present (dialog);
}

static void
finalize (GObject *object)
{
  for (guint i = 0; i < N_SOURCES; i++)
    g_clear_pointer (&PERIL_TABLE_PICKER (object)->tables[i], peril_table_unref);
  G_OBJECT_CLASS (peril_table_picker_parent_class)->finalize (object);
}

static void
peril_table_picker_class_init (PerilTablePickerClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = finalize;
  gtk_widget_class_set_template_from_resource (widget_class, PERIL_RESOURCE ("ui/table-picker.ui"));
  gtk_widget_class_bind_template_child (widget_class, PerilTablePicker, stand_in);
  gtk_widget_class_bind_template_child (widget_class, PerilTablePicker, own);
  gtk_widget_class_bind_template_child (widget_class, PerilTablePicker, book);
  gtk_widget_class_bind_template_child (widget_class, PerilTablePicker, own_row);
  gtk_widget_class_bind_template_callback (widget_class, import);
  gtk_widget_class_bind_template_callback (widget_class, view);
}

static void
peril_table_picker_init (PerilTablePicker *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

PerilTablePicker *
peril_table_picker_new (const PerilGame *game, const PerilTableKind *kind, const PerilTable *in_force)
{
  PerilTablePicker *self = g_object_new (peril_table_picker_get_type (), "title", _ (kind->label), NULL);
  GtkCheckButton *const buttons[N_SOURCES] = { self->stand_in, self->own, self->book };
  PerilTableSource source = in_force != NULL                   ? in_force->source
                            : peril_table_is_kept (game, kind) ? PERIL_TABLE_OWN
                                                               : PERIL_TABLE_STAND_IN;

  self->game = game;
  self->kind = kind;
  if (in_force != NULL)
    self->tables[source] = peril_table_ref (in_force);
  gtk_check_button_set_active (buttons[source], TRUE);
  return self;
}
