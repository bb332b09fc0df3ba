<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/peril/Peril">
    <file alias="style.css">ui/style.css</file>
    <file preprocess="xml-stripblanks">ui/action-page.ui</file>
    <file preprocess="xml-stripblanks">ui/busy.ui</file>
    <file preprocess="xml-stripblanks">ui/card.ui</file>
    <file preprocess="xml-stripblanks">ui/character-row.ui</file>
    <file preprocess="xml-stripblanks">ui/clock-bar.ui</file>
    <file preprocess="xml-stripblanks">ui/dialog.ui</file>
    <file preprocess="xml-stripblanks">ui/hazard-view.ui</file>
    <file preprocess="xml-stripblanks">ui/history-list.ui</file>
    <file preprocess="xml-stripblanks">ui/odds-row.ui</file>
    <file preprocess="xml-stripblanks">ui/party-list.ui</file>
    <file preprocess="xml-stripblanks">ui/prompt.ui</file>
    <file preprocess="xml-stripblanks">ui/search-bar.ui</file>
    <file preprocess="xml-stripblanks">ui/shortcuts.ui</file>
    <file preprocess="xml-stripblanks">ui/start-page.ui</file>
    <file preprocess="xml-stripblanks">ui/table-picker.ui</file>
    <file preprocess="xml-stripblanks">ui/window.ui</file>
    <file alias="icons/scalable/apps/org.peril.Peril-symbolic.svg">data/icons/org.peril.Peril-symbolic.svg</file>
    <file alias="icons/scalable/apps/org.peril.Peril.svg">data/icons/org.peril.Peril.svg</file>
    <file alias="icons/16x16/actions/peril-breath-symbolic.symbolic.png">data/icons/16/peril-breath-symbolic.symbolic.png</file>
    <file alias="icons/16x16/actions/peril-cold-symbolic.symbolic.png">data/icons/16/peril-cold-symbolic.symbolic.png</file>
    <file alias="icons/16x16/actions/peril-fall-symbolic.symbolic.png">data/icons/16/peril-fall-symbolic.symbolic.png</file>
    <file alias="icons/16x16/actions/peril-fire-symbolic.symbolic.png">data/icons/16/peril-fire-symbolic.symbolic.png</file>
    <file alias="icons/16x16/actions/peril-heat-symbolic.symbolic.png">data/icons/16/peril-heat-symbolic.symbolic.png</file>
    <file alias="icons/16x16/actions/peril-hunger-symbolic.symbolic.png">data/icons/16/peril-hunger-symbolic.symbolic.png</file>
    <file alias="icons/16x16/actions/peril-own-symbolic.symbolic.png">data/icons/16/peril-own-symbolic.symbolic.png</file>
    <file alias="icons/16x16/actions/peril-poison-symbolic.symbolic.png">data/icons/16/peril-poison-symbolic.symbolic.png</file>
    <file alias="icons/16x16/actions/peril-referee-symbolic.symbolic.png">data/icons/16/peril-referee-symbolic.symbolic.png</file>
    <file alias="icons/16x16/actions/peril-thirst-symbolic.symbolic.png">data/icons/16/peril-thirst-symbolic.symbolic.png</file>
    <file alias="icons/16x16/actions/peril-water-symbolic.symbolic.png">data/icons/16/peril-water-symbolic.symbolic.png</file>
    <file alias="icons/32x32/actions/peril-breath-symbolic.symbolic.png">data/icons/32/peril-breath-symbolic.symbolic.png</file>
    <file alias="icons/32x32/actions/peril-cold-symbolic.symbolic.png">data/icons/32/peril-cold-symbolic.symbolic.png</file>
    <file alias="icons/32x32/actions/peril-fall-symbolic.symbolic.png">data/icons/32/peril-fall-symbolic.symbolic.png</file>
    <file alias="icons/32x32/actions/peril-fire-symbolic.symbolic.png">data/icons/32/peril-fire-symbolic.symbolic.png</file>
    <file alias="icons/32x32/actions/peril-heat-symbolic.symbolic.png">data/icons/32/peril-heat-symbolic.symbolic.png</file>
    <file alias="icons/32x32/actions/peril-hunger-symbolic.symbolic.png">data/icons/32/peril-hunger-symbolic.symbolic.png</file>
    <file alias="icons/32x32/actions/peril-own-symbolic.symbolic.png">data/icons/32/peril-own-symbolic.symbolic.png</file>
    <file alias="icons/32x32/actions/peril-poison-symbolic.symbolic.png">data/icons/32/peril-poison-symbolic.symbolic.png</file>
    <file alias="icons/32x32/actions/peril-referee-symbolic.symbolic.png">data/icons/32/peril-referee-symbolic.symbolic.png</file>
    <file alias="icons/32x32/actions/peril-thirst-symbolic.symbolic.png">data/icons/32/peril-thirst-symbolic.symbolic.png</file>
    <file alias="icons/32x32/actions/peril-water-symbolic.symbolic.png">data/icons/32/peril-water-symbolic.symbolic.png</file>
    <file alias="docs/every-game.md">docs/games/every-game.md</file>
    <file alias="docs/primoria.md">docs/games/primoria.md</file>
    <file alias="docs/srd5.md">docs/games/srd5.md</file>
    <file alias="docs/zefrs.md">docs/games/zefrs.md</file>
    <file alias="examples/primoria.peril" compressed="true">data/examples/primoria.peril</file>
    <file alias="examples/srd5.peril" compressed="true">data/examples/srd5.peril</file>
    <file alias="examples/zefrs.peril" compressed="true">data/examples/zefrs.peril</file>
  </gresource>
</gresources>
