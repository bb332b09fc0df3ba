<?xml version="1.0" encoding="UTF-8"?>
<schemalist>
  <schema id="org.peril.Peril" path="/org/peril/Peril/">
    <key name="window-size" type="(iib)">
      <default>(1280, 720, false)</default>
      <summary>The width and height of the window, and whether it is maximised</summary>
    </key>
    <key name="real-dice" type="b">
      <default>false</default>
      <summary>Whether every roll asks for the die on the table</summary>
    </key>
    <key name="recent" type="a(ayss)">
      <default>[]</default>
      <summary>The path, title and game of recent sessions, newest first</summary>
    </key>
    <key name="last-session" type="ay">
      <default>b''</default>
      <summary>The session to reopen</summary>
    </key>
  </schema>
</schemalist>
