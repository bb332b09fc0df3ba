<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/peril/Peril/hazards">
    <file>primoria-choking-smoke.json</file>
    <file>srd5-acid-pool.json</file>
    <file>zefrs-hunger.json</file>
  </gresource>
</gresources>
