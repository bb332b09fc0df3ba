<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-peril-session">
    <comment>Peril session</comment>
    <comment xml:lang="de">Peril-Sitzung</comment>
    <sub-class-of type="text/plain"/>
    <icon name="org.peril.Peril"/>
    <glob pattern="*.peril"/>
    <magic priority="60">
      <match type="string" offset="0:3" value='{"format":"peril-session"'/>
    </magic>
  </mime-type>
</mime-info>
