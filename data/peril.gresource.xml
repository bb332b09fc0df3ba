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
    <file alias="icons/scalable/actions/peril-breath-symbolic.svg">data/icons/peril-breath-symbolic.svg</file>
    <file alias="icons/scalable/actions/peril-cold-symbolic.svg">data/icons/peril-cold-symbolic.svg</file>
    <file alias="icons/scalable/actions/peril-fall-symbolic.svg">data/icons/peril-fall-symbolic.svg</file>
    <file alias="icons/scalable/actions/peril-fire-symbolic.svg">data/icons/peril-fire-symbolic.svg</file>
    <file alias="icons/scalable/actions/peril-heat-symbolic.svg">data/icons/peril-heat-symbolic.svg</file>
    <file alias="icons/scalable/actions/peril-hunger-symbolic.svg">data/icons/peril-hunger-symbolic.svg</file>
    <file alias="icons/scalable/actions/peril-own-symbolic.svg">data/icons/peril-own-symbolic.svg</file>
    <file alias="icons/scalable/actions/peril-poison-symbolic.svg">data/icons/peril-poison-symbolic.svg</file>
    <file alias="icons/scalable/actions/peril-referee-symbolic.svg">data/icons/peril-referee-symbolic.svg</file>
    <file alias="icons/scalable/actions/peril-thirst-symbolic.svg">data/icons/peril-thirst-symbolic.svg</file>
    <file alias="icons/scalable/actions/peril-water-symbolic.svg">data/icons/peril-water-symbolic.svg</file>
    <file alias="docs/every-game.md">docs/games/every-game.md</file>
    <file alias="docs/primoria.md">docs/games/primoria.md</file>
    <file alias="docs/srd5.md">docs/games/srd5.md</file>
    <file alias="docs/zefrs.md">docs/games/zefrs.md</file>
    <file alias="examples/primoria.peril" compressed="true">data/examples/primoria.peril</file>
    <file alias="examples/srd5.peril" compressed="true">data/examples/srd5.peril</file>
    <file alias="examples/zefrs.peril" compressed="true">data/examples/zefrs.peril</file>
  </gresource>
</gresources>
