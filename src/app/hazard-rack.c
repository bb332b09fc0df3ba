#include "app/hazard-rack.h"

#include "app/widgets.h"
#include "model/own-hazard.h"
#include "session/shelf.h"

struct _PerilHazardRack
{
  GObject parent_instance;
  GPtrArray *list;
  GPtrArray *made;
};

G_DEFINE_FINAL_TYPE (PerilHazardRack, peril_hazard_rack, G_TYPE_OBJECT)

static gboolean
is_made_from (gconstpointer hazard, gconstpointer definition)
{
  return peril_values_equal (((const PerilHazard *) hazard)->action->definition, definition);
}

static PerilHazard *
obtain (PerilHazardRack *self, const PerilGame *game, const PerilValues *definition)
{
  guint index = self->made->len;

  if (!g_ptr_array_find_with_equal_func (self->made, definition, is_made_from, &index))
    g_ptr_array_add (self->made, peril_own_hazard_new (game, definition));
  return self->made->pdata[index];
}

void
peril_hazard_rack_refresh (PerilHazardRack *self, const PerilRules *rules, GError **fault)
{
  g_autoptr (GPtrArray) definitions = peril_shelf_list (rules->game, rules->hazards, fault);
  g_autoptr (GPtrArray) old = self->list;

  self->list = g_ptr_array_new ();
  for (const PerilHazard *const *hazard = rules->game->hazards; *hazard != NULL; hazard++)
    g_ptr_array_add (self->list, (gpointer) *hazard);
  for (guint i = 0; i < definitions->len; i++)
    g_ptr_array_add (self->list, obtain (self, rules->game, definitions->pdata[i]));

  if (old->len != self->list->len
      || memcmp (old->pdata, self->list->pdata, old->len * sizeof (gpointer)) != 0)
    g_signal_emit_by_name (self, "changed");
}

const GPtrArray *
peril_hazard_rack_list (PerilHazardRack *self)
{
  return self->list;
}

static void
finalize (GObject *object)
{
  g_ptr_array_unref (PERIL_HAZARD_RACK (object)->list);
  g_ptr_array_unref (PERIL_HAZARD_RACK (object)->made);
  G_OBJECT_CLASS (peril_hazard_rack_parent_class)->finalize (object);
}

static void
peril_hazard_rack_class_init (PerilHazardRackClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = finalize;
  peril_signal_new_bare ("changed", klass);
}

static void
peril_hazard_rack_init (PerilHazardRack *self)
{
  self->list = g_ptr_array_new ();
  self->made = g_ptr_array_new_with_free_func ((GDestroyNotify) peril_own_hazard_free);
}

PerilHazardRack *
peril_hazard_rack_new (void)
{
  return g_object_new (peril_hazard_rack_get_type (), NULL);
}
